#include "codec/color_profile.h"

#define CMS_NO_REGISTER_KEYWORD
#include <lcms2.h>

#include <array>
#include <cmath>

#include "codec/profile_memory.h"

namespace gesso::engine {
namespace {

[[noreturn]] void refuse_profile() { refuse_file("image", "its color profile is damaged"); }

cmsHTRANSFORM conversion_to_srgb(cmsHPROFILE profile, cmsUInt32Number layout) {
  // The fourth byte of the result is left as it is, which keeps alpha.
  cmsHTRANSFORM conversion =
      cmsCreateTransform(profile, layout, cmsCreate_sRGBProfile(), TYPE_BGRA_8, INTENT_PERCEPTUAL, 0);
  if (conversion == nullptr) refuse_profile();
  return conversion;
}

/// Most profiles are sRGB under another name. Converting would cost more than decoding did, and only add rounding.
bool changes_colors(cmsHTRANSFORM conversion) {
  constexpr std::array<uint8_t, 6> kLevels{0, 20, 70, 128, 200, 255};
  std::vector<uint8_t> probe;
  for (size_t i = 0; i < kLevels.size() * kLevels.size() * kLevels.size(); ++i) {
    probe.insert(probe.end(), {kLevels[i % 6], kLevels[i / 6 % 6], kLevels[i / 36], 255});
  }
  std::vector<uint8_t> converted = probe;
  cmsDoTransform(conversion, probe.data(), converted.data(), probe.size() / kPixelBytes);
  return !std::ranges::equal(probe, converted, [](int a, int b) { return std::abs(a - b) <= 1; });
}

/// Without a profile each ink takes away its share of the light.
void mix_inks(std::span<uint8_t> bytes) {
  for (size_t at = 0; at < bytes.size(); at += kPixelBytes) {
    const auto light = [&](size_t ink) { return static_cast<uint8_t>((bytes[at + ink] * bytes[at + 3] + 127) / 255); };
    std::ranges::copy(std::array{light(2), light(1), light(0)}, &bytes[at]);
  }
}

const cmsToneCurve* curve_of(cmsHPROFILE profile, cmsTagSignature tag) {
  const auto* curve = static_cast<const cmsToneCurve*>(cmsReadTag(profile, tag));
  if (curve == nullptr) refuse_profile();
  return curve;
}

/// Eight bits lose the shadows of some curves, such as a linear one, and Little CMS is exact on 16 only at a crawl. So
/// this moves the blue, green and red of the pixels, and of their profile, from their own curves to that of sRGB.
void move_to_srgb_curve(Decoded& image, cmsHPROFILE profile, const std::array<cmsTagSignature, 3>& tags) {
  const cmsToneCurve* srgb = curve_of(cmsCreate_sRGBProfile(), cmsSigRedTRCTag);
  const cmsToneCurve* to_srgb = cmsReverseToneCurve(srgb);
  const Pixmap& pixels = image.bitmap->pixels;
  constexpr int kSpareBits = 2;
  std::vector<uint8_t> levels(image.deep.empty() ? 256 : 65536 >> kSpareBits);
  for (size_t channel = 0; channel < tags.size(); ++channel) {
    const cmsToneCurve* own = curve_of(profile, tags[channel]);
    const float black = cmsEvalToneCurveFloat(own, 0);  // Converting would take it to 0 too.
    for (size_t i = 0; i < levels.size(); ++i) {
      const float light = cmsEvalToneCurveFloat(own, static_cast<float>(i) / static_cast<float>(levels.size() - 1));
      levels[i] = static_cast<uint8_t>(std::lround(
          255 * std::fmin(std::fmax(cmsEvalToneCurveFloat(to_srgb, (light - black) / (1 - black)), 0.0F), 1.0F)));
    }
    for (size_t at = channel; at < pixels.pixel_count() * kPixelBytes; at += kPixelBytes)
      pixels.bytes[at] = levels[image.deep.empty() ? pixels.bytes[at] : image.deep[at] >> kSpareBits];
  }
  for (const cmsTagSignature tag : tags) cmsWriteTag(profile, tag, srgb);
}

/// Whether it is only curves to linear light, and for colors a matrix.
bool has_plain_curves(cmsHPROFILE profile) {
  return cmsIsMatrixShaper(profile) != 0 && cmsIsTag(profile, cmsSigAToB0Tag) == 0 &&
         cmsGetPCS(profile) == cmsSigXYZData;
}

bool is_gray(std::span<const uint8_t> bytes) {
  for (size_t at = 0; at < bytes.size(); at += kPixelBytes) {
    if (bytes[at] != bytes[at + 1] || bytes[at] != bytes[at + 2]) return false;
  }
  return true;
}

}  // namespace

void convert_to_srgb(Decoded& image) {
  const Pixmap& pixels = image.bitmap->pixels;
  const std::span bytes(pixels.bytes, pixels.pixel_count() * kPixelBytes);
  const auto apply = [&](cmsHTRANSFORM conversion) {
    cmsDoTransform(conversion, bytes.data(), bytes.data(), pixels.pixel_count());
  };
  const ProfileMemory memory;
  cmsHPROFILE profile = nullptr;
  if (!image.profile.empty()) {
    profile = cmsOpenProfileFromMem(image.profile.data(), image.profile.size());
    if (profile == nullptr) refuse_profile();
  }
  const auto is_for = [&](cmsColorSpaceSignature space) {
    return profile != nullptr && cmsGetColorSpace(profile) == space;
  };

  if (image.is_inverted_cmyk) {
    if (is_for(cmsSigCmykData)) {
      apply(conversion_to_srgb(profile, TYPE_CMYK_8_REV));
    } else {
      mix_inks(bytes);
    }
    for (size_t at = 3; at < bytes.size(); at += kPixelBytes) bytes[at] = 255;
  } else if (is_for(cmsSigRgbData)) {
    if (!image.deep.empty() && has_plain_curves(profile))
      move_to_srgb_curve(image, profile, {cmsSigBlueTRCTag, cmsSigGreenTRCTag, cmsSigRedTRCTag});
    if (cmsHTRANSFORM conversion = conversion_to_srgb(profile, TYPE_BGRA_8); changes_colors(conversion))
      apply(conversion);
  } else if (is_for(cmsSigGrayData) && is_gray(bytes)) {
    has_plain_curves(profile)
        ? move_to_srgb_curve(image, profile, {cmsSigGrayTRCTag, cmsSigGrayTRCTag, cmsSigGrayTRCTag})
        : apply(conversion_to_srgb(profile, TYPE_GRAY_8 | EXTRA_SH(3)));
  }
}

}  // namespace gesso::engine
