#pragma once

#include <optional>
#include <string_view>

#include "gesso/events.hpp"

namespace gesso::engine {

/// Whether the key that goes with commands is held: Command on macOS, and Control elsewhere.
inline bool holds_command(const KeyEvent& key) {
#ifdef __APPLE__
  return key.meta;
#else
  return key.control && !key.alt;  // Both together are AltGr on Windows.
#endif
}

inline bool is_plain(const KeyEvent& key) { return !key.control && !key.alt && !key.meta; }
inline bool is_enter(const KeyEvent& key) { return key.key == "Return" || key.key == "Keypad Enter"; }

/// 1 for the arrow that points to where lines end, -1 for the other, and 0 for any other key.
inline int step_along(const KeyEvent& key, bool is_right_to_left) {
  return (key.key == "Right" ? 1 : key.key == "Left" ? -1 : 0) * (is_right_to_left ? -1 : 1);
}

inline int step_down(const KeyEvent& key) { return key.key == "Down" ? 1 : key.key == "Up" ? -1 : 0; }
inline int step_pages(const KeyEvent& key) { return key.key == "PageDown" ? 1 : key.key == "PageUp" ? -1 : 0; }

/// Whether it may be followed by text.
bool is_printable(const KeyEvent& key);

/// Only ASCII has case here, as in the names of keys.
bool starts_alike(std::string_view text, std::string_view start);

struct Shortcut {
  static std::optional<Shortcut> parse(std::string_view text);
  bool matches(const KeyEvent& event) const;

  std::string_view key;
  bool command = false;
  bool shift = false;
  bool alt = false;
};

}  // namespace gesso::engine
