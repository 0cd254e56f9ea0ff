// How much of a pixel, given by its corner, each shape covers. A box is left, top, right and bottom.

float rect_share(vec4 rect, vec2 pixel) {
  vec2 overlap = max(min(pixel + 1.0, rect.zw) - max(pixel, rect.xy), 0.0);
  return overlap.x * overlap.y;
}

float arc_share(float radius, vec2 from_center) {
  return clamp(radius + 0.5 - 1.0 / (24.0 * radius) - length(from_center), 0.0, 1.0);
}

vec2 past_corner_centers(vec4 rect, float radius, vec2 at) { return max(rect.xy + radius - at, at - rect.zw + radius); }

float round_share(vec4 rect, float radius, vec2 pixel) {
  vec2 past = past_corner_centers(rect, radius, pixel + 0.5);
  return radius > 0.0 && min(past.x, past.y) > 0.0 ? arc_share(radius, past) : rect_share(rect, pixel);
}

float round_box_share(uint at, vec2 pixel) {
  vec4 hole = vec4_at(at + 4U);
  float share = round_share(vec4_at(at), float_at(at + 8U), pixel);
  return hole.x < hole.z && hole.y < hole.w ? max(share - round_share(hole, float_at(at + 9U), pixel), 0.0) : share;
}

vec4 gaussian_share(vec4 sigmas) {
  vec4 x = min(abs(sigmas), 8.0) * sqrt(0.5);
  vec4 sum = (((0.078108 * x + 0.000972) * x + 0.230389) * x + 0.278393) * x + 1.0;
  sum *= sum;
  return 0.5 + sign(sigmas) * (0.5 - 0.5 / (sum * sum));
}

float shadow_share(uint at, vec2 center) {
  vec4 rect = vec4_at(at);
  float radius = float_at(at + 4U);
  float sigma = float_at(at + 5U);
  vec2 axis = vec2_at(at + 6U);
  center = vec2(dot(center, axis), center.y * axis.x - center.x * axis.y);
  uint slabs = words[at + 8U];
  if (slabs == 0U) {
    vec2 past = past_corner_centers(rect, radius, center);
    float in_corner = clamp(min(past.x, past.y) / sigma * 0.3 + 0.5, 0.0, 1.0);
    float edge = radius - in_corner * sigma * sigma / (2.0 * radius);
    return gaussian_share(vec4((edge - length(max(past, 0.0))) / sigma)).x;
  }
  float share = 0.0;
  float inner = 0.0;
  for (uint slab = 0U; slab < slabs; ++slab) {
    vec2 inset = vec2_at(at + 9U + 2U * slab);
    vec4 edges = gaussian_share((center.xyxy - rect - vec4(inset, -inset)) / sigma);
    vec2 between = max(edges.xy - edges.zw, 0.0);
    share += max(between.y - inner, 0.0) * between.x;
    inner = between.y;
  }
  return share;
}

// Past the last quad, its last column repeats.
float mask_share(vec2 pixel) {
  uvec2 size = uvec2(halves(numbers.w));
  uvec2 at = uvec2(pixel - origin);
  uint column = min(at.x, 4U * size.y - 1U);
  return float(words[numbers.z + column / 4U * size.x + at.y] >> 8U * (column % 4U) & 0xFFU) / 255.0;
}

float coverage_of(uint shape, vec2 pixel) {
  if (shape == kShapeRect) return rect_share(box, pixel);
  float share;
  switch (shape & ~kShapeInverted) {
    case kShapeDot: share = arc_share((box.z - box.x) / 2.0, pixel + 0.5 - box.xy - (box.z - box.x) / 2.0); break;
    case kShapeRoundBox: share = round_box_share(numbers.z, pixel); break;
    case kShapeShadow: share = shadow_share(numbers.z, pixel + 0.5); break;
    default: share = mask_share(pixel); break;
  }
  return shape >= kShapeInverted ? 1.0 - share : share;
}
