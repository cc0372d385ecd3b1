//! Mazes, and spreads from several starts.

use std::ops::{Range, RangeInclusive};

use fastrand::Rng;

use super::{Puzzle, Rules, halvings};
use crate::problem::generate;
use crate::problem::square_set::SquareSet;
use crate::{Problem, Search};

pub(in crate::check) const OPEN: u8 = b'.';
pub(in crate::check) const WALL: u8 = b'#';
pub(in crate::check) const START: u8 = b'A';
pub(in crate::check) const TARGET: u8 = b'B';

/// Rows are parted by spaces. Each is also tried with rows and columns swapped, wherever the judge allows it.
const TRICKY: [&str; 27] = [
    // One square, and thin grids.
    ".",
    "A",
    "#",
    "AB",
    "B.A",
    "A#B",
    "A#",
    "A...A",
    "A. .B",
    "A.. #.B",
    "A...# ##..B",
    // No way, a way by a corner alone, and walls on the corners.
    "A# #B",
    "#. ..",
    ".. .#",
    "A.. ### ..B",
    // Starts with nothing left to do, and a second start that matters.
    "AA AA",
    "A# #A",
    "A#. .#A",
    "A.. ... ..A",
    // Ways that must go up, left or along each diagonal, and an edge that must not wrap around.
    "B.. .#. ..A",
    "A#... .#.#. ...#B",
    "A#... .#.#. .#.#. .#.#. ...#B",
    "A#.#. .#.#. #.#.# ####. ####B",
    "A#.## #.#.# ####. ####. ####B",
    "A#... .###. ...#. ##.#. ##..B",
    // The first way that is tried is not the shortest.
    "A.... .###. .#... .#.## ....B",
    "A... .... .... ...B",
];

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
    fn rows(&self) -> u32 {
        self.tiles.len() as u32 / self.cols
    }

    fn tile(&self, row: u32, col: u32) -> u8 {
        self.tiles[(row * self.cols + col) as usize]
    }

    fn places_of(&self, tile: u8) -> impl Iterator<Item = usize> {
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

    fn transposed(&self) -> Self {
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

pub(in crate::check) struct GridRules {
    pub task: Task,
    pub sides: RangeInclusive<u32>,
    pub is_square: bool,
    /// A start, and with a target a way to it.
    pub promises_a_search: bool,
}

impl GridRules {
    /// With a start in the first corner and a target in the last.
    fn across(&self, rows: u32, cols: u32, is_wall: impl Fn(u32, u32) -> bool) -> Puzzle {
        Puzzle::Grid(self.task.fill(rows, cols, |row, col| match (row, col) {
            (0, 0) => START,
            square if square == (rows - 1, cols - 1) => TARGET,
            _ if is_wall(row, col) => WALL,
            _ => OPEN,
        }))
    }

    fn random_maze(&self, rows: u32, cols: u32, rng: &mut Rng) -> Puzzle {
        let walls = generate::maze(rows, cols, rng.u32(..), &[(rows - 1, cols - 1)]);
        self.across(rows, cols, |row, col| walls[(row * cols + col) as usize])
    }
}

impl Rules for GridRules {
    fn allow(&self, puzzle: &Puzzle) -> bool {
        let Puzzle::Grid(grid) = puzzle else { return false };
        let has_a_search = || {
            let has_a_way =
                |problem| Search::new(problem).is_ok_and(|mut search| search.result().distance.is_some());
            grid.problem().is_some_and(|problem| problem.target.is_none() || has_a_way(problem))
        };
        [grid.rows(), grid.cols].iter().all(|side| self.sides.contains(side))
            && (!self.is_square || grid.rows() == grid.cols)
            && (self.task != Task::Marked
                || [START, TARGET].map(|mark| grid.places_of(mark).count()) == [1, 1])
            && (!self.promises_a_search || has_a_search())
    }

    fn essential(&self) -> Vec<Puzzle> {
        let pictures: &[&str] = match self.task {
            Task::Corners { diagonals: false } => {
                &["A. .B", "A#... .#.#. ...#B", "A.. ##. ... .## ..B", "A.... .###. .#... .#.## ....B"]
            }
            Task::Corners { diagonals: true } => &[
                ".",
                "A# #B",
                "#. ..",
                ".. .#",
                "A.. ### ..B",
                "A#... .#.#. .#.#. .#.#. ...#B",
                "A#.## #.#.# ####. ####. ####B",
            ],
            Task::Marked => {
                &["B.A", "A . B", "A#B", "B.. .#. ..A", "A#... .#.#. ...#B", "A.... .###. .#... .#.## ....B"]
            }
            Task::Spread => &[".", "#", "A# #A", "A# #.", "A. .. .. .A", "A#... .#.#. ...#B", "B.. .#. ..A"],
        };
        let mut puzzles: Vec<_> =
            pictures.iter().map(|picture| Puzzle::Grid(self.task.draw(picture))).collect();
        let side = 40.min(*self.sides.end());
        puzzles.push(self.across(side, side, |row, col| row + col == side && row % 8 > 0));
        puzzles
    }

    fn tricky(&self) -> Vec<Puzzle> {
        let both_ways = |picture| {
            let grid = self.task.draw(picture);
            [Puzzle::Grid(grid.transposed()), Puzzle::Grid(grid)].into_iter().rev()
        };
        TRICKY.into_iter().flat_map(both_ways).collect()
    }

    fn random(&self, rng: &mut Rng) -> Puzzle {
        let sides = *self.sides.start()..=*self.sides.end().min(if rng.u32(..5) == 0 { &15 } else { &7 });
        let rows = rng.u32(sides.clone());
        let cols = if self.is_square { rows } else { rng.u32(sides) };
        if rng.u32(..4) == 0 {
            return self.random_maze(rows, cols, rng);
        }
        let percent_walls = rng.u32(..45);
        let mut grid =
            self.task.fill(rows, cols, |_, _| if rng.u32(..100) < percent_walls { WALL } else { OPEN });
        let mut anywhere = || rng.u32(..rows * cols) as usize;
        match self.task {
            Task::Corners { .. } => [0, grid.tiles.len() - 1].map(|corner| grid.tiles[corner] = OPEN),
            Task::Marked => [START, TARGET].map(|mark| grid.tiles[anywhere()] = mark),
            Task::Spread => [START, START].map(|mark| grid.tiles[anywhere()] = mark),
        };
        Puzzle::Grid(grid)
    }

    fn large(&self) -> Vec<Puzzle> {
        let (thin, long) = (*self.sides.start(), *self.sides.end());
        let side = long.min(40);
        let mut puzzles = vec![
            // Many shortest paths lead to each square, on either side of a wall with gaps.
            self.across(side, side, |row, col| row + col == side && row % 8 > 0),
            self.across(side, side, |row, col| row == side - 2 && col > 0),
            self.across(thin, long, |_, _| false),
            self.across(long, thin, |_, _| false),
            // The longest way that there can be.
            self.across(long, long, |row, col| {
                row % 2 == 1 && col != if row % 4 == 1 { long - 1 } else { 0 }
            }),
        ];
        puzzles.push(match self.task {
            Task::Spread => {
                Puzzle::Grid(self.task.fill(long, long, |_, col| if col < long / 2 { START } else { OPEN }))
            }
            _ => self.across(long, long, |_, _| false),
        });
        puzzles
    }
}
