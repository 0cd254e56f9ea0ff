#include "scene/item_hasher.h"

#include "base/hash.h"

namespace gesso::engine {
namespace {

template <class T>
uint64_t hash_all(uint64_t seed, std::span<const T> values) {
  return hash_bytes(seed, values.data(), values.size_bytes());
}

uint64_t hash_shape(uint64_t hash, const PathShape& shape) {
  hash = hash_all(hash_all(hash, shape.path.points), shape.path.segments);
  for (const Contour& contour : shape.path.contours) hash = hash_values(hash, contour.point_end, contour.closed);
  hash = hash_values(hash, *shape.transform, shape.mode.rule, shape.mode.antialias, shape.keeps_outside);
  if (shape.pen == nullptr) return hash;
  const Pen& pen = shape.pen->pen;
  return hash_values(hash_all(hash, pen.dashes), pen.width, pen.miter_limit, pen.dash_offset, pen.cap, pen.join,
                     pen.in_pixels);
}

uint64_t hash_gradient(const Gradient& gradient) {
  const Ramp& ramp = gradient.ramp;
  const auto count = static_cast<size_t>(ramp.segments);
  uint64_t hash =
      hash_values(0, gradient.kind, gradient.radius, gradient.growth, gradient.center, ramp.spread, ramp.dithers);
  for (const float* values : {ramp.starts, ramp.scales}) hash = hash_all(hash, std::span(values, count));
  for (const uint32_t* colors : {ramp.from_colors, ramp.to_colors}) hash = hash_all(hash, std::span(colors, count));
  return hash;
}

uint64_t hash_sprite(uint64_t hash, const Sprite& sprite) {
  return hash_values(hash, *sprite.transposed->version, sprite.columns, sprite.width, sprite.height, sprite.left,
                     sprite.top, sprite.past_x, sprite.past_y, sprite.tint);
}

}  // namespace

ItemHasher::ItemHasher(const DisplayList& list) : list_(list) {
  for (const Pass* pass : list.passes) {
    uint64_t content = 0;
    for (const Item& item : pass->items) {
      if (item.kind == ItemKind::read_back) add_pass(*item.pass, content);
      content = hash_values(content, hash(item));
    }
    add_pass(*pass, content);
  }
}

void ItemHasher::add_pass(const Pass& pass, uint64_t content) {
  content = hash_values(content, pass.window, pass.target.left, pass.target.top);
  if (pass.target.pixels.bytes != nullptr) made_[pass.target.pixels.part(pass.window).bytes] = {&pass, content};
  for (const auto& [x, y, result] : pass.blurs)
    made_[result.bytes] = {&pass, hash_values(content, x.sigma, x.first, y.sigma, y.first)};
}

uint64_t ItemHasher::hash(const Item& item) {
  const uint64_t ink = item.ink_kind == InkKind::paint ? hash_paint(item.ink) : item.ink;
  const uint64_t hash = hash_values(0, item.bounds, ink, item.ink_kind, item.kind);
  switch (item.kind) {
    case ItemKind::round_box: return hash_values(hash, *item.round_box);
    case ItemKind::path:
    case ItemKind::begin_clip: return hash_shape(hash, *item.shape);
    case ItemKind::box_shadow: return hash_values(hash, *item.box_shadow);
    case ItemKind::glyphs: return hash_all(hash, *item.masks);
    case ItemKind::sprite: return hash_sprite(hash, *item.sprite);
    case ItemKind::color_matrix: return hash_values(hash, *item.color_matrix);
    case ItemKind::end_layer: return hash_values(hash, item.layer.mode, item.layer.opacity, item.layer.by_luminance);
    case ItemKind::rect:
    case ItemKind::dot:
    case ItemKind::read_back:
    case ItemKind::end_clip:
    case ItemKind::begin_layer: break;
  }
  return hash;
}

const Pass* ItemHasher::pass_shown_by(const Item& item) const {
  const ImageSource* image = item.ink_kind == InkKind::paint ? list_.paints[item.ink].image : nullptr;
  return image == nullptr || image->bitmap != nullptr ? nullptr : made_.at(image->pixels.bytes).pass;
}

uint64_t ItemHasher::hash_paint(uint32_t index) {
  if (std::exchange(last_paint_, index) == index) return last_paint_hash_;
  const Paint& paint = list_.paints[index];
  const uint64_t source = paint.gradient != nullptr ? hash_gradient(*paint.gradient)
                          : paint.image != nullptr  ? hash_image(*paint.image)
                                                    : 0;
  return last_paint_hash_ = hash_values(source, paint.from_pixels, paint.tint, paint.mode);
}

uint64_t ItemHasher::hash_image(const ImageSource& image) const {
  const Pixmap& pixels = image.pixels;
  const uint64_t content =
      image.bitmap == nullptr ? made_.at(pixels.bytes).hash : hash_values(0, *image.bitmap->version, pixels.bytes);
  return hash_values(content, pixels.width, pixels.height, pixels.format, image.sampling, image.spread_x,
                     image.spread_y, image.is_silhouette);
}

}  // namespace gesso::engine
