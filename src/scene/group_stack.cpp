#include "scene/group_stack.h"

#include <ranges>

namespace gesso::engine {

void GroupStack::push_clip(Clip& clip, const PathShape* shape, const Box& bounds, const Box& inside) {
  const PixelBox area = touched_pixels(bounds);
  if (!shape->keeps_outside) clip.bounds = area.as<double>();
  clip.inside = clip.inside.intersection(
      {std::ceil(inside.left), std::ceil(inside.top), std::floor(inside.right), std::floor(inside.bottom)});
  Nesting inner = nesting();
  check_limit(++inner.clips, GESSO_MAX_CLIP_DEPTH, "", "nested clips that cut through pixels");
  inner.clip_columns += area.width() + (shape->keeps_outside ? kRunOverhang : 0);
  groups_.push_back({shape, inner});
  clip.depth = groups_.size();
}

void GroupStack::pop_clips(size_t depth) {
  while (open_count_ > depth) close_innermost({.kind = ItemKind::end_clip});
  groups_.resize(depth);
}

void GroupStack::suspend_clips() {
  while (open_count_ > 0 && groups_[open_count_ - 1].shape != nullptr) close_innermost({.kind = ItemKind::end_clip});
}

void GroupStack::push_layer(Clip& clip) {
  Nesting inner = nesting();
  check_limit(++inner.layers, GESSO_MAX_LAYER_DEPTH, "", "nested layers");
  groups_.push_back({nullptr, inner});
  open_all();
  clip.inside = clip.bounds;
  clip.depth = groups_.size();
}

void GroupStack::pop_layer(LayerBlend blend, const Box& clip_bounds) {
  if (is_unbounded(blend.mode)) {
    const FloatBox changed = layer_content(clip_bounds.as<float>()).intersection(clip_bounds.as<float>());
    if (!changed.is_empty()) include(changed);
  }
  close_innermost({.kind = ItemKind::end_layer, .layer = blend});
  groups_.pop_back();
}

void GroupStack::dissolve_layer() {
  const Group layer = groups_[--open_count_];
  groups_.pop_back();
  Item* const begin = &list_.items[layer.begin_item];
  spend_work(static_cast<double>(list_.items.end() - begin));
  list_.items.set_end(std::copy(begin + 1, list_.items.end(), begin));
  include(layer.content);
}

std::span<Item> GroupStack::take_layer() {
  Item* const begin = &list_.items[groups_[--open_count_].begin_item];
  groups_.pop_back();
  Item* const kept = list_.details.allocate<Item>(list_.items.end() - begin);
  const std::span items(kept, std::copy(begin, list_.items.end(), kept));
  list_.items.set_end(begin);
  return items;
}

void GroupStack::before_item(const Clip& clip, FloatBox bounds) {
  if (open_count_ < groups_.size() && !clip.inside.contains(bounds.as<double>())) open_all();
  include(bounds);
}

void GroupStack::open_all() {
  for (; open_count_ < groups_.size(); ++open_count_) {
    Group& group = groups_[open_count_];
    group.begin_item = list_.items.size();
    group.content = kNoBox<float>;
    list_.items.push_back(
        {.kind = group.shape == nullptr ? ItemKind::begin_layer : ItemKind::begin_clip, .shape = group.shape});
  }
  Nesting& most = list_.nesting;
  most = {std::max(most.clip_columns, nesting().clip_columns), std::max(most.clips, nesting().clips),
          std::max(most.layers, nesting().layers)};
}

void GroupStack::close_innermost(const Item& end) {
  const Group& group = groups_[--open_count_];
  if (group.content.is_empty()) {
    list_.items.set_end(&list_.items[group.begin_item]);
    return;
  }
  list_.items.push_back(end);
  list_.items.back().bounds = list_.items[group.begin_item].bounds = group.content;
  include(group.content);
}

/// The bounds of all that has been drawn in the layer around the innermost group, or `otherwise` if there is none.
FloatBox GroupStack::layer_content(const FloatBox& otherwise) const {
  spend_work(2 * static_cast<double>(groups_.size()));
  FloatBox content = kNoBox<float>;
  for (const Group& group : groups_ | std::views::reverse | std::views::drop(1)) {
    content = content.united(group.content);
    if (group.shape == nullptr) return content;
  }
  return otherwise;
}

}  // namespace gesso::engine
