// Image files that the libraries write directly, with what Gesso's own encoders never put in.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace gesso::test {

using File = std::vector<uint8_t>;

enum class Ink : uint8_t { rgb, gray, cmyk, ycck };

struct JpegRecipe {
  Ink ink = Ink::rgb;
  File pixel;  // Every pixel's bytes. Inks are inverted, as Adobe writes them.
  File profile{};
  bool is_progressive = false;
};

/// 16x16 pixels of one color.
File jpeg_file(const JpegRecipe& recipe);

struct PngRecipe {
  int color_type;  // As in the format's header.
  int bits;
  bool is_interlaced;
  int width;
  std::vector<File> rows;
  File palette{};  // Red, green and blue for each entry.
  File alphas{};   // Of the palette's first entries.
};

File png_file(PngRecipe recipe);

/// A TIFF directory that holds an orientation.
File exif_with(int orientation, bool is_big_endian);

/// `png` with one more chunk after its header.
File with_png_chunk(File png, std::string_view name, const File& data);
File with_png_size(File png, uint32_t width, uint32_t height);
File png_profile_chunk(const File& profile);

/// `webp`, which is in the simple format, with its profile and EXIF.
File with_webp_chunks(const File& webp, uint32_t width, uint32_t height, const File& profile, const File& exif);

/// sRGB's primaries with a gamma of 1.
File linear_rgb_profile();
File linear_gray_profile();

}  // namespace gesso::test
