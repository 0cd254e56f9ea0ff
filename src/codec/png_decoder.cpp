#include <png.h>

#include <array>
#include <string>

#include "base/library_memory.h"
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

/// libpng only warns where it drops a chunk, and tRNS and iCCP change the picture.
struct Warnings {
  struct Chunk {
    uint32_t name;
    uint32_t flag;
    std::string problem{};
  };

  static void add(png_structp png, png_const_charp problem) {
    // One that is not for this kind of pixel could not have applied.
    const std::string_view text(problem);
    if (text.contains("color space") || text.contains("alpha channel")) return;
    for (Chunk& chunk : static_cast<Warnings*>(png_get_error_ptr(png))->chunks) {
      if (chunk.name == png_get_io_chunk_type(png)) chunk.problem = text;
    }
  }

  MemoryWatch memory;
  std::array<Chunk, 2> chunks{{{0x74524E53, PNG_INFO_tRNS}, {0x69434350, PNG_INFO_iCCP}}};
};

void read_metadata(png_structp png, png_infop info, Decoded& image) {
  png_charp name = nullptr;
  png_bytep bytes = nullptr;
  png_uint_32 size = 0;
  if (png_get_iCCP(png, info, &name, nullptr, &bytes, &size) != 0) image.profile.assign(bytes, bytes + size);
  png_unknown_chunkp kept = nullptr;
  if (png_get_unknown_chunks(png, info, &kept) > 0) image.exif.assign(kept->data, kept->data + kept->size);
}

}  // namespace

Decoded decode_png(FileBytes file) {
  Warnings warnings;
  const auto on_error = [](png_structp failed, png_const_charp problem) {
    static_cast<Warnings*>(png_get_error_ptr(failed))->memory.check();
    refuse_file("PNG", problem);
  };
  png_structp png = png_create_read_struct_2(
      PNG_LIBPNG_VER_STRING, &warnings, on_error, Warnings::add, nullptr,
      [](png_structp, png_alloc_size_t size) { return library_realloc(nullptr, size); },
      [](png_structp, void* block) { std::free(block); });
  png_infop info = png_create_info_struct(png);
  const Finally cleanup{[&] { png_destroy_read_struct(&png, &info, nullptr); }};
  if (info == nullptr) throw std::bad_alloc();
  FileBytes rest = file;
  png_set_read_fn(png, &rest, read_bytes);
  png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  // Text is not used, and compressed text could inflate to far more than the pixels.
  png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, reinterpret_cast<png_const_bytep>("tEXt\0zTXt\0iTXt"), 3);
  // libpng would drop EXIF that starts as it does in a JPEG file, which some programs write.
  png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_ALWAYS, reinterpret_cast<png_const_bytep>("eXIf"), 1);
  png_read_info(png, info);

  const png_uint_32 width = png_get_image_width(png, info);
  const png_uint_32 height = png_get_image_height(png, info);
  check_image_size(width, height);
  if (uint64_t{height} * png_get_rowbytes(png, info) > kMostInflation * rest.size()) refuse_file("PNG", kCutShort);
  Decoded image(width, height);

  const uint32_t found = png_get_valid(png, info, PNG_INFO_tRNS | PNG_INFO_iCCP);
  png_set_expand(png);
  const bool is_deep = png_get_bit_depth(png, info) == 16 && (found & PNG_INFO_iCCP) != 0;
  is_deep ? png_set_swap(png) : png_set_scale_16(png);
  png_set_gray_to_rgb(png);
  png_set_add_alpha(png, 0xFFFF, PNG_FILLER_AFTER);
  png_set_bgr(png);
  const int passes = png_set_interlace_handling(png);
  png_read_update_info(png, info);
  const Pixmap& pixels = image.bitmap->pixels;
  if (is_deep) image.deep.reset(pixels.pixel_count() * kPixelBytes);
  uint8_t* const rows = is_deep ? reinterpret_cast<uint8_t*>(image.deep.data()) : pixels.bytes;
  for (int row = 0; row < passes * pixels.height; ++row)
    png_read_row(png, rows + row % pixels.height * png_get_rowbytes(png, info), nullptr);
  std::ranges::transform(image.deep, pixels.bytes, [](uint16_t value) { return (value + 128) / 257; });
  png_read_end(png, info);
  warnings.memory.check();
  for (const Warnings::Chunk& chunk : warnings.chunks) {
    if (!chunk.problem.empty() && (found & chunk.flag) == 0) refuse_file("PNG", chunk.problem.c_str());
  }
  read_metadata(png, info, image);
  return image;
}

}  // namespace gesso::engine
