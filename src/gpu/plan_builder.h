#pragma once

#include <unordered_map>

#include "gpu/frame_plan.h"
#include "scene/paint.h"

namespace gesso::engine {

/// Gives out the textures of a plan, and joins its quads into as few steps as it can.
class PlanBuilder {
 public:
  /// How a quad is colored and combined with what is there.
  struct Brush {
    uint32_t ink_kind = shader::kInkColor;
    uint32_t ink = 0;
    int image = Step::kNoImage;
    BlendMode mode = BlendMode::source_over;
  };

  /// Empties the plan.
  PlanBuilder(FramePlan& plan, int width, int height);

  int texture_of(const Bitmap& bitmap);

  /// Its pixels are undefined. Its texture is another's again once it is given back.
  Plane take_plane(const PixelBox& box);
  void give_back(Plane plane) { idle_.push_back(plane.texture); }

  /// The color is premultiplied.
  void clear(Plane plane, uint32_t color) {
    plan_.steps.push_back({.kind = Step::Kind::clear, .target = plane, .color = color});
  }

  Plane copy_of(Plane plane, const PixelBox& box);

  /// Returns the quad, for its shape's details to be filled in. All of a `solid` one is covered.
  Quad& add_quad(Plane target, const FloatBox& box, uint32_t shape, const Brush& brush, bool is_solid = false) {
    const bool blends_itself = is_fixed_function(brush.mode) || (brush.mode == BlendMode::copy && is_solid);
    uint32_t blend = shader::kBlendInPipeline;
    if (!blends_itself) [[unlikely]] {
      if (!shares_backdrop_) start_reading_step(target, box, brush);
      blend = static_cast<uint32_t>(brush.mode) + (mixes_by_coverage(brush.mode) ? shader::kBlendMixes : 0);
    } else if (!joins_last_step(target, brush)) [[unlikely]] {
      start_step(target, brush.mode, shading_of(brush), brush.image);
    }
    ++plan_.steps.back().quad_count;
    return *new (plan_.quads.extend(1)) Quad{box, 0, 0, shape | brush.ink_kind << 8 | blend << 16, brush.ink};
  }

  /// Until `stop_sharing`, quads have this brush, lie inside `box` and do not overlap.
  void share_backdrop(Plane target, const FloatBox& box, const Brush& brush) {
    shares_backdrop_ = !is_fixed_function(brush.mode);
    if (shares_backdrop_) start_reading_step(target, box, brush);
  }

  void stop_sharing() { shares_backdrop_ = false; }

  /// Comes last. Changing shaders for a few pixels costs more than it saves, so such steps share the one for any quad.
  void join_small_steps();

  /// Whether two factors can do the mode, with coverage that scales the source.
  static bool is_fixed_function(BlendMode mode) {
    using enum BlendMode;
    return mode == source_over || mode == destination_over || mode == destination || mode == destination_out ||
           mode == source_atop || mode == exclusive_or || mode == plus || mode == screen;
  }

 private:
  static Shading shading_of(const Brush& brush) { return std::min(static_cast<Shading>(brush.ink_kind), Shading::any); }

  /// Whether `step` can draw this too, if it has the right shader. It then takes the image.
  static bool takes(Step& step, Plane target, BlendMode mode, int image) {
    if (step.kind != Step::Kind::draw || step.target != target || step.mode != mode) return false;
    if (step.image == Step::kNoImage) step.image = image;
    return image == Step::kNoImage || image == step.image;
  }

  bool joins_last_step(Plane target, const Brush& brush) {
    return !plan_.steps.empty() && plan_.steps.back().shading == shading_of(brush) &&
           takes(plan_.steps.back(), target, brush.mode, brush.image);
  }

  bool is_small(const Step& step) const;
  void start_step(Plane target, BlendMode mode, Shading shading, int image);
  void start_reading_step(Plane target, const FloatBox& box, const Brush& brush);
  int add_texture(const PlannedTexture& texture);

  FramePlan& plan_;
  std::unordered_map<const Bitmap*, int> bitmaps_;
  const Bitmap* last_bitmap_ = nullptr;
  int last_bitmap_texture_ = 0;
  std::vector<int> idle_;
  size_t texture_pixels_ = 0;
  size_t copy_count_ = 0;
  bool shares_backdrop_ = false;
};

}  // namespace gesso::engine
