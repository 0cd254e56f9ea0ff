#include "desktop/backend_report.h"

#include "desktop/presenter.h"
#include "gpu/device.h"

namespace gesso::engine {
namespace {

std::string line(std::string_view name, std::string_view text) { return std::format("{:<10}{}\n", name, text); }

/// Without a display, only the GPU has anything to start.
std::string start_and_name(const BackendEntry& entry, bool has_display) {
  if (!has_display && entry.backend == Backend::vulkan) return Device::shared(Device::Users::surfaces)->name();
  if (!has_display && entry.backend == Backend::cpu) return "off screen";
  require_display();
  const SdlPointer<SDL_Window> window(checked(SDL(CreateWindow)("", 64, 64, SDL_WINDOW_HIDDEN), "open a window"));
  return new_presenter(entry, window.get(), true)->device_name();
}

}  // namespace

std::string backend_report() {
  const Backend wanted = backend_or_default(Backend::automatic);
  std::string display;
  try {
    require_display();
    display = SDL(GetCurrentVideoDriver)();
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the line for opengl gives the cause.
  }
  std::string report = line("display", display.empty() ? "none" : display);
  std::string chosen;
  for (const BackendEntry& entry : backend_table()) {
    try {
      const std::string device = start_and_name(entry, !display.empty());
      if (wanted == Backend::automatic) check_is_hardware(device);
      if (chosen.empty() && (wanted == Backend::automatic || wanted == entry.backend)) chosen = entry.name;
      report += line(entry.name, device);
    } catch (const Error& error) {
      report += line(entry.name, std::string("not used: ") + error.what());
    }
  }
  return report + line("chosen", chosen.empty() ? "none" : chosen);
}

}  // namespace gesso::engine
