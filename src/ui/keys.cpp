#include "ui/keys.h"

namespace gesso::engine {
namespace {

bool is_alike(std::string_view a, std::string_view b) { return a.size() == b.size() && starts_alike(a, b); }

}  // namespace

bool is_printable(const KeyEvent& key) {
  const bool is_letter = key.key.size() == 1 || (!key.key.empty() && static_cast<uint8_t>(key.key[0]) >= 0x80);
  return is_letter || key.key == "Space" || (key.key.starts_with("Keypad") && !is_enter(key));
}

bool starts_alike(std::string_view text, std::string_view start) {
  const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter | 32 : +letter; };
  return std::ranges::equal(text.substr(0, start.size()), start, {}, lower, lower);
}

std::optional<Shortcut> Shortcut::parse(std::string_view text) {
  Shortcut result;
  const auto take = [&](std::string_view prefix, bool& held) {
    if (!starts_alike(text, prefix)) return false;
    text.remove_prefix(prefix.size());
    return held = true;
  };
  while (take("Ctrl+", result.command) || take("Shift+", result.shift) || take("Alt+", result.alt)) {
  }
  if (text.empty() || (text != "+" && text.contains('+'))) return std::nullopt;
  const auto is = [&](std::string_view name) { return is_alike(text, name); };
  result.key = is("Enter") ? "Return" : is("Esc") ? "Escape" : is("Del") ? "Delete" : text;
  return result;
}

bool Shortcut::matches(const KeyEvent& event) const {
  const bool has_other = !command && (event.control || event.meta);
  return is_alike(event.key, key) && !has_other && event.shift == shift && event.alt == alt &&
         (!command || holds_command({.control = event.control, .meta = event.meta}));
}

}  // namespace gesso::engine
