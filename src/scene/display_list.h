// A checked frame in pixels, with nothing left of the host's bytes. It does not depend on the width of vectors.
#pragma once

#include <array>

#include "base/arena.h"
#include "base/error.h"
#include "coverage/coverage.h"
#include "geometry/box.h"
#include "geometry/outliner.h"
#include "geometry/path.h"
#include "image/copy_cache.h"
#include "image/filter.h"
#include "scene/batch_resources.h"
#include "scene/paint.h"

namespace gesso::engine {

/// An upright rectangle with circular corners, which may have a hole of the same kind. Radii are 0 or at least
/// kSmallestAnalyticRadius.
struct RoundBox {
  FloatBox outer;
  FloatBox hole;  // Empty when there is none.
  float outer_radius;
  float hole_radius;
};

/// Distance from the edge no longer tells a pixel's coverage on a tighter curve.
inline constexpr double kSmallestAnalyticRadius = 1;

/// A larger circle has a middle that is quicker to fill as a span.
inline constexpr double kLargestDotRadius = 8;

struct PathShape {
  PathView path;
  const Transform* transform;
  const PlacedPen* pen;  // Null for a fill.
  CoverageMode mode;
  RecordOrigin origin;
  bool keeps_outside = false;  // For a clip.
  float pixel_work = 0;        // Of painting each pixel that it covers.
};

/// A blurred rounded rectangle.
struct BoxShadow {
  /// Rounded corners are a staircase of slabs, each of which blurs separably. It reaches `inset_y` from the top and the
  /// bottom, where the next slab takes over.
  struct Slab {
    float inset_x;
    float inset_y;
  };

  static constexpr int kMostSlabs = 7;

  /// Past this many sigmas an edge makes less than half a step of 8 bits.
  static constexpr float kReach = 3;

  bool is_turned() const { return sine != 0 || cosine != 1; }

  FloatBox box;  // In pixels that are turned about the origin, so that the shadow is upright there.
  float radius;
  float sigma;
  float cosine = 1;
  float sine = 0;
  int slab_count = 0;  // 0 when the corners are so wide that distance from the edge will do instead.
  std::array<Slab, kMostSlabs> slabs{};
};

/// Part of an image at its own size and upright, blended over.
struct Sprite {
  const Bitmap* transposed;
  const uint32_t* columns;  // Its first pixel there.
  int stride;               // In pixels.
  int width;
  int height;
  int left;  // The target pixel that the first one falls in, and in Q15 how far past its corner.
  int top;
  int16_t past_x;
  int16_t past_y;
  uint32_t tint;  // Premultiplied.
  bool is_opaque;
};

/// A glyph's mask, in the layout of GlyphMask, at a pixel of the target.
struct PlacedMask {
  const uint32_t* words;
  uint32_t id;
  int left;
  int top;
  uint16_t quads;
  uint16_t height;
};

static_assert(std::has_unique_object_representations_v<PlacedMask>, "its bytes are hashed");

/// Rows for red, green, blue and alpha. Each has a factor for the four, which are straight, and an offset.
using ColorMatrix = std::array<float, 20>;

struct LayerBlend {
  BlendMode mode;
  uint8_t opacity;
  bool by_luminance;  // The layer's brightness takes the place of its alpha.
};

/// Pixels that stand for part of a larger plane.
struct Target {
  /// The corner is at multiples of this, so that it starts a block on every instruction set.
  static constexpr int kAlignment = 16;

  Pixmap pixels;
  int left = 0;
  int top = 0;

  PixelBox box() const { return {left, top, left + pixels.width, top + pixels.height}; }
};

struct Item;

/// Pixels that are drawn aside, or read back, and then blurred, for later items to use as images.
struct Pass {
  struct Blur {
    BlurAxis x;
    BlurAxis y;
    Pixmap result;
  };

  std::span<const Item> items;
  Target target;    // It has no bytes if only the blurs need them.
  PixelBox window;  // What the blurs read, in the target's own pixels.
  std::span<const Blur> blurs;
};

enum class ItemKind : uint8_t {
  rect,  // Exactly the item's bounds.
  dot,   // The circle that fits the item's bounds.
  round_box,
  path,
  box_shadow,
  glyphs,
  sprite,
  color_matrix,  // Changes the pixels that are there.
  read_back,     // Copies the pixels that are there to its pass, whose blur runs before the next item.
  // The rest bracket other items, and have their bounds.
  begin_clip,
  end_clip,
  begin_layer,
  end_layer,
};

enum class InkKind : uint8_t {
  blends,    // A color, ARGB with straight alpha, over what is there.
  replaces,  // The same in place of it.
  paint,     // An index into the display list's paints.
};

struct Ink {
  uint32_t value;
  InkKind kind = InkKind::blends;

  bool is_invisible() const { return kind == InkKind::blends && value < 0x01000000; }
  bool hides_all() const { return kind == InkKind::replaces || (kind == InkKind::blends && value >= 0xFF000000); }
};

struct Item {
  FloatBox bounds;  // Inside the target, and not empty. Nothing is drawn outside the pixels that it touches.
  uint32_t ink;
  InkKind ink_kind;
  ItemKind kind;
  union {
    const RoundBox* round_box;
    const PathShape* shape;
    const BoxShadow* box_shadow;
    const std::span<const PlacedMask>* masks;
    const Sprite* sprite;
    const ColorMatrix* color_matrix;
    const Pass* pass;
    LayerBlend layer;
  };
};

inline bool has_path(const Item& item) { return item.kind == ItemKind::path || item.kind == ItemKind::begin_clip; }

/// The most that any band has to hold at once.
struct Nesting {
  size_t clip_columns = 0;  // The sum of the widths of the clips that are open.
  size_t clips = 0;
  size_t layers = 0;
};

/// Gets a head start on a list that is still being built.
class ItemListener {
 public:
  /// The items so far will not change, unless the list starts over. They may move.
  virtual void on_settled(std::span<const Item> items) = 0;
  virtual void on_starting_over() = 0;

 protected:
  ~ItemListener() = default;
};

struct DisplayList {
  PodVector<Item> items;
  PodVector<const Pass*> passes;  // They are drawn first, in this order.
  PodVector<Paint> paints;
  Arena details;
  Arena pixels;  // Of the passes.
  FrameCopies copies;
  BatchResources resources;
  std::vector<std::shared_ptr<const void>> held;
  Nesting nesting;
  bool reads_back = false;
  bool covers_target = false;  // Nothing that was on the target shows.
  uint32_t skipped_shapes = 0;
  ItemListener* listener = nullptr;  // It hears of no more items once there are passes.

  /// Keeps a cached value alive while items point into it.
  template <class T>
  T* hold(const std::shared_ptr<T>& value) {
    held.push_back(value);
    return value.get();
  }

  bool has_passes() const { return !passes.empty() || reads_back; }

  /// Forgets what has been drawn. The details stay, as the state may point into them.
  void start_over(bool is_covered) {
    if (listener != nullptr) listener->on_starting_over();
    items.clear();
    passes.clear();
    reads_back = false;
    covers_target = is_covered;
  }

  void clear() {
    start_over(false);
    paints.clear();
    details.clear();
    pixels.clear();
    copies.clear();
    resources.clear();
    held.clear();
    nesting = {};
    skipped_shapes = 0;
  }

  size_t reserved_bytes() const { return reserved_bytes_of(items, passes, paints, details, pixels); }
};

}  // namespace gesso::engine
