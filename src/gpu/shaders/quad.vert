// Everything is an instance of one quad, which is widened to whole pixels.
#version 450
#extension GL_GOOGLE_include_directive : require

layout(location = 0) in vec4 box;
layout(location = 1) in vec2 origin;
layout(location = 2) in uvec4 numbers;

layout(location = 0) flat out vec4 quad_box;
layout(location = 1) flat out vec2 quad_origin;
layout(location = 2) flat out uvec4 quad_numbers;
layout(location = 3) flat out vec4 tint;
layout(location = 4) flat out vec4 texel_centers;
layout(location = 5) out vec2 in_texture;

layout(std430, set = 0, binding = 0) readonly buffer Details { uint words[]; };

// The corner and the size of the texture that is drawn on.
layout(set = 1, binding = 0) uniform Plane { vec4 plane; };

#include "details.glsl"
#include "layout.h"

void main() {
  vec2 corner = mix(floor(box.xy), ceil(box.zw), vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1));
  vec2 share = (corner - plane.xy) / plane.zw;
  gl_Position = vec4(2.0 * share.x - 1.0, 1.0 - 2.0 * share.y, 0.0, 1.0);
  quad_box = box;
  quad_origin = origin;
  quad_numbers = numbers;
  uint ink = numbers.x >> 8 & 0xFFU;
  tint = ink == kInkColor ? premultiplied(color_of(numbers.y)) : color_of(numbers.y);
  texel_centers = vec4(0.0);
  in_texture = vec2(0.0);
  if (ink == kInkTexture) {
    vec2 first = halves(words[numbers.y + 9U]);
    tint = color_of(words[numbers.y + 8U]);
    texel_centers = vec4(first + 0.5, first + halves(words[numbers.y + 10U]) - 0.5);
    in_texture = first + mapped(numbers.y, corner - 0.5);
  }
}
