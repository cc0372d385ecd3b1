//! A checked problem, and the ways of stating one. They all end in the builders, which are the one validator.

mod builder;
pub(crate) mod fields;
pub(crate) mod generate;
pub(crate) mod walls;

pub use builder::{KnightBuilder, SnakesBuilder};

use crate::Square;
use crate::board::{Board, Cell};

pub(crate) const MAX_SIDE: u32 = 4096;
pub(crate) const MAX_TRACK: u32 = 10_000;
pub(crate) const MAX_DIE: u32 = 100;
pub(crate) const KNIGHT_LEAP: (u32, u32) = (1, 2);
pub(crate) const USUAL_DIE: u32 = 6;

/// A board with a start and perhaps a target, known to be valid.
///
/// Build one with [`Problem::knight`] or [`Problem::snakes`], or parse a link. It prints as the part of a link
/// that follows `#`.
///
/// ```
/// use bfs_board::Problem;
///
/// let problem: Problem = "board=snakes&jumps=12-98".parse()?;
/// assert_eq!(problem, Problem::snakes(100).jumps([(12, 98)]).build()?);
/// assert_eq!(problem.to_string(), "v=1&board=snakes&size=100&start=1&target=100&jumps=12-98");
/// # Ok::<(), bfs_board::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub(crate) board: Board,
    pub(crate) start: Cell,
    pub(crate) target: Option<Cell>,
}

impl Problem {
    /// Begins a knight's board, each side 1 to 4096, searched from the top left to the bottom right corner.
    pub fn knight(rows: i64, cols: i64) -> KnightBuilder {
        KnightBuilder::new(rows, cols)
    }

    /// Begins a snakes-and-ladders board of 1 to 10,000 squares, searched from the first square to the last.
    pub fn snakes(size: i64) -> SnakesBuilder {
        SnakesBuilder::new(size)
    }

    /// Where the search begins.
    pub fn start(&self) -> Square {
        self.board.square(self.start)
    }

    /// Where the search ends; `None` floods the board.
    pub fn target(&self) -> Option<Square> {
        self.target.map(|cell| self.board.square(cell))
    }
}
