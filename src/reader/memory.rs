//! The lists that grow with a text ask for their memory, so that a text too large for it is refused.

use super::fault::{ParseError, ReadFault};
use crate::memory::{self, OutOfMemory};

impl From<OutOfMemory> for ParseError {
    fn from(_: OutOfMemory) -> Self {
        Self::new(None, ReadFault::OutOfMemory)
    }
}

pub(super) fn reserve<T>(list: &mut Vec<T>, more: usize) -> Result<(), ParseError> {
    Ok(memory::reserve(list, more)?)
}

/// Makes sure that this much can be had, for work that allocates without asking.
pub(super) fn ensure(bytes: usize) -> Result<(), ParseError> {
    Ok(memory::ensure(bytes)?)
}

pub(super) fn push<T>(list: &mut Vec<T>, item: T) -> Result<(), ParseError> {
    reserve(list, 1).map(|()| list.push(item))
}
