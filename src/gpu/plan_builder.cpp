#include "gpu/plan_builder.h"

namespace gesso::engine {
namespace {

constexpr int kLargestSide = 16384;
constexpr size_t kMostTexturePixels = size_t{256} << 20;

// Each copy ends a render pass, and past this many the CPU is sure to be quicker.
constexpr size_t kMostCopies = 4096;

constexpr float kPixelsWorthAStep = 20'000;

/// A few sizes serve many planes, so that frames find their textures ready.
int roomy(int side) {
  const int step = std::max(static_cast<int>(std::bit_floor(static_cast<unsigned>(side))) / 4, 64);
  return round_up(side, step);
}

}  // namespace

PlanBuilder::PlanBuilder(FramePlan& plan, int width, int height) : plan_(plan) {
  plan.quads.clear();
  plan.words.clear();
  plan.textures.clear();
  plan.steps.clear();
  add_texture({width, height});
}

int PlanBuilder::add_texture(const PlannedTexture& texture) {
  texture_pixels_ += static_cast<size_t>(texture.width) * texture.height;
  if (std::max(texture.width, texture.height) > kLargestSide || texture_pixels_ > kMostTexturePixels)
    throw TooLargeForGpu{};
  plan_.textures.push_back(texture);
  return static_cast<int>(plan_.textures.size()) - 1;
}

int PlanBuilder::texture_of(const Bitmap& bitmap) {
  if (std::exchange(last_bitmap_, &bitmap) == &bitmap) return last_bitmap_texture_;
  int& texture = bitmaps_[&bitmap];
  if (texture == 0) texture = add_texture({bitmap.pixels.width, bitmap.pixels.height, &bitmap});
  return last_bitmap_texture_ = texture;
}

Plane PlanBuilder::take_plane(const PixelBox& box) {
  const int width = roomy(box.width());
  const int height = roomy(box.height());
  const auto fit = std::ranges::find_if(
      idle_, [&](int idle) { return plan_.textures[idle].width == width && plan_.textures[idle].height == height; });
  if (fit == idle_.end()) return {add_texture({width, height}), box.left, box.top};
  const Plane plane{std::exchange(*fit, idle_.back()), box.left, box.top};
  idle_.pop_back();
  return plane;
}

Plane PlanBuilder::copy_of(Plane plane, const PixelBox& box) {
  if (++copy_count_ > kMostCopies) throw TooLargeForGpu{};
  const Plane copy = take_plane(box);
  plan_.steps.push_back({.kind = Step::Kind::copy, .target = copy, .source = plane, .copied = box});
  return copy;
}

void PlanBuilder::start_step(Plane target, BlendMode mode, Shading shading, int image) {
  plan_.steps.push_back({Step::Kind::draw, target, mode, shading, image, static_cast<uint32_t>(plan_.quads.size())});
}

bool PlanBuilder::is_small(const Step& step) const {
  float pixels = 0;
  return std::ranges::all_of(std::span(plan_.quads).subspan(step.first_quad, step.quad_count), [&](const Quad& quad) {
    return (pixels += quad.box.width() * quad.box.height()) < kPixelsWorthAStep;
  });
}

void PlanBuilder::join_small_steps() {
  size_t kept = 0;
  bool follows_small = false;
  for (const Step& step : plan_.steps) {
    const bool may_join = step.kind == Step::Kind::draw && is_small(step);
    if (std::exchange(follows_small, may_join) && may_join &&
        takes(plan_.steps[kept - 1], step.target, step.mode, step.image)) {
      plan_.steps[kept - 1].shading = Shading::any;
      plan_.steps[kept - 1].quad_count += step.quad_count;
    } else {
      plan_.steps[kept++] = step;
    }
  }
  plan_.steps.resize(kept);
}

/// A shader cannot read what it draws on, so it gets a copy.
void PlanBuilder::start_reading_step(Plane target, const FloatBox& box, const Brush& brush) {
  const Plane backdrop = copy_of(target, touched_pixels(box));
  start_step(target, BlendMode::copy, Shading::any, brush.image);
  plan_.steps.back().source = backdrop;
  give_back(backdrop);
}

}  // namespace gesso::engine
