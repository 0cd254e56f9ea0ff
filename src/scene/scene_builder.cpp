// SceneBuilder's state and its paths.

#include "scene/scene_builder.h"

#include "scene/painting_work.h"

namespace gesso::engine {

SceneBuilder::SceneBuilder(DisplayList& list, PathBuilder& scratch, int width, int height, int workers)
    : list_(list),
      scratch_(scratch),
      target_(PixelBox{0, 0, width, height}.as<double>()),
      workers_(workers),
      groups_(list) {
  state_.clip = {target_, target_};
}

void SceneBuilder::save() {
  check_limit(saved_.size() + 1, GESSO_MAX_SAVE_DEPTH, "", "nested saves");
  saved_.push_back(state_);
}

void SceneBuilder::restore() {
  if (saved_.empty()) refuse(Status::invalid_argument, "", "there is no Save to restore");
  if (!layers_.empty() && layers_.back().save_depth == saved_.size()) end_layer();
  state_ = saved_.back();
  saved_.pop_back();
  groups_.pop_clips(state_.clip.depth);
}

void SceneBuilder::report_progress() {
  if (list_.listener == nullptr || groups_.is_any_open() || list_.has_passes()) return;
  list_.details.allocate<std::byte>(kSlackBytes);  // Other threads read a little past the latest path.
  list_.listener->on_settled(list_.items);
}

void SceneBuilder::finish() {
  while (!saved_.empty()) restore();
  groups_.pop_clips(0);
  spend_work(painting_work(list_));
}

void SceneBuilder::begin_picture() {
  if (state_.blends_plainly) {
    save();
  } else {
    save_layer({});
  }
  const Transform transform = state_.transform;
  state_ = {.base = transform, .clip = state_.clip};
  use_transform(transform);
}

void SceneBuilder::use_transform(const Transform& transform) {
  state_.transform = transform;
  state_.is_finite = transform.is_finite();
  state_.is_upright = state_.is_finite && transform.is_upright();
  state_.only_scales = state_.is_finite && transform.b == 0 && transform.c == 0;
  state_.is_similarity = transform.is_similarity();
  state_.scale = transform.max_scale();
  state_.kept_transform = nullptr;
  state_.ink.reset();
  state_.placed_pen = nullptr;
}

void SceneBuilder::set_pen(const Pen& pen) {
  if (pen == state_.pen) return;
  state_.pen = pen;
  state_.placed_pen = nullptr;
  state_.pen_is_finite = pen.is_finite();
}

void SceneBuilder::set_pixel_scale(double scale) {
  check_outermost();
  state_.base = Transform::scaling(scale, scale);
  use_transform(state_.base);
}

void SceneBuilder::keep_last_frame() {
  check_outermost();
  if (state_.clip.depth > 0 || state_.clip.bounds != target_)
    refuse(Status::invalid_argument, "", "it is inside a clip");
  list_.start_over(false);
}

/// A picture is first checked on a target of no pixels.
void SceneBuilder::check_outermost() const {
  if (!saved_.empty() || target_.is_empty()) refuse(Status::invalid_argument, "", "it is inside a Save or a picture");
}

void SceneBuilder::clear(uint32_t color) {
  add_item(ItemKind::rect, state_.clip.bounds, [&] { return Ink{color, InkKind::replaces}; });
}

const Transform* SceneBuilder::kept_transform() {
  if (state_.kept_transform == nullptr) state_.kept_transform = list_.details.keep(state_.transform);
  return state_.kept_transform;
}

const PlacedPen& SceneBuilder::placed_pen() {
  if (state_.placed_pen == nullptr) state_.placed_pen = list_.details.keep(PlacedPen(state_.pen, state_.transform));
  return *state_.placed_pen;
}

[[gnu::always_inline]] inline std::optional<Box> SceneBuilder::visible_bounds(const PathView& path,
                                                                              const Transform& transform,
                                                                              const PlacedPen* placed) {
  if (path.points.empty()) return std::nullopt;
  Box bounds = transform.map(path.bounds);
  if (skip_unless(is_in_range(bounds)) || (placed != nullptr && !(placed->radius > 0))) return std::nullopt;
  if (placed != nullptr) {
    const Point reach = placed->reach(path);
    bounds = bounds.grown(reach.x, reach.y);
  }
  bounds = bounds.grown(kBulge).intersection(state_.clip.bounds);
  return bounds.is_empty() ? std::nullopt : std::optional(bounds);
}

PathShape* SceneBuilder::add_path(const PathView& path, const PlacedPen* placed, FillRule rule) {
  if (skip_unless(path.is_finite && state_.is_finite && (placed == nullptr || state_.pen_is_finite))) return nullptr;
  const std::optional<Box> bounds = visible_bounds(path, state_.transform, placed);
  if (!bounds) return nullptr;
  const double opacity = placed == nullptr ? 1 : placed->opacity;
  Item* item =
      add_item(ItemKind::path, *bounds, [&] { return opacity == 1 ? ink() : new_ink(state_.alpha * opacity); });
  if (item == nullptr) return nullptr;
  auto* shape = list_.details.make<PathShape>(path, kept_transform(), placed, CoverageMode{rule, state_.antialias},
                                              origin_, false, pixel_work(list_, *item));
  item->shape = shape;
  return shape;
}

void SceneBuilder::fill_placed_path(const PathView& path, const Transform& transform) {
  if (!path.points.empty() && skip_unless(path.is_finite && transform.is_finite())) return;
  const std::optional<Box> bounds = visible_bounds(path, transform, nullptr);
  if (Item* item = bounds ? add_item(ItemKind::path, *bounds) : nullptr) {
    item->shape = list_.details.make<PathShape>(path, list_.details.keep(transform), nullptr,
                                                CoverageMode{FillRule::nonzero, state_.antialias}, origin_, false,
                                                pixel_work(list_, *item));
  }
}

PathBuilder& SceneBuilder::new_path() {
  scratch_.clear();
  return scratch_;
}

void SceneBuilder::add_new_path(const PlacedPen* placed, FillRule rule) {
  const PathView path = scratch_.finish();
  if (PathShape* shape = add_path(path, placed, rule)) shape->path = keep(path);
}

void SceneBuilder::fill_new_path(FillRule rule) { add_new_path(nullptr, rule); }
void SceneBuilder::stroke_new_path() { add_new_path(&placed_pen(), FillRule::nonzero); }

PathView SceneBuilder::keep(const PathView& path) {
  kept_points_ += path.points.size();
  check_limit(kept_points_, GESSO_MAX_BATCH_POINTS, "", "points in a batch");
  return path.copy_into(list_.details);
}

}  // namespace gesso::engine
