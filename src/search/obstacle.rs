//! Why a target cannot be reached.

use serde::Serialize;

use crate::Problem;
use crate::board::{Board, Look};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Obstacle {
    /// The leap keeps to one colour, and the target has the other.
    OtherColour,
    /// A token that lands on the target is carried away.
    TargetStartsJump,
    /// No move from anywhere rests on the target.
    NoMoveIn,
    /// No start has a legal move.
    NoMoveOut,
    /// None of these: the squares that can be reached just do not include it.
    CutOff,
}

/// The plainest reason for a problem whose target was not reached; `None` if it has no target.
pub(crate) fn explain(problem: &Problem) -> Option<Obstacle> {
    let (board, starts, target) = (&problem.board, &problem.starts, problem.target?);
    let mut has_move_in = false;
    board.for_each_origin(target, |_| has_move_in = true);
    let colour = |(row, col): (u32, u32)| (row + col) % 2;
    Some(match board {
        Board::Rectangle(rect)
            if rect.look == Look::Chess
                && rect.leaps().iter().all(|&leap| colour(leap) == 0)
                && starts
                    .iter()
                    .all(|&start| colour(rect.row_col(start)) != colour(rect.row_col(target))) =>
        {
            Obstacle::OtherColour
        }
        Board::Snakes(track) if !has_move_in && track.jump_from(target).is_some() => {
            Obstacle::TargetStartsJump
        }
        _ if !has_move_in => Obstacle::NoMoveIn,
        _ if starts.iter().all(|&start| board.destinations(start).next().is_none()) => Obstacle::NoMoveOut,
        _ => Obstacle::CutOff,
    })
}
