#pragma once

#include <atomic>
#include <bitset>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "base/library_memory.h"
#include "geometry/path.h"
#include "geometry/transform.h"
#include "text/harfbuzz.h"

namespace gesso::engine {

inline constexpr hb_tag_t kWeightAxis = HB_TAG('w', 'g', 'h', 't');

/// What is asked of a font file. A file that cannot give it has its outlines thickened or slanted.
struct FaceStyle {
  int weight = 0;  // From 1 to 1000, or 0 for the file's own.
  bool is_italic = false;
  std::vector<hb_variation_t> variations{};
};

/// One font of a file, with its axes set. It has no size. Any thread may use it.
class Face {
 public:
  Face(hb_face_t* file, const FaceStyle& style);

  /// Returns what `use(font)` does, unless memory runs out inside HarfBuzz.
  template <class Use>
  auto with_font(const Use& use) const {
    const MemoryWatch memory;
    auto result = use(sound_font());
    memory.check();
    return result;
  }

  hb_face_t* file() const { return file_.get(); }
  const FaceStyle& style() const { return style_; }
  std::string family() const;

  /// Whether it has a glyph for each character that needs one, or for their composed form.
  bool covers(std::u16string_view cluster) const;

  bool has_glyph(char32_t letter) const { return letter < latin_.size() ? latin_[letter] : look_up(letter); }

  /// From the font's units, which have y up, to a glyph of this size.
  Transform placing(Point origin, double size) const { return {size * unit, 0, 0, -size * unit, origin.x, origin.y}; }

  /// Adds an outline, which `transform` takes from the font's units.
  void trace(uint32_t glyph, const Transform& transform, PathBuilder& path) const;

  /// HarfBuzz's tables for shaping, which it builds as they are needed, are about this large.
  static size_t bytes() { return size_t{32} << 10; }

  uint64_t id;  // No other face has had it.
  uint32_t glyph_count;
  int weight;
  bool is_italic;
  bool has_color;

  // In ems, with y down for positions.
  double unit;  // Of the font.
  double ascent;
  double descent;
  double line_gap;
  double x_height;
  double cap_height;
  double underline_top;
  double strike_top;
  double rule_thickness;
  Box ink;  // Around any glyph at the origin.

 private:
  bool look_up(char32_t letter) const;
  void measure(hb_font_t* font);
  hb_font_t* sound_font() const;

  HbFace file_;
  FaceStyle style_;

  // HarfBuzz never again tries to load a table that it had no memory for, so after any failure there is a new font.
  // Other threads may still be using those before it.
  mutable std::mutex mutex_;
  mutable std::vector<HbFont> fonts_;
  mutable std::atomic<hb_font_t*> font_ = nullptr;
  mutable std::atomic<uint64_t> failures_ = UINT64_MAX;

  std::bitset<256> latin_;
};

using SharedFace = std::shared_ptr<const Face>;

}  // namespace gesso::engine
