use crate::handle::{Handle, Shared};
use crate::pixels::pixel_source;
use crate::{Error, Pixels, Rect, Result, sys};

/// An image to draw. Clones are cheap, and share the pixels until one of them is uploaded to.
#[derive(Clone, Debug, PartialEq)]
pub struct Texture {
    pub(crate) shared: Shared,
    width: i32,
    height: i32,
}

impl Texture {
    /// With a copy of some pixels.
    pub fn new(from: Pixels<&[u8]>) -> Result<Self> {
        Self::owning(sys::texture_create(from.bytes, from.width, from.height, from.stride, from.format)?)
    }

    /// From the bytes of a PNG, JPEG or WebP file, upright and in sRGB.
    pub fn decode(file: &[u8]) -> Result<Self> {
        Self::owning(sys::texture_decode(file)?)
    }

    /// The same, from a file.
    pub fn read(file: impl AsRef<std::path::Path>) -> Result<Self> {
        Self::decode(&std::fs::read(&file).map_err(|cause| Error::of_file("read", file.as_ref(), &cause))?)
    }

    /// In pixels.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// In pixels.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// All of it.
    pub fn bounds(&self) -> Rect {
        Rect { x: 0.0, y: 0.0, width: self.width.into(), height: self.height.into() }
    }

    /// Replaces the rectangle whose corner is at (x, y). Draws that are already recorded keep the old pixels.
    pub fn upload(&mut self, x: i32, y: i32, from: Pixels<&[u8]>) -> Result<()> {
        if !self.shared.is_unique() {
            self.shared = sys::texture_fork(self.handle())?.into();
        }
        sys::texture_upload(self.handle(), x, y, from.bytes, from.width, from.height, from.stride, from.format)
    }

    pixel_source!();

    fn owning(handle: Handle) -> Result<Self> {
        let info = sys::texture_describe(handle.get())?;
        Ok(Self { shared: handle.into(), width: info.width, height: info.height })
    }

    fn handle(&self) -> u64 {
        self.shared.get()
    }
}
