// A vector for the hot paths: it never initializes, and SIMD code may run a little past its end.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>

#include <span>
#include <type_traits>
#include <utility>

#include "base/memory.h"
#include "base/work.h"

namespace gesso::engine {

template <class T>
constexpr T round_up(T value, T step) {
  return (value + step - 1) / step * step;
}

template <class T>
class PodVector {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  PodVector() = default;
  PodVector(PodVector&& other) noexcept { *this = std::move(other); }
  PodVector& operator=(PodVector&& other) noexcept {
    std::swap(storage_, other.storage_);
    std::swap(end_, other.end_);
    std::swap(limit_, other.limit_);
    return *this;
  }

  T* data() { return reinterpret_cast<T*>(storage_.get()); }
  const T* data() const { return reinterpret_cast<const T*>(storage_.get()); }
  T* begin() { return data(); }
  const T* begin() const { return data(); }
  T* end() { return end_; }
  const T* end() const { return end_; }
  size_t size() const { return static_cast<size_t>(end_ - data()); }
  bool empty() const { return end_ == data(); }
  T& operator[](size_t index) { return data()[index]; }
  const T& operator[](size_t index) const { return data()[index]; }
  T& back() { return end_[-1]; }
  const T& back() const { return end_[-1]; }
  size_t reserved_bytes() const { return static_cast<size_t>(limit_ - data()) * sizeof(T); }

  void clear() { end_ = data(); }
  void pop_back() { --end_; }

  /// Makes room for `count` more elements and returns where they go. `set_end` then says how many were written.
  T* room_for(size_t count) {
    if (count > static_cast<size_t>(limit_ - end_)) [[unlikely]] {
      reallocate(size() + count);
    }
    return end_;
  }

  void set_end(T* end) { end_ = end; }

  /// Adds `count` uninitialized elements and returns the first.
  T* extend(size_t count) {
    T* first = room_for(count);
    end_ = first + count;
    return first;
  }

  void push_back(T value) { *extend(1) = value; }
  void append(std::span<const T> values) { std::ranges::copy(values, extend(values.size())); }

  /// Sets the size and leaves the contents undefined.
  T* reset(size_t count) {
    clear();
    return extend(count);
  }

  /// Grows to at least `count` elements. The new ones are zero.
  void grow_zeroed(size_t count) {
    if (count <= size()) return;
    const size_t added = count - size();
    std::memset(extend(added), 0, added * sizeof(T));
  }

 private:
  [[gnu::noinline]] void reallocate(size_t needed) {
    const size_t count = size();
    const size_t capacity = std::max({needed, 2 * reserved_bytes() / sizeof(T), 256 / sizeof(T)});
    AlignedBytes larger = allocate_aligned(capacity * sizeof(T));
    if (count > 0) std::memcpy(larger.get(), storage_.get(), count * sizeof(T));
    storage_ = std::move(larger);
    end_ = data() + count;
    limit_ = data() + capacity;
  }

  AlignedBytes storage_;
  T* end_ = nullptr;
  T* limit_ = nullptr;
};

template <class... Parts>
size_t reserved_bytes_of(const Parts&... parts) {
  return (parts.reserved_bytes() + ...);
}

}  // namespace gesso::engine
