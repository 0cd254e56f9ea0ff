// One kind of input that Gesso parses.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "gesso/gesso.h"

namespace gesso::test {

class Random;
using Bytes = std::vector<std::byte>;
using Input = std::span<const std::byte>;

struct Target {
  /// Aborts on a fault that no sanitizer would see.
  void (*run)(Input input);

  /// Makes valid input.
  Bytes (*example)(Random& random);

  /// The group of records that it is a batch of, or the struct that it ends in, if either.
  std::string shape{};
};

/// Returns whether it was accepted. Aborts unless only the input may be to blame.
bool accepted(gesso_status status);

/// Throws if there is none of that name.
const Target& target_named(const std::string& name);

/// One of each kind, which live as long as the process.
const std::vector<gesso_handle>& shared_handles();

/// Changes a field or a record in a way that the schema allows, so that the input gets past the first checks.
void change_by_schema(Bytes& input, const std::string& shape, Random& random);

}  // namespace gesso::test
