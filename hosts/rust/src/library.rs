//! Loads the engine. It is inside the program, so that the program is one file, and goes to the system's loader through
//! files that exist only in memory.

use std::ffi::CStr;
use std::fs::File;
use std::io::Write;
use std::os::fd::IntoRawFd;
use std::sync::{LazyLock, OnceLock};

use libloading::Library;
use rustix::fs::{MemfdFlags, memfd_create};

use crate::{Error, LoopMode, PROTOCOL_VERSION, Result, SCHEMA_HASH, Status, sys};

/// Names and compressed contents, with what needs the others last.
type Packed = &'static [(&'static str, &'static [u8])];
type Loaded = std::result::Result<&'static Library, Box<dyn std::error::Error>>;

static ENGINE: LazyLock<Result<&Library>> = LazyLock::new(|| {
    static FILES: Packed = include!(concat!(env!("OUT_DIR"), "/index.rs"));
    load_all(FILES)
});

/// Adds what windows and the GPU need. A program that has no call that leads here is linked without it.
pub(crate) fn load_desktop() -> Result<()> {
    static FILES: Packed = include!(concat!(env!("OUT_DIR"), "/desktop.rs"));
    static DESKTOP: LazyLock<Result<&Library>> = LazyLock::new(|| load_all(FILES));
    DESKTOP.clone().map(drop)
}

pub(crate) fn shake_hands() -> Result<()> {
    static AGREED: LazyLock<Result<()>> =
        LazyLock::new(|| sys::handshake(PROTOCOL_VERSION, SCHEMA_HASH, LoopMode::Engine));
    AGREED.clone()
}

fn load_all(files: Packed) -> Result<&'static Library> {
    let loaded = files.iter().map(|(name, packed)| {
        load(name, packed).map_err(|cause| {
            let detail = cause.source().map(|inner| format!(": {inner}")).unwrap_or_default();
            Error::new(Status::Unavailable, format!("cannot load {name} through /proc/self/fd: {cause}{detail}"))
        })
    });
    Ok(loaded.collect::<Result<Vec<_>>>()?[files.len() - 1])
}

fn load(name: &str, packed: &[u8]) -> Loaded {
    let mut file = File::from(memfd_create(name, MemfdFlags::CLOEXEC)?);
    file.write_all(&lz4_flex::block::decompress_size_prepended(packed)?)?;
    // It stays open, as the loader would take another file with the same number for this one.
    let path = format!("/proc/self/fd/{}", file.into_raw_fd());
    // SAFETY: it is a library that was packed with this crate, and it is never unloaded.
    Ok(Box::leak(Box::new(unsafe { Library::new(path) }?)))
}

/// A function of the engine, found at its first use.
pub(crate) struct Symbol<Function> {
    name: &'static CStr,
    found: OnceLock<Function>,
}

impl<Function: Copy> Symbol<Function> {
    pub const fn new(name: &'static CStr) -> Self {
        Self { name, found: OnceLock::new() }
    }

    /// # Safety
    /// `Function` must be its type.
    pub unsafe fn get(&self) -> Result<Function> {
        if let Some(&found) = self.found.get() {
            return Ok(found);
        }
        let found = unsafe { ENGINE.clone()?.get::<Function>(self.name) };
        let found = found.map_err(|_| Error::new(Status::Mismatch, format!("the library has no {:?}", self.name)))?;
        Ok(*self.found.get_or_init(|| *found))
    }
}
