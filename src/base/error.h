// The engine's one exception type. src/abi turns it into a status.
#pragma once

#include <cstdint>
#include <format>
#include <stdexcept>
#include <string>

#include "gesso/wire.hpp"

namespace gesso::engine {

/// Which record of a batch something came from.
struct RecordOrigin {
  int32_t index = -1;
  uint16_t tag = 0;
};

struct Error : std::runtime_error {
  /// `field_name` is a literal: the field or argument at fault, or empty.
  Error(Status code, const char* field_name, const std::string& problem)
      : std::runtime_error(problem), status(code), field(field_name) {}

  Status status;
  const char* field;
  RecordOrigin origin;
};

template <class... Values>
[[noreturn, gnu::cold, gnu::noinline]] void refuse(Status status, const char* field,
                                                   std::format_string<const Values&...> problem, Values... values) {
  throw Error(status, field, std::vformat(problem.get(), std::make_format_args(values...)));
}

inline void check_limit(uint64_t amount, uint64_t limit, const char* field, const char* what) {
  if (amount > limit) refuse(Status::limit_exceeded, field, "{} {} is past the limit of {}", amount, what, limit);
}

}  // namespace gesso::engine
