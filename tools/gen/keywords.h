// Names that a language keeps for itself, and what generated code uses in their place.
#pragma once

#include <string>
#include <string_view>

namespace gesso::gen {

std::string cpp_name(std::string_view name);
std::string java_name(std::string_view name);
std::string csharp_name(std::string_view name);
std::string rust_name(std::string_view name);

bool is_java_keyword(std::string_view word);

}  // namespace gesso::gen
