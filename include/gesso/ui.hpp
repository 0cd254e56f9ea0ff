// Windows of widgets.
//
//     using namespace gesso::ui;
//     run({"Counter", 320, 160}, [] {
//       const State<int> count = state(0);
//       return button(std::format("Clicked {}", count.get()), [=] { count.set(count.get() + 1); });
//     });
#pragma once

#include "gesso/ui/lazy.hpp"
#include "gesso/ui/ui_window.hpp"

namespace gesso::ui {

inline ButtonView button(std::string text, std::function<void()> action) {
  return button(std::move(text)).on_click(std::move(action));
}

/// `name` is its tooltip, and what a screen reader calls it.
inline ButtonView icon_button(Icon symbol, std::string name, std::function<void()> action) {
  return button("", std::move(action)).icon(symbol).tooltip(std::move(name)).emphasis(Emphasis::quiet);
}

/// A menu of a menu bar, or a submenu.
inline MenuItemView menu(std::string text, Content auto&&... items) {
  return menu_item(std::move(text), popup(std::forward<decltype(items)>(items)...));
}

inline MenuItemView menu_item(std::string text, std::function<void()> action) {
  return menu_item(std::move(text)).on_click(std::move(action));
}

// These show and set a state.

inline TextFieldView text_field(const State<std::string>& value) {
  return text_field().text(value.get()).on_text(value.setter());
}
inline CheckboxView checkbox(std::string text, const State<bool>& value) {
  return checkbox(std::move(text), value.get(), value.setter());
}
inline ToggleSwitchView toggle_switch(std::string text, const State<bool>& value) {
  return toggle_switch(std::move(text), value.get(), value.setter());
}
inline SliderView slider(const State<double>& value) { return slider(value.get(), value.setter()); }
inline TabsView tabs(const State<int>& chosen, Content auto&&... all) {
  return tabs(chosen.get(), chosen.setter(), std::forward<decltype(all)>(all)...);
}

template <class T>
RadioButtonView radio_button(std::string text, const State<T>& chosen, const T& value) {
  return radio_button(std::move(text), chosen.get() == value, [=](bool /*on*/) { chosen.set(value); });
}

inline DropdownView dropdown(const std::vector<std::string>& names, const State<int>& chosen) {
  PopupView items;
  for (const std::string& name : names) items.add(menu_item(name));
  return dropdown(chosen.get(), chosen.setter(), std::move(items));
}

}  // namespace gesso::ui
