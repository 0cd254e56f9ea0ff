// Lines, carets and selections. Most use a font whose characters are 10 wide, so that arithmetic gives the answers.

#include "text/support.h"

namespace gesso::test {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::Pointwise;

std::vector<std::string> wrapped(const std::string& text, double width) {
  return lines_of({.text = text, .style = mono(), .max_width = width});
}

/// The left and right of each box.
std::vector<double> edges(const std::vector<Bounds>& boxes) {
  std::vector<double> all;
  for (const Bounds& box : boxes) all.insert(all.end(), {box.left, box.right});
  return all;
}

auto near(const std::vector<double>& expected) { return Pointwise(DoubleNear(1e-3), expected); }

TEST(Wrapping, BreaksWhereUnicodeAllows) {
  EXPECT_THAT(wrapped("one two   three well-known", 70), ElementsAre("one two   ", "three ", "well-", "known"));
  EXPECT_THAT(wrapped("a 10\u00A0kg (b)", 60), ElementsAre("a ", "10\u00A0kg ", "(b)"));
  EXPECT_THAT(wrapped("a unbreakable", 50), ElementsAre("a ", "unbre", "akabl", "e"));
  EXPECT_THAT(wrapped("e\u0301a b", 0), ElementsAre("e\u0301", "a ", "b"));
  EXPECT_THAT(lines_of({.text = "日本語。です", .style = {.size = 10}, .max_width = 31}),
              ElementsAre("日本", "語。で", "す"));
  EXPECT_THAT(lines_of({.text = "ภาษาไทยง่าย", .style = {.size = 20}, .max_width = 55}),
              ElementsAre("ภาษา", "ไทย", "ง่าย"));
}

TEST(Wrapping, ASoftHyphenShowsOnlyAtABreak) {
  EXPECT_NEAR(measure({"hy\u00ADphen\u00ADate", mono()}).width, 90, 1e-3);
  EXPECT_THAT(wrapped("hy\u00ADphen\u00ADate", 65), ElementsAre("hy\u00AD", "phen\u00AD", "ate"));
  EXPECT_NEAR(measure({.text = "hy\u00ADphen\u00ADate", .style = mono(), .max_width = 75}).width, 70, 1e-3);
}

TEST(Wrapping, LinesFitAndMeasuringAgreesWithLayout) {
  const std::vector<std::string> words{"a",    "office", "Wave,", " ",    " ", " ", "\n",      "\t",    "שלום",
                                       "سلام", "日本語", "👍🏽",  "12.5", "(", ")", "e\u0301", "\u00AD"};
  for_seeds(150, [&](Random& random) {
    ParagraphSpec spec{.max_width = random.real(60, 200),
                       .align = TextAlign(random.below(6)),
                       .direction = TextDirection(random.below(3)),
                       .max_lines = random.below(4),
                       .ellipsis = random.coin()};
    for (int i = random.below(40); i > 0; --i)
      spec.add(words[random.below(int(words.size()))],
               {.size = 12.0 + 4 * random.below(2), .underline = random.coin()});
    const Paragraph paragraph(spec);
    const TextMetrics metrics = measure(spec);
    EXPECT_EQ((std::bit_cast<std::array<char, sizeof metrics>>(metrics)),
              (std::bit_cast<std::array<char, sizeof metrics>>(paragraph.metrics())));
    EXPECT_GE(metrics.left, -1e-3);
    EXPECT_LE(metrics.left + metrics.width, spec.max_width + 1e-3);
    // Each caret is found again by a click on it.
    for (int at = 0; at <= int(spec.text.size()); ++at) {
      const Bounds caret = paragraph.caret({at, random.coin()});
      const Bounds again = paragraph.caret(paragraph.position_at(caret.left, (caret.top + caret.bottom) / 2));
      ASSERT_THAT((std::vector{again.left, again.top}), near({caret.left, caret.top})) << at << " in " << spec.text;
    }
    spec.align = TextAlign::left;
    spec.max_lines = 0;
    const TextMetrics loose = measure(spec);
    spec.max_width = loose.width;
    EXPECT_EQ(measure(spec).line_count, loose.line_count) << "at the width that was measured";
  });
}

TEST(Alignment, PlacesLinesAndJustifiesThoseThatWrap) {
  const auto boxes = [](TextAlign align, const std::string& text, int end) {
    return edges(Paragraph({.text = text, .style = mono(), .max_width = 100, .align = align}).boxes(0, end));
  };
  EXPECT_THAT(boxes(TextAlign::center, "abcd", 4), near({30, 70}));
  EXPECT_THAT(boxes(TextAlign::end, "abcd", 4), near({60, 100}));
  EXPECT_THAT(boxes(TextAlign::start, "سلم", 6), near({70, 100}));
  EXPECT_THAT(boxes(TextAlign::right, "abcd efghijk", 4), near({60, 100}));
  EXPECT_THAT(boxes(TextAlign::justify, "a bb c ddddd", 4), near({0, 60}));
  EXPECT_THAT(boxes(TextAlign::justify, "a bb c ddddd", 12), near({0, 100, 0, 50}));
  EXPECT_THAT(boxes(TextAlign::justify, "a b\tc ddddd", 3), near({0, 30})) << "a tab holds what is before it";
  EXPECT_THAT(boxes(TextAlign::right, "abcd" + std::string(7, ' '), 4), near({0, 40}));
  const double mark = mono().size / 4;
  EXPECT_THAT(boxes(TextAlign::start, "a\n\nb", 4), near({0, 10 + mark, 0, mark, 0, 10}));
}

TEST(Ellipsis, TakesThePlaceOfWhatIsLeftOut) {
  const auto cut = [](const std::string& text) {
    return ParagraphSpec{.text = text, .style = mono(), .max_width = 60, .max_lines = 1, .ellipsis = true};
  };
  EXPECT_EQ(ids_of(cut("one two three")), ids_of({"one t…", mono()}));
  EXPECT_EQ(ids_of(cut("four six")), ids_of({"four…", mono()}));
  EXPECT_EQ(ids_of(cut("a\nb")), ids_of({"a…", mono()}));
  EXPECT_EQ(ids_of(cut("ددددددددد")), ids_of({"ددددد…", mono()}));
  EXPECT_TRUE(measure(cut("one two")).is_truncated);
  EXPECT_FALSE(measure(cut("sixsix\n")).is_truncated);
}

TEST(Lines, TheirHeightFollowsTheFontsOrTheSetting) {
  const TextStyle style{Font::named("DejaVu Sans"), 2048};
  const TextMetrics natural = measure({"a\n", style});
  EXPECT_THAT((std::vector{natural.first_baseline, natural.last_baseline, natural.height}),
              near({1901, 2384 + 1901, 2 * 2384}));
  const TextMetrics set = measure({.text = "a 日", .style = style, .line_height = 1.5});
  EXPECT_THAT((std::vector{set.first_baseline, set.height}), near({1901 + (3072 - 2384) / 2.0, 3072}));
  EXPECT_NEAR(measure({"", style}).height, 2384, 1e-9);
}

TEST(Spans, SpacingAndSizeChangeWidthsAndLooksDoNot) {
  TextStyle spaced = mono();
  spaced.letter_spacing = 3;
  EXPECT_NEAR(measure(ParagraphSpec{"ab", mono()}.add("ce\u0301", spaced).add("f")).width, 56, 1e-3);
  TextStyle doubled = mono();
  doubled.size *= 2;
  EXPECT_NEAR(measure(ParagraphSpec{"ab", mono()}.add("cd", doubled)).width, 60, 1e-3);
  EXPECT_EQ(ids_of(ParagraphSpec{}.add("س", {.color = 0xFFFF0000}).add("لام")), ids_of({"سلام"}));
  const Font font = Font::named("DejaVu Sans");
  EXPECT_EQ(ids_of({"ffi", {font}}).size(), 1);
  EXPECT_EQ(ids_of({"ffi", {.font = font, .letter_spacing = 1}}).size(), 3);
}

TEST(Caret, MovesByGraphemesAndThroughLigatures) {
  const Paragraph accent({"ae\u0301z", mono()});
  EXPECT_NEAR(accent.caret({2}).left, 10, 1e-3);
  EXPECT_EQ(accent.position_at(14, 5).offset, 1);
  EXPECT_EQ(accent.position_at(16, 5).offset, 4);
  EXPECT_THAT(edges(accent.boxes(3, 2)), near({10, 20}));
  const Paragraph ligature({"ffi", {Font::named("DejaVu Sans")}});
  EXPECT_NEAR(ligature.caret({1}).left, ligature.metrics().width / 3, 1e-3);
}

TEST(Caret, HasTwoPlacesAtAWrapAndWhereTheDirectionChanges) {
  const Paragraph two_lines({.text = "abc def", .style = mono(), .max_width = 50});
  EXPECT_NEAR(two_lines.caret({4, true}).left, 40, 1e-3);
  EXPECT_NEAR(two_lines.caret({4, false}).left, 0, 1e-3);
  EXPECT_NEAR(Paragraph({.text = "سلم\n", .style = mono(), .max_width = 50}).caret({7}).left, 50, 1e-3);
  const Paragraph mixed({"abسلمcd", mono()});
  EXPECT_NEAR(mixed.caret({2, true}).left, 20, 1e-3);
  EXPECT_NEAR(mixed.caret({2, false}).left, 50, 1e-3);
  EXPECT_THAT(edges(mixed.boxes(1, 4)), near({10, 20, 40, 50}));
  EXPECT_THAT(
      edges(Paragraph({.text = "ab 12!", .style = mono(), .direction = TextDirection::right_to_left}).boxes(5, 6)),
      near({0, 10}));
}

TEST(Words, FollowUnicodeAndItsDictionaries) {
  const auto word = [](const std::string& text, int offset) {
    const TextRange range = Paragraph({text}).range_at(offset, TextUnit::word);
    return text.substr(range.start, range.end - range.start);
  };
  EXPECT_EQ(word("it can't be 3.14", 5), "can't");
  EXPECT_EQ(word("it can't be 3.14", 12), "3.14");
  EXPECT_EQ(word("it can't be 3.14", 16), "3.14");
  EXPECT_EQ(word("今日は天気です", 12), "天気");
}

TEST(Paragraph, LongTextIsWholeHoweverItIsCutForShaping) {
  for (const std::string piece : {"ab ", "ab", "سلم"}) {
    std::string text;
    for (int i = 0; i < 9'000; ++i) text += piece;
    EXPECT_NEAR(measure({text, mono()}).width, 9'000 * measure({piece, mono()}).width, 0.1);
  }
  std::string marks = "a";
  for (int i = 0; i < 20'000; ++i) marks += "\u0301";
  EXPECT_EQ(measure({.text = marks + " b", .style = mono(), .max_width = 15}).line_count, 2);
}

TEST(Paragraph, MistakesAreRefused) {
  const auto making = [](const ParagraphSpec& spec) { return [=] { const Paragraph paragraph(spec); }; };
  EXPECT_THAT(making({.style = {.size = NAN}}), IsRefused(Status::invalid_argument, "size: nan is not finite"));
  EXPECT_THAT(making({.style = {.size = 1e9}}), IsRefused(Status::limit_exceeded, "size"));
  EXPECT_THAT(making({.min_width = 9, .max_width = 5}), IsRefused(Status::invalid_argument, "max_width"));
  EXPECT_THAT(making({.text = "abc", .spans = {{2}, {1}}}), IsRefused(Status::invalid_argument, "span 1 ends before"));
  EXPECT_THAT(making({std::string(GESSO_MAX_TEXT_UNITS + 1, 'a')}), IsRefused(Status::limit_exceeded, "units of text"));
  EXPECT_THAT([] { Paragraph({"a"}).caret({-1}); }, IsRefused(Status::invalid_argument, "-1 is negative"));
}

TEST(Paragraph, KerningDoesNotMoveATabStop) {
  const TextStyle style{Font::read(font_file("Arimo-Italic-VF.ttf")), 16};
  const auto stop_before = [&](const std::string& letter) {
    return glyphs_of(Paragraph({"Some long label\t" + letter, style})).back().x;
  };
  EXPECT_EQ(stop_before("A"), stop_before("H"));
}

TEST(Paragraph, ALigatureDoesNotHideASoftHyphen) {
  const TextStyle style{Font::read(font_file("DejaVuSans.ttf")), 20};
  EXPECT_EQ(lines_of({.text = "Auf\u00ADlage", .style = style, .max_width = 60}).back(), "lage");
}

TEST(Paragraph, AHyphenFollowsItsWordInAParagraphOfTheOtherDirection) {
  const TextStyle style{Font::read(font_file("DejaVuSans.ttf")), 20};
  const std::vector<GlyphInfo> glyphs =
      glyphs_of(Paragraph({.text = "שלום Donau\u00ADdampf", .style = style, .max_width = 140}));
  const auto x_of = [&](const char* letter) {
    return std::ranges::find(glyphs, ids_of({letter, style})[0], [](const GlyphInfo& glyph) { return glyph.id; })->x;
  };
  EXPECT_GT(x_of("-"), x_of("u"));
}

TEST(Paragraph, AnEllipsisIsLikeTheTextBeforeIt) {
  TextStyle large = mono();
  large.size *= 4;
  ParagraphSpec spec{.style = mono(), .max_width = 185, .max_lines = 1, .ellipsis = true};
  EXPECT_NEAR(measure(spec.add("ab ", large).add("cdefghijklmnop")).width, 3 * 40 + 5 * 10 + 10, 0.01);
  EXPECT_EQ(Paragraph(spec).counts().glyphs, 3 + 5 + 1);
}

}  // namespace
}  // namespace gesso::test
