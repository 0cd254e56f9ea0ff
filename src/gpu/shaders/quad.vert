// Everything is an instance of one quad, which is widened to whole pixels.
#version 450

layout(location = 0) in vec4 box;
layout(location = 1) in vec2 origin;
layout(location = 2) in uvec4 numbers;

layout(location = 0) flat out vec4 quad_box;
layout(location = 1) flat out vec2 quad_origin;
layout(location = 2) flat out uvec4 quad_numbers;
layout(location = 3) flat out vec2 plane_corner;

// The corner and the size of the texture that is drawn on.
layout(set = 1, binding = 0) uniform Plane { vec4 plane; };

void main() {
  vec2 corner = mix(floor(box.xy), ceil(box.zw), vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1));
  vec2 share = (corner - plane.xy) / plane.zw;
  gl_Position = vec4(2.0 * share.x - 1.0, 1.0 - 2.0 * share.y, 0.0, 1.0);
  quad_box = box;
  quad_origin = origin;
  quad_numbers = numbers;
  plane_corner = plane.xy;
}
