// A schema as the JSON that the templates read.
#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>

#include "gen/schema.h"

namespace gesso::gen {

/// As templates know it.
const char* kind_name(Kind kind);

nlohmann::json template_data(const Schema& schema);

/// Changes with every name, type, tag and value, but not with documentation or the spellings of hosts.
uint64_t schema_hash(const Schema& schema);

}  // namespace gesso::gen
