//! Components, and what they are lent as they are built.

use std::any::{Any, TypeId};
use std::ops::Deref;
use std::rc::Rc;

use super::state::following;
use super::view::Parts;
use super::{Children, Environment, State, View, column};
use crate::{FrameWork, Widget};

/// Is lent to a component as it is built. It also has the methods of [`FrameWork`].
pub struct Scope<'build> {
    pub(super) work: &'build FrameWork<'build>,
    pub(super) environment: &'build Environment,
    pub(super) remembered: &'build mut Vec<Box<dyn Any>>,
    pub(super) next_slot: usize,
}

impl Scope<'_> {
    /// A value that is dropped with the component. Each build must make the same such calls, in the same order.
    pub fn remember<T: 'static>(&mut self, make: impl FnOnce() -> T) -> &mut T {
        if self.next_slot == self.remembered.len() {
            // It runs only once, so it follows no state.
            self.remembered.push(Box::new(following(None, make)));
        }
        self.next_slot += 1;
        self.remembered[self.next_slot - 1]
            .downcast_mut()
            .expect("a component must remember the same things in each build")
    }

    /// A remembered state.
    pub fn state<T: 'static>(&mut self, first: impl FnOnce() -> T) -> State<T> {
        self.remember(|| State::new(first())).clone()
    }

    /// The window's theme, zoom and size class.
    pub fn environment(&self) -> &Environment {
        self.environment
    }
}

impl<'build> Deref for Scope<'build> {
    type Target = FrameWork<'build>;

    fn deref(&self) -> &Self::Target {
        self.work
    }
}

type Build = dyn Fn(&mut Scope, &Parts) -> Option<Parts>;

/// A function that describes a view, with what tells it from others.
#[derive(Clone)]
pub(super) struct Component {
    pub kind: TypeId,
    /// It also gets the view that it stands in for.
    pub build: Rc<Build>,
    pub inputs: Option<Rc<dyn Inputs>>,
}

pub(super) trait Inputs: Any {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: PartialEq + 'static> Inputs for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

/// A view whose place is taken by what `build` describes, with all that is set on the view.
pub(super) fn expanded<Kind, Content: Children, F: Fn(&mut Scope) -> Content + 'static>(
    widget: Widget,
    build: F,
) -> View<Kind> {
    let build = Rc::new(move |scope: &mut Scope, given: &Parts| {
        let mut all = column(build(scope)).0;
        let mut content = if all.children.len() > 1 { all } else { all.children.pop()? };
        content.merge(given);
        Some(content)
    });
    let mut view = View::of(widget);
    view.0.component = Some(Component { kind: TypeId::of::<F>(), build, inputs: None });
    view
}

/// A part of a window that is described anew when a state that it read changes, or when its parent is. Several views
/// are put in a column. Modifiers that are set on the result go to what it describes.
pub fn component<Content: Children>(build: impl Fn(&mut Scope) -> Content + 'static) -> View {
    expanded(Widget::Component, build)
}

/// A component that is not described anew with its parent while its inputs are equal. So `build` may capture nothing.
pub fn memo<T: PartialEq + 'static, Content: Children, F: Fn(&mut Scope, &T) -> Content + 'static>(
    inputs: T,
    build: F,
) -> View {
    const { assert!(size_of::<F>() == 0, "pass what the closure captures as inputs") };
    let inputs = Rc::new(inputs);
    let kept = inputs.clone();
    let mut view = component(move |scope| build(scope, &kept));
    view.0.component = view.0.component.map(|it| Component { inputs: Some(inputs), ..it });
    view
}
