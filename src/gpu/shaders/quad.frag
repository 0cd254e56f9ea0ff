// A pixel is a shape's coverage, an ink, and a way to combine them. Each follows its counterpart in src/raster.
// If ONLY_INK is defined, all quads have that ink, and leave blending to the pipeline.
#version 450
#extension GL_GOOGLE_include_directive : require

layout(location = 0) flat in vec4 box;
layout(location = 1) flat in vec2 origin;
layout(location = 2) flat in uvec4 numbers;  // Kinds, ink, first and second, as in Quad.
layout(location = 3) flat in vec4 tint;
layout(location = 4) flat in vec4 texel_centers;  // The first and the last that may be sampled.
layout(location = 5) in vec2 in_texture;

layout(location = 0) out vec4 result;

layout(set = 2, binding = 0) uniform sampler2D image;
layout(set = 2, binding = 1) uniform sampler2D backdrop;
layout(std430, set = 2, binding = 2) readonly buffer Details { uint words[]; };

layout(set = 3, binding = 0) uniform Step {
  vec2 plane_corner;
  vec2 backdrop_corner;  // The pixel of the plane that its first texel copies.
  vec2 texel_size;       // As a share of the image.
};

#include "details.glsl"
#include "layout.h"

vec3 straight(vec4 color) { return mix(color.rgb / max(color.a, 1e-6), vec3(1.0), greaterThanEqual(color.rgb, vec3(max(color.a, 1e-6)))); }
vec4 below(vec2 pixel) { return texelFetch(backdrop, ivec2(pixel - backdrop_corner), 0); }

#include "blends.glsl"
#include "inks.glsl"
#include "shapes.glsl"

void main() {
  vec2 pixel = gl_FragCoord.xy - 0.5 + plane_corner;
  float coverage = coverage_of(numbers.x & 0xFFU, pixel);
#ifdef ONLY_INK
  result = ink_of(ONLY_INK, pixel) * coverage;
#else
  vec4 source = ink_of(numbers.x >> 8 & 0xFFU, pixel);
  uint blend = numbers.x >> 16;
  if (blend == kBlendInPipeline) {
    result = source * coverage;
    return;
  }
  vec4 destination = below(pixel);
  result = blend >= kBlendMixes ? mix(destination, composite(blend - kBlendMixes, source, destination), coverage)
                                : composite(blend, source * coverage, destination);
#endif
}
