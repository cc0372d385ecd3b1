//! Memory for a search's own arrays. A plain allocation aborts when there is none, so these ask, and can be refused.
//! All else is bounded by the limits on the size of a board and of a text.

use crate::board::Board;
use crate::error::{Error, Fault};

#[derive(Debug)]
pub(crate) struct OutOfMemory;

impl OutOfMemory {
    pub fn on(self, board: &Board) -> Error {
        Fault::OutOfMemory { squares: board.square_count() }.into()
    }
}

/// An empty list with room for exactly this many items.
pub(crate) fn list<T>(capacity: usize) -> Result<Vec<T>, OutOfMemory> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity).map_err(|_| OutOfMemory)?;
    Ok(items)
}

/// Like `vec![item; length]`.
pub(crate) fn filled<T: Clone>(item: T, length: usize) -> Result<Vec<T>, OutOfMemory> {
    let mut items = list(length)?;
    items.resize(length, item);
    Ok(items)
}

/// Makes room for more items.
pub(crate) fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<(), OutOfMemory> {
    items.try_reserve(more).map_err(|_| OutOfMemory)
}
