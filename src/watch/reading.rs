//! A reading is one way in which a program may write a state in an item, and run its search.

use super::log::Item;
use super::subject::Subject;
use crate::space::{Shape, State};
use crate::task::FloorKind;

/// The state is looked for among so many of an item's first numbers.
const MOST_FIELDS: usize = 5;

/// Which of an item's values name the state, by their places in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fields {
    /// The printed number, or on a grid the index in reading order.
    One(usize),
    RowAndColumn(usize, usize),
    FirstWord,
    /// The item is a whole path, and these are its end.
    LastNumber,
    LastPair,
    LastWord,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct FloorField {
    pub field: usize,
    /// It holds what is left of a budget, and not what is used.
    pub counts_down: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Reading {
    pub fields: Fields,
    pub floor: Option<FloorField>,
    /// By how much the program's numbers are greater than those of the space.
    pub shift: i32,
    /// Rows count from the bottom, as ranks do in chess.
    pub from_bottom: bool,
    pub manner: Manner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Manner {
    Plain,
    /// The search runs from the target to the start.
    Backwards,
    /// A jump's start is enqueued, and the jump is taken when it leaves the queue.
    JumpsLate,
    /// The first move is made by hand, so the queue begins with the whole first layer.
    SkipsTheStart,
}

impl Reading {
    /// All that could fit items with this many numbers, the plainest first.
    pub fn candidates(subject: &Subject, width: usize) -> Vec<Self> {
        let mut manners = vec![Manner::Plain];
        if subject.track_columns().is_some() {
            manners.push(Manner::JumpsLate);
        }
        if subject.reversed().is_some() {
            manners.push(Manner::Backwards);
        }
        if subject.starts.len() == 1 && !subject.demands.restarts {
            manners.push(Manner::SkipsTheStart);
        }
        let plain = Self::plain_candidates(subject, width.min(MOST_FIELDS));
        let in_manner = |&manner| plain.iter().map(move |&reading| Self { manner, ..reading });
        let mut candidates = Vec::from_iter(manners.iter().flat_map(in_manner));
        candidates.sort_by_key(|reading| reading.oddities(subject));
        candidates
    }

    fn plain_candidates(subject: &Subject, width: usize) -> Vec<Self> {
        let plain =
            |fields| Self { fields, floor: None, shift: 0, from_bottom: false, manner: Manner::Plain };
        if subject.has_words() {
            return vec![plain(Fields::FirstWord), plain(Fields::LastWord)];
        }
        let is_rectangle = matches!(subject.shape, Shape::Rectangle { .. });
        let mut candidates = Vec::new();
        if is_rectangle || subject.track_columns().is_some() {
            let pairs = (0..width).flat_map(|row| (0..width).map(move |col| (row, col)));
            let pairs =
                pairs.filter(|(row, col)| row != col).map(|(row, col)| Fields::RowAndColumn(row, col));
            for fields in pairs.chain([Fields::LastPair]) {
                for (shift, from_bottom) in [(0, false), (1, false), (0, true), (1, true)] {
                    candidates.push(Self { shift, from_bottom, ..plain(fields) });
                }
            }
        }
        for fields in (0..width).map(Fields::One).chain([Fields::LastNumber]) {
            let shifts: &[i32] = if is_rectangle { &[0, 1] } else { &[0, -1, 1] };
            candidates.extend(shifts.iter().map(|&shift| Self { shift, ..plain(fields) }));
        }
        if subject.floors.is_none() || subject.only_floor.is_some() {
            return candidates;
        }
        let mut with_floors = Vec::new();
        for reading in candidates {
            if matches!(reading.fields, Fields::RowAndColumn(..)) && !reading.from_bottom {
                for field in (0..width).filter(|&field| !reading.uses(field)) {
                    let floors = [false, true].map(|counts_down| Some(FloorField { field, counts_down }));
                    with_floors.extend(floors.map(|floor| Self { floor, ..reading }));
                }
            }
        }
        with_floors
    }

    /// The ways in which the key of a table, with this many numbers, may name a state.
    pub fn for_keys(self, subject: &Subject, width: usize) -> Vec<Self> {
        let mut readings = Self::plain_candidates(subject, width.min(MOST_FIELDS));
        readings
            .retain(|keys| keys.from_bottom == self.from_bottom && (0..width).all(|field| keys.uses(field)));
        readings
    }

    /// In how many ways it differs from the numbers of the statement, written first and in their order.
    pub fn oddities(self, subject: &Subject) -> usize {
        let is_rectangle = matches!(subject.shape, Shape::Rectangle { .. });
        let of_fields = match self.fields {
            Fields::FirstWord => 0,
            Fields::RowAndColumn(row, col) if is_rectangle => {
                usize::from(row > col) + usize::from(row.min(col) > 0) + usize::from(row.abs_diff(col) > 1)
            }
            Fields::One(field) => usize::from(field > 0) + 2 * usize::from(is_rectangle),
            _ => 3,
        };
        let others = [self.shift != 0, self.from_bottom, self.manner != Manner::Plain];
        of_fields + others.into_iter().filter(|&is_odd| is_odd).count()
    }

    pub fn is_column_first(self) -> bool {
        matches!(self.fields, Fields::RowAndColumn(row, col) if row > col)
    }

    pub fn uses(self, field: usize) -> bool {
        let names_the_square = match self.fields {
            Fields::One(only) => field == only,
            Fields::RowAndColumn(row, col) => field == row || field == col,
            Fields::FirstWord | Fields::LastWord => false,
            Fields::LastNumber | Fields::LastPair => true,
        };
        names_the_square || self.floor.is_some_and(|floor| floor.field == field)
    }

    /// The state that an item names, inside the shape or outside it.
    pub fn state(self, subject: &Subject, item: &Item) -> Option<State> {
        let number = |field: usize| Some(item.numbers.get(field)? - self.shift);
        let from_end = |places: usize| number(item.numbers.len().checked_sub(places)?);
        let State([row, col, _]) = match self.fields {
            Fields::FirstWord => subject.state_of_word(item.words.first()?)?,
            Fields::LastWord => subject.state_of_word(item.words.last()?)?,
            Fields::One(field) => Self::of_number(subject, number(field)?),
            Fields::LastNumber => Self::of_number(subject, from_end(1)?),
            Fields::RowAndColumn(row, col) => self.of_pair(subject, number(row)?, number(col)?)?,
            Fields::LastPair => self.of_pair(subject, from_end(2)?, from_end(1)?)?,
        };
        let floor = match (self.floor, subject.shape) {
            (Some(FloorField { field, counts_down }), Shape::Rectangle { floors, .. }) => {
                let is_level = subject.floors == Some(FloorKind::Levels);
                let floor = if is_level { number(field)? } else { *item.numbers.get(field)? };
                if counts_down { floors - 1 - floor } else { floor }
            }
            _ => subject.only_floor.unwrap_or(0),
        };
        Some(State([row, col, floor]))
    }

    fn of_number(subject: &Subject, number: i32) -> State {
        match subject.shape {
            Shape::Numbers { .. } => State::number(number),
            Shape::Rectangle { cols, .. } => State::at(number.div_euclid(cols), number.rem_euclid(cols)),
        }
    }

    fn of_pair(self, subject: &Subject, row: i32, col: i32) -> Option<State> {
        if let Shape::Rectangle { rows, .. } = subject.shape {
            return Some(State::at(if self.from_bottom { rows - 1 - row } else { row }, col));
        }
        // The numbers of a snakes board run back and forth from the bottom left.
        let side = subject.track_columns()?;
        let level = if self.from_bottom { row } else { side - 1 - row };
        let along = if level % 2 == 0 { col } else { side - 1 - col };
        Some(State::number(level.saturating_mul(side).saturating_add(along + 1)))
    }
}
