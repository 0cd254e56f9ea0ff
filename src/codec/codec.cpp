#include "codec/codec.h"

#include <string_view>

#include "codec/color_profile.h"
#include "codec/formats.h"
#include "codec/orientation.h"

namespace gesso::engine {
namespace {

Decoded decode_by_signature(FileBytes file) {
  const std::string_view start(reinterpret_cast<const char*>(file.data()), std::min<size_t>(file.size(), 12));
  if (start.starts_with("\x89PNG")) return decode_png(file);
  if (start.starts_with("\xFF\xD8")) return decode_jpeg(file);
  if (start.starts_with("RIFF") && start.ends_with("WEBP")) return decode_webp(file);
  std::string shown;
  for (const char letter : start) shown += letter >= ' ' && letter <= '~' ? letter : '?';
  refuse_file("image", file.empty() ? "it is empty"
                                    : std::format("it is not PNG, JPEG or WebP, and starts with '{}'", shown).c_str());
}

}  // namespace

std::shared_ptr<Bitmap> decode_image(FileBytes file) {
  Decoded image = decode_by_signature(file);
  convert_to_srgb(image);
  std::shared_ptr<Bitmap> bitmap = made_upright(std::move(image.bitmap), image.exif);
  bitmap->is_opaque = convert_pixels(bitmap->pixels, bitmap->pixels);
  return bitmap;
}

PodVector<uint8_t> encode_image(const Pixmap& pixels, Encoding& encoding) {
  if (pixels.pixel_count() == 0) refuse(Status::invalid_argument, "", "a file cannot hold an empty image");
  if (encoding.quality < 0 || encoding.quality > 100)
    refuse(Status::invalid_argument, "quality", "{} is not from 0 to 100", encoding.quality);
  if (encoding.format == ImageFormat::png) return encode_png(pixels, encoding.texts);
  if (!encoding.texts.empty()) refuse(Status::invalid_argument, "text", "only PNG holds text");
  if (encoding.format == ImageFormat::jpeg) return encode_jpeg(pixels, encoding.quality);
  return encode_webp(pixels, encoding.quality, encoding.format == ImageFormat::webp_lossless);
}

}  // namespace gesso::engine
