// Clips and layers bracket their items in the display list, and take the bounds of those items.
//
// A clip on whole pixels needs no brackets: it only narrows the bounds of items. Any other is "soft", and is opened
// only once an item comes near its edge.
#pragma once

#include <vector>

#include "scene/display_list.h"

namespace gesso::engine {

/// The clip of one saved state.
struct Clip {
  Box bounds;        // Whole pixels. Nothing outside shows.
  Box inside;        // Whole pixels that no soft clip cuts.
  size_t depth = 0;  // The soft clips and layers around it.
};

class GroupStack {
 public:
  explicit GroupStack(DisplayList& list) : list_(list) {}

  /// The shape lies within `bounds`, and what the clip keeps covers `inside`.
  void push_clip(Clip& clip, const PathShape* shape, const Box& bounds, const Box& inside);

  /// Closes the soft clips that were pushed after there were `depth` groups.
  void pop_clips(size_t depth);

  /// Closes the soft clips inside the innermost layer, to be opened again by the next item that needs them.
  void suspend_clips();

  void push_layer(Clip& clip);

  bool is_any_open() const { return open_count_ > 0; }

  /// The bounds of what is in the innermost layer, but for what is in soft clips that are open.
  FloatBox content() const { return groups_[open_count_ - 1].content; }

  // Each of these ends the innermost group, which is a layer.

  /// Blends it with what is below, which may change that anywhere inside `clip_bounds`.
  void pop_layer(LayerBlend blend, const Box& clip_bounds);

  /// Leaves its items to draw straight on what is below.
  void dissolve_layer();

  /// Takes its items out of the list. The first is free for the caller's use.
  std::span<Item> take_layer();

  /// Comes before each item that is added inside a group.
  void before_item(const Clip& clip, FloatBox bounds);

  /// The same, for an item that no soft clip applies to.
  void include(const FloatBox& bounds) {
    if (open_count_ > 0) groups_[open_count_ - 1].content = groups_[open_count_ - 1].content.united(bounds);
  }

 private:
  struct Group {
    const PathShape* shape;  // Null for a layer.
    Nesting nesting;         // Counts it and those around it.
    size_t begin_item = 0;
    FloatBox content{};
  };

  Nesting nesting() const { return groups_.empty() ? Nesting{} : groups_.back().nesting; }
  void open_all();
  void close_innermost(const Item& end);
  FloatBox layer_content(const FloatBox& otherwise) const;

  DisplayList& list_;
  std::vector<Group> groups_;
  size_t open_count_ = 0;
};

}  // namespace gesso::engine
