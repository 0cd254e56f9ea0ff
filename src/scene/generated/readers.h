// Generated from schema/ by `./dev generate`. Do not edit.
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
struct Checked<Appearance> {
  static void check(Appearance value, const Message&, const char* field) {
    switch (value) {
      case Appearance::system:
      case Appearance::light:
      case Appearance::dark:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "Appearance", field);
  }
};

template <>
struct Checked<ColorRole> {
  static void check(ColorRole value, const Message&, const char* field) {
    switch (value) {
      case ColorRole::background:
      case ColorRole::surface:
      case ColorRole::subtle:
      case ColorRole::border:
      case ColorRole::outline:
      case ColorRole::text:
      case ColorRole::muted:
      case ColorRole::accent:
      case ColorRole::on_accent:
      case ColorRole::accent_subtle:
      case ColorRole::danger:
      case ColorRole::warning:
      case ColorRole::success:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "ColorRole", field);
  }
};

template <>
struct Checked<TypeRole> {
  static void check(TypeRole value, const Message&, const char* field) {
    switch (value) {
      case TypeRole::body:
      case TypeRole::label:
      case TypeRole::caption:
      case TypeRole::title:
      case TypeRole::heading:
      case TypeRole::display:
      case TypeRole::code:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "TypeRole", field);
  }
};

template <>
struct Checked<ShapeRole> {
  static void check(ShapeRole value, const Message&, const char* field) {
    switch (value) {
      case ShapeRole::small:
      case ShapeRole::medium:
      case ShapeRole::large:
      case ShapeRole::full:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "ShapeRole", field);
  }
};

template <>
struct Checked<SpaceRole> {
  static void check(SpaceRole value, const Message&, const char* field) {
    switch (value) {
      case SpaceRole::tiny:
      case SpaceRole::small:
      case SpaceRole::medium:
      case SpaceRole::large:
      case SpaceRole::huge:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "SpaceRole", field);
  }
};

template <>
struct Checked<Alignment> {
  static void check(Alignment value, const Message&, const char* field) {
    switch (value) {
      case Alignment::start:
      case Alignment::center:
      case Alignment::end:
      case Alignment::stretch:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "Alignment", field);
  }
};

template <>
struct Checked<Arrangement> {
  static void check(Arrangement value, const Message&, const char* field) {
    switch (value) {
      case Arrangement::start:
      case Arrangement::center:
      case Arrangement::end:
      case Arrangement::space_between:
      case Arrangement::space_around:
      case Arrangement::space_evenly:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "Arrangement", field);
  }
};

template <>
struct Checked<Axis> {
  static void check(Axis value, const Message&, const char* field) {
    switch (value) {
      case Axis::vertical:
      case Axis::horizontal:
      case Axis::both:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "Axis", field);
  }
};

template <>
struct Checked<Emphasis> {
  static void check(Emphasis value, const Message&, const char* field) {
    switch (value) {
      case Emphasis::normal:
      case Emphasis::primary:
      case Emphasis::quiet:
      case Emphasis::danger:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "Emphasis", field);
  }
};

template <>
struct Checked<ImageFit> {
  static void check(ImageFit value, const Message&, const char* field) {
    switch (value) {
      case ImageFit::contain:
      case ImageFit::cover:
      case ImageFit::fill:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "ImageFit", field);
  }
};

template <>
struct Checked<EditCommand> {
  static void check(EditCommand value, const Message&, const char* field) {
    switch (value) {
      case EditCommand::undo:
      case EditCommand::redo:
      case EditCommand::cut:
      case EditCommand::copy:
      case EditCommand::paste:
      case EditCommand::select_all:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "EditCommand", field);
  }
};

template <>
struct Checked<FileMode> {
  static void check(FileMode value, const Message&, const char* field) {
    switch (value) {
      case FileMode::open:
      case FileMode::save:
      case FileMode::folder:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "FileMode", field);
  }
};

template <>
struct Checked<SizeClass> {
  static void check(SizeClass value, const Message&, const char* field) {
    switch (value) {
      case SizeClass::compact:
      case SizeClass::medium:
      case SizeClass::expanded:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "SizeClass", field);
  }
};

template <>
struct Checked<Icon> {
  static void check(Icon value, const Message&, const char* field) {
    switch (value) {
      case Icon::add:
      case Icon::remove:
      case Icon::check:
      case Icon::close:
      case Icon::up:
      case Icon::down:
      case Icon::back:
      case Icon::forward:
      case Icon::menu:
      case Icon::more:
      case Icon::search:
      case Icon::settings:
      case Icon::home:
      case Icon::user:
      case Icon::file:
      case Icon::folder:
      case Icon::save:
      case Icon::edit:
      case Icon::trash:
      case Icon::mail:
      case Icon::lock:
      case Icon::star:
      case Icon::chart:
      case Icon::play:
      case Icon::pause:
      case Icon::info:
      case Icon::warning:
      case Icon::sun:
      case Icon::moon:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "Icon", field);
  }
};

template <>
struct Checked<Role> {
  static void check(Role value, const Message&, const char* field) {
    switch (value) {
      case Role::none:
      case Role::window:
      case Role::group:
      case Role::text:
      case Role::heading:
      case Role::text_field:
      case Role::password_field:
      case Role::button:
      case Role::link:
      case Role::checkbox:
      case Role::radio_button:
      case Role::toggle_switch:
      case Role::slider:
      case Role::dropdown:
      case Role::progress:
      case Role::image:
      case Role::separator:
      case Role::splitter:
      case Role::scroll_area:
      case Role::tab_list:
      case Role::tab:
      case Role::toolbar:
      case Role::menu_bar:
      case Role::menu:
      case Role::menu_item:
      case Role::dialog:
      case Role::canvas:
      case Role::list:
      case Role::list_item:
      case Role::tree:
      case Role::tree_item:
      case Role::table:
      case Role::row:
      case Role::cell:
      case Role::column_header:
      case Role::status:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "Role", field);
  }
};

template <>
struct Checked<Widget> {
  static void check(Widget value, const Message&, const char* field) {
    switch (value) {
      case Widget::window:
      case Widget::component:
      case Widget::row:
      case Widget::column:
      case Widget::flow_row:
      case Widget::box:
      case Widget::spacer:
      case Widget::scroll_area:
      case Widget::split_pane:
      case Widget::card:
      case Widget::top_app_bar:
      case Widget::divider:
      case Widget::text:
      case Widget::span:
      case Widget::text_field:
      case Widget::button:
      case Widget::checkbox:
      case Widget::radio_button:
      case Widget::toggle_switch:
      case Widget::slider:
      case Widget::dropdown:
      case Widget::progress:
      case Widget::image:
      case Widget::icon:
      case Widget::canvas:
      case Widget::tabs:
      case Widget::tab:
      case Widget::menu_bar:
      case Widget::popup:
      case Widget::menu_item:
      case Widget::dialog:
      case Widget::lazy_list:
      case Widget::lazy_grid:
      case Widget::lazy_tree:
      case Widget::table:
      case Widget::table_header:
      case Widget::table_column:
      case Widget::item:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "Widget", field);
  }
};

template <>
struct Checked<Prop> {
  static void check(Prop value, const Message&, const char* field) {
    switch (value) {
      case Prop::text:
      case Prop::type:
      case Prop::font:
      case Prop::font_size:
      case Prop::font_weight:
      case Prop::italic:
      case Prop::underline:
      case Prop::strike_through:
      case Prop::text_align:
      case Prop::max_lines:
      case Prop::selectable:
      case Prop::placeholder:
      case Prop::multiline:
      case Prop::password:
      case Prop::read_only:
      case Prop::invalid:
      case Prop::icon:
      case Prop::path:
      case Prop::emphasis:
      case Prop::checked:
      case Prop::value:
      case Prop::least:
      case Prop::most:
      case Prop::step:
      case Prop::selected:
      case Prop::texture:
      case Prop::fit:
      case Prop::picture:
      case Prop::gap:
      case Prop::arrange:
      case Prop::align_items:
      case Prop::axis:
      case Prop::split:
      case Prop::shortcut:
      case Prop::command:
      case Prop::count:
      case Prop::row_height:
      case Prop::cell_width:
      case Prop::sort_column:
      case Prop::sort_descending:
      case Prop::index:
      case Prop::depth:
      case Prop::parent_index:
      case Prop::expanded:
      case Prop::appearance:
      case Prop::accent:
      case Prop::on_toggle:
      case Prop::on_change:
      case Prop::on_select:
      case Prop::on_activate:
      case Prop::on_sort:
      case Prop::on_text:
      case Prop::on_edit:
      case Prop::on_submit:
      case Prop::on_dismiss:
      case Prop::on_range:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "Prop", field);
  }
};

template <>
struct Checked<Modifier> {
  static void check(Modifier value, const Message&, const char* field) {
    switch (value) {
      case Modifier::padding:
      case Modifier::padding_x:
      case Modifier::padding_y:
      case Modifier::padding_start:
      case Modifier::padding_end:
      case Modifier::padding_top:
      case Modifier::padding_bottom:
      case Modifier::width:
      case Modifier::height:
      case Modifier::min_width:
      case Modifier::max_width:
      case Modifier::min_height:
      case Modifier::max_height:
      case Modifier::fill_width:
      case Modifier::fill_height:
      case Modifier::aspect_ratio:
      case Modifier::weight:
      case Modifier::align_x:
      case Modifier::align_y:
      case Modifier::offset_x:
      case Modifier::offset_y:
      case Modifier::direction:
      case Modifier::background:
      case Modifier::color:
      case Modifier::border:
      case Modifier::border_width:
      case Modifier::radius:
      case Modifier::shadow:
      case Modifier::clip:
      case Modifier::alpha:
      case Modifier::disabled:
      case Modifier::focusable:
      case Modifier::autofocus:
      case Modifier::cursor:
      case Modifier::tooltip:
      case Modifier::role:
      case Modifier::label:
      case Modifier::on_click:
      case Modifier::on_focus:
      case Modifier::on_pointer:
      case Modifier::on_wheel:
      case Modifier::on_key:
      case Modifier::on_size:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "Modifier", field);
  }
};

template <>
struct Checked<ValueKind> {
  static void check(ValueKind value, const Message&, const char* field) {
    switch (value) {
      case ValueKind::none:
      case ValueKind::flag:
      case ValueKind::number:
      case ValueKind::choice:
      case ValueKind::color:
      case ValueKind::role:
      case ValueKind::text:
      case ValueKind::handler:
      case ValueKind::resource:
        return;
    }
    refuse_enum(static_cast<uint32_t>(value), "ValueKind", field);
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
struct Checked<wire::Value> {
  static void check(const wire::Value& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.kind, "kind");
    message.check(value.text, "text");
  }
};

template <>
struct Checked<wire::PropSetting> {
  static void check(const wire::PropSetting& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.name, "name");
    message.check(value.value, "value");
  }
};

template <>
struct Checked<wire::ModifierSetting> {
  static void check(const wire::ModifierSetting& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.name, "name");
    message.check(value.value, "value");
  }
};

template <>
struct Checked<wire::Element> {
  static void check(const wire::Element& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.widget, "widget");
    message.check(value.key, "key");
    message.check(value.props, "props");
    message.check(value.modifiers, "modifiers");
  }
};

template <>
struct Checked<wire::SizeRequest> {
  static void check(const wire::SizeRequest& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.props, "props");
  }
};

template <>
struct Checked<wire::SizeRequests> {
  static void check(const wire::SizeRequests& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.requests, "requests");
  }
};

template <>
struct Checked<wire::NodeInfo> {
  static void check(const wire::NodeInfo& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.role, "role");
    check_bool(value.visible, "visible");
    check_bool(value.enabled, "enabled");
    check_bool(value.focused, "focused");
    check_bool(value.checked, "checked");
    check_bool(value.selected, "selected");
    check_bool(value.expanded, "expanded");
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

template <>
struct Checked<wire::Create> {
  static void check(const wire::Create& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.widget, "widget");
  }
};

template <>
struct Checked<wire::SetProp> {
  static void check(const wire::SetProp& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.setting, "setting");
  }
};

template <>
struct Checked<wire::SetModifier> {
  static void check(const wire::SetModifier& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.setting, "setting");
  }
};

template <>
struct Checked<wire::SetText> {
  static void check(const wire::SetText& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.text, "text");
  }
};

template <>
struct Checked<wire::AppendText> {
  static void check(const wire::AppendText& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.text, "text");
  }
};

template <>
struct Checked<wire::Describe> {
  static void check(const wire::Describe& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.elements, "elements");
  }
};

template <>
struct Checked<wire::UpdateTree> {
  static void check(const wire::UpdateTree& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.mutations, "mutations");
  }
};

template <>
struct Checked<wire::SetName> {
  static void check(const wire::SetName& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.name, "name");
  }
};

template <>
struct Checked<wire::ChooseFile> {
  static void check(const wire::ChooseFile& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.mode, "mode");
    message.check(value.location, "location");
    message.check(value.extensions, "extensions");
  }
};

template <>
struct Checked<wire::CompositionEvent> {
  static void check(const wire::CompositionEvent& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.text, "text");
  }
};

template <>
struct Checked<wire::SystemEvent> {
  static void check(const wire::SystemEvent& value, [[maybe_unused]] const Message& message, const char*) {
    check_bool(value.dark, "dark");
  }
};

template <>
struct Checked<wire::FileEvent> {
  static void check(const wire::FileEvent& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.path, "path");
    message.check(value.problem, "problem");
  }
};

template <>
struct Checked<wire::ProtocolErrorEvent> {
  static void check(const wire::ProtocolErrorEvent& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.status, "status");
    message.check(value.message, "message");
  }
};

template <>
struct Checked<wire::SizeClassEvent> {
  static void check(const wire::SizeClassEvent& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.size_class, "size_class");
  }
};

template <>
struct Checked<wire::TextChangedEvent> {
  static void check(const wire::TextChangedEvent& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.text, "text");
  }
};

template <>
struct Checked<wire::SubmitEvent> {
  static void check(const wire::SubmitEvent& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.text, "text");
  }
};

template <>
struct Checked<wire::WidgetFocusEvent> {
  static void check(const wire::WidgetFocusEvent& value, [[maybe_unused]] const Message& message, const char*) {
    check_bool(value.focused, "focused");
  }
};

template <>
struct Checked<wire::WidgetPointerEvent> {
  static void check(const wire::WidgetPointerEvent& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.action, "action");
    message.check(value.button, "button");
    check_bool(value.shift, "shift");
    check_bool(value.control, "control");
    check_bool(value.alt, "alt");
    check_bool(value.meta, "meta");
  }
};

template <>
struct Checked<wire::WidgetWheelEvent> {
  static void check(const wire::WidgetWheelEvent& value, [[maybe_unused]] const Message& message, const char*) {
    check_bool(value.shift, "shift");
    check_bool(value.control, "control");
    check_bool(value.alt, "alt");
    check_bool(value.meta, "meta");
  }
};

template <>
struct Checked<wire::WidgetKeyEvent> {
  static void check(const wire::WidgetKeyEvent& value, [[maybe_unused]] const Message& message, const char*) {
    message.check(value.key, "key");
    check_bool(value.pressed, "pressed");
    check_bool(value.repeated, "repeated");
    check_bool(value.shift, "shift");
    check_bool(value.control, "control");
    check_bool(value.alt, "alt");
    check_bool(value.meta, "meta");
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
    case 200: return "Create";
    case 201: return "SetProp";
    case 202: return "SetModifier";
    case 203: return "Insert";
    case 204: return "Move";
    case 205: return "Remove";
    case 206: return "SetText";
    case 207: return "AppendText";
    case 208: return "Describe";
    case 209: return "Focus";
    case 210: return "Reveal";
    case 106: return "UpdateTree";
    case 107: return "SetName";
    case 108: return "SetZoom";
    case 109: return "ChooseFile";
    case 141: return "CompositionEvent";
    case 142: return "SystemEvent";
    case 143: return "FileEvent";
    case 144: return "UpdateEvent";
    case 145: return "ProtocolErrorEvent";
    case 146: return "ZoomEvent";
    case 147: return "SizeClassEvent";
    case 150: return "ClickEvent";
    case 151: return "ValueEvent";
    case 152: return "TextChangedEvent";
    case 153: return "SubmitEvent";
    case 154: return "RangeEvent";
    case 155: return "WidgetFocusEvent";
    case 156: return "WidgetSizeEvent";
    case 157: return "WidgetPointerEvent";
    case 158: return "WidgetWheelEvent";
    case 159: return "WidgetKeyEvent";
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
    case 106: return visit(batch.record<wire::UpdateTree>(offset, header));
    case 107: return visit(batch.record<wire::SetName>(offset, header));
    case 108: return visit(batch.record<wire::SetZoom>(offset, header));
    case 109: return visit(batch.record<wire::ChooseFile>(offset, header));
    default: refuse_tag(header.tag, record_name(header.tag), "commands");
  }
}

/// Calls `visit` with a checked copy of the record whose header, already read, is at `offset`.
template <class Visitor>
void visit_mutation(const Message& batch, size_t offset, gesso_record_header header, Visitor& visit) {
  switch (header.tag) {
    case 200: return visit(batch.record<wire::Create>(offset, header));
    case 201: return visit(batch.record<wire::SetProp>(offset, header));
    case 202: return visit(batch.record<wire::SetModifier>(offset, header));
    case 203: return visit(batch.record<wire::Insert>(offset, header));
    case 204: return visit(batch.record<wire::Move>(offset, header));
    case 205: return visit(batch.record<wire::Remove>(offset, header));
    case 206: return visit(batch.record<wire::SetText>(offset, header));
    case 207: return visit(batch.record<wire::AppendText>(offset, header));
    case 208: return visit(batch.record<wire::Describe>(offset, header));
    case 209: return visit(batch.record<wire::Focus>(offset, header));
    case 210: return visit(batch.record<wire::Reveal>(offset, header));
    default: refuse_tag(header.tag, record_name(header.tag), "mutations");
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
    case 141: return visit(batch.record<wire::CompositionEvent>(offset, header));
    case 142: return visit(batch.record<wire::SystemEvent>(offset, header));
    case 143: return visit(batch.record<wire::FileEvent>(offset, header));
    case 144: return visit(batch.record<wire::UpdateEvent>(offset, header));
    case 145: return visit(batch.record<wire::ProtocolErrorEvent>(offset, header));
    case 146: return visit(batch.record<wire::ZoomEvent>(offset, header));
    case 147: return visit(batch.record<wire::SizeClassEvent>(offset, header));
    case 150: return visit(batch.record<wire::ClickEvent>(offset, header));
    case 151: return visit(batch.record<wire::ValueEvent>(offset, header));
    case 152: return visit(batch.record<wire::TextChangedEvent>(offset, header));
    case 153: return visit(batch.record<wire::SubmitEvent>(offset, header));
    case 154: return visit(batch.record<wire::RangeEvent>(offset, header));
    case 155: return visit(batch.record<wire::WidgetFocusEvent>(offset, header));
    case 156: return visit(batch.record<wire::WidgetSizeEvent>(offset, header));
    case 157: return visit(batch.record<wire::WidgetPointerEvent>(offset, header));
    case 158: return visit(batch.record<wire::WidgetWheelEvent>(offset, header));
    case 159: return visit(batch.record<wire::WidgetKeyEvent>(offset, header));
    default: refuse_tag(header.tag, record_name(header.tag), "events");
  }
}

}  // namespace gesso::engine
