// How each scalar type of the schema is spelled in each language.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace gesso::gen {

struct Scalar {
  std::string_view name;
  uint32_t size;
  std::string_view c;
  std::string_view java;
  std::string_view java_accessor;  // As in ByteBuffer's putInt and JNI's GetIntArrayElements.
};

inline constexpr std::array<Scalar, 9> kScalars{{
    {"char", 1, "char", "byte", "Byte"},
    {"u8", 1, "uint8_t", "byte", "Byte"},
    {"bool", 4, "uint32_t", "boolean", "Int"},
    {"i32", 4, "int32_t", "int", "Int"},
    {"u32", 4, "uint32_t", "int", "Int"},
    {"u64", 8, "uint64_t", "long", "Long"},
    {"f32", 4, "float", "float", "Float"},
    {"f64", 8, "double", "double", "Double"},
    {"handle", 8, "gesso_handle", "long", "Long"},
}};

/// The element of `items` that has this name, or null.
template <class Range>
const auto* find_named(const Range& items, std::string_view name) {
  const auto found = std::ranges::find_if(items, [&](const auto& item) { return item.name == name; });
  return found == std::ranges::end(items) ? nullptr : &*found;
}

}  // namespace gesso::gen
