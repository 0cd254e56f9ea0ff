#pragma once

#include <span>
#include <vector>

#include "base/native_bytes.h"
#include "scene/batch_resources.h"
#include "scene/batch_totals.h"

namespace gesso::engine {

/// A checked batch with its resources, to be replayed inside others.
class Picture final : public Object {
 public:
  static constexpr char kKind[] = "picture";

  explicit Picture(std::span<const std::byte> bytes)
      : Object(kKind), batch(bytes.begin(), bytes.end()), counted_(sizeof *this + bytes.size()) {}

  size_t native_bytes() const override { return counted_.count() + bitmap_bytes; }

  const std::vector<std::byte> batch;
  BatchResources resources{true};
  BatchTotals totals;
  size_t bitmap_bytes = 0;
  uint32_t own_records = 0;  // Without those of the pictures inside it.

 private:
  NativeBytes counted_;
};

}  // namespace gesso::engine
