#pragma once

#include <cstdlib>
#include <memory>
#include <span>

#include "base/handles.h"
#include "base/native_bytes.h"
#include "base/pod_vector.h"

namespace gesso::engine {

/// Native memory that a handle names.
class ByteBuffer final : public Object {
 public:
  static constexpr char kKind[] = "buffer";

  /// calloc leaves the zeroing of fresh pages to the kernel, which does it only for those that are used.
  explicit ByteBuffer(size_t size)
      : Object(kKind), memory_(std::calloc(size + kVectorBytes, 1)), counted_(sizeof *this + size) {
    if (memory_ == nullptr) throw std::bad_alloc();
    prefer_huge_pages(memory_.get(), size);
    void* start = memory_.get();
    size_t space = size + kVectorBytes;
    bytes_ = {static_cast<uint8_t*>(std::align(kVectorBytes, size, start, space)), size};
  }

  static std::unique_ptr<ByteBuffer> copy_of(const auto& values) {
    const auto source = std::as_bytes(std::span(values));
    auto buffer = std::make_unique<ByteBuffer>(source.size());
    std::ranges::copy(source, reinterpret_cast<std::byte*>(buffer->bytes_.data()));
    return buffer;
  }

  std::span<uint8_t> bytes() const { return bytes_; }
  size_t native_bytes() const override { return counted_.count(); }

 private:
  struct Free {
    void operator()(void* memory) const { std::free(memory); }
  };

  std::unique_ptr<void, Free> memory_;
  NativeBytes counted_;
  std::span<uint8_t> bytes_;
};

}  // namespace gesso::engine
