// Text inside the engine is valid UTF-16. ICU finds its boundaries and directions.
#pragma once

#include <unicode/utf16.h>

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/library_memory.h"
#include "gesso/wire.hpp"

struct UBreakIterator;

namespace gesso::engine {

/// Returns the character at `at`, and moves past it.
inline char32_t next_letter(std::u16string_view text, size_t& at) {
  const char16_t first = text[at++];
  return U16_IS_LEAD(first) && at < text.size() ? U16_GET_SUPPLEMENTARY(first, text[at++]) : first;
}

inline bool ends_line(char16_t unit) {
  return (unit >= '\n' && unit <= '\r') || unit == 0x85 || unit == 0x2028 || unit == 0x2029;
}

/// With U+FFFD for each invalid sequence.
std::string valid_utf8(std::string bytes);

// These take valid UTF-8. A character is a code point.
size_t character_count(std::string_view text);
size_t bytes_of_characters(std::string_view text, size_t count);
inline bool starts_character(char byte) { return (byte & 0xC0) != 0x80; }

/// A host's string, with U+FFFD for each lone surrogate or invalid sequence.
class HostText {
 public:
  /// The bytes are the engine's own copy.
  HostText(std::string_view bytes, bool is_utf16);

  // Offsets in the host's units and in ours. One inside a character goes to its start, and one past the end to that.
  size_t from_host(size_t offset) const;
  size_t to_host(size_t offset) const { return host_offsets_.empty() ? offset : host_offsets_[offset]; }

  size_t bytes() const { return 2 * units.size() + 4 * host_offsets_.size(); }

  std::u16string units;

 private:
  std::vector<uint32_t> host_offsets_;  // Empty when they are the same.
};

/// Walks the edges of graphemes or words, or the places where a line may break. A thread has one of each at a time.
class Boundaries {
 public:
  Boundaries(TextUnit unit, std::u16string_view text);

  /// The next one, or the size of the text.
  size_t next();

  /// The last one up to `offset`, from which `next` goes on.
  size_t seek(size_t offset);

 private:
  UBreakIterator* iterator_;
  size_t size_;
  MemoryWatch memory_;
};

/// The embedding levels of one line of text before it wraps. Odd ones run right to left.
struct Levels {
  Levels(std::u16string_view text, TextDirection direction);

  uint8_t at(size_t offset) const { return each.empty() ? base : each[offset]; }

  uint8_t base = 0;
  std::vector<uint8_t> each;  // Empty when all are the base.
};

/// The indices of some runs, from left to right.
void visual_order(std::span<const uint8_t> levels, std::vector<int32_t>& order);

/// A grapheme in NFC. It is empty for one that is longer than any language has.
std::u16string composed(std::u16string_view cluster);

/// Whether a grapheme is to look like an emoji, by UTS #51.
bool is_emoji(std::u16string_view cluster);

}  // namespace gesso::engine
