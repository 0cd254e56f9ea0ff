use std::collections::BTreeMap;

use crate::wire::{Header, Payload, Record, Slice, Wire};
use crate::{PROTOCOL_VERSION, SCHEMA_HASH, Status, sys};

/// The sizes, offsets and constants that this crate writes by.
#[derive(Default)]
pub(crate) struct Layout(BTreeMap<String, u64>);

impl Layout {
    pub fn value(&mut self, name: &str, value: u64) {
        self.0.insert(name.into(), value);
    }

    pub fn fields<T: Wire>(&mut self, name: &str, mut at: usize) {
        self.value(&format!("{name}_SIZE"), (at + T::SIZE) as u64);
        for (field, size) in T::FIELDS {
            self.value(&format!("{name}_{}_AT", field.trim_start_matches("r#").to_uppercase()), at as u64);
            at += size;
        }
    }

    pub fn record<T: Record>(&mut self, name: &str) {
        self.value(&format!("{name}_TAG"), T::TAG.into());
        self.fields::<T>(name, Header::SIZE);
    }
}

#[test]
fn every_size_offset_and_constant_is_the_librarys() {
    let mut layout = Layout::default();
    crate::generated::layout::describe(&mut layout);
    layout.value("PROTOCOL_VERSION", PROTOCOL_VERSION.into());
    layout.value("SCHEMA_HASH", SCHEMA_HASH);
    layout.value("PAYLOAD_TAG", Payload::TAG.into());
    layout.fields::<Header>("HEADER", 0);
    layout.fields::<Payload>("PAYLOAD", 0);
    layout.fields::<Slice>("SLICE", 0);
    let names: Vec<_> = (0..).map(|i| sys::layout_name(i).unwrap()).take_while(|name| !name.is_empty()).collect();
    assert!(names.len() > 1000);
    for (index, name) in (0..).zip(names) {
        assert_eq!(layout.0.get(&name), Some(&sys::layout_value(index).unwrap()), "{name}");
    }
}

#[test]
fn another_schema_is_refused_by_name() {
    let error = sys::handshake(PROTOCOL_VERSION, 0xABC, crate::LoopMode::Engine).unwrap_err();
    assert_eq!(error.status(), Status::Mismatch);
    assert!(
        error.to_string().contains("0abc") && error.to_string().contains(&format!("{SCHEMA_HASH:016x}")),
        "{error}"
    );
}
