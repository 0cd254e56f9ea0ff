// Rectangles, ellipses and arcs as path segments. Closed shapes run clockwise.
#pragma once

#include "geometry/box.h"
#include "geometry/path.h"

namespace gesso::engine {

/// The radius in pixels up to which arcs are exact to the eye, where the caller does not know the scale.
inline constexpr double kUsualArcPixels = 10'000;

/// Starts at `corner` and goes along x first, so a negative size turns it the other way.
void add_rect(PathBuilder& path, Point corner, Point size);

/// It turns as `add_rect` does. The radius is held between 0 and half the shorter side. `radius_pixels` decides how
/// many cubics an arc takes.
void add_round_rect(PathBuilder& path, Point corner, Point size, double radius, double radius_pixels = kUsualArcPixels);

void add_ellipse(PathBuilder& path, Point center, Point radii, double radius_pixels = kUsualArcPixels);

/// Draws a line from the path's position, if it has one, to the start of the arc. The sweep is held to a full turn.
void add_arc(PathBuilder& path, Point center, Point radii, double start, double sweep);

/// SVG's elliptical arc from the path's position.
void add_arc_to(PathBuilder& path, Point radii, double rotation, bool large, bool clockwise, Point to);

inline double fitted_radius(const Box& box, double radius) {
  return std::max(0.0, std::min({radius, box.width() / 2, box.height() / 2}));
}

}  // namespace gesso::engine
