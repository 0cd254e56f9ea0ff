// Calling libraries that are loaded only when they are needed.
#pragma once

/// The function `name`, with the type that its header gives it. `find` looks it up by its name, once.
#define GESSO_LOADED(find, name)                                                    \
  ([] {                                                                             \
    static auto* const function = reinterpret_cast<decltype(&(name))>(find(#name)); \
    return function;                                                                \
  }())
