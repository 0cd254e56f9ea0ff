// Stepping through the records of a batch.
#pragma once

#include "scene/generated/readers.h"

namespace gesso::engine {

/// The bytes that a payload takes up, with its header.
inline size_t payload_extent(const Message& batch, size_t offset, gesso_record_header header) {
  const size_t rest = batch.size() - offset;
  if (header.length != sizeof(gesso_payload) || rest < sizeof(gesso_payload)) {
    refuse(Status::malformed_batch, "", "the payload at offset {} has no whole header", offset);
  }
  const auto size = batch.read<uint32_t>(offset + offsetof(gesso_payload, size), "");
  if (size % 4 != 0 || size > rest - sizeof(gesso_payload)) {
    refuse(Status::malformed_batch, "",
           "the payload at offset {} is {} bytes long, which is past the end or not a "
           "multiple of 4",
           offset, size);
  }
  return sizeof(gesso_payload) + size;
}

inline void check_batch_size(size_t size) {
  check_limit(size, GESSO_MAX_BATCH_BYTES, "batch", "bytes in a batch");
  if (size % 4 != 0) refuse(Status::malformed_batch, "batch", "{} bytes are not a multiple of 4", size);
}

/// Calls `visit(offset, header, origin)` for each, names the record in any error, and returns their number.
template <class Visit>
uint32_t each_record(const Message batch, const Visit& visit) {
  int32_t index = 0;
  gesso_record_header header{};
  try {
    for (size_t offset = 0; offset < batch.size();) {
      header = batch.read<gesso_record_header>(offset, "");
      if (header.tag == GESSO_PAYLOAD_TAG) {
        offset += payload_extent(batch, offset, header);
        continue;
      }
      visit(offset, header, RecordOrigin{index, header.tag});
      offset += header.length;
      ++index;
    }
  } catch (Error& error) {
    error.origin = {index, header.tag};
    throw;
  }
  return static_cast<uint32_t>(index);
}

}  // namespace gesso::engine
