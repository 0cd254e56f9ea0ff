use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::rc::Rc;

use super::Ref;
use super::handlers::Handler;
use super::scope::Component;
use crate::{Color, ColorRole, Element, Setting, ShapeRole, SpaceRole, Value, Widget};

/// A view of any kind.
#[derive(Clone, Default)]
pub struct Parts {
    pub(super) element: Element,
    pub(super) handlers: BTreeMap<Setting, Handler>,
    pub(super) children: Vec<Parts>,
    pub(super) reference: Option<Ref>,
    /// It describes the widget in this one's place.
    pub(super) component: Option<Component>,
}

impl Parts {
    /// Takes on all that the user gave to a view that this stands in for. Its children go last, as a context menu must.
    pub(super) fn merge(&mut self, given: &Self) {
        given.element.props.iter().for_each(|(name, value)| self.element.set(*name, value.clone()));
        given.element.modifiers.iter().for_each(|(name, value)| self.element.set(*name, value.clone()));
        for (name, theirs) in given.handlers.clone() {
            let both = match self.handlers.remove(&name) {
                Some(own) => Rc::new(move |event: &_| own(event) && theirs(event)),
                None => theirs,
            };
            self.handlers.insert(name, both);
        }
        self.reference = given.reference.clone().or(self.reference.take());
        self.children.extend(given.children.iter().cloned());
    }
}

/// The description of a widget. Its `Kind` decides which setters it has besides the modifiers.
#[must_use]
pub struct View<Kind = ()>(pub(super) Parts, PhantomData<Kind>);

impl<Kind> View<Kind> {
    /// Tells it from its siblings, so that its state goes with it when they are reordered.
    pub fn key(mut self, key: impl ToString) -> Self {
        self.0.element.key = key.to_string();
        self
    }

    /// Lets `reference` act on the widget.
    pub fn reference(mut self, reference: &Ref) -> Self {
        self.0.reference = Some(reference.clone());
        self
    }

    /// Forgets its kind, so that the arms of an `if` or a `match` can differ.
    pub fn any(self) -> View {
        View(self.0, PhantomData)
    }

    pub(crate) fn of(widget: Widget) -> Self {
        Self(Parts { element: Element { widget, ..Element::default() }, ..Parts::default() }, PhantomData)
    }

    pub(crate) fn set(mut self, name: impl Into<Setting>, value: Value) -> Self {
        self.0.element.set(name, value);
        self
    }

    pub(crate) fn on(mut self, name: impl Into<Setting>, handler: Handler) -> Self {
        self.0.handlers.insert(name.into(), handler);
        self
    }

    pub(crate) fn append(mut self, children: impl Children) -> Self {
        children.append_to(&mut self.0.children);
        self
    }
}

impl<Kind> Clone for View<Kind> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

/// A view, or an `Option`, `Vec`, array or tuple of these.
pub trait Children {
    #[doc(hidden)]
    fn append_to(self, all: &mut Vec<Parts>);
}

impl<Kind> Children for View<Kind> {
    fn append_to(self, all: &mut Vec<Parts>) {
        all.push(self.0);
    }
}

macro_rules! collections {
    ($(impl<$($count:ident)?> $type:ty),*) => {$(
        impl<T: Children, $(const $count: usize)?> Children for $type {
            fn append_to(self, all: &mut Vec<Parts>) {
                self.into_iter().for_each(|each| each.append_to(all));
            }
        }
    )*};
}
collections!(impl<> Option<T>, impl<> Vec<T>, impl<N> [T; N]);

macro_rules! tuples {
    () => {
        impl Children for () {
            fn append_to(self, _: &mut Vec<Parts>) {}
        }
    };
    ($first:ident $($rest:ident)*) => {
        #[allow(non_snake_case)]
        impl<$first: Children, $($rest: Children),*> Children for ($first, $($rest),*) {
            fn append_to(self, all: &mut Vec<Parts>) {
                let ($first, $($rest),*) = self;
                $first.append_to(all);
                $($rest.append_to(all);)*
            }
        }
        tuples!($($rest)*);
    };
}
tuples!(A B C D E F G H I J K L M N O P);

/// A number, or one of the theme's roles.
pub trait NumberOr<Role> {
    #[doc(hidden)]
    fn into_value(self) -> Value;
}

/// A color, or one of the theme's roles.
pub trait ColorOr<Role> {
    #[doc(hidden)]
    fn into_value(self) -> Value;
}

macro_rules! values {
    ($trait:path: $($type:ty => $make:expr),*) => {$(
        impl $trait for $type {
            fn into_value(self) -> Value {
                $make(self)
            }
        }
    )*};
}
values!(NumberOr<SpaceRole>: f64 => Value::number, i32 => Value::number, SpaceRole => |it| Value::role(it as u32));
values!(NumberOr<ShapeRole>: f64 => Value::number, i32 => Value::number, ShapeRole => |it| Value::role(it as u32));
values!(ColorOr<ColorRole>: Color => Value::color, ColorRole => |it| Value::role(it as u32));
