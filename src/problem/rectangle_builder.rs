//! The validator of knight's boards and grids.

use super::builder::Limit;
use super::square_set::{SquareSet, locate};
use super::{MOST_LEAPS, Problem};
use crate::board::{Board, Cell, Look, Rectangle, Square};
use crate::error::{Error, Fault};

/// A knight problem or a grid problem that is not checked yet. See [`Problem::knight`] and [`Problem::grid`].
///
/// ```
/// let maze = bfs_board::Problem::grid(5, 9).walls([(0, 1), (1, 1)]).target(0, 2).build()?;
/// assert_eq!(bfs_board::Search::new(maze)?.result().distance, Some(6));
/// # Ok::<(), bfs_board::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct RectangleBuilder {
    look: Look,
    size: (i64, i64),
    /// The key that an error in `starts` blames.
    starts_key: &'static str,
    starts: SquareSet,
    target: Option<(i64, i64)>,
    leaps: Vec<(i64, i64)>,
    walls: SquareSet,
}

/// What [`Problem::knight`] gives.
pub type KnightBuilder = RectangleBuilder;

impl RectangleBuilder {
    pub(crate) fn new(look: Look, rows: i64, cols: i64) -> Self {
        let (a, b) = look.default_leap();
        Self {
            look,
            size: (rows, cols),
            starts_key: "start",
            starts: SquareSet::List(vec![(0, 0)]),
            target: Some((rows.saturating_sub(1), cols.saturating_sub(1))),
            leaps: vec![(a.into(), b.into())],
            walls: SquareSet::List(Vec::new()),
        }
    }

    /// Sets one start.
    pub fn start(self, row: i64, col: i64) -> Self {
        Self { starts_key: "start", starts: SquareSet::List(vec![(row, col)]), ..self }
    }

    /// Sets one start or more, as row and column. They enter the queue together, in reading order.
    pub fn starts(self, starts: impl IntoIterator<Item = (i64, i64)>) -> Self {
        self.start_set(SquareSet::List(starts.into_iter().collect()))
    }

    pub(crate) fn start_set(self, starts: SquareSet) -> Self {
        Self { starts_key: "starts", starts, ..self }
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
        self.leaps([(a, b)])
    }

    /// Sets one to four leaps, whose moves are tried leap by leap. `[(0, 1), (1, 1)]` moves eight ways.
    pub fn leaps(self, leaps: impl IntoIterator<Item = (i64, i64)>) -> Self {
        Self { leaps: leaps.into_iter().collect(), ..self }
    }

    /// Sets the squares that cannot be landed on, as row and column.
    pub fn walls(self, walls: impl IntoIterator<Item = (i64, i64)>) -> Self {
        self.wall_set(SquareSet::List(walls.into_iter().collect()))
    }

    pub(crate) fn wall_set(self, walls: SquareSet) -> Self {
        Self { walls, ..self }
    }

    /// Checks every value.
    pub fn build(self) -> Result<Problem, Error> {
        let (rows, cols) = (Limit::SIDE.check(self.size.0)?, Limit::SIDE.check(self.size.1)?);
        let leaps = self.checked_leaps()?;
        let walls = self.walls.as_walls(rows, cols)?;
        let rect = Rectangle::new(self.look, rows, cols, &leaps, walls);
        let starts = self.checked_starts(&rect)?;
        let target = self.target.map(|square| locate("target", square, rows, cols)).transpose()?;
        let target = target.map(|(row, col)| rect.cell(row, col));
        refuse_walls(&rect, "target", target.as_slice())?;
        Ok(Problem { board: Board::Rectangle(rect), starts, target })
    }

    fn checked_leaps(&self) -> Result<Vec<(u32, u32)>, Error> {
        if !(1..=MOST_LEAPS).contains(&self.leaps.len()) {
            return Err(Fault::LeapCount { count: self.leaps.len() as u32, most: MOST_LEAPS as u32 }.into());
        }
        let check = |&(a, b): &(i64, i64)| match (Limit::LEAP.check(a)?, Limit::LEAP.check(b)?) {
            (0, 0) => Err(Fault::ZeroLeap.into()),
            leap => Ok(leap),
        };
        self.leaps.iter().map(check).collect()
    }

    fn checked_starts(&self, rect: &Rectangle) -> Result<Vec<Cell>, Error> {
        let key = self.starts_key;
        let mut starts = Vec::new();
        self.starts.for_each(key, (rect.rows, rect.cols), |row, col| starts.push(rect.cell(row, col)))?;
        if starts.is_empty() {
            return Err(Fault::BadValue { key, value: String::new(), example: "0,0;7,7" }.into());
        }
        starts.sort_unstable();
        starts.dedup();
        refuse_walls(rect, key, &starts)?;
        Ok(starts)
    }
}

fn refuse_walls(rect: &Rectangle, key: &'static str, cells: &[Cell]) -> Result<(), Error> {
    match cells.iter().map(|&cell| rect.row_col(cell)).find(|&(row, col)| rect.is_wall(row, col)) {
        Some((row, col)) => Err(Fault::OnWall { key, square: Square::At(row as i32, col as i32) }.into()),
        None => Ok(()),
    }
}
