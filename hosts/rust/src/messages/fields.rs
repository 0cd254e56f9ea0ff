//! How each type is written, and read in place.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::{ListView, MapView};
use crate::wire::{Slice, Wire};

/// A type that a message can hold.
pub trait Field: Sized {
    /// The bytes that it takes inside a struct or a list.
    const SIZE: usize;

    /// What reading it gives: a number as it is, and anything else as a view of the message.
    type View<'a>;

    #[doc(hidden)]
    fn read(place: Place<'_>) -> Self::View<'_>;
    #[doc(hidden)]
    fn write(&self, to: &mut Writer, at: usize);
    #[doc(hidden)]
    fn copy(view: Self::View<'_>) -> Self;
}

/// What reading a `T` gives.
pub type View<'a, T> = <T as Field>::View<'a>;

/// A position in a message. Reading past its end panics.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Place<'a> {
    message: &'a [u8],
    at: usize,
}

impl<'a> Place<'a> {
    pub(super) fn root(message: &'a [u8]) -> Self {
        Self { message, at: 0 }
    }

    #[inline]
    pub fn read<T: Field>(self, offset: usize) -> View<'a, T> {
        T::read(Self { at: self.at + offset, ..self })
    }

    #[inline]
    pub(super) fn rest(self) -> &'a [u8] {
        &self.message[self.at..]
    }

    /// Where the elements of the slice here start, and how many there are.
    #[inline]
    pub(super) fn elements(self) -> (Self, usize) {
        let slice = Slice::read(self.rest());
        (Self { at: slice.offset as usize, ..self }, slice.length as usize)
    }
}

#[doc(hidden)]
pub struct Writer(Vec<u8>);

impl Writer {
    pub(super) fn encode<T: Field>(root: &T, mut memory: Vec<u8>) -> Vec<u8> {
        memory.clear();
        memory.resize(T::SIZE, 0);
        let mut writer = Self(memory);
        root.write(&mut writer, 0);
        writer.0
    }

    #[inline]
    pub fn put(&mut self, at: usize, value: &impl Field) {
        value.write(self, at);
    }

    /// Makes room for elements, names them with a slice at `at`, and returns where they start.
    #[inline]
    fn reserve(&mut self, at: usize, count: usize, size: usize) -> usize {
        let start = self.0.len();
        self.0.resize(start + (count * size).next_multiple_of(4), 0);
        Slice { offset: start as u32, length: count as u32 }.write(&mut self.0[at..]);
        start
    }
}

macro_rules! scalars {
    ($($type:ty),*) => {$(
        impl Field for $type {
            const SIZE: usize = <Self as Wire>::SIZE;
            type View<'a> = Self;

            #[inline]
            fn read(place: Place<'_>) -> Self {
                Wire::read(place.rest())
            }

            #[inline]
            fn write(&self, to: &mut Writer, at: usize) {
                Wire::write(self, &mut to.0[at..]);
            }

            fn copy(view: Self) -> Self {
                view
            }
        }
    )*};
}
scalars!(bool, u8, i32, u32, i64, u64, f32, f64);

/// It is borrowed, unless C++ wrote bytes that are not UTF-8, which become U+FFFD.
impl Field for String {
    const SIZE: usize = Slice::SIZE;
    type View<'a> = Cow<'a, str>;

    fn read(place: Place<'_>) -> Cow<'_, str> {
        String::from_utf8_lossy(place.read::<Vec<u8>>(0).bytes())
    }

    #[inline]
    fn write(&self, to: &mut Writer, at: usize) {
        let start = to.reserve(at, self.len(), 1);
        to.0[start..][..self.len()].copy_from_slice(self.as_bytes());
    }

    fn copy(view: Cow<'_, str>) -> Self {
        view.into_owned()
    }
}

impl<T: Field> Field for Vec<T> {
    const SIZE: usize = Slice::SIZE;
    type View<'a> = ListView<'a, T>;

    fn read(place: Place<'_>) -> Self::View<'_> {
        ListView::at(place)
    }

    fn write(&self, to: &mut Writer, at: usize) {
        let start = to.reserve(at, self.len(), T::SIZE);
        self.iter().enumerate().for_each(|(index, element)| element.write(to, start + index * T::SIZE));
    }

    fn copy(view: Self::View<'_>) -> Self {
        view.iter().map(T::copy).collect()
    }
}

impl<K: Field + Ord, V: Field> Field for BTreeMap<K, V> {
    const SIZE: usize = Slice::SIZE;
    type View<'a> = MapView<'a, K, V>;

    fn read(place: Place<'_>) -> Self::View<'_> {
        MapView::at(place)
    }

    fn write(&self, to: &mut Writer, at: usize) {
        let start = to.reserve(at, self.len(), K::SIZE + V::SIZE);
        for (at, (key, value)) in (start..).step_by(K::SIZE + V::SIZE).zip(self) {
            key.write(to, at);
            value.write(to, at + K::SIZE);
        }
    }

    fn copy(view: Self::View<'_>) -> Self {
        view.iter().map(|(key, value)| (K::copy(key), V::copy(value))).collect()
    }
}
