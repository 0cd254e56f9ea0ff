// The functions that take a surface.

#include <bit>

#include "abi/guard.h"
#include "abi/host_pixels.h"
#include "base/byte_buffer.h"
#include "capture/capture.h"
#include "desktop/offscreen.h"

using namespace gesso;
using namespace gesso::engine;

namespace {

template <class Use>
gesso_status with_surface(gesso_handle surface, const Use& use) {
  return guarded([&] {
    const Pin pin(surface, "surface");
    Surface::Turn turn(pin.as<Surface>("surface"));
    use(turn);
  });
}

void submit(Surface::Turn& turn, const void* batch, size_t batch_size, bool ends_frame, gesso_frame_stats* stats) {
  const wire::FrameStats result = submit_and_capture(turn, host_bytes(batch, batch_size, "batch"), ends_frame);
  if (stats != nullptr) *stats = std::bit_cast<gesso_frame_stats>(result);
}

}  // namespace

gesso_status gesso_surface_create(void* pixels, size_t pixels_size, int32_t width, int32_t height, int32_t stride,
                                  gesso_pixel_format format, gesso_handle* surface) {
  return create(surface, "surface", [&] {
    return std::make_unique<Surface>(host_pixels(pixels, pixels_size, width, height, stride, format));
  });
}

gesso_status gesso_surface_set_threads(gesso_handle surface, int32_t threads) {
  return with_surface(surface, [&](Surface::Turn& turn) { turn.set_threads(threads); });
}

gesso_status gesso_surface_submit(gesso_handle surface, const void* batch, size_t batch_size,
                                  gesso_frame_stats* stats) {
  return with_surface(surface, [&](Surface::Turn& turn) { submit(turn, batch, batch_size, true, stats); });
}

gesso_status gesso_surface_set_backend(gesso_handle surface, gesso_backend backend) {
  return with_surface(surface, [&](Surface::Turn& turn) {
    turn.set_renderer(offscreen_renderer(checked_enum<Backend>(backend, "backend")));
  });
}

gesso_status gesso_surface_track_damage(gesso_handle surface, uint32_t enabled) {
  return with_surface(surface, [&](Surface::Turn& turn) { turn.track_damage(enabled != 0); });
}

gesso_status gesso_surface_damage(gesso_handle surface, gesso_handle* buffer) {
  return with_surface(surface, [&](Surface::Turn& turn) {
    gesso_handle& result = required(buffer, "buffer");
    std::vector<wire::PixelRect> rects;
    for (const PixelBox& box : turn.damage()) rects.push_back({box.left, box.top, box.width(), box.height()});
    result = issue_handle(ByteBuffer::copy_of(rects));
  });
}

gesso_status gesso_draw_on_pixels(void* pixels, size_t pixels_size, int32_t width, int32_t height, int32_t stride,
                                  gesso_pixel_format format, int32_t threads, uint32_t ends_frame, const void* batch,
                                  size_t batch_size, gesso_frame_stats* stats) {
  return guarded([&] {
    Surface surface(host_pixels(pixels, pixels_size, width, height, stride, format));
    Surface::Turn turn(surface);
    turn.set_threads(threads);
    submit(turn, batch, batch_size, ends_frame != 0, stats);
  });
}
