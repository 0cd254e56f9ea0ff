#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "ui/generated/widget_table.h"

namespace gesso::engine {

inline const WidgetRule& rule_of(Widget widget) { return kWidgetRules[static_cast<size_t>(widget)]; }

/// A property or a modifier.
class SettingName {
 public:
  constexpr SettingName(Prop prop) : index_(static_cast<uint8_t>(prop)) {}
  constexpr SettingName(Modifier modifier) : index_(kPropCount + static_cast<uint8_t>(modifier)) {}

  bool operator==(const SettingName&) const = default;
  const SettingRule& rule() const { return kSettingRules[index_]; }

 private:
  uint8_t index_;
};

/// A checked value. Roles of space and shape have become numbers.
struct Setting {
  bool operator==(const Setting&) const = default;

  SettingName name;
  ValueKind kind = ValueKind::none;
  double number = 0;
  std::string text{};
  std::shared_ptr<const void> resource{};
};

/// Those of one node. It has few, so they are searched.
class Settings {
 public:
  /// One of no kind is taken away.
  void set(Setting setting);

  const Setting* find(SettingName name) const {
    const auto found = std::ranges::find(all_, name, &Setting::name);
    return found == all_.end() ? nullptr : &*found;
  }

  bool has(SettingName name) const { return find(name) != nullptr; }
  bool flag(SettingName name) const { return number(name) != 0; }

  double number(SettingName name, double otherwise = 0) const {
    const Setting* found = find(name);
    return found == nullptr ? otherwise : found->number;
  }

  int index(SettingName name, int otherwise = -1) const { return static_cast<int>(number(name, otherwise)); }

  template <class Enum>
  Enum choice(SettingName name, Enum otherwise) const {
    return static_cast<Enum>(index(name, static_cast<int>(otherwise)));
  }

  std::string_view text(SettingName name) const {
    const Setting* found = find(name);
    return found == nullptr ? std::string_view() : found->text;
  }

  /// `T` is Font, Bitmap, Picture or PathResource, as the schema says.
  template <class T>
  std::shared_ptr<const T> resource(SettingName name) const {
    const Setting* found = find(name);
    return found == nullptr ? nullptr : std::static_pointer_cast<const T>(found->resource);
  }

  friend bool operator==(const Settings& a, const Settings& b) { return std::ranges::is_permutation(a.all_, b.all_); }

 private:
  std::vector<Setting> all_;
};

}  // namespace gesso::engine
