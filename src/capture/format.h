// The layout of a .gesso file, which docs/captures.md describes. It is a log of calls to the C ABI.
#pragma once

#include <array>
#include <cstdint>

namespace gesso::capture {

inline constexpr std::array<char, 12> kSignature{'\x89', 'G', 'E', 'S', 'S', 'O', '\r', '\n', '\x1A', '\n', 0, 0};
inline constexpr uint32_t kVersion = 1;

struct FileHeader {
  std::array<char, 12> signature = kSignature;
  uint32_t version = kVersion;
};

/// Comes before each entry, which is a zlib stream of arguments. The first of those is the name of the call.
struct EntryHeader {
  uint64_t packed_size;
  uint64_t size;
};

enum class Kind : uint32_t { number, handle, new_handle, bytes, text };  // NOLINT(performance-enum-size): it is stored.

/// For bytes and text the value is a size, and that many bytes follow, padded to a multiple of 8.
struct ArgumentHeader {
  Kind kind;
  uint32_t unused;
  uint64_t value;
};

constexpr bool has_bytes(Kind kind) { return kind == Kind::bytes || kind == Kind::text; }
constexpr uint64_t padded(uint64_t size) { return (size + 7) / 8 * 8; }

}  // namespace gesso::capture
