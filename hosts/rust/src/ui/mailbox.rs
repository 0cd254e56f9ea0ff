//! How other threads reach a window's components.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use super::Ref;
use crate::FrameRequester;

/// A panic in a user's closure leaves what these locks guard whole.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) enum Mail {
    Rebuild(Weak<Bell>),
    Serve(Ref),
}

pub(super) struct Mailbox {
    window: FrameRequester,
    mail: Mutex<Vec<Mail>>,
}

impl Mailbox {
    pub fn new(window: FrameRequester) -> Arc<Self> {
        Arc::new(Self { window, mail: Mutex::default() })
    }

    pub fn post(&self, mail: Mail) {
        let mut all = lock(&self.mail);
        all.push(mail);
        if all.len() == 1 {
            self.window.request_frame();
        }
    }

    pub fn take(&self) -> Vec<Mail> {
        std::mem::take(&mut lock(&self.mail))
    }
}

/// Stands for one build of a component to the states that it read.
pub(super) struct Bell {
    pub mailbox: Arc<Mailbox>,
    pub node: u32,
}
