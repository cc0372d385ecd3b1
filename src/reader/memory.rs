//! The lists that grow with a text ask for their memory, so that a text too large for it is refused.

use super::fault::{ParseError, ReadFault};

pub(super) fn reserve<T>(list: &mut Vec<T>, more: usize) -> Result<(), ParseError> {
    list.try_reserve(more).map_err(|_| ParseError::new(None, ReadFault::OutOfMemory))
}

pub(super) fn push<T>(list: &mut Vec<T>, item: T) -> Result<(), ParseError> {
    reserve(list, 1).map(|()| list.push(item))
}
