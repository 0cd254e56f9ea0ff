#include "codec/orientation.h"

#include <algorithm>
#include <string_view>

namespace gesso::engine {
namespace {

constexpr uint32_t kOrientationTag = 0x0112;

/// EXIF is a TIFF file: a byte order, the offset of a directory, and there a count of 12-byte entries.
uint32_t orientation_in(FileBytes exif) {
  constexpr std::string_view kPrefix("Exif\0\0", 6);
  if (exif.size() >= kPrefix.size() && std::ranges::equal(exif.first(kPrefix.size()), kPrefix))
    exif = exif.subspan(kPrefix.size());
  const auto number = [&](size_t at, size_t bytes) {
    uint32_t value = 0;
    for (size_t i = 0; i < bytes && at + bytes <= exif.size(); ++i)
      value = value << 8 | exif[at + (exif[0] == 'M' ? i : bytes - 1 - i)];
    return value;
  };
  const size_t directory = number(4, 4);
  for (size_t i = 0; i < number(directory, 2); ++i) {
    const size_t entry = directory + 2 + 12 * i;
    if (number(entry, 2) == kOrientationTag) return number(entry + 8, 2);
  }
  return 1;
}

}  // namespace

std::shared_ptr<Bitmap> made_upright(std::shared_ptr<Bitmap> bitmap, FileBytes exif) {
  uint32_t orientation = orientation_in(exif);
  if (orientation >= 5 && orientation <= 8) {  // These are the first four again, with rows and columns exchanged.
    auto turned = std::make_shared<Bitmap>(bitmap->pixels.height, bitmap->pixels.width, bitmap->pixels.format);
    transpose_pixels(bitmap->pixels, turned->pixels);
    bitmap = std::move(turned);
    orientation -= 4;
  }
  const Pixmap& pixels = bitmap->pixels;
  const auto row = [&](int y) { return std::span(reinterpret_cast<uint32_t*>(pixels.at(0, y)), pixels.width); };
  if (orientation == 2 || orientation == 3) {
    for (int y = 0; y < pixels.height; ++y) std::ranges::reverse(row(y));
  }
  if (orientation == 3 || orientation == 4) {
    for (int y = 0; y < pixels.height / 2; ++y) std::ranges::swap_ranges(row(y), row(pixels.height - 1 - y));
  }
  return bitmap;
}

}  // namespace gesso::engine
