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
  std::string_view csharp;
  std::string_view rust;
};

inline constexpr std::array<Scalar, 10> kScalars{{
    {"char", 1, "char", "byte", "Byte", "byte", "u8"},
    {"u8", 1, "uint8_t", "byte", "Byte", "byte", "u8"},
    {"bool", 4, "uint32_t", "boolean", "Int", "bool", "bool"},
    {"i32", 4, "int32_t", "int", "Int", "int", "i32"},
    {"u32", 4, "uint32_t", "int", "Int", "uint", "u32"},
    {"i64", 8, "int64_t", "long", "Long", "long", "i64"},
    {"u64", 8, "uint64_t", "long", "Long", "ulong", "u64"},
    {"f32", 4, "float", "float", "Float", "float", "f32"},
    {"f64", 8, "double", "double", "Double", "double", "f64"},
    {"handle", 8, "gesso_handle", "long", "Long", "ulong", "u64"},
}};

/// The element of `items` that has this name, or null.
template <class Range>
const auto* find_named(const Range& items, std::string_view name) {
  const auto found = std::ranges::find_if(items, [&](const auto& item) { return item.name == name; });
  return found == std::ranges::end(items) ? nullptr : &*found;
}

}  // namespace gesso::gen
