// Writes the details of inks, as shaders/inks.glsl reads them. Each returns where they are.
#pragma once

#include "gpu/frame_plan.h"
#include "image/filter.h"
#include "scene/paint.h"

namespace gesso::engine {

/// All the paints that have the gradient share these words.
uint32_t add_gradient(FramePlan& plan, const Gradient& gradient);

/// Floats are exact enough near `anchor`, which is a pixel of the shape.
uint32_t add_gradient_ink(FramePlan& plan, const Paint& paint, Point anchor, uint32_t gradient);

/// Whether an image can be kInkTexture.
bool suits_sampler(const Paint& paint);

/// The paint's pixels start at (x, y) of their texture.
uint32_t add_image_ink(FramePlan& plan, const Paint& paint, Point anchor, int x, int y, bool by_luminance = false);

/// `window` is in the texture that is read.
uint32_t add_blur_ink(FramePlan& plan, const BlurAxis& axis, bool is_vertical, const PixelBox& window, bool mirrors);

}  // namespace gesso::engine
