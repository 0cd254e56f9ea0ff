//! Windows of widgets. A component describes its views, and is run again when a [`State`] that it read changes.
//!
//! ```no_run
//! use gesso::ui::*;
//!
//! run(("Counter", 320, 160), |scope| {
//!     let count = scope.state(|| 0);
//!     button(format!("Clicked {}", count.get())).on_click(count.updater(|n| n + 1))
//! })?;
//! # Ok::<(), gesso::Error>(())
//! ```

mod controls;
mod driver;
pub(crate) mod handlers;
mod lazy;
mod mailbox;
mod reference;
mod runtime;
mod scope;
mod state;
mod view;

pub use controls::*;
pub use driver::Driver;
pub use lazy::*;
pub use reference::Ref;
pub(crate) use runtime::Runtime;
pub use runtime::{Environment, run, show};
pub use scope::{Scope, component, memo};
pub use state::State;
pub use view::{Children, ColorOr, NumberOr, View};

pub use crate::generated::widgets::*;
