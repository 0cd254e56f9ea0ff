// Memory for C libraries. Where an allocation fails, some go on without a word, and some stay broken for good. So
// theirs get a second try, with memory that was set aside, and those that still fail are counted.
#pragma once

#include <cstddef>
#include <cstdint>

namespace gesso::engine {

/// As realloc, and freed by free.
void* library_realloc(void* block, size_t size) noexcept;

/// How many of those have failed, on any thread.
uint64_t library_failures();

/// Starts before a library is used.
class MemoryWatch {
 public:
  MemoryWatch();

  /// Throws if memory has run out since the start, as what the library gave cannot then be trusted.
  void check() const;

 private:
  uint64_t failures_ = library_failures();
};

}  // namespace gesso::engine
