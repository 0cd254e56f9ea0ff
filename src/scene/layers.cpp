// Layers and masks. What a blur needs of them is in blurs.cpp.

#include "scene/scene_builder.h"

namespace gesso::engine {
namespace {

/// A layer has no shape but its alpha. This is what `mode` does to opaque colors which have that as their coverage.
BlendMode within_alpha(BlendMode mode) {
  switch (mode) {
    case BlendMode::clear: return BlendMode::destination_out;
    case BlendMode::copy: return BlendMode::source_over;
    case BlendMode::source_in: return BlendMode::source_atop;
    case BlendMode::source_out: return BlendMode::exclusive_or;
    case BlendMode::destination_in: return BlendMode::destination;
    case BlendMode::destination_atop: return BlendMode::destination_over;
    default: return mode;
  }
}

}  // namespace

void SceneBuilder::save_layer(const Layer& layer) {
  save();
  const bool inherits = layer.mode == BlendMode::source_over;
  const BlendMode inherited = state_.is_unbounded ? state_.mode : within_alpha(state_.mode);
  const double opacity = inherits && state_.mode == BlendMode::clear ? 1 : layer.opacity * state_.alpha;
  const LayerBlend blend{inherits ? inherited : layer.mode, static_cast<uint8_t>(with_opacity(kWhite, opacity) >> 24)};
  state_.alpha = 1;
  set_blend_mode(BlendMode::source_over);
  groups_.push_layer(state_.clip);
  OpenLayer open{saved_.size(), blend, layer.color_matrix, state_.clip};
  const bool has_effects = layer.blur > 0 || !Ink{layer.shadow_color}.is_invisible();
  if (has_effects && state_.is_finite && !state_.clip.bounds.is_empty()) open.effects = begin_effects(layer);
  open.content_clip = state_.clip;
  layers_.push_back(open);
}

void SceneBuilder::begin_shape_layer() {
  save_layer({});
  layers_.back().skipped_before = list_.skipped_shapes;
}

/// A shape that was skipped erases nothing.
void SceneBuilder::end_shape_layer() {
  OpenLayer& layer = layers_.back();
  if (list_.skipped_shapes > layer.skipped_before && groups_.content().is_empty())
    layer.blend.mode = BlendMode::source_over;
  restore();
}

/// Leaves the state as the layer started in, with its effects drawn.
void SceneBuilder::end_content(const OpenLayer& layer) {
  groups_.pop_clips(layer.content_clip.depth);
  state_ = saved_.back();
  state_.clip = layer.content_clip;
  state_.alpha = 1;
  set_blend_mode(BlendMode::source_over);
  if (layer.color_matrix != nullptr) {
    const bool fills_the_void = layer.color_matrix->back() > 0;
    const Box bounds = fills_the_void ? state_.clip.bounds : groups_.content().as<double>();
    if (Item* item = add_item(ItemKind::color_matrix, bounds, [] { return Ink{kWhite}; }))
      item->color_matrix = layer.color_matrix;
  }
  state_.clip = layer.clip;
  if (layer.effects) end_effects(*layer.effects);
}

void SceneBuilder::begin_mask(bool by_luminance) {
  if (layers_.empty() || layers_.back().save_depth != saved_.size() || layers_.back().mask) {
    refuse(Status::invalid_argument, "", "the last thing saved is not a layer that is yet to have a mask");
  }
  OpenLayer& layer = layers_.back();
  end_content(layer);
  // Where the layer is empty the mask need not be drawn.
  state_.clip.bounds = groups_.content().is_empty() ? Box{} : touched_pixels(groups_.content()).as<double>();
  groups_.push_layer(state_.clip);
  layer.content_clip = state_.clip;
  layer.mask = {BlendMode::destination_in, 255, by_luminance};
}

void SceneBuilder::end_layer() {
  const OpenLayer layer = layers_.back();
  layers_.pop_back();
  if (layer.mask) {
    groups_.pop_clips(layer.content_clip.depth);
    groups_.pop_layer(*layer.mask, layer.content_clip.bounds);
  } else {
    end_content(layer);
  }
  // A pass has already kept the content apart from what is below.
  if (layer.effects && !layer.mask && layer.blend.mode == BlendMode::source_over && layer.blend.opacity == 255) {
    groups_.dissolve_layer();
  } else {
    groups_.pop_layer(layer.blend, layer.clip.bounds);
  }
}

}  // namespace gesso::engine
