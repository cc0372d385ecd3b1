//! What every family must be able to do, and every one of its cases.

use std::rc::Rc;

use fastrand::Rng;
use serde::Serialize;

use super::layout::{Field, InputError, Value, Values};
use super::{Picture, Report, TaskError};
use crate::Problem;
use crate::space::{Space, State};

pub(crate) type AnyCase = Rc<dyn Case>;

/// What shrinking lowers: first the number of places, then how much there is on them.
pub(crate) type Size = (u32, u32);

/// What tells the floors of a grid apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum FloorKind {
    /// The input has a grid for each floor.
    Levels,
    /// How many walls have been broken.
    BrokenWalls,
    /// How many special moves have been used.
    SpecialMoves,
    /// Floor 1 is after the waypoint.
    Waypoint,
    /// On floor 1 some colours count as one. No move joins the two floors.
    AlikeColours,
}

/// One case of an input. It is cheap to vary, and need not keep to the limits of its task.
pub(crate) trait Case: Space {
    /// One of the family's fields that are numbers.
    fn number(&self, name: &str) -> u32;

    /// One of its other fields.
    fn value(&self, name: &str) -> Value;

    /// What the statement promises beyond its limits, if this case does not keep it.
    fn broken_promise(&self) -> Option<&'static str> {
        None
    }

    /// Whether a goal can be reached for certain, so that no search is needed to know.
    fn surely_has_a_way(&self) -> bool {
        false
    }

    fn size(&self) -> Size;

    /// About how long a right program takes, where a square with four moves counts 1.
    fn work(&self) -> u32 {
        self.size().0
    }

    /// Smaller cases that may fail in the same way, the boldest first. Not all are legal.
    fn smaller(&self) -> Vec<AnyCase>;

    /// The states that are no walls, in the order in which a scan meets them.
    fn places(&self) -> Vec<State>;

    /// A state as the statement would write it.
    fn name(&self, state: State) -> String {
        self.shape().square(state).to_string()
    }

    /// Whether it has two floors that no move joins, each with an answer of its own.
    fn has_separate_floors(&self) -> bool {
        false
    }

    /// After how many moves a rival, such as a fire, stands on a state.
    fn rival_time(&self, _: State) -> Option<u32> {
        None
    }

    /// The case as one of the boards on which the known mistakes are defined, if it is exactly that.
    fn board(&self) -> Option<Problem> {
        None
    }

    fn picture(&self) -> Option<Picture> {
        self.board().map(Picture::of_board)
    }
}

/// A kind of case, with the options and limits of one task. What it makes need not be legal: the task sorts that out.
pub(super) trait Family: Send + Sync {
    /// What a layout and the limits may name.
    fn fields(&self) -> Vec<Field>;

    /// Each role with its symbol. A table of symbols holds indexes into this list.
    fn symbols(&self) -> Vec<(&'static str, &str)> {
        Vec::new()
    }

    /// Refuses options that contradict one another or the limits.
    fn validate(&self) -> Result<(), TaskError>;

    /// The reports that make sense with these options.
    fn reports(&self) -> Vec<Report>;

    fn read(&self, values: &Values) -> Result<AnyCase, InputError>;

    /// Tiny cases, and those made for one kind of fault.
    fn tricky(&self) -> Vec<AnyCase>;

    /// For someone who runs each by hand, and so gets only the first few.
    fn essential(&self) -> Vec<AnyCase> {
        self.tricky()
    }

    fn random(&self, rng: &mut Rng) -> AnyCase;

    /// The largest cases, and those on which a careless queue explodes.
    fn large(&self) -> Vec<AnyCase>;

    fn floors(&self) -> Option<FloorKind> {
        None
    }

    fn counts_from(&self) -> i32 {
        0
    }

    fn leaps(&self) -> Vec<(u32, u32)> {
        Vec::new()
    }
}

pub(super) fn any<C: Case + 'static>(case: C) -> AnyCase {
    Rc::new(case)
}

/// A half, a quarter and so on down to 1: the amounts by which to try shrinking something of this length.
pub(super) fn halvings(length: u32) -> impl Iterator<Item = u32> {
    std::iter::successors(Some(length.div_ceil(2).max(1)), |&amount| (amount > 1).then(|| amount.div_ceil(2)))
}

/// The list without one half, then without one quarter, and so on down to single items.
pub(super) fn without_runs<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    halvings(items.len() as u32).flat_map(move |run| {
        let run = run as usize;
        let firsts = (0..items.len()).step_by(run);
        firsts.map(move |first| [&items[..first], &items[items.len().min(first + run)..]].concat())
    })
}

/// Pairs that are spelled `2-60 65-25`.
pub(super) fn pairs(text: &str) -> Vec<(u32, u32)> {
    let pair = |word: &str| {
        let (from, to) = word.split_once('-')?;
        Some((from.parse().ok()?, to.parse().ok()?))
    };
    text.split(' ').filter_map(pair).collect()
}
