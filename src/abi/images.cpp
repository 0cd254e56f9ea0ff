// Textures, and getting pixels out of them and of surfaces.

#include "abi/host_pixels.h"
#include "base/byte_buffer.h"
#include "capture/capture.h"
#include "codec/codec.h"
#include "image/texture.h"
#include "raster/surface.h"

using namespace gesso;
using namespace gesso::engine;

namespace {

template <class Use>
gesso_status with_texture(gesso_handle texture, const Use& use) {
  return guarded([&] { use(Pin(texture, "texture").as<Texture>("texture")); });
}

/// Calls `use` with the pixels of a surface or a texture.
template <class Use>
gesso_status with_pixels(gesso_handle source, const Use& use) {
  return guarded([&] {
    const Pin pin(source, "source");
    if (pin.object().kind() == Surface::kKind) return use(Surface::Turn(pin.as<Surface>("source")).pixels());
    use(pin.as<Texture>("source").current().bitmap->pixels);
  });
}

/// No options at all mean PNG.
Encoding encoding_in(const Message& message) {
  if (message.size() == 0) return {};
  const auto options = message.root<wire::EncodeOptions>("options");
  Encoding encoding{options.format, options.quality};
  uint64_t bytes = 0;
  for (size_t i = 0; i < options.text.length; ++i) {
    const wire::StringToString entry = message.element(options.text, i, "text");
    bytes += sizeof entry + uint64_t{entry.key.length} + entry.value.length;
    check_limit(bytes, GESSO_MAX_PNG_TEXT_BYTES, "text", "bytes of text");
    encoding.texts.push_back({message.string(entry.key), message.string(entry.value)});
  }
  return encoding;
}

}  // namespace

gesso_status gesso_texture_create(const void* pixels, size_t pixels_size, int32_t width, int32_t height, int32_t stride,
                                  gesso_pixel_format format, gesso_handle* texture) {
  const CapturedCall call("texture_create");
  const gesso_status status = create(texture, "texture", [&] {
    return Texture::copy_of(host_pixels(pixels, pixels_size, width, height, stride, format));
  });
  return call.ended(status, {captured_pixels(pixels, width, height, stride, format), texture});
}

gesso_status gesso_texture_decode(const uint8_t* file, size_t file_count, gesso_handle* texture) {
  const CapturedCall call("texture_decode");
  const gesso_status status = create(texture, "texture", [&] {
    // The codecs read some bytes twice, so they are not shown memory that another thread could change.
    const size_t size = host_bytes(file, file_count, "file").size();
    return std::make_unique<Texture>(decode_image(std::vector(file, file + size)));
  });
  return call.ended(status, {{file, file_count}, texture});
}

gesso_status gesso_texture_upload(gesso_handle texture, int32_t x, int32_t y, const void* pixels, size_t pixels_size,
                                  int32_t width, int32_t height, int32_t stride, gesso_pixel_format format) {
  const CapturedCall call("texture_upload");
  const gesso_status status = with_texture(texture, [&](Texture& found) {
    found.upload(x, y, host_pixels(pixels, pixels_size, width, height, stride, format));
  });
  return call.ended(status, {texture, x, y, captured_pixels(pixels, width, height, stride, format)});
}

gesso_status gesso_texture_fork(gesso_handle texture, gesso_handle* fork) {
  const CapturedCall call("texture_fork");
  const gesso_status status =
      create(fork, "fork", [&] { return Pin(texture, "texture").as<Texture>("texture").fork(); });
  return call.ended(status, {texture, fork});
}

gesso_status gesso_texture_describe(gesso_handle texture, gesso_texture_info* info) {
  return with_texture(texture, [&](const Texture& found) {
    const auto [bitmap, number] = found.current();
    required(info, "info") = {bitmap->pixels.width, bitmap->pixels.height, number};
  });
}

gesso_status gesso_read_pixels(gesso_handle source, int32_t x, int32_t y, void* pixels, size_t pixels_size,
                               int32_t width, int32_t height, int32_t stride, gesso_pixel_format format) {
  return with_pixels(source, [&](const Pixmap& from) {
    const Pixmap to = host_pixels(pixels, pixels_size, width, height, stride, format);
    convert_pixels(checked_part(from, x, y, to), to);
  });
}

gesso_status gesso_encode(gesso_handle source, const void* options, size_t options_size, gesso_handle* buffer) {
  return with_pixels(source, [&](const Pixmap& pixels) {
    gesso_handle& result = required(buffer, "buffer");
    Encoding encoding = encoding_in(Message(host_bytes(options, options_size, "options")));
    result = issue_handle(ByteBuffer::copy_of(encode_image(pixels, encoding)));
  });
}
