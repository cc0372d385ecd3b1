//! Whether one square may follow another in a queue.

use super::notation::Notation;
use super::step::Breach;
use crate::board::{Board, Cell, Ground, Square, Track};

/// What it means that a square is enqueued from the square in hand.
pub(super) struct Move {
    /// Where the piece comes to rest; none if that is off the board or a wall.
    pub rests: Option<Cell>,
    /// 0 when a program that jumps late takes the jump, and otherwise 1.
    pub cost: u32,
    pub breach: Option<Breach>,
}

/// The square in hand: as the program names it, and where the piece rests.
#[derive(Clone, Copy)]
pub(super) struct Hand {
    pub square: Square,
    pub rests: Option<Cell>,
}

pub(super) fn judge(board: &Board, notation: Notation, hand: Hand, square: Square) -> Move {
    let is_wall = matches!((board, square), (Board::Rectangle(rect), Square::At(row, col))
        if rect.contains(row, col) && rect.is_wall(row as u32, col as u32));
    let cell = board.cell(square).filter(|_| !is_wall);
    let verdict = |breach| Move { rests: cell, cost: 1, breach };
    // What follows from a wall or from off the board is no new fault.
    let Some(here) = hand.rests else { return verdict(None) };
    let from = board.square(here);
    if from != hand.square && from == square {
        return Move { rests: cell, cost: 0, breach: None };
    }
    let landings = || (0..board.move_count(here)).map(|index| board.landing(here, index));
    let end_of_jump = landings().find(|landing| landing.via == Some(square)).map(|landing| landing.to);
    if let Some(end) = end_of_jump.filter(|_| notation.jumps_late) {
        return Move { rests: board.cell(end), cost: 1, breach: None };
    }
    if let Some(landing) = landings().find(|landing| landing.to == square) {
        return verdict(match landing.ground {
            Ground::Open(_) => None,
            Ground::Wall => Some(Breach::IntoWall { from, square }),
            Ground::OffBoard => Some(Breach::OffBoard { from, square }),
        });
    }
    let chained = || {
        let Board::Snakes(track) = board else { return None };
        landings().find(|landing| landing.via.is_some() && leads_on(track, landing.to, square))
    };
    verdict(Some(match (end_of_jump, chained()) {
        (Some(end), _) => Breach::StaysOnJump { from, square, end },
        (None, Some(landing)) => Breach::ChainsJumps { from, square, via: landing.to },
        (None, None) => Breach::NotAMove { from: hand.square, square },
    }))
}

/// Whether further jumps lead from one square to the other.
fn leads_on(track: &Track, from: Square, to: Square) -> bool {
    let Square::Number(from) = from else { return false };
    let chain = std::iter::successors(track.jump_from(from as u32), |&square| track.jump_from(square));
    // Jumps may form a circle.
    chain.take(track.jumps().len()).any(|square| Square::Number(square as i32) == to)
}
