// Generated from schema/gesso.toml by `./dev generate`. Do not edit.
// What makes a value of each type valid, and which type goes with each tag.
#pragma once

#include "gesso/wire.hpp"
#include "scene/message.h"

namespace gesso::engine {

template <>
struct Checked<Status> {
  static void check(Status value, const Message&, const char* field) {
    switch (value) {
      case Status::ok:
      case Status::mismatch:
      case Status::not_initialized:
      case Status::invalid_argument:
      case Status::malformed_batch:
      case Status::invalid_handle:
      case Status::busy:
      case Status::limit_exceeded:
      case Status::out_of_memory:
      case Status::internal:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "Status", field);
  }
};

template <>
struct Checked<LoopMode> {
  static void check(LoopMode value, const Message&, const char* field) {
    switch (value) {
      case LoopMode::embedder:
      case LoopMode::engine:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "LoopMode", field);
  }
};

template <>
struct Checked<PixelFormat> {
  static void check(PixelFormat value, const Message&, const char* field) {
    switch (value) {
      case PixelFormat::bgra_premultiplied:
      case PixelFormat::bgra_straight:
      case PixelFormat::bgra_opaque:
      case PixelFormat::rgba_premultiplied:
      case PixelFormat::rgba_straight:
      case PixelFormat::rgba_opaque:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "PixelFormat", field);
  }
};

template <>
struct Checked<FillRule> {
  static void check(FillRule value, const Message&, const char* field) {
    switch (value) {
      case FillRule::nonzero:
      case FillRule::even_odd:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "FillRule", field);
  }
};

template <>
struct Checked<LineCap> {
  static void check(LineCap value, const Message&, const char* field) {
    switch (value) {
      case LineCap::butt:
      case LineCap::round:
      case LineCap::square:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "LineCap", field);
  }
};

template <>
struct Checked<LineJoin> {
  static void check(LineJoin value, const Message&, const char* field) {
    switch (value) {
      case LineJoin::miter:
      case LineJoin::round:
      case LineJoin::bevel:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "LineJoin", field);
  }
};

template <>
struct Checked<PathVerb> {
  static void check(PathVerb value, const Message&, const char* field) {
    switch (value) {
      case PathVerb::move_to:
      case PathVerb::line_to:
      case PathVerb::quad_to:
      case PathVerb::cubic_to:
      case PathVerb::arc_to:
      case PathVerb::arc:
      case PathVerb::close:
      case PathVerb::rect:
      case PathVerb::round_rect:
      case PathVerb::ellipse:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "PathVerb", field);
  }
};

template <>
struct Checked<wire::StringToString> {
  static void check(const wire::StringToString& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.key, "key");
    message.check(value.value, "value");
  }
};

template <>
struct Checked<wire::PngOptions> {
  static void check(const wire::PngOptions& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.text, "text");
  }
};

template <>
struct Checked<wire::SetStroke> {
  static void check(const wire::SetStroke& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.dashes, "dashes");
    message.check(value.cap, "cap");
    message.check(value.join, "join");
    check_bool(value.in_pixels, "in_pixels");
  }
};

template <>
struct Checked<wire::SetAntialias> {
  static void check(const wire::SetAntialias& value, [[maybe_unused]] const Message& message, const char*) {
    check_bool(value.enabled, "enabled");
  }
};

template <>
struct Checked<wire::SetSnapping> {
  static void check(const wire::SetSnapping& value, [[maybe_unused]] const Message& message, const char*) {
    check_bool(value.enabled, "enabled");
  }
};

template <>
struct Checked<wire::StrokePolyline> {
  static void check(const wire::StrokePolyline& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.points, "points");
    check_bool(value.closed, "closed");
  }
};

template <>
struct Checked<wire::FillPolygon> {
  static void check(const wire::FillPolygon& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.points, "points");
    message.check(value.rule, "rule");
  }
};

template <>
struct Checked<wire::FillPath> {
  static void check(const wire::FillPath& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.rule, "rule");
  }
};

template <>
struct Checked<wire::FillPathData> {
  static void check(const wire::FillPathData& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.verbs, "verbs");
    message.check(value.values, "values");
    message.check(value.rule, "rule");
  }
};

template <>
struct Checked<wire::StrokePathData> {
  static void check(const wire::StrokePathData& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.verbs, "verbs");
    message.check(value.values, "values");
  }
};

template <>
struct Checked<wire::FillRects> {
  static void check(const wire::FillRects& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.rects, "rects");
    message.check(value.colors, "colors");
  }
};

template <>
struct Checked<wire::FillCircles> {
  static void check(const wire::FillCircles& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.circles, "circles");
    message.check(value.colors, "colors");
  }
};

template <>
struct Checked<wire::StrokeLines> {
  static void check(const wire::StrokeLines& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.lines, "lines");
    message.check(value.colors, "colors");
  }
};

/// Empty for an unknown tag.
constexpr const char* record_name(uint16_t tag) {
  switch (tag) {
    case 1: return "Save";
    case 2: return "Restore";
    case 3: return "Translate";
    case 4: return "Scale";
    case 5: return "Rotate";
    case 6: return "Transform";
    case 7: return "SetTransform";
    case 8: return "ClipRect";
    case 9: return "SetColor";
    case 10: return "SetStroke";
    case 11: return "SetAntialias";
    case 12: return "SetSnapping";
    case 32: return "Clear";
    case 33: return "FillRect";
    case 34: return "StrokeRect";
    case 35: return "FillRoundRect";
    case 36: return "StrokeRoundRect";
    case 37: return "FillEllipse";
    case 38: return "StrokeEllipse";
    case 39: return "StrokeLine";
    case 40: return "StrokePolyline";
    case 41: return "FillPolygon";
    case 42: return "FillPath";
    case 43: return "StrokePath";
    case 44: return "FillPathData";
    case 45: return "StrokePathData";
    case 46: return "FillRects";
    case 47: return "FillCircles";
    case 48: return "StrokeLines";
    default: return "";
  }
}

/// Calls `visit` with a checked copy of the record whose header, already read, is at `offset`.
template <class Visitor>
void visit_record(const Message& batch, size_t offset, gesso_record_header header, Visitor& visit) {
  switch (header.tag) {
    case 1: return visit(batch.record<wire::Save>(offset, header));
    case 2: return visit(batch.record<wire::Restore>(offset, header));
    case 3: return visit(batch.record<wire::Translate>(offset, header));
    case 4: return visit(batch.record<wire::Scale>(offset, header));
    case 5: return visit(batch.record<wire::Rotate>(offset, header));
    case 6: return visit(batch.record<wire::Transform>(offset, header));
    case 7: return visit(batch.record<wire::SetTransform>(offset, header));
    case 8: return visit(batch.record<wire::ClipRect>(offset, header));
    case 9: return visit(batch.record<wire::SetColor>(offset, header));
    case 10: return visit(batch.record<wire::SetStroke>(offset, header));
    case 11: return visit(batch.record<wire::SetAntialias>(offset, header));
    case 12: return visit(batch.record<wire::SetSnapping>(offset, header));
    case 32: return visit(batch.record<wire::Clear>(offset, header));
    case 33: return visit(batch.record<wire::FillRect>(offset, header));
    case 34: return visit(batch.record<wire::StrokeRect>(offset, header));
    case 35: return visit(batch.record<wire::FillRoundRect>(offset, header));
    case 36: return visit(batch.record<wire::StrokeRoundRect>(offset, header));
    case 37: return visit(batch.record<wire::FillEllipse>(offset, header));
    case 38: return visit(batch.record<wire::StrokeEllipse>(offset, header));
    case 39: return visit(batch.record<wire::StrokeLine>(offset, header));
    case 40: return visit(batch.record<wire::StrokePolyline>(offset, header));
    case 41: return visit(batch.record<wire::FillPolygon>(offset, header));
    case 42: return visit(batch.record<wire::FillPath>(offset, header));
    case 43: return visit(batch.record<wire::StrokePath>(offset, header));
    case 44: return visit(batch.record<wire::FillPathData>(offset, header));
    case 45: return visit(batch.record<wire::StrokePathData>(offset, header));
    case 46: return visit(batch.record<wire::FillRects>(offset, header));
    case 47: return visit(batch.record<wire::FillCircles>(offset, header));
    case 48: return visit(batch.record<wire::StrokeLines>(offset, header));
    default: refuse_tag(header.tag);
  }
}

}  // namespace gesso::engine
