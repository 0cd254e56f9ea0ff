use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::{Arc, Weak};

use crate::app::Link;
use crate::encoder::Encoder;
use crate::handle::Handle;
use crate::ui::Runtime;
use crate::wire::Record;
use crate::{
    App, Backend, Canvas, Cursor, Event, FileEvent, FileMode, FrameEvent, Mutations, NodeInfo, Result, Role, Size,
    SizeRequest, records, sys,
};

/// What a window is like when it opens. `("Title", width, height)` converts to it.
#[derive(Clone, Debug, PartialEq)]
pub struct WindowOptions {
    /// For its frame.
    pub title: String,
    /// In logical units.
    pub width: f64,
    /// In logical units.
    pub height: f64,
    /// Whether the user may resize it.
    pub resizable: bool,
    /// Whether frames wait for the display.
    pub vsync: bool,
    /// What draws it.
    pub backend: Backend,
}

impl<Length: Into<f64>> From<(&str, Length, Length)> for WindowOptions {
    fn from((title, width, height): (&str, Length, Length)) -> Self {
        let (title, width, height) = (title.into(), width.into(), height.into());
        Self { title, width, height, resizable: true, vsync: true, backend: Backend::Automatic }
    }
}

type Painter = dyn FnMut(&mut Canvas, &FrameEvent, &FrameWork);
type Listener = dyn FnMut(&Event, &FrameWork) -> bool;
type FileHandler = Box<dyn FnOnce(&FileEvent)>;

/// They may hold their window, so they are dropped when it closes.
#[derive(Default)]
struct Handlers {
    paint: Option<Rc<RefCell<Painter>>>,
    event: Option<Rc<RefCell<Listener>>>,
    runtime: Option<Rc<RefCell<Runtime>>>,
    file_dialogs: BTreeMap<u32, FileHandler>,
}

struct Inner {
    link: Rc<Link>,
    number: u32,
    is_open: Cell<bool>,
    last_request: Cell<u32>,
    handlers: RefCell<Handlers>,
}

/// A window of an [`App`]. Clones are the same window. Changes take effect when the handler that makes them returns.
///
/// It stays on the UI thread. Other threads get a [`FrameRequester`], or a [`State`](crate::ui::State).
///
/// ```compile_fail,E0277
/// gesso::App::run(|app| {
///     let window = app.open_window(("Title", 200, 100));
///     std::thread::spawn(move || window.close());
/// });
/// ```
#[derive(Clone)]
pub struct Window(Rc<Inner>);

impl Window {
    pub(crate) fn open(link: Rc<Link>, number: u32, options: WindowOptions) -> Self {
        let WindowOptions { title, width, height, resizable, vsync, backend } = options;
        let (is_open, last_request) = (true.into(), 0.into());
        let opened = Self(Rc::new(Inner { link, number, is_open, last_request, handlers: RefCell::default() }));
        opened.send(|window, to| records::OpenWindow {
            window,
            title: to.string(&title),
            width,
            height,
            resizable,
            vsync,
            backend,
        });
        opened
    }

    /// The one that its events carry.
    pub fn number(&self) -> u32 {
        self.0.number
    }

    /// False once it has been told to close.
    pub fn is_open(&self) -> bool {
        self.0.is_open.get()
    }

    /// The application that it belongs to.
    pub fn app(&self) -> App {
        App(self.0.link.clone())
    }

    /// Sets what draws each frame. The canvas starts white, in logical units.
    pub fn on_paint(&self, paint: impl FnMut(&mut Canvas, &FrameEvent, &FrameWork) + 'static) -> &Self {
        self.0.handlers.borrow_mut().paint = Some(Rc::new(RefCell::new(paint)));
        self
    }

    /// Sets what gets its other events, and returns whether it consumed each.
    pub fn on_event(&self, handle: impl FnMut(&Event, &FrameWork) -> bool + 'static) -> &Self {
        self.0.handlers.borrow_mut().event = Some(Rc::new(RefCell::new(handle)));
        self
    }

    /// Asks for a frame. Requests before it count as one.
    pub fn request_frame(&self) {
        self.frame_requester().request_frame();
    }

    /// The same, for any thread.
    pub fn frame_requester(&self) -> FrameRequester {
        FrameRequester { app: Arc::downgrade(&self.0.link.handle), window: self.number() }
    }

    /// Renames it.
    pub fn set_title(&self, title: &str) {
        self.send(|window, to| records::SetTitle { window, title: to.string(title) });
    }

    /// Asks the system for a new size, in logical units.
    pub fn resize(&self, width: f64, height: f64) {
        self.send(|window, _| records::ResizeWindow { window, width, height });
    }

    /// Sets the pointer's look over it.
    pub fn set_cursor(&self, cursor: Cursor) {
        self.send(|window, _| records::SetCursor { window, cursor });
    }

    /// The engine's loop ends when no window is left.
    pub fn close(&self) {
        self.send(|window, _| records::CloseWindow { window });
        self.0.is_open.set(false);
    }

    /// Opens the system's file dialog, and returns at once. `extensions` is such as `txt;md`, or empty for any file.
    pub fn choose_file(
        &self,
        mode: FileMode,
        location: &str,
        extensions: &str,
        then: impl FnOnce(&FileEvent) + 'static,
    ) {
        let request = self.0.last_request.get() + 1;
        self.0.last_request.set(request);
        self.send(|window, to| records::ChooseFile {
            window,
            request,
            mode,
            location: to.string(location),
            extensions: to.string(extensions),
        });
        self.0.handlers.borrow_mut().file_dialogs.insert(request, Box::new(then));
    }

    /// For your own loop: the oldest request that awaits a [`FileEvent`].
    pub fn file_request(&self) -> Option<u32> {
        self.0.handlers.borrow().file_dialogs.keys().next().copied()
    }

    /// Changes its tree of widgets, and empties `mutations`. From then on the engine draws it.
    pub fn apply(&self, mutations: &mut Mutations) {
        self.send(|window, to| records::UpdateTree { window, mutations: to.take(&mut mutations.0) });
    }

    /// The widgets that the user can reach that have a role and a name. [`Role::None`] or an empty name matches any.
    pub fn find(&self, role: Role, name: &str) -> Result<Vec<NodeInfo>> {
        sys::app_find(self.0.link.handle.get(), self.number(), role, name.as_bytes())?.into_values()
    }

    /// A node's text, or else its name.
    pub fn text_of(&self, node: u32) -> Result<String> {
        sys::app_node_text(self.0.link.handle.get(), self.number(), node)?.into_text()
    }

    pub(crate) fn set_runtime(&self, runtime: Runtime) {
        self.0.handlers.borrow_mut().runtime = Some(Rc::new(RefCell::new(runtime)));
    }

    pub(crate) fn paint(&self, canvas: &mut Canvas, frame: &FrameEvent) {
        let paint = self.0.handlers.borrow().paint.clone();
        if let Some(paint) = paint {
            paint.borrow_mut()(canvas, frame, &FrameWork(self));
        }
    }

    pub(crate) fn handle(&self, event: &Event) -> bool {
        if let Event::File(chosen) = event {
            let then = self.0.handlers.borrow_mut().file_dialogs.remove(&chosen.request);
            then.into_iter().for_each(|then| then(chosen));
        }
        let listener = self.0.handlers.borrow().event.clone();
        let is_consumed = self.runtime().is_some_and(|it| it.borrow_mut().handle(event))
            || listener.is_some_and(|it| it.borrow_mut()(event, &FrameWork(self)));
        if matches!(event, Event::Close(_)) && !is_consumed {
            self.close();
        }
        is_consumed
    }

    /// Runs after each event of the application.
    pub(crate) fn update(&self) {
        if let Some(runtime) = self.runtime().filter(|_| self.is_open()) {
            runtime.borrow_mut().update(&FrameWork(self));
        }
    }

    pub(crate) fn resume(&self) {
        if self.runtime().is_some() {
            self.request_frame();
        }
    }

    pub(crate) fn drop_handlers(&self) {
        self.0.is_open.set(false);
        drop(self.0.handlers.take());
    }

    fn runtime(&self) -> Option<Rc<RefCell<Runtime>>> {
        self.0.handlers.borrow().runtime.clone()
    }

    fn send<R: Record>(&self, command: impl FnOnce(u32, &mut Encoder) -> R) {
        if self.is_open() {
            self.0.link.send(|to| command(self.number(), to));
        }
    }
}

/// Lets any thread ask for a frame of one window.
#[derive(Clone, Debug)]
pub struct FrameRequester {
    app: Weak<Handle>,
    window: u32,
}

impl FrameRequester {
    /// Does nothing once the window or its application is gone.
    pub fn request_frame(&self) {
        if let Some(app) = self.app.upgrade() {
            let _ = sys::app_request_frame(app.get(), self.window);
        }
    }
}

/// Is lent to what the engine calls: a painter, a handler of events or a component. So measuring happens only there.
///
/// ```compile_fail,E0521
/// gesso::App::run(|app| {
///     let mut kept = None;
///     app.open_window(("Title", 200, 100)).on_paint(move |_, _, work| drop(kept.replace(work)));
/// });
/// ```
pub struct FrameWork<'turn>(&'turn Window);

impl FrameWork<'_> {
    /// The window that the work is for.
    pub fn window(&self) -> &Window {
        self.0
    }

    /// The size of each node or text. An error's record is the request at fault.
    pub fn measure(&self, requests: &[SizeRequest]) -> Result<Vec<Size>> {
        let message =
            Encoder::message(|to| records::SizeRequests { requests: to.list_of(requests, |to, it| it.encode(to)) });
        sys::app_measure(self.0.0.link.handle.get(), self.0.number(), message.bytes())?.into_values()
    }
}
