// From the fill, alpha and blend mode of the state to the ink of an item.

#include "scene/scene_builder.h"

namespace gesso::engine {
namespace {

constexpr Ink kNoInk{0};

/// Whether it takes every pixel to a finite point.
bool is_usable(const Transform& m) {
  return is_in_range({m.a, m.b, m.c, m.d}) && is_in_range({m.c, m.d, m.a, m.b}) && is_in_range({m.e, m.f, m.e, m.f});
}

}  // namespace

void SceneBuilder::set_tint(uint32_t tint) {
  state_.tint = tint;
  state_.ink.reset();
}

void SceneBuilder::set_sampling(Sampling sampling) {
  state_.sampling = sampling;
  state_.ink.reset();
}

void SceneBuilder::set_alpha(double alpha) {
  state_.alpha = alpha;
  set_blend_mode(state_.mode, !state_.is_unbounded);
}

void SceneBuilder::set_blend_mode(BlendMode mode, bool within_shape) {
  state_.mode = mode;
  state_.is_unbounded = is_unbounded(mode) && !within_shape;
  state_.blends_plainly = mode == BlendMode::source_over && state_.alpha == 1;
  state_.ink.reset();
}

Ink SceneBuilder::kept_ink() {
  const PaintSource* source = state_.fill.source;
  if (skip_unless(source == nullptr || source->to_user.is_finite())) return kNoInk;
  return state_.ink ? *state_.ink : state_.ink.emplace(new_ink(state_.alpha));
}

Ink SceneBuilder::ink_of(const Paint& paint) {
  if (!is_usable(paint.from_pixels)) return kNoInk;
  list_.paints.push_back(paint);
  return {static_cast<uint32_t>(list_.paints.size() - 1), InkKind::paint};
}

Ink SceneBuilder::new_ink(double alpha) {
  const PaintSource* source = state_.fill.source;
  const uint32_t color = with_opacity(source == nullptr           ? state_.fill.color
                                      : source->bitmap == nullptr ? kWhite
                                                                  : state_.tint,
                                      alpha);
  if (state_.mode == BlendMode::clear) return {0, InkKind::replaces};
  if (source == nullptr && state_.mode == BlendMode::source_over) return {color};
  if (source == nullptr && state_.mode == BlendMode::copy) return {color, InkKind::replaces};

  Paint paint{.tint = premultiplied(color), .mode = state_.mode};
  if (source != nullptr && source->gradient != nullptr) {
    paint.gradient = source->gradient;
    paint.from_pixels = (state_.transform * source->to_user).inverse();
    paint.is_opaque = source->gradient->ramp.is_opaque;
  } else if (source != nullptr) {
    if (!is_usable((state_.transform * source->to_user).inverse())) return kNoInk;
    const PlacedImage placed = place_image(*source);
    const Sampling sampling = placed.is_aligned ? Sampling::nearest : state_.sampling;
    const bool needs_copy = sampling != Sampling::nearest && placed.bitmap->needs_premultiplying();
    const Bitmap& bitmap =
        needs_copy ? list_.copies.get(CopyKey::premultiplied(*placed.bitmap), workers_) : *placed.bitmap;
    Pixmap pixels = bitmap.pixels.part(placed.window);
    if (bitmap.is_opaque) pixels.format = PixelFormat::bgra_premultiplied;
    paint.image = list_.details.make<ImageSource>(pixels, sampling, source->spread_x, source->spread_y, false, &bitmap);
    paint.from_pixels = placed.to_pixels.inverse();
    paint.is_opaque = bitmap.is_opaque && source->spread_x != Spread::none && source->spread_y != Spread::none;
  }
  paint.is_opaque &= color >= 0xFF000000;
  return ink_of(paint);
}

}  // namespace gesso::engine
