// Drawing an image is filling a rectangle with a pattern, unless it can be a sprite.

#include <array>

#include "scene/scene_builder.h"

namespace gesso::engine {
namespace {

// A sprite is read down its columns, which suits the cache only while they are short,
constexpr int kLargestSprite = 256;

// and from a copy of its whole texture, which is made again after each upload.
constexpr size_t kLargestAtlas = size_t{2048} * 2048;

// Between copies this close in size, sampling the nearest one shows no moire and little blur.
constexpr double kCopiesPerHalving = 4;

/// std::rint is a call on the oldest x86-64. Adding this much leaves no bits for a fraction.
double nearest_whole(double value) { return value + 0x1.8p52 - 0x1.8p52; }

bool is_whole(double value) { return std::abs(value - nearest_whole(value)) < kUnseen; }

/// The size of the copy to sample when `size` pixels are drawn at `scale`. A thumbnail gets one of just its own size.
int reduced_size(int size, double scale, double longest_thumbnail) {
  if (!(scale < 1)) return size;
  double shown = size * scale;
  if (!is_whole(shown) || shown > longest_thumbnail)
    shown = size * std::exp2(std::rint(std::log2(scale) * kCopiesPerHalving) / kCopiesPerHalving);
  return std::max(static_cast<int>(std::rint(shown)), 1);
}

/// What is a hair over a pixel's edge, as texture coordinates often are, does not take in the next pixel.
[[gnu::noinline]] PixelBox pixels_under(const Box& box) {
  const Box trimmed = box.grown(-kUnseen);
  return touched_pixels(trimmed.is_empty() ? box : trimmed);
}

/// Where the three parts of a nine-patch start and end along one axis. Corners that do not fit shrink together.
std::array<double, 4> patch_edges(double start, double end, double before, double after) {
  const double fit = before + after > end - start ? (end - start) / (before + after) : 1;
  return {start, start + before * fit, end - after * fit, end};
}

}  // namespace

const SceneBuilder::Reduction& SceneBuilder::reduction(const PaintSource& source, const Transform& to_pixels) {
  const Transform m = to_pixels.linear();
  Reduction& last = last_reduction_;
  const Repeats repeats{source.spread_x == Spread::repeat, source.spread_y == Spread::repeat};
  if (last.source == source.bitmap && last.window == source.window && last.linear == m && last.repeats == repeats)
    return last;
  const double longest = m.is_upright() ? std::max(target_.right, target_.bottom) : 0;
  const int width = reduced_size(source.window.width(), length({m.a, m.b}), longest);
  const int height = reduced_size(source.window.height(), length({m.c, m.d}), longest);
  const bool shrinks = width < source.window.width() || height < source.window.height();
  return last = {source.bitmap,
                 source.window,
                 m,
                 repeats,
                 shrinks ? &list_.copies.get(CopyKey::reduced(*source.bitmap, source.window, width, height, repeats),
                                             workers_)
                         : nullptr,
                 {static_cast<double>(source.window.width()) / width,
                  static_cast<double>(source.window.height()) / height}};
}

PlacedImage SceneBuilder::place_image(const PaintSource& source) {
  PlacedImage placed{source.bitmap, source.window, state_.transform * source.to_user};
  Transform& m = placed.to_pixels;
  if (const Reduction* smaller = state_.sampling == Sampling::nearest ? nullptr : &reduction(source, m);
      smaller != nullptr && smaller->copy != nullptr) {
    const auto [x, y] = smaller->step;
    placed.bitmap = smaller->copy;
    placed.window = smaller->copy->pixels.bounds();
    m = {m.a * x, m.b * x, m.c * y, m.d * y, m.e, m.f};
  }
  placed.is_unscaled = m.b == 0 && m.c == 0 && std::abs(m.a - 1) + std::abs(m.d - 1) < kUnseen / GESSO_MAX_TARGET_SIDE;
  placed.is_aligned = placed.is_unscaled && is_whole(m.e) && is_whole(m.f);
  return placed;
}

/// The whole window is drawn. Returns false, having done nothing, if it cannot be a sprite.
bool SceneBuilder::add_sprite(const PlacedImage& placed) {
  const PixelBox& window = placed.window;
  const bool is_smooth = placed.is_unscaled && state_.antialias && state_.sampling == Sampling::bilinear;
  if (!(placed.is_aligned || is_smooth) || std::max(window.width(), window.height()) > kLargestSprite ||
      placed.bitmap->pixels.pixel_count() > kLargestAtlas) {
    return false;
  }
  const Point exact{placed.to_pixels.e, placed.to_pixels.f};
  const Point pixel = placed.is_aligned ? Point{nearest_whole(exact.x), nearest_whole(exact.y)}
                                        : Point{nearest_whole(exact.x - 0.5), nearest_whole(exact.y - 0.5)};
  const Point corner = placed.is_aligned ? pixel : exact;
  const Box covered = Rect{corner, {static_cast<double>(window.width()), static_cast<double>(window.height())}}.box();
  const uint32_t tint = tint_of(state_.tint, state_.alpha);
  if (Item* item = add_item(ItemKind::sprite, covered.intersection(state_.clip.bounds), [&] { return Ink{tint}; })) {
    const Bitmap& transposed = list_.copies.get(CopyKey::transposed(*placed.bitmap), workers_);
    const Pixmap& columns = transposed.pixels;
    const auto past = [](double share) { return static_cast<int16_t>(share * 32767); };
    item->sprite = list_.details.make<Sprite>(
        &transposed, reinterpret_cast<const uint32_t*>(columns.at(window.top, window.left)), columns.width,
        window.width(), window.height(), static_cast<int>(pixel.x), static_cast<int>(pixel.y), past(corner.x - pixel.x),
        past(corner.y - pixel.y), tint, placed.bitmap->is_opaque);
  }
  return true;
}

/// A short way to a sprite, for whole pixels of a texture that are only moved.
bool SceneBuilder::add_unscaled_image(const Bitmap& bitmap, const Rect& source, Point corner) {
  const Box read = source.box();
  const Point at = state_.transform.map(corner);
  if (!bitmap.pixels.bounds().as<double>().contains(read) || !(std::abs(at.x) + std::abs(at.y) < GESSO_MAX_EFFECT_SIDE))
    return false;
  const PixelBox window = read.as<int>();
  return window.as<double>() == read &&
         add_sprite({&bitmap, window, Transform::translation(at), true, is_whole(at.x) && is_whole(at.y)});
}

void SceneBuilder::draw_image(const Bitmap& bitmap, const Rect& source, const Rect& target) {
  const bool is_only_moved =
      source.size == target.size && source.size.x > 0 && source.size.y > 0 && state_.transform.linear() == Transform{};
  if (is_only_moved && state_.mode == BlendMode::source_over && !state_.snapping &&
      add_unscaled_image(bitmap, source, target.corner))
    return;
  if (skip_unless(source.is_finite() && target.is_finite() && state_.is_finite)) return;
  const Box read = source.box().intersection(bitmap.pixels.bounds().as<double>());
  const Rect shown = snaps() ? snapped_rect(target, {}) : target;
  const Box whole = shown.box();
  if (read.is_empty() || whole.is_empty()) return;

  const bool reads_whole_pixels = read.as<int>().as<double>() == read;
  const PixelBox window = reads_whole_pixels ? read.as<int>() : pixels_under(read);
  const Point scale{std::abs(shown.size.x) / source.size.x, std::abs(shown.size.y) / source.size.y};
  const Point corner{whole.left + (window.left - source.corner.x) * scale.x,
                     whole.top + (window.top - source.corner.y) * scale.y};
  const PaintSource pattern{{scale.x, 0, 0, scale.y, corner.x, corner.y}, nullptr, &bitmap, window};
  const auto in_target = [&](double x, double y) {
    return pattern.to_user.map(Point{x - window.left, y - window.top});
  };
  const Box drawn =
      read == source.box() ? whole : box_around(in_target(read.left, read.top), in_target(read.right, read.bottom));

  const Box pixels = state_.transform.map(drawn);
  if (skip_unless(is_in_range(pixels) && pattern.to_user.is_finite()) ||
      pixels.intersection(state_.clip.bounds).is_empty())
    return;
  const bool may_be_sprite =
      state_.mode == BlendMode::source_over && state_.is_upright && (reads_whole_pixels || is_on_pixels(read));
  const PlacedImage placed = place_image(pattern);
  if (may_be_sprite && add_sprite(placed)) return;
  const Fill usual = fill();
  set_fill({.source = &pattern});
  if (state_.mode != BlendMode::clear) state_.ink = image_ink(pattern, placed, state_.alpha);
  fill_rect(Rect::of(drawn));
  set_fill(usual);
}

void SceneBuilder::draw_turned_image(const Bitmap& bitmap, const Rect& source, const Rect& target, double radians) {
  if (radians == 0) return draw_image(bitmap, source, target);
  const Transform usual = state_.transform;
  concat(Transform::translation(center(target.box())) * Transform::rotation(radians));
  draw_image(bitmap, source, {target.size * -0.5, target.size});
  use_transform(usual);
}

void SceneBuilder::draw_nine_patch(const Bitmap& bitmap, const Rect& center, const Rect& target) {
  if (skip_unless(center.is_finite() && target.is_finite() && state_.is_finite)) return;
  const Box size = bitmap.pixels.bounds().as<double>();
  const Box middle = center.box();
  if (middle.is_empty() || !size.contains(middle)) {
    refuse(Status::invalid_argument, "center", "it is empty, or reaches outside {}x{} pixels", size.right, size.bottom);
  }
  if (state_.mode == BlendMode::clear) return fill_rect(target);
  const Box whole = target.box();
  const std::array from_x{0.0, middle.left, middle.right, size.right};
  const std::array from_y{0.0, middle.top, middle.bottom, size.bottom};
  const std::array to_x = patch_edges(whole.left, whole.right, middle.left, size.right - middle.right);
  const std::array to_y = patch_edges(whole.top, whole.bottom, middle.top, size.bottom - middle.bottom);

  // Parts that meet inside a pixel are added up in a layer, as blending one over the other would leave a seam.
  const bool meets_cleanly =
      snaps() || (state_.is_upright && is_on_pixels(state_.transform.map(Box{to_x[1], to_y[1], to_x[2], to_y[2]})));
  if (!meets_cleanly) {
    save_layer({});
    set_blend_mode(BlendMode::plus);
  }
  for (size_t row = 0; row < 3; ++row) {
    for (size_t column = 0; column < 3; ++column) {
      const auto part = [&](const auto& x, const auto& y) {
        return Rect::of({x[column], y[row], x[column + 1], y[row + 1]});
      };
      draw_image(bitmap, part(from_x, from_y), part(to_x, to_y));
    }
  }
  if (!meets_cleanly) restore();
}

}  // namespace gesso::engine
