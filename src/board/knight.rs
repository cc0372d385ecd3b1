//! A rectangle with walls, crossed by a leaper.

use fixedbitset::FixedBitSet;

use super::{Cell, Ground, Landing, Square};

/// The longest leap for which the board gets a fence. A thicker one would cost more memory than it saves time.
const THICKEST_FENCE: u32 = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    pub rows: u32,
    pub cols: u32,
    /// The shorter leg first.
    pub leap: (u32, u32),
    /// By `row * cols + col`. Has no length when there are no walls.
    pub walls: FixedBitSet,
    moves: [(i32, i32); 8],
    move_count: usize,
    /// How many unused cells surround the board, so that a search can leap without bounds checks.
    fence: u32,
}

impl Grid {
    pub fn new(rows: u32, cols: u32, leap: (u32, u32), walls: FixedBitSet) -> Self {
        let leap = (leap.0.min(leap.1), leap.0.max(leap.1));
        let (a, b) = (leap.0 as i32, leap.1 as i32);
        let mut moves = [(0, 0); 8];
        let mut move_count = 0;
        for change in [(-a, -b), (-b, -a), (-b, a), (-a, b), (b, a), (a, b), (b, -a), (a, -b)] {
            if !moves[..move_count].contains(&change) {
                moves[move_count] = change;
                move_count += 1;
            }
        }
        let fence = if leap.1 <= THICKEST_FENCE { leap.1 } else { 0 };
        Self { rows, cols, leap, walls, moves, move_count, fence }
    }

    /// The changes of row and column, in the order in which they are tried.
    pub fn moves(&self) -> &[(i32, i32)] {
        &self.moves[..self.move_count]
    }

    /// Each move as a difference of cells, padded with zeros, if the board has a fence to catch those that leave it.
    pub fn fenced_moves(&self) -> Option<[i32; 8]> {
        (self.fence > 0).then(|| self.moves.map(|(rows, cols)| rows * self.stride() as i32 + cols))
    }

    // The fence on the right of one row also serves the left of the next.
    fn stride(&self) -> u32 {
        self.cols + self.fence
    }

    pub fn cell_count(&self) -> usize {
        ((self.rows + 2 * self.fence) * self.stride() + self.fence) as usize
    }

    pub fn cell(&self, row: u32, col: u32) -> Cell {
        (row + self.fence) * self.stride() + self.fence + col
    }

    pub fn row_col(&self, cell: Cell) -> (u32, u32) {
        (cell / self.stride() - self.fence, cell % self.stride() - self.fence)
    }

    pub fn contains(&self, row: i32, col: i32) -> bool {
        (row as u32) < self.rows && (col as u32) < self.cols
    }

    #[inline(always)]
    pub fn is_wall(&self, row: u32, col: u32) -> bool {
        self.walls.contains((row * self.cols + col) as usize)
    }

    /// The walls in reading order.
    pub fn wall_squares(&self) -> impl Iterator<Item = (u32, u32)> {
        self.walls.ones().map(|index| (index as u32 / self.cols, index as u32 % self.cols))
    }

    /// Calls `visit` with the index of each legal move, and the cell on which it lands.
    pub fn for_each_move(&self, from: Cell, visit: &mut dyn FnMut(u32, Cell)) {
        let (row, col) = self.row_col(from);
        for (index, change) in (0..).zip(self.moves()) {
            let (row, col) = (row as i32 + change.0, col as i32 + change.1);
            if self.contains(row, col) && !self.is_wall(row as u32, col as u32) {
                visit(index, self.cell(row as u32, col as u32));
            }
        }
    }

    pub fn landing(&self, from: Cell, change: (i32, i32)) -> Landing {
        let (row, col) = self.row_col(from);
        let (row, col) = (row as i32 + change.0, col as i32 + change.1);
        let ground = if !self.contains(row, col) {
            Ground::OffBoard
        } else if self.is_wall(row as u32, col as u32) {
            Ground::Wall
        } else {
            Ground::Open(self.cell(row as u32, col as u32))
        };
        Landing { to: Square::At(row, col), ground, roll: None, via: None }
    }
}
