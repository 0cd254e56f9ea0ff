use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};

use super::mailbox::{Bell, Mail, lock};

thread_local! {
    /// That of the component that this thread is building.
    static FOLLOWER: RefCell<Option<Arc<Bell>>> = const { RefCell::new(None) };
}

/// States that `work` reads will ring `bell`.
pub(super) fn following<T>(bell: Option<Arc<Bell>>, work: impl FnOnce() -> T) -> T {
    struct Restore(Option<Arc<Bell>>);
    impl Drop for Restore {
        fn drop(&mut self) {
            FOLLOWER.set(self.0.take());
        }
    }
    let _restore = Restore(FOLLOWER.replace(bell));
    work()
}

struct Cell<T> {
    value: Arc<T>,
    bells: HashMap<usize, Weak<Bell>>, // By address.
}

/// A value that components follow. Clones are the same state, and if `T` allows, any thread may read and set it.
pub struct State<T>(Arc<Mutex<Cell<T>>>);

impl<T> State<T> {
    /// One that no component owns. See [`Scope::state`](super::Scope::state) for one that does.
    pub fn new(value: T) -> Self {
        Self(Arc::new(Mutex::new(Cell { value: value.into(), bells: HashMap::new() })))
    }

    /// A component that calls this as it is built is built again after a change.
    pub fn get(&self) -> T
    where
        T: Clone,
    {
        T::clone(&self.shared())
    }

    /// The same without a copy.
    pub fn shared(&self) -> Arc<T> {
        let cell = &mut *lock(&self.0);
        if let Some(bell) = FOLLOWER.with_borrow(|bell| bell.as_ref().map(Arc::downgrade)) {
            // Builds that are over leave their bells behind.
            if cell.bells.len() == cell.bells.capacity() {
                cell.bells.retain(|_, bell| bell.strong_count() > 0);
                cell.bells.reserve(cell.bells.len());
            }
            cell.bells.insert(bell.as_ptr().addr(), bell);
        }
        cell.value.clone()
    }
}

impl<T: PartialEq> State<T> {
    /// A value that equals the old one changes nothing.
    pub fn set(&self, value: T) {
        lock(&self.0).set(value);
    }

    /// Sets it from its old value. If another thread sets it meanwhile, `change` runs again.
    pub fn update(&self, change: impl Fn(&T) -> T) {
        loop {
            let old = lock(&self.0).value.clone();
            let value = change(&old);
            let cell = &mut lock(&self.0);
            if Arc::ptr_eq(&old, &cell.value) {
                return cell.set(value);
            }
        }
    }

    /// A handler that sets it.
    pub fn setter(&self) -> impl Fn(T) + use<T> {
        let state = self.clone();
        move |value| state.set(value)
    }

    /// An action that updates it.
    pub fn updater<Change: Fn(&T) -> T>(&self, change: Change) -> impl Fn() + use<T, Change> {
        let state = self.clone();
        move || state.update(&change)
    }
}

impl<T: PartialEq> Cell<T> {
    fn set(&mut self, value: T) {
        if *self.value == value {
            return;
        }
        self.value = value.into();
        for bell in self.bells.drain().filter_map(|(_, bell)| bell.upgrade()) {
            bell.mailbox.post(Mail::Rebuild(Arc::downgrade(&bell)));
        }
    }
}

impl<T> Clone for State<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: Default> Default for State<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

/// Whether they are the same state.
impl<T> PartialEq for State<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
