// Shaping, against HarfBuzz's own hb-shape, and the choice of fonts.

#include <nlohmann/json.hpp>
#include <set>

#include "text/font_tables.h"

namespace gesso::test {
namespace {

using testing::ElementsAre;

/// Glyphs as (id, x, y) in the font's units, in no particular order, and then their width.
using Shapes = std::pair<std::multiset<std::array<long, 3>>, long>;

Shapes by_hb_shape(const std::string& file, const std::string& text, const std::string& options) {
  const std::string command = HB_SHAPE " --no-glyph-names --output-format=json " + options + " '" +
                              font_file(file).string() + "' '" + text + "'";
  // NOLINTNEXTLINE(bugprone-command-processor): all its words are in this file.
  const std::unique_ptr<FILE, int (*)(FILE*)> output(popen(command.c_str(), "r"), pclose);
  Shapes shapes;
  for (const nlohmann::json& glyph : nlohmann::json::parse(output.get())) {
    shapes.first.insert({glyph["g"], shapes.second + glyph["dx"].get<long>(), glyph["dy"]});
    shapes.second += glyph["ax"].get<long>();
  }
  return shapes;
}

Shapes by_gesso(const Font& font, double units_in_em, const std::string& text) {
  const Paragraph paragraph({text, {font, units_in_em}});
  const TextMetrics metrics = paragraph.metrics();
  Shapes shapes{{}, std::lround(metrics.width)};
  for (const GlyphInfo& glyph : glyphs_of(paragraph))
    shapes.first.insert({glyph.id, std::lround(glyph.x), std::lround(metrics.first_baseline - glyph.y)});
  return shapes;
}

TEST(Shaping, AgreesWithHbShape) {
  const std::vector<std::tuple<std::string, int, std::string>> samples{
      {"DejaVuSans.ttf", 2048, "AVATAR To office, affluent fjords: e\u0301q\u0323\u0307"},
      {"InterVariable.ttf", 2048, "Wave -> 12:30 (Typo) 3x4"},
      {"NotoNaskhArabic-VF.ttf", 1000, "بِسْمِ اللَّهِ الرَّحْمَٰنِ لا سلام"},
      {"DejaVuSans.ttf", 2048, "السلام عليكم لِلَّا"},
      {"NotoSansHebrew-VF.ttf", 1000, "בְּרֵאשִׁית בָּרָא"},
      {"NotoSerifDevanagari-VF.ttf", 1000, "क्षत्रिय हिन्दी कर्त्ता श्रीमान्"},
      {"NotoSansThai-VF.ttf", 1000, "น้ำที่ปั่นฟ้า สวัสดี"},
      {"NotoSansCJKjp-VF.ttf", 1000, "ひらがなとカタカナ、か\u3099"},
      {"NotoSansCJKkr-VF.ttf", 1000, "안녕 \u1112\u1161\u11AB"},
      {"NotoColorEmoji.ttf", 2048, "👨‍👩‍👧‍👦🇯🇵👍🏽"}};
  for (const auto& [file, units, text] : samples)
    EXPECT_EQ(by_gesso(Font::read(font_file(file)), units, text), by_hb_shape(file, text, "")) << text;
}

TEST(Shaping, AxesFeaturesAndLanguageAgreeWithHbShape) {
  const Font inter = Font::built_in().with_variations("wght=650, opsz=30").with_features("tnum, -kern, cv11");
  EXPECT_EQ(by_gesso(inter, 2048, "Tax 1017"),
            by_hb_shape("InterVariable.ttf", "Tax 1017", "--variations=wght=650,opsz=30 --features=tnum,-kern,cv11"));
  const Font han = Font::read(font_file("NotoSansCJKjp-VF.ttf"));
  EXPECT_EQ(by_gesso(han.with_language("zh-CN"), 1000, "直骨"),
            by_hb_shape("NotoSansCJKjp-VF.ttf", "直骨", "--language=zh-CN"));
  EXPECT_NE(by_gesso(han.with_language("zh-CN"), 1000, "直骨"), by_gesso(han.with_language("ja"), 1000, "直骨"));
}

TEST(Fallback, AMixedStringMissesNothing) {
  const std::string text = "Hi ❤️ 日本語 سلام 👨‍👩‍👧‍👦";
  const Paragraph paragraph({text});
  EXPECT_EQ(paragraph.counts().missing, 0);
  const std::vector<GlyphInfo> glyphs = glyphs_of(paragraph);
  const auto first_of = [&](const char* part) {
    return *std::ranges::find(glyphs, int(text.find(part)), [](const GlyphInfo& glyph) { return glyph.offset; });
  };
  for (const std::string emoji : {"❤️", "👨‍👩‍👧‍👦"}) {
    const GlyphInfo glyph = first_of(emoji.c_str());
    EXPECT_EQ(paragraph.font(glyph.font).family(), "Noto Color Emoji");
    EXPECT_EQ(paragraph.range_at(glyph.offset + 3, TextUnit::grapheme).end, glyph.offset + emoji.size());
    EXPECT_NEAR(paragraph.boxes(glyph.offset, glyph.offset + 1).at(0).right - glyph.x, 17.4, 0.1)
        << "one emoji is 1.245 ems wide";
  }
  EXPECT_GT(+first_of("س").x, +first_of("م").x);
  EXPECT_NE(first_of("س").id, ids_of({"س"})[0]) << "it joins the next letter";
  EXPECT_THAT(contents_of("/proc/self/maps"), testing::HasSubstr("NotoColorEmoji"));
}

TEST(Fallback, SelectorsChooseBetweenTextAndEmoji) {
  const auto is_in_color = [](const char* text) { return Paragraph({text}).font(0).family() == "Noto Color Emoji"; };
  for (const char* emoji : {"❤️", "😀", "1️⃣", "☝🏽", "🇯🇵"}) EXPECT_TRUE(is_in_color(emoji)) << emoji;
  for (const char* plain : {"❤", "😀\uFE0E", "1", "©"}) EXPECT_FALSE(is_in_color(plain)) << plain;
}

TEST(Fallback, TheLanguageChoosesTheFormsOfHan) {
  const auto drawn = [](const char* text, const char* language) {
    return Frame(40, 40,
                 [&](Canvas& canvas) {
                   canvas.set_font(Font::built_in().with_language(language), 39).draw_text(text, 0, 34);
                 })
        .pixels;
  };
  EXPECT_NE(drawn("直", "ja"), drawn("直", "zh-CN"));
  EXPECT_EQ(drawn("直 す", ""), drawn("直", "ja")) << "kana show that it is Japanese";
}

TEST(Fallback, AGraphemeStaysInOneFontAndWhatNoFontHasIsCounted) {
  EXPECT_EQ(Paragraph({"a\u1AB0"}).counts().fonts, 1);
  EXPECT_EQ(Paragraph({"a\u1AB0"}).counts().missing, 0);
  EXPECT_EQ(Paragraph({"a\U0010FFFDb"}).counts().missing, 1);
}

TEST(Strings, WhatIsInvalidIsAReplacementCharacter) {
  EXPECT_EQ(ids_of({"a\xFF\xE2\x82z\xED\xA0\x80"}), ids_of({"a��z���"}));
  const TextRange range = Paragraph({"a\xE2\x82z"}).range_at(2, TextUnit::grapheme);
  EXPECT_EQ(std::pair(range.start, range.end), std::pair(1, 3));
}

TEST(Strings, ControlsAreInvisibleAndTabsAndLineBreaksWork) {
  EXPECT_NEAR(measure({std::string("a\0\1b", 4), mono()}).width, 20, 1e-4);
  EXPECT_EQ(Paragraph({std::string("a\0\1b", 4), mono()}).counts().missing, 0);
  EXPECT_NEAR(measure({"abc\td\te", mono()}).width, 170, 1e-4);
  EXPECT_THAT(lines_of({"a\r\nb\rc\n\nd\u2028e\n"}), ElementsAre("a", "b", "c", "", "d", "e", ""));
}

TEST(Font, FamiliesAndCollectionsHaveTheirStyles) {
  const Font bold = Font::named("DejaVu Serif").with_weight(700).with_italic();
  EXPECT_EQ(measure({"Wafer", {bold}}).width,
            measure({"Wafer", {Font::read(font_file("DejaVuSerif-BoldItalic.ttf"))}}).width);
  std::set<int> weights;
  for (int index = 0; index < 36; ++index) weights.insert(Font::read(font_file("Inter.ttc"), index).info().weight);
  EXPECT_EQ(weights.size(), 9);
  EXPECT_THAT([] { Font::read(font_file("Inter.ttc"), 36); }, IsRefused(Status::invalid_argument, "holds 36 fonts"));
  EXPECT_NEAR(bold.info().ascent, 1923.0 / 2048, 1e-9);
}

TEST(Font, AFileWithOneStyleIsThickenedAndSlanted) {
  const Font font = Font::decode(bytes_of(font_file("DejaVuSans.ttf")));
  const auto width_of_l = [](const Font& with) {
    const Bounds ink = Paragraph({"l", {with, 100}}).outline().bounds();
    return ink.right - ink.left;
  };
  EXPECT_NEAR(width_of_l(font.with_weight(700)) - width_of_l(font), 3, 0.1);
  EXPECT_NEAR(width_of_l(font.with_italic()) - width_of_l(font), 0.2 * 76, 0.2);
}

TEST(Font, ABadOneNamesTheCause) {
  const std::vector<uint8_t> file = bytes_of(font_file("NotoSansHebrew-VF.ttf"));
  for (size_t size = 4; size + 4 < file.size(); size += 997)
    ASSERT_THAT([&] { Font::decode(std::span(file).first(size)); }, IsRefused(Status::bad_font, "cut short"));
  EXPECT_THAT([] { Font::read(font_file("none.ttf")); },
              IsRefused(Status::bad_font, "none.ttf cannot be read: No such file"));
  EXPECT_THAT([] { Font::read(font_file("")); }, IsRefused(Status::bad_font, "Is a directory"));
  EXPECT_THAT([] { Font::read(font_file("Inter-Medium.woff2")); }, IsRefused(Status::bad_font, "it is WOFF"));
  EXPECT_THAT([] { Font::built_in().with_features("tnum, no such"); },
              IsRefused(Status::invalid_argument, "' no such' is not a tag"));
}

TEST(Font, OutlivesItsFileBeingOverwritten) {
  const std::filesystem::path copy = GESSO_BINARY_DIR "/overwritten.ttf";
  std::filesystem::copy_file(font_file("DejaVuSansMono.ttf"), copy, std::filesystem::copy_options::overwrite_existing);
  const Font font = Font::read(copy);
  std::filesystem::resize_file(copy, 0);
  EXPECT_NEAR(measure({"Wafer", {font, 2048}}).width, 5 * 1233, 1e-6);
}

TEST(Font, ADamagedOneDrawsOrIsRefused) {
  int drawn = 0;
  for_seeds(150, [&, whole = bytes_of(font_file("NotoSansHebrew-VF.ttf"))](Random& random) {
    std::vector<uint8_t> file = whole;
    for (int i = 0; i < 30; ++i) file[random.below(i < 5 ? 900 : int(file.size()))] = random.below(256);
    try {
      const Frame frame(60, 30, [&](Canvas& canvas) {
        canvas.set_font(Font::decode(file), 20).draw_text("בְּרֵאשִׁית", 0, 20).rotate(0.1).draw_text("שלום", 0, 20);
      });
      ++drawn;
    } catch (const Error& error) {
      EXPECT_EQ(error.status(), Status::bad_font) << error.what();
    }
  });
  EXPECT_GT(drawn, 30);
}

TEST(Directions, ATabSeparatesRuns) {
  const Paragraph paragraph({.text = "abc\tdef", .direction = TextDirection::right_to_left});
  const std::vector<GlyphInfo> glyphs = glyphs_of(paragraph);
  const auto x_of = [&](const char* letter) {
    return std::ranges::find(glyphs, ids_of({letter})[0], [](const GlyphInfo& glyph) { return glyph.id; })->x;
  };
  EXPECT_GT(x_of("a"), x_of("f"));
}

TEST(Directions, AnyNumberOfBracketsFitsTheStack) {
  // ICU would go a call deeper for each pair, which is more than a thread's usual 8 MB.
  const std::string text = "א(" + std::string(120'000, '(') + "א" + std::string(120'000, ')') + "a)";
  EXPECT_EQ(Paragraph({.text = text, .direction = TextDirection::left_to_right}).counts().glyphs, 240'005);
}

TEST(Fonts, OneWhoseRulesDoNotEndIsRefused) {
  const Bytes scripts = shorts({1}) + "DFLT" + shorts({8, 4, 0, 0, 0xFFFF, 1, 0});
  const Bytes features = shorts({1}) + "liga" + shorts({8, 0, 1, 0});
  // One lookup, which at an A applies itself.
  const Bytes lookups = shorts({1, 4, 5, 0, 1, 8, 3, 1, 1, 12, 0, 0, 1, 1, glyph_of("A")});
  const Bytes header = shorts({1, 0, 10, int(10 + scripts.size()), int(10 + scripts.size() + features.size())});
  const Font font = font_with({{"GSUB", header + scripts + features + lookups}});
  EXPECT_THAT([&] { Paragraph({"A", {font}}); }, IsRefused(Status::bad_font, "its rules do not end"));
  EXPECT_EQ(ids_of({"B", {font}}), std::vector{glyph_of("B")});
}

TEST(Fonts, AWeightPastItsAxisIsThatOfTheEnd) {
  EXPECT_EQ(Font::built_in().with_variations("wght=1e30").info().weight, 900);
}

TEST(Fonts, AFallbackKeepsItsSettingsAndTakesTheRest) {
  const Font han = Font::read(font_file("NotoSansCJKjp-VF.ttf")).with_weight(400).with_language("zh-CN");
  const Font both = Font::built_in().with_fallback(han).with_italic();
  EXPECT_EQ(ids_of({"直骨", {both}}), ids_of({"直骨", {han}}));
  EXPECT_EQ(Paragraph({"直", {both}}).font(0).info().weight, 400);

  const Font bold = Font::built_in().with_weight(700).with_fallback(Font::named("DejaVu Sans"));
  EXPECT_EQ(measure({"שלום", {bold}}).width, measure({"שלום", {Font::read(font_file("DejaVuSans-Bold.ttf"))}}).width);
}

TEST(Fonts, TheLatestWeightCounts) {
  EXPECT_EQ(Font::built_in().with_variations("wght=300").with_weight(700).info().weight, 700);
  EXPECT_EQ(Paragraph({"a", {Font::built_in().with_weight(700)}}).font(0).with_italic().info().weight, 700);
}

TEST(Fonts, OneInColorIsFoundByName) { EXPECT_EQ(Font::named("Noto Color Emoji").family(), "Noto Color Emoji"); }

TEST(Shaping, TheCacheBudgetChangesNoGlyph) {
  const std::vector<int> usual = ids_of({"لا سلام"});
  set_cache_budget(0);
  EXPECT_EQ(ids_of({"لا سلام"}), usual);
  set_cache_budget(size_t{256} << 20);
}

}  // namespace
}  // namespace gesso::test
