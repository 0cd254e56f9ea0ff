use std::fmt;

use crate::wire::Wire;
use crate::{Status, sys};

/// What Gesso's calls return.
pub type Result<T> = std::result::Result<T, Error>;

/// A call that was refused. It changed nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    status: Status,
    message: String,
    record: Option<(usize, String)>,
    field_name: String,
}

impl Error {
    pub(crate) fn new(status: Status, message: impl Into<String>) -> Self {
        Self { status, message: message.into(), record: None, field_name: String::new() }
    }

    pub(crate) fn of_file(verb: &str, file: &std::path::Path, cause: &std::io::Error) -> Self {
        Self::new(Status::Unavailable, format!("cannot {verb} {}: {cause}", file.display()))
    }

    /// The kind of failure.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The position, from 0, and the name of the record at fault.
    pub fn record(&self) -> Option<(usize, &str)> {
        self.record.as_ref().map(|(index, name)| (*index, name.as_str()))
    }

    /// The field or argument at fault, or an empty string.
    pub fn field_name(&self) -> &str {
        &self.field_name
    }
}

impl fmt::Display for Error {
    fn fmt(&self, to: &mut fmt::Formatter<'_>) -> fmt::Result {
        to.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

pub(crate) fn status_of(code: u32) -> Status {
    Status::read(&code.to_le_bytes())
}

/// Takes the details of this thread's latest failure.
pub(crate) fn check(code: u32) -> Result<()> {
    if code == Status::Ok as u32 {
        return Ok(());
    }
    Err(Error {
        status: status_of(code),
        message: sys::error_message()?,
        record: usize::try_from(sys::error_record_index()?).ok().zip(Some(sys::error_record_name()?)),
        field_name: sys::error_field_name()?,
    })
}
