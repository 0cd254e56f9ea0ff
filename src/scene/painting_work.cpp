#include "scene/painting_work.h"

#include <bit>

namespace gesso::engine {
namespace {

// For each pixel.
constexpr float kPlain = 1.0F / 10;
constexpr float kCopy = 1.0F / 4;
constexpr float kBlur = 3;
constexpr float kRecolor = 3;

// For each row of an item's bounds, however narrow. Rows are painted in bands, so there are a few more of them.
constexpr float kRow = 2;
constexpr float kExtraRows = 8;

// For each pass, and each of the rows above its bottom.
constexpr double kPass = 3000;
constexpr double kPassRow = 10;

float blend_work(BlendMode mode) {
  return mode == BlendMode::source_over ? kCopy : mode <= BlendMode::plus ? 1 : mode < BlendMode::hue ? 3 : 5;
}

float source_work(const Paint& paint) {
  if (paint.gradient != nullptr) {
    const auto searches = static_cast<float>(std::bit_width(static_cast<unsigned>(paint.gradient->ramp.segments)));
    return (paint.gradient->kind == GradientKind::linear ? 0.0F : 1.5F) + searches / 2;
  }
  if (paint.image == nullptr) return 0;
  return paint.image->sampling == Sampling::nearest ? 1 : paint.image->sampling == Sampling::bilinear ? 4 : 14;
}

float area_of(const FloatBox& box) { return box.width() * (box.height() + kExtraRows); }

double blur_work(const Pass& pass) {
  double work =
      kPass + kPassRow * pass.target.box().bottom + kCopy * static_cast<double>(pass.target.pixels.pixel_count());
  for (const Pass::Blur& blur : pass.blurs) {
    const auto reach = [](const BlurAxis& axis) { return (2 * BlurAxis::reach(axis.sigma) + 1) * (axis.count + 1); };
    work += kBlur * (area_of(pass.window.as<float>()) + static_cast<double>(blur.result.pixel_count())) +
            reach(blur.x) + reach(blur.y);
  }
  return work;
}

float masks_work(const Item& item, float per_pixel) {
  float pixels = 0;
  for (const PlacedMask& mask : *item.masks)
    pixels += static_cast<float>(mask.quads * kQuadColumns) * (static_cast<float>(mask.height) + kExtraRows);
  return pixels * (per_pixel + kPlain) + static_cast<float>(item.masks->size()) * item.bounds.height() / 4;
}

float shadow_work(const BoxShadow& shadow) {
  return 1 + (shadow.is_turned() ? static_cast<float>(shadow.slab_count) : 0);
}

float round_box_area(const Item& item) {
  const FloatBox hole = item.round_box->hole.grown(-item.round_box->hole_radius - kExtraRows).intersection(item.bounds);
  return area_of(item.bounds) - (hole.is_empty() ? 0 : hole.width() * hole.height());
}

double pixels_work(const DisplayList& list, const Item& item) {
  const float area = area_of(item.bounds);
  switch (item.kind) {
    case ItemKind::rect:
    case ItemKind::dot: return area * pixel_work(list, item);
    case ItemKind::round_box: return round_box_area(item) * (pixel_work(list, item) + kPlain);
    case ItemKind::path: return 0;
    case ItemKind::box_shadow: return area * (pixel_work(list, item) + shadow_work(*item.box_shadow));
    case ItemKind::glyphs: return masks_work(item, pixel_work(list, item));
    case ItemKind::color_matrix: return area * kRecolor;
    case ItemKind::read_back: return blur_work(*item.pass);
    case ItemKind::end_layer: return area * blend_work(item.layer.mode);
    case ItemKind::sprite:
    case ItemKind::begin_clip:
    case ItemKind::end_clip:
    case ItemKind::begin_layer: return area * kCopy;
  }
  return 0;
}

[[gnu::always_inline]] inline double item_work(const DisplayList& list, const Item& item) {
  const float rows = item.bounds.height() + kExtraRows;
  // The largest frames are mostly these, and they take so little time to paint that counting them shows.
  if (item.kind == ItemKind::rect && item.ink_kind != InkKind::paint) [[likely]]
    return rows * (kPlain * item.bounds.width() + kRow);
  return pixels_work(list, item) + kRow * rows;
}

double items_work(const DisplayList& list, std::span<const Item> items) {
  double work = 0;
  for (const Item& item : items) work += item_work(list, item);
  return work;
}

}  // namespace

float pixel_work(const DisplayList& list, const Item& item) {
  if (item.ink_kind != InkKind::paint) return kPlain;
  const Paint& paint = list.paints[item.ink];
  return source_work(paint) + blend_work(paint.mode);
}

double painting_work(const DisplayList& list, const Item& item) { return item_work(list, item); }

double painting_work(const DisplayList& list) {
  double work = items_work(list, list.items);
  for (const Pass* pass : list.passes) work += items_work(list, pass->items) + blur_work(*pass);
  return work;
}

}  // namespace gesso::engine
