#pragma once

#include <filesystem>

namespace gesso::engine {

/// The cores' worth of time that Linux's control groups allow the process, rounded up, or INT_MAX. `root` is for tests.
int cpu_quota(const std::filesystem::path& root = "/");

}  // namespace gesso::engine
