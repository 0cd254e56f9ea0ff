#include "desktop/screen.h"

#include <optional>

#include "base/worker_pool.h"
#include "capture/capture.h"
#include "scene/batch_decoder.h"

namespace gesso::engine {
namespace {

size_t pixels_in(const PixelBox& size) { return static_cast<size_t>(size.right) * size.bottom; }

/// Keeps the pixels that still fit, and returns whether the size is new.
bool resize(Pixmap& pixels, std::vector<uint32_t>& memory, const PixelBox& size) {
  if (pixels.bounds() == size) return false;
  std::vector<uint32_t> fresh(pixels_in(size), kWhite);
  const Pixmap resized = packed_pixmap(fresh.data(), size.right, size.bottom);
  const PixelBox both = size.intersection(pixels.bounds());
  if (!both.is_empty()) convert_pixels(pixels.part(both), resized.part(both));
  memory = std::move(fresh);
  pixels = resized;
  return true;
}

}  // namespace

Screen::Screen(SDL_Window* window, Backend backend, bool vsync)
    : chain_(backend_or_default(backend),
             [=](const BackendEntry& entry) { return new_presenter(entry, window, vsync); }) {
  chain_.attempt([](Presenter& /*started*/, bool /*is_new*/) {});
}

/// Returns what the window has that a frame of this size can build on.
Screen::Shown Screen::start_frame(const PixelBox& size) {
  const Shown before = std::exchange(shown_, Shown::nothing);
  return size == (last_size_.is_empty() ? kept_.bounds() : last_size_) ? before : Shown::nothing;
}

bool Screen::present(const Drawing& drawing, const PixelBox& size) {
  const WorkMeter meter(0, pixels_in(size));
  Shown before = start_frame(size);
  Shown after = Shown::a_list;
  const auto record = [&](bool has_last_frame) {
    record_drawing(drawing, has_last_frame, size, max_workers(), list_, path_);
  };
  const Presented result = chain_.attempt([&](Presenter& presenter, bool is_new) {
    if (is_new) before = Shown::nothing;
    const bool is_direct = before == Shown::a_list && presenter.keeps_last_frame();
    record(is_direct || before == Shown::the_kept_pixels);
    const Presented drawn =
        before == Shown::the_kept_pixels ? Presented::declined : presenter.draw(list_, size, before != Shown::a_list);
    after = drawn == Presented::declined ? Shown::the_kept_pixels : Shown::a_list;
    if (drawn != Presented::declined) return drawn;
    if (is_direct) record(false);
    const std::span<const PixelBox> changed = paint_kept(size);
    return presenter.show(kept_, before == Shown::the_kept_pixels ? changed : std::span(&size, 1));
  });
  last_size_ = after == Shown::a_list ? size : PixelBox{};
  list_.clear();
  last_list_.clear();
  if (result == Presented::ok) shown_ = after;
  return result == Presented::ok;
}

bool Screen::present(std::span<const std::byte> batch, const PixelBox& size) {
  const WorkMeter meter(batch.size(), pixels_in(size));
  list_.clear();
  decode_batch(batch, size.right, size.bottom, max_workers(), list_, path_);
  if (is_capturing()) capture(batch, size);

  Shown before = start_frame(size);
  std::optional<std::span<const PixelBox>> changed;
  const Presented result = chain_.attempt([&](Presenter& presenter, bool is_new) {
    if (is_new) before = Shown::nothing;
    const Presented drawn =
        list_.covers_target && !changed ? presenter.draw(list_, size, before != Shown::a_list) : Presented::declined;
    if (drawn != Presented::declined) return drawn;
    if (!changed) changed = paint_kept(size);
    return presenter.show(kept_, before == Shown::the_kept_pixels ? *changed : std::span(&size, 1));
  });

  last_size_ = changed ? PixelBox{} : size;
  if (!changed) std::swap(list_, last_list_);
  list_.clear();
  if (result == Presented::ok) shown_ = changed ? Shown::the_kept_pixels : Shown::a_list;
  return result == Presented::ok;
}

std::span<const PixelBox> Screen::paint_kept(const PixelBox& size) {
  if (!last_size_.is_empty() && !list_.covers_target) {
    const ChargingTo paid_already(nullptr);
    resize_kept(last_size_);
    repainter_.draw(last_list_, kept_, rasterizer_, max_workers());
  }
  last_size_ = {};
  last_list_.clear();
  resize_kept(size);
  return repainter_.draw(list_, kept_, rasterizer_, max_workers());
}

void Screen::resize_kept(const PixelBox& size) {
  if (resize(kept_, kept_memory_, size)) repainter_.forget();
}

/// A capture knows a target by its pixels, so the frame is also drawn where those can be read.
void Screen::capture(std::span<const std::byte> batch, const PixelBox& size) {
  resize(captured_, captured_memory_, size);
  Surface surface(captured_);
  Surface::Turn turn(surface);
  submit_and_capture(turn, batch, true);
}

}  // namespace gesso::engine
