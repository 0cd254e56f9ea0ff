// One name in each language's case. The input is snake_case or PascalCase.
#pragma once

#include <cctype>
#include <string>
#include <string_view>

namespace gesso::gen {

inline std::string snake_case(std::string_view name) {
  std::string result;
  for (const char letter : name) {
    if (std::isupper(letter) != 0 && !result.empty() && result.back() != '_') result += '_';
    result += static_cast<char>(std::tolower(letter));
  }
  return result;
}

inline std::string constant_case(std::string_view name) {
  std::string result = snake_case(name);
  for (char& letter : result) letter = static_cast<char>(std::toupper(letter));
  return result;
}

inline std::string camel_case(std::string_view name) {
  std::string result;
  bool starts_word = false;
  for (const char letter : snake_case(name)) {
    if (letter != '_') result += starts_word ? static_cast<char>(std::toupper(letter)) : letter;
    starts_word = letter == '_';
  }
  return result;
}

inline std::string pascal_case(std::string_view name) {
  std::string result = camel_case(name);
  if (!result.empty()) result[0] = static_cast<char>(std::toupper(result[0]));
  return result;
}

/// In C#, FileMode would clash with System.IO, which every file imports, and Icon with the factory of that widget.
inline std::string csharp_type(std::string_view name) {
  return name == "FileMode" ? "FileDialogMode" : name == "Icon" ? "Symbol" : std::string(name);
}

}  // namespace gesso::gen
