#pragma once

#include <cmath>
#include <filesystem>

#include "gesso/events.hpp"

namespace gesso::engine {

/// An application's zoom. The level is saved under its name, if it has one.
class Zoom {
 public:
  int level() const { return level_; }
  double factor() const { return text_scale * std::pow(1.2, level_); }

  /// Takes the level that was saved. A file that is missing or damaged gives 0.
  void set_name(std::string_view name);

  /// It is held within the limit. If it cannot be saved, it still lasts until the application ends.
  void set_level(int level);

  /// Returns whether it was one of the keys for zoom.
  bool key_pressed(const KeyEvent& key);

  double text_scale = 1;

 private:
  std::filesystem::path file_;
  int level_ = 0;
};

}  // namespace gesso::engine
