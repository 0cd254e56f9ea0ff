//! Pixels in the caller's memory, and getting them out of a surface or a texture.

use std::collections::BTreeMap;

use crate::encoder::Encoder;
use crate::{ImageFormat, PixelFormat, Result, records, sys};

/// Rows of pixels. `Bytes` is a slice, which is mutable where Gesso writes it.
#[derive(Clone, Copy, Debug)]
pub struct Pixels<Bytes> {
    /// From the top left corner.
    pub bytes: Bytes,
    /// In pixels.
    pub width: i32,
    /// In pixels.
    pub height: i32,
    /// Bytes from one row to the next.
    pub stride: i32,
    /// What the four bytes of a pixel are.
    pub format: PixelFormat,
}

impl<Bytes> Pixels<Bytes> {
    /// With no gap between the rows.
    pub fn new(bytes: Bytes, width: i32, height: i32, format: PixelFormat) -> Self {
        Self { bytes, width, height, stride: width.saturating_mul(4), format }
    }
}

/// How pixels become a file. The default is PNG.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Encoding {
    /// The kind of file.
    pub format: ImageFormat,
    /// From 0 to 100, for the lossy formats.
    pub quality: i32,
    /// For PNG: text chunks by keyword, such as Title.
    pub text: BTreeMap<String, String>,
}

impl Default for Encoding {
    fn default() -> Self {
        Self { format: ImageFormat::Png, quality: 90, text: BTreeMap::new() }
    }
}

impl Encoding {
    pub(crate) fn encode(&self, source: u64) -> Result<Vec<u8>> {
        let entry = |to: &mut Encoder, (key, value): (&String, &String)| records::StringToString {
            key: to.string(key),
            value: to.string(value),
        };
        let options = Encoder::message(|to| records::EncodeOptions {
            format: self.format,
            quality: self.quality,
            text: to.list_of(&self.text, entry),
        });
        sys::encode(source, options.bytes())?.into_bytes()
    }
}

/// The methods of a type that has `fn handle(&self) -> u64` and pixels.
macro_rules! pixel_source {
    () => {
        /// Copies the rectangle whose corner is at (x, y).
        pub fn read_pixels(&self, x: i32, y: i32, to: $crate::Pixels<&mut [u8]>) -> $crate::Result<()> {
            $crate::sys::read_pixels(self.handle(), x, y, to.bytes, to.width, to.height, to.stride, to.format)
        }

        /// With straight alpha, whatever the format.
        pub fn read_pixel(&self, x: i32, y: i32) -> $crate::Result<$crate::Color> {
            let mut bytes = [0; 4];
            self.read_pixels(x, y, $crate::Pixels::new(&mut bytes, 1, 1, $crate::PixelFormat::BgraStraight))?;
            Ok(u32::from_le_bytes(bytes))
        }

        /// The bytes of an image file.
        pub fn encode(&self, encoding: &$crate::Encoding) -> $crate::Result<Vec<u8>> {
            encoding.encode(self.handle())
        }

        /// Saves it.
        pub fn write_png(&self, file: impl AsRef<std::path::Path>) -> $crate::Result<()> {
            let bytes = self.encode(&$crate::Encoding::default())?;
            std::fs::write(&file, bytes).map_err(|cause| $crate::Error::of_file("write", file.as_ref(), &cause))
        }
    };
}
pub(crate) use pixel_source;
