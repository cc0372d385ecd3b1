//! A walk that the reader makes by hand: which moves are legal, and how it compares with the shortest.

use crate::board::{Board, Ground};
use crate::search::recording::Recording;
use crate::{Event, EventKind, Position, Square};

/// The legal moves from a square, in the order in which the search tries them.
pub(crate) fn moves_from(board: &Board, square: Square) -> Vec<Event> {
    let Some(cell) = board.cell(square) else { return Vec::new() };
    (0..board.move_count(cell))
        .map(|index| board.landing(cell, index))
        .filter(|landing| matches!(landing.ground, Ground::Open(_)))
        .map(|landing| Event {
            kind: EventKind::Enqueue,
            from: Some(square),
            to: Some(landing.to),
            roll: landing.roll,
            via: landing.via,
        })
        .collect()
}

/// How many moves more than the fewest a walk takes; none unless it is a legal walk from a start to the target.
pub(crate) fn detour(recording: &mut Recording, walk: &[Square]) -> Option<u32> {
    let board = recording.board();
    let mut here = board.cell(*walk.first()?)?;
    recording.problem.start_rank(here)?;
    for &square in &walk[1..] {
        here = board.destinations(here).find(|&cell| board.square(cell) == square)?;
    }
    if recording.problem.target != Some(here) {
        return None;
    }
    recording.reach(Position::End);
    Some(walk.len() as u32 - 1 - recording.distance_found_at(recording.found_at(here)?))
}
