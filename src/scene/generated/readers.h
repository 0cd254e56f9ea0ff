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
      case Status::bad_image:
      case Status::bad_font:
      case Status::unavailable:
      case Status::graphics_error:
      case Status::already_initialized:
      case Status::host_failed:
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
struct Checked<ClipMode> {
  static void check(ClipMode value, const Message&, const char* field) {
    switch (value) {
      case ClipMode::intersect:
      case ClipMode::difference:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "ClipMode", field);
  }
};

template <>
struct Checked<Spread> {
  static void check(Spread value, const Message&, const char* field) {
    switch (value) {
      case Spread::pad:
      case Spread::repeat:
      case Spread::reflect:
      case Spread::none:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "Spread", field);
  }
};

template <>
struct Checked<Sampling> {
  static void check(Sampling value, const Message&, const char* field) {
    switch (value) {
      case Sampling::bilinear:
      case Sampling::nearest:
      case Sampling::bicubic:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "Sampling", field);
  }
};

template <>
struct Checked<BlendMode> {
  static void check(BlendMode value, const Message&, const char* field) {
    switch (value) {
      case BlendMode::source_over:
      case BlendMode::destination_over:
      case BlendMode::clear:
      case BlendMode::copy:
      case BlendMode::destination:
      case BlendMode::source_in:
      case BlendMode::destination_in:
      case BlendMode::source_out:
      case BlendMode::destination_out:
      case BlendMode::source_atop:
      case BlendMode::destination_atop:
      case BlendMode::exclusive_or:
      case BlendMode::plus:
      case BlendMode::multiply:
      case BlendMode::screen:
      case BlendMode::overlay:
      case BlendMode::darken:
      case BlendMode::lighten:
      case BlendMode::color_dodge:
      case BlendMode::color_burn:
      case BlendMode::hard_light:
      case BlendMode::soft_light:
      case BlendMode::difference:
      case BlendMode::exclusion:
      case BlendMode::hue:
      case BlendMode::saturation:
      case BlendMode::color:
      case BlendMode::luminosity:
      case BlendMode::flip_bits:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "BlendMode", field);
  }
};

template <>
struct Checked<ImageFormat> {
  static void check(ImageFormat value, const Message&, const char* field) {
    switch (value) {
      case ImageFormat::png:
      case ImageFormat::jpeg:
      case ImageFormat::webp:
      case ImageFormat::webp_lossless:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "ImageFormat", field);
  }
};

template <>
struct Checked<TextAlign> {
  static void check(TextAlign value, const Message&, const char* field) {
    switch (value) {
      case TextAlign::start:
      case TextAlign::end:
      case TextAlign::left:
      case TextAlign::right:
      case TextAlign::center:
      case TextAlign::justify:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "TextAlign", field);
  }
};

template <>
struct Checked<TextDirection> {
  static void check(TextDirection value, const Message&, const char* field) {
    switch (value) {
      case TextDirection::automatic:
      case TextDirection::left_to_right:
      case TextDirection::right_to_left:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "TextDirection", field);
  }
};

template <>
struct Checked<TextUnit> {
  static void check(TextUnit value, const Message&, const char* field) {
    switch (value) {
      case TextUnit::grapheme:
      case TextUnit::word:
      case TextUnit::line:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "TextUnit", field);
  }
};

template <>
struct Checked<Backend> {
  static void check(Backend value, const Message&, const char* field) {
    switch (value) {
      case Backend::automatic:
      case Backend::vulkan:
      case Backend::opengl:
      case Backend::cpu:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "Backend", field);
  }
};

template <>
struct Checked<Cursor> {
  static void check(Cursor value, const Message&, const char* field) {
    switch (value) {
      case Cursor::arrow:
      case Cursor::text:
      case Cursor::hand:
      case Cursor::crosshair:
      case Cursor::move:
      case Cursor::resize_across:
      case Cursor::resize_down:
      case Cursor::wait:
      case Cursor::forbidden:
      case Cursor::hidden:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "Cursor", field);
  }
};

template <>
struct Checked<PointerAction> {
  static void check(PointerAction value, const Message&, const char* field) {
    switch (value) {
      case PointerAction::move:
      case PointerAction::press:
      case PointerAction::release:
      case PointerAction::enter:
      case PointerAction::leave:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "PointerAction", field);
  }
};

template <>
struct Checked<PointerButton> {
  static void check(PointerButton value, const Message&, const char* field) {
    switch (value) {
      case PointerButton::none:
      case PointerButton::primary:
      case PointerButton::middle:
      case PointerButton::secondary:
      case PointerButton::back:
      case PointerButton::forward:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "PointerButton", field);
  }
};

template <>
struct Checked<Reply> {
  static void check(Reply value, const Message&, const char* field) {
    switch (value) {
      case Reply::ignored:
      case Reply::consumed:
      case Reply::failed:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "Reply", field);
  }
};

template <>
struct Checked<QuadKind> {
  static void check(QuadKind value, const Message&, const char* field) {
    switch (value) {
      case QuadKind::clear:
      case QuadKind::keep_last_frame:
      case QuadKind::rectangle:
      case QuadKind::clear_rectangle:
      case QuadKind::image:
      case QuadKind::glyph:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "QuadKind", field);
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
struct Checked<wire::Ramp> {
  static void check(const wire::Ramp& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.colors, "colors");
    message.check(value.offsets, "offsets");
    message.check(value.spread, "spread");
    check_bool(value.dither, "dither");
    message.check(value.matrix, "matrix");
  }
};

template <>
struct Checked<wire::Pen> {
  static void check(const wire::Pen& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.dashes, "dashes");
    message.check(value.cap, "cap");
    message.check(value.join, "join");
    check_bool(value.in_pixels, "in_pixels");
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
struct Checked<wire::EncodeOptions> {
  static void check(const wire::EncodeOptions& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.format, "format");
    message.check(value.text, "text");
  }
};

template <>
struct Checked<wire::Text> {
  static void check(const wire::Text& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.units, "units");
    check_bool(value.is_utf16, "is_utf16");
  }
};

template <>
struct Checked<wire::FontOptions> {
  static void check(const wire::FontOptions& value, [[maybe_unused]] const Message& message, const char*) {
    check_bool(value.italic, "italic");
    message.check(value.variations, "variations");
    message.check(value.features, "features");
    message.check(value.language, "language");
  }
};

template <>
struct Checked<wire::TextStyle> {
  static void check(const wire::TextStyle& value, [[maybe_unused]] const Message& message, const char*) {
    check_bool(value.has_color, "has_color");
    check_bool(value.underline, "underline");
    check_bool(value.strike_through, "strike_through");
  }
};

template <>
struct Checked<wire::TextSpan> {
  static void check(const wire::TextSpan& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.style, "style");
  }
};

template <>
struct Checked<wire::ParagraphSpec> {
  static void check(const wire::ParagraphSpec& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.text, "text");
    message.check(value.style, "style");
    message.check(value.spans, "spans");
    message.check(value.align, "align");
    message.check(value.direction, "direction");
    check_bool(value.ellipsis, "ellipsis");
  }
};

template <>
struct Checked<wire::MeasureRequests> {
  static void check(const wire::MeasureRequests& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.requests, "requests");
  }
};

template <>
struct Checked<wire::FontInfo> {
  static void check(const wire::FontInfo& value, [[maybe_unused]] const Message& message, const char*) {
    check_bool(value.is_italic, "is_italic");
  }
};

template <>
struct Checked<wire::TextMetrics> {
  static void check(const wire::TextMetrics& value, [[maybe_unused]] const Message& message, const char*) {
    check_bool(value.is_truncated, "is_truncated");
  }
};

template <>
struct Checked<wire::TextPosition> {
  static void check(const wire::TextPosition& value, [[maybe_unused]] const Message& message, const char*) {
    check_bool(value.follows_previous, "follows_previous");
  }
};

template <>
struct Checked<wire::ClipRect> {
  static void check(const wire::ClipRect& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.rect, "rect");
    message.check(value.mode, "mode");
  }
};

template <>
struct Checked<wire::SetStroke> {
  static void check(const wire::SetStroke& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.pen, "pen");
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
struct Checked<wire::ClipRoundRect> {
  static void check(const wire::ClipRoundRect& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.rect, "rect");
    message.check(value.mode, "mode");
  }
};

template <>
struct Checked<wire::ClipPath> {
  static void check(const wire::ClipPath& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.rule, "rule");
    message.check(value.mode, "mode");
  }
};

template <>
struct Checked<wire::ClipPathData> {
  static void check(const wire::ClipPathData& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.verbs, "verbs");
    message.check(value.values, "values");
    message.check(value.rule, "rule");
    message.check(value.mode, "mode");
  }
};

template <>
struct Checked<wire::SetLinearGradient> {
  static void check(const wire::SetLinearGradient& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.from, "from");
    message.check(value.to, "to");
    message.check(value.ramp, "ramp");
  }
};

template <>
struct Checked<wire::SetRadialGradient> {
  static void check(const wire::SetRadialGradient& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.from, "from");
    message.check(value.to, "to");
    message.check(value.ramp, "ramp");
  }
};

template <>
struct Checked<wire::SetSweepGradient> {
  static void check(const wire::SetSweepGradient& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.center, "center");
    message.check(value.ramp, "ramp");
  }
};

template <>
struct Checked<wire::SetPattern> {
  static void check(const wire::SetPattern& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.spread_x, "spread_x");
    message.check(value.spread_y, "spread_y");
    message.check(value.matrix, "matrix");
  }
};

template <>
struct Checked<wire::SetBlendMode> {
  static void check(const wire::SetBlendMode& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.mode, "mode");
    check_bool(value.within_shape, "within_shape");
  }
};

template <>
struct Checked<wire::SetSampling> {
  static void check(const wire::SetSampling& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.sampling, "sampling");
  }
};

template <>
struct Checked<wire::SaveLayer> {
  static void check(const wire::SaveLayer& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.color_matrix, "color_matrix");
    message.check(value.shadow_offset, "shadow_offset");
    message.check(value.mode, "mode");
  }
};

template <>
struct Checked<wire::BeginMask> {
  static void check(const wire::BeginMask& value, [[maybe_unused]] const Message& message, const char*) {
    check_bool(value.by_luminance, "by_luminance");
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

template <>
struct Checked<wire::DrawSprites> {
  static void check(const wire::DrawSprites& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.sprites, "sprites");
    message.check(value.tints, "tints");
  }
};

template <>
struct Checked<wire::DrawText> {
  static void check(const wire::DrawText& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.text, "text");
    message.check(value.origin, "origin");
    message.check(value.align, "align");
  }
};

template <>
struct Checked<wire::DrawGlyphs> {
  static void check(const wire::DrawGlyphs& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.glyphs, "glyphs");
    message.check(value.origins, "origins");
  }
};

template <>
struct Checked<wire::DrawMasks> {
  static void check(const wire::DrawMasks& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.masks, "masks");
    message.check(value.origins, "origins");
  }
};

template <>
struct Checked<wire::DrawQuads> {
  static void check(const wire::DrawQuads& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.kinds, "kinds");
    message.check(value.geometry, "geometry");
    message.check(value.colors, "colors");
    message.check(value.uvs, "uvs");
    message.check(value.textures, "textures");
  }
};

template <>
struct Checked<wire::OpenWindow> {
  static void check(const wire::OpenWindow& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.title, "title");
    check_bool(value.resizable, "resizable");
    check_bool(value.vsync, "vsync");
    message.check(value.backend, "backend");
  }
};

template <>
struct Checked<wire::SetTitle> {
  static void check(const wire::SetTitle& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.title, "title");
  }
};

template <>
struct Checked<wire::SetCursor> {
  static void check(const wire::SetCursor& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.cursor, "cursor");
  }
};

template <>
struct Checked<wire::SetClipboard> {
  static void check(const wire::SetClipboard& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.text, "text");
  }
};

template <>
struct Checked<wire::ErrorEvent> {
  static void check(const wire::ErrorEvent& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.status, "status");
    message.check(value.message, "message");
  }
};

template <>
struct Checked<wire::FocusEvent> {
  static void check(const wire::FocusEvent& value, [[maybe_unused]] const Message& message, const char*) {
    check_bool(value.focused, "focused");
  }
};

template <>
struct Checked<wire::PointerEvent> {
  static void check(const wire::PointerEvent& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.action, "action");
    message.check(value.button, "button");
    check_bool(value.shift, "shift");
    check_bool(value.control, "control");
    check_bool(value.alt, "alt");
    check_bool(value.meta, "meta");
  }
};

template <>
struct Checked<wire::WheelEvent> {
  static void check(const wire::WheelEvent& value, [[maybe_unused]] const Message& message, const char*) {
    check_bool(value.shift, "shift");
    check_bool(value.control, "control");
    check_bool(value.alt, "alt");
    check_bool(value.meta, "meta");
  }
};

template <>
struct Checked<wire::KeyEvent> {
  static void check(const wire::KeyEvent& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.key, "key");
    check_bool(value.pressed, "pressed");
    check_bool(value.repeated, "repeated");
    check_bool(value.shift, "shift");
    check_bool(value.control, "control");
    check_bool(value.alt, "alt");
    check_bool(value.meta, "meta");
  }
};

template <>
struct Checked<wire::TextEvent> {
  static void check(const wire::TextEvent& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.text, "text");
  }
};

template <>
struct Checked<wire::DropEvent> {
  static void check(const wire::DropEvent& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.path, "path");
  }
};

template <>
struct Checked<wire::BackendEvent> {
  static void check(const wire::BackendEvent& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.backend, "backend");
    message.check(value.reasons, "reasons");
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
    case 13: return "ClipRoundRect";
    case 14: return "ClipPath";
    case 15: return "ClipPathData";
    case 16: return "SetLinearGradient";
    case 17: return "SetRadialGradient";
    case 18: return "SetSweepGradient";
    case 19: return "SetPattern";
    case 20: return "SetAlpha";
    case 21: return "SetBlendMode";
    case 22: return "SetSampling";
    case 23: return "SetTint";
    case 24: return "SaveLayer";
    case 25: return "BeginMask";
    case 26: return "SetFont";
    case 27: return "SetPixelScale";
    case 29: return "KeepLastFrame";
    case 30: return "CopyArea";
    case 31: return "BlurBackdrop";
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
    case 49: return "FillBoxShadow";
    case 50: return "DrawImage";
    case 51: return "DrawImageUv";
    case 52: return "DrawNinePatch";
    case 53: return "DrawSprites";
    case 54: return "DrawPicture";
    case 55: return "DrawText";
    case 56: return "DrawParagraph";
    case 57: return "DrawGlyphs";
    case 58: return "DrawMasks";
    case 59: return "DrawQuads";
    case 100: return "OpenWindow";
    case 101: return "CloseWindow";
    case 102: return "SetTitle";
    case 103: return "ResizeWindow";
    case 104: return "SetCursor";
    case 105: return "SetClipboard";
    case 120: return "Initialize";
    case 121: return "ReleaseBatch";
    case 122: return "ShutDown";
    case 130: return "FrameEvent";
    case 131: return "ErrorEvent";
    case 132: return "ResizeEvent";
    case 133: return "CloseEvent";
    case 134: return "FocusEvent";
    case 135: return "PointerEvent";
    case 136: return "WheelEvent";
    case 137: return "KeyEvent";
    case 138: return "TextEvent";
    case 139: return "DropEvent";
    case 140: return "BackendEvent";
    default: return "";
  }
}

/// Calls `visit` with a checked copy of the record whose header, already read, is at `offset`.
template <class Visitor>
void visit_drawing(const Message& batch, size_t offset, gesso_record_header header, Visitor& visit) {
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
    case 13: return visit(batch.record<wire::ClipRoundRect>(offset, header));
    case 14: return visit(batch.record<wire::ClipPath>(offset, header));
    case 15: return visit(batch.record<wire::ClipPathData>(offset, header));
    case 16: return visit(batch.record<wire::SetLinearGradient>(offset, header));
    case 17: return visit(batch.record<wire::SetRadialGradient>(offset, header));
    case 18: return visit(batch.record<wire::SetSweepGradient>(offset, header));
    case 19: return visit(batch.record<wire::SetPattern>(offset, header));
    case 20: return visit(batch.record<wire::SetAlpha>(offset, header));
    case 21: return visit(batch.record<wire::SetBlendMode>(offset, header));
    case 22: return visit(batch.record<wire::SetSampling>(offset, header));
    case 23: return visit(batch.record<wire::SetTint>(offset, header));
    case 24: return visit(batch.record<wire::SaveLayer>(offset, header));
    case 25: return visit(batch.record<wire::BeginMask>(offset, header));
    case 26: return visit(batch.record<wire::SetFont>(offset, header));
    case 27: return visit(batch.record<wire::SetPixelScale>(offset, header));
    case 29: return visit(batch.record<wire::KeepLastFrame>(offset, header));
    case 30: return visit(batch.record<wire::CopyArea>(offset, header));
    case 31: return visit(batch.record<wire::BlurBackdrop>(offset, header));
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
    case 49: return visit(batch.record<wire::FillBoxShadow>(offset, header));
    case 50: return visit(batch.record<wire::DrawImage>(offset, header));
    case 51: return visit(batch.record<wire::DrawImageUv>(offset, header));
    case 52: return visit(batch.record<wire::DrawNinePatch>(offset, header));
    case 53: return visit(batch.record<wire::DrawSprites>(offset, header));
    case 54: return visit(batch.record<wire::DrawPicture>(offset, header));
    case 55: return visit(batch.record<wire::DrawText>(offset, header));
    case 56: return visit(batch.record<wire::DrawParagraph>(offset, header));
    case 57: return visit(batch.record<wire::DrawGlyphs>(offset, header));
    case 58: return visit(batch.record<wire::DrawMasks>(offset, header));
    case 59: return visit(batch.record<wire::DrawQuads>(offset, header));
    default: refuse_tag(header.tag, record_name(header.tag), "drawings");
  }
}

/// Calls `visit` with a checked copy of the record whose header, already read, is at `offset`.
template <class Visitor>
void visit_command(const Message& batch, size_t offset, gesso_record_header header, Visitor& visit) {
  switch (header.tag) {
    case 100: return visit(batch.record<wire::OpenWindow>(offset, header));
    case 101: return visit(batch.record<wire::CloseWindow>(offset, header));
    case 102: return visit(batch.record<wire::SetTitle>(offset, header));
    case 103: return visit(batch.record<wire::ResizeWindow>(offset, header));
    case 104: return visit(batch.record<wire::SetCursor>(offset, header));
    case 105: return visit(batch.record<wire::SetClipboard>(offset, header));
    default: refuse_tag(header.tag, record_name(header.tag), "commands");
  }
}

/// Calls `visit` with a checked copy of the record whose header, already read, is at `offset`.
template <class Visitor>
void visit_event(const Message& batch, size_t offset, gesso_record_header header, Visitor& visit) {
  switch (header.tag) {
    case 130: return visit(batch.record<wire::FrameEvent>(offset, header));
    case 131: return visit(batch.record<wire::ErrorEvent>(offset, header));
    case 132: return visit(batch.record<wire::ResizeEvent>(offset, header));
    case 133: return visit(batch.record<wire::CloseEvent>(offset, header));
    case 134: return visit(batch.record<wire::FocusEvent>(offset, header));
    case 135: return visit(batch.record<wire::PointerEvent>(offset, header));
    case 136: return visit(batch.record<wire::WheelEvent>(offset, header));
    case 137: return visit(batch.record<wire::KeyEvent>(offset, header));
    case 138: return visit(batch.record<wire::TextEvent>(offset, header));
    case 139: return visit(batch.record<wire::DropEvent>(offset, header));
    case 140: return visit(batch.record<wire::BackendEvent>(offset, header));
    default: refuse_tag(header.tag, record_name(header.tag), "events");
  }
}

}  // namespace gesso::engine
