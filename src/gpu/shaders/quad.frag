// A pixel is a shape's coverage, an ink, and a way to combine them. Each follows its counterpart in src/raster.
#version 450
#extension GL_GOOGLE_include_directive : require

layout(location = 0) flat in vec4 box;
layout(location = 1) flat in vec2 origin;
layout(location = 2) flat in uvec4 numbers;  // Kinds, ink, first and second, as in Quad.
layout(location = 3) flat in vec2 plane_corner;

layout(location = 0) out vec4 result;

layout(set = 2, binding = 0) uniform sampler2D image;
layout(set = 2, binding = 1) uniform sampler2D backdrop;
layout(std430, set = 2, binding = 2) readonly buffer Details { uint words[]; };

// The pixel of the plane that the backdrop's first texel copies.
layout(set = 3, binding = 0) uniform Backdrop { vec4 backdrop_corner; };

#include "layout.h"

float float_at(uint at) { return uintBitsToFloat(words[at]); }
vec2 vec2_at(uint at) { return vec2(float_at(at), float_at(at + 1U)); }
vec4 vec4_at(uint at) { return vec4(vec2_at(at), vec2_at(at + 2U)); }
ivec2 halves(uint word) { return ivec2(word & 0xFFFFU, word >> 16); }
vec4 color_of(uint argb) { return unpackUnorm4x8(argb).bgra; }
vec4 premultiplied(vec4 color) { return vec4(color.rgb * color.a, color.a); }
vec3 straight(vec4 color) { return mix(color.rgb / max(color.a, 1e-6), vec3(1.0), greaterThanEqual(color.rgb, vec3(max(color.a, 1e-6)))); }
vec4 below(vec2 pixel) { return texelFetch(backdrop, ivec2(pixel - backdrop_corner.xy), 0); }

#include "blends.glsl"
#include "inks.glsl"
#include "shapes.glsl"

void main() {
  vec2 pixel = floor(gl_FragCoord.xy) + plane_corner;
  float coverage = coverage_of(numbers.x & 0xFFU, pixel);
  vec4 source = ink_of(numbers.x >> 8 & 0xFFU, pixel);
  uint blend = numbers.x >> 16;
  if (blend == kBlendInPipeline) {
    result = source * coverage;
    return;
  }
  vec4 destination = below(pixel);
  result = blend >= kBlendMixes ? mix(destination, composite(blend - kBlendMixes, source, destination), coverage)
                                : composite(blend, source * coverage, destination);
}
