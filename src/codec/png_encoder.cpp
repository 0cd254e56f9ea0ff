// libpng writes the chunks. The pixels go through ISA-L, whose deflate is ten times as fast as zlib's for a tenth more
// bytes.

#include <isa-l/igzip_lib.h>
#include <png.h>

#include "codec/formats.h"
#include "codec/png_rows.h"

namespace gesso::engine {
namespace {

void check_text(const PngText& entry) {
  const std::string& key = entry.keyword;
  const bool is_printable = std::ranges::all_of(key, [](char letter) { return letter >= ' ' && letter <= '~'; });
  if (key.empty() || key.size() > 79 || !is_printable || (' ' + key + ' ').contains("  ")) {
    refuse(Status::invalid_argument, "text",
           "a keyword is 1 to 79 printable ASCII characters, with single spaces "
           "between words, and '{:.80}' is not",
           key);
  }
  if (entry.text.contains('\0')) {
    refuse(Status::invalid_argument, "text", "PNG cannot hold the NUL in the text of '{}'", key);
  }
}

bool is_opaque(const Pixmap& pixels) {
  if (pixels.alpha() == Alpha::opaque) return true;
  PodVector<uint32_t> row;
  const Pixmap copy{reinterpret_cast<uint8_t*>(row.extend(pixels.width)), pixels.width, 1, 0, pixels.format};
  for (int y = 0; y < pixels.height; ++y) {
    if (!convert_pixels(pixels.part({0, y, pixels.width, y + 1}), copy)) return false;
  }
  return true;
}

void write_pixels(png_structp png, const Pixmap& pixels, bool has_alpha) {
  constexpr uint32_t kChunkBytes = 64 << 10;
  PodVector<uint8_t> tables;
  PodVector<uint8_t> chunk;
  const auto stream = std::make_unique_for_overwrite<isal_zstream>();
  isal_deflate_init(stream.get());
  stream->gzip_flag = IGZIP_ZLIB;
  stream->level = 2;
  stream->level_buf_size = pixels.pixel_count() < kChunkBytes ? ISAL_DEF_LVL2_SMALL : ISAL_DEF_LVL2_DEFAULT;
  stream->level_buf = tables.extend(stream->level_buf_size);
  stream->avail_out = kChunkBytes;
  stream->next_out = chunk.extend(kChunkBytes);
  filter_png_rows(pixels, has_alpha, [&](std::span<uint8_t> rows, bool are_last) {
    stream->next_in = rows.data();
    stream->avail_in = rows.size();
    stream->end_of_stream = are_last;
    for (bool has_ended = false; are_last ? !has_ended : stream->avail_in > 0;) {
      if (isal_deflate(stream.get()) != COMP_OK) refuse(Status::internal, "", "ISA-L refused its settings");
      has_ended = stream->internal_state.state == ZSTATE_END;
      if (stream->avail_out > 0 && !has_ended) continue;
      png_write_chunk(png, reinterpret_cast<png_const_bytep>("IDAT"), chunk.data(), kChunkBytes - stream->avail_out);
      stream->avail_out = kChunkBytes;
      stream->next_out = chunk.data();
    }
  });
}

}  // namespace

PodVector<uint8_t> encode_png(const Pixmap& pixels, std::span<PngText> texts) {
  std::vector<png_text> chunks;
  for (PngText& entry : texts) {
    check_text(entry);
    chunks.push_back(
        {.compression = PNG_ITXT_COMPRESSION_NONE, .key = entry.keyword.data(), .text = entry.text.data()});
  }
  const bool has_alpha = !is_opaque(pixels);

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
  png_set_IHDR(png, info, pixels.width, pixels.height, 8, has_alpha ? PNG_COLOR_TYPE_RGB_ALPHA : PNG_COLOR_TYPE_RGB,
               PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
  png_set_text(png, info, chunks.data(), static_cast<int>(chunks.size()));
  png_write_info(png, info);
  write_pixels(png, pixels, has_alpha);
  png_write_chunk(png, reinterpret_cast<png_const_bytep>("IEND"), nullptr, 0);
  return file;
}

}  // namespace gesso::engine
