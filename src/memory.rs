//! Asking for memory. A plain allocation aborts when there is none, which in wasm ruins the instance for all who
//! share it. So whatever grows with a board or a text asks here, and can be refused.

use std::hint::black_box;

use crate::board::Board;
use crate::error::{Error, Fault};

/// A list that grows leaves free this part of its size, for the smaller allocations that do not ask.
const SPARE_PART: usize = 16;

#[derive(Debug)]
pub(crate) struct OutOfMemory;

impl OutOfMemory {
    pub fn on(self, board: &Board) -> Error {
        Fault::OutOfMemory { squares: board.square_count() }.into()
    }
}

/// Makes sure that this much can be had, though not that it lies in one piece.
pub(crate) fn ensure_in_parts(bytes: usize) -> Result<(), OutOfMemory> {
    let mut parts: [Vec<u8>; 8] = Default::default();
    let each = bytes.div_ceil(parts.len());
    black_box(&mut parts)
        .iter_mut()
        .try_for_each(|part| part.try_reserve_exact(each))
        .map_err(|_| OutOfMemory)
}

/// When no free piece is large enough, the wasm allocator adds the whole amount to the memory, however much is free
/// at its end. Asked in parts first, it adds only what is missing.
fn prepare(bytes: usize) -> Result<(), OutOfMemory> {
    if cfg!(target_arch = "wasm32") && bytes > 1 << 20 { ensure_in_parts(bytes) } else { Ok(()) }
}

/// An empty list with room for exactly this many items.
pub(crate) fn list<T>(capacity: usize) -> Result<Vec<T>, OutOfMemory> {
    prepare(capacity * size_of::<T>())?;
    let mut items = Vec::new();
    items.try_reserve_exact(capacity).map_err(|_| OutOfMemory)?;
    Ok(items)
}

/// Makes sure that this much can be had, for work that allocates without asking.
pub(crate) fn ensure(bytes: usize) -> Result<(), OutOfMemory> {
    list::<u8>(bytes).map(|room| drop(black_box(room)))
}

/// Makes room for more items.
#[inline(always)]
pub(crate) fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<(), OutOfMemory> {
    if more <= items.capacity() - items.len() { Ok(()) } else { grow(items, more) }
}

fn grow<T>(items: &mut Vec<T>, more: usize) -> Result<(), OutOfMemory> {
    let capacity = (items.len() + more).max(2 * items.capacity());
    prepare(capacity * size_of::<T>())?;
    items.try_reserve_exact(capacity - items.len()).map_err(|_| OutOfMemory)?;
    ensure(items.capacity() * size_of::<T>() / SPARE_PART).inspect_err(|_| items.shrink_to_fit())
}
