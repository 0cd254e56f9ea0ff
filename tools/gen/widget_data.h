#pragma once

#include <nlohmann/json.hpp>

#include "gen/schema.h"

namespace gesso::gen {

/// The widgets, properties and modifiers of a schema, for templates. Null if it has none.
nlohmann::json widget_data(const Schema& schema);

}  // namespace gesso::gen
