#include "scene/damage.h"

#include <ranges>

#include "base/hash.h"

namespace gesso::engine {
namespace {

constexpr int kWidth = Damage::kCellWidth;
constexpr int kHeight = Damage::kCellHeight;

// Each read-back that is drawn again may widen the damage, and so call for others. Past this, all is drawn.
constexpr int kMostRounds = 4;

PixelBox cells_touching(const PixelBox& pixels) {
  return {pixels.left / kWidth, pixels.top / kHeight, (pixels.right + kWidth - 1) / kWidth,
          (pixels.bottom + kHeight - 1) / kHeight};
}

PixelBox cells_of(const Item& item) { return cells_touching(touched_pixels(item.bounds)); }

uint64_t followed_by(uint64_t hash, uint64_t next) {
  constexpr uint64_t kMixer = 0x9E3779B97F4A7C15;
  hash = (hash + next) * kMixer;
  return hash ^ hash >> 32;
}

}  // namespace

template <class Visit>
void DamageTracker::each_cell(const PixelBox& cells, const Visit& visit) const {
  const size_t columns = damage_.columns;
  for (int row = cells.top; row < cells.bottom; ++row) {
    for (size_t cell = row * columns + cells.left; cell < row * columns + cells.right; ++cell) visit(cell);
  }
}

const Damage& DamageTracker::advance(const DisplayList& list, int width, int height) {
  const PixelBox target{0, 0, width, height};
  const PixelBox all = cells_touching(target);
  const bool is_fresh = std::exchange(target_, target) != target || hashes_.empty();
  damage_.columns = all.right;
  if (is_fresh) hashes_.assign(damage_.columns * all.bottom, ++fresh_starts_);
  earlier_hashes_ = hashes_;

  ItemHasher hasher(list);
  hash_cells(list, hasher);
  damage_.cells.resize(hashes_.size());
  for (size_t cell = 0; cell < hashes_.size(); ++cell)
    damage_.cells[cell] = is_fresh || hashes_[cell] != earlier_hashes_[cell] ? 1 : 0;

  const auto is_whole = [&] { return !std::ranges::contains(damage_.cells, 0); };
  for (int round = 1; !is_whole() && !pick_items(list, hasher); ++round) {
    if (round == kMostRounds) std::ranges::fill(damage_.cells, 1);
  }
  if (is_whole()) {
    damage_.items = list.items;
    damage_.passes.assign(list.passes.begin(), list.passes.end());
  } else {
    damage_.items = picked_;
    pick_passes(list, hasher);
  }
  merge_cells();
  return damage_;
}

void DamageTracker::hash_cells(const DisplayList& list, ItemHasher& hasher) {
  int open_groups = 0;
  for (const Item& item : list.items) {
    if (item.kind == ItemKind::read_back) {
      uint64_t content = 0;
      each_cell(cells_of(item), [&](size_t cell) { content = followed_by(content, hashes_[cell]); });
      hasher.add_pass(*item.pass, content);
      continue;
    }
    open_groups += item.kind == ItemKind::begin_clip || item.kind == ItemKind::begin_layer ? 1 : 0;
    open_groups -= item.kind == ItemKind::end_clip || item.kind == ItemKind::end_layer ? 1 : 0;
    const uint64_t hash = hasher.hash(item);
    each_cell(cells_of(item),
              [hash, hashes = hashes_.data()](size_t cell) { hashes[cell] = followed_by(hashes[cell], hash); });
    if (item.kind == ItemKind::rect && open_groups == 0 && Ink{item.ink, item.ink_kind}.hides_all())
      cover_cells(item, hash_values(0, item.ink));
  }
}

void DamageTracker::cover_cells(const Item& item, uint64_t hash) {
  const PixelBox all = cells_touching(target_);
  const PixelBox inside{ceil_to_int(item.bounds.left), ceil_to_int(item.bounds.top),
                        static_cast<int>(item.bounds.right), static_cast<int>(item.bounds.bottom)};
  each_cell({(inside.left + kWidth - 1) / kWidth, (inside.top + kHeight - 1) / kHeight,
             inside.right == target_.right ? all.right : inside.right / kWidth,
             inside.bottom == target_.bottom ? all.bottom : inside.bottom / kHeight},
            [&](size_t cell) { hashes_[cell] = hash; });
}

/// Returns false if that widened the damage.
bool DamageTracker::pick_items(const DisplayList& list, const ItemHasher& hasher) {
  picked_.clear();
  needed_.clear();
  bool has_widened = false;
  for (const Item& item : list.items | std::views::reverse) {
    if (item.kind == ItemKind::read_back) {
      if (!needed_.contains(item.pass)) continue;
      each_cell(cells_of(item), [&](size_t cell) { has_widened |= std::exchange(damage_.cells[cell], 1) == 0; });
    } else {
      uint8_t is_damaged = 0;
      each_cell(cells_of(item), [&](size_t cell) { is_damaged |= damage_.cells[cell]; });
      if (is_damaged == 0) continue;
      if (const Pass* pass = hasher.pass_shown_by(item)) needed_.insert(pass);
    }
    picked_.push_back(item);
  }
  std::ranges::reverse(picked_);
  return !has_widened;
}

void DamageTracker::pick_passes(const DisplayList& list, const ItemHasher& hasher) {
  damage_.passes.clear();
  for (const Pass* pass : list.passes | std::views::reverse) {
    if (!needed_.contains(pass)) continue;
    damage_.passes.push_back(pass);
    for (const Item& item : pass->items) needed_.insert(hasher.pass_shown_by(item));
  }
  std::ranges::reverse(damage_.passes);
}

/// A stretch of a row joins the box above it if they are as wide as each other.
void DamageTracker::merge_cells() {
  std::vector<PixelBox>& boxes = damage_.boxes;
  boxes.clear();
  std::vector<size_t> last_at(damage_.columns, SIZE_MAX);
  for (int top = 0; top < target_.bottom; top += kHeight) {
    const std::span<const uint8_t> row = damage_.cells_at(top);
    for (auto first = std::ranges::find(row, 1); first != row.end();) {
      const auto end = std::find(first, row.end(), 0);
      const auto x_of = [&](auto cell) { return static_cast<int>(cell - row.begin()) * kWidth; };
      const PixelBox box = target_.intersection({x_of(first), top, x_of(end), top + kHeight});
      size_t& last = last_at[first - row.begin()];
      if (last != SIZE_MAX && boxes[last].bottom == top && boxes[last].right == box.right) {
        boxes[last].bottom = box.bottom;
      } else {
        last = boxes.size();
        boxes.push_back(box);
      }
      first = std::find(end, row.end(), 1);
    }
  }
}

}  // namespace gesso::engine
