#include "text/label.h"

#include "base/cache.h"
#include "text/unicode.h"

namespace gesso::engine {

std::shared_ptr<const PlacedText> cached_label(std::span<const std::byte> bytes, bool is_utf16, const SharedFont& font,
                                               double size, TextAlign align) {
  static auto* const cache = new Cache<std::string, const PlacedText>(CacheShare::labels);
  std::string key;
  key.reserve(bytes.size() + 32);
  add_to_key(key.append(reinterpret_cast<const char*>(bytes.data()), bytes.size()), is_utf16, font->id(), size, align);
  return cache->find_or_make(key, [&] {
    const HostText text(std::string_view(key).substr(0, bytes.size()), is_utf16);
    TextLines lines(cached_shapes(text.units, {{UINT32_MAX, font, size, 0}}, TextDirection::automatic), {});
    const double baseline = lines.lines[0].baseline;
    for (TextLine& line : lines.lines) {
      line.left = -line.width * left_share(align, line.level);
      line.baseline -= baseline;
    }
    const LookSpan plain;
    std::vector<Cell> cells;
    return std::make_shared<const PlacedText>(lines, std::span(&plain, 1), cells);
  });
}

}  // namespace gesso::engine
