//! Classic ways of getting breadth-first search wrong, and a machine that really makes them.
//!
//! `docs/mistakes.md` says what each one means. `www/listings` shows each as a change to a real program.

pub(crate) mod comparison;
pub(crate) mod machine;
mod moves;
#[cfg(test)]
mod tests;

use crate::Problem;
use crate::board::Board;
use crate::keyword::keywords;
use crate::problem::fields::{self, Value};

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
        let is_knight = matches!(problem.board, Board::Rectangle(_));
        match self {
            Self::LateMark | Self::NeverMark | Self::Stack => true,
            Self::CountDequeues | Self::NeighbourTest => problem.target.is_some(),
            Self::WrongMove | Self::OffByOne => is_knight,
            Self::OptionalJumps
            | Self::IgnoreSnakes
            | Self::AvoidSnakes
            | Self::ChainedJumps
            | Self::MarkLanding => !is_knight,
        }
    }

    /// A small board of the same kind on which it is wrong, or else much slower if it is never wrong there.
    pub fn counterexample(self, like: &Board) -> Option<Problem> {
        let link = match (like, self) {
            (Board::Rectangle(_), Self::LateMark | Self::Stack | Self::CountDequeues) => "size=8",
            (Board::Rectangle(_), Self::NeverMark) => "size=5",
            (Board::Rectangle(_), Self::NeighbourTest) => "size=4&start=1,1&target=1,1",
            (Board::Rectangle(_), Self::WrongMove) => "size=4&start=1,2&target=2,0",
            (Board::Rectangle(_), Self::OffByOne) => "size=4&start=1,1&target=2,2",
            (Board::Snakes(_), Self::LateMark | Self::NeverMark | Self::CountDequeues) => {
                "board=snakes&size=20"
            }
            (Board::Snakes(_), Self::Stack) => "board=snakes&size=25&jumps=2-19",
            (Board::Snakes(_), Self::NeighbourTest) => "board=snakes&size=16&target=1",
            (Board::Snakes(_), Self::OptionalJumps | Self::IgnoreSnakes) => "board=snakes&size=25&jumps=7-2",
            (Board::Snakes(_), Self::AvoidSnakes) => "board=snakes&size=49&jumps=2-27,28-20,21-49",
            (Board::Snakes(_), Self::ChainedJumps) => "board=snakes&size=25&jumps=2-12,12-24",
            (Board::Snakes(_), Self::MarkLanding) => "board=snakes&size=25&start=3&jumps=3-25,4-1",
            _ => return None,
        };
        // Not by the link reader, which the embeddable script does without.
        let pairs = link.split('&').filter_map(|pair| pair.split_once('='));
        fields::read(&pairs.map(|(key, text)| (key.into(), Value::Text(text.into()))).collect::<Vec<_>>())
            .ok()
    }
}
