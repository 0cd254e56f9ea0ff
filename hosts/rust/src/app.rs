use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use crate::encoder::Encoder;
use crate::handle::Handle;
use crate::host::Host;
use crate::wire::Record;
use crate::{
    Canvas, Error, ErrorEvent, Event, FrameEvent, Result, Surface, Window, WindowOptions, library, records, sys,
};

type ErrorHandler = Rc<RefCell<dyn FnMut(&ErrorEvent)>>;

/// What an application and its windows share.
pub(crate) struct Link {
    pub handle: Arc<Handle>,
    /// They go with the next answer that is not a frame.
    pub commands: RefCell<Encoder>,
    windows: RefCell<BTreeMap<u32, Window>>,
    last_window: Cell<u32>,
    on_error: RefCell<Option<ErrorHandler>>,
}

impl Link {
    pub fn send<R: Record>(&self, command: impl FnOnce(&mut Encoder) -> R) {
        let commands = &mut self.commands.borrow_mut();
        let command = command(commands);
        commands.add(command);
    }
}

/// Some windows, and the loop that serves them. Clones are the same application, and stay on its thread.
///
/// A panic in a handler stops at the engine's edge, and becomes [`Status::HostFailed`](crate::Status::HostFailed).
#[derive(Clone)]
pub struct App(pub(crate) Rc<Link>);

impl App {
    /// Runs the engine's loop until no window is left. `set_up` opens the first.
    pub fn run(set_up: impl FnOnce(&App)) -> Result<()> {
        library::load_desktop()?;
        // SAFETY: the host outlasts the call.
        Host::new(Self::new()?).serve(set_up, |app, host| unsafe { sys::app_run(app, host) })
    }

    /// Starts an application for a loop of your own. Its windows are drawn on your surfaces.
    pub fn embed(set_up: impl FnOnce(&App)) -> Result<Embedded> {
        let mut host = Host::new(Self::new()?);
        // SAFETY: as in `run`.
        host.serve(set_up, |app, host| unsafe { sys::app_start(app, host) })?;
        Ok(Embedded(host))
    }

    /// It appears when the handler returns.
    pub fn open_window(&self, options: impl Into<WindowOptions>) -> Window {
        self.0.last_window.update(|number| number + 1);
        let window = Window::open(self.0.clone(), self.0.last_window.get(), options.into());
        self.0.windows.borrow_mut().insert(window.number(), window.clone());
        window
    }

    /// Those that are open.
    pub fn windows(&self) -> Vec<Window> {
        self.0.windows.borrow().values().filter(|window| window.is_open()).cloned().collect()
    }

    /// Without one, a failure ends the application, and the call that is running it returns the error.
    pub fn on_error(&self, handle: impl FnMut(&ErrorEvent) + 'static) {
        self.0.on_error.replace(Some(Rc::new(RefCell::new(handle))));
    }

    /// Closes every window.
    pub fn quit(&self) {
        self.windows().iter().for_each(Window::close);
    }

    /// The text on the clipboard.
    pub fn clipboard(&self) -> Result<String> {
        sys::app_clipboard(self.0.handle.get())?.into_text()
    }

    /// Puts text on the clipboard.
    pub fn set_clipboard(&self, text: &str) {
        self.0.send(|to| records::SetClipboard { text: to.string(text) });
    }

    /// To screen readers, and for saving its zoom. Under `run` it starts as the name of the program.
    pub fn set_name(&self, name: &str) {
        self.0.send(|to| records::SetName { name: to.string(name) });
    }

    /// Zooms all windows of widgets by 1.2 to the power of `level`, which is held between -8 and 8.
    pub fn set_zoom_level(&self, level: i32) {
        self.0.send(|_| records::SetZoom { level });
    }

    fn new() -> Result<Self> {
        let (commands, windows, last_window, on_error) = Default::default();
        Ok(Self(Rc::new(Link { handle: sys::app_create()?.into(), commands, windows, last_window, on_error })))
    }

    fn window(&self, number: u32) -> Option<Window> {
        self.0.windows.borrow().get(&number).cloned()
    }

    pub(crate) fn paint(&self, canvas: &mut Canvas, frame: &FrameEvent) {
        canvas.clear(0xFFFFFFFF).set_pixel_scale(frame.scale);
        if let Some(window) = self.window(frame.window) {
            window.paint(canvas, frame);
        }
    }

    /// Returns whether the event was consumed.
    pub(crate) fn dispatch(&self, event: &Event) -> Result<bool> {
        if let Event::Error(error) = event {
            let handle = self.0.on_error.borrow().clone();
            handle.ok_or_else(|| Error::new(error.status, &error.message))?.borrow_mut()(error);
            // What the failure cut short goes on in the next frame.
            self.windows().iter().for_each(Window::resume);
            return Ok(true);
        }
        let is_consumed = self.window(event.window()).is_some_and(|window| window.handle(event));
        if let Event::ProtocolError(it) = event {
            let error = ErrorEvent { window: it.window, status: it.status, message: it.message.clone() };
            return Ok(is_consumed || self.dispatch(&error.into())?);
        }
        self.update();
        Ok(is_consumed)
    }

    fn update(&self) {
        self.windows().iter().for_each(Window::update);
        let closed: Vec<_> = self.0.windows.borrow_mut().extract_if(.., |_, window| !window.is_open()).collect();
        closed.iter().for_each(|(_, window)| window.drop_handlers());
    }

    /// Handlers may hold the application, so it would otherwise never be dropped.
    pub(crate) fn drop_handlers(&self) {
        self.0.windows.take().values().for_each(Window::drop_handlers);
        drop(self.0.on_error.take());
    }
}

/// An application in a loop of your own. Dropping it ends the application.
pub struct Embedded(Host);

impl Embedded {
    /// The application.
    pub fn app(&self) -> &App {
        &self.0.app
    }

    /// Dispatches an event, and returns whether it was consumed.
    pub fn feed(&mut self, event: impl Into<Event>) -> Result<bool> {
        let mut batch = Encoder::default();
        event.into().write(&mut batch);
        // SAFETY: the host outlasts the call.
        self.0.serve(|_| {}, |app, host| unsafe { sys::app_feed(app, host, batch.bytes()) })
    }

    /// Draws a window if it needs a frame, and returns whether it did. `scale` is in pixels to a unit.
    pub fn tick(&mut self, window: &Window, surface: &mut Surface, nanoseconds: u64, scale: f64) -> Result<bool> {
        if !self.app().0.commands.borrow().bytes().is_empty() {
            window.request_frame(); // They go with its answer.
        }
        let (window, surface) = (window.number(), surface.handle());
        // SAFETY: as in `feed`.
        self.0.serve(|_| {}, |app, host| unsafe { sys::app_tick(app, host, window, surface, scale, nanoseconds) })
    }
}

impl Drop for Embedded {
    fn drop(&mut self) {
        // SAFETY: as in `feed`. It fails only if the application has already ended.
        let _ = self.0.serve(|_| {}, |app, host| unsafe { sys::app_stop(app, host) });
    }
}
