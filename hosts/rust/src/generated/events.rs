// Generated from schema/ by `./dev generate`. Do not edit.
use super::enums::*;
use super::structs;
use crate::encoder::Encoder;
use crate::wire::{Record, Wire};

/// It is time to draw a window.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FrameEvent {
    /// The number of the window.
    pub window: u32,
    /// The time of the frame, on a clock that never goes back.
    pub nanoseconds: u64,
    /// Of the window.
    pub width: f64,
    /// Of the window.
    pub height: f64,
    /// Pixels to a logical unit.
    pub scale: f64,
}

impl From<FrameEvent> for Event {
    fn from(event: FrameEvent) -> Self { Self::Frame(event) }
}

/// A handler, a batch or a back end failed. If handling this fails too, the application ends.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ErrorEvent {
    /// The number of the window, or 0.
    pub window: u32,
    /// The kind of failure.
    pub status: Status,
    /// Its cause.
    pub message: String,
}

impl From<ErrorEvent> for Event {
    fn from(event: ErrorEvent) -> Self { Self::Error(event) }
}

/// A window has a new size or scale. One comes before its first frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ResizeEvent {
    /// The number of the window.
    pub window: u32,
    /// Of the window.
    pub width: f64,
    /// Of the window.
    pub height: f64,
    /// Pixels to a logical unit.
    pub scale: f64,
}

impl From<ResizeEvent> for Event {
    fn from(event: ResizeEvent) -> Self { Self::Resize(event) }
}

/// The user asks to close a window. Unless this is consumed, it closes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CloseEvent {
    /// The number of the window.
    pub window: u32,
}

impl From<CloseEvent> for Event {
    fn from(event: CloseEvent) -> Self { Self::Close(event) }
}

/// A window gained or lost the keyboard.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FocusEvent {
    /// The number of the window.
    pub window: u32,
    /// Whether it has it now.
    pub focused: bool,
}

impl From<FocusEvent> for Event {
    fn from(event: FocusEvent) -> Self { Self::Focus(event) }
}

/// The mouse, a pen or a finger did something.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PointerEvent {
    /// The number of the window.
    pub window: u32,
    /// What it did.
    pub action: PointerAction,
    /// Of the pointer.
    pub x: f64,
    /// Of the pointer.
    pub y: f64,
    /// The one that changed, or in a move, the first that is held.
    pub button: PointerButton,
    /// 2 for a double click, and so on.
    pub clicks: i32,
    /// Whether Shift is held.
    pub shift: bool,
    /// Whether Control is held.
    pub control: bool,
    /// Whether Alt is held.
    pub alt: bool,
    /// Whether the Windows or Command key is held.
    pub meta: bool,
}

impl From<PointerEvent> for Event {
    fn from(event: PointerEvent) -> Self { Self::Pointer(event) }
}

/// The wheel turned.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WheelEvent {
    /// The number of the window.
    pub window: u32,
    /// Of the pointer.
    pub x: f64,
    /// Of the pointer.
    pub y: f64,
    /// Notches towards the right.
    pub across: f64,
    /// Notches towards the end of a page.
    pub down: f64,
    /// Whether Shift is held.
    pub shift: bool,
    /// Whether Control is held.
    pub control: bool,
    /// Whether Alt is held.
    pub alt: bool,
    /// Whether the Windows or Command key is held.
    pub meta: bool,
}

impl From<WheelEvent> for Event {
    fn from(event: WheelEvent) -> Self { Self::Wheel(event) }
}

/// A key went down or up. One that is consumed types no text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct KeyEvent {
    /// The number of the window.
    pub window: u32,
    /// What is printed on it, such as A, F1, Left, Return or Escape.
    pub key: String,
    /// Whether it went down.
    pub pressed: bool,
    /// Whether it is being held.
    pub repeated: bool,
    /// Whether Shift is held.
    pub shift: bool,
    /// Whether Control is held.
    pub control: bool,
    /// Whether Alt is held.
    pub alt: bool,
    /// Whether the Windows or Command key is held.
    pub meta: bool,
}

impl From<KeyEvent> for Event {
    fn from(event: KeyEvent) -> Self { Self::Key(event) }
}

/// The user typed some text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TextEvent {
    /// The number of the window.
    pub window: u32,
    /// One or more characters.
    pub text: String,
}

impl From<TextEvent> for Event {
    fn from(event: TextEvent) -> Self { Self::Text(event) }
}

/// A file was dropped on a window. Several files give one event each.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DropEvent {
    /// The number of the window.
    pub window: u32,
    /// Of the pointer.
    pub x: f64,
    /// Of the pointer.
    pub y: f64,
    /// Of the file.
    pub path: String,
}

impl From<DropEvent> for Event {
    fn from(event: DropEvent) -> Self { Self::Drop(event) }
}

/// A window has its first back end, or another in place of one that failed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BackendEvent {
    /// The number of the window.
    pub window: u32,
    /// The one in use.
    pub backend: Backend,
    /// A line for each that is not in use, and why.
    pub reasons: String,
}

impl From<BackendEvent> for Event {
    fn from(event: BackendEvent) -> Self { Self::Backend(event) }
}

/// An input method shows text that is not yet typed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CompositionEvent {
    /// The number of the window.
    pub window: u32,
    /// All of it, or nothing once it is typed or dropped.
    pub text: String,
    /// In characters from its start, or -1.
    pub caret: i32,
}

impl From<CompositionEvent> for Event {
    fn from(event: CompositionEvent) -> Self { Self::Composition(event) }
}

/// The system's settings have changed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SystemEvent {
    /// The number of the window.
    pub window: u32,
    /// Whether it asks for dark windows.
    pub dark: bool,
    /// How much larger it asks for text to be, from 0.25 to 8.
    pub text_scale: f64,
}

impl From<SystemEvent> for Event {
    fn from(event: SystemEvent) -> Self { Self::System(event) }
}

/// A file dialog has closed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FileEvent {
    /// The number of the window.
    pub window: u32,
    /// That of the ChooseFile.
    pub request: u32,
    /// What was chosen, or nothing.
    pub path: String,
    /// Why there was no dialog, or nothing.
    pub problem: String,
}

impl From<FileEvent> for Event {
    fn from(event: FileEvent) -> Self { Self::File(event) }
}

/// A window of widgets is about to be drawn, and the host has requested a frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct UpdateEvent {
    /// The number of the window.
    pub window: u32,
    /// The time of the frame.
    pub nanoseconds: u64,
}

impl From<UpdateEvent> for Event {
    fn from(event: UpdateEvent) -> Self { Self::Update(event) }
}

/// A batch of mutations was refused, and the tree is as it was.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ProtocolErrorEvent {
    /// The number of the window.
    pub window: u32,
    /// The kind of mistake.
    pub status: Status,
    /// The position of the mutation at fault, or -1.
    pub record_index: i32,
    /// Names it, its field and the cause.
    pub message: String,
}

impl From<ProtocolErrorEvent> for Event {
    fn from(event: ProtocolErrorEvent) -> Self { Self::ProtocolError(event) }
}

/// Tells the zoom of a window of widgets, at first and after each change.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ZoomEvent {
    /// The number of the window.
    pub window: u32,
    /// The text scale times 1.2 to the power of the level.
    pub factor: f64,
    /// The system's part.
    pub text_scale: f64,
    /// The user's part.
    pub level: i32,
}

impl From<ZoomEvent> for Event {
    fn from(event: ZoomEvent) -> Self { Self::Zoom(event) }
}

/// Tells how wide a window of widgets is, at first and after each change.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SizeClassEvent {
    /// The number of the window.
    pub window: u32,
    /// The class that it is in.
    pub size_class: SizeClass,
}

impl From<SizeClassEvent> for Event {
    fn from(event: SizeClassEvent) -> Self { Self::SizeClass(event) }
}

/// For a handler that is an action.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ClickEvent {
    /// The number of the window.
    pub window: u32,
    /// What the host set the handler to.
    pub handler: u32,
}

impl From<ClickEvent> for Event {
    fn from(event: ClickEvent) -> Self { Self::Click(event) }
}

/// For a handler of flags, numbers or indices.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ValueEvent {
    /// The number of the window.
    pub window: u32,
    /// What the host set the handler to.
    pub handler: u32,
    /// What the user asks for.
    pub value: f64,
}

impl From<ValueEvent> for Event {
    fn from(event: ValueEvent) -> Self { Self::Value(event) }
}

/// The user edited a field.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TextChangedEvent {
    /// The number of the window.
    pub window: u32,
    /// What the host set the handler to.
    pub handler: u32,
    /// All its text.
    pub text: String,
}

impl From<TextChangedEvent> for Event {
    fn from(event: TextChangedEvent) -> Self { Self::TextChanged(event) }
}

/// The user pressed Enter in a field.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SubmitEvent {
    /// The number of the window.
    pub window: u32,
    /// What the host set the handler to.
    pub handler: u32,
    /// All its text.
    pub text: String,
}

impl From<SubmitEvent> for Event {
    fn from(event: SubmitEvent) -> Self { Self::Submit(event) }
}

/// A lazy widget needs other items.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RangeEvent {
    /// The number of the window.
    pub window: u32,
    /// What the host set the handler to.
    pub handler: u32,
    /// The index of the first.
    pub first: i32,
    /// The index after the last.
    pub end: i32,
}

impl From<RangeEvent> for Event {
    fn from(event: RangeEvent) -> Self { Self::Range(event) }
}

/// A widget gained or lost the focus.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WidgetFocusEvent {
    /// The number of the window.
    pub window: u32,
    /// What the host set the handler to.
    pub handler: u32,
    /// Whether it has it now.
    pub focused: bool,
}

impl From<WidgetFocusEvent> for Event {
    fn from(event: WidgetFocusEvent) -> Self { Self::WidgetFocus(event) }
}

/// A widget has a new size.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WidgetSizeEvent {
    /// The number of the window.
    pub window: u32,
    /// What the host set the handler to.
    pub handler: u32,
    /// Inside its padding.
    pub width: f64,
    /// Inside its padding.
    pub height: f64,
}

impl From<WidgetSizeEvent> for Event {
    fn from(event: WidgetSizeEvent) -> Self { Self::WidgetSize(event) }
}

/// The pointer did something over a widget.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WidgetPointerEvent {
    /// The number of the window.
    pub window: u32,
    /// What the host set the handler to.
    pub handler: u32,
    /// What it did.
    pub action: PointerAction,
    /// From the left of the widget, inside its padding.
    pub x: f64,
    /// From the top of the widget, inside its padding.
    pub y: f64,
    /// The one that changed, or in a move, the first that is held.
    pub button: PointerButton,
    /// 2 for a double click, and so on.
    pub clicks: i32,
    /// Whether Shift is held.
    pub shift: bool,
    /// Whether Control is held.
    pub control: bool,
    /// Whether Alt is held.
    pub alt: bool,
    /// Whether the Windows or Command key is held.
    pub meta: bool,
}

impl From<WidgetPointerEvent> for Event {
    fn from(event: WidgetPointerEvent) -> Self { Self::WidgetPointer(event) }
}

/// The wheel turned over a widget.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WidgetWheelEvent {
    /// The number of the window.
    pub window: u32,
    /// What the host set the handler to.
    pub handler: u32,
    /// From the left of the widget, inside its padding.
    pub x: f64,
    /// From the top of the widget, inside its padding.
    pub y: f64,
    /// Notches towards the right.
    pub across: f64,
    /// Notches towards the end of a page.
    pub down: f64,
    /// Whether Shift is held.
    pub shift: bool,
    /// Whether Control is held.
    pub control: bool,
    /// Whether Alt is held.
    pub alt: bool,
    /// Whether the Windows or Command key is held.
    pub meta: bool,
}

impl From<WidgetWheelEvent> for Event {
    fn from(event: WidgetWheelEvent) -> Self { Self::WidgetWheel(event) }
}

/// A key went down or up while the focus was in a widget.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WidgetKeyEvent {
    /// The number of the window.
    pub window: u32,
    /// What the host set the handler to.
    pub handler: u32,
    /// What is printed on it, such as A, F1, Left, Return or Escape.
    pub key: String,
    /// Whether it went down.
    pub pressed: bool,
    /// Whether it is being held.
    pub repeated: bool,
    /// Whether Shift is held.
    pub shift: bool,
    /// Whether Control is held.
    pub control: bool,
    /// Whether Alt is held.
    pub alt: bool,
    /// Whether the Windows or Command key is held.
    pub meta: bool,
}

impl From<WidgetKeyEvent> for Event {
    fn from(event: WidgetKeyEvent) -> Self { Self::WidgetKey(event) }
}

/// Something that happened to a window.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// It is time to draw a window.
    Frame(FrameEvent),
    /// A handler, a batch or a back end failed. If handling this fails too, the application ends.
    Error(ErrorEvent),
    /// A window has a new size or scale. One comes before its first frame.
    Resize(ResizeEvent),
    /// The user asks to close a window. Unless this is consumed, it closes.
    Close(CloseEvent),
    /// A window gained or lost the keyboard.
    Focus(FocusEvent),
    /// The mouse, a pen or a finger did something.
    Pointer(PointerEvent),
    /// The wheel turned.
    Wheel(WheelEvent),
    /// A key went down or up. One that is consumed types no text.
    Key(KeyEvent),
    /// The user typed some text.
    Text(TextEvent),
    /// A file was dropped on a window. Several files give one event each.
    Drop(DropEvent),
    /// A window has its first back end, or another in place of one that failed.
    Backend(BackendEvent),
    /// An input method shows text that is not yet typed.
    Composition(CompositionEvent),
    /// The system's settings have changed.
    System(SystemEvent),
    /// A file dialog has closed.
    File(FileEvent),
    /// A window of widgets is about to be drawn, and the host has requested a frame.
    Update(UpdateEvent),
    /// A batch of mutations was refused, and the tree is as it was.
    ProtocolError(ProtocolErrorEvent),
    /// Tells the zoom of a window of widgets, at first and after each change.
    Zoom(ZoomEvent),
    /// Tells how wide a window of widgets is, at first and after each change.
    SizeClass(SizeClassEvent),
    /// For a handler that is an action.
    Click(ClickEvent),
    /// For a handler of flags, numbers or indices.
    Value(ValueEvent),
    /// The user edited a field.
    TextChanged(TextChangedEvent),
    /// The user pressed Enter in a field.
    Submit(SubmitEvent),
    /// A lazy widget needs other items.
    Range(RangeEvent),
    /// A widget gained or lost the focus.
    WidgetFocus(WidgetFocusEvent),
    /// A widget has a new size.
    WidgetSize(WidgetSizeEvent),
    /// The pointer did something over a widget.
    WidgetPointer(WidgetPointerEvent),
    /// The wheel turned over a widget.
    WidgetWheel(WidgetWheelEvent),
    /// A key went down or up while the focus was in a widget.
    WidgetKey(WidgetKeyEvent),
}

impl Event {
    /// The number of its window.
    pub fn window(&self) -> u32 {
        match self {
            Self::Frame(it) => it.window,
            Self::Error(it) => it.window,
            Self::Resize(it) => it.window,
            Self::Close(it) => it.window,
            Self::Focus(it) => it.window,
            Self::Pointer(it) => it.window,
            Self::Wheel(it) => it.window,
            Self::Key(it) => it.window,
            Self::Text(it) => it.window,
            Self::Drop(it) => it.window,
            Self::Backend(it) => it.window,
            Self::Composition(it) => it.window,
            Self::System(it) => it.window,
            Self::File(it) => it.window,
            Self::Update(it) => it.window,
            Self::ProtocolError(it) => it.window,
            Self::Zoom(it) => it.window,
            Self::SizeClass(it) => it.window,
            Self::Click(it) => it.window,
            Self::Value(it) => it.window,
            Self::TextChanged(it) => it.window,
            Self::Submit(it) => it.window,
            Self::Range(it) => it.window,
            Self::WidgetFocus(it) => it.window,
            Self::WidgetSize(it) => it.window,
            Self::WidgetPointer(it) => it.window,
            Self::WidgetWheel(it) => it.window,
            Self::WidgetKey(it) => it.window,
        }
    }

    /// The id of the widget's handler that it is for.
    pub fn handler(&self) -> Option<u32> {
        match self {
            Self::Click(it) => Some(it.handler),
            Self::Value(it) => Some(it.handler),
            Self::TextChanged(it) => Some(it.handler),
            Self::Submit(it) => Some(it.handler),
            Self::Range(it) => Some(it.handler),
            Self::WidgetFocus(it) => Some(it.handler),
            Self::WidgetSize(it) => Some(it.handler),
            Self::WidgetPointer(it) => Some(it.handler),
            Self::WidgetWheel(it) => Some(it.handler),
            Self::WidgetKey(it) => Some(it.handler),
            _ => None,
        }
    }

    pub(crate) fn read(tag: u16, fields: &[u8], batch: &[u8]) -> Option<Self> {
        Some(match tag {
            structs::FrameEvent::TAG => {
                let it = structs::FrameEvent::read(fields);
                FrameEvent { window: it.window, nanoseconds: it.nanoseconds, width: it.width, height: it.height, scale: it.scale }.into()
            }
            structs::ErrorEvent::TAG => {
                let it = structs::ErrorEvent::read(fields);
                ErrorEvent { window: it.window, status: it.status, message: it.message.text_in(batch) }.into()
            }
            structs::ResizeEvent::TAG => {
                let it = structs::ResizeEvent::read(fields);
                ResizeEvent { window: it.window, width: it.width, height: it.height, scale: it.scale }.into()
            }
            structs::CloseEvent::TAG => {
                let it = structs::CloseEvent::read(fields);
                CloseEvent { window: it.window }.into()
            }
            structs::FocusEvent::TAG => {
                let it = structs::FocusEvent::read(fields);
                FocusEvent { window: it.window, focused: it.focused }.into()
            }
            structs::PointerEvent::TAG => {
                let it = structs::PointerEvent::read(fields);
                PointerEvent { window: it.window, action: it.action, x: it.x, y: it.y, button: it.button, clicks: it.clicks, shift: it.shift, control: it.control, alt: it.alt, meta: it.meta }.into()
            }
            structs::WheelEvent::TAG => {
                let it = structs::WheelEvent::read(fields);
                WheelEvent { window: it.window, x: it.x, y: it.y, across: it.across, down: it.down, shift: it.shift, control: it.control, alt: it.alt, meta: it.meta }.into()
            }
            structs::KeyEvent::TAG => {
                let it = structs::KeyEvent::read(fields);
                KeyEvent { window: it.window, key: it.key.text_in(batch), pressed: it.pressed, repeated: it.repeated, shift: it.shift, control: it.control, alt: it.alt, meta: it.meta }.into()
            }
            structs::TextEvent::TAG => {
                let it = structs::TextEvent::read(fields);
                TextEvent { window: it.window, text: it.text.text_in(batch) }.into()
            }
            structs::DropEvent::TAG => {
                let it = structs::DropEvent::read(fields);
                DropEvent { window: it.window, x: it.x, y: it.y, path: it.path.text_in(batch) }.into()
            }
            structs::BackendEvent::TAG => {
                let it = structs::BackendEvent::read(fields);
                BackendEvent { window: it.window, backend: it.backend, reasons: it.reasons.text_in(batch) }.into()
            }
            structs::CompositionEvent::TAG => {
                let it = structs::CompositionEvent::read(fields);
                CompositionEvent { window: it.window, text: it.text.text_in(batch), caret: it.caret }.into()
            }
            structs::SystemEvent::TAG => {
                let it = structs::SystemEvent::read(fields);
                SystemEvent { window: it.window, dark: it.dark, text_scale: it.text_scale }.into()
            }
            structs::FileEvent::TAG => {
                let it = structs::FileEvent::read(fields);
                FileEvent { window: it.window, request: it.request, path: it.path.text_in(batch), problem: it.problem.text_in(batch) }.into()
            }
            structs::UpdateEvent::TAG => {
                let it = structs::UpdateEvent::read(fields);
                UpdateEvent { window: it.window, nanoseconds: it.nanoseconds }.into()
            }
            structs::ProtocolErrorEvent::TAG => {
                let it = structs::ProtocolErrorEvent::read(fields);
                ProtocolErrorEvent { window: it.window, status: it.status, record_index: it.record_index, message: it.message.text_in(batch) }.into()
            }
            structs::ZoomEvent::TAG => {
                let it = structs::ZoomEvent::read(fields);
                ZoomEvent { window: it.window, factor: it.factor, text_scale: it.text_scale, level: it.level }.into()
            }
            structs::SizeClassEvent::TAG => {
                let it = structs::SizeClassEvent::read(fields);
                SizeClassEvent { window: it.window, size_class: it.size_class }.into()
            }
            structs::ClickEvent::TAG => {
                let it = structs::ClickEvent::read(fields);
                ClickEvent { window: it.window, handler: it.handler }.into()
            }
            structs::ValueEvent::TAG => {
                let it = structs::ValueEvent::read(fields);
                ValueEvent { window: it.window, handler: it.handler, value: it.value }.into()
            }
            structs::TextChangedEvent::TAG => {
                let it = structs::TextChangedEvent::read(fields);
                TextChangedEvent { window: it.window, handler: it.handler, text: it.text.text_in(batch) }.into()
            }
            structs::SubmitEvent::TAG => {
                let it = structs::SubmitEvent::read(fields);
                SubmitEvent { window: it.window, handler: it.handler, text: it.text.text_in(batch) }.into()
            }
            structs::RangeEvent::TAG => {
                let it = structs::RangeEvent::read(fields);
                RangeEvent { window: it.window, handler: it.handler, first: it.first, end: it.end }.into()
            }
            structs::WidgetFocusEvent::TAG => {
                let it = structs::WidgetFocusEvent::read(fields);
                WidgetFocusEvent { window: it.window, handler: it.handler, focused: it.focused }.into()
            }
            structs::WidgetSizeEvent::TAG => {
                let it = structs::WidgetSizeEvent::read(fields);
                WidgetSizeEvent { window: it.window, handler: it.handler, width: it.width, height: it.height }.into()
            }
            structs::WidgetPointerEvent::TAG => {
                let it = structs::WidgetPointerEvent::read(fields);
                WidgetPointerEvent { window: it.window, handler: it.handler, action: it.action, x: it.x, y: it.y, button: it.button, clicks: it.clicks, shift: it.shift, control: it.control, alt: it.alt, meta: it.meta }.into()
            }
            structs::WidgetWheelEvent::TAG => {
                let it = structs::WidgetWheelEvent::read(fields);
                WidgetWheelEvent { window: it.window, handler: it.handler, x: it.x, y: it.y, across: it.across, down: it.down, shift: it.shift, control: it.control, alt: it.alt, meta: it.meta }.into()
            }
            structs::WidgetKeyEvent::TAG => {
                let it = structs::WidgetKeyEvent::read(fields);
                WidgetKeyEvent { window: it.window, handler: it.handler, key: it.key.text_in(batch), pressed: it.pressed, repeated: it.repeated, shift: it.shift, control: it.control, alt: it.alt, meta: it.meta }.into()
            }
            _ => return None,
        })
    }

    pub(crate) fn write(&self, to: &mut Encoder) {
        match self {
            Self::Frame(it) => {
                let record = structs::FrameEvent { window: it.window, nanoseconds: it.nanoseconds, width: it.width, height: it.height, scale: it.scale };
                to.add(record);
            }
            Self::Error(it) => {
                let record = structs::ErrorEvent { window: it.window, status: it.status, message: to.string(&it.message) };
                to.add(record);
            }
            Self::Resize(it) => {
                let record = structs::ResizeEvent { window: it.window, width: it.width, height: it.height, scale: it.scale };
                to.add(record);
            }
            Self::Close(it) => {
                let record = structs::CloseEvent { window: it.window };
                to.add(record);
            }
            Self::Focus(it) => {
                let record = structs::FocusEvent { window: it.window, focused: it.focused };
                to.add(record);
            }
            Self::Pointer(it) => {
                let record = structs::PointerEvent { window: it.window, action: it.action, x: it.x, y: it.y, button: it.button, clicks: it.clicks, shift: it.shift, control: it.control, alt: it.alt, meta: it.meta };
                to.add(record);
            }
            Self::Wheel(it) => {
                let record = structs::WheelEvent { window: it.window, x: it.x, y: it.y, across: it.across, down: it.down, shift: it.shift, control: it.control, alt: it.alt, meta: it.meta };
                to.add(record);
            }
            Self::Key(it) => {
                let record = structs::KeyEvent { window: it.window, key: to.string(&it.key), pressed: it.pressed, repeated: it.repeated, shift: it.shift, control: it.control, alt: it.alt, meta: it.meta };
                to.add(record);
            }
            Self::Text(it) => {
                let record = structs::TextEvent { window: it.window, text: to.string(&it.text) };
                to.add(record);
            }
            Self::Drop(it) => {
                let record = structs::DropEvent { window: it.window, x: it.x, y: it.y, path: to.string(&it.path) };
                to.add(record);
            }
            Self::Backend(it) => {
                let record = structs::BackendEvent { window: it.window, backend: it.backend, reasons: to.string(&it.reasons) };
                to.add(record);
            }
            Self::Composition(it) => {
                let record = structs::CompositionEvent { window: it.window, text: to.string(&it.text), caret: it.caret };
                to.add(record);
            }
            Self::System(it) => {
                let record = structs::SystemEvent { window: it.window, dark: it.dark, text_scale: it.text_scale };
                to.add(record);
            }
            Self::File(it) => {
                let record = structs::FileEvent { window: it.window, request: it.request, path: to.string(&it.path), problem: to.string(&it.problem) };
                to.add(record);
            }
            Self::Update(it) => {
                let record = structs::UpdateEvent { window: it.window, nanoseconds: it.nanoseconds };
                to.add(record);
            }
            Self::ProtocolError(it) => {
                let record = structs::ProtocolErrorEvent { window: it.window, status: it.status, record_index: it.record_index, message: to.string(&it.message) };
                to.add(record);
            }
            Self::Zoom(it) => {
                let record = structs::ZoomEvent { window: it.window, factor: it.factor, text_scale: it.text_scale, level: it.level };
                to.add(record);
            }
            Self::SizeClass(it) => {
                let record = structs::SizeClassEvent { window: it.window, size_class: it.size_class };
                to.add(record);
            }
            Self::Click(it) => {
                let record = structs::ClickEvent { window: it.window, handler: it.handler };
                to.add(record);
            }
            Self::Value(it) => {
                let record = structs::ValueEvent { window: it.window, handler: it.handler, value: it.value };
                to.add(record);
            }
            Self::TextChanged(it) => {
                let record = structs::TextChangedEvent { window: it.window, handler: it.handler, text: to.string(&it.text) };
                to.add(record);
            }
            Self::Submit(it) => {
                let record = structs::SubmitEvent { window: it.window, handler: it.handler, text: to.string(&it.text) };
                to.add(record);
            }
            Self::Range(it) => {
                let record = structs::RangeEvent { window: it.window, handler: it.handler, first: it.first, end: it.end };
                to.add(record);
            }
            Self::WidgetFocus(it) => {
                let record = structs::WidgetFocusEvent { window: it.window, handler: it.handler, focused: it.focused };
                to.add(record);
            }
            Self::WidgetSize(it) => {
                let record = structs::WidgetSizeEvent { window: it.window, handler: it.handler, width: it.width, height: it.height };
                to.add(record);
            }
            Self::WidgetPointer(it) => {
                let record = structs::WidgetPointerEvent { window: it.window, handler: it.handler, action: it.action, x: it.x, y: it.y, button: it.button, clicks: it.clicks, shift: it.shift, control: it.control, alt: it.alt, meta: it.meta };
                to.add(record);
            }
            Self::WidgetWheel(it) => {
                let record = structs::WidgetWheelEvent { window: it.window, handler: it.handler, x: it.x, y: it.y, across: it.across, down: it.down, shift: it.shift, control: it.control, alt: it.alt, meta: it.meta };
                to.add(record);
            }
            Self::WidgetKey(it) => {
                let record = structs::WidgetKeyEvent { window: it.window, handler: it.handler, key: to.string(&it.key), pressed: it.pressed, repeated: it.repeated, shift: it.shift, control: it.control, alt: it.alt, meta: it.meta };
                to.add(record);
            }
        }
    }
}
