#include <png.h>

#include "codec/formats.h"

namespace gesso::engine {
namespace {

// Deflate cannot make more bytes than this out of one.
constexpr uint64_t kMostInflation = 1032;

void read_bytes(png_structp png, png_bytep to, size_t count) {
  FileBytes& rest = *static_cast<FileBytes*>(png_get_io_ptr(png));
  if (count > rest.size()) refuse_file("PNG", kCutShort);
  std::ranges::copy(rest.first(count), to);
  rest = rest.subspan(count);
}

void read_metadata(png_structp png, png_infop info, Decoded& image) {
  png_charp name = nullptr;
  png_bytep bytes = nullptr;
  png_uint_32 size = 0;
  if (png_get_iCCP(png, info, &name, nullptr, &bytes, &size) != 0) image.profile.assign(bytes, bytes + size);
  if (png_get_eXIf_1(png, info, &size, &bytes) != 0) image.exif.assign(bytes, bytes + size);
}

}  // namespace

Decoded decode_png(FileBytes file) {
  const auto on_error = [](png_structp, png_const_charp problem) { refuse_file("PNG", problem); };
  png_structp png =
      png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, on_error, [](png_structp, png_const_charp) {});
  png_infop info = png_create_info_struct(png);
  const Finally cleanup{[&] { png_destroy_read_struct(&png, &info, nullptr); }};
  if (info == nullptr) throw std::bad_alloc();
  FileBytes rest = file;
  png_set_read_fn(png, &rest, read_bytes);
  png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  // Text is not used, and compressed text could inflate to far more than the pixels.
  png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, reinterpret_cast<png_const_bytep>("tEXt\0zTXt\0iTXt"), 3);
  png_read_info(png, info);

  const png_uint_32 width = png_get_image_width(png, info);
  const png_uint_32 height = png_get_image_height(png, info);
  check_image_size(width, height);
  if (uint64_t{height} * png_get_rowbytes(png, info) > kMostInflation * rest.size()) refuse_file("PNG", kCutShort);
  Decoded image(width, height);

  png_set_expand(png);
  png_set_scale_16(png);
  png_set_gray_to_rgb(png);
  png_set_add_alpha(png, 0xFFFF, PNG_FILLER_AFTER);
  png_set_bgr(png);
  const int passes = png_set_interlace_handling(png);
  png_read_update_info(png, info);
  const Pixmap& pixels = image.bitmap->pixels;
  for (int row = 0; row < passes * pixels.height; ++row) png_read_row(png, pixels.at(0, row % pixels.height), nullptr);
  png_read_end(png, info);
  read_metadata(png, info, image);
  return image;
}

}  // namespace gesso::engine
