#include "scene/batch_decoder.h"

#include "scene/generated/readers.h"
#include "scene/path_data.h"
#include "scene/path_resource.h"
#include "scene/scene_builder.h"

namespace gesso::engine {
namespace {

Point lower(wire::Point point) { return {point.x, point.y}; }
Rect lower(wire::Rect rect) { return {{rect.x, rect.y}, {rect.width, rect.height}}; }
Transform lower(wire::Matrix m) { return {m.a, m.b, m.c, m.d, m.e, m.f}; }

/// Gives each record its meaning.
class Lowering {
 public:
  Lowering(const Message& batch, DisplayList& list, SceneBuilder& scene) : batch_(batch), list_(list), scene_(scene) {}

  void operator()(wire::Save /*record*/) { scene_.save(); }
  void operator()(wire::Restore /*record*/) { scene_.restore(); }
  void operator()(wire::Translate record) { scene_.concat(Transform::translation({record.x, record.y})); }
  void operator()(wire::Scale record) { scene_.concat(Transform::scaling(record.x, record.y)); }
  void operator()(wire::Rotate record) { scene_.concat(Transform::rotation(record.radians)); }
  void operator()(wire::Transform record) { scene_.concat(lower(record.matrix)); }
  void operator()(wire::SetTransform record) { scene_.set_transform(lower(record.matrix)); }
  void operator()(wire::ClipRect record) { scene_.clip_rect(lower(record.rect)); }
  void operator()(wire::SetColor record) { scene_.set_color(record.color); }
  void operator()(wire::SetAntialias record) { scene_.set_antialias(record.enabled != 0); }
  void operator()(wire::SetSnapping record) { scene_.set_snapping(record.enabled != 0); }

  void operator()(wire::SetStroke record) {
    if (record.width < 0 && all_finite(record.width)) {
      refuse(Status::invalid_argument, "width", "{} is negative", record.width);
    }
    if (record.miter_limit < 1) refuse(Status::invalid_argument, "miter_limit", "{} is below 1", record.miter_limit);
    scene_.set_pen({record.width, record.miter_limit, record.dash_offset, dashes(record.dashes), record.cap,
                    record.join, record.in_pixels != 0});
  }

  void operator()(wire::Clear record) { scene_.clear(record.color); }
  void operator()(wire::FillRect record) { scene_.fill_rect(lower(record.rect)); }
  void operator()(wire::StrokeRect record) { scene_.stroke_round_rect(lower(record.rect), 0); }
  void operator()(wire::FillRoundRect record) { scene_.fill_round_rect(lower(record.rect), record.radius); }
  void operator()(wire::StrokeRoundRect record) { scene_.stroke_round_rect(lower(record.rect), record.radius); }
  void operator()(wire::StrokeLine record) { scene_.stroke_line(lower(record.from), lower(record.to)); }

  void operator()(wire::FillEllipse record) {
    scene_.fill_ellipse(lower(record.center), {record.radius_x, record.radius_y});
  }

  void operator()(wire::StrokeEllipse record) {
    scene_.stroke_ellipse(lower(record.center), {record.radius_x, record.radius_y});
  }

  void operator()(wire::StrokePolyline record) {
    build_polyline(record.points, record.closed != 0);
    scene_.stroke_new_path();
  }

  void operator()(wire::FillPolygon record) {
    build_polyline(record.points, true);
    scene_.fill_new_path(record.rule);
  }

  void operator()(wire::FillPath record) { scene_.fill_path(pinned_path(record.path), record.rule); }
  void operator()(wire::StrokePath record) { scene_.stroke_path(pinned_path(record.path)); }

  void operator()(wire::FillPathData record) {
    build_path(record.verbs, record.values);
    scene_.fill_new_path(record.rule);
  }

  void operator()(wire::StrokePathData record) {
    build_path(record.verbs, record.values);
    scene_.stroke_new_path();
  }

  void operator()(wire::FillRects record) {
    each_shape(record.rects, "rects", record.colors,
               [&](wire::BulkRect rect) { scene_.fill_rect({{rect.x, rect.y}, {rect.width, rect.height}}); });
  }

  void operator()(wire::FillCircles record) {
    each_shape(record.circles, "circles", record.colors,
               [&](wire::BulkCircle dot) { scene_.fill_ellipse({dot.x, dot.y}, {dot.radius, dot.radius}); });
  }

  void operator()(wire::StrokeLines record) {
    each_shape(record.lines, "lines", record.colors,
               [&](wire::BulkLine line) { scene_.stroke_line({line.x0, line.y0}, {line.x1, line.y1}); });
  }

 private:
  /// Many records may name one list, so the size of the batch alone does not bound the work.
  void count_points(size_t count, const char* field) {
    points_ += count;
    check_limit(points_, GESSO_MAX_BATCH_POINTS, field, "points in a batch");
  }

  /// An odd number of lengths is repeated, so that each is on once and off once.
  std::span<const double> dashes(wire::List<double> list) {
    check_limit(list.length, GESSO_MAX_DASHES, "dashes", "dash lengths");
    count_points(list.length, "dashes");
    const size_t count = list.length % 2 == 0 ? list.length : 2 * size_t{list.length};
    const std::span lengths(list_.details.allocate<double>(count), count);
    batch_.copy(list, lengths.data());
    for (size_t i = 0; i < count; ++i) {
      lengths[i] = lengths[i % list.length];
      if (lengths[i] < 0) refuse(Status::invalid_argument, "dashes", "{} is negative", lengths[i]);
    }
    return lengths;
  }

  void build_polyline(wire::List<wire::Point> points, bool closed) {
    check_limit(points.length, GESSO_MAX_PATH_POINTS, "points", "points in a path");
    count_points(points.length, "points");
    PathBuilder& path = scene_.new_path();
    if (points.length < 2) return;
    batch_.copy(points, path.add_polyline(points.length));
    if (closed) path.close();
  }

  void build_path(wire::List<PathVerb> verbs, wire::List<double> values) {
    count_points(std::max(verbs.length, values.length / 2), "values");
    add_path_data(scene_.new_path(), batch_.bytes_of(verbs), batch_.bytes_of(values));
  }

  /// A path is often filled and then stroked, which needs only one pin.
  const PathView& pinned_path(gesso_handle handle) {
    if (last_path_ == nullptr || handle != last_handle_) {
      last_path_ = &list_.resources.emplace_back(handle, "path").as<PathResource>("path").view();
      last_handle_ = handle;
    }
    return *last_path_;
  }

  template <class Shape, class Draw>
  void each_shape(wire::List<Shape> shapes, const char* field, wire::List<uint32_t> colors, const Draw& draw) {
    if (colors.length != 0 && colors.length != shapes.length) {
      refuse(Status::invalid_argument, "colors", "there are {} colors for {} shapes", colors.length, shapes.length);
    }
    bulk_shapes_ += shapes.length;
    check_limit(bulk_shapes_, GESSO_MAX_BULK_SHAPES, field, "shapes in a batch's bulk records");
    const uint32_t current_color = scene_.color();
    for (size_t i = 0; i < shapes.length; ++i) {
      if (colors.length != 0) scene_.set_color(batch_.element(colors, i, "colors"));
      draw(batch_.element(shapes, i, field));
    }
    scene_.set_color(current_color);
  }

  const Message& batch_;
  DisplayList& list_;
  SceneBuilder& scene_;
  size_t points_ = 0;
  size_t bulk_shapes_ = 0;
  gesso_handle last_handle_ = 0;
  const PathView* last_path_ = nullptr;
};

/// The bytes that a payload takes up, with its header.
size_t payload_extent(const Message& batch, size_t offset, gesso_record_header header) {
  const size_t rest = batch.size() - offset;
  if (header.length != sizeof(gesso_payload) || rest < sizeof(gesso_payload)) {
    refuse(Status::malformed_batch, "", "the payload at offset {} has no whole header", offset);
  }
  const auto size = batch.read<uint32_t>(offset + offsetof(gesso_payload, size), "");
  if (size % 4 != 0 || size > rest - sizeof(gesso_payload)) {
    refuse(Status::malformed_batch, "",
           "the payload at offset {} is {} bytes long, which is past the end or not a "
           "multiple of 4",
           offset, size);
  }
  return sizeof(gesso_payload) + size;
}

}  // namespace

uint32_t decode_batch(std::span<const std::byte> bytes, int width, int height, DisplayList& list,
                      PathBuilder& scratch) {
  check_limit(bytes.size(), GESSO_MAX_BATCH_BYTES, "batch", "bytes in a batch");
  if (bytes.size() % 4 != 0) refuse(Status::malformed_batch, "batch", "{} bytes are not a multiple of 4", bytes.size());
  const Message batch(bytes);
  SceneBuilder scene(list, scratch, width, height);
  Lowering lowering(batch, list, scene);
  RecordOrigin origin{0};
  try {
    for (size_t offset = 0; offset < batch.size();) {
      const auto header = batch.read<gesso_record_header>(offset, "");
      origin.tag = header.tag;
      if (header.tag == GESSO_PAYLOAD_TAG) {
        offset += payload_extent(batch, offset, header);
        continue;
      }
      check_limit(origin.index + uint64_t{1}, GESSO_MAX_BATCH_RECORDS, "", "records in a batch");
      scene.set_origin(origin);
      visit_record(batch, offset, header, lowering);
      offset += header.length;
      ++origin.index;
    }
  } catch (Error& error) {
    error.origin = origin;
    throw;
  }
  scene.finish();
  return static_cast<uint32_t>(origin.index);
}

}  // namespace gesso::engine
