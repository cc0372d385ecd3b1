//! Mazes, and spreads from several starts.

use std::ops::Range;

use super::halvings;
use crate::Problem;
use crate::problem::square_set::SquareSet;

pub(in crate::check) const OPEN: u8 = b'.';
pub(in crate::check) const WALL: u8 = b'#';
pub(in crate::check) const START: u8 = b'A';
pub(in crate::check) const TARGET: u8 = b'B';

/// What a judge asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::check) enum Task {
    /// From the top left to the bottom right corner.
    Corners { diagonals: bool },
    /// From one start to one target, anywhere.
    Marked,
    /// From all starts to all squares.
    Spread,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::check) struct GridPuzzle {
    task: Task,
    pub cols: u32,
    /// In reading order, with only the marks that the task has.
    pub tiles: Vec<u8>,
}

impl Task {
    pub fn fill(self, rows: u32, cols: u32, mut tile: impl FnMut(u32, u32) -> u8) -> GridPuzzle {
        let tiles = (0..rows * cols).map(|index| match (self, tile(index / cols, index % cols)) {
            (Self::Corners { .. }, START | TARGET) | (Self::Spread, TARGET) => OPEN,
            (_, tile) => tile,
        });
        GridPuzzle { task: self, cols, tiles: tiles.collect() }
    }

    /// Rows are parted by spaces.
    pub fn draw(self, picture: &str) -> GridPuzzle {
        let rows: Vec<_> = picture.split(' ').map(str::as_bytes).collect();
        self.fill(rows.len() as u32, rows[0].len() as u32, |row, col| rows[row as usize][col as usize])
    }
}

impl GridPuzzle {
    pub fn rows(&self) -> u32 {
        self.tiles.len() as u32 / self.cols
    }

    fn tile(&self, row: u32, col: u32) -> u8 {
        self.tiles[(row * self.cols + col) as usize]
    }

    pub fn places_of(&self, tile: u8) -> impl Iterator<Item = usize> {
        (0..self.tiles.len()).filter(move |&index| self.tiles[index] == tile)
    }

    pub fn problem(&self) -> Option<Problem> {
        let set = |tile| {
            let mut bits = fixedbitset::FixedBitSet::with_capacity(self.tiles.len());
            bits.extend(self.places_of(tile));
            SquareSet::Bits(bits)
        };
        let cols = i64::from(self.cols);
        let grid = Problem::grid(self.rows().into(), cols).wall_set(set(WALL));
        match self.task {
            Task::Corners { diagonals: false } => grid,
            Task::Corners { diagonals: true } => grid.leaps([(0, 1), (1, 1)]),
            Task::Marked => {
                let target = self.places_of(TARGET).next()? as i64;
                grid.start_set(set(START)).target(target / cols, target % cols)
            }
            Task::Spread => self.places_of(START).next().map(|_| grid.start_set(set(START)).no_target())?,
        }
        .build()
        .ok()
    }

    pub fn size(&self) -> (u32, u32) {
        (self.tiles.len() as u32, self.tiles.iter().filter(|&&tile| tile != OPEN).count() as u32)
    }

    /// Whether these letters of `LRUD` lead from the start to the target.
    pub fn is_solved_by(&self, path: &str) -> bool {
        let step = |(row, col): (u32, u32), letter| {
            let (row, col) = match letter {
                'L' => (row, col.checked_sub(1)?),
                'R' => (row, col + 1),
                'U' => (row.checked_sub(1)?, col),
                'D' => (row + 1, col),
                _ => return None,
            };
            (row < self.rows() && col < self.cols && self.tile(row, col) != WALL).then_some((row, col))
        };
        let start =
            self.places_of(START).next().map(|place| (place as u32 / self.cols, place as u32 % self.cols));
        start
            .and_then(|start| path.chars().try_fold(start, step))
            .is_some_and(|(row, col)| self.tile(row, col) == TARGET)
    }

    pub fn transposed(&self) -> Self {
        self.task.fill(self.cols, self.rows(), |row, col| self.tile(col, row))
    }

    fn without(&self, rows: &Range<u32>, cols: &Range<u32>) -> Self {
        let past =
            |index: u32, cut: &Range<u32>| if index < cut.start { index } else { index + cut.len() as u32 };
        let (height, width) = (self.rows() - rows.len() as u32, self.cols - cols.len() as u32);
        self.task.fill(height, width, |row, col| self.tile(past(row, rows), past(col, cols)))
    }

    /// Rows and columns are cut out, together and alone. Then walls and starts are cleared.
    pub fn smaller(&self) -> Vec<Self> {
        // Each candidate is a copy, so a large grid gets only the bold ones.
        let is_large = self.tiles.len() > 2500;
        let cuts = |length: u32| {
            let amounts =
                halvings(length).filter(move |&cut| cut < length).take(if is_large { 3 } else { 32 });
            amounts.flat_map(move |cut| {
                let last = length - cut;
                let inner = (1..last).step_by(cut as usize).take(if is_large { 1 } else { 6 });
                inner.chain([0, last]).map(move |first| first..first + cut)
            })
        };
        let mut smaller: Vec<_> =
            cuts(self.rows().min(self.cols)).map(|cut| self.without(&cut, &cut)).collect();
        smaller.extend(cuts(self.rows()).map(|cut| self.without(&cut, &(0..0))));
        smaller.extend(cuts(self.cols).map(|cut| self.without(&(0..0), &cut)));
        if !is_large {
            for place in self.places_of(WALL).chain(self.places_of(START)).take(40) {
                let mut cleared = self.clone();
                cleared.tiles[place] = OPEN;
                smaller.push(cleared);
            }
        }
        smaller
    }
}
