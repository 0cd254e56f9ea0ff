use std::hash::{Hash, Hasher};
use std::sync::{Arc, Mutex, Weak};

use super::mailbox::{Mail, Mailbox, lock};
use crate::{Element, Mutations, Widget};

type Request = Box<dyn FnOnce(&mut Mutations, u32) -> &mut Mutations + Send>;

struct Binding {
    mailbox: Weak<Mailbox>,
    owner: u32, // The component that described it last.
    node: u32,
    identity: (Widget, String),
}

#[derive(Default)]
struct Shared {
    requests: Vec<Request>,
    binding: Option<Binding>,
}

/// Acts on the widget of one view, for what a description cannot say. Clones are the same, and any thread may use it.
/// What is asked while there is no such widget waits until there is.
#[derive(Clone, Default)]
pub struct Ref(Arc<Mutex<Shared>>);

impl Ref {
    /// Gives it the focus.
    pub fn focus(&self) {
        self.ask(Box::new(Mutations::focus));
    }

    /// Scrolls it into view.
    pub fn reveal(&self) {
        self.ask(Box::new(|to, node| to.reveal(node, None)));
    }

    /// Scrolls a lazy widget to one of its items.
    pub fn scroll_to(&self, index: i32) {
        self.ask(Box::new(move |to, node| to.reveal(node, Some(index))));
    }

    /// Its view must then leave the text out.
    pub fn set_text(&self, text: impl Into<String>) {
        let text = text.into();
        self.ask(Box::new(move |to, node| to.set_text(node, &text)));
    }

    /// Adds to the end of its text.
    pub fn append_text(&self, text: impl Into<String>) {
        let text = text.into();
        self.ask(Box::new(move |to, node| to.append_text(node, &text)));
    }

    /// For [`Window::text_of`](crate::Window::text_of) or a [`SizeRequest`](crate::SizeRequest), if there is a widget.
    pub fn node(&self) -> Option<u32> {
        lock(&self.0).binding.as_ref().map(|it| it.node)
    }

    fn ask(&self, request: Request) {
        let mut shared = lock(&self.0);
        shared.requests.push(request);
        if shared.requests.len() == 1
            && let Some(mailbox) = shared.binding.as_ref().and_then(|it| it.mailbox.upgrade())
        {
            mailbox.post(Mail::Serve(self.clone()));
        }
    }

    /// Gives the element its node, which is new unless it has one of this kind and key in this window. Returns the node
    /// that it no longer has.
    pub(super) fn bind(
        &self,
        mailbox: &Arc<Mailbox>,
        owner: u32,
        element: &mut Element,
        new_node: impl FnOnce() -> u32,
    ) -> Option<u32> {
        let mut shared = lock(&self.0);
        let identity = (element.widget, element.key.clone());
        let old = shared.binding_in(mailbox);
        let node = old.filter(|it| it.identity == identity).map_or_else(new_node, |it| it.node);
        let freed = old.map(|it| it.node).filter(|&it| it != node);
        shared.binding = Some(Binding { mailbox: Arc::downgrade(mailbox), owner, node, identity });
        element.node = node;
        freed
    }

    /// Returns the node that it had, unless another component has taken it over.
    pub(super) fn unbind(&self, mailbox: &Arc<Mailbox>, owner: u32) -> Option<u32> {
        let mut shared = lock(&self.0);
        shared.binding_in(mailbox).filter(|it| it.owner == owner)?;
        shared.binding.take().map(|it| it.node)
    }

    pub(super) fn serve(&self, mailbox: &Arc<Mailbox>, mutations: &mut Mutations) {
        let mut shared = lock(&self.0);
        if let Some(node) = shared.binding_in(mailbox).map(|it| it.node) {
            for request in shared.requests.drain(..) {
                request(mutations, node);
            }
        }
    }
}

impl Shared {
    fn binding_in(&self, mailbox: &Arc<Mailbox>) -> Option<&Binding> {
        self.binding.as_ref().filter(|it| it.mailbox.as_ptr() == Arc::as_ptr(mailbox))
    }
}

/// Whether they are the same reference.
impl PartialEq for Ref {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Ref {}

impl Hash for Ref {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        Arc::as_ptr(&self.0).hash(hasher);
    }
}
