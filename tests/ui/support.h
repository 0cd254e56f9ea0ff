#pragma once

#include <gmock/gmock.h>

#include "desktop/app.h"
#include "gesso/ui/driver.hpp"
#include "support/errors.h"
#include "support/image.h"

namespace gesso::test {

using namespace ui;
using testing::ElementsAre;
using testing::HasSubstr;

inline engine::Tree& tree_of(Driver& ui) {
  return engine::Pin(ui.app().handle(), "").as<engine::App>("").widgets(1).tree();
}

inline std::array<double, 4> bounds(const NodeInfo& info) { return {info.x, info.y, info.width, info.height}; }

/// Something of a known size to find by its name.
inline BoxView block(const std::string& name, double width, double height) {
  return box().label(name).width(width).height(height);
}

/// A window that is driven by raw mutations.
class RawWindow {
 public:
  explicit RawWindow(double width = 400, double height = 300)
      : ui(width, height, [this](App& app) -> Window& {
          Window& window = app.open_window();
          Mutations none;
          window.apply(none);
          window.on_event = [this](const Event& event) {
            events.push_back(event);
            return std::holds_alternative<ProtocolErrorEvent>(event) || (on_event && on_event(event));
          };
          return window;
        }) {}

  /// Returns why it was refused, or nothing.
  std::string apply(Mutations mutations) {
    events.clear();
    ui.window().apply(mutations);

    ui.settle();
    const auto refusals = all<ProtocolErrorEvent>();
    return refusals.empty() ? "" : refusals[0].message;
  }

  template <class Kind>
  std::vector<Kind> all() const {
    std::vector<Kind> found;
    for (const Event& event : events) {
      if (const auto* one = std::get_if<Kind>(&event)) found.push_back(*one);
    }
    return found;
  }

  std::vector<Event> events;
  std::function<bool(const Event&)> on_event;
  Driver ui;
};

/// Paths are flattened to what is in view, so a part that is drawn again may differ by rounding.
inline void expect_same_pixels(Surface& actual, Surface& expected, const std::string& name) {
  if (look_alike(Image::of(actual), Image::of(expected))) return;
  actual.write_png(GESSO_BINARY_DIR "/" + name + "-actual.png");
  expected.write_png(GESSO_BINARY_DIR "/" + name + "-expected.png");
  ADD_FAILURE() << "see " GESSO_BINARY_DIR "/" << name << "-*.png";
}

}  // namespace gesso::test
