// Reading the bytes of batches and messages by the schema, whatever they hold.
#pragma once

#include <cstring>
#include <functional>
#include <span>

#include "gen/schema.h"

namespace gesso::cli {

using Bytes = std::span<const uint8_t>;

const gen::Struct& struct_named(std::string_view name);
const gen::Enum& enum_named(std::string_view name);

[[noreturn]] void refuse_message();

template <class T>
T read_at(Bytes bytes, size_t offset) {
  if (offset > bytes.size() || sizeof(T) > bytes.size() - offset) refuse_message();
  T value;
  std::memcpy(&value, bytes.data() + offset, sizeof value);
  return value;
}

/// Gets a record or a struct, and the offset of its fields.
using StructVisitor = std::function<void(const gen::Struct&, size_t)>;

/// Visits each record of the batch that a call takes, or the struct that its message ends in. Most calls take neither.
void visit_roots(std::string_view call, Bytes bytes, const StructVisitor& visit);

/// The offset of each handle in those, in order and once.
std::vector<size_t> handle_offsets(std::string_view call, Bytes bytes);

}  // namespace gesso::cli
