// A frame as the GPU takes it: instances of one quad, the words that they point into, and the steps that draw them.
#pragma once

#include <bit>
#include <vector>

#include "base/pod_vector.h"
#include "image/bitmap.h"

namespace gesso::engine {

namespace shader {
using uint = uint32_t;
#include "gpu/shaders/layout.h"
}  // namespace shader

struct Quad {
  FloatBox box;
  float origin_x;
  float origin_y;
  uint32_t kinds;  // A byte each for the shape, the ink and the blend.
  uint32_t ink;
  uint32_t first;
  uint32_t second;
};

/// A texture of the plan, by its number, and the pixel that its first texel stands for.
struct Plane {
  bool operator==(const Plane&) const = default;

  int texture = 0;
  int left = 0;
  int top = 0;
};

/// The pixels of a bitmap, or else room to draw in. The first of a plan is its target.
struct PlannedTexture {
  int width;
  int height;
  const Bitmap* bitmap = nullptr;
};

/// A fragment shader: that of one ink, or the one for any quad.
enum class Shading : uint8_t {
  color = shader::kInkColor,
  texture = shader::kInkTexture,
  gradient = shader::kInkGradient,
  blur = shader::kInkBlur,
  any = blur + 1,
};

struct Step {
  enum class Kind : uint8_t { draw, clear, copy };

  static constexpr int kNoImage = -1;

  Kind kind;
  Plane target;

  // For drawing. The mode is copy where the shader does the blending.
  BlendMode mode{};
  Shading shading{};
  int image = kNoImage;
  uint32_t first_quad = 0;
  uint32_t quad_count = 0;

  Plane source{kNoImage};  // Of a copy, or the backdrop of a draw.
  PixelBox copied{};
  uint32_t color = 0;  // Of a clear, premultiplied.
};

struct FramePlan {
  /// Appends the words of some values, and returns where they start.
  template <class... Values>
  uint32_t add_words(const Values&... values) {
    constexpr size_t kWordBytes = 4;
    static_assert(((sizeof values % kWordBytes == 0) && ...));
    const auto start = static_cast<uint32_t>(words.size());
    (std::memcpy(words.extend(sizeof values / kWordBytes), &values, sizeof values), ...);
    return start;
  }

  PodVector<Quad> quads;
  PodVector<uint32_t> words;
  std::vector<PlannedTexture> textures;
  std::vector<Step> steps;
};

inline uint32_t halves(int low, int high) { return static_cast<uint32_t>(low) | static_cast<uint32_t>(high) << 16; }

/// Thrown for a frame that needs more of the GPU than it is sure to have. The CPU draws that one.
struct TooLargeForGpu {};

}  // namespace gesso::engine
