// SceneBuilder's state and its items. The choice of item for each simple shape is in simple_shapes.cpp.

#include "scene/scene_builder.h"

#include <numeric>

#include "geometry/shapes.h"

namespace gesso::engine {
namespace {

// Past this many pixels from the origin, squares would overflow. Such a shape counts as infinite.
constexpr double kFarthest = 1e100;

// Flattening moves vertices outwards by less than this.
constexpr double kBulge = 0.25;

bool is_in_range(const Box& box) { return Box{-kFarthest, -kFarthest, kFarthest, kFarthest}.contains(box); }

bool is_on_pixels(const Box& box) {
  constexpr double kUnseen = 1.0 / 1024;
  return snapped(box).grown(kUnseen).contains(box) && box.grown(kUnseen).contains(snapped(box));
}

uint32_t with_opacity(uint32_t color, double opacity) {
  return opacity == 1 ? color : (color & 0xFFFFFF) | static_cast<uint32_t>(std::lround((color >> 24) * opacity)) << 24;
}

}  // namespace

SceneBuilder::SceneBuilder(DisplayList& list, PathBuilder& scratch, int width, int height)
    : list_(list), scratch_(scratch), target_(PixelBox{0, 0, width, height}.as<double>()), clips_(list) {
  state_.clip = {target_, target_};
}

void SceneBuilder::save() {
  check_limit(saved_.size() + 1, GESSO_MAX_SAVE_DEPTH, "", "nested saves");
  saved_.push_back(state_);
}

void SceneBuilder::restore() {
  if (saved_.empty()) refuse(Status::invalid_argument, "", "there is no Save to restore");
  state_ = saved_.back();
  saved_.pop_back();
  clips_.return_to(state_.clip);
}

void SceneBuilder::finish() { clips_.return_to({}); }

void SceneBuilder::set_transform(const Transform& transform) {
  state_.transform = transform;
  state_.is_finite = transform.is_finite();
  state_.is_upright = state_.is_finite && transform.is_upright();
  state_.is_similarity = transform.is_similarity();
  state_.scale = transform.max_scale();
  state_.kept_transform = nullptr;
  state_.placed_pen = nullptr;
}

void SceneBuilder::set_pen(const Pen& pen) {
  if (pen == state_.pen) return;
  state_.pen = pen;
  state_.placed_pen = nullptr;
  const double period = std::accumulate(pen.dashes.begin(), pen.dashes.end(), 0.0);
  state_.pen_is_finite = all_finite(pen.width, pen.usable_miter_limit(), pen.dash_offset, period);
  if (!(period > 0)) state_.pen.dashes = {};
}

void SceneBuilder::clip_rect(const Rect& rect) {
  Clip& clip = state_.clip;
  Box box = state_.transform.map(rect.box());
  if (skip_unless(rect.is_finite() && state_.is_finite && is_in_range(box))) box = {};
  box = box.intersection(clip.bounds);
  if (box.is_empty() || (state_.is_upright && (state_.snapping || !state_.antialias || is_on_pixels(box)))) {
    clip.bounds = box.is_empty() ? Box{} : snapped(box);
    return;
  }
  add_rect(new_path(), rect.corner, rect.size);
  const PathShape shape{
      keep(scratch_.finish()), kept_transform(), nullptr, {FillRule::nonzero, state_.antialias}, origin_};
  clips_.push_soft(clip, list_.details.keep(shape), box, state_.is_upright ? box : Box{});
}

void SceneBuilder::clear(uint32_t color) { add_rect_item(target_, color, true); }

const Transform* SceneBuilder::kept_transform() {
  if (state_.kept_transform == nullptr) state_.kept_transform = list_.details.keep(state_.transform);
  return state_.kept_transform;
}

const PlacedPen& SceneBuilder::placed_pen() {
  if (state_.placed_pen == nullptr) state_.placed_pen = list_.details.keep(PlacedPen(state_.pen, state_.transform));
  return *state_.placed_pen;
}

PathShape* SceneBuilder::add_path(const PathView& path, const PlacedPen* placed, FillRule rule) {
  if (skip_unless(path.is_finite && state_.is_finite && (placed == nullptr || state_.pen_is_finite)) ||
      path.points.empty()) {
    return nullptr;
  }
  Box bounds = state_.transform.map(path.bounds);
  if (skip_unless(is_in_range(bounds)) || (placed != nullptr && !(placed->radius > 0))) return nullptr;
  if (placed != nullptr) {
    const Point reach = placed->reach(path);
    bounds = bounds.grown(reach.x, reach.y);
  }
  bounds = bounds.grown(kBulge).intersection(state_.clip.bounds);
  if (bounds.is_empty()) return nullptr;
  const uint32_t color = with_opacity(state_.color, placed == nullptr ? 1 : placed->opacity);
  Item* item = add_item(ItemKind::path, bounds, color);
  if (item == nullptr) return nullptr;
  auto* shape =
      list_.details.make<PathShape>(&path, kept_transform(), placed, CoverageMode{rule, state_.antialias}, origin_);
  item->shape = shape;
  return shape;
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

const PathView* SceneBuilder::keep(const PathView& path) {
  kept_points_ += path.points.size();
  check_limit(kept_points_, GESSO_MAX_BATCH_POINTS, "", "points in a batch");
  return list_.details.keep(path.copy_into(list_.details));
}

}  // namespace gesso::engine
