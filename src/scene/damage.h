// Finds what a frame changes, before any geometry is worked out. Each cell of the target has a hash of all that was
// drawn on it, in order, since an opaque rectangle last covered it. A cell with the same hash has the same pixels.
#pragma once

#include <unordered_set>
#include <vector>

#include "scene/item_hasher.h"

namespace gesso::engine {

/// The part of a display list that has to be drawn again, and where.
struct Damage {
  // Whole blocks and bands, on every instruction set.
  static constexpr int kCellWidth = 64;
  static constexpr int kCellHeight = Target::kAlignment;

  /// A flag for each cell that a row of pixels crosses.
  std::span<const uint8_t> cells_at(int y) const {
    return std::span(cells).subspan(static_cast<size_t>(y / kCellHeight) * columns, columns);
  }

  std::vector<uint8_t> cells;
  size_t columns = 0;
  std::span<const Item> items;
  std::vector<const Pass*> passes;
  std::vector<PixelBox> boxes;  // The same cells, merged.
};

class DamageTracker {
 public:
  /// Takes it that the result will be drawn. It lasts until the next call, and no longer than `list`.
  const Damage& advance(const DisplayList& list, int width, int height);

  /// For when the target's pixels are no longer what was drawn last.
  void forget() { hashes_.clear(); }

 private:
  template <class Visit>
  void each_cell(const PixelBox& cells, const Visit& visit) const;
  void hash_cells(const DisplayList& list, ItemHasher& hasher);
  void cover_cells(const Item& item, uint64_t hash);
  bool pick_items(const DisplayList& list, const ItemHasher& hasher);
  void pick_passes(const DisplayList& list, const ItemHasher& hasher);
  void merge_cells();

  PixelBox target_{};
  uint64_t fresh_starts_ = 0;
  std::vector<uint64_t> hashes_;
  std::vector<uint64_t> earlier_hashes_;
  std::vector<Item> picked_;
  std::unordered_set<const Pass*> needed_;
  Damage damage_;
};

}  // namespace gesso::engine
