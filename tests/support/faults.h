#pragma once

#include "desktop/backends.h"

namespace gesso::test {

/// While it lasts, back ends fail where `should_fail` says, and lavapipe counts as a GPU.
class Faults {
 public:
  explicit Faults(const std::function<bool(Backend, engine::Stage)>& should_fail) {
    engine::faults() = {[=](Backend backend, engine::Stage stage) {
                          if (should_fail(backend, stage))
                            engine::refuse(Status::graphics_error, "", "an injected fault");
                        },
                        true};
  }
  ~Faults() { engine::faults() = {}; }
};

}  // namespace gesso::test
