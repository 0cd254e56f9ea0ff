// The drawing model: state, and shapes in logical units. It picks the cheapest display-list item that draws each shape.
#pragma once

#include <optional>
#include <vector>

#include "scene/clip_stack.h"
#include "scene/display_list.h"

namespace gesso::engine {

/// A rectangle as hosts give it. The size may be negative.
struct Rect {
  Point corner;
  Point size;

  Point opposite() const { return corner + size; }
  Box box() const { return box_around(corner, opposite()); }
  bool is_finite() const { return all_finite(opposite().x, opposite().y); }
};

class SceneBuilder {
 public:
  /// `scratch` is lent so that its memory outlasts the frame.
  SceneBuilder(DisplayList& list, PathBuilder& scratch, int width, int height);

  /// Errors that come up later, in drawing, name this record.
  void set_origin(RecordOrigin origin) { origin_ = origin; }

  void save();
  void restore();

  void set_transform(const Transform& transform);
  void concat(const Transform& transform) { set_transform(state_.transform * transform); }
  void clip_rect(const Rect& rect);

  uint32_t color() const { return state_.color; }
  void set_color(uint32_t color) { state_.color = color; }
  void set_antialias(bool enabled) { state_.antialias = enabled; }
  void set_snapping(bool enabled) { state_.snapping = enabled; }

  /// The dashes must last as long as the display list.
  void set_pen(const Pen& pen);

  void clear(uint32_t color);
  void fill_rect(const Rect& rect);
  void fill_round_rect(const Rect& rect, double radius);
  void stroke_round_rect(const Rect& rect, double radius);
  void fill_ellipse(Point center, Point radii);
  void stroke_ellipse(Point center, Point radii);
  void stroke_line(Point from, Point to);

  /// The path must last as long as the display list.
  void fill_path(const PathView& path, FillRule rule) { add_path(path, nullptr, rule); }
  void stroke_path(const PathView& path) { add_path(path, &placed_pen(), FillRule::nonzero); }

  /// Empties the path that the next two draw, and lends it.
  PathBuilder& new_path();
  void fill_new_path(FillRule rule = FillRule::nonzero);
  void stroke_new_path();

  /// Closes what was left open.
  void finish();

 private:
  struct State {
    Transform transform;
    Clip clip;
    Pen pen;
    uint32_t color = 0xFF000000;
    bool antialias = true;
    bool snapping = false;
    bool pen_is_finite = true;

    // Of the transform.
    bool is_finite = true;
    bool is_upright = true;
    bool is_similarity = true;
    double scale = 1;

    // In the display list's memory, made at their first use.
    const Transform* kept_transform = nullptr;
    const PlacedPen* placed_pen = nullptr;
  };

  bool snaps() const { return state_.snapping && state_.is_upright && state_.transform.determinant() != 0; }
  bool can_stroke() const { return state_.is_finite && state_.pen_is_finite; }

  /// Counts a shape that is not finite, and returns whether it was one.
  bool skip_unless(bool is_finite) {
    if (!is_finite) ++list_.skipped_shapes;
    return !is_finite;
  }

  const Transform* kept_transform();
  const PlacedPen& placed_pen();
  const PathView* keep(const PathView& path);

  /// Returns the item, for its details to be filled in, or null if it would not show.
  Item* add_item(ItemKind kind, const Box& visible, uint32_t color, bool replaces = false) {
    const FloatBox bounds = visible.as<float>();
    if (bounds.is_empty() || (color < 0x01000000 && !replaces)) return nullptr;
    if (state_.clip.soft_depth > 0) clips_.before_item(state_.clip, bounds);
    return new (list_.items.extend(1)) Item{bounds, color, kind, replaces};
  }

  void add_rect_item(const Box& pixels, uint32_t color, bool replaces) {
    const Box visible = pixels.intersection(state_.clip.bounds);
    if (visible.is_empty()) return;
    if (visible == target_ && (replaces || color >= 0xFF000000) && state_.clip.soft_depth == 0) list_.items.clear();
    add_item(ItemKind::rect, visible, color, replaces);
  }

  PathShape* add_path(const PathView& path, const PlacedPen* placed, FillRule rule);
  void add_new_path(const PlacedPen* placed, FillRule rule);

  Point snapped_point(Point point, Point pixel_width) const;
  Rect snapped_rect(const Rect& rect, Point pixel_width) const;
  const PlacedPen& whole_pixel_pen(Point across);

  // Those that return a bool return false, having done nothing, when the shape needs a path.
  Box to_pixels_upright(Point corner, Point opposite) const;
  std::optional<Box> analytic_box(const Box& box, double radius, bool is_circle) const;
  bool add_round_box(const Box& outer, double outer_radius, const Box& hole, double hole_radius);
  bool add_dot(Point center, double radius);
  bool fill_analytically(const Box& box, double radius, bool is_circle);
  bool stroke_analytically(const Box& box, double radius, bool is_circle, const PlacedPen& placed);
  bool stroke_line_analytically(Point from, Point to, const PlacedPen& placed);

  DisplayList& list_;
  PathBuilder& scratch_;
  Box target_;
  ClipStack clips_;
  State state_;
  std::vector<State> saved_;
  RecordOrigin origin_;
  size_t kept_points_ = 0;
};

}  // namespace gesso::engine
