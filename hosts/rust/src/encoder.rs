use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::handle::Shared;
use crate::records::Text;
use crate::wire::{Header, Payload, Record, Slice, Wire};

/// Writes records into memory that it reuses, and keeps the resources that they name. A list is written first, and then
/// named by the slice that it gave. Offsets wrap only far past the size at which the engine refuses a batch.
#[derive(Default)]
pub(crate) struct Encoder {
    memory: Vec<u8>,
    size: usize,
    retained: Vec<Shared>,
    recording: u64,
}

impl Encoder {
    #[inline]
    pub fn add<R: Record>(&mut self, record: R) {
        let length = Header::SIZE + R::SIZE;
        let bytes = self.extend(length);
        Header { tag: R::TAG, length: length as u16 }.write(bytes);
        record.write(&mut bytes[Header::SIZE..]);
    }

    pub fn list<T: Wire>(&mut self, elements: &[T]) -> Slice {
        if elements.is_empty() {
            return Slice::default();
        }
        let padded = (elements.len() * T::SIZE).next_multiple_of(4);
        let (start, contents) = self.extend(Payload::SIZE + padded).split_at_mut(Payload::SIZE);
        Payload { header: Header { tag: Payload::TAG, length: Payload::SIZE as u16 }, size: padded as u32 }
            .write(start);
        contents[padded - 4..].fill(0);
        for (to, element) in contents.chunks_exact_mut(T::SIZE).zip(elements) {
            element.write(to);
        }
        Slice { offset: (self.size - padded) as u32, length: elements.len() as u32 }
    }

    /// A list of structs that have lists of their own.
    pub fn list_of<T, W: Wire>(
        &mut self,
        all: impl IntoIterator<Item = T>,
        encode: impl Fn(&mut Self, T) -> W,
    ) -> Slice {
        let encoded: Vec<W> = all.into_iter().map(|each| encode(self, each)).collect();
        self.list(&encoded)
    }

    pub fn string(&mut self, text: &str) -> Slice {
        self.list(text.as_bytes())
    }

    pub fn text(&mut self, text: &str) -> Text {
        Text { units: self.string(text), is_utf16: false }
    }

    /// A message, which ends in the struct that `root` returns.
    pub fn message<T: Wire>(root: impl FnOnce(&mut Self) -> T) -> Self {
        let mut encoder = Self::default();
        let root = root(&mut encoder);
        encoder.list(&[root]);
        encoder
    }

    /// Keeps a resource as it is until the next `clear`, and returns its handle.
    #[inline]
    pub fn retain(&mut self, resource: &Shared) -> u64 {
        static RECORDINGS: AtomicU64 = AtomicU64::new(1);
        if self.retained.is_empty() {
            self.recording = RECORDINGS.fetch_add(1, Relaxed);
        }
        if resource.is_new_to(self.recording) {
            self.retained.push(resource.clone());
        }
        resource.get()
    }

    /// Takes the records of another as a list of bytes, with their resources.
    pub fn take(&mut self, other: &mut Self) -> Slice {
        for resource in &other.retained {
            self.retain(resource);
        }
        let slice = self.list(other.bytes());
        other.clear();
        slice
    }

    pub fn bytes(&self) -> &[u8] {
        &self.memory[..self.size]
    }

    pub fn clear(&mut self) {
        self.size = 0;
        self.retained.clear();
    }

    #[inline]
    fn extend(&mut self, count: usize) -> &mut [u8] {
        let start = self.size;
        self.size += count;
        if self.size > self.memory.len() {
            self.grow();
        }
        &mut self.memory[start..][..count]
    }

    #[cold]
    fn grow(&mut self) {
        self.memory.resize(self.size.max(2 * self.memory.len()), 0);
    }
}
