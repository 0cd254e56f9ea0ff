// What GESSO_CAPTURE turns on: a log of each call that succeeds in making, changing or drawing something.
#pragma once

#include <mutex>

#include "capture/capture_file.h"
#include "raster/surface.h"

namespace gesso::engine {

/// Opens the file, if one is asked for and that has not been done.
void start_capture();

bool is_capturing();

/// Make one before a call runs. While a capture is on, such calls take turns, so the log has them in their true order.
class CapturedCall {
 public:
  explicit CapturedCall(const char* name);

  /// Returns `status`. The arguments are in the order of the function's own.
  gesso_status ended(gesso_status status, std::initializer_list<Argument> arguments) const noexcept;

 private:
  const char* name_;
  std::unique_lock<std::recursive_mutex> turn_;
};

wire::FrameStats submit_and_capture(Surface::Turn& surface, std::span<const std::byte> batch, bool ends_frame);

/// Notes a font that was opened by its path as one that was given as bytes, so that the capture stands alone.
void capture_font(gesso_handle font) noexcept;

}  // namespace gesso::engine
