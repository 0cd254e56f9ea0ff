#include "gpu/planner.h"

#include "gpu/inks.h"
#include "gpu/plan_builder.h"

namespace gesso::engine {
namespace {

using Brush = PlanBuilder::Brush;
using namespace shader;

constexpr size_t kMostBufferBytes = size_t{128} << 20;

FloatBox whole_pixels(const Item& item) { return touched_pixels(item.bounds).as<float>(); }
Point corner_of(const FloatBox& box) { return {std::floor(box.left), std::floor(box.top)}; }

/// The quads and steps of each item.
class Lowering {
 public:
  Lowering(const DisplayList& list, FramePlan& plan, PlanBuilder& builder, PathStrips& strips)
      : list_(list), plan_(plan), builder_(builder), strips_(strips) {}

  void run() {
    for (const Pass* pass : list_.passes) {
      plane_ = builder_.take_plane(pass->target.box());
      add_items(pass->items);
      add_results(*pass, false);
      if (pass->target.pixels.bytes == nullptr) builder_.give_back(plane_);
    }
    plane_ = {};
    add_items(list_.items);
  }

 private:
  /// A clip keeps a copy of what was there, and a layer keeps the plane below it.
  struct Group {
    const Item* begin;
    Plane kept;
    std::span<const Run> runs;
  };

  void add_items(std::span<const Item> items) {
    for (const Item& item : items) {
      add_item(item);
      if (std::max(plan_.quads.size() * sizeof(Quad), plan_.words.size() * sizeof(uint32_t)) > kMostBufferBytes)
        throw TooLargeForGpu{};
    }
  }

  void add_item(const Item& item) {
    switch (item.kind) {
      case ItemKind::rect: return add_rect(item);
      case ItemKind::dot: builder_.add_quad(plane_, item.bounds, kShapeDot, brush_of(item)); return;
      case ItemKind::round_box: return add_analytic(item, kShapeRoundBox, plan_.add_words(*item.round_box));
      case ItemKind::box_shadow: return add_analytic(item, kShapeShadow, plan_.add_words(*item.box_shadow));
      case ItemKind::path: return add_runs(strips_.next(), whole_pixels(item), kShapeMask, brush_of(item));
      case ItemKind::glyphs: return add_glyphs(item);
      case ItemKind::sprite: return add_sprite(item);
      case ItemKind::color_matrix:
        builder_.add_quad(plane_, whole_pixels(item), kShapeRect,
                          {kInkMatrix, plan_.add_words(*item.color_matrix), Step::kNoImage, BlendMode::copy});
        return;
      case ItemKind::read_back: return add_results(*item.pass, true);
      case ItemKind::begin_clip:
        return groups_.push_back({&item, builder_.copy_of(plane_, touched_pixels(item.bounds)), strips_.next()});
      case ItemKind::end_clip: return end_clip();
      case ItemKind::begin_layer:
        groups_.push_back({&item, std::exchange(plane_, builder_.take_plane(touched_pixels(item.bounds)))});
        return builder_.clear(plane_, 0);
      case ItemKind::end_layer: return end_layer(item);
    }
  }

  void add_rect(const Item& item) {
    if (item.ink_kind == InkKind::replaces && plane_.texture == 0 && item.bounds == target_)
      return builder_.clear(plane_, premultiplied(item.ink));
    const Brush brush = brush_of(item);
    builder_.add_quad(plane_, item.bounds, kShapeRect, brush,
                      brush.mode == BlendMode::copy && whole_pixels(item) == item.bounds);
    // Only one item shows each result of a pass.
    if (brush.image != Step::kNoImage && list_.paints[item.ink].image->bitmap == nullptr)
      builder_.give_back({brush.image});
  }

  void add_analytic(const Item& item, uint32_t shape, uint32_t details) {
    builder_.add_quad(plane_, whole_pixels(item), shape, brush_of(item)).first = details;
  }

  /// `whole` has the corner of the mask, and `shown` is what may be drawn.
  void add_mask(const PixelBox& whole, const FloatBox& shown, uint32_t first, int quads, uint32_t shape,
                const Brush& brush) {
    const FloatBox box = whole.as<float>().intersection(shown);
    if (box.is_empty()) return;
    Quad& quad = builder_.add_quad(plane_, box, shape, brush);
    quad.origin_x = static_cast<float>(whole.left);
    quad.origin_y = static_cast<float>(whole.top);
    quad.first = first;
    quad.second = halves(whole.height(), quads);
  }

  /// Runs do not overlap, so one copy of the backdrop serves them all.
  void add_runs(std::span<const Run> runs, const FloatBox& shown, uint32_t shape, const Brush& brush) {
    if (runs.size() > 1) builder_.share_backdrop(plane_, shown, brush);
    for (const Run& run : runs)
      add_mask({run.x, run.band * rows_, run.end(), (run.band + 1) * rows_}, shown, run.offset, run.quads, shape,
               brush);
    builder_.stop_sharing();
  }

  void add_glyphs(const Item& item) {
    const Brush brush = brush_of(item);
    const FloatBox shown = whole_pixels(item);
    for (const PlacedMask& mask : *item.masks) {
      const auto [known, is_new] = masks_.try_emplace(mask.words, plan_.words.size());
      const size_t count = size_t{mask.quads} * mask.height;
      if (is_new) std::copy_n(mask.words, count, plan_.words.extend(count));
      add_mask({mask.left, mask.top, mask.left + mask.quads * kQuadColumns, mask.top + mask.height}, shown,
               known->second, mask.quads, kShapeMask, brush);
    }
  }

  void add_sprite(const Item& item) {
    const Sprite& sprite = *item.sprite;
    const Point corner{sprite.left + sprite.past_x / 32767.0, sprite.top + sprite.past_y / 32767.0};
    const Box covered{corner.x, corner.y, corner.x + sprite.width, corner.y + sprite.height};
    const ImageSource image{packed_pixmap(nullptr, sprite.height, sprite.width)};
    const Paint transposing{.image = &image, .from_pixels = {0, 1, 1, 0, -corner.y, -corner.x}, .tint = sprite.tint};
    const auto [x, y] = sprite.transposed->position_of(sprite.columns);
    builder_.add_quad(plane_, covered.as<float>().intersection(whole_pixels(item)), kShapeRect,
                      image_brush(transposing, item.bounds, {builder_.texture_of(*sprite.transposed), x, y}));
  }

  /// Outside the clip, what was drawn is erased and what was kept is added back.
  void end_clip() {
    const Group clip = groups_.back();
    groups_.pop_back();
    const FloatBox area = whole_pixels(*clip.begin);
    for (const Brush& brush : {Brush{kInkColor, kWhite, Step::kNoImage, BlendMode::destination_out},
                               plane_brush(clip.kept, area, {BlendMode::plus, 255})}) {
      if (clip.begin->shape->keeps_outside) {
        add_runs(clip.runs, area, kShapeMask, brush);
        continue;
      }
      each_run_and_gap(
          clip.runs, area.as<int>(),
          [&](const Run& run) { add_runs({&run, 1}, area, kShapeMask | kShapeInverted, brush); },
          [&](int band, int x, int end) {
            builder_.add_quad(plane_, PixelBox{x, band * rows_, end, (band + 1) * rows_}.as<float>().intersection(area),
                              kShapeRect, brush);
          });
    }
    builder_.give_back(clip.kept);
  }

  void end_layer(const Item& item) {
    const Plane layer = std::exchange(plane_, groups_.back().kept);
    groups_.pop_back();
    builder_.add_quad(plane_, whole_pixels(item), kShapeRect, plane_brush(layer, whole_pixels(item), item.layer), true);
    builder_.give_back(layer);
  }

  /// Blurs the window of a pass, which lies in the current plane.
  void add_results(const Pass& pass, bool mirrors) {
    const int x = pass.target.left - plane_.left;
    const int y = pass.target.top - plane_.top;
    const PixelBox window{pass.window.left + x, pass.window.top + y, pass.window.right + x, pass.window.bottom + y};
    if (pass.target.pixels.bytes != nullptr)
      results_[pass.target.pixels.part(pass.window).bytes] = {plane_.texture, window.left, window.top};
    for (const Pass::Blur& blur : pass.blurs) {
      const auto filter = [&](Plane from, const PixelBox& read, const BlurAxis& axis, bool is_vertical,
                              const PixelBox& written) {
        const Plane to = builder_.take_plane(written);
        builder_.add_quad(
            to, written.as<float>(), kShapeRect,
            {kInkBlur, add_blur_ink(plan_, axis, is_vertical, read, mirrors), from.texture, BlendMode::copy}, true);
        return to;
      };
      const PixelBox halfway_box{0, 0, window.width(), blur.y.count};
      const Plane halfway = filter(plane_, window, blur.y, true, halfway_box);
      results_[blur.result.bytes] = filter(halfway, halfway_box, blur.x, false, blur.result.bounds());
      builder_.give_back(halfway);
    }
  }

  Brush brush_of(const Item& item) {
    if (item.ink_kind != InkKind::paint) [[likely]]
      return {kInkColor, item.ink, Step::kNoImage,
              item.ink_kind == InkKind::replaces ? BlendMode::copy : BlendMode::source_over};
    const Paint& paint = list_.paints[item.ink];
    if (paint.gradient != nullptr) {
      const auto [known, is_new] = gradients_.try_emplace(paint.gradient);
      if (is_new) known->second = add_gradient(plan_, *paint.gradient);
      return {kInkGradient, add_gradient_ink(plan_, paint, corner_of(item.bounds), known->second), Step::kNoImage,
              paint.mode};
    }
    if (paint.image == nullptr) return {kInkTint, paint.tint, Step::kNoImage, paint.mode};
    return image_brush(paint, item.bounds, source_of(*paint.image));
  }

  Brush image_brush(const Paint& paint, const FloatBox& area, Plane source, bool by_luminance = false) {
    return {suits_sampler(paint) && !by_luminance ? kInkTexture : kInkImage,
            add_image_ink(plan_, paint, corner_of(area), source.left, source.top, by_luminance), source.texture,
            paint.mode};
  }

  /// The texture, and where in it the pixels start.
  Plane source_of(const ImageSource& image) {
    if (image.bitmap == nullptr) return results_.at(image.pixels.bytes);
    const auto [x, y] = image.bitmap->position_of(image.pixels.bytes);
    return {builder_.texture_of(*image.bitmap), x, y};
  }

  /// Draws a plane that was taken for `area` back on the same pixels.
  Brush plane_brush(Plane plane, const FloatBox& area, LayerBlend blend) {
    const ImageSource image{packed_pixmap(nullptr, area.as<int>().width(), area.as<int>().height()), Sampling::nearest};
    const Paint paint{.image = &image,
                      .from_pixels = Transform::translation(corner_of(area) * -1),
                      .tint = blend.opacity * 0x01010101U,
                      .mode = blend.mode};
    return image_brush(paint, area, {plane.texture}, blend.by_luminance);
  }

  const DisplayList& list_;
  FramePlan& plan_;
  PlanBuilder& builder_;
  PathStrips& strips_;
  FloatBox target_ = PixelBox{0, 0, plan_.textures[0].width, plan_.textures[0].height}.as<float>();
  int rows_ = band_rows();
  Plane plane_;
  std::vector<Group> groups_;
  std::unordered_map<const uint8_t*, Plane> results_;  // By the first pixel that the display list has for each.
  std::unordered_map<const uint32_t*, uint32_t> masks_;
  std::unordered_map<const Gradient*, uint32_t> gradients_;
};

}  // namespace

const FramePlan* Planner::plan(const DisplayList& list, int width, int height, int workers) {
  const Refund refund;
  try {
    PlanBuilder builder(plan_, width, height);
    strips_.compute(list, height, workers, plan_.words);
    Lowering(list, plan_, builder, strips_).run();
    builder.join_small_steps();
    return &plan_;
  } catch (const TooLargeForGpu&) {
    refund.claim();
    return nullptr;
  }
}

}  // namespace gesso::engine
