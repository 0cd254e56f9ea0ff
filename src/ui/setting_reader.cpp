#include "ui/setting_reader.h"

#include <array>

#include "scene/path_resource.h"
#include "scene/picture.h"
#include "scene/text_values.h"
#include "ui/keys.h"
#include "ui/theme.h"

namespace gesso::engine {
namespace {

constexpr double kLongest = 1e9;

template <class T>
std::shared_ptr<const void> pinned(gesso_handle handle, const char* field) {
  const auto pin = std::make_shared<Pin>(handle, field);
  return {pin, &pin->as<T>(field)};
}

const char* kind_name(ValueKind kind) {
  constexpr std::array kNames{"nothing", "a flag", "a number",  "a choice",  "a color",
                              "a role",  "text",   "a handler", "a resource"};
  return kNames.at(static_cast<size_t>(kind));
}

}  // namespace

void check_has(Widget widget, Prop prop) {
  if (!rule_of(widget).has(prop))
    refuse(Status::invalid_argument, SettingName(prop).rule().name, "a {} has no such property", rule_of(widget).name);
}

Setting SettingReader::read(Widget widget, const wire::PropSetting& prop) {
  check_has(widget, prop.name);
  Setting setting = read_value(prop.name, prop.value);
  if (prop.name == Prop::shortcut && !setting.text.empty() && !Shortcut::parse(setting.text))
    return left_out(prop.name, std::format("'{:.40}' is not like Ctrl+Shift+S", setting.text));
  return setting;
}

Setting SettingReader::read(Widget /*widget*/, const wire::ModifierSetting& modifier) {
  return read_value(modifier.name, modifier.value);
}

std::string SettingReader::text(wire::String string, const char* field) {
  check_limit(string.length, GESSO_MAX_WIDGET_TEXT, field, "bytes of text in a widget");
  check_limit(text_bytes_ += string.length, GESSO_MAX_BATCH_BYTES, field, "bytes of text");
  spend_work(5.0 * string.length);
  return valid_utf8(message_.string(string));
}

Setting SettingReader::left_out(SettingName name, const std::string& problem) {
  if (mistake_ == nullptr) throw Error(Status::invalid_argument, name.rule().name, problem);
  if (!*mistake_) mistake_->emplace(Status::invalid_argument, name.rule().name, problem);
  return {name};
}

Setting SettingReader::read_value(SettingName name, const wire::Value& value) {
  const SettingRule& rule = name.rule();
  spend_work(200);
  Setting setting{name, value.kind};
  const auto number = [&](double least, double most, bool is_whole) -> Setting {
    if (value.number >= least && value.number <= most && (!is_whole || value.number == std::floor(value.number)))
      return {name, value.kind, value.number};
    return left_out(
        name, std::format("{} is not a {}number from {} to {}", +value.number, is_whole ? "whole " : "", least, most));
  };
  if (value.kind == ValueKind::none) return setting;
  if (value.kind == ValueKind::role && rule.roles > 0) {
    setting = number(0, rule.roles - 1, true);
    if (rule.type == SettingType::color || setting.kind == ValueKind::none) return setting;
    const auto role = static_cast<uint32_t>(setting.number);
    return {name, ValueKind::number, name == Modifier::radius ? radius_of(ShapeRole{role}) : space_of(SpaceRole{role})};
  }
  if (value.kind != rule.kind)
    refuse(Status::invalid_argument, rule.name, "it takes {}, not {}", kind_name(rule.kind), kind_name(value.kind));
  switch (rule.type) {
    case SettingType::flag: return number(0, 1, true);
    case SettingType::number: return number(-1e18, 1e18, false);
    case SettingType::length: return number(0, name == Prop::font_size ? GESSO_MAX_FONT_SIZE : kLongest, false);
    case SettingType::index: return number(-1, INT32_MAX - 1, true);
    case SettingType::choice: return number(0, rule.choices - 1, true);
    case SettingType::color: return number(0, UINT32_MAX, true);
    case SettingType::handler: return number(1, UINT32_MAX, true);
    case SettingType::text: setting.text = text(value.text, rule.name); break;
    case SettingType::font: setting.resource = font_of(value.resource, rule.name); break;
    case SettingType::texture:
      setting.resource = Pin(value.resource, rule.name).as<Texture>(rule.name).current().bitmap;
      break;
    case SettingType::picture: setting.resource = pinned<Picture>(value.resource, rule.name); break;
    case SettingType::path: setting.resource = pinned<PathResource>(value.resource, rule.name); break;
  }
  return setting;
}

}  // namespace gesso::engine
