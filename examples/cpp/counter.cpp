// A window with a number and a button.

#include <format>
#include <iostream>

#include "gesso/ui.hpp"

int main() try {
  using namespace gesso;
  using namespace gesso::ui;
  run({"Counter", 320, 180}, [] {
    const State<int> count = state(0);
    return column(text(std::format("{}", count.get())).type(TypeRole::display),
                  button("Add one", [=] { count.set(count.get() + 1); }).emphasis(Emphasis::primary))
        .gap(12)
        .arrange(Arrangement::center)
        .align_items(Alignment::center);
  });
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
