#pragma once

#include <optional>

#include "geometry/box.h"
#include "gesso/events.hpp"

namespace gesso::engine {

/// Where text is being typed.
struct TextInput {
  bool operator==(const TextInput&) const = default;

  Box caret;
  bool is_secret;
};

/// What a tree needs of the window that it is in. Lengths are the tree's own.
class Shell {
 public:
  virtual ~Shell() = default;

  /// Calls the host, which may change the tree, and returns whether it consumed the event.
  virtual bool send(Event event) = 0;

  virtual std::string clipboard() = 0;
  virtual void set_clipboard(const std::string& text) = 0;
  virtual void set_cursor(Cursor cursor) = 0;
  virtual void set_text_input(const std::optional<TextInput>& input) = 0;
  virtual void cancel_composition() = 0;
};

}  // namespace gesso::engine
