// The premultiplied color of each ink at a pixel. src/gpu/inks.cpp writes the details that these read.

const uint kRepeat = 1U;
const uint kReflect = 2U;
const uint kNone = 3U;

// Returns false if no circle passes through the point.
bool two_circle_place(vec2 p, vec2 center, float radius, float growth, out float t) {
  float a = dot(center, center) - growth * growth;
  float b = dot(p, center) + radius * growth;
  float c = dot(p, p) - radius * radius;
  float square = b * b - a * c;
  float q = b + (b < 0.0 ? -1.0 : 1.0) * sqrt(max(square, 0.0));
  vec2 roots = vec2(a == 0.0 ? 0.0 : q / a, q == 0.0 ? 0.0 : c / q);
  bool has_first = a != 0.0 && roots.x * growth + radius >= 0.0;
  bool has_second = q != 0.0 && roots.y * growth + radius >= 0.0;
  t = has_second && (!has_first || roots.y > roots.x) ? roots.y : roots.x;
  return square >= 0.0 && (has_first || has_second);
}

// A segment is its start, one over its length, and two colors.
vec4 ramp_color(uint first, uint count, float t) {
  uint low = 0U;
  for (uint high = count; high - low > 1U;) {
    uint middle = (low + high) / 2U;
    if (t >= float_at(first + 4U * middle)) low = middle; else high = middle;
  }
  uint at = first + 4U * low;
  return mix(color_of(words[at + 2U]), color_of(words[at + 3U]), clamp((t - float_at(at)) * float_at(at + 1U), 0.0, 1.0));
}

// From -0.5 to 0.5, by a 4x4 Bayer matrix.
float dither_at(vec2 pixel) {
  uvec2 at = uvec2(pixel);
  uint crossed = at.x ^ at.y;
  return (float((crossed & 1U) << 3 | (at.y & 1U) << 2 | (crossed & 2U) | (at.y & 2U) >> 1) + 0.5) / 16.0 - 0.5;
}

vec4 gradient_ink(uint details, vec2 pixel) {
  vec2 p = mapped(details, pixel);
  uint at = words[details + 9U];
  uint kind = words[at];
  uint spread = words[at + 1U];
  float radius = float_at(at + 3U);
  float growth = float_at(at + 4U);
  float t = p.x;
  if (kind == 1U) t = (length(p) - radius) / growth;
  if (kind == 2U && !two_circle_place(p, vec2_at(at + 5U), radius, growth, t)) return vec4(0.0);
  if (kind == 3U) t = ((p == vec2(0.0) ? 0.0 : mod(atan(p.y, p.x), radians(360.0))) - radius) / growth;

  if (spread == kRepeat) t = fract(t);
  if (spread == kReflect) t = abs(t - 2.0 * roundEven(t / 2.0));
  if (spread == kNone && (t < 0.0 || t > 1.0)) return vec4(0.0);
  vec4 color = premultiplied(ramp_color(at + 8U, words[at + 7U], t)) * color_of(words[details + 8U]);
  return words[at + 2U] == 0U || color.a == 0.0 ? color : color + dither_at(pixel) / 255.0;
}

int spread_index(float whole, int size, uint spread) {
  if (spread == kRepeat || spread == kReflect) {
    float period = float(spread == kRepeat ? size : 2 * size);
    whole -= floor((whole + 0.5) / period) * period;
    if (spread == kReflect) whole = min(whole, period - 1.0 - whole);
  }
  return int(clamp(whole, 0.0, float(size - 1)));
}

// `window` is a corner and a size in the image.
vec4 tap(vec2 whole, ivec4 window, uvec2 spread) {
  return texelFetch(image, window.xy + ivec2(spread_index(whole.x, window.z, spread.x), spread_index(whole.y, window.w, spread.y)), 0);
}

vec4 catmull_rom(float t) {
  float s = 1.0 - t;
  float bulge = 0.5 * s * t;
  return vec4(-bulge * s, s + bulge * (2.0 * s - t), t + bulge * (2.0 * t - s), -bulge * t);
}

vec4 sampled(vec2 at, ivec4 window, uvec2 spread, uint sampling) {
  if (sampling == 1U) return tap(floor(at), window, spread);
  vec2 whole = floor(at - 0.5);
  vec2 t = at - 0.5 - whole;
  if (sampling == 0U) {
    return mix(mix(tap(whole, window, spread), tap(whole + vec2(1.0, 0.0), window, spread), t.x),
               mix(tap(whole + vec2(0.0, 1.0), window, spread), tap(whole + 1.0, window, spread), t.x), t.y);
  }
  vec4 across = catmull_rom(t.x);
  vec4 down = catmull_rom(t.y);
  vec4 sum = vec4(0.0);
  for (int i = 0; i < 16; ++i) sum += tap(whole + vec2(i % 4 - 1, i / 4 - 1), window, spread) * across[i % 4] * down[i / 4];
  return clamp(sum, 0.0, clamp(sum.a, 0.0, 1.0));
}

vec4 image_ink(uint at, vec2 pixel) {
  vec2 p = mapped(at, pixel);
  ivec4 window = ivec4(halves(words[at + 9U]), halves(words[at + 10U]));
  uvec4 options = uvec4(words[at + 11U]) >> uvec4(0, 8, 16, 24) & 0xFFU;  // Two spreads, the sampling, and flags.
  vec4 color = sampled(p, window, options.xy, options.z);
  if ((options.w & kImageStraight) != 0U) color = premultiplied(color);
  if ((options.w & kImageSilhouette) != 0U) color = color.aaaa;
  if ((options.w & kImageLuminance) != 0U) color = vec4(0.0, 0.0, 0.0, dot(color.rgb, vec3(0.2125, 0.7154, 0.0721)));
  if (options.x == kNone || options.y == kNone) {
    vec4 linear = vec4_at(at);
    vec2 footprint = vec2(length(linear.xz), length(linear.yw));
    vec2 inside = clamp(p / footprint + 0.5, 0.0, 1.0) - clamp((p - vec2(window.zw)) / footprint + 0.5, 0.0, 1.0);
    color *= (options.x == kNone ? inside.x : 1.0) * (options.y == kNone ? inside.y : 1.0);
  }
  return color * color_of(words[at + 8U]);
}

vec4 texture_ink() { return textureLod(image, clamp(in_texture, texel_centers.xy, texel_centers.zw) * texel_size, 0.0) * tint; }

vec4 matrix_ink(uint at, vec2 pixel) {
  vec4 before = below(pixel);
  before.rgb = straight(before);
  vec4 after;
  for (uint row = 0U; row < 4U; ++row) after[row] = dot(before, vec4_at(at + 5U * row)) + float_at(at + 5U * row + 4U);
  return premultiplied(clamp(after, 0.0, 1.0));
}

// One axis of a blur, over a window of the image.
vec4 blur_ink(uint at, vec2 pixel) {
  ivec2 corner = halves(words[at]);
  int size = int(words[at + 1U]);
  ivec2 along = halves(words[at + 2U]);
  bool mirrors = words[at + 3U] != 0U;
  int count = int(words[at + 6U]);
  ivec2 own = ivec2(pixel);
  int start = int(words[at + 4U]) + (own.x * along.x + own.y * along.y) * int(words[at + 5U]);
  ivec2 line = corner + own * along.yx;
  vec4 sum = vec4(0.0);
  for (int i = mirrors ? 0 : max(-start, 0), end = mirrors ? count : min(count, size - start); i < end; ++i) {
    int from = start + i;
    if (from < 0 || from >= size) from = spread_index(float(from), size, kReflect);
    sum += texelFetch(image, line + along * from, 0) * float_at(at + 7U + uint(i));
  }
  return sum;
}

vec4 ink_of(uint kind, vec2 pixel) {
  switch (kind) {
    case kInkColor:
    case kInkTint: return tint;
    case kInkTexture: return texture_ink();
    case kInkGradient: return gradient_ink(numbers.y, pixel);
    case kInkImage: return image_ink(numbers.y, pixel);
    case kInkMatrix: return matrix_ink(numbers.y, pixel);
    default: return blur_ink(numbers.y, pixel);
  }
}
