#pragma once

#include <charconv>
#include <cstdlib>
#include <optional>
#include <string_view>

#include "base/error.h"

namespace gesso::engine {

/// Nothing if the variable is unset or empty. Any other value must be from 1 to `most`.
inline std::optional<uint64_t> number_from_environment(const char* name, uint64_t most) {
  const char* setting = std::getenv(name);
  if (setting == nullptr || *setting == '\0') return std::nullopt;
  const std::string_view text = setting;
  uint64_t number = 0;
  const char* end = std::from_chars(text.begin(), text.end(), number).ptr;
  if (end != text.end() || number < 1 || number > most)
    refuse(Status::invalid_argument, "", "{} is '{}', not a number from 1 to {}", name, text, most);
  return number;
}

}  // namespace gesso::engine
