#include "desktop/zoom.h"

#include <format>
#include <fstream>
#include <random>
#include <utility>

#include "base/hash.h"
#include "ui/keys.h"

namespace gesso::engine {
namespace {

namespace fs = std::filesystem;

fs::path settings_folder() {
  const char* chosen = std::getenv("XDG_CONFIG_HOME");
  if (chosen != nullptr && *chosen == '/') return chosen;
  const char* home = std::getenv("HOME");
  return home != nullptr && *home == '/' ? fs::path(home) / ".config" : fs::path();
}

std::string file_name(std::string_view name) {
  constexpr size_t kLongestPlain = 160;
  std::string plain;
  for (const char letter : name.substr(0, kLongestPlain)) {
    const bool is_safe = (letter >= '0' && letter <= '9') || ((letter | 32) >= 'a' && (letter | 32) <= 'z') ||
                         letter == '.' || letter == '-';
    plain += is_safe ? letter : '_';
  }
  // Names that differ only in what was replaced keep apart.
  return plain == name ? plain + ".zoom" : std::format("{}-{:016x}.zoom", plain, XXH3_64bits(name.data(), name.size()));
}

int read_level(const fs::path& file) {
  std::error_code unreadable;
  if (!fs::is_regular_file(file, unreadable) || fs::file_size(file, unreadable) > 64) return 0;
  std::ifstream stream(file);
  if (stream.peek() == 0xEF) stream.ignore(3);  // An editor's byte order mark.
  int level = 0;
  std::string rest;
  return stream >> level && !(stream >> rest) && level >= -GESSO_MAX_ZOOM_LEVEL && level <= GESSO_MAX_ZOOM_LEVEL ? level
                                                                                                                 : 0;
}

/// Whoever reads it meanwhile sees the old file or the new.
void write_level(const fs::path& file, int level) {
  std::error_code failure;
  fs::create_directories(file.parent_path(), failure);
  const fs::path draft = std::format("{}.{:08x}", file.string(), std::random_device()());
  std::ofstream stream(draft);
  stream << level << '\n';
  stream.close();
  if (stream) fs::rename(draft, file, failure);
  fs::remove(draft, failure);
}

}  // namespace

void Zoom::set_name(std::string_view name) {
  const fs::path folder = settings_folder();
  file_ = name.empty() || folder.empty() ? fs::path() : folder / "gesso" / file_name(name);
  level_ = read_level(file_);
}

void Zoom::set_level(int level) {
  level = std::clamp(level, -GESSO_MAX_ZOOM_LEVEL, GESSO_MAX_ZOOM_LEVEL);
  if (std::exchange(level_, level) != level && !file_.empty()) write_level(file_, level);
}

bool Zoom::key_pressed(const KeyEvent& key) {
  const std::string_view name = std::string_view(key.key).substr(key.key.starts_with("Keypad ") ? 7 : 0);
  if (!key.pressed || !holds_command(key) || (name != "+" && name != "=" && name != "-" && name != "0")) return false;
  set_level(name == "0" ? 0 : level_ + (name == "-" ? -1 : 1));
  return true;
}

}  // namespace gesso::engine
