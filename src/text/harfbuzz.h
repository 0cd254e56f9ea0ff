#pragma once

#include <hb.h>

#include <exception>
#include <memory>

namespace gesso::engine {

template <auto kDestroy>
struct DestroyWith {
  void operator()(auto* object) const { kDestroy(object); }
};

using HbBlob = std::unique_ptr<hb_blob_t, DestroyWith<hb_blob_destroy>>;
using HbFace = std::unique_ptr<hb_face_t, DestroyWith<hb_face_destroy>>;
using HbFont = std::unique_ptr<hb_font_t, DestroyWith<hb_font_destroy>>;
using HbBuffer = std::unique_ptr<hb_buffer_t, DestroyWith<hb_buffer_destroy>>;

/// What HarfBuzz's callbacks work on. An exception must not pass through HarfBuzz, so the first waits here.
template <class Target>
struct CallbackData {
  /// Runs `use` on the target that `data` points to, unless an earlier callback failed.
  template <class Use>
  static void with(void* data, const Use& use) noexcept {
    auto& self = *static_cast<CallbackData*>(data);
    try {
      if (!self.failure) use(self.target);
    } catch (...) {
      self.failure = std::current_exception();
    }
  }

  void rethrow() const {
    if (failure) std::rethrow_exception(failure);
  }

  Target& target;
  std::exception_ptr failure{};
};

}  // namespace gesso::engine
