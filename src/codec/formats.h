// What each file format provides. Errors are thrown from the libraries' callbacks, through their frames.
#pragma once

#include "base/error.h"
#include "codec/codec.h"

namespace gesso::engine {

/// A file's pixels as it stores them, and what it says about them.
struct Decoded {
  /// Checks the size, and then allocates.
  Decoded(int64_t width, int64_t height) {
    check_image_size(width, height);
    bitmap = std::make_shared<Bitmap>(width, height, PixelFormat::bgra_straight);
  }

  std::shared_ptr<Bitmap> bitmap;
  PodVector<uint16_t> deep;       // The same pixels in 16 bits, if the file has those and a profile.
  bool is_inverted_cmyk = false;  // The four bytes are inks, with 255 for none.
  std::vector<uint8_t> profile;
  std::vector<uint8_t> exif;
};

Decoded decode_png(FileBytes file);
Decoded decode_jpeg(FileBytes file);
Decoded decode_webp(FileBytes file);

PodVector<uint8_t> encode_png(const Pixmap& pixels, std::span<PngText> texts);
PodVector<uint8_t> encode_jpeg(const Pixmap& pixels, int quality);
PodVector<uint8_t> encode_webp(const Pixmap& pixels, int quality, bool is_lossless);

[[noreturn]] inline void refuse_file(const char* format, const char* problem) {
  refuse(Status::bad_image, "file", "the {} file cannot be read: {}", format, problem);
}

inline constexpr char kCutShort[] = "it is cut short";

/// Runs `action` at the end of a scope, for C objects that are torn down through more than one pointer.
template <class Action>
struct Finally {
  Action action;
  ~Finally() { action(); }
};

template <class Action>
Finally(Action) -> Finally<Action>;

}  // namespace gesso::engine
