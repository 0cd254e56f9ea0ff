#include "text/shaped_text.h"

#include "base/cache.h"
#include "base/per_thread.h"
#include "base/work.h"
#include "text/unicode.h"

namespace gesso::engine {
namespace {

// Longer runs are cut, after a space if there is one, which bounds HarfBuzz's memory and its worst cases.
constexpr size_t kLongRun = 2048;

// Below this there are no marks, joiners or emoji, so a unit is a grapheme.
constexpr char16_t kFirstMark = 0x300;

constexpr char16_t kSoftHyphen = 0xAD;
constexpr char16_t kNonJoiner = 0x200C;
constexpr char16_t kWordJoiner = 0x2060;

bool is_hidden_break(char32_t letter) { return letter == kSoftHyphen || letter == 0x200B; }

/// A line cannot break inside a ligature. A non-joiner is as invisible, and keeps the kerning across it.
void part_ligatures_at_breaks(hb_buffer_t* buffer) {
  unsigned count = 0;
  hb_glyph_info_t* letters = hb_buffer_get_glyph_infos(buffer, &count);
  for (hb_glyph_info_t& letter : std::span(letters, count)) {
    if (is_hidden_break(letter.codepoint)) letter.codepoint = kNonJoiner;
  }
}

double unkerned_advance(const Face& face, uint32_t glyph) {
  return face.with_font([&](hb_font_t* font) { return hb_font_get_glyph_h_advance(font, glyph); });
}

bool is_space(char16_t unit) {
  return unit == ' ' || unit == '\t' || unit == 0x1680 || unit == 0x3000 ||
         (unit >= 0x2000 && unit <= 0x200A && unit != 0x2007);
}

/// Han characters look different in Japanese and Korean, which their other scripts give away.
std::string guess_language(std::u16string_view text) {
  for (const char16_t unit : text) {
    if (unit >= 0x3041 && unit <= 0x30FA) return "ja";
    if (unit >= 0xAC00 && unit <= 0xD7A3) return "ko";
  }
  return "";
}

/// Letters of these scripts join, and spacing would tear them apart.
bool is_cursive(hb_script_t script) {
  return script == HB_SCRIPT_ARABIC || script == HB_SCRIPT_SYRIAC || script == HB_SCRIPT_NKO ||
         script == HB_SCRIPT_MONGOLIAN || script == HB_SCRIPT_ADLAM;
}

class Shaper {
 public:
  explicit Shaper(ShapedText& out) : out_(out), text_(out.text), language_(guess_language(text_)) {}

  void shape(TextDirection direction) {
    mark_units();
    for (size_t start = 0;;) {
      const size_t end = std::find_if(text_.begin() + start, text_.end(), ends_line) - text_.begin();
      const Levels levels(text_.substr(start, end - start), direction);
      std::replace(&out_.text[start], &out_.text[end], u'\t', u' ');  // Only now, as a tab ends a run of one direction.
      const uint8_t level = start == end && start > 0 ? out_.lines.back().level : levels.base;
      out_.lines.push_back({static_cast<uint32_t>(start), static_cast<uint32_t>(end), level});
      shape_line(out_.lines.back(), levels);
      if (end == text_.size()) return;
      start = grapheme_end(end);
    }
  }

 private:
  void mark_units() {
    out_.flags.assign(text_.size() + 1, 0);
    out_.advances.assign(text_.size(), 0);
    out_.glyphs.reserve(text_.size());
    if (text_.empty() || std::ranges::max(text_) < kFirstMark) {
      for (size_t at = 0; at < text_.size(); ++at)
        out_.flags[at] = at > 0 && text_[at - 1] == '\r' && text_[at] == '\n' ? 0 : kStartsGrapheme;
    } else {
      Boundaries graphemes(TextUnit::grapheme, text_);
      for (size_t at = 0; at < text_.size(); at = graphemes.next()) out_.flags[at] = kStartsGrapheme;
    }
    out_.flags.back() = kStartsGrapheme | kStartsCluster;
    for (size_t at = 0; at < text_.size(); ++at) {
      char16_t& unit = out_.text[at];
      if (unit > ' ' && unit < 0x7F) continue;
      if (unit == '\t') out_.flags[at] |= kIsTab;

      if ((unit < ' ' || (unit >= 0x7F && unit < 0xA0)) && unit != '\t' && !ends_line(unit)) unit = kWordJoiner;
      if (is_space(unit) && (out_.flags[at + 1] & kStartsGrapheme) != 0) out_.flags[at] |= kIsSpace;
      if (unit == kSoftHyphen) out_.flags[at] |= kIsSoftHyphen;
      has_hidden_breaks_ |= is_hidden_break(unit);
    }
  }

  size_t grapheme_end(size_t at) const {
    while ((out_.flags[++at] & kStartsGrapheme) == 0) {
    }
    return at;
  }

  uint32_t index_of(const SharedFace& face) {
    const auto [found, is_new] = face_indices_.try_emplace(face.get(), out_.faces.size());
    if (is_new) out_.faces.push_back(face);
    return found->second;
  }

  uint32_t face_for(std::u16string_view cluster) {
    const Font& font = *out_.spans[span_].font;
    if (cluster.size() == 1 && cluster[0] < kFirstMark && font.face()->has_glyph(cluster[0])) {
      if (primary_ >= out_.faces.size() || out_.faces[primary_] != font.face()) primary_ = index_of(font.face());
      return primary_;
    }
    std::string key(reinterpret_cast<const char*>(cluster.data()), 2 * cluster.size());
    const auto [found, is_new] = chosen_.try_emplace(add_to_key(key, font.id()));
    if (is_new) found->second = index_of(font.face_for(cluster, language_));
    return found->second;
  }

  /// HB_SCRIPT_INVALID for what any script may use.
  static hb_script_t script_of(std::u16string_view cluster) {
    if (cluster[0] < 0x80)
      return (cluster[0] | 32) >= 'a' && (cluster[0] | 32) <= 'z' ? HB_SCRIPT_LATIN : HB_SCRIPT_INVALID;
    size_t at = 0;
    const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), next_letter(cluster, at));
    if (script == HB_SCRIPT_KATAKANA) return HB_SCRIPT_HIRAGANA;  // Fonts have one tag for both.
    return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN
               ? HB_SCRIPT_INVALID
               : script;
  }

  void shape_line(const HardLine& line, const Levels& levels) {
    ShapedRun run{line.start, line.start};
    hb_script_t script = HB_SCRIPT_INVALID;
    for (size_t at = line.start; at < line.end; at = run.end) {
      // Marks by the thousand on one letter are taken in parts too.
      size_t end = at + 1;
      while ((out_.flags[end] & kStartsGrapheme) == 0 && (end - at < kLongRun || U16_IS_TRAIL(text_[end]))) ++end;
      const std::u16string_view cluster = text_.substr(at, end - at);
      while (at >= out_.spans[span_].end) ++span_;
      const uint32_t face = face_for(cluster);
      const uint8_t level = levels.at(at - line.start);
      const hb_script_t own = script_of(cluster);
      const size_t length = at - run.start;
      const bool is_long = length >= 2 * kLongRun || (length >= kLongRun && (out_.flags[at - 1] & kIsSpace) != 0);
      if (length == 0 || is_long || face != run.face || level != run.level || span_ != run.span ||
          (own != script && own != HB_SCRIPT_INVALID && script != HB_SCRIPT_INVALID)) {
        if (length > 0) add_run(run, script, line);
        run = {static_cast<uint32_t>(at), 0, 0, span_, face, level};
        script = HB_SCRIPT_INVALID;
      }
      if (own != HB_SCRIPT_INVALID) script = own;
      run.end = static_cast<uint32_t>(end);
    }
    if (run.end > run.start) add_run(run, script, line);
  }

  void add_run(ShapedRun run, hb_script_t script, const HardLine& line) {
    auto& kept = per_thread<HbBuffer>();
    // When memory runs out, HarfBuzz gives a buffer that never works.
    if (kept == nullptr || kept.get() == hb_buffer_get_empty()) kept.reset(hb_buffer_create());
    hb_buffer_t* buffer = kept.get();
    const FontSpan& span = out_.spans[run.span];
    const Face& face = *out_.faces[run.face];
    const Font* fallback = span.font->fallback_with(face);
    const Font& speaker = fallback != nullptr && !fallback->language().empty() ? *fallback : *span.font;
    const std::string& language = speaker.language().empty() ? language_ : speaker.language();
    const bool is_reversed = run.level % 2 == 1;
    const double spacing = is_cursive(script) ? 0 : span.letter_spacing;
    features_.clear();
    if (spacing != 0) {
      for (const hb_tag_t feature :
           {HB_TAG('l', 'i', 'g', 'a'), HB_TAG('c', 'l', 'i', 'g'), HB_TAG('c', 'a', 'l', 't')})
        features_.push_back({feature, 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END});
    }
    std::ranges::copy(span.font->features(), std::back_inserter(features_));
    if (fallback != nullptr) std::ranges::copy(fallback->features(), std::back_inserter(features_));

    hb_buffer_clear_contents(buffer);
    hb_buffer_add_utf16(buffer, reinterpret_cast<const uint16_t*>(&text_[line.start]),
                        static_cast<int>(line.end - line.start), run.start - line.start,
                        static_cast<int>(run.end - run.start));
    hb_buffer_set_direction(buffer, is_reversed ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, script == HB_SCRIPT_INVALID ? HB_SCRIPT_COMMON : script);
    const hb_language_t tag = hb_language_from_string(language.c_str(), -1);
    if (tag == HB_LANGUAGE_INVALID && !language.empty()) throw std::bad_alloc();
    hb_buffer_set_language(buffer, tag);
    const auto flag_if = [](bool holds, hb_buffer_flags_t flag) { return holds ? flag : HB_BUFFER_FLAG_DEFAULT; };
    hb_buffer_set_flags(buffer, static_cast<hb_buffer_flags_t>(flag_if(run.start == line.start, HB_BUFFER_FLAG_BOT) |
                                                               flag_if(run.end == line.end, HB_BUFFER_FLAG_EOT)));
    if (hb_buffer_allocation_successful(buffer) == 0) throw std::bad_alloc();
    if (has_hidden_breaks_ && script == HB_SCRIPT_LATIN) part_ligatures_at_breaks(buffer);
    face.with_font(
        [&](hb_font_t* font) { return hb_shape_full(font, buffer, features_.data(), features_.size(), nullptr); });
    // With memory to spare, this is how HarfBuzz says that it gave up.
    if (hb_buffer_allocation_successful(buffer) == 0) {
      refuse(Status::bad_font, "font", "{} cannot shape this text: its rules do not end", face.family());
    }
    if (is_reversed) hb_buffer_reverse_clusters(buffer);
    add_glyphs(buffer, run, line.start, span.size * face.unit, spacing);
    run.glyph_end = static_cast<uint32_t>(out_.glyphs.size());
    out_.runs.push_back(run);
  }

  void add_glyphs(hb_buffer_t* buffer, const ShapedRun& run, uint32_t origin, double scale, double spacing) {
    unsigned count = 0;
    const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer, nullptr);

    const auto starts_grapheme = [&](uint32_t at) { return (out_.flags[at] & kStartsGrapheme) != 0; };
    for (uint32_t i = 0, start = run.start; i < count;) {
      // HarfBuzz's clusters may be smaller than graphemes, and are then joined.
      const uint32_t first_index = i;
      double advance = 0;
      do {
        advance += positions[i++].x_advance * scale;
      } while (i < count && (origin + infos[i].cluster <= start || !starts_grapheme(origin + infos[i].cluster)));
      const uint32_t end = i < count ? origin + infos[i].cluster : run.end;
      if ((out_.flags[start] & kIsTab) != 0)
        advance = unkerned_advance(*out_.faces[run.face], infos[first_index].codepoint) * scale;

      // A ligature's graphemes share its width equally.
      int graphemes = 1;
      for (uint32_t at = start + 1; at < end; ++at) graphemes += starts_grapheme(at) ? 1 : 0;
      const double share = (advance == 0 ? 0 : advance + spacing) / graphemes;
      for (uint32_t at = start; at < end; ++at)
        out_.advances[at] = at == start || starts_grapheme(at) ? static_cast<float>(share) : 0;
      out_.flags[start] |= starts_grapheme(start) ? kStartsCluster : 0;

      add_cluster({infos + first_index, infos + i}, positions + first_index, run, start, scale, share);
      start = end;
    }
  }

  /// Right to left, the first grapheme is the rightmost, and so are the first of HarfBuzz's clusters.
  void add_cluster(std::span<const hb_glyph_info_t> infos, const hb_glyph_position_t* positions, const ShapedRun& run,
                   uint32_t start, double scale, double first_width) {
    const uint32_t glyph_count = out_.faces[run.face]->glyph_count;  // A damaged font's rules may name others.
    const bool is_reversed = run.level % 2 == 1;
    double edge = is_reversed ? first_width : 0;
    for (size_t from = 0, to = 0; from < infos.size(); from = to) {
      double width = 0;
      for (; to < infos.size() && infos[to].cluster == infos[from].cluster; ++to)
        width += positions[to].x_advance * scale;
      double pen = is_reversed ? edge - width : edge;
      edge += is_reversed ? -width : width;
      for (size_t k = from; k < to; pen += positions[k++].x_advance * scale) {
        out_.glyphs.push_back({infos[k].codepoint < glyph_count ? infos[k].codepoint : 0, start,
                               static_cast<float>(pen + positions[k].x_offset * scale),
                               static_cast<float>(-positions[k].y_offset * scale)});
      }
    }
  }

  ShapedText& out_;
  std::u16string_view text_;
  std::string language_;
  bool has_hidden_breaks_ = false;
  uint32_t span_ = 0;
  uint32_t primary_ = 0;
  std::unordered_map<const Face*, uint32_t> face_indices_;
  std::unordered_map<std::string, uint32_t> chosen_;  // Faces by grapheme and font.
  std::vector<hb_feature_t> features_;
};

}  // namespace

size_t ShapedText::bytes() const {
  return sizeof *this + capacity_bytes(text, spans, faces, lines, runs, flags, advances, glyphs);
}

SharedShapes shape_text(std::u16string_view text, std::vector<FontSpan> spans, TextDirection direction) {
  spend_work(2000 + 500 * static_cast<double>(text.size()));
  auto shaped = std::make_shared<ShapedText>(std::u16string(text), std::move(spans));
  Shaper(*shaped).shape(direction);
  return shaped;
}

SharedShapes cached_shapes(std::u16string_view text, std::vector<FontSpan> spans, TextDirection direction) {
  static auto* const cache = new Cache<std::string, const ShapedText>(CacheShare::shaped_text);
  std::string key;
  add_to_key(key, direction, spans.size());
  for (const FontSpan& span : spans) add_to_key(key, span.end, span.font->id(), span.size, span.letter_spacing);
  key.append(reinterpret_cast<const char*>(text.data()), 2 * text.size());
  return cache->find_or_make(key, [&] { return shape_text(text, std::move(spans), direction); });
}

}  // namespace gesso::engine
