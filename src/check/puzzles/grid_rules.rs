//! What a judge of grids allows, and the grids that suit it.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::grid::{OPEN, START, TARGET, Task, WALL};
use super::{Puzzle, Rules};
use crate::Search;
use crate::problem::generate;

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
