#include "text/unicode.h"

#include <unicode/ubidi.h>
#include <unicode/ubrk.h>
#include <unicode/uchar.h>
#include <unicode/uclean.h>
#include <unicode/unorm2.h>
#include <unicode/ustring.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "base/error.h"
#include "base/per_thread.h"

namespace gesso::engine {
namespace {

void check(UErrorCode status) {
  if (status == U_MEMORY_ALLOCATION_ERROR) throw std::bad_alloc();
  if (U_FAILURE(status)) refuse(Status::internal, "", "ICU failed with {}", u_errorName(status));
}

/// Comes before each use of ICU that may allocate.
MemoryWatch watch_icu() {
  [[maybe_unused]] static const UErrorCode kStatus = [] {
    UErrorCode status = U_ZERO_ERROR;
    u_setMemoryFunctions(
        nullptr, [](const void* /*context*/, size_t size) { return library_realloc(nullptr, size); },
        [](const void* /*context*/, void* block, size_t size) { return library_realloc(block, size); },
        [](const void* /*context*/, void* block) { std::free(block); }, &status);
    return status;
  }();
  return {};
}

/// ICU goes a call deeper for each pair of brackets, and looks through them all at each neutral character. So those
/// past a limit become plain punctuation.
std::u16string with_few_brackets(std::u16string_view text) {
  constexpr int kMostBrackets = 512;
  std::u16string result(text);
  int count = 0;
  for (char16_t& unit : result) {
    if (u_getIntPropertyValue(unit, UCHAR_BIDI_PAIRED_BRACKET_TYPE) == U_BPT_OPEN && ++count > kMostBrackets)
      unit = '!';
  }
  return result;
}

}  // namespace

std::string valid_utf8(std::string bytes) {
  if (std::ranges::all_of(bytes, [](uint8_t byte) { return byte < 0x80; })) return bytes;
  const HostText text(bytes, false);
  bytes.resize(3 * text.units.size());
  int32_t size = 0;
  UErrorCode status = U_ZERO_ERROR;
  u_strToUTF8(bytes.data(), static_cast<int32_t>(bytes.size()), &size, text.units.data(),
              static_cast<int32_t>(text.units.size()), &status);
  check(status);
  bytes.resize(size);
  return bytes;
}

size_t character_count(std::string_view text) { return std::ranges::count_if(text, starts_character); }

size_t bytes_of_characters(std::string_view text, size_t count) {
  return std::ranges::find_if(text, [&](char byte) { return starts_character(byte) && count-- == 0; }) - text.begin();
}

HostText::HostText(std::string_view bytes, bool is_utf16) {
  if (is_utf16) {
    units.resize(bytes.size() / 2);
    std::ranges::copy(bytes.substr(0, 2 * units.size()), reinterpret_cast<char*>(units.data()));
    for (size_t at = 0; at < units.size(); ++at) {
      if (U16_IS_LEAD(units[at]) && U16_IS_TRAIL(units[at + 1])) {
        ++at;
      } else if (U16_IS_SURROGATE(units[at])) {
        units[at] = 0xFFFD;
      }
    }
  } else if (std::ranges::all_of(bytes, [](uint8_t byte) { return byte < 0x80; })) {
    units.assign(bytes.begin(), bytes.end());
  } else {
    const auto* const data = reinterpret_cast<const uint8_t*>(bytes.data());
    for (size_t at = 0; at < bytes.size();) {
      const auto start = static_cast<uint32_t>(at);
      UChar32 letter = 0;
      U8_NEXT_OR_FFFD(data, at, bytes.size(), letter);  // NOLINT(bugprone-inc-dec-in-conditions)
      if (!U_IS_BMP(letter)) units.push_back(U16_LEAD(letter));
      units.push_back(U_IS_BMP(letter) ? static_cast<char16_t>(letter) : U16_TRAIL(letter));
      host_offsets_.resize(units.size(), start);
    }
    host_offsets_.push_back(bytes.size());
  }
}

size_t HostText::from_host(size_t offset) const {
  if (!host_offsets_.empty()) offset = std::ranges::upper_bound(host_offsets_, offset) - host_offsets_.begin() - 1;
  offset = std::min(offset, units.size());
  return U16_IS_TRAIL(units[offset]) ? offset - 1 : offset;
}

Boundaries::Boundaries(TextUnit unit, std::u16string_view text) : size_(text.size()), memory_(watch_icu()) {
  icu::LocalUBreakIteratorPointer& kept =
      per_thread<std::array<icu::LocalUBreakIteratorPointer, 3>>().at(static_cast<size_t>(unit));
  UErrorCode status = U_ZERO_ERROR;
  if (kept.isNull())
    kept.adoptInstead(ubrk_open(unit == TextUnit::grapheme ? UBRK_CHARACTER
                                : unit == TextUnit::word   ? UBRK_WORD
                                                           : UBRK_LINE,
                                "root", nullptr, 0, &status));
  check(status);
  iterator_ = kept.getAlias();
  ubrk_setText(iterator_, text.data(), static_cast<int>(text.size()), &status);
  check(status);
}

size_t Boundaries::next() {
  const int found = ubrk_next(iterator_);
  memory_.check();
  return found == UBRK_DONE ? size_ : found;
}

size_t Boundaries::seek(size_t offset) {
  const auto at = static_cast<int>(offset);
  const size_t found = ubrk_isBoundary(iterator_, at) != 0 ? offset : ubrk_preceding(iterator_, at);
  memory_.check();
  return found;
}

Levels::Levels(std::u16string_view text, TextDirection direction)
    : base(direction == TextDirection::right_to_left ? 1 : 0) {
  constexpr char16_t kFirstRightToLeft = 0x590;
  if (text.empty() || (base == 0 && std::ranges::max(text) < kFirstRightToLeft)) return;
  UErrorCode status = U_ZERO_ERROR;
  const std::u16string tame = with_few_brackets(text);
  watch_icu();
  const icu::LocalUBiDiPointer bidi(ubidi_open());
  if (bidi.isNull()) throw std::bad_alloc();
  ubidi_setPara(bidi.getAlias(), tame.data(), static_cast<int>(text.size()),
                direction == TextDirection::automatic ? UBIDI_DEFAULT_LTR : base, nullptr, &status);
  const UBiDiLevel* levels = ubidi_getLevels(bidi.getAlias(), &status);
  check(status);
  base = ubidi_getParaLevel(bidi.getAlias());
  each.assign(levels, levels + text.size());
}

void visual_order(std::span<const uint8_t> levels, std::vector<int32_t>& order) {
  order.resize(levels.size());
  if (!levels.empty()) ubidi_reorderVisual(levels.data(), static_cast<int>(levels.size()), order.data());
}

std::u16string composed(std::u16string_view cluster) {
  std::array<char16_t, 32> units{};
  UErrorCode status = U_ZERO_ERROR;
  watch_icu();
  const int size = unorm2_normalize(unorm2_getNFCInstance(&status), cluster.data(), static_cast<int>(cluster.size()),
                                    units.data(), units.size(), &status);
  if (status == U_BUFFER_OVERFLOW_ERROR) return {};
  check(status);
  return {units.data(), static_cast<size_t>(size)};
}

bool is_emoji(std::u16string_view cluster) {
  size_t at = 0;
  const auto first = static_cast<UChar32>(next_letter(cluster, at));
  if (!u_hasBinaryProperty(first, UCHAR_EMOJI)) return false;
  const auto second = static_cast<UChar32>(at < cluster.size() ? next_letter(cluster, at) : 0);
  constexpr UChar32 kAsText = 0xFE0E;
  constexpr UChar32 kAsEmoji = 0xFE0F;
  constexpr UChar32 kKeycap = 0x20E3;
  return second != kAsText &&
         (second == kAsEmoji || second == kKeycap || u_hasBinaryProperty(first, UCHAR_EMOJI_PRESENTATION) ||
          u_hasBinaryProperty(second, UCHAR_EMOJI_MODIFIER));
}

}  // namespace gesso::engine
