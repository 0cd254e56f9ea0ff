#include "desktop/backends.h"

#include <algorithm>
#include <cstdlib>

namespace gesso::engine {

std::span<const BackendEntry> backend_table() {
  static constexpr BackendEntry kTable[] = {
      {Backend::vulkan, "vulkan"},
#ifdef _WIN32
      {Backend::opengl, "direct3d11"}, {Backend::opengl, "direct3d"},
#endif
      {Backend::opengl, "opengl"},     {Backend::cpu, "cpu"},
  };
  return kTable;
}

Backend backend_or_default(Backend asked) {
  const char* variable = std::getenv("GESSO_BACKEND");
  const std::string_view name = variable == nullptr ? "" : variable;
  if (asked != Backend::automatic || name.empty() || name == "auto") return asked;
  const auto found = std::ranges::find(backend_table(), name, &BackendEntry::name);
  if (found == backend_table().end())
    refuse(Status::invalid_argument, "", "GESSO_BACKEND is '{}', not auto, vulkan, opengl or cpu", name);
  return found->backend;
}

void check_is_hardware(const std::string& device_name) {
  for (const char* mark :
       {"llvmpipe", "softpipe", "SwiftShader", "Software Rasterizer", "Basic Render", "GDI Generic"}) {
    if (device_name.contains(mark) && !faults().accepts_software)
      refuse(Status::unavailable, "", "{} is made of software, and slower than the rasterizer", device_name);
  }
}

Faults& faults() {
  static auto* const instance = new Faults;  // A host's threads may still draw while the process exits.
  return *instance;
}

}  // namespace gesso::engine
