// Blurred layers and their shadows, backdrops and copied areas. Each is a pass whose result is drawn as an image.

#include "scene/scene_builder.h"

namespace gesso::engine {
namespace {

Box grown_by_blur(const Box& box, Point sigma) { return box.grown(BlurAxis::reach(sigma.x), BlurAxis::reach(sigma.y)); }
Box moved(const Box& box, Point by) { return {box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y}; }
Box rounded_out(const Box& box) {
  return {std::floor(box.left), std::floor(box.top), std::ceil(box.right), std::ceil(box.bottom)};
}

PixelBox window_in(const Target& target, const PixelBox& box) {
  return {box.left - target.left, box.top - target.top, box.right - target.left, box.bottom - target.top};
}

}  // namespace

/// Moves the state to a plane of its own, which holds all that can reach the clip.
SceneBuilder::Effects SceneBuilder::begin_effects(const Layer& layer) {
  const Point scale = state_.transform.circle_extent();
  Effects effects{{},
                  scale * layer.blur,
                  state_.transform.map_vector(layer.shadow_offset),
                  scale * std::hypot(layer.blur, layer.shadow_blur),
                  layer.shadow_color};
  Box needed = grown_by_blur(state_.clip.bounds, effects.blur);
  if (!Ink{layer.shadow_color}.is_invisible()) {
    needed = rounded_out(needed.united(
        grown_by_blur(moved(state_.clip.bounds, effects.shadow_offset * -1), effects.shadow_blur).grown(1)));
  }
  const double side = std::max(needed.width(), needed.height());
  if (side > GESSO_MAX_EFFECT_SIDE || !all_finite(side, length(effects.shadow_offset), length(effects.shadow_blur))) {
    refuse(Status::limit_exceeded, "", "the blur or shadow spans {} pixels, past the limit of {}", side,
           GESSO_MAX_EFFECT_SIDE);
  }
  effects.origin = {needed.left, needed.top};
  const Transform shift = Transform::translation(effects.origin * -1);
  state_.base = shift * state_.base;
  use_transform(shift * state_.transform);
  state_.clip.bounds = {0, 0, needed.width(), needed.height()};
  groups_.push_layer(state_.clip);
  return effects;
}

void SceneBuilder::end_effects(const Effects& effects) {
  const FloatBox drawn = groups_.content();
  const std::span<Item> items = groups_.take_layer();
  if (drawn.is_empty()) return;
  const bool is_sharp = effects.blur == Point{};
  const PixelBox content = touched_pixels(drawn);
  const Target target = pass_target(content, is_sharp);
  items[0] = {target.box().as<float>(), 0, InkKind::replaces, ItemKind::rect};

  const Box source = moved(content.as<double>(), effects.origin);
  auto* const blurs = list_.details.allocate<Pass::Blur>(2);
  size_t count = 0;
  const auto add = [&](const Box& from, Point sigma, uint32_t tint, bool is_silhouette) {
    const Box visible = rounded_out(grown_by_blur(from, sigma)).intersection(state_.clip.bounds);
    if (!visible.is_empty())
      new (&blurs[count++]) Pass::Blur(add_blurred(from, sigma, visible, {.tint = tint}, is_silhouette));
  };
  if (!Ink{effects.shadow_color}.is_invisible())
    add(moved(source, effects.shadow_offset), effects.shadow_blur, premultiplied(effects.shadow_color), true);
  const PixelBox window = window_in(target, content);
  if (is_sharp) {
    const Paint paint{.image = list_.details.make<ImageSource>(target.pixels.part(window), Sampling::nearest),
                      .from_pixels = Transform::translation({-source.left, -source.top})};
    add_item(ItemKind::rect, source.intersection(state_.clip.bounds), [&] { return ink_of(paint); });
  } else {
    add(source, effects.blur, kWhite, false);
  }
  list_.passes.push_back(list_.details.make<Pass>(items, target, window, std::span(blurs, count)));
}

void SceneBuilder::blur_backdrop(double sigma) {
  const Box& visible = state_.clip.bounds;
  if (skip_unless(state_.is_finite) || visible.is_empty() || sigma == 0) return;
  const Box plane = backdrop();
  // A blur as wide as all that it reads has made it flat already.
  const Point wanted = state_.transform.circle_extent() * sigma;
  const Point pixels{std::min(wanted.x, plane.width()), std::min(wanted.y, plane.height())};
  add_read_back(grown_by_blur(visible, pixels).intersection(plane), {}, pixels, visible, {.mode = BlendMode::copy});
}

void SceneBuilder::copy_area(const Rect& source, Point offset) {
  const Box whole = snapped(state_.transform.map(source.box()));
  const Point exact = state_.transform.map_vector(offset);
  if (skip_unless(source.is_finite() && is_in_range(whole) && all_finite(exact.x, exact.y))) return;
  const Point by{nearest_pixel_edge(exact.x), nearest_pixel_edge(exact.y)};
  const Box visible = moved(whole.intersection(backdrop()), by).intersection(state_.clip.bounds);
  if (visible.is_empty()) return;
  add_read_back(moved(visible, by * -1), by, {}, visible, {.tint = tint_of(kWhite, state_.alpha), .mode = state_.mode});
}

/// Paints `visible` with the pixels at `source`, moved and blurred.
void SceneBuilder::add_read_back(const Box& source, Point offset, Point sigma, const Box& visible, const Paint& paint) {
  const Target target = pass_target(source.as<int>(), false);
  auto* const pass = list_.details.keep(Pass{{}, target, window_in(target, source.as<int>())});

  groups_.suspend_clips();
  groups_.include(source.as<float>());
  list_.items.push_back({.bounds = source.as<float>(), .kind = ItemKind::read_back, .pass = pass});
  list_.reads_back = true;
  pass->blurs = {list_.details.keep(add_blurred(moved(source, offset), sigma, visible, paint, false)), 1};
}

/// Adds the item that shows the blur of pixels which lie at `source`, and returns what the pass must do for it.
Pass::Blur SceneBuilder::add_blurred(const Box& source, Point sigma, const Box& visible, Paint paint,
                                     bool is_silhouette) {
  const Point corner{source.left, source.top};
  const bool is_aligned = rounded_out(source) == source;
  const PixelBox needed = rounded_out(moved(visible, corner * -1)).as<int>();
  const BlurAxis x(sigma.x, needed.left, needed.right);
  const BlurAxis y(sigma.y, needed.top, needed.bottom);
  const Pixmap result = pass_pixels(x.count, y.count);
  const Sampling sampling = is_aligned && x.step == 1 && y.step == 1 ? Sampling::nearest : Sampling::bilinear;
  paint.image = list_.details.make<ImageSource>(result, sampling, Spread::pad, Spread::pad, is_silhouette);
  paint.from_pixels = Transform::translation({0.5, 0.5}) * Transform::scaling(1.0 / x.step, 1.0 / y.step) *
                      Transform::translation(Point{-0.5 - x.first, -0.5 - y.first} - corner);
  add_item(ItemKind::rect, visible, [&] { return ink_of(paint); });
  return {x, y, result};
}

Pixmap SceneBuilder::pass_pixels(int width, int height) {
  const size_t count = static_cast<size_t>(width) * height;
  check_limit(pass_pixel_count_ += count, GESSO_MAX_EFFECT_PIXELS, "", "pixels in a frame's blurs and shadows");
  return packed_pixmap(list_.pixels.allocate<uint32_t>(count), width, height);
}

Target SceneBuilder::pass_target(const PixelBox& content, bool keeps_pixels) {
  const int left = content.left / Target::kAlignment * Target::kAlignment;
  const int top = content.top / Target::kAlignment * Target::kAlignment;
  const Pixmap size = packed_pixmap(nullptr, content.right - left, content.bottom - top);
  check_limit(size.pixel_count(), GESSO_MAX_EFFECT_PIXELS, "", "pixels in a blur or shadow");
  return {keeps_pixels ? pass_pixels(size.width, size.height) : size, left, top};
}

}  // namespace gesso::engine
