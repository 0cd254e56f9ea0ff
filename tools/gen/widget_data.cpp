#include "gen/widget_data.h"

#include <format>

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
};

constexpr SettingType kSettingTypes[] = {
    {"flag", "flag", "boolean", "bool"},
    {"number", "number", "double", "double"},
    {"length", "number", "double", "double"},
    {"index", "number", "int", "int"},
    {"color", "color", "int", "Color"},
    {"text", "text", "String", "std::string"},
    {"font", "resource", "Font", "const Font&"},
    {"texture", "resource", "Texture", "const Texture&"},
    {"picture", "resource", "Picture", "const Picture&"},
    {"path", "resource", "Path", "const Path&"},
    {"action", "handler", "Runnable", "std::function<void()>"},
    {"flag_handler", "handler", "Consumer<Boolean>", "std::function<void(bool)>"},
    {"focus_handler", "handler", "Consumer<Boolean>", "std::function<void(bool)>"},
    {"number_handler", "handler", "DoubleConsumer", "std::function<void(double)>"},
    {"index_handler", "handler", "IntConsumer", "std::function<void(int)>"},
    {"text_handler", "handler", "Consumer<String>", "std::function<void(const std::string&)>"},
    {"submit_handler", "handler", "Consumer<String>", "std::function<void(const std::string&)>"},
    {"range_handler", "handler", "Consumer<RangeEvent>", "std::function<void(const RangeEvent&)>"},
    {"size_handler", "handler", "Consumer<WidgetSizeEvent>", "std::function<void(const WidgetSizeEvent&)>"},
    {"pointer_handler", "handler", "Consumer<WidgetPointerEvent>", "std::function<void(const WidgetPointerEvent&)>"},
    {"wheel_handler", "handler", "Consumer<WidgetWheelEvent>", "std::function<void(const WidgetWheelEvent&)>"},
    {"key_handler", "handler", "Predicate<WidgetKeyEvent>", "std::function<bool(const WidgetKeyEvent&)>"},
};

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
  const SettingType type = known != nullptr ? *known : SettingType{"choice", "choice", item.type, item.type};
  return {{"name", item.name},
          {"doc", item.doc},
          {"family", family},
          {"type", type.name},
          {"kind", type.kind},
          {"java", type.java},
          {"cpp", type.cpp},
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
                       {"is_internal", widget.is_internal}});
  }
  const json modifiers = all_settings(schema, "Modifier");
  json settings = all_settings(schema, "Prop");
  settings.insert(settings.end(), modifiers.begin(), modifiers.end());
  return {{"widgets", widgets}, {"settings", settings}, {"modifiers", modifiers}};
}

}  // namespace gesso::gen
