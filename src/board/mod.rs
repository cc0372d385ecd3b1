//! Squares and their moves. Nothing here knows of searching.

mod graph;
mod rectangle;
mod snakes;

use std::fmt;

use serde::Serialize;

use crate::keyword::keywords;
pub(crate) use graph::{Adjacency, Edge, Graph, PLACE_UNIT, Place};
pub(crate) use rectangle::{Look, Rectangle};
pub(crate) use snakes::Track;

/// A square as users name it. A move that is tried may name one that is off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Square {
    /// Row and column on a knight's board or a grid, from 0, with row 0 on top.
    At(i32, i32),
    /// The printed number on a snakes board, or the number of a graph's node.
    Number(i32),
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::At(row, col) => write!(f, "{row},{col}"),
            Self::Number(number) => write!(f, "{number}"),
        }
    }
}

/// A square's slot in per-square arrays. Only its board can turn it into a [`Square`].
pub(crate) type Cell = u32;

/// Where one move leads.
pub(crate) struct Landing {
    /// Where the piece would rest.
    pub to: Square,
    pub ground: Ground,
    pub roll: Option<u32>,
    /// The start of the jump that was taken.
    pub via: Option<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Open(Cell),
    Wall,
    OffBoard,
}

keywords! {
    /// The boards as users know them.
    pub(crate) enum BoardName as "board" {
        Knight = "knight",
        Snakes = "snakes",
        Grid = "grid",
        Graph = "graph",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Board {
    Rectangle(Rectangle),
    Snakes(Track),
    Graph(Graph),
}

impl Board {
    pub fn name(&self) -> BoardName {
        match self {
            Self::Rectangle(rect) if rect.look == Look::Chess => BoardName::Knight,
            Self::Rectangle(_) => BoardName::Grid,
            Self::Snakes(_) => BoardName::Snakes,
            Self::Graph(_) => BoardName::Graph,
        }
    }

    pub fn square_count(&self) -> u32 {
        match self {
            Self::Rectangle(rect) => rect.rows * rect.cols,
            Self::Snakes(track) => track.size,
            Self::Graph(graph) => graph.size,
        }
    }

    /// The length of an array that has a slot for each cell.
    pub fn cell_count(&self) -> usize {
        match self {
            Self::Rectangle(rect) => rect.cell_count(),
            Self::Snakes(track) => track.size as usize + 1,
            Self::Graph(graph) => graph.size as usize + 1,
        }
    }

    /// How many moves are tried from a square. Only on a graph does that differ between squares.
    pub fn move_count(&self, from: Cell) -> u32 {
        match self {
            Self::Rectangle(rect) => rect.moves().len() as u32,
            Self::Snakes(track) => track.die,
            Self::Graph(graph) => graph.neighbours(from).len() as u32,
        }
    }

    pub fn square(&self, cell: Cell) -> Square {
        match self {
            Self::Rectangle(rect) => {
                let (row, col) = rect.place(cell);
                Square::At(row as i32, col as i32)
            }
            Self::Snakes(_) | Self::Graph(_) => Square::Number(cell as i32),
        }
    }

    /// `None` for a square that is not of this board.
    pub fn cell(&self, square: Square) -> Option<Cell> {
        match (self, square) {
            (Self::Rectangle(rect), Square::At(row, col)) => {
                rect.contains(row, col).then(|| rect.cell(row as u32, col as u32))
            }
            (Self::Snakes(track), Square::Number(number)) => {
                u32::try_from(number).ok().filter(|&n| n <= track.size)
            }
            (Self::Graph(graph), Square::Number(number)) => {
                u32::try_from(number).ok().filter(|node| (1..=graph.size).contains(node))
            }
            _ => None,
        }
    }

    /// Tries the move with this index, from 0.
    pub fn landing(&self, from: Cell, index: u32) -> Landing {
        match self {
            Self::Rectangle(rect) => rect.landing(from, rect.moves()[index as usize]),
            Self::Snakes(track) => track.landing(from, index + 1),
            Self::Graph(graph) => graph.landing(from, index),
        }
    }

    /// The cells on which the legal moves from `from` rest, in the order in which they are tried.
    pub fn destinations(&self, from: Cell) -> impl Iterator<Item = Cell> {
        (0..self.move_count(from)).filter_map(move |index| match self.landing(from, index).ground {
            Ground::Open(cell) => Some(cell),
            Ground::Wall | Ground::OffBoard => None,
        })
    }

    /// Calls `visit` with the index of each legal move from `from`, and the cell on which it rests.
    pub fn for_each_move(&self, from: Cell, visit: &mut dyn FnMut(u32, Cell)) {
        match self {
            Self::Rectangle(rect) => rect.for_each_move(from, visit),
            Self::Snakes(track) => {
                for index in 0..track.die {
                    if let Ground::Open(cell) = track.landing(from, index + 1).ground {
                        visit(index, cell);
                    }
                }
            }
            Self::Graph(graph) => (0..).zip(graph.neighbours(from)).for_each(|(index, &to)| visit(index, to)),
        }
    }

    /// Calls `visit` with the origin of each move that rests on `to`.
    pub fn for_each_origin(&self, to: Cell, mut visit: impl FnMut(Cell)) {
        match self {
            // Every leap can be made backwards.
            Self::Rectangle(rect) => rect.for_each_move(to, &mut |_, origin| visit(origin)),
            Self::Snakes(track) => track.origins(to).for_each(visit),
            Self::Graph(graph) => graph.origins(to).iter().copied().for_each(visit),
        }
    }
}
