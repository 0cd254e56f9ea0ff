// Making paths, and questions about them.

#include "abi/guard.h"
#include "capture/capture.h"
#include "geometry/stroke_outline.h"
#include "geometry/svg_path.h"
#include "scene/generated/readers.h"
#include "scene/path_data.h"
#include "scene/path_resource.h"
#include "scene/record_values.h"

using namespace gesso;
using namespace gesso::engine;

namespace {

template <class Build>
gesso_status create_path(gesso_handle* path, const char* name, const Build& build) {
  return create(path, name, [&] {
    PathBuilder builder;
    build(builder);
    return std::make_unique<PathResource>(builder.finish());
  });
}

const PathResource& measurable(const Pin& pin) {
  const auto& path = pin.as<PathResource>("path");
  if (!path.view().is_finite || !is_in_range(path.view().bounds))
    refuse(Status::invalid_argument, "path", "it is not finite, or reaches past 10^100");
  return path;
}

template <class Ask>
gesso_status ask_path(gesso_handle path, const Ask& ask) {
  return guarded([&] { ask(measurable(Pin(path, "path"))); });
}

}  // namespace

gesso_status gesso_path_create(const gesso_path_verb* verbs, size_t verbs_count, const double* values,
                               size_t values_count, gesso_handle* path) {
  const CapturedCall call("path_create");
  const gesso_status status = create_path(path, "path", [&](PathBuilder& builder) {
    add_path_data(builder, host_bytes(verbs, verbs_count, "verbs"), host_bytes(values, values_count, "values"));
  });
  return call.ended(status, {{verbs, verbs_count}, {values, values_count * sizeof *values}, path});
}

gesso_status gesso_path_from_svg(const char* data, size_t data_count, gesso_handle* path) {
  const CapturedCall call("path_from_svg");
  const gesso_status status = create_path(path, "path", [&](PathBuilder& builder) {
    check_limit(host_bytes(data, data_count, "data").size(), GESSO_MAX_BATCH_BYTES, "data", "bytes of SVG path data");
    add_svg_path(builder, {data, data_count});
  });
  return call.ended(status, {{data, data_count}, path});
}

gesso_status gesso_path_bounds(gesso_handle path, gesso_bounds* bounds) {
  return ask_path(path, [&](const PathResource& found) {
    const Box box = tight_bounds(found.view());
    required(bounds, "bounds") = {box.left, box.top, box.right, box.bottom};
  });
}

gesso_status gesso_path_contains(gesso_handle path, double x, double y, gesso_fill_rule rule, uint32_t* contains) {
  return ask_path(path, [&](const PathResource& found) {
    required(contains, "contains") = engine::contains(found.view(), {x, y}, checked_enum<FillRule>(rule, "rule"));
  });
}

gesso_status gesso_path_length(gesso_handle path, double* length) {
  return ask_path(path, [&](const PathResource& found) { required(length, "length") = found.ruler().length(); });
}

gesso_status gesso_path_position_at(gesso_handle path, double distance, gesso_path_position* position) {
  return ask_path(path, [&](const PathResource& found) {
    if (found.view().points.empty()) refuse(Status::invalid_argument, "path", "it is empty");
    if (std::isnan(distance)) refuse(Status::invalid_argument, "distance", "it is not a number");
    const auto [point, direction] = found.ruler().at(distance);
    required(position, "position") = {point.x, point.y, std::atan2(direction.y, direction.x)};
  });
}

gesso_status gesso_path_stroke_outline(gesso_handle path, const void* pen, size_t pen_size, gesso_handle* outline) {
  const CapturedCall call("path_stroke_outline");
  const gesso_status status = create_path(outline, "outline", [&](PathBuilder& builder) {
    const Message message(host_bytes(pen, pen_size, "pen"));
    Arena dashes;
    BatchTotals totals;
    const Pen checked = ListReader{message, dashes, totals}.pen(message.root<wire::Pen>("pen"));
    if (!checked.is_finite()) refuse(Status::invalid_argument, "pen", "it is not finite");
    const Pin pin(path, "path");
    const PathView& source = measurable(pin).view();
    const WorkMeter meter(source.bytes());
    add_stroke_outline(source, checked, builder);
  });
  return call.ended(status, {path, {pen, pen_size}, outline});
}
