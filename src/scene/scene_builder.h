// The drawing model: state, and shapes in logical units. It picks the cheapest display-list item that draws each shape.
//
// Its parts are in scene_builder.cpp, simple_shapes.cpp, clips.cpp, inks.cpp, images.cpp, layers.cpp, blurs.cpp and
// box_shadows.cpp.
#pragma once

#include <optional>
#include <vector>

#include "scene/display_list.h"
#include "scene/group_stack.h"
#include "scene/paint_source.h"

namespace gesso::engine {

/// Past this many pixels from the origin, squares would overflow. Such a shape counts as infinite.
inline constexpr double kFarthest = 1e100;

inline bool is_in_range(const Box& box) { return Box{}.grown(kFarthest).contains(box); }

/// A share of a pixel that no one could see.
inline constexpr double kUnseen = 1.0 / 1024;

/// Of a radius or a sigma, in pixels, whose edge floats still place well.
inline constexpr double kLargestAnalyticRadius = 8192;

inline bool is_on_pixels(const Box& box) {
  return snapped(box).grown(kUnseen).contains(box) && box.grown(kUnseen).contains(snapped(box));
}

inline uint32_t with_opacity(uint32_t color, double opacity) {
  const auto half_steps = static_cast<uint32_t>(2 * (color >> 24) * opacity);
  return (color & 0xFFFFFF) | (half_steps + 1) / 2 << 24;
}

/// As a Paint has it.
inline uint32_t tint_of(uint32_t color, double opacity) {
  return color == kWhite && opacity == 1 ? kWhite : premultiplied(with_opacity(color, opacity));
}

/// A rectangle as hosts give it. The size may be negative.
struct Rect {
  Point corner;
  Point size;

  Point opposite() const { return corner + size; }
  Box box() const { return box_around(corner, opposite()); }
  static Rect of(const Box& box) { return {{box.left, box.top}, {box.width(), box.height()}}; }
  bool is_finite() const { return all_finite(opposite().x, opposite().y); }
};

/// How a layer is put back. Lengths are in the units of the transform when it is saved, and finite.
struct Layer {
  const ColorMatrix* color_matrix = nullptr;
  double blur = 0;
  Point shadow_offset{};
  double shadow_blur = 0;
  uint32_t shadow_color = 0;
  double opacity = 1;
  BlendMode mode = BlendMode::source_over;
};

class FontResource;

class SceneBuilder {
 public:
  /// `scratch` is lent so that its memory outlasts the frame.
  SceneBuilder(DisplayList& list, PathBuilder& scratch, int width, int height, int workers);

  /// Errors that come up later, in drawing, name this record.
  RecordOrigin& origin() { return origin_; }

  /// Whether the clip leaves anything to draw on.
  bool can_show() const { return !state_.clip.bounds.is_empty(); }

  const Box& clip_bounds() const { return state_.clip.bounds; }
  const Transform& transform() const { return state_.transform; }
  double alpha() const { return state_.alpha; }
  bool antialias() const { return state_.antialias; }

  /// Counts a shape that is not finite, and returns whether it was one.
  bool skip_unless(bool is_finite) {
    if (!is_finite) ++list_.skipped_shapes;
    return !is_finite;
  }

  void save();
  void save_layer(const Layer& layer);
  void begin_mask(bool by_luminance);
  void restore();

  /// Runs `replay` in the state that a batch starts in, but for the transform and clip, and restores what it left
  /// saved.
  template <class Replay>
  void as_picture(const Replay& replay) {
    const size_t depth = saved_.size();
    begin_picture();
    replay();
    while (saved_.size() > depth) restore();
  }

  /// Runs `draw`. A blend mode that changes pixels outside the shape gets a layer, which is transparent there.
  template <class Draw>
  [[gnu::always_inline]] void as_shape(const Draw& draw) {
    const bool needs_layer = state_.is_unbounded;
    if (needs_layer) [[unlikely]]
      begin_shape_layer();
    draw();
    if (needs_layer) [[unlikely]]
      end_shape_layer();
  }

  void set_transform(const Transform& transform) { use_transform(state_.base * transform); }
  void set_pixel_scale(double scale);
  void concat(const Transform& transform) { use_transform(state_.transform * transform); }

  void clip_round_rect(const Rect& rect, double radius, ClipMode mode);
  void clip_path(const PathView& path, FillRule rule, ClipMode mode);
  void clip_new_path(FillRule rule, ClipMode mode) { clip_path(keep(scratch_.finish()), rule, mode); }

  /// A color, unless there is a source, which must last as long as the display list.
  struct Fill {
    bool operator==(const Fill&) const = default;

    uint32_t color = 0xFF000000;
    const PaintSource* source = nullptr;
  };

  Fill fill() const { return state_.fill; }

  void set_fill(Fill fill) {
    state_.fill = fill;
    state_.ink.reset();
  }

  /// The font must last as long as the display list. Null stands for the built-in one.
  struct SizedFont {
    const FontResource* font = nullptr;
    double size = 14;
  };

  SizedFont font() const { return state_.font; }
  void set_font(SizedFont font) { state_.font = font; }

  uint32_t tint() const { return state_.tint; }
  void set_tint(uint32_t tint);
  void set_alpha(double alpha);
  void set_blend_mode(BlendMode mode, bool within_shape = false);
  void set_sampling(Sampling sampling);
  void set_antialias(bool enabled) { state_.antialias = enabled; }
  void set_snapping(bool enabled) { state_.snapping = enabled; }

  /// The dashes must last as long as the display list.
  void set_pen(const Pen& pen);

  void keep_last_frame();
  void clear(uint32_t color);
  void fill_clip() { add_item(ItemKind::rect, state_.clip.bounds); }

  /// The largest frames are mostly these, so the usual case is inlined where records are read.
  [[gnu::always_inline]] void fill_rect(const Rect& rect) {
    const Transform& m = state_.transform;
    const auto scaled = [&](Point p) { return Point{p.x * m.a + m.e, p.y * m.d + m.f}; };
    const Point corner = scaled(rect.corner);
    const Point opposite = scaled(rect.opposite());
    // The far corner is not finite if the near one is not, short of an overflow, which the clip cuts off.
    const bool is_usual =
        state_.only_scales && state_.antialias && !state_.snapping && all_finite(opposite.x, opposite.y);
    if (!is_usual) [[unlikely]]
      return fill_round_rect(Rect(rect), 0);
    add_rect_item(box_around(corner, opposite));
  }

  void fill_round_rect(const Rect& rect, double radius);
  void stroke_round_rect(const Rect& rect, double radius);
  void fill_ellipse(Point center, Point radii);
  void stroke_ellipse(Point center, Point radii);
  void stroke_line(Point from, Point to);
  void fill_box_shadow(const Rect& rect, double radius, double sigma);
  void blur_backdrop(double sigma);
  void copy_area(const Rect& source, Point offset);

  /// The bitmap must last as long as the display list. A negative size of `source` flips it.
  void draw_image(const Bitmap& bitmap, const Rect& source, const Rect& target);
  void draw_turned_image(const Bitmap& bitmap, const Rect& source, const Rect& target, double radians);
  void draw_nine_patch(const Bitmap& bitmap, const Rect& center, const Rect& target);

  /// The path must last as long as the display list.
  void fill_path(const PathView& path, FillRule rule) { add_path(path, nullptr, rule); }
  void stroke_path(const PathView& path) { add_path(path, &placed_pen(), FillRule::nonzero); }

  /// `transform` takes the place of the state's for the path, but not for the paint.
  void fill_placed_path(const PathView& path, const Transform& transform);

  /// The masks must last as long as the display list.
  void fill_masks(std::span<const PlacedMask> masks, const PixelBox& bounds) {
    if (Item* item = add_item(ItemKind::glyphs, bounds.as<double>().intersection(state_.clip.bounds)))
      item->masks = list_.details.keep(masks);
  }

  /// Empties the path that the next two draw, and lends it.
  PathBuilder& new_path();
  void fill_new_path(FillRule rule = FillRule::nonzero);
  void stroke_new_path();

  /// May come between any two shapes. It tells the list's listener of the items, if they are settled.
  void report_progress();

  /// Closes what was left open, and spends the work of painting it all.
  void finish();

 private:
  struct State {
    Transform transform;
    Transform base;  // What set_transform is relative to: a picture, a pass or a pixel scale.
    Clip clip;
    Pen pen;
    Fill fill;
    SizedFont font;
    uint32_t tint = kWhite;
    double alpha = 1;
    BlendMode mode = BlendMode::source_over;
    Sampling sampling = Sampling::bilinear;
    bool is_unbounded = false;
    bool blends_plainly = true;  // Source-over, with an alpha of 1.
    bool antialias = true;
    bool snapping = false;
    bool pen_is_finite = true;

    // Of the transform.
    bool is_finite = true;
    bool is_upright = true;
    bool only_scales = true;  // And moves.
    bool is_similarity = true;
    double scale = 1;

    // In the display list's memory, made at their first use.
    const Transform* kept_transform = nullptr;
    const PlacedPen* placed_pen = nullptr;
    std::optional<Ink> ink;
  };

  /// A layer's blurs, in pixels. Its content is drawn aside, in a plane whose corner is at `origin`.
  struct Effects {
    Point origin;
    Point blur;
    Point shadow_offset;
    Point shadow_blur;
    uint32_t shadow_color;
  };

  struct OpenLayer {
    size_t save_depth;
    LayerBlend blend;
    const ColorMatrix* color_matrix;
    Clip clip;          // Just inside the layer.
    Clip content_clip;  // Just inside its pass or mask, if it is in one.
    std::optional<Effects> effects{};
    std::optional<LayerBlend> mask{};
    uint32_t skipped_before = 0;
  };

  /// What `reduction` was last asked and answered. Sprites come by the thousand, at one size.
  struct Reduction {
    const Bitmap* source = nullptr;
    PixelBox window{};
    Transform linear;
    Repeats repeats;
    const Bitmap* copy = nullptr;  // Null if the source itself will do.
    Point step{};                  // Pixels of the source to one of the copy.
  };

  void use_transform(const Transform& transform);
  void begin_picture();
  void check_outermost() const;

  bool snaps() const { return state_.snapping && state_.is_upright && state_.transform.determinant() != 0; }
  bool can_stroke() const { return state_.is_finite && state_.pen_is_finite; }

  const Transform* kept_transform();
  const PlacedPen& placed_pen();
  PathView keep(const PathView& path);

  Ink ink() { return state_.fill.source == nullptr && state_.blends_plainly ? Ink{state_.fill.color} : kept_ink(); }
  Ink kept_ink();
  Ink new_ink(double alpha);
  Ink image_ink(const PaintSource& source, const PlacedImage& placed, double alpha);

  /// Inlined so that the paint is built in place.
  [[gnu::always_inline]] Ink ink_of(const Paint& paint) {
    // Every pixel must go to a finite point.
    const Transform& m = paint.from_pixels;
    if (!(std::abs(m.a) + std::abs(m.b) + std::abs(m.c) + std::abs(m.d) + std::abs(m.e) + std::abs(m.f) <= kFarthest))
      return {0};
    new (list_.paints.extend(1)) Paint(paint);
    return {static_cast<uint32_t>(list_.paints.size() - 1), InkKind::paint};
  }

  PlacedImage place_image(const PaintSource& source);
  const Reduction& reduction(const PaintSource& source, const Transform& to_pixels);

  /// Returns the item, for its details to be filled in, or null if it would not show. `find_ink` is called only for an
  /// item that is in view, as it may have to shrink an image.
  template <class FindInk>
  [[gnu::always_inline]] Item* add_item(ItemKind kind, const Box& visible, const FindInk& find_ink) {
    const FloatBox bounds = visible.as<float>();
    if (bounds.is_empty()) return nullptr;
    const Ink with = find_ink();
    if (with.is_invisible()) return nullptr;
    if (state_.clip.depth > 0) {
      groups_.before_item(state_.clip, bounds);
    } else if (kind == ItemKind::rect && visible == target_ && with.hides_all()) {
      list_.start_over(true);
    }
    return new (list_.items.extend(1)) Item{bounds, with.value, with.kind, kind};
  }

  [[gnu::always_inline]] Item* add_item(ItemKind kind, const Box& visible) {
    return add_item(kind, visible, [this] { return ink(); });
  }

  [[gnu::always_inline]] void add_rect_item(const Box& pixels) {
    const Box visible = pixels.intersection(state_.clip.bounds);
    // One branch, as it is hard to foresee in a frame that is partly out of view.
    if (std::min(visible.width(), visible.height()) > 0) add_item(ItemKind::rect, visible);
  }

  bool add_sprite(const PlacedImage& placed);
  bool add_unscaled_image(const Bitmap& bitmap, const Rect& source, Point corner);

  Effects begin_effects(const Layer& layer);
  void end_content(const OpenLayer& layer);
  void end_effects(const Effects& effects);
  void end_layer();
  void begin_shape_layer();
  void end_shape_layer();
  Box backdrop() const { return layers_.empty() ? target_ : layers_.back().content_clip.bounds; }
  void add_read_back(const Box& source, Point offset, Point sigma, const Box& visible, const Paint& paint);
  Pixmap pass_pixels(int width, int height);
  Target pass_target(const PixelBox& content, bool keeps_pixels);
  Pass::Blur add_blurred(const Box& source, Point sigma, const Box& visible, Paint paint, bool is_silhouette);

  std::optional<Box> visible_bounds(const PathView& path, const Transform& transform, const PlacedPen* placed);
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
  int workers_;
  GroupStack groups_;
  State state_;
  std::vector<State> saved_;
  std::vector<OpenLayer> layers_;
  RecordOrigin origin_;
  Reduction last_reduction_;
  const ImageSource* last_image_ = nullptr;
  uint64_t pass_pixel_count_ = 0;
  size_t kept_points_ = 0;
};

}  // namespace gesso::engine
