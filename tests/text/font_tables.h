// Fonts with tables that a test makes.
#pragma once

#include <hb.h>

#include "text/support.h"

namespace gesso::test {

using Bytes = std::string;

inline Bytes number(size_t value, int bytes) {
  Bytes result;
  while (bytes-- > 0) result += char(value >> 8 * bytes);
  return result;
}

inline Bytes shorts(std::initializer_list<int> values) {
  Bytes result;
  for (const int value : values) result += number(value, 2);
  return result;
}

inline int glyph_of(const char* letter) { return ids_of({letter, {Font::read(font_file("DejaVuSans.ttf"))}})[0]; }

/// The outlines of DejaVu Sans, with these tables added.
inline Font font_with(const std::map<std::string, Bytes>& tables) {
  hb_blob_t* file = hb_blob_create_from_file(font_file("DejaVuSans.ttf").c_str());
  hb_face_t* plain = hb_face_create(file, 0);
  hb_face_t* builder = hb_face_builder_create();
  const auto add = [&](const char* name, const Bytes& own = {}) {
    const hb_tag_t tag = hb_tag_from_string(name, 4);
    hb_blob_t* table = own.empty() ? hb_face_reference_table(plain, tag)
                                   : hb_blob_create(own.data(), own.size(), HB_MEMORY_MODE_DUPLICATE, nullptr, nullptr);
    hb_face_builder_add_table(builder, tag, table);
    hb_blob_destroy(table);
  };
  for (const char* name : {"head", "maxp", "hhea", "hmtx", "cmap", "glyf", "loca"}) add(name);
  for (const auto& [name, table] : tables) add(name.c_str(), table);
  hb_blob_t* built = hb_face_reference_blob(builder);
  const Font font =
      Font::decode({reinterpret_cast<const uint8_t*>(hb_blob_get_data(built, nullptr)), hb_blob_get_length(built)});
  for (hb_blob_t* blob : {built, file}) hb_blob_destroy(blob);
  for (hb_face_t* face : {plain, builder}) hb_face_destroy(face);
  return font;
}

}  // namespace gesso::test
