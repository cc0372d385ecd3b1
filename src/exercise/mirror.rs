//! Tells boards apart, counting mirror images and turns as the same board.

use crate::Problem;
use crate::board::Board;

/// The same for two boards of one size exactly when they are alike.
pub(super) type Shape = Vec<(u16, u16)>;

pub(super) fn shape(problem: &Problem) -> Shape {
    let rect = match &problem.board {
        Board::Rectangle(rect) => rect,
        // A sketch lists its jumps in one order.
        Board::Snakes(track) => {
            return track.jumps().iter().map(|&(from, to)| (from as u16, to as u16)).collect();
        }
    };
    let markers: Vec<_> =
        problem.starts.iter().chain(&problem.target).map(|&cell| rect.row_col(cell)).collect();
    let image = |symmetry: u32| {
        let turn = |(row, col): (u32, u32)| {
            let row = if symmetry & 1 == 0 { row } else { rect.rows - 1 - row } as u16;
            let col = if symmetry & 2 == 0 { col } else { rect.cols - 1 - col } as u16;
            if symmetry & 4 == 0 { (row, col) } else { (col, row) }
        };
        let mut squares: Shape = markers.iter().copied().chain(rect.wall_squares()).map(turn).collect();
        squares[markers.len()..].sort_unstable();
        squares
    };
    let symmetries = if rect.rows == rect.cols { 8 } else { 4 };
    (0..symmetries).map(image).min().unwrap_or_default()
}
