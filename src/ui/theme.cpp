#include "ui/theme.h"

namespace gesso::engine {
namespace {

constexpr size_t kMostFonts = 256;

bool is_light(uint32_t color) { return 3 * (color >> 16 & 255) + 6 * (color >> 8 & 255) + (color & 255) > 1450; }

}  // namespace

double radius_of(ShapeRole role) { return std::array{4.0, 7.0, 12.0, 1e9}.at(static_cast<size_t>(role)); }
double space_of(SpaceRole role) { return std::array{4.0, 8.0, 12.0, 16.0, 24.0}.at(static_cast<size_t>(role)); }

uint32_t mixed(uint32_t from, uint32_t to, double amount) {
  uint32_t result = 0;
  for (int shift = 0; shift < 32; shift += 8)
    result |= static_cast<uint32_t>(std::lround(std::lerp(from >> shift & 255, to >> shift & 255, amount))) << shift;
  return result;
}

void Theme::set(bool is_dark, std::optional<uint32_t> own_accent) {
  using enum ColorRole;
  const auto define = [&](ColorRole role, uint32_t light, uint32_t dark) {
    colors_.at(static_cast<size_t>(role)) = is_dark ? dark : light;
  };
  is_dark_ = is_dark;
  define(background, 0xFFF4F5F8, 0xFF131519);
  define(surface, 0xFFFFFFFF, 0xFF1D2026);
  define(subtle, 0xFFECEEF2, 0xFF292D36);
  define(border, 0xFFE0E3E9, 0xFF2F343E);
  define(outline, 0xFF89909D, 0xFF717A89);
  define(text, 0xFF191C22, 0xFFECEEF2);
  define(muted, 0xFF5E6674, 0xFF9DA5B2);
  define(accent, own_accent.value_or(0xFF345EE0), own_accent.value_or(0xFF819FFF));
  define(danger, 0xFFCC2F39, 0xFFFF858A);
  define(warning, 0xFF9E5F00, 0xFFF2B84B);
  define(success, 0xFF177A4A, 0xFF55D198);
  const uint32_t chosen = (*this)[accent];
  const uint32_t over = is_light(chosen) ? 0xFF0F1526 : 0xFFFFFFFF;
  define(on_accent, over, over);
  define(accent_subtle, mixed((*this)[surface], chosen, 0.13), mixed((*this)[surface], chosen, 0.2));
}

std::optional<uint32_t> Theme::color(const Setting* setting) const {
  if (setting == nullptr) return std::nullopt;
  const auto number = static_cast<uint32_t>(setting->number);
  return setting->kind == ValueKind::role ? (*this)[ColorRole{number}] : number;
}

Type Theme::type(TypeRole role) {
  const SharedFont& usual = Font::built_in();
  switch (role) {
    case TypeRole::body: return {usual, 14, 400};
    case TypeRole::label: return {usual, 14, 500};
    case TypeRole::caption: return {usual, 12, 400};
    case TypeRole::title: return {usual, 16, 600};
    case TypeRole::heading: return {usual, 22, 650};
    case TypeRole::display: return {usual, 32, 700};
    case TypeRole::code: break;
  }
  if (fixed_pitch_ == nullptr) fixed_pitch_ = Font::named("monospace");
  return {fixed_pitch_, 13, 400};
}

Type Theme::type(const Settings& settings, Type inherited) {
  Type result = settings.has(Prop::type) ? type(settings.choice(Prop::type, TypeRole::body)) : std::move(inherited);
  if (SharedFont own = settings.resource<Font>(Prop::font)) result = {std::move(own), result.size, 0};
  result.size = settings.number(Prop::font_size, result.size);
  result.weight = std::min(settings.index(Prop::font_weight, result.weight), 1000);
  result.is_italic = settings.number(Prop::italic, result.is_italic) != 0;
  return result;
}

SharedFont Theme::font(const Type& type) {
  const bool is_regular = type.weight == 0 || (type.weight == 400 && type.family == Font::built_in());
  if (is_regular && !type.is_italic) return type.family;
  if (fonts_.size() == kMostFonts) fonts_.clear();
  SharedFont& found = fonts_[{type.family->id(), type.weight, type.is_italic}];
  if (found == nullptr) found = type.family->changed({type.weight, type.is_italic});
  return found;
}

}  // namespace gesso::engine
