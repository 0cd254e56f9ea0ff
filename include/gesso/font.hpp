#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "gesso/encoder.hpp"
#include "gesso/handle.hpp"

namespace gesso {

using wire::FontInfo;

/// A typeface in one style. It has no size. Characters that it lacks come from its fallbacks, then from the system.
class Font : public Resource {
 public:
  /// Inter, which is inside the library, and so the same on every machine.
  static Font built_in() { return named(""); }

  /// The system's best match, which may be of another family, or the built-in font if the system has none.
  static Font named(std::string_view family) { return Font(Handle(gesso_font_find, family.data(), family.size())); }

  /// Reads a TrueType or OpenType file. `index` picks one font of a collection.
  static Font read(const std::filesystem::path& file, int index = 0) {
    const std::string name = file.string();
    return Font(Handle(gesso_font_open, name.data(), name.size(), index));
  }

  static Font decode(std::span<const uint8_t> file, int index = 0) {
    return Font(Handle(gesso_font_decode, file.data(), file.size(), index));
  }

  /// From 1 to 1000, where 400 is regular and 700 is bold.
  Font with_weight(int weight) const { return changed({.weight = weight}); }
  Font with_italic() const { return changed({.italic = true}); }

  /// Such as "wdth=80, opsz=32".
  Font with_variations(std::string_view axes) const { return changed(&wire::FontOptions::variations, axes); }

  /// Such as "tnum, -liga".
  Font with_features(std::string_view features) const { return changed(&wire::FontOptions::features, features); }

  /// A BCP 47 tag, such as "ja".
  Font with_language(std::string_view tag) const { return changed(&wire::FontOptions::language, tag); }

  Font with_fallback(const Font& next) const { return changed({.fallback = next.handle()}); }

  FontInfo info() const { return ask<FontInfo, gesso_font_info>(gesso_font_describe, handle()); }

  std::string family() const { return Handle(gesso_font_family, handle()).text(); }

 private:
  friend class Paragraph;

  explicit Font(Handle handle) : Resource(std::move(handle)) {}

  Font changed(const wire::FontOptions& options, Encoder message = {}) const {
    message.finish_with(options);
    return Font(Handle(gesso_font_derive, handle(), message.bytes().data(), message.bytes().size()));
  }

  Font changed(wire::String wire::FontOptions::* field, std::string_view text) const {
    Encoder message;
    wire::FontOptions options{};
    options.*field = message.string(text);
    return changed(options, std::move(message));
  }
};

}  // namespace gesso
