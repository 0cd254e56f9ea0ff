#pragma once

#include <unordered_map>

#include "scene/display_list.h"

namespace gesso::engine {

/// Hashes all that decides the pixels of the items in one display list, so that they compare with those of another.
class ItemHasher {
 public:
  explicit ItemHasher(const DisplayList& list);

  uint64_t hash(const Item& item);

  /// Tells what a read-back reads, before any item that shows its result is hashed.
  void add_pass(const Pass& pass, uint64_t content);

  /// The pass whose pixels an item shows, or null.
  const Pass* pass_shown_by(const Item& item) const;

 private:
  struct Made {
    const Pass* pass;
    uint64_t hash;
  };

  uint64_t hash_paint(uint32_t index);
  uint64_t hash_image(const ImageSource& image) const;

  const DisplayList& list_;
  std::unordered_map<const uint8_t*, Made> made_;  // By the first pixel.
  uint32_t last_paint_ = UINT32_MAX;
  uint64_t last_paint_hash_ = 0;
};

}  // namespace gesso::engine
