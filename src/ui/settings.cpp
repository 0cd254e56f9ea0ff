#include "ui/settings.h"

namespace gesso::engine {

void Settings::set(Setting setting) {
  const auto found = std::ranges::find(all_, setting.name, &Setting::name);
  if (found != all_.end()) all_.erase(found);
  if (setting.kind != ValueKind::none) all_.push_back(std::move(setting));
}

}  // namespace gesso::engine
