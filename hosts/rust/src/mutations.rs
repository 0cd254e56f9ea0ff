//! A window's tree of widgets as the protocol has it, for a framework with a runtime of its own.

use crate::encoder::Encoder;
use crate::handle::Shared;
use crate::wire::{Record, Slice};
use crate::{Color, Font, Modifier, Path, Picture, Prop, Texture, ValueKind, Widget, limits, records};

/// What a property or a modifier is set to. The default gives it its own default again.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Value {
    kind: ValueKind,
    number: f64,
    text: String,
    resource: Option<Shared>,
}

impl Value {
    /// On or off.
    pub fn flag(value: bool) -> Self {
        Self::of(ValueKind::Flag, value.into())
    }

    /// A number, length or index.
    pub fn number(value: impl Into<f64>) -> Self {
        Self::of(ValueKind::Number, value.into())
    }

    /// A color.
    pub fn color(value: Color) -> Self {
        Self::of(ValueKind::Color, value.into())
    }

    /// A value of the setting's enum.
    pub fn choice(value: u32) -> Self {
        Self::of(ValueKind::Choice, value.into())
    }

    /// A value of the enum of the theme's roles.
    pub fn role(value: u32) -> Self {
        Self::of(ValueKind::Role, value.into())
    }

    /// The id that its events carry.
    pub fn handler(value: u32) -> Self {
        Self::of(ValueKind::Handler, value.into())
    }

    /// A string.
    pub fn text(value: impl Into<String>) -> Self {
        Self { text: value.into(), ..Self::of(ValueKind::Text, 0.0) }
    }

    /// A font, path, picture or texture.
    pub fn resource(value: &impl Resource) -> Self {
        Self { resource: Some(value.shared().clone()), ..Self::of(ValueKind::Resource, 0.0) }
    }

    fn of(kind: ValueKind, number: f64) -> Self {
        Self { kind, number, ..Self::default() }
    }

    fn encode(&self, to: &mut Encoder) -> records::Value {
        let resource = self.resource.as_ref().map_or(0, |it| to.retain(it));
        records::Value { kind: self.kind, number: self.number, text: to.string(&self.text), resource }
    }
}

pub trait Resource {
    fn shared(&self) -> &Shared;
}

macro_rules! resources {
    ($($type:ty => $field:tt),*) => {$(
        impl Resource for $type {
            fn shared(&self) -> &Shared {
                &self.$field
            }
        }
    )*};
}
resources!(Font => 0, Path => 0, Picture => 0, Texture => shared);

/// Names a property or a modifier. Each converts to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Setting {
    /// One that some widgets have.
    Prop(Prop),
    /// One that all have.
    Modifier(Modifier),
}

impl From<Prop> for Setting {
    fn from(name: Prop) -> Self {
        Self::Prop(name)
    }
}

impl From<Modifier> for Setting {
    fn from(name: Modifier) -> Self {
        Self::Modifier(name)
    }
}

/// One node of a description. Its children follow it in the list.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Element {
    /// Its kind.
    pub widget: Widget,
    /// 0 for the engine to pick an id. A component with an id and no children keeps those that it has.
    pub node: u32,
    /// Tells it from its siblings.
    pub key: String,
    /// Not counting theirs.
    pub child_count: u32,
    /// Its properties.
    pub props: Vec<(Prop, Value)>,
    /// Its modifiers.
    pub modifiers: Vec<(Modifier, Value)>,
}

impl Element {
    /// Adds a setting, or replaces it.
    pub fn set(&mut self, name: impl Into<Setting>, value: Value) {
        match name.into() {
            Setting::Prop(name) => put(&mut self.props, name, value),
            Setting::Modifier(name) => put(&mut self.modifiers, name, value),
        }
    }

    fn encode(&self, to: &mut Encoder) -> records::Element {
        let &Self { widget, node, child_count, .. } = self;
        let modifiers = to
            .list_of(&self.modifiers, |to, (name, it)| records::ModifierSetting { name: *name, value: it.encode(to) });
        records::Element {
            widget,
            node,
            key: to.string(&self.key),
            child_count,
            props: encode_props(&self.props, to),
            modifiers,
        }
    }
}

fn put<Name: PartialEq>(settings: &mut Vec<(Name, Value)>, name: Name, value: Value) {
    settings.retain(|old| old.0 != name);
    settings.push((name, value));
}

fn encode_props(props: &[(Prop, Value)], to: &mut Encoder) -> Slice {
    to.list_of(props, |to, (name, it)| records::PropSetting { name: *name, value: it.encode(to) })
}

/// Asks how large a node that has been applied, or else a text, is within some bounds.
#[derive(Clone, Debug, PartialEq)]
pub struct SizeRequest {
    /// 0 for a text.
    pub node: u32,
    /// Those of the text.
    pub props: Vec<(Prop, Value)>,
    /// The least and the greatest.
    pub width: [f64; 2],
    /// The least and the greatest.
    pub height: [f64; 2],
    /// The bounds and the answer are this many times the units of views.
    pub zoom: f64,
}

impl SizeRequest {
    /// With no bounds.
    pub fn of_node(node: u32) -> Self {
        Self { node, props: Vec::new(), width: [0.0, f64::INFINITY], height: [0.0, f64::INFINITY], zoom: 1.0 }
    }

    /// With no bounds, in the theme's body type.
    pub fn of_text(text: impl Into<String>) -> Self {
        Self { props: vec![(Prop::Text, Value::text(text))], ..Self::of_node(0) }
    }

    pub(crate) fn encode(&self, to: &mut Encoder) -> records::SizeRequest {
        let &Self { node, width: [min_width, max_width], height: [min_height, max_height], zoom, .. } = self;
        records::SizeRequest {
            node,
            props: encode_props(&self.props, to),
            min_width,
            max_width,
            min_height,
            max_height,
            zoom,
        }
    }
}

/// Changes that [`Window::apply`](crate::Window::apply) makes all at once or not at all.
#[derive(Default)]
pub struct Mutations(pub(crate) Encoder);

impl Mutations {
    /// The node of the window itself.
    pub const ROOT: u32 = limits::ROOT_NODE;

    /// Whether it holds no change.
    pub fn is_empty(&self) -> bool {
        self.0.bytes().is_empty()
    }

    /// Sets a property or a modifier.
    pub fn set(&mut self, node: u32, name: impl Into<Setting>, value: &Value) -> &mut Self {
        let value = value.encode(&mut self.0);
        match name.into() {
            Setting::Prop(name) => self.add(records::SetProp { node, setting: records::PropSetting { name, value } }),
            Setting::Modifier(name) => {
                self.add(records::SetModifier { node, setting: records::ModifierSetting { name, value } })
            }
        }
    }

    /// Makes a node that has no parent.
    pub fn create(&mut self, node: u32, widget: Widget) -> &mut Self {
        self.add(records::Create { node, widget })
    }

    /// Makes a node that has no parent the child at an index.
    pub fn insert(&mut self, node: u32, parent: u32, index: u32) -> &mut Self {
        self.add(records::Insert { node, parent, index })
    }

    /// Takes a node from its parent, and then inserts it.
    pub fn move_to(&mut self, node: u32, parent: u32, index: u32) -> &mut Self {
        self.add(records::Move { node, parent, index })
    }

    /// Ends a node and all inside it.
    pub fn remove(&mut self, node: u32) -> &mut Self {
        self.add(records::Remove { node })
    }

    /// Replaces a node's text.
    pub fn set_text(&mut self, node: u32, text: &str) -> &mut Self {
        let text = self.0.string(text);
        self.add(records::SetText { node, text })
    }

    /// Adds to the end of a node's text.
    pub fn append_text(&mut self, node: u32, text: &str) -> &mut Self {
        let text = self.0.string(text);
        self.add(records::AppendText { node, text })
    }

    /// Gives a node the focus, if it can take it.
    pub fn focus(&mut self, node: u32) -> &mut Self {
        self.add(records::Focus { node })
    }

    /// Scrolls a node, or an item of a lazy one, into view.
    pub fn reveal(&mut self, node: u32, item: Option<i32>) -> &mut Self {
        self.add(records::Reveal { node, index: item.unwrap_or(-1) })
    }

    /// Makes the children of a node what the elements say, and keeps each node that matches one.
    pub fn describe(&mut self, node: u32, elements: &[Element]) -> &mut Self {
        let elements = self.0.list_of(elements, |to, it| it.encode(to));
        self.add(records::Describe { node, elements })
    }

    fn add(&mut self, record: impl Record) -> &mut Self {
        self.0.add(record);
        self
    }
}
