//! Factories that join a widget to an action or a state.

use super::*;
use crate::{Emphasis, Icon};

/// A button with only an icon. `name` is its tooltip, and what a screen reader calls it.
pub fn icon_button(icon: Icon, name: impl Into<String>, action: impl Fn() + 'static) -> ButtonView {
    button("").on_click(action).icon(icon).tooltip(name).emphasis(Emphasis::Quiet)
}

/// A menu of a menu bar, or a submenu.
pub fn menu(text: impl Into<String>, items: impl Children) -> MenuItemView {
    menu_item(text).with(popup(items))
}

/// A dropdown of values, each shown as its `to_string`.
pub fn dropdown_of<T: Clone + PartialEq + ToString + 'static>(values: Vec<T>, state: &State<T>) -> DropdownView {
    let items = popup(values.iter().map(|value| menu_item(value.to_string())).collect::<Vec<_>>());
    let (chosen, set) = (state.shared(), state.setter());
    let selected = values.iter().position(|value| *value == *chosen).map_or(-1, |index| index as i32);
    dropdown(selected, move |index| set(values[index as usize].clone()), items)
}

/// A radio button that is on while a state has one value.
pub fn radio_button_of<T: Clone + PartialEq + 'static>(
    text: impl Into<String>,
    state: &State<T>,
    value: T,
) -> RadioButtonView {
    let set = state.setter();
    radio_button(text, *state.shared() == value, move |_| set(value.clone()))
}

impl TextFieldView {
    /// Makes it show and set a state.
    pub fn bind(self, state: &State<String>) -> Self {
        self.text(state.get()).on_text(state.setter())
    }
}
