// Reads the words that quads point into.

float float_at(uint at) { return uintBitsToFloat(words[at]); }
vec2 vec2_at(uint at) { return vec2(float_at(at), float_at(at + 1U)); }
vec4 vec4_at(uint at) { return vec4(vec2_at(at), vec2_at(at + 2U)); }
ivec2 halves(uint word) { return ivec2(word & 0xFFFFU, word >> 16); }
vec4 color_of(uint argb) { return unpackUnorm4x8(argb).bgra; }
vec4 premultiplied(vec4 color) { return vec4(color.rgb * color.a, color.a); }

// The details of a gradient or an image start with a transform from pixels, which is about a pixel of its own.
vec2 mapped(uint at, vec2 pixel) {
  vec4 linear = vec4_at(at);
  return mat2(linear.xy, linear.zw) * (pixel - vec2_at(at + 4U)) + vec2_at(at + 6U);
}
