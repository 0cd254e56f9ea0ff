// The system's ATK, which is loaded only when a screen reader may be there.
#pragma once

#include <atk/atk.h>

#include "base/loaded.h"

/// CALL(atk_object_get_type) is that function.
#define CALL(name) GESSO_LOADED(::gesso::engine::atk_function, name)

namespace gesso::engine {

/// Null if the system has none.
void* atk_library();

/// One of the bridge's, or of ATK's, GObject's or GLib's beneath it.
void* atk_function(const char* name);

}  // namespace gesso::engine
