#include "text/mask_set.h"

#include "text/glyph_raster.h"

namespace gesso::engine {

uint32_t MaskSet::add(std::span<const std::byte> coverage, int left, int top, int width) {
  if (width < 1 || coverage.size() % width != 0)
    refuse(Status::invalid_argument, "width", "{} bytes are not rows of {}", coverage.size(), width);
  const size_t height = coverage.size() / width;
  for (const int64_t length : {int64_t{left}, int64_t{top}, int64_t{width}, static_cast<int64_t>(height)}) {
    check_limit(std::abs(length), GESSO_MAX_MASK_SIDE, "", "pixels across a mask or to its origin");
  }
  const uint64_t index = count_++;
  check_limit(index + 1, GESSO_MAX_MASKS, "set", "masks in a set");
  table_.add(index, [&](Arena& arena) {
    const MaskWriter mask(left, top, width, static_cast<int>(height), arena);
    for (size_t at = 0; at < coverage.size(); ++at)
      mask.set(static_cast<int>(at % width), static_cast<int>(at / width), static_cast<uint8_t>(coverage[at]));
    return mask.finished;
  });
  return index;
}

}  // namespace gesso::engine
