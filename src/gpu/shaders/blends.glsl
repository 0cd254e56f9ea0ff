// The modes of W3C Compositing and Blending that a pipeline's own blending cannot do, by their numbers in BlendMode.
// `s` is the source and `d` the destination.

vec3 hard_light(vec3 s, vec3 d) { return mix(d + (2.0 * s - 1.0) * (1.0 - d), 2.0 * s * d, lessThanEqual(s, vec3(0.5))); }

vec3 soft_light(vec3 s, vec3 d) {
  vec3 lifted = mix(sqrt(d), ((16.0 * d - 12.0) * d + 4.0) * d, lessThanEqual(d, vec3(0.25)));
  return d + (2.0 * s - 1.0) * mix(lifted - d, d * (1.0 - d), lessThanEqual(s, vec3(0.5)));
}

float least(vec3 color) { return min(min(color.r, color.g), color.b); }
float most(vec3 color) { return max(max(color.r, color.g), color.b); }
float luminosity(vec3 color) { return dot(color, vec3(0.3, 0.59, 0.11)); }

vec3 with_luminosity(vec3 color, vec3 model) {
  float own = luminosity(color);
  float wanted = luminosity(model);
  float room = min(wanted / max(own - least(color), 1e-6), (1.0 - wanted) / max(most(color) - own, 1e-6));
  return wanted + (color - own) * min(room, 1.0);
}

vec3 with_saturation(vec3 color, vec3 model) {
  return (color - least(color)) * (most(model) - least(model)) / max(most(color) - least(color), 1e-6);
}

vec3 blended(uint mode, vec3 s, vec3 d) {
  switch (mode) {
    case 13U: return s * d;
    case 15U: return hard_light(d, s);
    case 16U: return min(s, d);
    case 17U: return max(s, d);
    case 18U: return min(d / max(1.0 - s, 1e-9), 1.0);
    case 19U: return 1.0 - min((1.0 - d) / max(s, 1e-9), 1.0);
    case 20U: return hard_light(s, d);
    case 21U: return soft_light(s, d);
    case 22U: return abs(s - d);
    case 23U: return s + d - 2.0 * s * d;
    case 24U: return with_luminosity(with_saturation(s, d), d);
    case 25U: return with_luminosity(with_saturation(d, s), d);
    case 26U: return with_luminosity(s, d);
    default: return with_luminosity(d, s);
  }
}

uvec3 straight_bytes(vec4 color) { return uvec3(straight(color) * 255.0 + 0.5); }

vec4 composite(uint mode, vec4 s, vec4 d) {
  // The rasterizer holds the source in bytes, and some modes magnify the difference.
  s = round(s * 255.0) / 255.0;
  switch (mode) {
    case 2U: return vec4(0.0);
    case 3U: return s;
    case 5U: return s * d.a;
    case 6U: return d * s.a;
    case 7U: return s * (1.0 - d.a);
    case 10U: return s * (1.0 - d.a) + d * s.a;
    case 28U: return s.a < 0.5 ? d : premultiplied(vec4(vec3(straight_bytes(s) ^ straight_bytes(d)) / 255.0, d.a));
  }
  float both = s.a * d.a;
  return vec4(blended(mode, straight(s), straight(d)) * both + s.rgb * (1.0 - d.a) + d.rgb * (1.0 - s.a), s.a + d.a - both);
}
