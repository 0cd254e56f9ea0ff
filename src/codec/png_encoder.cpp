// libpng writes the chunks. The pixels go through libdeflate, which is several times as fast as zlib.

#include <libdeflate.h>
#include <png.h>

#include "codec/formats.h"
#include "codec/png_rows.h"

namespace gesso::engine {
namespace {

constexpr size_t kLargestChunk = size_t{1} << 30;

void check_text(const PngText& entry) {
  const std::string& key = entry.keyword;
  const bool is_printable = std::ranges::all_of(key, [](char letter) { return letter >= ' ' && letter <= '~'; });
  if (key.empty() || key.size() > 79 || !is_printable || (' ' + key + ' ').find("  ") != std::string::npos) {
    refuse(Status::invalid_argument, "text",
           "a keyword is 1 to 79 printable ASCII characters, with single spaces "
           "between words, and '{:.80}' is not",
           key);
  }
  if (entry.text.find('\0') != std::string::npos) {
    refuse(Status::invalid_argument, "text", "PNG cannot hold the NUL in the text of '{}'", key);
  }
}

PodVector<uint8_t> compressed(const PodVector<uint8_t>& bytes) {
  const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
      libdeflate_alloc_compressor(atoi(getenv("LEVEL") ? getenv("LEVEL") : "2")), libdeflate_free_compressor);
  if (compressor == nullptr) throw std::bad_alloc();
  PodVector<uint8_t> result;
  const size_t room = libdeflate_zlib_compress_bound(compressor.get(), bytes.size());
  result.extend(libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(), result.room_for(room), room));
  return result;
}

}  // namespace

PodVector<uint8_t> encode_png(const Pixmap& pixels, std::span<PngText> texts) {
  std::vector<png_text> chunks;
  for (PngText& entry : texts) {
    check_text(entry);
    chunks.push_back(
        {.compression = PNG_ITXT_COMPRESSION_NONE, .key = entry.keyword.data(), .text = entry.text.data()});
  }
  const PngRows rows = filtered_png_rows(pixels);
  const PodVector<uint8_t> data = compressed(rows.bytes);

  const auto on_error = [](png_structp, png_const_charp problem) {
    refuse(Status::out_of_memory, "", "libpng: {}", problem);
  };
  png_structp png =
      png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, on_error, [](png_structp, png_const_charp) {});
  png_infop info = png_create_info_struct(png);
  const Finally cleanup{[&] { png_destroy_write_struct(&png, &info); }};
  if (info == nullptr) throw std::bad_alloc();
  PodVector<uint8_t> file;
  const auto append = [](png_structp from, png_bytep bytes, size_t count) {
    static_cast<PodVector<uint8_t>*>(png_get_io_ptr(from))->append({bytes, count});
  };
  png_set_write_fn(png, &file, append, [](png_structp) {});
  png_set_IHDR(png, info, pixels.width, pixels.height, 8,
               rows.has_alpha ? PNG_COLOR_TYPE_RGB_ALPHA : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
               PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
  png_set_text(png, info, chunks.data(), static_cast<int>(chunks.size()));
  png_write_info(png, info);
  for (size_t at = 0; at < data.size(); at += kLargestChunk) {
    png_write_chunk(png, reinterpret_cast<png_const_bytep>("IDAT"), &data[at],
                    std::min(data.size() - at, kLargestChunk));
  }
  png_write_chunk(png, reinterpret_cast<png_const_bytep>("IEND"), nullptr, 0);
  return file;
}

}  // namespace gesso::engine
