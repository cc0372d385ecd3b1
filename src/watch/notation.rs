//! How a program writes a square in the numbers of an item, and which way it searches.

use super::log::{Record, Verb};
use crate::Problem;
use crate::board::{Board, Square};

/// Which of an item's numbers name the square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fields {
    /// The printed number, or on a grid the index in reading order.
    One(usize),
    RowAndColumn(usize, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Notation {
    pub fields: Fields,
    /// What the program calls the first square, row or column.
    pub first: i32,
    /// Rows count from the bottom, as ranks do in chess.
    pub from_bottom: bool,
    /// The search runs from the target to the start.
    pub backwards: bool,
    /// A jump's start is enqueued, and the jump is taken when it leaves the queue.
    pub jumps_late: bool,
}

impl Notation {
    /// All that could fit a log, the commonest first.
    pub fn candidates(problem: &Problem, records: &[Record]) -> Vec<Self> {
        let items = records.iter().filter(|record| matches!(record.verb, Verb::Push | Verb::Pop));
        let width = items.map(|record| record.numbers.len()).min().unwrap_or(0);
        let singles = (0..width).map(Fields::One);
        let pairs = (1..width).flat_map(|gap| (gap..width).map(move |second| (second - gap, second)));
        let pairs = pairs.flat_map(|(a, b)| [Fields::RowAndColumn(a, b), Fields::RowAndColumn(b, a)]);
        let is_track = matches!(problem.board, Board::Snakes(_));
        let all_fields: Vec<_> =
            if is_track { singles.chain(pairs).collect() } else { pairs.chain(singles).collect() };

        let mut candidates = Vec::new();
        for unusual in [false, true] {
            for from_bottom in [false, true] {
                for &fields in &all_fields {
                    let is_number = matches!(fields, Fields::One(_));
                    if is_number && from_bottom {
                        continue;
                    }
                    let (backwards, jumps_late) = (unusual && !is_track, unusual && is_track);
                    let firsts = if is_track && is_number { [1, 0] } else { [0, 1] };
                    candidates.extend(firsts.map(|first| Self {
                        fields,
                        first,
                        from_bottom,
                        backwards,
                        jumps_late,
                    }));
                }
            }
        }
        candidates.retain(|notation| !notation.backwards || problem.target.is_some());
        candidates
    }

    /// In how many ways it differs from rows and columns that count from 0 at the top left.
    pub fn oddities(self, board: &Board) -> i32 {
        let oddities =
            [self.first != 0, self.from_bottom, self.backwards, matches!(self.fields, Fields::One(_))];
        if matches!(board, Board::Snakes(_)) { 0 } else { oddities.into_iter().map(i32::from).sum() }
    }

    pub fn uses(self, field: usize) -> bool {
        match self.fields {
            Fields::One(only) => field == only,
            Fields::RowAndColumn(row, col) => field == row || field == col,
        }
    }

    /// The square that an item names, on the board or off it.
    pub fn square(self, board: &Board, numbers: &[i32]) -> Option<Square> {
        let from_zero = |field: usize| Some(numbers.get(field)? - self.first);
        Some(match (self.fields, board) {
            (Fields::One(field), Board::Snakes(_) | Board::Graph(_)) => Square::Number(from_zero(field)? + 1),
            (Fields::RowAndColumn(..), Board::Graph(_)) => return None,
            (Fields::One(field), Board::Rectangle(grid)) => {
                let (index, cols) = (from_zero(field)?, grid.cols as i32);
                Square::At(index.div_euclid(cols), index.rem_euclid(cols))
            }
            (Fields::RowAndColumn(row, col), Board::Rectangle(grid)) => {
                let row = from_zero(row)?;
                Square::At(if self.from_bottom { grid.rows as i32 - 1 - row } else { row }, from_zero(col)?)
            }
            (Fields::RowAndColumn(row, col), Board::Snakes(track)) => {
                // The numbers run back and forth from the bottom left.
                let (side, row, col) = (track.columns as i32, from_zero(row)?, from_zero(col)?);
                let level = if self.from_bottom { row } else { side - 1 - row };
                let along = if level % 2 == 0 { col } else { side - 1 - col };
                Square::Number(level.saturating_mul(side).saturating_add(along + 1))
            }
        })
    }

    /// The ways in which a table's key may name a square: as the queue does, or with its two numbers swapped.
    pub fn for_keys(self, length: usize) -> Vec<Self> {
        let all_fields = match (length, self.fields) {
            (1, _) => vec![Fields::One(0)],
            (_, Fields::RowAndColumn(row, col)) if row > col => {
                vec![Fields::RowAndColumn(1, 0), Fields::RowAndColumn(0, 1)]
            }
            _ => vec![Fields::RowAndColumn(0, 1), Fields::RowAndColumn(1, 0)],
        };
        let firsts = [self.first, 1 - self.first];
        let notations =
            firsts.map(|first| all_fields.iter().map(move |&fields| Self { fields, first, ..self }));
        notations.into_iter().flatten().collect()
    }
}
