//! The types of gesso.h that the schema does not define.

use std::ffi::{CStr, c_char, c_void};

use crate::Reply;
use crate::wire::Wire;

pub(crate) type Callback = unsafe extern "C" fn(*mut c_void, *const u8, usize, *mut Answer);

#[repr(C)]
pub(crate) struct Answer {
    pub batch: *const u8,
    pub batch_size: usize,
    pub reply: Reply,
}

/// Room for whatever a function gives back.
#[repr(C, align(8))]
pub(crate) struct Out([u8; Self::SIZE]);

impl Out {
    const SIZE: usize = 64;

    pub fn read<T: Wire>(&self) -> T {
        const { assert!(T::SIZE <= Self::SIZE) };
        T::read(&self.0)
    }
}

impl Default for Out {
    fn default() -> Self {
        Self([0; _])
    }
}

/// # Safety
/// It must be a string that the library has just returned.
pub(crate) unsafe fn text(returned: *const c_char) -> String {
    unsafe { CStr::from_ptr(returned) }.to_string_lossy().into_owned()
}
