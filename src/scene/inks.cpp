// From the fill, alpha and blend mode of the state to the ink of an item.

#include "scene/scene_builder.h"

namespace gesso::engine {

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
  if (skip_unless(source == nullptr || source->to_user.is_finite())) return {0};
  return state_.ink ? *state_.ink : state_.ink.emplace(new_ink(state_.alpha));
}

Ink SceneBuilder::new_ink(double alpha) {
  if (state_.mode == BlendMode::clear) return {0, InkKind::replaces};
  const PaintSource* source = state_.fill.source;
  if (source == nullptr) {
    const uint32_t color = with_opacity(state_.fill.color, alpha);
    if (state_.mode == BlendMode::source_over) return {color};
    if (state_.mode == BlendMode::copy) return {color, InkKind::replaces};
    return ink_of({.tint = premultiplied(color), .mode = state_.mode});
  }
  if (source->gradient == nullptr) return image_ink(*source, place_image(*source), alpha);
  const uint32_t tint = tint_of(kWhite, alpha);
  return ink_of({.gradient = source->gradient,
                 .from_pixels = (state_.transform * source->to_user).inverse(),
                 .tint = tint,
                 .mode = state_.mode,
                 .is_opaque = source->gradient->ramp.is_opaque && tint == kWhite});
}

Ink SceneBuilder::image_ink(const PaintSource& source, const PlacedImage& placed, double alpha) {
  const Sampling sampling = placed.is_aligned ? Sampling::nearest : state_.sampling;
  const bool needs_copy = sampling != Sampling::nearest && placed.bitmap->needs_premultiplying();
  const Bitmap& bitmap =
      needs_copy ? list_.copies.get(CopyKey::premultiplied(*placed.bitmap), workers_) : *placed.bitmap;
  ImageSource image{bitmap.pixels.part(placed.window), sampling, source.spread_x, source.spread_y, false, &bitmap};
  if (bitmap.is_opaque) image.pixels.format = PixelFormat::bgra_premultiplied;
  // Many draws of one image share this, so that it stays in the cache while they are painted.
  if (last_image_ == nullptr || *last_image_ != image) last_image_ = list_.details.keep(image);
  const uint32_t tint = tint_of(state_.tint, alpha);
  const bool has_edges = source.spread_x == Spread::none || source.spread_y == Spread::none;
  return ink_of({.image = last_image_,
                 .from_pixels = placed.to_pixels.inverse(),
                 .tint = tint,
                 .mode = state_.mode,
                 .is_opaque = bitmap.is_opaque && !has_edges && tint >= 0xFF000000});
}

}  // namespace gesso::engine
