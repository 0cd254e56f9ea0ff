//! From what users pass to setters to what gets events. The functions are named for the schema's types.

use std::rc::Rc;

use crate::{Event, RangeEvent, WidgetKeyEvent, WidgetPointerEvent, WidgetSizeEvent, WidgetWheelEvent};

/// Returns whether it consumed the event.
pub(crate) type Handler = Rc<dyn Fn(&Event) -> bool>;

macro_rules! handlers {
    ($($name:ident($($input:ty)?): $kind:ident($event:pat) => ($($argument:expr)?),)*) => {$(
        pub(crate) fn $name(handle: impl Fn($($input)?) + 'static) -> Handler {
            Rc::new(move |event| {
                let Event::$kind($event) = event else { return false };
                handle($($argument)?);
                true
            })
        }
    )*};
}

handlers! {
    action(): Click(_) => (),
    flag_handler(bool): Value(it) => (it.value != 0.0),
    number_handler(f64): Value(it) => (it.value),
    index_handler(i32): Value(it) => (it.value as i32),
    focus_handler(bool): WidgetFocus(it) => (it.focused),
    text_handler(String): TextChanged(it) => (it.text.clone()),
    submit_handler(String): Submit(it) => (it.text.clone()),
    range_handler(&RangeEvent): Range(it) => (it),
    size_handler(&WidgetSizeEvent): WidgetSize(it) => (it),
    pointer_handler(&WidgetPointerEvent): WidgetPointer(it) => (it),
    wheel_handler(&WidgetWheelEvent): WidgetWheel(it) => (it),
}

pub(crate) fn key_handler(handle: impl Fn(&WidgetKeyEvent) -> bool + 'static) -> Handler {
    Rc::new(move |event| matches!(event, Event::WidgetKey(it) if handle(it)))
}
