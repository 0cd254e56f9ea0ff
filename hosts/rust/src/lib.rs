//! Gesso, a 2D rendering and UI engine. Start at [`Surface`] to draw, or at [`ui`] for a window of widgets.
//!
//! ```
//! let mut surface = gesso::Surface::new(200, 100)?;
//! surface.draw(|canvas| {
//!     canvas.clear(0xFFFFFFFF).set_font_size(24.0).draw_text("Hello", 20.0, 60.0);
//! })?;
//! let png = surface.encode(&gesso::Encoding::default())?;
//! # Ok::<(), gesso::Error>(())
//! ```
#![warn(missing_docs)]

mod app;
mod canvas;
mod encoder;
mod engine;
mod error;
mod ffi;
mod font;
#[rustfmt::skip]
mod generated {
    pub mod enums;
    pub mod events;
    pub mod functions;
    #[cfg(test)]
    pub mod layout;
    #[allow(dead_code)]
    pub mod structs;
    pub mod widgets;
}
mod handle;
mod host;
#[cfg(test)]
mod layout_probe;
mod library;
pub mod messages;
mod mutations;
mod paint;
mod paragraph;
mod path;
mod pixels;
mod surface;
mod texture;
pub mod ui;
mod window;
mod wire;

pub use app::{App, Embedded};
pub use canvas::{Canvas, Picture};
pub use engine::*;
pub use error::{Error, Result};
pub use font::Font;
pub use generated::enums::*;
pub use generated::events::*;
pub use generated::structs::{
    Bounds, BulkCircle, BulkLine, BulkPoint, BulkRect, EngineStats, FontInfo, FrameStats, GlyphCounts, GlyphInfo,
    Matrix, NodeInfo, PathPosition, PixelRect, Point, Rect, Size, Sprite, TextMetrics, TextPosition, TextRange,
};
pub use mutations::{Element, Mutations, Setting, SizeRequest, Value};
pub use paint::{Color, Gradient, GradientShape, Layer, Pattern, Shadow, Stroke};
pub use paragraph::{Paragraph, ParagraphBuilder, TextStyle};
pub use path::{Outline, Path, PathBuilder};
pub use pixels::{Encoding, Pixels};
pub use surface::Surface;
pub use texture::Texture;
pub use window::{FrameRequester, FrameWork, Window, WindowOptions};

use generated::{functions as sys, structs as records};
