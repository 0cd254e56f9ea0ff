#include "text/font_file.h"

#include <cstring>
#include <filesystem>
#include <fstream>
#include <string_view>

#include "base/error.h"
#include "base/library_memory.h"
#include "base/native_bytes.h"

asm(".section .rodata; .balign 16; gesso_font_start: .incbin \"" EMBEDDED_FILE "\"; gesso_font_end: .previous");
extern "C" [[gnu::visibility("hidden")]] const char gesso_font_start[],
    gesso_font_end[];  // NOLINT(readability-identifier-naming)

namespace gesso::engine {
namespace {

[[noreturn]] void refuse_font(const std::string& name, const std::string& problem) {
  refuse(Status::bad_font, "file", "{} cannot be read: {}", name, problem);
}

/// HarfBuzz would take a table that runs past the end as a shorter one, and draw some glyphs blank.
bool is_cut_short(std::string_view file, unsigned index) {
  bool is_past_end = false;
  const auto number = [&](uint64_t at, size_t bytes) {
    uint64_t value = 0;
    is_past_end |= at + bytes > file.size();
    for (size_t i = 0; i < bytes && !is_past_end; ++i) value = value << 8 | static_cast<uint8_t>(file[at + i]);
    return value;
  };
  const uint64_t directory = file.starts_with("ttcf") ? number(12 + uint64_t{4} * index, 4) : 0;
  for (uint64_t table = 0, count = number(directory + 4, 2); table < count && !is_past_end; ++table) {
    const uint64_t entry = directory + 12 + 16 * table;
    number(number(entry + 8, 4) + number(entry + 12, 4), 0);
  }
  return is_past_end;
}

/// The high half of `index` may name an instance of a variable font.
HbFace checked_face(const HbBlob& blob, unsigned index, const std::string& name) {
  if (blob == nullptr) throw std::bad_alloc();
  const MemoryWatch memory;
  unsigned size = 0;
  const char* bytes = hb_blob_get_data(blob.get(), &size);
  const std::string_view file(bytes, size);
  if (file.starts_with("wOF")) refuse_font(name, "it is WOFF, which must first be unpacked to TrueType or OpenType");
  const std::string_view kind = file.substr(0, 4);
  if (kind != std::string_view("\0\1\0\0", 4) && kind != "OTTO" && kind != "true" && kind != "ttcf")
    refuse_font(name, "it is not TrueType or OpenType");
  const unsigned count = hb_face_count(blob.get());
  memory.check();
  const unsigned member = index & 0xFFFF;
  if (count > 0 && member >= count)
    refuse(Status::invalid_argument, "index", "{} holds {} fonts, and none is number {}", name, count, member);
  if (count == 0 || is_cut_short(file, member)) refuse_font(name, "it is cut short");

  HbFace face(hb_face_create(blob.get(), index));
  const auto has = [&](const char* tag) {
    const HbBlob table(hb_face_reference_table(face.get(), hb_tag_from_string(tag, 4)));
    memory.check();
    return hb_blob_get_length(table.get()) > 0;
  };
  for (const char* tag : {"head", "maxp", "hhea", "hmtx"}) {
    if (!has(tag)) refuse_font(name, std::format("it has no {} table", tag));
  }
  const bool has_shapes = (has("glyf") && has("loca")) || has("CFF ") || has("CFF2") || has("CBDT") || has("sbix");
  const unsigned glyphs = hb_face_get_glyph_count(face.get());
  memory.check();
  if (!has_shapes || glyphs == 0) refuse_font(name, "it has no glyphs");
  return face;
}

/// After a call that could not open a file.
[[noreturn]] void refuse_opening(const std::string& path) {
  const int problem = errno;
  if (problem == ENOMEM) throw std::bad_alloc();
  const bool may_pass = problem == EMFILE || problem == ENFILE;
  refuse(may_pass ? Status::unavailable : Status::bad_font, "file", "{} cannot be read: {}", path,
         std::generic_category().message(problem));
}

size_t size_of_file(const std::string& path) {
  std::error_code problem;
  const uintmax_t size = std::filesystem::file_size(path, problem);
  if (problem) refuse_font(path, problem.message());
  return size;
}

size_t checked_size(size_t size, const std::string& name) {
  if (size == 0) refuse_font(name, "it is empty");
  check_limit(size, GESSO_MAX_BATCH_BYTES, "file", "bytes in a font");
  return size;
}

/// `fill(bytes)` writes the file into memory that the face then owns.
template <class Fill>
HbFace face_in_memory(size_t size, unsigned index, const std::string& name, const Fill& fill) {
  struct Copy {
    std::unique_ptr<char[]> bytes;
    NativeBytes counted;
  };
  auto copy =
      std::make_unique<Copy>(std::make_unique_for_overwrite<char[]>(checked_size(size, name)), NativeBytes(size));
  char* const bytes = copy->bytes.get();
  fill(bytes);
  // If it fails, it too calls this function.
  const HbBlob blob(hb_blob_create_or_fail(bytes, size, HB_MEMORY_MODE_READONLY, copy.release(),
                                           [](void* data) { delete static_cast<Copy*>(data); }));
  return checked_face(blob, index, name);
}

}  // namespace

HbFace map_font_file(const std::string& path, unsigned index) {
  checked_size(size_of_file(path), path);
  const HbBlob blob(hb_blob_create_from_file_or_fail(path.c_str()));
  if (blob == nullptr) refuse_opening(path);
  return checked_face(blob, index, path);
}

HbFace read_font_file(const std::string& path, unsigned index) {
  const size_t size = size_of_file(path);
  return face_in_memory(size, index, path, [&](char* bytes) {
    std::ifstream file(path, std::ios::binary);
    if (!file) refuse_opening(path);
    if (!file.read(bytes, static_cast<std::streamsize>(size))) refuse_font(path, "it is cut short");
  });
}

HbFace copy_font_file(std::span<const std::byte> file, unsigned index) {
  return face_in_memory(file.size(), index, "the font",
                        [&](char* bytes) { std::memcpy(bytes, file.data(), file.size()); });
}

HbFace built_in_font_file() {
  const auto size = reinterpret_cast<uintptr_t>(gesso_font_end) - reinterpret_cast<uintptr_t>(gesso_font_start);
  static hb_face_t* const face =
      checked_face(HbBlob(hb_blob_create_or_fail(gesso_font_start, size, HB_MEMORY_MODE_READONLY, nullptr, nullptr)), 0,
                   "the built-in font")
          .release();
  return HbFace(hb_face_reference(face));
}

}  // namespace gesso::engine
