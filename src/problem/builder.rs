//! The limits of numeric keys, and the validator of snakes boards. Numbers come in as `i64`, so that an error can quote what was really given.

use super::{MAX_DIE, MAX_NODES, MAX_SIDE, MAX_TRACK, Problem, USUAL_DIE};
use crate::Square;
use crate::board::{Board, Cell, Track};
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
    pub const NODES: Self = Self { key: "size", min: 1, max: MAX_NODES };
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
        Ok(Problem { board: Board::Snakes(track), starts: vec![start], target })
    }
}
