#pragma once

#include "base/arena.h"
#include "base/handles.h"
#include "geometry/path.h"

namespace gesso::engine {

/// An immutable path that a handle names, in one block of memory.
class PathResource final : public Object {
 public:
  static constexpr char kKind[] = "path";

  explicit PathResource(const PathView& path) : Object(kKind), memory_(path.bytes()), view_(path.copy_into(memory_)) {}

  const PathView& view() const { return view_; }
  size_t native_bytes() const override { return sizeof *this + memory_.reserved_bytes(); }

 private:
  Arena memory_;
  PathView view_;
};

}  // namespace gesso::engine
