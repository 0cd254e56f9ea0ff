// Conversions of a vector of pixels. The engine's own format is premultiplied ARGB in a 32-bit lane.
#if defined(GESSO_IMAGE_PIXELS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GESSO_IMAGE_PIXELS_INL_H
#undef GESSO_IMAGE_PIXELS_INL_H
#else
#define GESSO_IMAGE_PIXELS_INL_H
#endif

#include "base/lanes-inl.h"
#include "image/pixmap.h"

HWY_BEFORE_NAMESPACE();
namespace gesso::engine::HWY_NAMESPACE {

using Pixels = Words;

/// The first `count` pixels at any address. No other byte is touched.
HWY_INLINE Pixels load_pixels(const uint8_t* from, int count) {
  return hn::BitCast(kU32, count == kLanes ? hn::LoadU(kU8, from) : hn::LoadN(kU8, from, count * kPixelBytes));
}

HWY_INLINE void store_pixels(Pixels pixels, uint8_t* to, int count) {
  if (count == kLanes) {
    hn::StoreU(hn::BitCast(kU8, pixels), kU8, to);
  } else {
    hn::StoreN(hn::BitCast(kU8, pixels), kU8, to, count * kPixelBytes);
  }
}

/// Rearranges each lane's bytes. Byte i of `order` names the one that ends up in place i.
HWY_INLINE Words permute_bytes(Words words, uint32_t order) {
  const Words lane_starts = hn::Dup128VecFromValues(kU32, 0, 0x04040404, 0x08080808, 0x0C0C0C0C);
  return hn::TableLookupBytes(words, lane_starts + hn::Set(kU32, order));
}

HWY_INLINE Pixels swap_red_and_blue(Pixels pixels) { return permute_bytes(pixels, 0x03000102); }
HWY_INLINE Pixels made_opaque(Pixels pixels) { return pixels | hn::Set(kU32, 0xFF000000); }

/// Blue and red, then green and alpha, each in a 16-bit lane with room to multiply.
HWY_INLINE Shorts even_bytes(Pixels pixels) { return hn::BitCast(kI16, pixels & hn::Set(kU32, 0x00FF00FF)); }
HWY_INLINE Shorts odd_bytes(Pixels pixels) { return hn::BitCast(kI16, hn::ShiftRight<8>(hn::BitCast(kU16, pixels))); }
HWY_INLINE Pixels join_bytes(Shorts even, Shorts odd) { return hn::BitCast(kU32, even + hn::ShiftLeft<8>(odd)); }

/// a * b / 255, rounded to the nearest.
HWY_INLINE Shorts multiply_bytes(Shorts a, Shorts b) {
  return hn::BitCast(kI16, hn::MulHigh(hn::BitCast(kU16, a * b + hn::Set(kI16, 128)), hn::Set(kU16, 257)));
}

HWY_INLINE Pixels premultiply(Pixels straight) {
  const Shorts alpha = odd_bytes(permute_bytes(straight, 0x03030303));
  return join_bytes(multiply_bytes(even_bytes(straight), alpha),
                    multiply_bytes(odd_bytes(made_opaque(straight)), alpha));
}

HWY_INLINE Pixels unpremultiply(Pixels pixels) {
  if (hn::AllTrue(kU32, pixels == made_opaque(pixels))) return pixels;
  const Words low_byte = hn::Set(kU32, 0xFF);
  const auto to_float = [&](Words words) HWY_ATTR { return hn::ConvertTo(kF32, hn::BitCast(kI32, words & low_byte)); };
  const Floats alpha = to_float(hn::ShiftRight<24>(pixels));
  const Floats scale = hn::IfThenElseZero(alpha > splat(0), splat(255) / alpha);
  const auto undo = [&](Words words)
                        HWY_ATTR { return round_to_low_byte(hn::Min(to_float(words) * scale, splat(255))) & low_byte; };
  return hn::Or3(undo(pixels), hn::ShiftLeft<8>(undo(hn::ShiftRight<8>(pixels))),
                 hn::ShiftLeft<16>(undo(hn::ShiftRight<16>(pixels)))) |
         (pixels & hn::Set(kU32, 0xFF000000));
}

/// A pixmap's format, to and from the engine's.
class FormatConverter {
 public:
  explicit FormatConverter(const Pixmap& pixmap) : alpha_(pixmap.alpha()), is_rgba_(pixmap.is_rgba()) {}

  HWY_INLINE Pixels decode(Pixels stored) const {
    const Pixels argb = reorder(stored);
    return alpha_ == Alpha::premultiplied ? argb : alpha_ == Alpha::opaque ? made_opaque(argb) : premultiply(argb);
  }

  HWY_INLINE Pixels encode(Pixels pixels) const {
    if (alpha_ != Alpha::premultiplied) pixels = alpha_ == Alpha::opaque ? made_opaque(pixels) : unpremultiply(pixels);
    return reorder(pixels);
  }

  /// Exact for straight formats, which `decode` is not.
  HWY_INLINE Pixels decode_straight(Pixels stored) const {
    const Pixels argb = reorder(stored);
    return alpha_ == Alpha::straight ? argb : alpha_ == Alpha::opaque ? made_opaque(argb) : unpremultiply(argb);
  }

  /// Whether `encode` always undoes `decode`.
  bool is_lossless() const { return alpha_ == Alpha::premultiplied; }

  HWY_INLINE Pixels reorder(Pixels pixels) const { return is_rgba_ ? swap_red_and_blue(pixels) : pixels; }

 private:
  Alpha alpha_;
  bool is_rgba_;
};

}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
