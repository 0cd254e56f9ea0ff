// What stands between a host and a function of the user's: checks, the writing of the reply, and errors.
#pragma once

#include <format>

#include "gesso/messages.hpp"
#include "gesso/messages/pool.hpp"

namespace gesso::messages {

/// The host owns it, and calls `release(buffer)` once unless that is null. After a failure it holds a message.
struct Reply {
  const std::byte* data;
  size_t size;
  void* buffer;
  void (*release)(void*);
};

/// Lays a value out, with the elements of its slices after it. Without `kWrites` it only finds the size.
template <bool kWrites>
class Writer {
 public:
  template <class T>
  static size_t write(const T& root, std::byte* bytes) {
    Writer writer(bytes, size_of<T>());
    writer.put(0, root);
    return writer.size_;
  }

 private:
  Writer(std::byte* bytes, size_t size) : bytes_(bytes), size_(size) {}

  template <class T>
  void put(size_t at, const T& value) {
    if constexpr (Struct<T>) {
      LayoutOf<T>::each_field(value, [&]<class Field>(const Field& field) {
        put(at, field);
        at += size_of<Field>();
      });
    } else if constexpr (requires { value.first; }) {
      put(at, value.first);
      put(at + size_of<std::remove_const_t<typename T::first_type>>(), value.second);
    } else if constexpr (std::ranges::range<T>) {
      put_elements(at, value);
    } else if constexpr (std::is_same_v<T, bool>) {
      put(at, uint32_t{value});
    } else {
      if constexpr (std::is_enum_v<T>) {
        if (!is_known_value(value)) throw Malformed("an enum of the reply has a value that the schema lacks");
      }
      put_bytes(at, &value, sizeof value);
    }
  }

  template <class T>
  void put_elements(size_t at, const T& all) {
    using Element = T::value_type;
    size_t next = size_;
    size_ += (all.size() * size_of<Element>() + 3) / 4 * 4;
    put(at, gesso_slice{static_cast<uint32_t>(next), static_cast<uint32_t>(all.size())});
    if constexpr (std::ranges::contiguous_range<T> && std::is_arithmetic_v<Element>) {
      if (!all.empty()) put_bytes(next, all.data(), all.size() * sizeof(Element));
    } else {
      for (const Element& element : all) put(std::exchange(next, next + size_of<Element>()), element);
    }
  }

  void put_bytes(size_t at, const void* from, size_t size) {
    if constexpr (kWrites) std::memcpy(bytes_ + at, from, size);
  }

  std::byte* bytes_;
  size_t size_;
};

inline std::byte* lend_buffer(size_t size, Reply& reply) {
  Pool::Buffer* buffer = Pool::take(size);
  reply = {buffer->bytes.get(), size, buffer, Pool::give_back};
  return buffer->bytes.get();
}

inline gesso_status refuse(gesso_status status, std::string_view message, Reply& reply) noexcept try {
  message.copy(reinterpret_cast<char*>(lend_buffer(message.size(), reply)), message.size());
  return status;
} catch (...) {
  static constexpr std::string_view kMessage = "memory ran out";
  reply = {reinterpret_cast<const std::byte*>(kMessage.data()), kMessage.size(), nullptr, nullptr};
  return GESSO_STATUS_OUT_OF_MEMORY;
}

template <class Request>
gesso_status serve(auto* function, uint64_t own_hash, uint64_t host_hash, std::span<const std::byte> request,
                   Reply& reply) noexcept try {
  if (host_hash != own_hash) {
    return refuse(GESSO_STATUS_MISMATCH,
                  std::format("the host has schema {:016x} and the library {:016x}; run `gesso gen` for both",
                              host_hash, own_hash),
                  reply);
  }
  const auto answer = function(Place::root<Request>(request));
  const size_t size = Writer<false>::write(answer, nullptr);
  if (size > GESSO_MAX_BATCH_BYTES)
    return refuse(GESSO_STATUS_LIMIT_EXCEEDED, "a message may take at most 1 GiB", reply);
  Writer<true>::write(answer, lend_buffer(size, reply));
  return GESSO_STATUS_OK;
} catch (const Malformed& error) {
  return refuse(GESSO_STATUS_MALFORMED_BATCH, error.what(), reply);
} catch (const std::exception& error) {
  return refuse(GESSO_STATUS_HOST_FAILED, error.what(), reply);
} catch (...) {
  return refuse(GESSO_STATUS_HOST_FAILED, "an exception of unknown type", reply);
}

}  // namespace gesso::messages
