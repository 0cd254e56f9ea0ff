#include "image/png_encoder.h"

#include <png.h>

#include <csetjmp>
#include <vector>

#include "base/error.h"

namespace gesso::engine {
namespace {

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

void append_bytes(png_structp png, png_bytep bytes, size_t count) {
  try {
    static_cast<PodVector<uint8_t>*>(png_get_io_ptr(png))->append({bytes, count});
    return;
  } catch (const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch): libpng may not jump out of a handler.
  }
  png_error(png, "out of memory");
}

/// libpng reports errors by longjmp, so nothing here may need a destructor.
bool write_png(png_structp png, png_infop info, const Pixmap& pixmap, std::span<png_text> texts, uint8_t* row) {
  if (setjmp(png_jmpbuf(png)) != 0) return false;
  const bool is_opaque = pixmap.alpha() == Alpha::opaque;
  png_set_IHDR(png, info, pixmap.width, pixmap.height, 8, is_opaque ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGB_ALPHA,
               PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
  png_set_text(png, info, texts.data(), static_cast<int>(texts.size()));
  png_set_compression_level(png, 4);
  png_set_filter(png, 0, PNG_FILTER_NONE | PNG_FILTER_UP);
  png_write_info(png, info);
  if (is_opaque) png_set_filler(png, 0, PNG_FILLER_AFTER);
  for (int y = 0; y < pixmap.height; ++y) {
    read_straight_rgba(pixmap, 0, y, pixmap.width, row);
    png_write_row(png, row);
  }
  png_write_end(png, nullptr);
  return true;
}

}  // namespace

PodVector<uint8_t> encode_png(const Pixmap& pixmap, std::span<PngText> texts) {
  if (pixmap.width == 0 || pixmap.height == 0) refuse(Status::invalid_argument, "", "PNG cannot hold an empty image");
  std::vector<png_text> chunks;
  for (PngText& entry : texts) {
    check_text(entry);
    chunks.push_back(
        {.compression = PNG_ITXT_COMPRESSION_NONE, .key = entry.keyword.data(), .text = entry.text.data()});
  }
  std::vector<uint8_t> row(pixmap.width * kPixelBytes);
  PodVector<uint8_t> file;

  const auto on_error = [](png_structp png, png_const_charp /*message*/) { png_longjmp(png, 1); };
  png_structp png =
      png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, on_error, [](png_structp, png_const_charp) {});
  png_infop info = png_create_info_struct(png);
  png_set_write_fn(png, &file, append_bytes, [](png_structp) {});
  const bool written = info != nullptr && write_png(png, info, pixmap, chunks, row.data());
  png_destroy_write_struct(&png, &info);
  if (!written) throw std::bad_alloc();  // All else that libpng could refuse was checked above.
  return file;
}

}  // namespace gesso::engine
