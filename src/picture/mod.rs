//! The visible part of a board at one tick, in bulk: as marks for the page to draw, or as pixels.

pub(crate) mod places;
pub(crate) mod raster;

use crate::board::{Board, Cell};
use crate::trace::{State, Trace};

/// A rectangle of squares. A snakes board or a graph is one row, in which each square's column is its number.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    pub row: u32,
    pub col: u32,
    pub rows: u32,
    pub cols: u32,
}

impl Window {
    /// The part that lies on the board.
    pub fn clipped(self, board: &Board) -> Self {
        let (rows, cols) = match board {
            Board::Rectangle(rect) => (rect.rows, rect.cols),
            Board::Snakes(_) | Board::Graph(_) => (1, board.square_count() + 1),
        };
        Self {
            rows: self.rows.min(rows.saturating_sub(self.row)),
            cols: self.cols.min(cols.saturating_sub(self.col)),
            ..self
        }
    }
}

/// A square as one number for typed arrays: `row * cols + col`, or its printed number.
/// The column to the right of the board, where too wide a bound leads, is numbered after the row below the board.
pub(crate) fn square_index(board: &Board, cell: Cell) -> i32 {
    match board {
        Board::Rectangle(rect) => {
            let (row, col) = rect.place(cell);
            (if col < rect.cols { row * rect.cols + col } else { (rect.rows + 1) * rect.cols + row }) as i32
        }
        Board::Snakes(_) | Board::Graph(_) => cell as i32,
    }
}

/// Six numbers for each square of the window, in reading order: state, distance, the parent's index or -1,
/// whether it is on a shortest path, how often it was enqueued, and which start reached it.
pub(crate) fn marks(trace: &impl Trace, window: Window) -> Vec<i32> {
    let board = trace.board();
    let window = window.clipped(board);
    let mut numbers = Vec::with_capacity((window.rows * window.cols * 6) as usize);
    for row in window.row..window.row + window.rows {
        for col in window.col..window.col + window.cols {
            let (cell, is_wall) = match board {
                Board::Rectangle(rect) => (rect.cell(row, col), rect.is_wall(row, col)),
                Board::Snakes(_) | Board::Graph(_) => (col, false),
            };
            numbers.extend(match trace.distance(cell) {
                Some(distance) => {
                    let mark = trace.mark(cell);
                    let parent = mark.parent.map_or(-1, |parent| square_index(board, parent));
                    [
                        mark.state as i32,
                        distance as i32,
                        parent,
                        mark.on_a_shortest_path.into(),
                        mark.times as i32,
                        trace.start_of(cell) as i32,
                    ]
                }
                None => [if is_wall { State::Wall } else { State::Unseen } as i32, -1, -1, 0, 0, 0],
            });
        }
    }
    numbers
}
