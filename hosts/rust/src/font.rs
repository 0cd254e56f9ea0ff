use std::os::unix::ffi::OsStrExt;

use crate::encoder::Encoder;
use crate::handle::Shared;
use crate::records::FontOptions;
use crate::{FontInfo, Result, sys};

/// A typeface in one style. It has no size. Characters that it lacks come from its fallbacks, then from the system.
#[derive(Clone, Debug, PartialEq)]
pub struct Font(pub(crate) Shared);

impl Font {
    /// Inter, which is inside the library, and so the same on every machine.
    pub fn built_in() -> Result<Self> {
        Self::named("")
    }

    /// The system's best match, which may be of another family, or the built-in font if the system has none.
    pub fn named(family: &str) -> Result<Self> {
        Ok(Self(sys::font_find(family.as_bytes())?.into()))
    }

    /// Reads a TrueType or OpenType file. `index` picks one font of a collection.
    pub fn read(file: impl AsRef<std::path::Path>, index: i32) -> Result<Self> {
        Ok(Self(sys::font_open(file.as_ref().as_os_str().as_bytes(), index)?.into()))
    }

    /// The same, from a copy of the file's bytes.
    pub fn decode(file: &[u8], index: i32) -> Result<Self> {
        Ok(Self(sys::font_decode(file, index)?.into()))
    }

    /// From 1 to 1000, where 400 is regular and 700 is bold.
    pub fn with_weight(&self, weight: i32) -> Result<Self> {
        self.changed(|_| FontOptions { weight, ..Default::default() })
    }

    /// Slanted.
    pub fn with_italic(&self) -> Result<Self> {
        self.changed(|_| FontOptions { italic: true, ..Default::default() })
    }

    /// Such as `wdth=80, opsz=32`.
    pub fn with_variations(&self, axes: &str) -> Result<Self> {
        self.changed(|to| FontOptions { variations: to.string(axes), ..Default::default() })
    }

    /// Such as `tnum, -liga`.
    pub fn with_features(&self, features: &str) -> Result<Self> {
        self.changed(|to| FontOptions { features: to.string(features), ..Default::default() })
    }

    /// A BCP 47 tag, such as `ja`.
    pub fn with_language(&self, tag: &str) -> Result<Self> {
        self.changed(|to| FontOptions { language: to.string(tag), ..Default::default() })
    }

    /// With a font to try before the system's.
    pub fn with_fallback(&self, next: &Self) -> Result<Self> {
        self.changed(|_| FontOptions { fallback: next.0.get(), ..Default::default() })
    }

    /// Its metrics, for a size of 1.
    pub fn info(&self) -> Result<FontInfo> {
        sys::font_describe(self.0.get())
    }

    /// Its own name for its family.
    pub fn family(&self) -> Result<String> {
        sys::font_family(self.0.get())?.into_text()
    }

    fn changed(&self, options: impl FnOnce(&mut Encoder) -> FontOptions) -> Result<Self> {
        Ok(Self(sys::font_derive(self.0.get(), Encoder::message(options).bytes())?.into()))
    }
}
