//! How values lie in a batch. Offsets follow from the types of the fields, and a test compares them with the engine's.

pub(crate) trait Wire: Sized {
    const SIZE: usize;

    /// The name and size of each field.
    #[cfg(test)]
    const FIELDS: &[(&str, usize)] = &[];

    fn write(&self, to: &mut [u8]);
    fn read(from: &[u8]) -> Self;
}

pub(crate) trait Record: Wire {
    const TAG: u16;
}

macro_rules! wire_numbers {
    ($($type:ty),*) => {$(
        impl Wire for $type {
            const SIZE: usize = size_of::<Self>();

            #[inline]
            fn write(&self, to: &mut [u8]) {
                to[..Self::SIZE].copy_from_slice(&self.to_le_bytes());
            }

            #[inline]
            fn read(from: &[u8]) -> Self {
                Self::from_le_bytes(*from.first_chunk().expect("the message is cut short"))
            }
        }
    )*};
}
wire_numbers!(u8, u16, i32, u32, i64, u64, f32, f64);

impl Wire for bool {
    const SIZE: usize = u32::SIZE;

    #[inline]
    fn write(&self, to: &mut [u8]) {
        u32::from(*self).write(to);
    }

    #[inline]
    fn read(from: &[u8]) -> Self {
        u32::read(from) != 0
    }
}

macro_rules! wire_struct {
    ($(#[$doc:meta])* $visibility:vis struct $name:ident { $($(#[$about:meta])* $field:ident: $type:ty,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        $visibility struct $name { $($(#[$about])* pub $field: $type,)* }

        #[allow(unused_mut, unused_variables, unused_assignments)]
        impl $crate::wire::Wire for $name {
            const SIZE: usize = 0 $(+ <$type as $crate::wire::Wire>::SIZE)*;
            #[cfg(test)]
            const FIELDS: &[(&str, usize)] = &[$((stringify!($field), <$type as $crate::wire::Wire>::SIZE)),*];

            #[inline]
            fn write(&self, to: &mut [u8]) {
                let mut at = 0;
                $($crate::wire::Wire::write(&self.$field, &mut to[at..]); at += <$type as $crate::wire::Wire>::SIZE;)*
            }

            fn read(from: &[u8]) -> Self {
                let mut at = 0;
                $(let $field: $type = $crate::wire::Wire::read(&from[at..]); at += <$type as $crate::wire::Wire>::SIZE;)*
                Self { $($field),* }
            }
        }
    };
}

macro_rules! wire_enum {
    ($(#[$doc:meta])* $visibility:vis enum $name:ident: $code:ty { $($(#[$about:meta])* $item:ident = $value:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr($code)]
        $visibility enum $name { $($(#[$about])* $item = $value,)* }

        impl $crate::wire::Wire for $name {
            const SIZE: usize = size_of::<$code>();

            #[inline]
            fn write(&self, to: &mut [u8]) {
                $crate::wire::Wire::write(&(*self as $code), to);
            }

            fn read(from: &[u8]) -> Self {
                match <$code as $crate::wire::Wire>::read(from) {
                    $($value => Self::$item,)*
                    other => panic!("{other} is not a {}", stringify!($name)),
                }
            }
        }
    };
}
pub(crate) use {wire_enum, wire_struct};

wire_struct! { pub(crate) struct Header { tag: u16, length: u16, } }
wire_struct! { pub(crate) struct Payload { header: Header, size: u32, } }
wire_struct! { pub(crate) struct Slice { offset: u32, length: u32, } }

impl Payload {
    pub const TAG: u16 = 0;
}

impl Slice {
    pub fn text_in(self, batch: &[u8]) -> String {
        String::from_utf8_lossy(&batch[self.offset as usize..][..self.length as usize]).into_owned()
    }
}
