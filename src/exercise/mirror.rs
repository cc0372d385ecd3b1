//! Tells boards apart, counting mirror images and turns as the same board.

use crate::Problem;
use crate::board::{Board, Cell, PLACE_UNIT};

/// The same for two boards of one size exactly when they are alike.
pub(super) type Shape = Vec<(u16, u16)>;

/// A row and a column.
type Point = (u32, u32);

pub(super) fn shape(problem: &Problem) -> Shape {
    let markers = problem.starts.iter().chain(&problem.target);
    match &problem.board {
        Board::Rectangle(rect) => {
            let markers: Vec<_> = markers.map(|&cell| rect.row_col(cell)).collect();
            let walls: Vec<_> = rect.wall_squares().collect();
            least_image(&markers, &walls, (rect.rows - 1, rect.cols - 1))
        }
        // A sketch lists its jumps in one order.
        Board::Snakes(track) => track.jumps().iter().map(|&(from, to)| (from as u16, to as u16)).collect(),
        Board::Graph(graph) => {
            // The edges of a lattice are told apart by their middles. These are doubled, to stay whole numbers.
            let middle = |a: Cell, b: Cell| {
                let (a, b) = (graph.places[a as usize - 1], graph.places[b as usize - 1]);
                (((a.1 + b.1) / PLACE_UNIT) as u32, ((a.0 + b.0) / PLACE_UNIT) as u32)
            };
            let markers: Vec<_> = markers.map(|&node| middle(node, node)).collect();
            let edges: Vec<_> = graph.edges().iter().map(|&(from, to)| middle(from, to)).collect();
            let nodes = (1..=graph.size).map(|node| middle(node, node));
            least_image(
                &markers,
                &edges,
                nodes.fold((0, 0), |last, node| (last.0.max(node.0), last.1.max(node.1))),
            )
        }
    }
}

/// The least of all images in a box from 0,0 to `last`. The order of the markers counts, and that of the others does not.
fn least_image(markers: &[Point], others: &[Point], last: Point) -> Shape {
    let image = |symmetry: u32| {
        let turn = |&(row, col): &Point| {
            let row = if symmetry & 1 == 0 { row } else { last.0 - row } as u16;
            let col = if symmetry & 2 == 0 { col } else { last.1 - col } as u16;
            if symmetry & 4 == 0 { (row, col) } else { (col, row) }
        };
        let mut points: Shape = markers.iter().chain(others).map(turn).collect();
        points[markers.len()..].sort_unstable();
        points
    };
    let symmetries = if last.0 == last.1 { 8 } else { 4 };
    (0..symmetries).map(image).min().unwrap_or_default()
}
