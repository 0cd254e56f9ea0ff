#pragma once

#include <mutex>

#include "base/arena.h"
#include "base/handles.h"
#include "base/native_bytes.h"
#include "geometry/queries.h"

namespace gesso::engine {

/// An immutable path that a handle names, in one block of memory.
class PathResource final : public Object {
 public:
  static constexpr char kKind[] = "path";

  explicit PathResource(const PathView& path)
      : Object(kKind),
        memory_(path.bytes()),
        view_(path.copy_into(memory_)),
        counted_(sizeof *this + memory_.reserved_bytes()) {}

  const PathView& view() const { return view_; }
  size_t native_bytes() const override { return counted_.count(); }

  /// Made at its first use.
  const PathRuler& ruler() const {
    const std::scoped_lock lock(mutex_);
    if (measured_ == nullptr) measured_ = std::make_unique<Measured>(view_);
    return measured_->ruler;
  }

 private:
  struct Measured {
    explicit Measured(const PathView& path) : ruler(path), counted(ruler.bytes()) {}

    PathRuler ruler;
    NativeBytes counted;
  };

  Arena memory_;
  PathView view_;
  NativeBytes counted_;
  mutable std::mutex mutex_;
  mutable std::unique_ptr<Measured> measured_;
};

}  // namespace gesso::engine
