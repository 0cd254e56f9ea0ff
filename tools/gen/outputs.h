// Which template makes which file of the source tree.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "gen/schema.h"

namespace gesso::gen {

/// The text of each generated file, by its path from the root of the source tree.
using Outputs = std::map<std::filesystem::path, std::string>;

/// The engine's own, from the files in `schema`.
Schema read_schema(const std::filesystem::path& root);

Outputs generate(const std::filesystem::path& root);

/// The files under `root` that are missing, differ from `outputs`, or are no longer generated.
std::vector<std::filesystem::path> stale_files(const std::filesystem::path& root, const Outputs& outputs);

/// Rewrites or removes the stale files, and leaves the rest untouched so that they are not rebuilt.
void update(const std::filesystem::path& root, const Outputs& outputs);

}  // namespace gesso::gen
