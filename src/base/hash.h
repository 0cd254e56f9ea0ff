#pragma once

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <array>
#include <cstring>

namespace gesso::engine {

inline uint64_t hash_bytes(uint64_t seed, const void* bytes, size_t size) {
  return XXH3_64bits_withSeed(bytes, size, seed);
}

/// The values must have no padding.
template <class... Values>
uint64_t hash_values(uint64_t seed, const Values&... values) {
  std::array<char, (sizeof values + ...)> bytes;
  size_t at = 0;
  ((std::memcpy(&bytes[at], static_cast<const void*>(&values), sizeof values), at += sizeof values), ...);
  return hash_bytes(seed, bytes.data(), bytes.size());
}

}  // namespace gesso::engine
