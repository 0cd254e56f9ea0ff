#include "gen/widget_data.h"

#include <format>

#include "gen/names.h"
#include "gen/scalars.h"

namespace gesso::gen {
namespace {

using nlohmann::json;

/// What a property may be set to, and how each host spells that.
struct SettingType {
  std::string_view name;
  std::string_view kind;  // A ValueKind.
  std::string_view java;
  std::string_view cpp;
  std::string_view csharp;
  std::string_view rust;
};

constexpr SettingType kSettingTypes[] = {
    {"flag", "flag", "boolean", "bool", "bool", "bool"},
    {"number", "number", "double", "double", "double", "impl Into<f64>"},
    {"length", "number", "double", "double", "double", "impl Into<f64>"},
    {"index", "number", "int", "int", "int", "i32"},
    {"color", "color", "int", "Color", "Color", "Color"},
    {"text", "text", "String", "std::string", "string", "impl Into<String>"},
    {"font", "resource", "Font", "const Font&", "Font", "&Font"},
    {"texture", "resource", "Texture", "const Texture&", "Texture", "&Texture"},
    {"picture", "resource", "Picture", "const Picture&", "Picture", "&Picture"},
    {"path", "resource", "Path", "const Path&", "VectorPath", "&Path"},
    {"action", "handler", "Runnable", "std::function<void()>", "Action", "impl Fn() + 'static"},
    {"flag_handler", "handler", "Consumer<Boolean>", "std::function<void(bool)>", "Action<bool>",
     "impl Fn(bool) + 'static"},
    {"focus_handler", "handler", "Consumer<Boolean>", "std::function<void(bool)>", "Action<bool>",
     "impl Fn(bool) + 'static"},
    {"number_handler", "handler", "DoubleConsumer", "std::function<void(double)>", "Action<double>",
     "impl Fn(f64) + 'static"},
    {"index_handler", "handler", "IntConsumer", "std::function<void(int)>", "Action<int>", "impl Fn(i32) + 'static"},
    {"text_handler", "handler", "Consumer<String>", "std::function<void(const std::string&)>", "Action<string>",
     "impl Fn(String) + 'static"},
    {"submit_handler", "handler", "Consumer<String>", "std::function<void(const std::string&)>", "Action<string>",
     "impl Fn(String) + 'static"},
    {"range_handler", "handler", "Consumer<RangeEvent>", "std::function<void(const RangeEvent&)>", "Action<RangeEvent>",
     "impl Fn(&RangeEvent) + 'static"},
    {"size_handler", "handler", "Consumer<WidgetSizeEvent>", "std::function<void(const WidgetSizeEvent&)>",
     "Action<WidgetSizeEvent>", "impl Fn(&WidgetSizeEvent) + 'static"},
    {"pointer_handler", "handler", "Consumer<WidgetPointerEvent>", "std::function<void(const WidgetPointerEvent&)>",
     "Action<WidgetPointerEvent>", "impl Fn(&WidgetPointerEvent) + 'static"},
    {"wheel_handler", "handler", "Consumer<WidgetWheelEvent>", "std::function<void(const WidgetWheelEvent&)>",
     "Action<WidgetWheelEvent>", "impl Fn(&WidgetWheelEvent) + 'static"},
    {"key_handler", "handler", "Predicate<WidgetKeyEvent>", "std::function<bool(const WidgetKeyEvent&)>",
     "Func<WidgetKeyEvent, bool>", "impl Fn(&WidgetKeyEvent) -> bool + 'static"},
};

/// Where a factory cannot leave out its children, or ends in one block, these are given theirs afterwards.
constexpr std::string_view kMostlyChildless[] = {"button", "menu_item", "text", "text_field"};

/// The engine's tables, and hosts' ordinals, count on these being numbered from 0 in order.
const Enum& counted_enum(const Schema& schema, const std::string& name) {
  const Enum* found = find_named(schema.enums, name);
  if (found == nullptr) throw SchemaError(std::format("'{}' is not an enum or a type of property", name));
  int64_t next = 0;
  for (const Constant& value : found->values) {
    if (value.value != next++) throw SchemaError(std::format("the values of {} must count up from 0", name));
  }
  return *found;
}

json setting(const Schema& schema, const std::string& family, const Constant& item) {
  const SettingType* known = find_named(kSettingTypes, item.type);
  const std::string csharp = csharp_type(item.type);
  const SettingType type =
      known != nullptr ? *known : SettingType{"choice", "choice", item.type, item.type, csharp, item.type};
  return {{"name", item.name},
          {"doc", item.doc},
          {"family", family},
          {"type", type.name},
          {"kind", type.kind},
          {"java", type.java},
          {"cpp", type.cpp},
          {"csharp", type.csharp},
          {"rust", type.rust},
          {"role", item.role},
          {"choices", known != nullptr ? 0 : counted_enum(schema, item.type).values.size()},
          {"roles", item.role.empty() ? 0 : counted_enum(schema, item.role).values.size()}};
}

json all_settings(const Schema& schema, const std::string& family) {
  json result = json::array();
  for (const Constant& item : counted_enum(schema, family).values) result.push_back(setting(schema, family, item));
  return result;
}

json named_props(const Schema& schema, const std::vector<std::string>& names) {
  json result = json::array();
  for (const std::string& name : names) {
    const Constant* item = find_named(counted_enum(schema, "Prop").values, name);
    if (item == nullptr) throw SchemaError(std::format("'{}' is not a property", name));
    result.push_back(setting(schema, "Prop", *item));
  }
  return result;
}

}  // namespace

json widget_data(const Schema& schema) {
  if (find_named(schema.enums, "Widget") == nullptr) return {};
  json widgets = json::array();
  for (const Constant& widget : counted_enum(schema, "Widget").values) {
    std::vector<std::string> all = widget.takes;
    all.append_range(widget.has);
    widgets.push_back({{"name", widget.name},
                       {"doc", widget.doc},
                       {"takes", named_props(schema, widget.takes)},
                       {"props", named_props(schema, all)},
                       {"has_children", widget.has_children},
                       {"is_container", widget.has_children && !std::ranges::contains(kMostlyChildless, widget.name)},
                       {"is_internal", widget.is_internal}});
  }
  const json modifiers = all_settings(schema, "Modifier");
  json settings = all_settings(schema, "Prop");
  settings.insert(settings.end(), modifiers.begin(), modifiers.end());
  return {{"widgets", widgets}, {"settings", settings}, {"modifiers", modifiers}};
}

}  // namespace gesso::gen
