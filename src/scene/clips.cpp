#include "geometry/shapes.h"
#include "scene/scene_builder.h"

namespace gesso::engine {

void SceneBuilder::clip_round_rect(const Rect& rect, double radius, ClipMode mode) {
  Clip& clip = state_.clip;
  const bool keeps_outside = mode == ClipMode::difference;
  const Box own = (snaps() ? snapped_rect(rect, {}) : rect).box();
  Box box = state_.transform.map(own);
  if (skip_unless(rect.is_finite() && all_finite(radius) && state_.is_finite && is_in_range(box))) box = {};
  radius = fitted_radius(own, radius);
  const Box visible = box.intersection(clip.bounds);
  const bool is_hard = state_.is_upright && radius == 0 && (!state_.antialias || is_on_pixels(visible));
  if (visible.is_empty() || (is_hard && !keeps_outside)) {
    if (!keeps_outside) clip.bounds = visible.is_empty() ? Box{} : snapped(visible);
    return;
  }
  const auto [corner, size] = Rect::of(own);
  add_round_rect(new_path(), corner, size, radius, radius * state_.scale);
  const PathShape shape{keep(scratch_.finish()),
                        kept_transform(),
                        nullptr,
                        {FillRule::nonzero, state_.antialias},
                        origin_,
                        keeps_outside};
  // A box that is inset by 0.3 radii has its corners inside the arcs.
  const Box inside = state_.is_upright && !keeps_outside ? box.grown(-0.3 * radius * state_.scale) : Box{};
  groups_.push_clip(clip, list_.details.keep(shape), visible, inside);
}

void SceneBuilder::clip_path(const PathView& path, FillRule rule, ClipMode mode) {
  Clip& clip = state_.clip;
  const bool keeps_outside = mode == ClipMode::difference;
  Box box = path.points.empty() ? Box{} : state_.transform.map(path.bounds).grown(kBulge);
  if (skip_unless(path.is_finite && state_.is_finite && is_in_range(box))) box = {};
  const Box visible = box.intersection(clip.bounds);
  if (visible.is_empty()) {
    if (!keeps_outside) clip.bounds = {};
    return;
  }
  const PathShape shape{path, kept_transform(), nullptr, {rule, state_.antialias}, origin_, keeps_outside};
  groups_.push_clip(clip, list_.details.keep(shape), visible, {});
}

}  // namespace gesso::engine
