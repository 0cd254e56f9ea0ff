#pragma once

#include "support/command.h"
#include "support/errors.h"
#include "support/image.h"

namespace gesso::test {

/// One of the fonts of tests/environment.yml.
inline std::filesystem::path font_file(const std::string& name) {
  const char* folder = std::getenv("GESSO_TEST_FONTS");
  if (folder == nullptr) throw std::runtime_error("GESSO_TEST_FONTS is not set; run the tests with ./dev test");
  return std::filesystem::path(folder) / name;
}

inline std::vector<uint8_t> bytes_of(const std::filesystem::path& file) {
  const std::string contents = contents_of(file);
  return {contents.begin(), contents.end()};
}

inline std::vector<GlyphInfo> glyphs_of(const Paragraph& paragraph) {
  std::vector<GlyphInfo> glyphs(paragraph.counts().glyphs);
  for (size_t i = 0; i < glyphs.size(); ++i) glyphs[i] = paragraph.glyph(int(i));
  return glyphs;
}

/// From left to right, for one line.
inline std::vector<int> ids_of(const ParagraphSpec& spec) {
  std::vector<GlyphInfo> glyphs = glyphs_of(Paragraph(spec));
  std::ranges::stable_sort(glyphs, {}, [](const GlyphInfo& glyph) { return glyph.x; });
  std::vector<int> ids(glyphs.size());
  std::ranges::transform(glyphs, ids.begin(), [](const GlyphInfo& glyph) { return glyph.id; });
  return ids;
}

/// Every character is 10 wide.
inline TextStyle mono() {
  static const Font kFont = Font::read(font_file("DejaVuSansMono.ttf"));
  return {kFont, 10 * 2048.0 / 1233};
}

/// The text of each line.
inline std::vector<std::string> lines_of(const ParagraphSpec& spec) {
  const Paragraph paragraph(spec);
  const TextMetrics metrics = paragraph.metrics();
  std::vector<std::string> lines;
  for (int i = 0; i < metrics.line_count; ++i) {
    const TextPosition inside = paragraph.position_at(-1e6, (i + 0.5) * metrics.height / metrics.line_count);
    const TextRange line = paragraph.range_at(inside.offset - int(inside.follows_previous), TextUnit::line);
    lines.push_back(spec.text.substr(line.start, line.end - line.start));
  }
  return lines;
}

}  // namespace gesso::test
