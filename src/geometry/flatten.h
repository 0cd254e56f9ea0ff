// Turns a path into one array of float vertices, with its contours parted by NaN.
#pragma once

#include "geometry/lines.h"
#include "geometry/path.h"
#include "geometry/transform.h"

namespace gesso::engine {

/// What the stroker does at a vertex.
enum VertexFlags : uint32_t {
  kCorner = 0,    // The pen's own join.
  kSmooth = 1,    // Inside a curve, so a round join.
  kGhost = 2,     // Only lends a direction to its neighbor.
  kRepeat = 4,    // The start of a closed contour again, whose join is already made.
  kCautious = 8,  // May trim only half of each segment beside it. See stroke.cpp.
};

struct Polyline {
  FloatArrays<3> arrays;
  size_t count = 0;

  float* x() { return arrays[0]; }
  float* y() { return arrays[1]; }
  uint32_t* flags() { return reinterpret_cast<uint32_t*>(arrays[2]); }

  FloatArrays<3> controls;  // Scratch: the path's points, and the steps of the cubic that would start at each.

  size_t reserved_bytes() const { return reserved_bytes_of(arrays, controls); }
};

/// The edges of the path with every contour closed. They live in `out`.
Lines flatten_for_fill(const PathView& path, const Transform& transform, Polyline& out);

/// Vertices for `stroke`, with no two neighbors alike, but for the pair that stands for a contour of no length.
/// An open contour is NaN, its vertices, NaN. A closed one is a ghost of its last vertex, its vertices, a repeat of the
/// first, and a ghost of the second.
void flatten_for_stroke(const PathView& path, const Transform& transform, float pen_radius, Polyline& out);

}  // namespace gesso::engine
