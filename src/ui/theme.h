// The colors, type, shapes and spacing that all widgets share.
#pragma once

#include <array>
#include <cmath>
#include <map>
#include <optional>

#include "text/font.h"
#include "ui/settings.h"

namespace gesso::engine {

inline constexpr double kControlHeight = 34;
inline constexpr double kIconSize = 18;

double radius_of(ShapeRole role);
double space_of(SpaceRole role);

/// `from` at 0 and `to` at 1.
uint32_t mixed(uint32_t from, uint32_t to, double amount);

/// How some text is set.
struct Type {
  bool operator==(const Type&) const = default;

  /// A whole number, so that rows of text lie on whole pixels.
  double line_height() const { return 2 * std::round(size * (size < 20 ? 1.42 : 1.26) / 2); }

  SharedFont family;
  double size;
  int weight;
  bool is_italic = false;
};

class Theme {
 public:
  void set(bool is_dark, std::optional<uint32_t> own_accent);

  bool is_dark() const { return is_dark_; }
  uint32_t operator[](ColorRole role) const { return colors_.at(static_cast<size_t>(role)); }

  /// Of buttons and fields, which their text already marks out.
  uint32_t control_border() const { return mixed((*this)[ColorRole::border], (*this)[ColorRole::outline], 0.3); }

  /// The color that a setting names, if there is one.
  std::optional<uint32_t> color(const Setting* setting) const;

  Type type(TypeRole role);

  /// `inherited`, or the role that the settings name, with their changes to it.
  Type type(const Settings& settings, Type inherited);

  SharedFont font(const Type& type);

 private:
  bool is_dark_ = false;
  std::array<uint32_t, static_cast<size_t>(ColorRole::success) + 1> colors_{};
  SharedFont fixed_pitch_;
  std::map<std::tuple<uint64_t, int, bool>, SharedFont> fonts_;
};

}  // namespace gesso::engine
