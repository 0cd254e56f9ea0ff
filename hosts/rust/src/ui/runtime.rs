//! The components of one window: which to build, and where its events go.

use std::any::{Any, TypeId};
use std::collections::{BTreeSet, HashMap, HashSet};
use std::mem::take;
use std::sync::Arc;

use super::handlers::Handler;
use super::mailbox::{Bell, Mail, Mailbox};
use super::state::following;
use super::view::Parts;
use super::{Children, Ref, Scope, State, component};
use crate::{
    App, Appearance, Color, Element, Event, FrameWork, Mutations, Prop, Result, SizeClass, Value, Widget, Window,
    WindowOptions, ZoomEvent, limits,
};

/// Opens one window that shows a component, and returns when it is closed.
pub fn run<Content: Children>(
    options: impl Into<WindowOptions>,
    content: impl Fn(&mut Scope) -> Content + 'static,
) -> Result<()> {
    App::run(|app| show(&app.open_window(options), content))
}

/// Makes a window of any application show a component.
pub fn show<Content: Children>(window: &Window, content: impl Fn(&mut Scope) -> Content + 'static) {
    window.set_runtime(Runtime::new(window, component(content).0));
    window.apply(&mut Mutations::default());
    window.request_frame();
}

/// What all of a window's components share. One that reads a part follows it. Clones are the same.
#[derive(Clone)]
pub struct Environment {
    window: Window,
    appearance: State<Appearance>,
    is_system_dark: State<bool>,
    zoom: State<ZoomEvent>,
    size_class: State<SizeClass>,
}

impl Environment {
    /// Chooses light or dark, or leaves it to the system.
    pub fn set_appearance(&self, appearance: Appearance) {
        self.appearance.set(appearance);
        self.set(Prop::Appearance, &Value::choice(appearance as u32));
    }

    /// Sets the color that the theme is made from.
    pub fn set_accent(&self, color: Color) {
        self.set(Prop::Accent, &Value::color(color));
    }

    /// Whether the theme is dark now.
    pub fn is_dark(&self) -> bool {
        match self.appearance.get() {
            Appearance::System => self.is_system_dark.get(),
            chosen => chosen == Appearance::Dark,
        }
    }

    /// The user's zoom and the system's text scale.
    pub fn zoom(&self) -> ZoomEvent {
        self.zoom.get()
    }

    /// How wide the window is.
    pub fn size_class(&self) -> SizeClass {
        self.size_class.get()
    }

    fn set(&self, name: Prop, value: &Value) {
        self.window.apply(Mutations::default().set(Mutations::ROOT, name, value));
    }
}

/// The keys on the way to a component, and its kind. Those that have the same are told apart by their order.
type Place = (String, TypeId);

/// What one build of a component has in the window.
#[derive(Default)]
struct Holdings {
    children: HashMap<Place, Vec<u32>>,
    handlers: Vec<u32>,
    references: HashSet<Ref>,
}

#[derive(Default)]
struct Instance {
    view: Parts,
    depth: u32,
    bell: Option<Arc<Bell>>,
    remembered: Vec<Box<dyn Any>>,
    holdings: Holdings,
}

struct Description {
    owner: u32,
    depth: u32,
    elements: Vec<Element>,
    old: Holdings,
    new: Holdings,
}

pub(crate) struct Runtime {
    environment: Environment,
    mailbox: Arc<Mailbox>,
    mutations: Mutations,
    instances: HashMap<u32, Instance>,
    stale: BTreeSet<(u32, u32)>, // Depths and nodes, as a parent may end or change its children.
    handlers: HashMap<u32, (u32, Handler)>,
    to_serve: Vec<Ref>,
    ids: Ids,
    /// The first build waits for an event, after which the engine has a tree to measure in.
    has_started: bool,
    was_refused: bool,
}

#[derive(Default)]
struct Ids {
    taken: u32,
    free: Vec<u32>,
    freed_in_batch: Vec<u32>, // The engine still knows these.
}

impl Ids {
    fn take(&mut self) -> u32 {
        self.free.pop().unwrap_or_else(|| {
            self.taken += 1;
            Mutations::ROOT + self.taken
        })
    }
}

impl Runtime {
    fn new(window: &Window, view: Parts) -> Self {
        let (appearance, is_system_dark, mutations, handlers, to_serve, ids) = Default::default();
        let zoom = State::new(ZoomEvent { factor: 1.0, text_scale: 1.0, ..ZoomEvent::default() });
        let size_class = State::new(SizeClass::Expanded);
        Self {
            environment: Environment { window: window.clone(), appearance, is_system_dark, zoom, size_class },
            mailbox: Mailbox::new(window.frame_requester()),
            mutations,
            instances: [(Mutations::ROOT, Instance { view, ..Instance::default() })].into(),
            stale: [(0, Mutations::ROOT)].into(),
            handlers,
            to_serve,
            ids,
            has_started: false,
            was_refused: false,
        }
    }

    pub(crate) fn handle(&mut self, event: &Event) -> bool {
        self.has_started = true;
        match event {
            Event::Zoom(now) => self.environment.zoom.set(now.clone()),
            Event::SizeClass(now) => self.environment.size_class.set(now.size_class),
            Event::System(now) => self.environment.is_system_dark.set(now.dark),
            Event::ProtocolError(_) => {
                self.was_refused = true;
                self.ids.free.clear(); // The engine still has the nodes that the batch would have removed.
            }
            _ => {}
        }
        let Some((owner, handler)) = event.handler().and_then(|id| self.handlers.get(&id)).cloned() else {
            return false;
        };
        if matches!(event, Event::TextChanged(_)) {
            self.invalidate(owner); // So that a field goes back if the handler leaves its state as it was.
        }
        handler(event)
    }

    pub(crate) fn update(&mut self, work: &FrameWork) {
        if !self.has_started {
            return;
        }
        for mail in self.mailbox.take() {
            match mail {
                Mail::Rebuild(bell) => bell.upgrade().into_iter().for_each(|bell| self.invalidate(bell.node)),
                Mail::Serve(reference) => self.to_serve.push(reference),
            }
        }
        if !self.stale.is_empty() && take(&mut self.was_refused) {
            self.stale.extend(self.instances.iter().map(|(&node, it)| (it.depth, node)));
        }
        while let Some((_, node)) = self.stale.pop_first() {
            self.build(node, work);
        }
        if !self.was_refused {
            self.to_serve.drain(..).for_each(|it| it.serve(&self.mailbox, &mut self.mutations));
            self.ids.free.append(&mut self.ids.freed_in_batch);
        }
        if !self.mutations.is_empty() {
            work.window().apply(&mut self.mutations);
        }
    }

    fn invalidate(&mut self, node: u32) {
        self.stale.extend(self.instances.get(&node).map(|it| (it.depth, node)));
    }

    /// If the component panics, what it showed stays.
    fn build(&mut self, node: u32, work: &FrameWork) {
        let Some(Instance { view, depth, bell, remembered, holdings }) = self.instances.get_mut(&node) else { return };
        assert!(*depth <= limits::MAX_TREE_DEPTH, "components are nested past MAX_TREE_DEPTH");
        *bell = Some(Arc::new(Bell { mailbox: self.mailbox.clone(), node }));
        let mut scope = Scope { work, environment: &self.environment, remembered, next_slot: 0 };
        let content = following(bell.clone(), || (view.component.as_ref()?.build)(&mut scope, view));

        let (old, new) = (take(holdings), Holdings::default());
        let mut description = Description { owner: node, depth: *depth, elements: Vec::new(), old, new };
        // Each is taken from the end, in the order of the last build.
        description.old.handlers.reverse();
        description.old.children.values_mut().for_each(|same| same.reverse());
        if let Some(content) = content {
            self.add(&mut description, content, "");
        }
        let Description { elements, mut old, new, .. } = description;
        self.mutations.describe(node, &elements);
        old.references.retain(|it| !new.references.contains(it));
        self.release(node, old);
        self.instances.entry(node).or_default().holdings = new;
    }

    fn add(&mut self, description: &mut Description, view: Parts, path: &str) {
        let key = &view.element.key;
        let path = if key.is_empty() { path } else { &format!("{path}{}:{key}", key.len()) };
        if let Some(component) = &view.component {
            return self.add_component(description, (path.into(), component.kind), view);
        }
        let Parts { mut element, handlers, children, reference, .. } = view;
        for (name, handler) in handlers {
            let id = description.old.handlers.pop().unwrap_or_else(|| self.ids.take());
            description.new.handlers.push(id);
            self.handlers.insert(id, (description.owner, handler));
            element.set(name, Value::handler(id));
        }
        if let Some(reference) = reference {
            let freed = reference.bind(&self.mailbox, description.owner, &mut element, || self.ids.take());
            self.ids.freed_in_batch.extend(freed);
            self.to_serve.push(reference.clone());
            description.new.references.insert(reference);
        }
        description.elements.push(Element { child_count: children.len() as u32, ..element });
        children.into_iter().for_each(|child| self.add(description, child, path));
    }

    fn add_component(&mut self, description: &mut Description, place: Place, view: Parts) {
        let node = description.old.children.get_mut(&place).and_then(Vec::pop).unwrap_or_else(|| self.ids.take());
        description.new.children.entry(place).or_default().push(node);
        description.elements.push(Element { widget: Widget::Component, node, ..Element::default() });
        let instance = self.instances.entry(node).or_default();
        if !shows_the_same(&instance.view, &view) {
            (instance.view, instance.depth) = (view, description.depth + 1);
            self.invalidate(node);
        }
    }

    fn release(&mut self, owner: u32, holdings: Holdings) {
        let freed = &mut self.ids.freed_in_batch;
        freed.extend(holdings.references.iter().filter_map(|it| it.unbind(&self.mailbox, owner)));
        freed.extend(holdings.handlers.into_iter().filter(|id| self.handlers.remove(id).is_some()));
        for node in holdings.children.into_values().flatten() {
            self.ids.freed_in_batch.push(node);
            if let Some(child) = self.instances.remove(&node) {
                self.release(node, child.holdings);
            }
        }
    }
}

/// Only a `memo` can be known to, and only if no closure has been set on it.
fn shows_the_same(old: &Parts, new: &Parts) -> bool {
    let inputs = |view: &Parts| view.component.as_ref().filter(|_| view.handlers.is_empty())?.inputs.clone();
    inputs(old).zip(inputs(new)).is_some_and(|(old, new)| (*old).equals(&*new as &dyn Any))
        && old.element == new.element
        && old.reference == new.reference
}
