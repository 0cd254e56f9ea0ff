use std::marker::PhantomData;

use super::{Field, Place, View};

/// A list, read in place.
pub struct ListView<'a, T>(Place<'a>, usize, PhantomData<fn() -> T>);

impl<'a, T: Field> ListView<'a, T> {
    pub(super) fn at(place: Place<'a>) -> Self {
        let (first, count) = place.elements();
        Self(first, count, PhantomData)
    }

    /// How many elements it has.
    pub fn len(&self) -> usize {
        self.1
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.1 == 0
    }

    /// One element, if there is one at that index.
    pub fn get(&self, index: usize) -> Option<View<'a, T>> {
        (index < self.1).then(|| self.0.read::<T>(index * T::SIZE))
    }

    /// Its elements in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = View<'a, T>> + use<'a, T> {
        let first = self.0;
        (0..self.1).map(move |index| first.read::<T>(index * T::SIZE))
    }
}

impl<'a> ListView<'a, u8> {
    /// All of them.
    pub fn bytes(&self) -> &'a [u8] {
        &self.0.rest()[..self.1]
    }
}

/// A map, read in place.
pub struct MapView<'a, K, V>(Place<'a>, usize, PhantomData<fn(K) -> V>);

impl<'a, K: Field, V: Field> MapView<'a, K, V> {
    pub(super) fn at(place: Place<'a>) -> Self {
        let (first, count) = place.elements();
        Self(first, count, PhantomData)
    }

    /// Its keys and values.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (View<'a, K>, View<'a, V>)> + use<'a, K, V> {
        let (first, size) = (self.0, K::SIZE + V::SIZE);
        (0..self.1).map(move |index| (first.read::<K>(index * size), first.read::<V>(index * size + K::SIZE)))
    }

    /// Looks through the entries for a key.
    pub fn get<Key>(&self, wanted: Key) -> Option<View<'a, V>>
    where
        View<'a, K>: PartialEq<Key>,
    {
        self.iter().find(|(key, _)| *key == wanted).map(|(_, value)| value)
    }
}
