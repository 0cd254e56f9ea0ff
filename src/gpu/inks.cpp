#include "gpu/inks.h"

#include <numeric>

namespace gesso::engine {
namespace {

template <class T>
uint32_t word(T value) {
  return static_cast<uint32_t>(value);
}

float narrowed(double value) { return static_cast<float>(std::clamp(value, -1e18, 1e18)); }

/// Whole periods are taken off while the number is still a double.
double near_zero(double value, Spread spread, double period) {
  return spread == Spread::repeat || spread == Spread::reflect ? std::fmod(value, 2 * period) : value;
}

/// `mapped` is where the center of the anchor lies in the paint's space.
uint32_t add_mapping(FramePlan& plan, const Paint& paint, Point anchor, Point mapped) {
  const Transform& m = paint.from_pixels;
  return plan.add_words(narrowed(m.a), narrowed(m.b), narrowed(m.c), narrowed(m.d), narrowed(anchor.x),
                        narrowed(anchor.y), narrowed(mapped.x), narrowed(mapped.y), paint.tint);
}

}  // namespace

uint32_t add_gradient(FramePlan& plan, const Gradient& gradient) {
  const Ramp& ramp = gradient.ramp;
  const uint32_t start =
      plan.add_words(word(gradient.kind), ramp.spread, word(ramp.dithers), gradient.radius, gradient.growth,
                     narrowed(gradient.center.x), narrowed(gradient.center.y), ramp.segments);
  for (int i = 0; i < ramp.segments; ++i)
    plan.add_words(ramp.starts[i], ramp.scales[i], ramp.from_colors[i], ramp.to_colors[i]);
  return start;
}

uint32_t add_gradient_ink(FramePlan& plan, const Paint& paint, Point anchor, uint32_t gradient) {
  Point mapped = paint.from_pixels.map(anchor + Point{0.5, 0.5});
  if (paint.gradient->kind == GradientKind::linear) mapped.x = near_zero(mapped.x, paint.gradient->ramp.spread, 1);
  const uint32_t start = add_mapping(plan, paint, anchor, mapped);
  plan.add_words(gradient);
  return start;
}

bool suits_sampler(const Paint& paint) {
  const ImageSource& image = *paint.image;
  const Transform& m = paint.from_pixels;
  const bool is_aligned = m == Transform::translation({std::floor(m.e), std::floor(m.f)});
  return (is_aligned || image.sampling == Sampling::bilinear) && image.spread_x == Spread::pad &&
         image.spread_y == Spread::pad && image.pixels.alpha() != Alpha::straight && !image.is_silhouette;
}

uint32_t add_image_ink(FramePlan& plan, const Paint& paint, Point anchor, int x, int y, bool by_luminance) {
  const ImageSource& image = *paint.image;
  const Point mapped = paint.from_pixels.map(anchor + Point{0.5, 0.5});
  const uint32_t start = add_mapping(plan, paint, anchor,
                                     {near_zero(mapped.x, image.spread_x, image.pixels.width),
                                      near_zero(mapped.y, image.spread_y, image.pixels.height)});
  const uint32_t flags = (image.pixels.alpha() == Alpha::straight ? shader::kImageStraight : 0) |
                         (image.is_silhouette ? shader::kImageSilhouette : 0) |
                         (by_luminance ? shader::kImageLuminance : 0);
  plan.add_words(halves(x, y), halves(image.pixels.width, image.pixels.height),
                 word(image.spread_x) | word(image.spread_y) << 8 | word(image.sampling) << 16 | flags << 24);
  return start;
}

uint32_t add_blur_ink(FramePlan& plan, const BlurAxis& axis, bool is_vertical, const PixelBox& window, bool mirrors) {
  PodVector<double> curve;
  axis.weigh(curve);
  const auto taps = static_cast<int>(curve.size());
  const uint32_t start =
      plan.add_words(halves(window.left, window.top), is_vertical ? window.height() : window.width(),
                     is_vertical ? halves(0, 1) : halves(1, 0), word(mirrors), axis.first - taps / 2, axis.step, taps);
  const double total = std::accumulate(curve.begin(), curve.end(), 0.0);
  for (const double weight : curve) plan.add_words(static_cast<float>(weight / total));
  return start;
}

}  // namespace gesso::engine
