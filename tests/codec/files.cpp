#include "codec/files.h"

#define CMS_NO_REGISTER_KEYWORD
#include <lcms2.h>
#include <png.h>
#include <zlib.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <span>

// libjpeg needs <cstdio> to come first.
#include <jpeglib.h>

namespace gesso::test {
namespace {

void append(File& file, const auto& bytes) { file.insert(file.end(), bytes.begin(), bytes.end()); }

void append_number(File& file, size_t value, int bytes, bool is_big_endian) {
  for (int i = 0; i < bytes; ++i) file.push_back(uint8_t(value >> 8 * (is_big_endian ? bytes - 1 - i : i)));
}

File png_chunk(std::string_view name, const File& data) {
  File chunk;
  append_number(chunk, data.size(), 4, true);
  append(chunk, name);
  append(chunk, data);
  append_number(chunk, crc32(0, &chunk[4], chunk.size() - 4), 4, true);
  return chunk;
}

File riff_chunk(std::string_view name, const File& data) {
  File chunk(name.begin(), name.end());
  append_number(chunk, data.size(), 4, false);
  append(chunk, data);
  chunk.resize(chunk.size() + data.size() % 2);
  return chunk;
}

template <class Create>
File linear_profile(const Create& create) {
  cmsToneCurve* curve = cmsBuildGamma(nullptr, 1);
  cmsHPROFILE profile = create(cmsCIExyY{0.3127, 0.329, 1}, curve);
  cmsUInt32Number size = 0;
  cmsSaveProfileToMem(profile, nullptr, &size);
  File bytes(size);
  cmsSaveProfileToMem(profile, bytes.data(), &size);
  cmsCloseProfile(profile);
  cmsFreeToneCurve(curve);
  return bytes;
}

}  // namespace

File png_file(PngRecipe recipe) {
  File file;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  const auto write = [](png_structp from, png_bytep bytes, size_t size) {
    append(*static_cast<File*>(png_get_io_ptr(from)), std::span(bytes, size));
  };
  png_set_write_fn(png, &file, write, [](png_structp) {});
  png_set_IHDR(png, info, recipe.width, recipe.rows.size(), recipe.bits, recipe.color_type, int{recipe.is_interlaced},
               0, 0);
  if (!recipe.palette.empty()) {
    png_set_PLTE(png, info, reinterpret_cast<png_colorp>(recipe.palette.data()), int(recipe.palette.size() / 3));
    png_set_tRNS(png, info, recipe.alphas.data(), int(recipe.alphas.size()), nullptr);
  }
  png_write_info(png, info);
  for (int pass = png_set_interlace_handling(png); pass > 0; --pass) {
    for (File& row : recipe.rows) png_write_row(png, row.data());
  }
  png_write_end(png, info);
  png_destroy_write_struct(&png, &info);
  return file;
}

File jpeg_file(const JpegRecipe& recipe) {
  jpeg_error_mgr errors{};
  jpeg_compress_struct jpeg{.err = jpeg_std_error(&errors)};
  jpeg_create_compress(&jpeg);
  unsigned char* bytes = nullptr;
  size_t size = 0;
  jpeg_mem_dest(&jpeg, &bytes, &size);
  jpeg.image_width = jpeg.image_height = 16;
  jpeg.input_components = int(recipe.pixel.size());
  jpeg.in_color_space = recipe.ink == Ink::rgb ? JCS_RGB : recipe.ink == Ink::gray ? JCS_GRAYSCALE : JCS_CMYK;
  jpeg_set_defaults(&jpeg);
  if (recipe.ink == Ink::ycck) jpeg_set_colorspace(&jpeg, JCS_YCCK);
  if (recipe.is_progressive) jpeg_simple_progression(&jpeg);
  jpeg_set_quality(&jpeg, 100, TRUE);
  jpeg_start_compress(&jpeg, TRUE);
  if (!recipe.profile.empty()) jpeg_write_icc_profile(&jpeg, recipe.profile.data(), recipe.profile.size());
  File row;
  for (int x = 0; x < 16; ++x) append(row, recipe.pixel);
  for (JSAMPROW start = row.data(); jpeg.next_scanline < 16;) jpeg_write_scanlines(&jpeg, &start, 1);
  jpeg_finish_compress(&jpeg);
  jpeg_destroy_compress(&jpeg);
  File file(bytes, bytes + size);
  std::free(bytes);
  return file;
}

File exif_with(int orientation, bool is_big_endian) {
  File exif(2, is_big_endian ? 'M' : 'I');
  for (const auto [value, bytes] :
       {std::pair{42, 2}, {8, 4}, {1, 2}, {0x112, 2}, {3, 2}, {1, 4}, {orientation, 2}, {0, 2}, {0, 4}}) {
    append_number(exif, value, bytes, is_big_endian);
  }
  return exif;
}

File with_png_chunk(File png, std::string_view name, const File& data) {
  const File chunk = png_chunk(name, data);
  png.insert(png.begin() + 33, chunk.begin(), chunk.end());
  return png;
}

File with_png_size(File png, uint32_t width, uint32_t height) {
  File header;
  append_number(header, uint64_t{width} << 32 | height, 8, true);
  header.insert(header.end(), &png[24], &png[29]);
  std::ranges::copy(png_chunk("IHDR", header), &png[8]);
  return png;
}

File png_profile_chunk(const File& profile) {
  uLongf size = compressBound(profile.size());
  File data{'p', 0, 0};
  data.resize(3 + size);
  compress2(&data[3], &size, profile.data(), profile.size(), 0);
  data.resize(3 + size);
  return data;
}

File with_webp_chunks(const File& webp, uint32_t width, uint32_t height, const File& profile, const File& exif) {
  File header{0x28, 0, 0, 0};  // The flags of those two chunks.
  append_number(header, uint64_t{height - 1} << 24 | (width - 1), 6, false);
  File body{'W', 'E', 'B', 'P'};
  for (const File& part : {riff_chunk("VP8X", header), riff_chunk("ICCP", profile), File(webp.begin() + 12, webp.end()),
                           riff_chunk("EXIF", exif)})
    append(body, part);
  return riff_chunk("RIFF", body);
}

File linear_rgb_profile() {
  return linear_profile([](const cmsCIExyY& white, cmsToneCurve* curve) {
    const cmsCIExyYTRIPLE primaries{{0.64, 0.33, 1}, {0.3, 0.6, 1}, {0.15, 0.06, 1}};
    cmsToneCurve* const curves[] = {curve, curve, curve};
    return cmsCreateRGBProfile(&white, &primaries, curves);
  });
}

File linear_gray_profile() {
  return linear_profile(
      [](const cmsCIExyY& white, cmsToneCurve* curve) { return cmsCreateGrayProfile(&white, curve); });
}

}  // namespace gesso::test
