// Fills in the files of templates/, in which a name can be put in any language's case.
#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

namespace gesso::gen {

/// What `text` includes is looked for in `folder`.
std::string render(std::string_view text, const nlohmann::json& data, const std::filesystem::path& folder = {});

}  // namespace gesso::gen
