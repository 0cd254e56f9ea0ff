#pragma once

#include "base/handles.h"
#include "text/system_fonts.h"

namespace gesso::engine {

class Font;
using SharedFont = std::shared_ptr<const Font>;

/// Changes to a font. What is zero, false or empty changes nothing.
struct FontChanges {
  int weight = 0;
  bool is_italic = false;
  std::string variations;  // Such as "wdth=80, opsz=32".
  std::string features;    // Such as "tnum, -liga".
  std::string language;
  SharedFont fallback;
};

/// A face, how to shape with it, and where to look for the characters that it lacks. It has no size.
class Font {
 public:
  explicit Font(SharedFace face, FontRequest request = {});

  static const SharedFont& built_in();
  static SharedFont of_file(const HbFace& file);

  /// The system's best match, or the built-in font if it has none.
  static SharedFont named(const std::string& family);

  SharedFont changed(const FontChanges& changes) const;

  /// The face for one grapheme. `language` is a guess, for when the font has none.
  SharedFace face_for(std::u16string_view cluster, const std::string& language) const;

  /// The fallback that `face_for` took a face from, or null.
  const Font* fallback_with(const Face& face) const;

  uint64_t id() const { return id_; }
  const SharedFace& face() const { return face_; }
  const std::string& language() const { return request_.language; }
  std::span<const hb_feature_t> features() const { return features_; }

 private:
  /// Without its fallbacks.
  std::shared_ptr<Font> changed_alone(const FontChanges& changes) const;

  uint64_t id_;  // No other font has had it.
  SharedFace face_;
  FontRequest request_;  // With a family only if the face came from the system.
  std::vector<hb_feature_t> features_;
  std::vector<SharedFont> fallbacks_;  // They have none of their own.
};

/// What a font's handle names.
class FontResource final : public Object {
 public:
  static constexpr char kKind[] = "font";

  /// `copied_bytes` is the size of a file that was copied for it.
  explicit FontResource(SharedFont shared, size_t copied_bytes = 0)
      : Object(kKind), font(std::move(shared)), copied_bytes_(copied_bytes) {}

  size_t native_bytes() const override { return Face::bytes() + copied_bytes_; }

  const SharedFont font;

 private:
  size_t copied_bytes_;
};

}  // namespace gesso::engine
