// The functions that take a surface.

#include <bit>
#include <vector>

#include "abi/guard.h"
#include "base/byte_buffer.h"
#include "image/png_encoder.h"
#include "raster/surface.h"
#include "scene/generated/readers.h"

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

std::vector<PngText> png_texts(const Message& options) {
  std::vector<PngText> texts;
  if (options.size() == 0) return texts;
  const auto map = options.root<wire::PngOptions>("options").text;
  uint64_t bytes = 0;
  for (size_t i = 0; i < map.length; ++i) {
    const wire::StringToString entry = options.element(map, i, "text");
    bytes += sizeof entry + uint64_t{entry.key.length} + entry.value.length;
    check_limit(bytes, GESSO_MAX_PNG_TEXT_BYTES, "text", "bytes of text");
    texts.push_back({options.string(entry.key), options.string(entry.value)});
  }
  return texts;
}

}  // namespace

gesso_status gesso_surface_create(void* pixels, size_t pixels_size, int32_t width, int32_t height, int32_t stride,
                                  gesso_pixel_format format, gesso_handle* surface) {
  return guarded([&] {
    gesso_handle& result = required(surface, "surface");
    Message({}).check(static_cast<PixelFormat>(format), "format");
    const size_t size = host_bytes(pixels, pixels_size, "pixels").size();
    const Pixmap target = checked_pixmap(pixels, size, width, height, stride, static_cast<PixelFormat>(format));
    result = issue_handle(std::make_unique<Surface>(target));
  });
}

gesso_status gesso_surface_set_threads(gesso_handle surface, int32_t threads) {
  return with_surface(surface, [&](Surface::Turn& turn) { turn.set_threads(threads); });
}

gesso_status gesso_surface_submit(gesso_handle surface, const void* batch, size_t batch_size,
                                  gesso_frame_stats* stats) {
  return with_surface(surface, [&](Surface::Turn& turn) {
    const wire::FrameStats result = turn.submit(host_bytes(batch, batch_size, "batch"));
    if (stats != nullptr) *stats = std::bit_cast<gesso_frame_stats>(result);
  });
}

gesso_status gesso_surface_read_pixel(gesso_handle surface, int32_t x, int32_t y, uint32_t* color) {
  return with_surface(surface,
                      [&](Surface::Turn& turn) { required(color, "color") = read_color(turn.pixels(), x, y); });
}

gesso_status gesso_surface_encode_png(gesso_handle surface, const void* options, size_t options_size,
                                      gesso_handle* buffer) {
  return with_surface(surface, [&](Surface::Turn& turn) {
    gesso_handle& result = required(buffer, "buffer");
    std::vector<PngText> texts = png_texts(Message(host_bytes(options, options_size, "options")));
    const PodVector<uint8_t> file = encode_png(turn.pixels(), texts);
    auto copy = std::make_unique<ByteBuffer>(file.size());
    std::ranges::copy(file, copy->bytes().begin());
    result = issue_handle(std::move(copy));
  });
}
