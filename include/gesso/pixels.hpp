#pragma once

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "gesso/encoder.hpp"
#include "gesso/handle.hpp"

namespace gesso {

/// 0xAARRGGBB, with straight alpha.
using Color = uint32_t;

/// Rows of pixels in the caller's memory. `stride` is in bytes.
template <class Byte>
struct BasicPixels {
  std::span<Byte> bytes;
  int width;
  int height;
  int stride = 4 * width;
  PixelFormat format = PixelFormat::bgra_straight;
};

using Pixels = BasicPixels<const std::byte>;
using MutablePixels = BasicPixels<std::byte>;

struct Encoding {
  ImageFormat format = ImageFormat::png;
  int quality = 90;                           ///< From 0 to 100, for the lossy formats.
  std::map<std::string, std::string> text{};  ///< For PNG: text chunks by keyword.
};

/// What surfaces and textures have in common.
template <class Source>
class PixelSource {
 public:
  /// Copies the rectangle whose corner is at (x, y).
  void read_pixels(int x, int y, const MutablePixels& to) const {
    check(gesso_read_pixels(source()->handle.get(), x, y, to.bytes.data(), to.bytes.size(), to.width, to.height,
                            to.stride, static_cast<gesso_pixel_format>(to.format)));
  }

  /// With straight alpha, whatever the format.
  Color read_pixel(int x, int y) const {
    Color color = 0;
    read_pixels(x, y, {std::as_writable_bytes(std::span(&color, 1)), 1, 1});
    return color;
  }

  /// The bytes of an image file.
  std::vector<uint8_t> encode(const Encoding& encoding = {}) const {
    Encoder options;
    std::vector<wire::StringToString> entries;
    entries.reserve(encoding.text.size());
    for (const auto& [key, value] : encoding.text) entries.push_back({options.string(key), options.string(value)});
    options.finish_with(
        wire::EncodeOptions{encoding.format, encoding.quality, options.list<wire::StringToString>(entries)});
    return Handle(gesso_encode, source()->handle.get(), options.bytes().data(), options.bytes().size())
        .values<uint8_t>();
  }

  void write(const std::filesystem::path& file, const Encoding& encoding) const {
    const std::vector<uint8_t> bytes = encode(encoding);
    std::ofstream stream(file, std::ios::binary);
    stream.write(reinterpret_cast<const char*>(bytes.data()), static_cast<std::streamsize>(bytes.size())).flush();
    if (!stream) throw std::system_error(errno, std::generic_category(), "cannot write " + file.string());
  }

  void write_png(const std::filesystem::path& file) const { write(file, {}); }

 private:
  friend Source;
  PixelSource() = default;

  /// Keeps the handle live for as long as the result is.
  auto source() const { return static_cast<const Source&>(*this).current(); }
};

}  // namespace gesso
