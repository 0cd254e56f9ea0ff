use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::wire::Wire;
use crate::{Result, sys};

/// Owns one handle.
#[derive(Debug)]
pub(crate) struct Handle(u64);

impl Handle {
    pub fn owning(value: u64) -> Self {
        Self(value)
    }

    pub fn get(&self) -> u64 {
        self.0
    }

    /// What a buffer holds.
    fn read<T>(self, read: impl FnOnce(&[u8]) -> T) -> Result<T> {
        let bytes = sys::buffer_view(self.0)?;
        // SAFETY: they stay in place until this is dropped, and nothing else has the buffer.
        Ok(read(if bytes.is_empty() { &[] } else { unsafe { &*bytes } }))
    }

    pub fn into_bytes(self) -> Result<Vec<u8>> {
        self.read(<[u8]>::to_vec)
    }

    pub fn into_text(self) -> Result<String> {
        self.read(|bytes| String::from_utf8_lossy(bytes).into_owned())
    }

    pub fn into_values<T: Wire>(self) -> Result<Vec<T>> {
        self.read(|bytes| bytes.chunks_exact(T::SIZE).map(T::read).collect())
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        // SAFETY: nothing else releases it. It cannot fail, as what is dropped is not in use.
        let _ = unsafe { sys::release(self.0) };
    }
}

/// The handle of a resource, which its clones and the recordings that name it share.
#[derive(Clone, Debug)]
pub struct Shared(Arc<(Handle, AtomicU64)>);

impl Shared {
    pub(crate) fn get(&self) -> u64 {
        self.0.0.get()
    }

    pub(crate) fn is_unique(&mut self) -> bool {
        Arc::get_mut(&mut self.0).is_some()
    }

    /// Whether another recording, or none, named it last.
    #[inline]
    pub(crate) fn is_new_to(&self, recording: u64) -> bool {
        let is_new = self.0.1.load(Relaxed) != recording;
        if is_new {
            self.0.1.store(recording, Relaxed);
        }
        is_new
    }
}

impl From<Handle> for Shared {
    fn from(handle: Handle) -> Self {
        Self(Arc::new((handle, AtomicU64::new(0))))
    }
}

impl PartialEq for Shared {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
