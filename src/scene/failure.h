#pragma once

#include "base/error.h"

namespace gesso::engine {

/// Of a fixed size, so that running out of memory can be reported too.
struct Failure {
  Status status;
  char message[1024];
  int32_t record_index;
  const char* record_name;
  const char* field_name;
};

Failure describe(const Error& error) noexcept;

/// Call inside a catch block.
Failure describe_current_exception() noexcept;

}  // namespace gesso::engine
