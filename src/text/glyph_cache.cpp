#include "text/glyph_cache.h"

#include <cstdlib>
#include <map>

#include "base/cache.h"
#include "codec/codec.h"
#include "text/glyph_raster.h"

namespace gesso::engine {
namespace {

auto& outline_cache() {
  static auto* const cache = new Cache<uint64_t, GlyphOutlines>(CacheShare::glyph_outlines);
  return *cache;
}

auto& mask_cache() {
  static auto* const cache = new Cache<GlyphMasks::Key, GlyphMasks, std::map>(CacheShare::glyph_masks);
  return *cache;
}

}  // namespace

std::shared_ptr<GlyphOutlines> GlyphOutlines::of(const SharedFace& face) {
  return outline_cache().find_or_make(face->id, [&] { return std::make_shared<GlyphOutlines>(face); });
}

const PathView& GlyphOutlines::get(uint32_t glyph) {
  if (const PathView* found = table_.find(glyph)) return *found;
  PathBuilder path;
  face_->trace(glyph, {}, path);
  const PathView& added = table_.add(glyph, [&](Arena& arena) { return arena.keep(path.finish().copy_into(arena)); });
  outline_cache().weigh_again(face_->id);
  return added;
}

std::shared_ptr<GlyphMasks> GlyphMasks::of(const SharedFace& face, const Key& key) {
  return mask_cache().find_or_make(key, [&] { return std::make_shared<GlyphMasks>(face, key); });
}

const GlyphMask& GlyphMasks::add(uint32_t glyph, int phase) {
  const auto outlines = GlyphOutlines::of(face_);
  const PathView& outline = outlines->get(glyph);
  const GlyphMask& added = table_.add(glyph * phases_ + phase, [&](Arena& arena) {
    const auto [down, across] = std::div(phase, kPhases);
    return rasterize_glyph(*face_, outline, key_,
                           {static_cast<double>(across) / kPhases, static_cast<double>(down) / kPhases}, arena);
  });
  mask_cache().weigh_again(key_);
  return added;
}

SharedBitmap glyph_image(const Face& face, uint32_t glyph, std::span<const uint8_t> png) {
  static auto* const cache = new Cache<uint64_t, const Bitmap>(CacheShare::glyph_images);
  return cache->find_or_make(face.id << 24 | glyph, [&] { return decode_image(png); });
}

}  // namespace gesso::engine
