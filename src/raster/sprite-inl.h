// Images at their own size. A column of the transposed copy is one load, and what lies outside the sprite reads as
// transparent, which gives its edges their coverage.
#if defined(GESSO_RASTER_SPRITE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GESSO_RASTER_SPRITE_INL_H
#undef GESSO_RASTER_SPRITE_INL_H
#else
#define GESSO_RASTER_SPRITE_INL_H
#endif

#include "raster/band_painter.h"
#include "raster/brush-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gesso::engine::HWY_NAMESPACE {

class SpritePainter {
 public:
  HWY_INLINE SpritePainter(const Item& item, int top, Columns columns, Opening opening)
      : sprite_(*item.sprite),
        clip_(opening.cut(touched_pixels(item.bounds))),
        columns_(columns),
        first_row_(top - sprite_.top),
        shown_(lanes_in_range(top - clip_.top, clip_.height())) {}

  HWY_INLINE void paint() const {
    if (clip_.is_empty()) return;
    const Channels tint = tint_weights(sprite_.tint);
    if (sprite_.past_x != 0 || sprite_.past_y != 0) {
      if (sprite_.tint == kWhite) return paint_between([](const Channels& channels) HWY_ATTR { return channels; });
      return paint_between([&](const Channels& channels) HWY_ATTR { return tinted(channels, tint); });
    }
    const auto shown = hn::MaskFromVec(shown_);
    if (sprite_.tint != kWhite) {
      paint_aligned([&](Pixels source, Pixels below)
                        HWY_ATTR { return source_over(tinted(Channels(source & shown_), tint).joined(), below); });
    } else if (sprite_.is_opaque) {
      paint_aligned([&](Pixels source, Pixels below) HWY_ATTR { return hn::IfThenElse(shown, source, below); });
    } else {
      paint_aligned([&](Pixels source, Pixels below) HWY_ATTR { return source_over(source & shown_, below); });
    }
  }

 private:
  HWY_INLINE const uint32_t* column(int x) const {
    return sprite_.columns + static_cast<ptrdiff_t>(x - sprite_.left) * sprite_.stride + first_row_;
  }

  template <class Blend>
  HWY_INLINE void paint_aligned(const Blend& blend) const {
    const uint32_t* from = column(clip_.left);
    const ptrdiff_t stride = sprite_.stride;
    HWY_UNROLL(2)
    for (int x = clip_.left; x < clip_.right; ++x, from += stride)
      columns_.set(x, blend(hn::LoadU(kU32, from), columns_.get(x)));
  }

  template <class Tint>
  HWY_INLINE void paint_between(const Tint& tint) const {
    const Words low_bytes = shown_ & hn::Set(kU32, 0x00FF00FF);
    const Words here = lanes_in_range(first_row_, sprite_.height) & low_bytes;
    const Words above = lanes_in_range(first_row_ - 1, sprite_.height) & low_bytes;
    const Shorts past_x = hn::Set(kI16, sprite_.past_x);
    const Shorts past_y = hn::Set(kI16, sprite_.past_y);
    const auto split = [](const uint32_t* at, Words kept) HWY_ATTR {
      // Loading from one byte further on shifts the odd bytes into place for nothing.
      const Pixels odd = load_pixels(reinterpret_cast<const uint8_t*>(at) + 1, kLanes);
      return Channels(hn::BitCast(kI16, hn::LoadU(kU32, at) & kept), hn::BitCast(kI16, odd & kept));
    };
    const auto fetch = [&](const uint32_t* at) HWY_ATTR { return lerp(split(at, here), split(at - 1, above), past_y); };
    const auto blend = [&](int x, const Channels& right, const Channels& left) HWY_ATTR {
      columns_.set(x, source_over(tint(lerp(right, left, past_x)).joined(), columns_.get(x)));
    };

    const Channels nothing(hn::Zero(kU32));
    const ptrdiff_t stride = sprite_.stride;
    const int end = std::min(clip_.right, sprite_.left + sprite_.width);
    Channels left = clip_.left > sprite_.left ? fetch(column(clip_.left - 1)) : nothing;
    const uint32_t* from = column(clip_.left);
    HWY_UNROLL(2)
    for (int x = clip_.left; x < end; ++x, from += stride) {
      const Channels right = fetch(from);
      blend(x, right, left);
      left = right;
    }
    if (end < clip_.right) blend(end, nothing, left);
  }

  const Sprite& sprite_;
  PixelBox clip_;
  Columns columns_;
  int first_row_;  // Of the sprite, at the top of the band.
  Words shown_;
};

}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
