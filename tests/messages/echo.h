// The sample library's messages, as a host sends them.
#pragma once

#include <gesso/messages/serve.hpp>
#include <span>
#include <string>
#include <vector>

#include "sample.hpp"

namespace gesso::messages {

template <class T>
std::vector<std::byte> encoded(const T& value) {
  std::vector<std::byte> bytes(Writer<false>::write(value, nullptr));
  Writer<true>::write(value, bytes.data());
  return bytes;
}

/// The status, and the reply or the message.
inline std::pair<gesso_status, std::string> echo(std::span<const std::byte> request, uint64_t hash = 1) {
  Reply reply{};
  const gesso_status status = serve<sample::Everything>(sample::echo, 1, hash, request, reply);
  std::string text(reinterpret_cast<const char*>(reply.data), reply.size);
  reply.release(reply.buffer);
  return {status, text};
}

}  // namespace gesso::messages
