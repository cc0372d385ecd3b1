//! Snakes and ladders from the first square to the last.

mod boards;

use std::sync::Arc;

use fastrand::Rng;
use serde::Deserialize;

use crate::Problem;
use crate::problem::USUAL_DIE;
use crate::space::{Barrier, Move, Shape, Space, State};
use crate::task::case::{Family, any, halvings, pairs, without_runs};
use crate::task::layout::{Count, Field, InputError, Kind, Table, Value, Values};
use crate::task::limits::Limits;
use crate::task::{AnyCase, Case, Report, Size, TaskError};
use boards::{ESSENTIAL, TRICKY};

type Jump = (u32, u32);

const MOST_SQUARES: u32 = 900;

/// Which squares the jumps of one board may have in common.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Sharing {
    /// None, and none ends on the first or the last square.
    NothingNorEnds,
    #[default]
    Nothing,
    /// Any but their starts.
    Anything,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(in crate::task) struct SnakesOptions {
    sharing: Sharing,
    /// How many faces the die has.
    die: u32,
}

impl Default for SnakesOptions {
    fn default() -> Self {
        Self { sharing: Sharing::default(), die: USUAL_DIE }
    }
}

impl SnakesOptions {
    pub fn family(self, limits: Limits) -> Box<dyn Family> {
        Box::new(Arc::new(Tracks { options: self, limits }))
    }
}

struct Tracks {
    options: SnakesOptions,
    limits: Limits,
}

struct Track {
    family: Arc<Tracks>,
    squares: u32,
    jumps: Vec<Jump>,
}

impl Tracks {
    fn track(self: &Arc<Self>, squares: u32, jumps: Vec<Jump>) -> Track {
        Track { family: self.clone(), squares, jumps }
    }

    fn spelled(self: &Arc<Self>, boards: &[(u32, &str)]) -> Vec<AnyCase> {
        boards.iter().map(|&(squares, jumps)| any(self.track(squares, pairs(jumps)))).collect()
    }

    /// The allowed number of squares that is nearest to this one. Several sizes are all squares of whole numbers.
    fn nearest_size(&self, squares: u32) -> u32 {
        let (min, max) = self.limits.of("squares");
        if min == max {
            min
        } else {
            squares.clamp((min.saturating_sub(1).isqrt() + 1).pow(2).min(max), max).isqrt().pow(2)
        }
    }
}

impl Track {
    fn jump_from(&self, square: u32) -> Option<u32> {
        self.jumps.iter().find(|jump| jump.0 == square).map(|jump| jump.1)
    }

    fn ladders(&self) -> impl Iterator<Item = Jump> {
        self.jumps.iter().copied().filter(|jump| jump.0 < jump.1)
    }

    fn snakes(&self) -> impl Iterator<Item = Jump> {
        self.jumps.iter().copied().filter(|jump| jump.0 >= jump.1)
    }

    /// Adds the jump if the task allows it.
    fn add(&mut self, (from, to): Jump) -> bool {
        let Tracks { options, limits } = self.family.as_ref();
        let inner = 2..self.squares;
        let ends =
            if options.sharing == Sharing::NothingNorEnds { inner.clone() } else { 1..self.squares + 1 };
        let is_free = |square| self.jumps.iter().all(|jump| jump.0 != square && jump.1 != square);
        let is_apart = match options.sharing {
            Sharing::Anything => self.jump_from(from).is_none(),
            _ => from != to && is_free(from) && is_free(to),
        };
        let count = if from < to { "ladder_count" } else { "snake_count" };
        let fits =
            inner.contains(&from) && ends.contains(&to) && is_apart && self.number(count) < limits.max(count);
        if fits {
            self.jumps.push((from, to));
        }
        fits
    }

    /// A jump of at most `reach` squares, up or down.
    fn scatter(&mut self, rng: &mut Rng, reach: u32) {
        let from = rng.u32(1..self.squares);
        self.add((from, rng.u32(from.saturating_sub(reach)..=self.squares.min(from + reach))));
    }

    /// Neighbouring squares that all start a jump, so that few rolls pass them.
    fn fence(&mut self, rng: &mut Rng) {
        let first = rng.u32(1..self.squares);
        for from in first..first + rng.u32(3..=6) {
            self.add((from, rng.u32(1..=from)));
        }
    }

    /// Each jump starts within a roll or two of where the last one ended, so that a short way takes them all.
    fn trail(&mut self, rng: &mut Rng) {
        let mut here = 1;
        for _ in 0..rng.u32(2..=8) {
            let jump = (here + rng.u32(1..=8), rng.u32(1..self.squares));
            if self.add(jump) {
                here = jump.1;
            }
        }
        self.add((here + rng.u32(1..=6), self.squares.saturating_sub(rng.u32(0..=8))));
    }
}

/// Where a square stands in a table whose rows run back and forth from the bottom left.
fn index_in_table(square: u32, side: u32) -> usize {
    let level = (square - 1) / side;
    let along = (square - 1) % side;
    let col = if level.is_multiple_of(2) { along } else { side - 1 - along };
    ((side - 1 - level) * side + col) as usize
}

impl Family for Arc<Tracks> {
    fn fields(&self) -> Vec<Field> {
        vec![
            Field::limited("squares", 4, MOST_SQUARES),
            Field::number("side", 2, MOST_SQUARES.isqrt()),
            Field::number("ladder_count", 0, MOST_SQUARES),
            Field::number("snake_count", 0, MOST_SQUARES),
            Field::number("jump_count", 0, MOST_SQUARES),
            Field::pairs("ladders", Count::Of("ladder_count")),
            Field::pairs("snakes", Count::Of("snake_count")),
            Field::new("jumps", Kind::Numbers),
            Field::new("board", Kind::Rows { rows: Count::Of("side"), cols: Count::Of("side") }),
        ]
    }

    fn validate(&self) -> Result<(), TaskError> {
        if !(1..=20).contains(&self.options.die) {
            return Err(TaskError::new("snakes.die", "it must be from 1 to 20"));
        }
        Ok(())
    }

    fn reports(&self) -> Vec<Report> {
        vec![Report::Distance]
    }

    fn read(&self, values: &Values) -> Result<AnyCase, InputError> {
        if values.has("board") {
            let table = values.square_table("board")?;
            let side = values.within("board", 0, table.cols as i32, 2..=MOST_SQUARES.isqrt())?;
            let mut jumps = Vec::new();
            for from in 1..=side * side {
                let index = index_in_table(from, side);
                if table.cells[index] != -1 {
                    jumps.push((
                        from,
                        values.within("board", index / table.cols, table.cells[index], 1..=side * side)?,
                    ));
                }
            }
            return Ok(any(self.track(side * side, jumps)));
        }
        let squares = self.limits.given_or_fixed("squares", values)?;
        let listed = |name| values.pairs(name, [1..=squares, 1..=squares]);
        let jumps = if values.has("jumps") {
            listed("jumps")?
        } else {
            [listed("ladders")?, listed("snakes")?].concat()
        };
        Ok(any(self.track(squares, jumps)))
    }

    fn tricky(&self) -> Vec<AnyCase> {
        let mut cases = [self.spelled(&ESSENTIAL), self.spelled(&TRICKY)].concat();
        cases.sort_by_key(|case| case.size().0);
        cases
    }

    fn essential(&self) -> Vec<AnyCase> {
        self.spelled(&ESSENTIAL)
    }

    fn random(&self, rng: &mut Rng) -> AnyCase {
        let squares = self.nearest_size(rng.u32(3..=8).pow(2));
        let mut track = self.track(squares, Vec::new());
        let (count, reach) = match rng.u32(..5) {
            0 => (rng.u32(2..=squares / 2), squares),
            1 => (rng.u32(2..=squares), 10),
            2 => {
                for _ in 0..rng.u32(1..=3) {
                    track.fence(rng);
                }
                (rng.u32(2..=8), squares / 3)
            }
            _ => {
                track.trail(rng);
                (rng.u32(..6), 20)
            }
        };
        for _ in 0..count {
            track.scatter(rng, reach);
        }
        any(track)
    }

    fn large(&self) -> Vec<AnyCase> {
        let squares = self.nearest_size(MOST_SQUARES);
        // Rows of five snakes that each lead a few squares back make the way long, and full of circles.
        let mut circles = self.track(squares, Vec::new());
        for first in (7..squares.saturating_sub(5)).step_by(11).take(3) {
            for from in first..first + 5 {
                circles.add((from, from - 5));
            }
        }
        circles.add((squares - 2, squares - 1));
        vec![any(self.track(squares, vec![(squares - 4, squares - 3), (3, 2)])), any(circles)]
    }
}

impl Space for Track {
    fn shape(&self) -> Shape {
        Shape::Numbers { last: self.squares as i32 }
    }

    fn starts(&self) -> Vec<State> {
        vec![State::number(1)]
    }

    fn tries(&self, State([from, ..]): State, visit: &mut dyn FnMut(Move)) {
        for landed in (1..=self.family.options.die).map(|roll| from as u32 + roll) {
            let end = self.jump_from(landed);
            visit(Move {
                to: State::number(end.unwrap_or(landed) as i32),
                cost: 1,
                via: end.map(|_| State::number(landed as i32)),
                barrier: (landed > self.squares).then_some(Barrier::Outside),
            });
        }
    }

    fn goals(&self) -> Vec<State> {
        vec![State::number(self.squares as i32)]
    }
}

impl Case for Track {
    fn number(&self, name: &str) -> u32 {
        match name {
            "side" => self.squares.isqrt(),
            "ladder_count" => self.ladders().count() as u32,
            "snake_count" => self.snakes().count() as u32,
            "jump_count" => self.jumps.len() as u32,
            _ => self.squares,
        }
    }

    fn value(&self, name: &str) -> Value {
        match name {
            "ladders" => Value::pairs(self.ladders()),
            "snakes" => Value::pairs(self.snakes()),
            "jumps" => Value::pairs(self.jumps.iter().copied()),
            _ => {
                let side = self.squares.isqrt();
                let mut cells = vec![-1; (side * side) as usize];
                for &(from, to) in self.jumps.iter().filter(|jump| jump.0 <= side * side) {
                    cells[index_in_table(from, side)] = to as i32;
                }
                Value::Table(Table { cols: side as usize, cells })
            }
        }
    }

    fn broken_promise(&self) -> Option<&'static str> {
        if self.squares != self.family.nearest_size(self.squares) {
            return Some("the board is square");
        }
        let mut so_far = self.family.track(self.squares, Vec::new());
        let all_fit = self.jumps.iter().all(|&jump| so_far.add(jump));
        (!all_fit).then_some("jumps keep apart from one another and from the ends of the board")
    }

    fn size(&self) -> Size {
        (self.squares, self.jumps.len() as u32)
    }

    fn smaller(&self) -> Vec<AnyCase> {
        let mut smaller = Vec::new();
        let side = self.squares.isqrt();
        for squares in halvings(side).map(|cut| (side - cut).pow(2)) {
            // Squares are cut from the end of the track, or from its beginning.
            for shift in [0, self.squares - squares] {
                let moved = |square: u32| square.saturating_sub(shift).clamp(1, squares.max(1));
                let jumps = self.jumps.iter().map(|&(from, to)| (moved(from), moved(to)));
                smaller.push(
                    self.family.track(squares, jumps.filter(|jump| (2..squares).contains(&jump.0)).collect()),
                );
            }
        }
        smaller.extend(without_runs(&self.jumps).map(|jumps| self.family.track(self.squares, jumps)));
        smaller.into_iter().map(any).collect()
    }

    fn places(&self) -> Vec<State> {
        (1..=self.squares as i32).map(State::number).collect()
    }

    fn board(&self) -> Option<Problem> {
        let jumps = self.jumps.iter().map(|&(from, to)| (from.into(), to.into()));
        Problem::snakes(self.squares.into()).die(self.family.options.die.into()).jumps(jumps).build().ok()
    }
}
