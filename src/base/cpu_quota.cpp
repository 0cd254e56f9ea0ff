#include "base/cpu_quota.h"

#include <climits>
#include <cmath>
#include <fstream>
#include <string>

namespace gesso::engine {
namespace {

/// Version 2 has both numbers in one file, and "max" for no limit. Version 1 has two files, and -1.
double quota_in(const std::filesystem::path& group) {
  double quota = 0;
  double period = 0;
  if (!(std::ifstream(group / "cpu.max") >> quota >> period)) {
    std::ifstream(group / "cpu.cfs_quota_us") >> quota;
    std::ifstream(group / "cpu.cfs_period_us") >> period;
  }
  return quota > 0 && period > 0 ? quota / period : INT_MAX;
}

}  // namespace

int cpu_quota(const std::filesystem::path& root) {
  double least = INT_MAX;
  std::ifstream groups(root / "proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    // A line is "number:controllers:path", with no controllers in version 2.
    const size_t first = line.find(':') + 1;
    const size_t second = line.find(':', first);
    const std::string controllers = line.substr(first, second - first);
    if (!controllers.empty() && !(',' + controllers + ',').contains(",cpu,")) continue;
    // Every group above limits it too. In a container the mount starts partway down the path.
    for (auto group = std::filesystem::path(line.substr(second + 1)).relative_path();; group = group.parent_path()) {
      least = std::min(least, quota_in(root / "sys/fs/cgroup" / controllers / group));
      if (group.empty()) break;
    }
  }
  return static_cast<int>(std::ceil(least));
}

}  // namespace gesso::engine
