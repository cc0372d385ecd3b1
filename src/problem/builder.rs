//! The one validator. Numbers come in as `i64`, so that an error can quote what was really given.

use super::walls::{Walls, locate};
use super::{KNIGHT_LEAP, MAX_DIE, MAX_SIDE, MAX_TRACK, Problem, USUAL_DIE};
use crate::Square;
use crate::board::{Board, Cell, Grid, Track};
use crate::error::{Error, Fault};

/// The values that a numeric key may take.
#[derive(Clone, Copy)]
pub(crate) struct Limit {
    key: &'static str,
    min: u32,
    max: u32,
}

impl Limit {
    pub const SIDE: Self = Self { key: "size", min: 1, max: MAX_SIDE };
    pub const LEAP: Self = Self { key: "leap", min: 0, max: MAX_SIDE - 1 };
    pub const TRACK: Self = Self { key: "size", min: 1, max: MAX_TRACK };
    pub const DIE: Self = Self { key: "die", min: 1, max: MAX_DIE };
    pub const COLUMNS: Self = Self { key: "columns", min: 1, max: MAX_TRACK };

    pub fn refuse(self, value: String) -> Error {
        Fault::OutOfRange { key: self.key, value, min: self.min, max: self.max }.into()
    }

    pub fn check(self, value: i64) -> Result<u32, Error> {
        let fitting = u32::try_from(value).ok().filter(|value| (self.min..=self.max).contains(value));
        fitting.ok_or_else(|| self.refuse(value.to_string()))
    }
}

/// A knight problem that is not checked yet. See [`Problem::knight`].
///
/// ```
/// let maze = bfs_board::Problem::knight(5, 9).leap(0, 1).walls([(0, 1), (1, 1)]).target(0, 2).build()?;
/// assert_eq!(bfs_board::Search::new(maze)?.result().distance, Some(6));
/// # Ok::<(), bfs_board::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct KnightBuilder {
    size: (i64, i64),
    start: (i64, i64),
    target: Option<(i64, i64)>,
    leap: (i64, i64),
    pub(super) walls: Walls,
}

impl KnightBuilder {
    pub(super) fn new(rows: i64, cols: i64) -> Self {
        Self {
            size: (rows, cols),
            start: (0, 0),
            target: Some((rows.saturating_sub(1), cols.saturating_sub(1))),
            leap: (KNIGHT_LEAP.0.into(), KNIGHT_LEAP.1.into()),
            walls: Walls::List(Vec::new()),
        }
    }

    /// Sets the start.
    pub fn start(self, row: i64, col: i64) -> Self {
        Self { start: (row, col), ..self }
    }

    /// Sets the target.
    pub fn target(self, row: i64, col: i64) -> Self {
        Self { target: Some((row, col)), ..self }
    }

    /// Removes the target, so that the search floods the board.
    pub fn no_target(self) -> Self {
        Self { target: None, ..self }
    }

    /// Sets the two legs of the leap: 1 and 2 for the knight, 0 and 1 for a maze.
    pub fn leap(self, a: i64, b: i64) -> Self {
        Self { leap: (a, b), ..self }
    }

    /// Sets the squares that cannot be landed on, as row and column.
    pub fn walls(self, walls: impl IntoIterator<Item = (i64, i64)>) -> Self {
        Self { walls: Walls::List(walls.into_iter().collect()), ..self }
    }

    /// Checks every value.
    pub fn build(self) -> Result<Problem, Error> {
        let (rows, cols) = (Limit::SIDE.check(self.size.0)?, Limit::SIDE.check(self.size.1)?);
        let leap = (Limit::LEAP.check(self.leap.0)?, Limit::LEAP.check(self.leap.1)?);
        if leap == (0, 0) {
            return Err(Fault::ZeroLeap.into());
        }
        let grid = Grid::new(rows, cols, leap, self.walls.on_board(rows, cols)?);
        let free_cell = |key, square| -> Result<Cell, Error> {
            let (row, col) = locate(key, square, rows, cols)?;
            if grid.is_wall(row, col) {
                return Err(Fault::OnWall { key, square: Square::At(row as i32, col as i32) }.into());
            }
            Ok(grid.cell(row, col))
        };
        let start = free_cell("start", self.start)?;
        let target = self.target.map(|square| free_cell("target", square)).transpose()?;
        Ok(Problem { board: Board::Knight(grid), start, target })
    }
}

/// A snakes-and-ladders problem that is not checked yet. See [`Problem::snakes`].
///
/// ```
/// let problem = bfs_board::Problem::snakes(100).jumps([(2, 60), (30, 98), (65, 25)]).build()?;
/// assert_eq!(bfs_board::Search::new(problem)?.result().distance, Some(4));
/// # Ok::<(), bfs_board::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct SnakesBuilder {
    size: i64,
    start: i64,
    target: Option<i64>,
    jumps: Vec<(i64, i64)>,
    die: i64,
    columns: Option<i64>,
}

impl SnakesBuilder {
    pub(super) fn new(size: i64) -> Self {
        Self { size, start: 1, target: Some(size), jumps: Vec::new(), die: USUAL_DIE.into(), columns: None }
    }

    /// Sets the start; 0 is before the board.
    pub fn start(self, start: i64) -> Self {
        Self { start, ..self }
    }

    /// Sets the target.
    pub fn target(self, target: i64) -> Self {
        Self { target: Some(target), ..self }
    }

    /// Removes the target, so that the search floods the board.
    pub fn no_target(self) -> Self {
        Self { target: None, ..self }
    }

    /// Sets the ladders and snakes, as from and to.
    pub fn jumps(self, jumps: impl IntoIterator<Item = (i64, i64)>) -> Self {
        Self { jumps: jumps.into_iter().collect(), ..self }
    }

    /// Sets the number of faces of the die, 1 to 100.
    pub fn die(self, die: i64) -> Self {
        Self { die, ..self }
    }

    /// Sets how many squares are drawn in a row.
    pub fn columns(self, columns: i64) -> Self {
        Self { columns: Some(columns), ..self }
    }

    /// Checks every value.
    pub fn build(self) -> Result<Problem, Error> {
        let size = Limit::TRACK.check(self.size)?;
        let columns = self.columns.map_or(Ok(Track::default_columns(size)), |n| Limit::COLUMNS.check(n))?;
        let mut track = Track::new(size, Limit::DIE.check(self.die)?, columns);
        let square = |key, number: i64, first: i32| -> Result<Cell, Error> {
            if (first.into()..=size.into()).contains(&number) {
                return Ok(number as Cell);
            }
            let (first, last) = (Square::Number(first), Square::Number(size as i32));
            Err(Fault::OffBoard { key, value: number.to_string(), first, last }.into())
        };
        for (from, to) in self.jumps {
            let (from, to) = (square("jumps", from, 1)?, square("jumps", to, 1)?);
            match track.jump_from(from) {
                None => track.add_jump(from, to),
                Some(first) if first == to => {}
                Some(first) => return Err(Fault::ConflictingJumps { from, first, second: to }.into()),
            }
        }
        let start = square("start", self.start, 0)?;
        let target = self.target.map(|number| square("target", number, 1)).transpose()?;
        Ok(Problem { board: Board::Snakes(track), start, target })
    }
}
