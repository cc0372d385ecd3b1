//! A task is a problem that a program can be checked against: a statement, limits, a layout and an answer.
//!
//! Each is one TOML file, which `file` reads. The file names one of the `families`, which makes, shrinks and draws
//! its cases. `layout` turns cases into text and back, `answer` searches them, and `compare` judges an output.

mod answer;
mod built_in;
mod case;
mod compare;
mod families;
mod file;
mod inputs;
mod layout;
mod limits;
mod picture;
mod starter;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use answer::{Answer, Output, Report};
pub(crate) use built_in::{all, built_in};
pub(crate) use case::{AnyCase, Case, FloorKind, Size};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use compare::DifferenceKind;
pub(crate) use compare::{Difference, Reply};
pub(crate) use file::TaskError;
pub(crate) use inputs::{Input, TestGroup};
pub(crate) use layout::InputError;
pub(crate) use picture::{Picture, TaskPicture};

use crate::program::Signature;
use crate::space::Reach;
use crate::{Format, parse};
use case::Family;
use layout::Layout;
use limits::Limits;

/// What a task teaches. Practice lists the ideas in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum TaskIdea {
    #[default]
    ShortestWays,
    ManyStarts,
    Regions,
    NumbersAndWords,
    Graphs,
    OneMoreFact,
}

/// The same text in each language.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub(crate) struct TaskText {
    #[serde(default)]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub en: String,
    #[serde(default)]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub ko: String,
}

pub(crate) struct Task {
    pub id: String,
    /// Where the problem is known from, such as `BOJ 2178`.
    pub judge: String,
    pub idea: TaskIdea,
    /// From 1, the easiest.
    pub level: u8,
    pub title: TaskText,
    pub statement: TaskText,
    /// Present if the judge calls a function.
    pub signature: Option<Signature>,
    pub limits: Limits,
    pub output: Output,
    /// Whole inputs. The first is so small that even a very slow program answers it.
    pub examples: Vec<String>,
    /// The forgiving reader's format for this task, if it has one.
    pub format: Option<Format>,
    /// The file, from which a teacher can begin a task of their own.
    pub toml: String,
    family: Box<dyn Family>,
    layout: Layout,
}

/// No id has an equals sign, and every task file has one.
pub(crate) fn is_toml(text: &str) -> bool {
    text.contains('=')
}

/// The built-in task with this id, or else the task that this text describes.
pub(crate) fn find(id_or_toml: &str) -> Result<Arc<Task>, TaskError> {
    if is_toml(id_or_toml) {
        return Task::from_toml(id_or_toml).map(Arc::new);
    }
    let unknown =
        || TaskError::new("id", format!("no task is called \"{}\"", crate::error::excerpt(id_or_toml)));
    built_in(id_or_toml.trim()).cloned().ok_or_else(unknown)
}

impl Task {
    /// The cases of an input. They may lie outside the limits.
    pub fn read(&self, input: &str) -> Result<Input, InputError> {
        self.layout.read(input, self.family.as_ref())
    }

    /// Like `read`, but where the task has a forgiving format, the text may have headings and answers in it.
    pub fn read_pasted(&self, text: &str) -> Result<Input, InputError> {
        self.read(text).or_else(|error| self.read_forgivingly(text).ok_or(error))
    }

    fn read_forgivingly(&self, text: &str) -> Option<Input> {
        let format = self.format?;
        let mut cases = Vec::new();
        for case in parse(text, Some(format)).ok()?.cases {
            if case.nothing_to_search() {
                return None;
            }
            cases.extend(self.read(&format.write(&case.problem)?).ok()?);
        }
        Some(cases)
    }

    pub fn write(&self, cases: &[AnyCase]) -> String {
        self.layout.write(cases)
    }

    /// For a function: its arguments as JSON, one a line.
    pub fn arguments(&self, cases: &[AnyCase]) -> Option<String> {
        self.signature.as_ref()?;
        Some(self.layout.write_arguments(cases.first()?.as_ref()))
    }

    pub fn answer(&self, case: &dyn Case) -> Answer {
        self.output.answer(case)
    }

    /// All that the judge expects for these cases.
    pub fn solve(&self, cases: &[AnyCase]) -> String {
        cases.iter().map(|case| self.answer(case.as_ref()).text + "\n").collect()
    }

    /// How a case is drawn, unless it is too large or has nothing to search.
    pub fn picture(&self, case: &dyn Case) -> Option<Picture> {
        Some(TaskPicture { regions: self.restarts(), ..case.picture()? })
    }

    /// The first limit or promise that a case breaks, as a sentence.
    pub fn breach(&self, case: &dyn Case) -> Option<String> {
        if let Some(breach) = self.limits.breach(case) {
            return Some(breach);
        }
        if let Some(promise) = case.broken_promise() {
            return Some(format!("the task promises that {promise}"));
        }
        // A task that has no text for "no way" promises that there is one.
        let needs_a_way = self.output.none.is_none() && self.output.report.has_a_goal();
        let has_a_way = || case.surely_has_a_way() || Reach::new(case).nearest(&case.goals()).is_some();
        (needs_a_way && !has_a_way()).then(|| "the task promises that there is a way".into())
    }

    pub fn allows(&self, case: &dyn Case) -> bool {
        self.breach(case).is_none()
    }

    /// Each role that a square can have, with its symbol.
    pub fn symbols(&self) -> Vec<(&'static str, &str)> {
        self.family.symbols()
    }

    /// Whether a new search begins at each place that is not yet reached.
    pub fn restarts(&self) -> bool {
        self.output.report.restarts()
    }

    /// Whether the order in which neighbours are tried is part of the answer.
    pub fn has_fixed_order(&self) -> bool {
        self.output.report == Report::Orders
    }

    pub fn has_several_answers(&self) -> bool {
        self.output.report == Report::Path
    }

    /// What the third number of a state means, if the task has one.
    pub fn floors(&self) -> Option<FloorKind> {
        self.family.floors()
    }

    /// The number of the first row and column, as the statement counts.
    pub fn counts_from(&self) -> i32 {
        self.family.counts_from()
    }

    /// The leaps of a piece on a rectangle, special ones included.
    pub fn leaps(&self) -> Vec<(u32, u32)> {
        self.family.leaps()
    }
}
