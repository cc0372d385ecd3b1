//! A rectangle with walls, crossed by a leaper. The knight's board and the grid are both of these.

use fixedbitset::FixedBitSet;

use super::{Cell, Ground, Landing, Square};

/// The longest leg for which the board gets a fence. A thicker one would cost more memory than it saves time.
const THICKEST_FENCE: u32 = 8;

/// The two legs of a leap, the shorter first.
pub(crate) type Leap = (u32, u32);

const KNIGHT_LEAP: Leap = (1, 2);
const FOUR_WAYS: Leap = (0, 1);

/// How a rectangle is drawn. The search is the same on both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    /// The knight's board.
    Chess,
    /// The grid.
    Maze,
}

impl Look {
    pub fn default_leap(self) -> Leap {
        match self {
            Self::Chess => KNIGHT_LEAP,
            Self::Maze => FOUR_WAYS,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rectangle {
    pub look: Look,
    pub rows: u32,
    pub cols: u32,
    /// By `row * cols + col`. Has no length when there are no walls.
    pub walls: FixedBitSet,
    leaps: Vec<Leap>,
    moves: Vec<(i32, i32)>,
    /// How many unused cells surround the board, so that a search can leap without bounds checks.
    fence: u32,
}

impl Rectangle {
    /// The legs of a leap may come in either order, and a repeated leap is dropped.
    pub fn new(look: Look, rows: u32, cols: u32, given_leaps: &[(u32, u32)], walls: FixedBitSet) -> Self {
        let leaps = without_repeats(given_leaps.iter().map(|&(a, b)| (a.min(b), a.max(b))));
        let moves = without_repeats(leaps.iter().flat_map(|&(a, b)| {
            let (a, b) = (a as i32, b as i32);
            [(-a, -b), (-b, -a), (-b, a), (-a, b), (b, a), (a, b), (b, -a), (a, -b)]
        }));
        let mut rect = Self { look, rows, cols, walls, leaps, moves, fence: 0 };
        if rect.longest_leg() <= THICKEST_FENCE && rect.moves.len() <= 8 {
            rect.fence = rect.longest_leg();
        }
        rect
    }

    /// In the order in which they were given.
    pub fn leaps(&self) -> &[Leap] {
        &self.leaps
    }

    /// The changes of row and column, in the order in which they are tried.
    pub fn moves(&self) -> &[(i32, i32)] {
        &self.moves
    }

    /// Each move as a difference of cells, padded with zeros, if the board has a fence to catch those that leave it.
    pub fn fenced_moves(&self) -> Option<[i32; 8]> {
        let difference = |&(rows, cols): &(i32, i32)| rows * self.stride() as i32 + cols;
        (self.fence > 0).then(|| std::array::from_fn(|index| self.moves.get(index).map_or(0, difference)))
    }

    pub fn longest_leg(&self) -> u32 {
        self.leaps.iter().map(|leap| leap.1).max().unwrap_or(0)
    }

    /// Calls `visit` with the place of each wall or fence among the `stride` cells from `line * stride` on.
    pub fn for_each_blocked(&self, line: u32, mut visit: impl FnMut(u32)) {
        let row = line.checked_sub(self.fence).filter(|&row| row < self.rows);
        (0..if row.is_some() { self.fence } else { self.stride() }).for_each(&mut visit);
        if let Some(row) = row
            && !self.walls.is_empty()
        {
            (0..self.cols).filter(|&col| self.is_wall(row, col)).for_each(|col| visit(self.fence + col));
        }
    }

    /// From a cell to the one below. The fence on the right of one row also serves the left of the next.
    pub fn stride(&self) -> u32 {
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

    /// The rim is the row below the board and the column to its right, where a search with too wide a bound can stand.
    /// Its cells are numbered after all others: along that row, then down that column.
    pub fn rim_cell(&self, row: i32, col: i32) -> Option<Cell> {
        let (row, col, first) = (row as u32, col as u32, self.cell_count() as Cell);
        if row == self.rows && col <= self.cols {
            Some(first + col)
        } else {
            (col == self.cols && row < self.rows).then(|| first + self.cols + 1 + row)
        }
    }

    pub fn rim_count(&self) -> usize {
        (self.rows + self.cols + 1) as usize
    }

    /// As `row_col`, for a cell that may be on the rim.
    pub fn place(&self, cell: Cell) -> (u32, u32) {
        match cell.checked_sub(self.cell_count() as Cell) {
            None => self.row_col(cell),
            Some(along) if along <= self.cols => (self.rows, along),
            Some(along) => (along - self.cols - 1, self.cols),
        }
    }

    /// A cell's place in reading order, as in `walls`.
    pub fn index(&self, cell: Cell) -> usize {
        let (row, col) = self.row_col(cell);
        (row * self.cols + col) as usize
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
        self.landing_on(row as i32 + change.0, col as i32 + change.1)
    }

    pub fn landing_on(&self, row: i32, col: i32) -> Landing {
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

fn without_repeats<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}
