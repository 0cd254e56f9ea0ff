#include "image/copy_cache.h"

#include <bit>
#include <optional>

#include "base/cache.h"

namespace gesso::engine {
namespace {

auto& cache() {
  static auto* const instance = new Cache<CopyKey, const Bitmap, std::map>(CacheShare::images);
  return *instance;
}

std::shared_ptr<Bitmap> new_copy(const Bitmap& source, int width, int height) {
  auto copy = std::make_shared<Bitmap>(width, height);
  copy->is_opaque = source.is_opaque;
  return copy;
}

/// The size after as many halvings as leave it at least twice `wanted`.
int stepping_stone(int size, int wanted) {
  return size / static_cast<int>(std::bit_floor(static_cast<unsigned>(std::max(size / (2 * wanted), 1))));
}

SharedBitmap cached_copy(const CopyKey& key, int workers);

SharedBitmap make_transposed(const Bitmap& source) {
  auto copy = new_copy(source, source.pixels.height, source.pixels.width);
  transpose_pixels(source.pixels, copy->pixels);
  Pixmap stored = copy->pixels;
  stored.format = source.pixels.format;
  if (source.needs_premultiplying()) convert_pixels(stored, copy->pixels);
  return copy;
}

SharedBitmap make_silhouette(const Bitmap& source) {
  auto copy = new_copy(source, source.pixels.width, source.pixels.height);
  const std::span from(reinterpret_cast<const uint32_t*>(source.pixels.bytes), source.pixels.pixel_count());
  std::ranges::transform(from, reinterpret_cast<uint32_t*>(copy->pixels.bytes),
                         [](uint32_t pixel) { return (pixel >> 24) * 0x01010101; });
  return copy;
}

/// A zoom asks for many sizes. Each is made from a shared one that is a few times larger, not from the source.
SharedBitmap make_reduced(const CopyKey& key, int workers) {
  const Bitmap& source = *key.source;
  const PixelBox window{key.window[0], key.window[1], key.window[2], key.window[3]};
  const CopyKey stone = CopyKey::reduced(source, window, stepping_stone(window.width(), key.width),
                                         stepping_stone(window.height(), key.height), key.repeats);
  const bool has_stone = stone.width < window.width() || stone.height < window.height();
  SharedBitmap larger;
  if (has_stone || source.needs_premultiplying())
    larger = cached_copy(has_stone ? stone : CopyKey::premultiplied(source), workers);
  const Pixmap& from = (larger == nullptr ? source : *larger).pixels;
  auto copy = new_copy(source, key.width, key.height);
  spend_work(2000 + static_cast<double>((has_stone ? from : from.part(window)).pixel_count()));
  FilterScratch scratch;
  reduce(has_stone ? from : from.part(window), copy->pixels, key.repeats, scratch, workers);
  return copy;
}

SharedBitmap cached_copy(const CopyKey& key, int workers) {
  return cache().find_or_make(key, [&]() -> SharedBitmap {
    const Bitmap& source = *key.source;
    if (key.form == CopyKey::Form::transposed) return make_transposed(source);
    if (key.form == CopyKey::Form::silhouette) return make_silhouette(source);
    if (key.form == CopyKey::Form::reduced) return make_reduced(key, workers);
    auto copy = new_copy(source, source.pixels.width, source.pixels.height);
    convert_pixels(source.pixels, copy->pixels);
    return copy;
  });
}

}  // namespace

const Bitmap& FrameCopies::get(const CopyKey& key, int workers) {
  if (const auto found = held_.find(key); found != held_.end()) return *found->second;
  // The first copy of each source is free, or a frame of many large photographs would be refused.
  std::optional<ChargingTo> no_one;
  const auto first = held_.lower_bound({key.source});
  if (first == held_.end() || first->first.source != key.source) no_one.emplace(nullptr);
  return *held_.emplace(key, cached_copy(key, workers)).first->second;
}

void forget_copies(const Bitmap& source) {
  cache().forget_from({&source}, [&](const CopyKey& key) { return key.source == &source; });
}

}  // namespace gesso::engine
