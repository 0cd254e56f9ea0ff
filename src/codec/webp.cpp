#include <webp/decode.h>
#include <webp/demux.h>
#include <webp/encode.h>

#include <cerrno>

#include "codec/formats.h"

namespace gesso::engine {
namespace {

std::vector<uint8_t> chunk_of(const WebPDemuxer* parts, const char* name) {
  WebPChunkIterator found{};
  const Finally cleanup{[&] { WebPDemuxReleaseChunkIterator(&found); }};
  if (WebPDemuxGetChunk(parts, name, 1, &found) == 0) return {};
  return {found.chunk.bytes, found.chunk.bytes + found.chunk.size};
}

/// libwebp gives the same answer for a damaged file as for a failed allocation.
[[noreturn]] void refuse_webp(const char* problem) {
  if (errno == ENOMEM) throw std::bad_alloc();
  refuse_file("WebP", problem);
}

}  // namespace

Decoded decode_webp(FileBytes file) {
  errno = 0;
  const WebPData data{file.data(), file.size()};
  WebPDemuxState state{};
  const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> parts(WebPDemuxPartial(&data, &state),
                                                                       WebPDemuxDelete);
  WebPIterator frame{};
  const Finally cleanup{[&] { WebPDemuxReleaseIterator(&frame); }};
  if (state != WEBP_DEMUX_DONE || WebPDemuxGetFrame(parts.get(), 1, &frame) == 0) {
    refuse_webp(state == WEBP_DEMUX_PARSE_ERROR || state == WEBP_DEMUX_DONE ? "its chunks are damaged" : kCutShort);
  }
  Decoded image(WebPDemuxGetI(parts.get(), WEBP_FF_CANVAS_WIDTH), WebPDemuxGetI(parts.get(), WEBP_FF_CANVAS_HEIGHT));
  image.profile = chunk_of(parts.get(), "ICCP");
  image.exif = chunk_of(parts.get(), "EXIF");

  // The first frame of an animation may cover only part of the canvas.
  const Pixmap& canvas = image.bitmap->pixels;
  const Pixmap part =
      canvas.part({frame.x_offset, frame.y_offset, frame.x_offset + frame.width, frame.y_offset + frame.height});
  uint8_t* const end = canvas.at(0, canvas.height);
  if (part.pixel_count() < canvas.pixel_count()) std::fill(canvas.bytes, end, 0);
  if (WebPDecodeBGRAInto(frame.fragment.bytes, frame.fragment.size, part.bytes, end - part.bytes,
                         static_cast<int>(part.stride)) == nullptr) {
    refuse_webp("its pixels are damaged");
  }
  return image;
}

PodVector<uint8_t> encode_webp(const Pixmap& pixels, int quality, bool is_lossless) {
  check_limit(std::max(pixels.width, pixels.height), WEBP_MAX_DIMENSION, "", "pixels on a side of a WebP file");
  const Bitmap straight(pixels.width, pixels.height, PixelFormat::bgra_straight);
  convert_pixels(pixels, straight.pixels);

  WebPConfig config;
  WebPPicture picture;
  WebPMemoryWriter written;
  if (WebPConfigInit(&config) == 0 || WebPPictureInit(&picture) == 0)
    refuse(Status::internal, "", "libwebp is of another version");
  WebPMemoryWriterInit(&written);
  const Finally cleanup{[&] {
    WebPPictureFree(&picture);
    WebPMemoryWriterClear(&written);
  }};
  config.quality = static_cast<float>(quality);
  if (is_lossless) {
    constexpr int kEffort = 3;  // Of 9.
    static_cast<void>(WebPConfigLosslessPreset(&config, kEffort));
    config.exact = 1;
  }
  picture.use_argb = 1;
  picture.width = picture.argb_stride = pixels.width;
  picture.height = pixels.height;
  picture.argb = reinterpret_cast<uint32_t*>(straight.pixels.bytes);
  picture.writer = WebPMemoryWrite;
  picture.custom_ptr = &written;
  if (WebPEncode(&config, &picture) == 0) {
    if (picture.error_code <= VP8_ENC_ERROR_BITSTREAM_OUT_OF_MEMORY || picture.error_code == VP8_ENC_ERROR_BAD_WRITE)
      throw std::bad_alloc();
    refuse(Status::limit_exceeded, "", "WebP cannot hold so much detail (libwebp error {})",
           static_cast<int>(picture.error_code));
  }
  PodVector<uint8_t> file;
  file.append({written.mem, written.size});
  return file;
}

}  // namespace gesso::engine
