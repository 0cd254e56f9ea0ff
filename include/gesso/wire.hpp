// Generated from schema/gesso.toml by `./dev generate`. Do not edit.
// The types of gesso.h for C++, with typed enums and slices. A record here is the part after its header.
#pragma once

#include <cstddef>
#include <cstdint>

#include "gesso/gesso.h"

namespace gesso {

/// The outcome of a call.
enum class Status : uint32_t {
  ok = 0,  ///< The call did what was asked.
  mismatch = 1,  ///< The host and the library disagree on the schema or the loop mode.
  not_initialized = 2,  ///< The handshake has not been made.
  invalid_argument = 3,  ///< An argument or a field has a value that it may not have.
  malformed_batch = 4,  ///< The bytes are not a sequence of whole, known records.
  invalid_handle = 5,  ///< A handle is released, of another kind, or was never issued.
  busy = 6,  ///< Another thread is using the surface.
  limit_exceeded = 7,  ///< The input is past one of the stated limits.
  out_of_memory = 8,  ///< Memory ran out. Nothing was changed.
  internal = 9,  ///< A fault in Gesso itself. Please report it.
};

/// Who decides when a frame is drawn.
enum class LoopMode : uint32_t {
  embedder = 0,  ///< The host submits frames when it likes.
  engine = 1,  ///< The host leaves the event loop to the engine.
};

/// The order of a pixel's four bytes in memory, and the meaning of its alpha.
enum class PixelFormat : uint32_t {
  bgra_premultiplied = 0,  ///< Blue, green and red, each times alpha, then alpha.
  bgra_straight = 1,  ///< Blue, green, red, alpha.
  bgra_opaque = 2,  ///< Blue, green, red and a byte that is ignored.
  rgba_premultiplied = 3,  ///< Red, green and blue, each times alpha, then alpha.
  rgba_straight = 4,  ///< Red, green, blue, alpha.
  rgba_opaque = 5,  ///< Red, green, blue and a byte that is ignored.
};

/// Which points are inside a path that winds round them more than once.
enum class FillRule : uint32_t {
  nonzero = 0,  ///< Those that it winds round more often in one direction than in the other.
  even_odd = 1,  ///< Those that it winds round an odd number of times.
};

/// The shape of a stroke's open ends.
enum class LineCap : uint32_t {
  butt = 0,  ///< Cut off at the end point.
  round = 1,  ///< A half disc.
  square = 2,  ///< Cut off half a width past the end point.
};

/// The shape of a stroke's corners.
enum class LineJoin : uint32_t {
  miter = 0,  ///< A point, or a bevel where the point would pass the miter limit.
  round = 1,  ///< An arc.
  bevel = 2,  ///< A straight cut.
};

/// A step of a path. Each takes the values named here. Angles are radians, clockwise from the x axis.
enum class PathVerb : uint8_t {
  move_to = 0,  ///< x, y
  line_to = 1,  ///< x, y
  quad_to = 2,  ///< control x, control y, x, y
  cubic_to = 3,  ///< first control x, y, second control x, y, x, y
  arc_to = 4,  ///< radius x, radius y, rotation, large (0 or 1), clockwise (0 or 1), x, y
  arc = 5,  ///< center x, center y, radius x, radius y, start angle, sweep angle
  close = 6,  ///< No values.
  rect = 7,  ///< x, y, width, height
  round_rect = 8,  ///< x, y, width, height, radius
  ellipse = 9,  ///< center x, center y, radius x, radius y
};

namespace wire {

#pragma pack(push, 4)

template <class Element>
struct List {
  uint32_t offset;
  uint32_t length;
};

/// UTF-8.
struct String : List<char> {};

/// A position.
struct Point {
  double x;
  double y;
};

/// A rectangle. A negative width or height reaches left or up from the corner.
struct Rect {
  double x;
  double y;
  double width;
  double height;
};

/// Takes (x, y) to (a x + c y + e, b x + d y + f).
struct Matrix {
  double a;
  double b;
  double c;
  double d;
  double e;
  double f;
};

/// One rectangle of a bulk record.
struct BulkRect {
  float x;
  float y;
  float width;
  float height;
};

/// One circle of a bulk record.
struct BulkCircle {
  float x;
  float y;
  float radius;
};

/// One line of a bulk record.
struct BulkLine {
  float x0;
  float y0;
  float x1;
  float y1;
};

/// One entry of a map.
struct StringToString {
  String key;
  String value;
};

/// What goes into a PNG file beside the pixels.
struct PngOptions {
  List<StringToString> text;  ///< Text chunks by keyword, such as Title.
};

/// What one frame held.
struct FrameStats {
  uint32_t records;  ///< Records in the batch.
  uint32_t skipped_shapes;  ///< Shapes left out because a number was NaN or infinite.
};

/// Pushes the transform, clip, color, stroke, antialiasing and snapping.
struct Save {
  static constexpr gesso_record_header kHeader{ 1, 4};
};

/// Pops what the matching Save pushed.
struct Restore {
  static constexpr gesso_record_header kHeader{ 2, 4};
};

/// Moves the origin.
struct Translate {
  static constexpr gesso_record_header kHeader{ 3, 20};
  double x;
  double y;
};

/// Scales about the origin.
struct Scale {
  static constexpr gesso_record_header kHeader{ 4, 20};
  double x;
  double y;
};

/// Turns clockwise about the origin.
struct Rotate {
  static constexpr gesso_record_header kHeader{ 5, 12};
  double radians;
};

/// Applies a matrix to shapes before the current transform.
struct Transform {
  static constexpr gesso_record_header kHeader{ 6, 52};
  Matrix matrix;
};

/// Replaces the transform. The default is the identity.
struct SetTransform {
  static constexpr gesso_record_header kHeader{ 7, 52};
  Matrix matrix;
};

/// Narrows the clip to a rectangle under the current transform. The default is the whole target.
struct ClipRect {
  static constexpr gesso_record_header kHeader{ 8, 36};
  Rect rect;
};

/// Sets the color of fills and strokes. The default is opaque black.
struct SetColor {
  static constexpr gesso_record_header kHeader{ 9, 8};
  uint32_t color;  ///< 0xAARRGGBB with straight alpha.
};

/// Sets the pen. The default is solid and 1 wide, with butt caps and miter joins of limit 10.
struct SetStroke {
  static constexpr gesso_record_header kHeader{ 10, 48};
  double width;
  double miter_limit;  ///< The longest miter, in widths. At least 1.
  double dash_offset;  ///< How far into the pattern each contour starts.
  List<double> dashes;  ///< Lengths on and off by turns. Empty for a solid line.
  LineCap cap;
  LineJoin join;
  uint32_t in_pixels;  ///< Width and dashes are in pixels, whatever the transform.
};

/// With antialiasing off, a pixel is drawn when its center is inside the shape. The default is on.
struct SetAntialias {
  static constexpr gesso_record_header kHeader{ 11, 8};
  uint32_t enabled;
};

/// Moves upright rectangles, lines and clips to whole pixels. The default is off.
struct SetSnapping {
  static constexpr gesso_record_header kHeader{ 12, 8};
  uint32_t enabled;
};

/// Replaces every pixel inside the clip, without blending.
struct Clear {
  static constexpr gesso_record_header kHeader{ 32, 8};
  uint32_t color;
};

/// Fills a rectangle.
struct FillRect {
  static constexpr gesso_record_header kHeader{ 33, 36};
  Rect rect;
};

/// Strokes a rectangle.
struct StrokeRect {
  static constexpr gesso_record_header kHeader{ 34, 36};
  Rect rect;
};

/// Fills a rounded rectangle. The radius is held to half the shorter side.
struct FillRoundRect {
  static constexpr gesso_record_header kHeader{ 35, 44};
  Rect rect;
  double radius;
};

/// Strokes a rounded rectangle.
struct StrokeRoundRect {
  static constexpr gesso_record_header kHeader{ 36, 44};
  Rect rect;
  double radius;
};

/// Fills an ellipse or a circle.
struct FillEllipse {
  static constexpr gesso_record_header kHeader{ 37, 36};
  Point center;
  double radius_x;
  double radius_y;
};

/// Strokes an ellipse or a circle.
struct StrokeEllipse {
  static constexpr gesso_record_header kHeader{ 38, 36};
  Point center;
  double radius_x;
  double radius_y;
};

/// Strokes a straight line.
struct StrokeLine {
  static constexpr gesso_record_header kHeader{ 39, 36};
  Point from;
  Point to;
};

/// Strokes the lines that join some points.
struct StrokePolyline {
  static constexpr gesso_record_header kHeader{ 40, 16};
  List<Point> points;
  uint32_t closed;
};

/// Fills the polygon that some points span.
struct FillPolygon {
  static constexpr gesso_record_header kHeader{ 41, 16};
  List<Point> points;
  FillRule rule;
};

/// Fills a path that was made beforehand.
struct FillPath {
  static constexpr gesso_record_header kHeader{ 42, 16};
  gesso_handle path;
  FillRule rule;
};

/// Strokes a path that was made beforehand.
struct StrokePath {
  static constexpr gesso_record_header kHeader{ 43, 12};
  gesso_handle path;
};

/// Fills a path that the batch itself carries.
struct FillPathData {
  static constexpr gesso_record_header kHeader{ 44, 24};
  List<PathVerb> verbs;
  List<double> values;
  FillRule rule;
};

/// Strokes a path that the batch itself carries.
struct StrokePathData {
  static constexpr gesso_record_header kHeader{ 45, 20};
  List<PathVerb> verbs;
  List<double> values;
};

/// Fills many rectangles, one after another.
struct FillRects {
  static constexpr gesso_record_header kHeader{ 46, 20};
  List<BulkRect> rects;
  List<uint32_t> colors;  ///< One for each shape, or none for the current color.
};

/// Fills many circles, one after another.
struct FillCircles {
  static constexpr gesso_record_header kHeader{ 47, 20};
  List<BulkCircle> circles;
  List<uint32_t> colors;  ///< One for each shape, or none for the current color.
};

/// Strokes many separate lines, one after another.
struct StrokeLines {
  static constexpr gesso_record_header kHeader{ 48, 20};
  List<BulkLine> lines;
  List<uint32_t> colors;  ///< One for each shape, or none for the current color.
};

#pragma pack(pop)

static_assert(sizeof(Point) == 16
&& offsetof(Point, x) == 0&& offsetof(Point, y) == 8);
static_assert(sizeof(Rect) == 32
&& offsetof(Rect, x) == 0&& offsetof(Rect, y) == 8&& offsetof(Rect, width) == 16&& offsetof(Rect, height) == 24);
static_assert(sizeof(Matrix) == 48
&& offsetof(Matrix, a) == 0&& offsetof(Matrix, b) == 8&& offsetof(Matrix, c) == 16&& offsetof(Matrix, d) == 24&& offsetof(Matrix, e) == 32&& offsetof(Matrix, f) == 40);
static_assert(sizeof(BulkRect) == 16
&& offsetof(BulkRect, x) == 0&& offsetof(BulkRect, y) == 4&& offsetof(BulkRect, width) == 8&& offsetof(BulkRect, height) == 12);
static_assert(sizeof(BulkCircle) == 12
&& offsetof(BulkCircle, x) == 0&& offsetof(BulkCircle, y) == 4&& offsetof(BulkCircle, radius) == 8);
static_assert(sizeof(BulkLine) == 16
&& offsetof(BulkLine, x0) == 0&& offsetof(BulkLine, y0) == 4&& offsetof(BulkLine, x1) == 8&& offsetof(BulkLine, y1) == 12);
static_assert(sizeof(StringToString) == 16
&& offsetof(StringToString, key) == 0&& offsetof(StringToString, value) == 8);
static_assert(sizeof(PngOptions) == 8
&& offsetof(PngOptions, text) == 0);
static_assert(sizeof(FrameStats) == 8
&& offsetof(FrameStats, records) == 0&& offsetof(FrameStats, skipped_shapes) == 4);
static_assert(sizeof(Translate) == 16
&& offsetof(Translate, x) == 0&& offsetof(Translate, y) == 8);
static_assert(sizeof(Scale) == 16
&& offsetof(Scale, x) == 0&& offsetof(Scale, y) == 8);
static_assert(sizeof(Rotate) == 8
&& offsetof(Rotate, radians) == 0);
static_assert(sizeof(Transform) == 48
&& offsetof(Transform, matrix) == 0);
static_assert(sizeof(SetTransform) == 48
&& offsetof(SetTransform, matrix) == 0);
static_assert(sizeof(ClipRect) == 32
&& offsetof(ClipRect, rect) == 0);
static_assert(sizeof(SetColor) == 4
&& offsetof(SetColor, color) == 0);
static_assert(sizeof(SetStroke) == 44
&& offsetof(SetStroke, width) == 0&& offsetof(SetStroke, miter_limit) == 8&& offsetof(SetStroke, dash_offset) == 16&& offsetof(SetStroke, dashes) == 24&& offsetof(SetStroke, cap) == 32&& offsetof(SetStroke, join) == 36&& offsetof(SetStroke, in_pixels) == 40);
static_assert(sizeof(SetAntialias) == 4
&& offsetof(SetAntialias, enabled) == 0);
static_assert(sizeof(SetSnapping) == 4
&& offsetof(SetSnapping, enabled) == 0);
static_assert(sizeof(Clear) == 4
&& offsetof(Clear, color) == 0);
static_assert(sizeof(FillRect) == 32
&& offsetof(FillRect, rect) == 0);
static_assert(sizeof(StrokeRect) == 32
&& offsetof(StrokeRect, rect) == 0);
static_assert(sizeof(FillRoundRect) == 40
&& offsetof(FillRoundRect, rect) == 0&& offsetof(FillRoundRect, radius) == 32);
static_assert(sizeof(StrokeRoundRect) == 40
&& offsetof(StrokeRoundRect, rect) == 0&& offsetof(StrokeRoundRect, radius) == 32);
static_assert(sizeof(FillEllipse) == 32
&& offsetof(FillEllipse, center) == 0&& offsetof(FillEllipse, radius_x) == 16&& offsetof(FillEllipse, radius_y) == 24);
static_assert(sizeof(StrokeEllipse) == 32
&& offsetof(StrokeEllipse, center) == 0&& offsetof(StrokeEllipse, radius_x) == 16&& offsetof(StrokeEllipse, radius_y) == 24);
static_assert(sizeof(StrokeLine) == 32
&& offsetof(StrokeLine, from) == 0&& offsetof(StrokeLine, to) == 16);
static_assert(sizeof(StrokePolyline) == 12
&& offsetof(StrokePolyline, points) == 0&& offsetof(StrokePolyline, closed) == 8);
static_assert(sizeof(FillPolygon) == 12
&& offsetof(FillPolygon, points) == 0&& offsetof(FillPolygon, rule) == 8);
static_assert(sizeof(FillPath) == 12
&& offsetof(FillPath, path) == 0&& offsetof(FillPath, rule) == 8);
static_assert(sizeof(StrokePath) == 8
&& offsetof(StrokePath, path) == 0);
static_assert(sizeof(FillPathData) == 20
&& offsetof(FillPathData, verbs) == 0&& offsetof(FillPathData, values) == 8&& offsetof(FillPathData, rule) == 16);
static_assert(sizeof(StrokePathData) == 16
&& offsetof(StrokePathData, verbs) == 0&& offsetof(StrokePathData, values) == 8);
static_assert(sizeof(FillRects) == 16
&& offsetof(FillRects, rects) == 0&& offsetof(FillRects, colors) == 8);
static_assert(sizeof(FillCircles) == 16
&& offsetof(FillCircles, circles) == 0&& offsetof(FillCircles, colors) == 8);
static_assert(sizeof(StrokeLines) == 16
&& offsetof(StrokeLines, lines) == 0&& offsetof(StrokeLines, colors) == 8);

}  // namespace wire
}  // namespace gesso
