#include "scene/clip_stack.h"

namespace gesso::engine {

void ClipStack::push_soft(Clip& clip, const PathShape* shape, const Box& bounds, const Box& inside) {
  check_limit(clips_.size() + 1, GESSO_MAX_CLIP_DEPTH, "", "nested clips that cut through pixels");
  clip.bounds = touched_pixels(bounds).as<double>();
  clip.inside = clip.inside.intersection(
      {std::ceil(inside.left), std::ceil(inside.top), std::floor(inside.right), std::floor(inside.bottom)});
  const size_t outer_columns = clips_.empty() ? 0 : clips_.back().columns;
  clips_.push_back({shape, outer_columns + static_cast<size_t>(clip.bounds.width()), 0, kNoBox<float>});
  clip.soft_depth = clips_.size();
}

void ClipStack::before_item(const Clip& clip, FloatBox bounds) {
  if (open_count_ < clips_.size() && !clip.inside.contains(bounds.as<double>())) {
    for (; open_count_ < clips_.size(); ++open_count_) {
      clips_[open_count_].begin_item = list_.items.size();
      list_.items.push_back({.kind = ItemKind::begin_clip, .shape = clips_[open_count_].shape});
    }
    list_.clip_columns = std::max(list_.clip_columns, clips_.back().columns);
    list_.clip_depth = std::max(list_.clip_depth, clips_.size());
  }
  if (open_count_ > 0) clips_[open_count_ - 1].content = clips_[open_count_ - 1].content.united(bounds);
}

void ClipStack::return_to(const Clip& clip) {
  for (; open_count_ > clip.soft_depth; --open_count_) {
    const SoftClip& closing = clips_[open_count_ - 1];
    list_.items[closing.begin_item].bounds = closing.content;
    list_.items.push_back({.bounds = closing.content, .kind = ItemKind::end_clip});
    if (open_count_ > 1) clips_[open_count_ - 2].content = clips_[open_count_ - 2].content.united(closing.content);
  }
  clips_.resize(clip.soft_depth);
}

}  // namespace gesso::engine
