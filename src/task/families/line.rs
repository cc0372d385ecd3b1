//! From one number to another by steps and leaps, on a line that begins at 0.

use std::sync::Arc;

use fastrand::Rng;
use serde::Deserialize;

use crate::space::{Barrier, Move, Reach, Shape, Space, State};
use crate::task::case::{Family, any, halvings};
use crate::task::layout::{Field, InputError, Value, Values};
use crate::task::limits::Limits;
use crate::task::picture::Drawing;
use crate::task::{AnyCase, Case, Picture, Report, Size, TaskError};

const GREATEST: u32 = 1_000_000;
/// A longer line is drawn in rows of `NUMBERS_IN_A_ROW`.
const LONGEST_ROW: i32 = 24;
const NUMBERS_IN_A_ROW: i32 = 10;

/// A start and a target.
const TRICKY: [(u32, u32); 14] = [
    // Nothing to do, and ways that begin or end on 0.
    (0, 0),
    (0, 1),
    (1, 0),
    (0, 3),
    // Only steps lead down.
    (6, 2),
    // A step and a leap that end on the same number.
    (1, 2),
    (1, 4),
    // Stepping down before a leap, and leaping past the target.
    (4, 6),
    (4, 7),
    (1, 15),
    (3, 3),
    (2, 7),
    (5, 0),
    (0, 23),
];

/// A move from `x` to `factor * x + addend`, written like `x-1`, `2x` or `3x+1`.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
struct Formula {
    factor: i32,
    addend: i32,
}

impl TryFrom<String> for Formula {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let read = || {
            let text = text.replace([' ', '*'], "");
            let (factor, addend) = text.split_once('x')?;
            let factor = if factor.is_empty() { 1 } else { factor.parse().ok()? };
            let is_signed = addend.starts_with(['+', '-']);
            let addend = if is_signed { addend.parse().ok()? } else { addend.is_empty().then_some(0)? };
            let is_modest = (1..=10).contains(&factor) && (-1000..=1000).contains(&addend);
            is_modest.then_some(Self { factor, addend })
        };
        read().ok_or("write a move like x-1, 2x or 3x+1, with a factor up to 10 and a step up to 1000")
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::task) struct LineOptions {
    moves: Vec<Formula>,
    /// Those of the moves that cost nothing.
    #[serde(default)]
    free: Vec<Formula>,
}

impl LineOptions {
    pub fn family(self, limits: Limits) -> Box<dyn Family> {
        Box::new(Arc::new(Lines { options: self, limits }))
    }
}

struct Lines {
    options: LineOptions,
    limits: Limits,
}

struct Line {
    family: Arc<Lines>,
    start: u32,
    target: u32,
    /// No move goes past it.
    last: i32,
}

impl Lines {
    fn case(self: &Arc<Self>, start: u32, target: u32) -> AnyCase {
        let limit = self.limits.max("start").max(self.limits.max("target"));
        let greater = start.max(target);
        // A case outside the limits gets room to leap past its target.
        let last = if greater > limit { greater + 1 } else { limit };
        any(Line { family: self.clone(), start, target, last: last as i32 })
    }
}

impl Family for Arc<Lines> {
    fn fields(&self) -> Vec<Field> {
        vec![Field::limited("start", 0, GREATEST), Field::limited("target", 0, GREATEST)]
    }

    fn validate(&self) -> Result<(), TaskError> {
        let LineOptions { moves, free } = &self.options;
        if !(1..=8).contains(&moves.len()) {
            return Err(TaskError::new("line.moves", "give one to eight moves"));
        }
        if free.iter().any(|formula| !moves.contains(formula)) {
            return Err(TaskError::new("line.free", "each must be one of the moves"));
        }
        Ok(())
    }

    fn reports(&self) -> Vec<Report> {
        vec![Report::Distance, Report::Path]
    }

    fn read(&self, values: &Values) -> Result<AnyCase, InputError> {
        Ok(self.case(
            self.limits.given_or_fixed("start", values)?,
            self.limits.given_or_fixed("target", values)?,
        ))
    }

    fn tricky(&self) -> Vec<AnyCase> {
        TRICKY.map(|(start, target)| self.case(start, target)).into()
    }

    fn random(&self, rng: &mut Rng) -> AnyCase {
        let most = if rng.u32(..4) == 0 { 300 } else { 40 };
        self.case(self.limits.pick("start", 0..=most / 3, rng), self.limits.pick("target", 0..=most, rng))
    }

    fn large(&self) -> Vec<AnyCase> {
        let (least_start, start) = self.limits.of("start");
        let (least_target, target) = self.limits.of("target");
        let ends = [
            // The last number itself, and a way that passes through it.
            (start, target),
            (start / 2, target.saturating_sub(1)),
            (least_start, target),
            (least_start + 1, target / 3 * 2 + 1),
            // The longest way, which has only steps.
            (start, least_target),
        ];
        ends.map(|(start, target)| self.case(start, target)).into()
    }
}

impl Space for Line {
    fn shape(&self) -> Shape {
        Shape::Numbers { last: self.last }
    }

    fn starts(&self) -> Vec<State> {
        vec![State::number(self.start as i32)]
    }

    fn tries(&self, State([from, ..]): State, visit: &mut dyn FnMut(Move)) {
        let LineOptions { moves, free } = &self.family.options;
        for formula in moves {
            let to = formula.factor * from + formula.addend;
            let barrier = (to < 0 || to > self.last).then_some(Barrier::Outside);
            visit(Move {
                to: State::number(to),
                cost: u32::from(!free.contains(formula)),
                via: None,
                barrier,
            });
        }
    }

    fn goals(&self) -> Vec<State> {
        vec![State::number(self.target as i32)]
    }
}

impl Case for Line {
    fn number(&self, name: &str) -> u32 {
        if name == "start" { self.start } else { self.target }
    }

    fn value(&self, name: &str) -> Value {
        Value::Number(self.number(name))
    }

    fn surely_has_a_way(&self) -> bool {
        [-1, 1].iter().all(|&addend| self.family.options.moves.contains(&Formula { factor: 1, addend }))
    }

    fn size(&self) -> Size {
        (self.start.max(self.target) + 1, self.start.min(self.target))
    }

    /// A right program may search the whole line, however near the target is.
    fn work(&self) -> u32 {
        self.last as u32
    }

    fn smaller(&self) -> Vec<AnyCase> {
        let Self { start, target, .. } = *self;
        let mut ends = vec![(start / 2, target / 2), (start, target / 2)];
        for cut in halvings(start.max(target)) {
            let less = |number: u32| number.saturating_sub(cut);
            ends.extend([(less(start), less(target)), (start, less(target)), (less(start), target)]);
        }
        ends.into_iter().map(|(start, target)| self.family.case(start, target)).collect()
    }

    fn places(&self) -> Vec<State> {
        (0..=self.last).map(State::number).collect()
    }

    /// Only the beginning of the line is drawn, a little further than a shortest way goes.
    fn picture(&self) -> Option<Picture> {
        let path = Reach::new(self).path(self.goals()[0]);
        let farthest = path.iter().map(|state| state.0[0]).fold(self.start as i32, i32::max);
        // Past an even number, no doubling and stepping back is shorter than stepping back first.
        let last = ((farthest + 2) / 2 * 2).min(self.last);
        let width = if last < LONGEST_ROW { LONGEST_ROW } else { NUMBERS_IN_A_ROW };
        let place = |number: i32| (f64::from(number % width), f64::from(number / width * 2));
        let nodes = (0..=last).map(State::number).collect();
        Picture::of_graph(
            self,
            Drawing { nodes, places: Some((0..=last).map(place).collect()), is_directed: true },
        )
    }
}
