#pragma once

#include "desktop/backends.h"
#include "gpu/gpu_frame.h"
#include "gpu/planner.h"

namespace gesso::engine {

/// What the GPU's back ends have in common, in a window and off screen.
struct GpuBackend {
  explicit GpuBackend(Device::Users users = Device::Users::surfaces)
      : frame((reach_stage(Backend::vulkan, Stage::device), Device::shared(users))) {}

  /// Returns what `use` does. After a failure, the next back end gets a new device.
  template <class Use>
  auto presenting(const Use& use) try {
    reach_stage(Backend::vulkan, Stage::present);
    return use();
  } catch (const Error& error) {
    if (error.status == Status::graphics_error) frame.device().abandon();
    throw;
  }

  GpuFrame frame;
  Planner planner;
};

}  // namespace gesso::engine
