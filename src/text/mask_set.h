#pragma once

#include "base/handles.h"
#include "text/glyph_cache.h"

namespace gesso::engine {

/// Masks that a host made. They are only ever added, so frames in progress need no copy.
class MaskSet final : public Object {
 public:
  static constexpr char kKind[] = "mask set";

  MaskSet() : Object(kKind) {}

  /// `coverage` may still be the host's. Returns the new mask's number.
  uint32_t add(std::span<const std::byte> coverage, int left, int top, int width);

  /// Null if there is no such mask.
  const GlyphMask* find(uint32_t index) const { return index < GESSO_MAX_MASKS ? table_.find(index) : nullptr; }

  size_t native_bytes() const override { return table_.bytes(); }

 private:
  GlyphTable<GlyphMask> table_{GESSO_MAX_MASKS};
  std::atomic<uint64_t> count_ = 0;
};

}  // namespace gesso::engine
