#include "scene/quads.h"

#include "scene/generated/readers.h"

namespace gesso::engine {
namespace {

using Four = std::array<float, 4>;

constexpr int kKindBits = 8;

wire::List<Four> four_for_each(wire::List<float> values, uint32_t quads, const char* field) {
  if (values.length != uint64_t{4} * quads)
    refuse(Status::invalid_argument, field, "there are {} numbers for {} quads, not 4 for each", values.length, quads);
  return {values.offset, quads};
}

uint32_t packed_color(const Four& rgba) {
  const auto byte = [](float share) {
    return share > 0 ? (static_cast<uint32_t>(std::min(share, 1.0F) * 510) + 1) / 2 : 0;
  };
  return byte(rgba[3]) << 24 | byte(rgba[0]) << 16 | byte(rgba[1]) << 8 | byte(rgba[2]);
}

/// A float cannot hold most fractions of a width, and a whole pixel draws faster and sharper.
double in_pixels(float share, int size) {
  const double exact = static_cast<double>(share) * size;
  return std::abs(exact - std::rint(exact)) < size * 0x1p-22 ? std::rint(exact) : exact;
}

class QuadTextures {
 public:
  QuadTextures(const Message& batch, wire::List<wire::U32ToHandle> map, const FindBitmap& find) : find_(find) {
    for (size_t i = 0; i < map.length; ++i) {
      const wire::U32ToHandle entry = batch.element(map, i, "textures");
      textures_[uint32_t{entry.key}].handle = entry.value;
    }
  }

  const Bitmap& get(uint32_t id, bool as_silhouette, size_t quad) {
    const auto found = textures_.find(id);
    if (found == textures_.end())
      refuse(Status::invalid_argument, "kinds", "quad {} names texture {}, which was not uploaded", quad, id);
    const Bitmap*& bitmap = found->second.bitmaps[as_silhouette ? 1 : 0];
    if (bitmap == nullptr) bitmap = &find_(found->second.handle, as_silhouette);
    return *bitmap;
  }

 private:
  struct Entry {
    gesso_handle handle;
    std::array<const Bitmap*, 2> bitmaps;
  };

  const FindBitmap& find_;
  std::unordered_map<uint32_t, Entry> textures_;
};

}  // namespace

void draw_quads(const Message& batch, const wire::DrawQuads& record, SceneBuilder& scene, const FindBitmap& find) {
  const uint32_t count = record.kinds.length;
  if (count == 0) refuse(Status::invalid_argument, "kinds", "there are no quads");
  const wire::List<Four> geometry = four_for_each(record.geometry, count, "geometry");
  const wire::List<Four> colors = four_for_each(record.colors, count, "colors");
  const wire::List<Four> uvs = four_for_each(record.uvs, count, "uvs");
  QuadTextures textures(batch, record.textures, find);
  const SceneBuilder::Fill usual_fill = scene.fill();
  const uint32_t usual_tint = scene.tint();
  for (size_t i = 0; i < count; ++i) {
    const uint32_t word = batch.element(record.kinds, i, "kinds");
    const auto kind = static_cast<QuadKind>(word % (1 << kKindBits));
    batch.check(kind, "kinds");
    const auto [x, y, width, height] = batch.element(geometry, i, "geometry");
    const Rect rect{{x, y}, {width, height}};
    const uint32_t color = packed_color(batch.element(colors, i, "colors"));
    switch (kind) {
      case QuadKind::clear: scene.clear(color); break;
      case QuadKind::keep_last_frame: scene.keep_last_frame(); break;
      case QuadKind::rectangle:
        scene.set_fill({color});
        scene.fill_rect(rect);
        break;
      case QuadKind::clear_rectangle:
        scene.save();
        scene.set_blend_mode(BlendMode::copy, true);
        scene.set_fill({color});
        scene.fill_rect(rect);
        scene.restore();
        break;
      case QuadKind::image:
      case QuadKind::glyph: {
        const Bitmap& bitmap = textures.get(word >> kKindBits, kind == QuadKind::glyph, i);
        const auto [u0, v0, u1, v1] = batch.element(uvs, i, "uvs");
        const Point from{in_pixels(u0, bitmap.pixels.width), in_pixels(v0, bitmap.pixels.height)};
        const Point to{in_pixels(u1, bitmap.pixels.width), in_pixels(v1, bitmap.pixels.height)};
        scene.set_tint(color);
        scene.draw_image(bitmap, {from, to - from}, rect);
      }
    }
  }
  scene.set_fill(usual_fill);
  scene.set_tint(usual_tint);
}

}  // namespace gesso::engine
