// The rows of the tables that the schema generates.
#pragma once

#include <initializer_list>

#include "gesso/wire.hpp"

namespace gesso::engine {

enum class SettingType : uint8_t {
  flag,
  number,
  length,
  index,
  choice,
  color,
  text,
  handler,
  font,
  texture,
  picture,
  path
};

struct SettingRule {
  const char* name;
  ValueKind kind;
  SettingType type;
  uint32_t choices;
  uint32_t roles;
};

struct WidgetRule {
  bool has(Prop prop) const { return (props >> static_cast<uint32_t>(prop) & 1) != 0; }

  const char* name;
  bool has_children;
  uint64_t props;
};

consteval uint64_t prop_bits(std::initializer_list<Prop> props) {
  uint64_t bits = 0;
  for (const Prop prop : props) bits |= uint64_t{1} << static_cast<uint32_t>(prop);
  return bits;
}

}  // namespace gesso::engine
