//! Classic ways of getting breadth-first search wrong, and a machine that really makes them.
//!
//! `docs/mistakes.md` says what each one means. `www/listings` shows each as a change to a real program.

pub(crate) mod comparison;
mod counterexamples;
pub(crate) mod machine;
mod moves;
#[cfg(test)]
mod tests;

use crate::Problem;
use crate::board::Board;
use crate::keyword::keywords;

keywords! {
    pub(crate) enum Mistake as "mistake" {
        LateMark = "late-mark",
        NeverMark = "never-mark",
        Stack = "stack",
        CountDequeues = "count-dequeues",
        NeighbourTest = "neighbour-test",
        WrongMove = "wrong-move",
        OffByOne = "off-by-one",
        OptionalJumps = "optional-jumps",
        IgnoreSnakes = "ignore-snakes",
        AvoidSnakes = "avoid-snakes",
        ChainedJumps = "chained-jumps",
        MarkLanding = "mark-landing",
        UncheckedJump = "unchecked-jump",
        OverwriteDistance = "overwrite-distance",
        SwappedAxes = "swapped-axes",
        WideBound = "wide-bound",
        FirstStart = "first-start",
        SearchPerStart = "search-per-start",
    }
}

/// Larger boards are not compared.
const MOST_SQUARES: u32 = 1_000_000;

pub(crate) fn is_comparable(problem: &Problem) -> bool {
    problem.board.square_count() <= MOST_SQUARES
}

impl Mistake {
    /// Whether this problem's program has the line that the mistake spoils.
    pub fn applies_to(self, problem: &Problem) -> bool {
        match self {
            Self::LateMark | Self::NeverMark | Self::Stack => true,
            Self::CountDequeues | Self::NeighbourTest => problem.target.is_some(),
            Self::WrongMove | Self::OffByOne | Self::SwappedAxes | Self::WideBound => {
                matches!(problem.board, Board::Rectangle(_))
            }
            Self::FirstStart | Self::SearchPerStart => problem.starts.len() > 1,
            Self::OptionalJumps
            | Self::IgnoreSnakes
            | Self::AvoidSnakes
            | Self::ChainedJumps
            | Self::MarkLanding
            | Self::UncheckedJump
            | Self::OverwriteDistance => matches!(problem.board, Board::Snakes(_)),
        }
    }
}
