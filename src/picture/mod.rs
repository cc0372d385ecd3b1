//! The visible part of a board at one tick, in bulk: as marks for the page to draw, or as pixels.

pub(crate) mod raster;
pub(crate) mod still;

use crate::board::{Board, Cell};

/// What a search has done to the board at one tick.
pub(crate) trait Picture {
    fn board(&self) -> &Board;
    /// The latest layer that has begun, to which the colours of distances are scaled.
    fn layer(&self) -> u32;
    /// The distance that the search has given a cell, if it has reached it. Called for every pixel.
    fn distance(&self, cell: Cell) -> Option<u32>;
    /// The rest of what is known of a cell that has a distance.
    fn mark(&self, cell: Cell) -> Mark;
    /// Whether a cell is known to lie on some shortest path. It may be called for every pixel.
    fn is_on_a_shortest_path(&self, _cell: Cell) -> bool {
        false
    }
    /// The cells in the queue.
    fn waiting(&self) -> impl Iterator<Item = Cell>;
}

pub(crate) struct Mark {
    pub state: State,
    /// The cell from which it was reached.
    pub parent: Option<Cell>,
    pub on_a_shortest_path: bool,
    /// How often it was enqueued; more than once only by mistake.
    pub times: u32,
}

/// The page's `marks.ts` lists these in the same order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Unseen,
    Wall,
    Done,
    /// Waiting, at the distance that is being expanded.
    Frontier,
    /// Waiting, one further.
    Next,
}

/// A rectangle of squares. A snakes board is one row, in which each square's column is its number.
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
            Board::Snakes(track) => (1, track.size + 1),
        };
        Self {
            rows: self.rows.min(rows.saturating_sub(self.row)),
            cols: self.cols.min(cols.saturating_sub(self.col)),
            ..self
        }
    }
}

/// A square as one number for typed arrays: `row * cols + col`, or its printed number.
pub(crate) fn square_index(board: &Board, cell: Cell) -> i32 {
    match board {
        Board::Rectangle(rect) => {
            let (row, col) = rect.row_col(cell);
            (row * rect.cols + col) as i32
        }
        Board::Snakes(_) => cell as i32,
    }
}

/// Five numbers for each square of the window, in reading order: state, distance, the parent's index or -1,
/// whether it is on a shortest path, and how often it was enqueued.
pub(crate) fn marks(picture: &impl Picture, window: Window) -> Vec<i32> {
    let board = picture.board();
    let window = window.clipped(board);
    let mut numbers = Vec::with_capacity((window.rows * window.cols * 5) as usize);
    for row in window.row..window.row + window.rows {
        for col in window.col..window.col + window.cols {
            let (cell, is_wall) = match board {
                Board::Rectangle(rect) => (rect.cell(row, col), rect.is_wall(row, col)),
                Board::Snakes(_) => (col, false),
            };
            numbers.extend(match picture.distance(cell) {
                Some(distance) => {
                    let mark = picture.mark(cell);
                    let parent = mark.parent.map_or(-1, |parent| square_index(board, parent));
                    [
                        mark.state as i32,
                        distance as i32,
                        parent,
                        mark.on_a_shortest_path.into(),
                        mark.times as i32,
                    ]
                }
                None => [if is_wall { State::Wall } else { State::Unseen } as i32, -1, -1, 0, 0],
            });
        }
    }
    numbers
}
