#include "text/fontconfig.h"

#include <dlfcn.h>
#include <fontconfig/fontconfig.h>

#include <optional>

#include "base/cache.h"
#include "base/error.h"
#include "text/face_cache.h"
#include "text/font_file.h"
#include "text/unicode.h"

namespace gesso::engine {
namespace {

void* fontconfig() {
  static void* const library = dlopen("libfontconfig.so.1", RTLD_NOW | RTLD_LOCAL);
  return library;
}

#define FONTCONFIG(name)                                                                           \
  ([] {                                                                                            \
    static auto* const function = reinterpret_cast<decltype(&(name))>(dlsym(fontconfig(), #name)); \
    return function;                                                                               \
  }())

const FcChar8* fc_text(const char* text) { return reinterpret_cast<const FcChar8*>(text); }

/// All of the system's fonts, best first. Being in color, or not, counts for more than the family if it is asked for.
class Ranking {
 public:
  Ranking(const FontRequest& request, std::optional<bool> in_color) {
    errno = 0;
    FcPattern* pattern = FONTCONFIG(FcPatternCreate)();
    if (pattern == nullptr) throw std::bad_alloc();
    const char* family = in_color == true ? "emoji" : request.family.empty() ? "sans-serif" : request.family.c_str();
    const int weight = FONTCONFIG(FcWeightFromOpenType)(request.style.weight == 0 ? 400 : request.style.weight);
    const bool is_whole =
        FONTCONFIG(FcPatternAddString)(pattern, FC_FAMILY, fc_text(family)) != FcFalse &&
        (request.language.empty() ||
         FONTCONFIG(FcPatternAddString)(pattern, FC_LANG, fc_text(request.language.c_str())) != FcFalse) &&
        FONTCONFIG(FcPatternAddInteger)(pattern, FC_WEIGHT, weight) != FcFalse &&
        FONTCONFIG(FcPatternAddInteger)(pattern, FC_SLANT,
                                        request.style.is_italic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN) != FcFalse &&
        (!in_color || FONTCONFIG(FcPatternAddBool)(pattern, FC_COLOR, *in_color ? FcTrue : FcFalse) != FcFalse) &&
        FONTCONFIG(FcConfigSubstitute)(nullptr, pattern, FcMatchPattern) != FcFalse;
    FONTCONFIG(FcDefaultSubstitute)(pattern);
    FcResult result{};
    fonts_ = is_whole ? FONTCONFIG(FcFontSort)(nullptr, pattern, FcFalse, nullptr, &result) : nullptr;
    // Some versions give null for a system with no fonts too.
    const bool ran_out = fonts_ == nullptr && errno == ENOMEM;
    FONTCONFIG(FcPatternDestroy)(pattern);
    if (ran_out) throw std::bad_alloc();
  }

  Ranking(const Ranking&) = delete;
  Ranking& operator=(const Ranking&) = delete;
  ~Ranking() {
    if (fonts_ != nullptr) FONTCONFIG(FcFontSetDestroy)(fonts_);
  }

  std::span<FcPattern*> fonts() const {
    return fonts_ == nullptr ? std::span<FcPattern*>() : std::span(fonts_->fonts, fonts_->nfont);
  }
  size_t bytes() const { return fonts().size_bytes(); }

 private:
  FcFontSet* fonts_;
};

std::shared_ptr<const Ranking> ranking(const FontRequest& request, std::optional<bool> in_color) {
  static auto* const cache = new Cache<std::string, const Ranking>(CacheShare::font_lists);
  std::string key = request.family + '\0' + request.language;
  return cache->find_or_make(
      add_to_key(key, request.style.weight, request.style.is_italic, in_color == true, in_color == false),
      [&] { return std::make_shared<const Ranking>(request, in_color); });
}

/// Null for a font that is damaged or of a format that Gesso does not read.
SharedFace open_face(FcPattern* font, const FaceStyle& style) {
  FcChar8* file = nullptr;
  int index = 0;
  if (FONTCONFIG(FcPatternGetString)(font, FC_FILE, 0, &file) != FcResultMatch) return nullptr;
  FONTCONFIG(FcPatternGetInteger)(font, FC_INDEX, 0, &index);
  const std::string path(reinterpret_cast<const char*>(file));
  std::string name = path + '\0';
  try {
    return cached_face(add_to_key(name, index), style, [&] { return map_font_file(path, index); });
  } catch (const Error& error) {
    if (error.status == Status::unavailable) throw;
    return nullptr;
  }
}

}  // namespace

SharedFace match_in_fontconfig(const FontRequest& request) {
  if (fontconfig() == nullptr) return nullptr;
  const auto ranked = ranking(request, std::nullopt);
  for (FcPattern* font : ranked->fonts()) {
    if (SharedFace face = open_face(font, request.style)) return face;
  }
  return nullptr;
}

SharedFace find_in_fontconfig(const FontRequest& request, std::u16string_view cluster, bool wants_color) {
  if (fontconfig() == nullptr) return nullptr;
  size_t at = 0;
  const char32_t first = next_letter(cluster, at);
  const auto ranked = ranking(request, wants_color);
  SharedFace second_best;
  for (FcPattern* font : ranked->fonts()) {
    FcCharSet* letters = nullptr;
    if (FONTCONFIG(FcPatternGetCharSet)(font, FC_CHARSET, 0, &letters) != FcResultMatch ||
        FONTCONFIG(FcCharSetHasChar)(letters, first) == FcFalse)
      continue;
    SharedFace face = open_face(font, {request.style.weight, request.style.is_italic});
    if (face == nullptr || !face->covers(cluster)) continue;
    if (face->has_color == wants_color) return face;
    if (second_best == nullptr) second_best = face;
  }
  return second_best;
}

}  // namespace gesso::engine
