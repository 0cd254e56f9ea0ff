#pragma once

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "gesso/canvas.hpp"
#include "gesso/handle.hpp"

namespace gesso {

/// Text chunks of a PNG file, by keyword.
using PngText = std::map<std::string, std::string>;

/// Pixels to draw on. One thread at a time may use it.
class Surface {
 public:
  /// With pixels of its own, which start out zero.
  Surface(int width, int height, PixelFormat format = PixelFormat::bgra_premultiplied)
      : width_(width), height_(height) {
    // A size out of range gets no memory, and is then refused by name.
    const bool is_in_range = std::min(width, height) >= 0 && std::max(width, height) <= GESSO_MAX_TARGET_SIDE;
    const int stride = is_in_range ? 4 * width : 0;
    memory_ = Handle(gesso_buffer_create, static_cast<uint64_t>(stride) * static_cast<uint64_t>(height));
    borrow(memory_.bytes(), stride, format);
  }

  /// On the caller's pixels, which must stay in place as long as the surface does. `stride` is in bytes.
  Surface(std::span<uint8_t> pixels, int width, int height, int stride, PixelFormat format)
      : width_(width), height_(height) {
    borrow(pixels, stride, format);
  }

  int width() const { return width_; }
  int height() const { return height_; }
  std::span<uint8_t> pixels() const { return pixels_; }
  gesso_handle handle() const { return handle_.get(); }

  /// Caps the threads that draw a frame. 0 allows all.
  void set_threads(int threads) { check(gesso_surface_set_threads(handle(), threads)); }

  /// Draws what `canvas` holds, whole or not at all, and resets it.
  FrameStats submit(Canvas& canvas) {
    gesso_frame_stats stats{};
    const gesso_status status = gesso_surface_submit(handle(), canvas.batch().data(), canvas.batch().size(), &stats);
    if (status == GESSO_STATUS_BUSY) throw Error(status);  // The recording is kept for another try.
    canvas.reset();
    check(status);
    return std::bit_cast<FrameStats>(stats);
  }

  /// Draws the frame that `paint` records.
  template <std::invocable<Canvas&> Paint>
  FrameStats draw(Paint&& paint) {
    // The thread's canvas is taken rather than used in place, so that `paint` may draw on another surface.
    thread_local Canvas spare;
    Canvas canvas = std::exchange(spare, {});
    std::forward<Paint>(paint)(canvas);
    const FrameStats stats = submit(canvas);
    spare = std::move(canvas);
    return stats;
  }

  /// With straight alpha, whatever the format.
  Color read_pixel(int x, int y) const {
    Color color = 0;
    check(gesso_surface_read_pixel(handle(), x, y, &color));
    return color;
  }

  std::vector<uint8_t> encode_png(const PngText& text = {}) const {
    Encoder options;
    std::vector<wire::StringToString> entries;
    for (const auto& [key, value] : text) entries.push_back({options.string(key), options.string(value)});
    options.finish_with(wire::PngOptions{options.list<wire::StringToString>(entries)});
    const Handle file(gesso_surface_encode_png, handle(), options.bytes().data(), options.bytes().size());
    const std::span<uint8_t> bytes = file.bytes();
    return {bytes.begin(), bytes.end()};
  }

  void write_png(const std::filesystem::path& file, const PngText& text = {}) const {
    const std::vector<uint8_t> bytes = encode_png(text);
    std::ofstream stream(file, std::ios::binary);
    stream.write(reinterpret_cast<const char*>(bytes.data()), static_cast<std::streamsize>(bytes.size())).flush();
    if (!stream) throw std::system_error(errno, std::generic_category(), "cannot write " + file.string());
  }

 private:
  void borrow(std::span<uint8_t> pixels, int stride, PixelFormat format) {
    pixels_ = pixels;
    handle_ = Handle(gesso_surface_create, pixels.data(), pixels.size(), width_, height_, stride,
                     static_cast<gesso_pixel_format>(format));
  }

  int width_;
  int height_;
  Handle memory_;
  std::span<uint8_t> pixels_;
  Handle handle_;
};

}  // namespace gesso
