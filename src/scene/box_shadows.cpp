// The shadow of a rounded rectangle is a formula, unless the transform distorts it.

#include <numbers>

#include "geometry/shapes.h"
#include "scene/scene_builder.h"

namespace gesso::engine {
namespace {

/// Slabs of equal angles, each inset so that it has the area of its part of the corner.
BoxShadow box_shadow(const Box& box, double radius, double sigma, const Transform& turn) {
  BoxShadow shadow{box.as<float>(), static_cast<float>(radius), static_cast<float>(sigma), static_cast<float>(turn.a),
                   static_cast<float>(turn.b)};
  if (radius >= 4 * sigma) return shadow;
  const int steps = radius < sigma / 4 ? 0 : ceil_to_int(1.5 * radius / sigma);
  shadow.slabs[shadow.slab_count++] = {0, steps == 0 ? 0 : shadow.radius};
  const auto area_up_to = [](double angle) { return (angle + std::sin(angle) * std::cos(angle)) / 2; };
  for (int i = 0; i < steps; ++i) {
    const double from = std::numbers::pi / 2 * i / steps;
    const double to = std::numbers::pi / 2 * (i + 1) / steps;
    const double width = (area_up_to(to) - area_up_to(from)) / (std::sin(to) - std::sin(from));
    shadow.slabs[shadow.slab_count++] = {static_cast<float>(radius * (1 - width)),
                                         static_cast<float>(radius * (1 - std::sin(to)))};
  }
  return shadow;
}

}  // namespace

void SceneBuilder::fill_box_shadow(const Rect& rect, double radius, double sigma) {
  if (skip_unless(rect.is_finite() && all_finite(radius, sigma) && state_.is_finite)) return;
  if (sigma == 0) return fill_round_rect(rect, radius);
  radius = fitted_radius(rect.box(), radius);
  if (!state_.is_similarity || std::max(radius, sigma) * state_.scale > kLargestAnalyticRadius) {
    const bool erases = state_.mode == BlendMode::clear;
    save_layer({.blur = sigma});
    if (erases) set_fill({});
    fill_round_rect(rect, radius);
    return restore();
  }
  // A pixel's own width blurs it too.
  const double pixels = std::hypot(sigma * state_.scale, std::sqrt(1.0 / 12));
  const double reach = BoxShadow::kReach * pixels;
  radius *= state_.scale;
  const Transform turn =
      state_.is_upright ? Transform{} : Transform::rotation(std::atan2(state_.transform.b, state_.transform.a));
  const Transform unturn = turn.inverse();
  const Box whole = (unturn * state_.transform).map(rect.box());
  if (skip_unless(is_in_range(whole))) return;
  const Box box = whole.intersection(unturn.map(state_.clip.bounds).grown(2 * reach + 2 * radius));
  if (box.is_empty()) return;
  if (Item* item = add_item(ItemKind::box_shadow, turn.map(box.grown(reach)).intersection(state_.clip.bounds))) {
    item->box_shadow = list_.details.keep(box_shadow(box, radius, pixels, turn));
  }
}

}  // namespace gesso::engine
