use super::{Children, Scope, show};
use crate::{
    App, Embedded, Error, Event, FileEvent, KeyEvent, Mutations, NodeInfo, Point, PointerAction, PointerButton,
    PointerEvent, Result, Role, Status, Surface, TextEvent, WheelEvent, Window,
};

/// Drives an application with no display, for tests. Each action returns once the window has settled.
pub struct Driver {
    app: Embedded,
    window: Window,
    surface: Surface<'static>,
    scale: f64,
    now: u64,
}

impl Driver {
    /// Shows a component in a window of this size.
    pub fn start<Content: Children>(
        width: f64,
        height: f64,
        content: impl Fn(&mut Scope) -> Content + 'static,
    ) -> Result<Self> {
        Self::start_app(width, height, |app| show(&app.open_window(("", width, height)), content))
    }

    /// Drives the first window that `set_up` opens.
    pub fn start_app(width: f64, height: f64, set_up: impl FnOnce(&App)) -> Result<Self> {
        let app = App::embed(set_up)?;
        let window = app.app().windows().into_iter().next().ok_or_else(|| missing("no window was opened".into()))?;
        let mut driver = Self { app, window, surface: Surface::new(0, 0)?, scale: 1.0, now: 0 };
        driver.resize(width, height, 1.0)?;
        Ok(driver)
    }

    /// The one that it drives.
    pub fn window(&self) -> &Window {
        &self.window
    }

    /// What the window shows.
    pub fn picture(&self) -> &Surface<'static> {
        &self.surface
    }

    /// `scale` is in pixels to a unit.
    pub fn resize(&mut self, width: f64, height: f64, scale: f64) -> Result<()> {
        self.surface = Surface::new((width * scale).round() as i32, (height * scale).round() as i32)?;
        self.surface.track_damage(true)?;
        self.scale = scale;
        self.settle()
    }

    /// The first with a role and a name, as it is now. [`Role::None`] or an empty name matches any.
    pub fn find(&self, role: Role, name: &str) -> Result<NodeInfo> {
        if let Some(&found) = self.window.find(role, name)?.first() {
            return Ok(found);
        }
        let others =
            self.window.find(role, "")?.into_iter().take(50).map(|it| self.text(it)).collect::<Result<Vec<_>>>()?;
        Err(missing(format!("nothing of that role is named {name:?}. There are: {others:?}")))
    }

    /// Whether any widget has this name.
    pub fn has(&self, name: &str) -> Result<bool> {
        Ok(!self.window.find(Role::None, name)?.is_empty())
    }

    /// Its text, or else its name.
    pub fn text(&self, widget: NodeInfo) -> Result<String> {
        self.window.text_of(widget.node)
    }

    /// Scrolls it into view, moves the pointer to its middle, and returns that point.
    pub fn hover(&mut self, widget: NodeInfo) -> Result<Point> {
        self.window.apply(Mutations::default().reveal(widget.node, None));
        self.settle()?;
        let now = self.window.find(widget.role, "")?.into_iter().find(|it| it.node == widget.node);
        let now = now.ok_or_else(|| missing("the widget is gone, or behind a dialog".into()))?;
        let middle = Point { x: now.x + now.width / 2.0, y: now.y + now.height / 2.0 };
        self.pointer(PointerAction::Move, middle, PointerButton::None, 0).map(|()| middle)
    }

    /// Clicks it once with the primary button.
    pub fn click(&mut self, widget: NodeInfo) -> Result<()> {
        self.click_with(widget, PointerButton::Primary, 1)
    }

    /// Clicks it with any button, some times in a row.
    pub fn click_with(&mut self, widget: NodeInfo, button: PointerButton, times: i32) -> Result<()> {
        let at = self.hover(widget)?;
        (1..=times).try_for_each(|clicks| {
            self.pointer(PointerAction::Press, at, button, clicks)?;
            self.pointer(PointerAction::Release, at, button, clicks)
        })
    }

    /// Turns the wheel over it, towards the end.
    pub fn scroll(&mut self, widget: NodeInfo, notches: f64) -> Result<()> {
        let Point { x, y } = self.hover(widget)?;
        self.feed(WheelEvent { window: self.window.number(), x, y, down: notches, ..Default::default() })
    }

    /// Drags with the primary button.
    pub fn drag(&mut self, from: impl Into<Point>, to: impl Into<Point>) -> Result<()> {
        let to = to.into();
        self.pointer(PointerAction::Press, from.into(), PointerButton::Primary, 1)?;
        self.pointer(PointerAction::Move, to, PointerButton::Primary, 0)?;
        self.pointer(PointerAction::Release, to, PointerButton::Primary, 1)
    }

    /// Types into what has the focus.
    pub fn type_text(&mut self, text: &str) -> Result<()> {
        self.feed(TextEvent { window: self.window.number(), text: text.into() })
    }

    /// Presses and releases a key, such as `Return` or `Ctrl+Shift+Left`.
    pub fn press(&mut self, keys: &str) -> Result<()> {
        let [shift, control, alt] = ["Shift+", "Ctrl+", "Alt+"].map(|held| keys.contains(held));
        let key = keys.replace("Shift+", "").replace("Ctrl+", "").replace("Alt+", "");
        let released = KeyEvent { window: self.window.number(), key, shift, control, alt, ..Default::default() };
        self.feed(KeyEvent { pressed: true, ..released.clone() })?;
        self.feed(released)
    }

    /// Answers the oldest file dialog that is open. An empty path cancels it.
    pub fn choose_file(&mut self, path: &str) -> Result<()> {
        let request = self.window.file_request().ok_or_else(|| missing("no file dialog is open".into()))?;
        self.feed(FileEvent { window: self.window.number(), request, path: path.into(), problem: String::new() })
    }

    /// Dispatches any event.
    pub fn feed(&mut self, event: impl Into<Event>) -> Result<()> {
        self.app.feed(event)?;
        self.settle()
    }

    /// Lets a moment pass, in which changes of state show and transitions end.
    pub fn settle(&mut self) -> Result<()> {
        const LONGEST_TRANSITION: u64 = 200_000_000;
        for _ in 0..2 {
            self.now += LONGEST_TRANSITION;
            if self.window.is_open() {
                self.app.tick(&self.window, &mut self.surface, self.now, self.scale)?;
            }
        }
        Ok(())
    }

    fn pointer(
        &mut self,
        action: PointerAction,
        Point { x, y }: Point,
        button: PointerButton,
        clicks: i32,
    ) -> Result<()> {
        self.feed(PointerEvent { window: self.window.number(), action, x, y, button, clicks, ..Default::default() })
    }
}

fn missing(problem: String) -> Error {
    Error::new(Status::InvalidArgument, problem)
}
