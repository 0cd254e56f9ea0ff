//! What the code from `gesso gen` runs on. It does not load the engine.

mod fields;
mod views;

use std::cell::Cell;
use std::ffi::c_void;
use std::marker::PhantomData;

pub use fields::{Field, Place, View, Writer};
pub use views::{ListView, MapView};

use crate::error::status_of;
use crate::{Error, Result, Status, limits};

/// A buffer from the pool of the user's library, as gesso/messages/serve.hpp has it.
#[doc(hidden)]
#[repr(C)]
pub struct RawReply {
    data: *const u8,
    size: usize,
    buffer: *mut c_void,
    release: Option<unsafe extern "C" fn(*mut c_void)>,
}

/// Owns the buffer of a reply, which goes back to its pool when this is dropped. Views borrow it, so none outlasts it.
pub struct Reply<T>(RawReply, PhantomData<fn() -> T>);

// SAFETY: nothing writes the buffer until it is released, which any thread may do.
unsafe impl<T> Send for Reply<T> {}
unsafe impl<T> Sync for Reply<T> {}

impl<T: Field> Reply<T> {
    /// Reads it in place.
    ///
    /// ```compile_fail,E0505
    /// fn late(reply: gesso::messages::Reply<Vec<u32>>) -> usize {
    ///     let view = reply.get();
    ///     drop(reply);
    ///     view.len()
    /// }
    /// ```
    pub fn get(&self) -> View<'_, T> {
        T::read(Place::root(self.bytes()))
    }

    fn bytes(&self) -> &[u8] {
        // SAFETY: they are this reply's until it is dropped, and `data` is never null.
        unsafe { std::slice::from_raw_parts(self.0.data, self.0.size) }
    }
}

impl<T> Drop for Reply<T> {
    fn drop(&mut self) {
        if let Some(release) = self.0.release {
            // SAFETY: this is the one owner.
            unsafe { release(self.0.buffer) };
        }
    }
}

/// # Safety
/// `function` must be one that `gesso gen` wrote.
#[doc(hidden)]
pub unsafe fn call<Request: Field, T: Field>(
    function: unsafe extern "C" fn(u64, *const u8, usize, *mut RawReply) -> u32,
    schema_hash: u64,
    request: &Request,
) -> Result<Reply<T>> {
    const MOST_IDLE_BYTES: usize = 64 << 20;
    thread_local!(static SPARE: Cell<Vec<u8>> = const { Cell::new(Vec::new()) });

    let bytes = Writer::encode(request, SPARE.try_with(Cell::take).unwrap_or_default());
    if bytes.len() > limits::MAX_BATCH_BYTES as usize {
        return Err(Error::new(Status::LimitExceeded, "a message may take at most 1 GiB"));
    }
    let raw = RawReply { data: std::ptr::dangling(), size: 0, buffer: std::ptr::null_mut(), release: None };
    let mut reply = Reply(raw, PhantomData);
    let status = status_of(unsafe { function(schema_hash, bytes.as_ptr(), bytes.len(), &raw mut reply.0) });
    if bytes.capacity() <= MOST_IDLE_BYTES {
        let _ = SPARE.try_with(|spare| spare.set(bytes));
    }
    if status == Status::Ok { Ok(reply) } else { Err(Error::new(status, String::from_utf8_lossy(reply.bytes()))) }
}
