#pragma once

#include <memory_resource>

namespace gesso::engine {

/// Little CMS leaves some allocations unchecked. While this lives, those of its thread throw when they fail, and at its
/// end all of them are freed, so profiles and transforms need no closing.
class ProfileMemory {
 public:
  ProfileMemory();
  ProfileMemory(const ProfileMemory&) = delete;
  ProfileMemory& operator=(const ProfileMemory&) = delete;
  ~ProfileMemory();

 private:
  std::pmr::unsynchronized_pool_resource pool_{std::pmr::new_delete_resource()};
};

}  // namespace gesso::engine
