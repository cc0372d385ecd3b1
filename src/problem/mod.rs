//! A checked problem, and the ways of stating one. They all end in the builders, which are the one validator.

mod builder;
pub(crate) mod fields;
pub(crate) mod generate;
mod graph_builder;
mod graph_fields;
mod graph_text;
mod rectangle_builder;
#[cfg(test)]
pub(crate) mod samples;
pub(crate) mod square_set;

pub use builder::SnakesBuilder;
pub use graph_builder::GraphBuilder;
pub use rectangle_builder::{KnightBuilder, RectangleBuilder};

use crate::Square;
use crate::board::{Board, Cell, Look};

pub(crate) const MAX_SIDE: u32 = 4096;
pub(crate) const MAX_TRACK: u32 = 10_000;
pub(crate) const MAX_DIE: u32 = 100;
pub(crate) const MAX_NODES: u32 = 1_000_000;
pub(crate) const MAX_EDGES: u32 = 2_000_000;
const MOST_LEAPS: usize = 4;
pub(crate) const USUAL_DIE: u32 = 6;

/// A board with its starts and perhaps a target, known to be valid.
///
/// Build one with [`Problem::knight`], [`Problem::grid`], [`Problem::snakes`] or [`Problem::graph`], or parse a link.
/// It prints as the part of a link that follows `#`.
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
    /// At least one, in reading order, which is ascending. A snakes board has exactly one.
    pub(crate) starts: Vec<Cell>,
    pub(crate) target: Option<Cell>,
}

impl Problem {
    /// Begins a knight's board, each side 1 to 4096, searched from the top left to the bottom right corner.
    pub fn knight(rows: i64, cols: i64) -> KnightBuilder {
        RectangleBuilder::new(Look::Chess, rows, cols)
    }

    /// Begins a grid: a knight's board whose piece steps four ways, and which is drawn as a maze.
    pub fn grid(rows: i64, cols: i64) -> RectangleBuilder {
        RectangleBuilder::new(Look::Maze, rows, cols)
    }

    /// Begins a snakes-and-ladders board of 1 to 10,000 squares, searched from the first square to the last.
    pub fn snakes(size: i64) -> SnakesBuilder {
        SnakesBuilder::new(size)
    }

    /// Begins a graph of 1 to 1,000,000 nodes, numbered from 1, searched from node 1 with no target.
    pub fn graph(size: i64) -> GraphBuilder {
        GraphBuilder::new(size)
    }

    /// Where the search begins; of several starts, the first.
    pub fn start(&self) -> Square {
        self.board.square(self.starts[0])
    }

    /// All the squares that the queue holds at tick 0, in reading order.
    pub fn starts(&self) -> impl ExactSizeIterator<Item = Square> {
        self.starts.iter().map(|&cell| self.board.square(cell))
    }

    /// A cell's place among the starts, if it is one.
    pub(crate) fn start_rank(&self, cell: Cell) -> Option<u32> {
        self.starts.binary_search(&cell).ok().map(|rank| rank as u32)
    }

    /// Where the search ends; `None` floods the board.
    pub fn target(&self) -> Option<Square> {
        self.target.map(|cell| self.board.square(cell))
    }
}
