#include "text/font.h"

#include <algorithm>
#include <atomic>
#include <ranges>

#include "text/face_cache.h"
#include "text/font_file.h"
#include "text/unicode.h"

namespace gesso::engine {
namespace {

constexpr size_t kMostSettings = 256;

/// Appends each of the settings between commas.
template <class Setting>
void parse_settings(std::string_view text, hb_bool_t (*parse)(const char*, int, Setting*), const char* field,
                    std::vector<Setting>& settings) {
  for (const auto part : std::views::split(text, ',')) {
    const std::string_view one(part.begin(), part.end());
    const size_t first = one.find_first_not_of(' ');
    if (first == std::string_view::npos) continue;
    // HarfBuzz would read "tnum liga" as just the first.
    const bool lacks_comma =
        one.find(' ', first) < one.find_last_not_of(' ') && one.find_first_of("='\"") == std::string_view::npos;
    if (lacks_comma || parse(one.data(), static_cast<int>(one.size()), &settings.emplace_back()) == 0) {
      refuse(Status::invalid_argument, field, "'{:.40}' is not a tag of up to four letters, or tag=value", one);
    }
    check_limit(settings.size(), kMostSettings, field, "settings of a font");
  }
}

void check_language(std::string_view tag) {
  const auto is_allowed = [](char letter) {
    return letter == '-' || letter == '_' || (letter >= '0' && letter <= '9') ||
           ((letter | 32) >= 'a' && (letter | 32) <= 'z');
  };
  if (tag.size() > 64 || !std::ranges::all_of(tag, is_allowed))
    refuse(Status::invalid_argument, "language", "'{:.40}' is not a tag such as ja or zh-TW", tag);
}

}  // namespace

Font::Font(SharedFace face, FontRequest request) : face_(std::move(face)), request_(std::move(request)) {
  static std::atomic<uint64_t> last_id = 0;
  id_ = ++last_id;
}

const SharedFont& Font::built_in() {
  static const auto* const font =
      new SharedFont(of_file(built_in_font_file()));  // A host's threads may still draw while the process exits.
  return *font;
}

SharedFont Font::of_file(const HbFace& file) {
  return std::make_shared<Font>(std::make_shared<Face>(file.get(), FaceStyle{}));
}

SharedFont Font::named(const std::string& family) {
  const FontRequest request{family};
  SharedFace face = family.empty() ? nullptr : match_system_face(request);
  return face == nullptr ? built_in() : std::make_shared<Font>(std::move(face), request);
}

std::shared_ptr<Font> Font::changed_alone(const FontChanges& changes) const {
  const auto font = std::make_shared<Font>(face_, request_);
  font->features_ = features_;
  FaceStyle& style = font->request_.style;
  if (changes.weight != 0) {
    style.weight = changes.weight;
    std::erase_if(style.variations, [](const hb_variation_t& axis) { return axis.tag == kWeightAxis; });
  }
  style.is_italic |= changes.is_italic;
  parse_settings(changes.variations, hb_variation_from_string, "variations", style.variations);
  parse_settings(changes.features, hb_feature_from_string, "features", font->features_);
  if (!changes.language.empty()) font->request_.language = changes.language;
  std::ranges::replace(font->request_.language, '_', '-');

  if (changes.weight != 0 || changes.is_italic || !changes.variations.empty()) {
    // A family may have another file for the new style.
    font->face_ = request_.family.empty() ? nullptr : match_system_face({request_.family, {}, style});
    if (font->face_ == nullptr) font->face_ = std::make_shared<Face>(face_->file(), style);
  }
  return font;
}

SharedFont Font::changed(const FontChanges& changes) const {
  if (changes.weight < 0 || changes.weight > 1000)
    refuse(Status::invalid_argument, "weight", "{} is not from 1 to 1000", changes.weight);
  check_language(changes.language);
  const std::shared_ptr<Font> font = changed_alone(changes);
  font->fallbacks_ = fallbacks_;
  if (changes.weight != 0 || changes.is_italic) {
    for (SharedFont& kept : font->fallbacks_) kept = kept->changed_alone({changes.weight, changes.is_italic});
  }
  if (changes.fallback == nullptr) return font;

  const FaceStyle& style = font->request_.style;
  const auto add = [&](const SharedFont& added) {
    const FaceStyle& own = added->request_.style;
    const bool has_weight = own.weight != 0 || std::ranges::contains(own.variations, kWeightAxis, &hb_variation_t::tag);
    font->fallbacks_.push_back(added->changed_alone({has_weight ? 0 : style.weight, style.is_italic}));
  };
  check_limit(fallbacks_.size() + 1 + changes.fallback->fallbacks_.size(), kMostSettings, "fallback",
              "fallbacks of a font");
  add(changes.fallback);
  std::ranges::for_each(changes.fallback->fallbacks_, add);
  return font;
}

const Font* Font::fallback_with(const Face& face) const {
  const auto found = std::ranges::find(fallbacks_, &face, [](const SharedFont& font) { return font->face_.get(); });
  return found == fallbacks_.end() || &face == face_.get() ? nullptr : found->get();
}

SharedFace Font::face_for(std::u16string_view cluster, const std::string& language) const {
  const auto first_own = [&](bool needs_color) -> SharedFace {
    const auto serves = [&](const SharedFace& face) {
      return (face->has_color || !needs_color) && face->covers(cluster);
    };
    if (serves(face_)) return face_;
    const auto found = std::ranges::find_if(fallbacks_, serves, &Font::face_);
    return found == fallbacks_.end() ? nullptr : (*found)->face_;
  };
  const bool wants_color = is_emoji(cluster);
  if (SharedFace own = first_own(wants_color)) return own;

  const FaceStyle style{request_.style.weight == 0 ? face_->weight : request_.style.weight, face_->is_italic};
  SharedFace found = find_system_face(
      {request_.family, request_.language.empty() ? language : request_.language, style}, cluster, wants_color);
  if (found != nullptr && (found->has_color || !wants_color)) return found;
  if (SharedFace plain = first_own(false)) return plain;
  if (found != nullptr) return found;
  if (const Face& last = *built_in()->face_; last.covers(cluster))
    return cached_face("built-in", style, [&] { return HbFace(hb_face_reference(last.file())); });

  // No font has it all, so the one that has its first character shows the most.
  size_t first = 0;
  next_letter(cluster, first);
  return first < cluster.size() ? face_for(cluster.substr(0, first), language) : face_;
}

}  // namespace gesso::engine
