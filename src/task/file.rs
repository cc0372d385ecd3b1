//! Reading a task file. Whatever is refused is refused with its key and the reason.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::case::Family;
use super::families::{GraphOptions, GridOptions, KnightOptions, LineOptions, SnakesOptions, WordsOptions};
use super::layout::{Cases, Expected, Layout, LayoutOptions};
use super::limits::{CASES, Limits};
use super::{AnyCase, Output, Report, Task, TaskIdea, TaskText};
use crate::program::{Signature, Type};

const MOST_BYTES: usize = 100_000;
const MOST_EXAMPLES: usize = 10;
/// Failures are shown on small cases, so the limits must allow some.
const MOST_PLACES_OF_A_SMALL_CASE: u32 = 2500;
const CASES_TO_TRY: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[error("{key}: {reason}.")]
pub(crate) struct TaskError {
    /// Such as `limits.rows`. For a text that is no TOML, its line.
    pub key: String,
    pub reason: String,
}

impl TaskError {
    pub(super) fn new(key: impl Into<String>, reason: impl Into<String>) -> Self {
        Self { key: key.into(), reason: reason.into() }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    id: String,
    #[serde(default)]
    judge: String,
    #[serde(default)]
    idea: TaskIdea,
    #[serde(default)]
    level: u8,
    title: TaskText,
    #[serde(default)]
    statement: TaskText,
    signature: Option<Signature>,
    #[serde(default)]
    examples: Vec<String>,
    limits: Limits,
    input: LayoutOptions,
    output: Output,
    knight: Option<KnightOptions>,
    snakes: Option<SnakesOptions>,
    grid: Option<GridOptions>,
    line: Option<LineOptions>,
    graph: Option<GraphOptions>,
    words: Option<WordsOptions>,
}

impl File {
    fn parse(text: &str) -> Result<Self, TaskError> {
        if text.len() > MOST_BYTES {
            return Err(TaskError::new(
                "statement",
                format!("a task file can have at most {MOST_BYTES} bytes"),
            ));
        }
        let line_of = |error: &toml::de::Error| {
            let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start.min(text.len()))];
            format!("line {}", before.iter().filter(|&&byte| byte == b'\n').count() + 1)
        };
        let document = toml::Deserializer::parse(text)
            .map_err(|error| TaskError::new(line_of(&error), error.message()))?;
        serde_path_to_error::deserialize(document).map_err(|error| {
            let message = error.inner().message();
            let mut path = Vec::from_iter(error.path().iter().map(ToString::to_string));
            let missing = message.strip_prefix("missing field ").map(|name| name.trim_matches('`'));
            path.extend(missing.map(String::from));
            TaskError::new(path.join(".").replace(".[", "["), missing.map_or(message, |_| "it is missing"))
        })
    }

    fn take_family(&mut self) -> Result<Box<dyn Family>, TaskError> {
        let limits = || self.limits.clone();
        let given = [
            self.knight.take().map(|options| options.family(limits())),
            self.snakes.take().map(|options| options.family(limits())),
            self.grid.take().map(|options| options.family(limits(), self.output.report)),
            self.line.take().map(|options| options.family(limits())),
            self.graph.take().map(|options| options.family(limits())),
            self.words.take().map(|options| options.family(limits())),
        ];
        let mut families = given.into_iter().flatten();
        match (families.next(), families.next()) {
            (Some(family), None) => Ok(family),
            _ => Err(TaskError::new(
                "grid",
                "give exactly one of [grid], [graph], [line], [words], [knight] and [snakes]",
            )),
        }
    }
}

impl Task {
    /// Reads a task that anyone may have written, and tries it out. Without examples, it is given some.
    pub fn from_toml(text: &str) -> Result<Self, TaskError> {
        let mut task = Self::from_trusted_toml(text.trim_start_matches('\u{feff}'))?;
        let cases = task.small_cases()?;
        for case in &cases {
            task.validate_round_trip(case)?;
        }
        if task.examples.is_empty() {
            task.examples = task.choose_examples(cases);
        }
        task.validate_examples()?;
        Ok(task)
    }

    /// Checks all that can be checked without making a case.
    pub(super) fn from_trusted_toml(text: &str) -> Result<Self, TaskError> {
        let mut file = File::parse(text)?;
        let is_of_an_id = |letter: char| letter.is_ascii_alphanumeric() || letter == '-' || letter == '_';
        if !(1..=60).contains(&file.id.len()) || !file.id.chars().all(is_of_an_id) {
            return Err(TaskError::new("id", "it must be 1 to 60 letters, digits, - or _"));
        }
        if file.title.en.trim().is_empty() && file.title.ko.trim().is_empty() {
            return Err(TaskError::new("title", "give title.en, title.ko or both"));
        }
        let family = file.take_family()?;
        file.limits.validate(&family.fields())?;
        family.validate()?;
        file.output.is_returned = file.signature.is_some();
        let mut task = Self {
            layout: Layout::new(file.input, family.as_ref(), file.signature.as_ref())?,
            id: file.id,
            judge: file.judge,
            idea: file.idea,
            level: file.level,
            title: in_both_languages(file.title),
            statement: in_both_languages(file.statement),
            signature: file.signature,
            limits: file.limits,
            output: file.output,
            examples: file.examples,
            format: None,
            toml: text.into(),
            family,
        };
        task.validate_report()?;
        task.statement = TaskText {
            en: task.filled(&task.statement.en, " to "),
            ko: task.filled(&task.statement.ko, "~"),
        };
        Ok(task)
    }

    fn validate_report(&self) -> Result<(), TaskError> {
        let report = self.output.report;
        let reports = self.family.reports();
        if !reports.contains(&report) {
            let names = serde_json::to_string(&reports).unwrap_or_default();
            return Err(TaskError::new(
                "output.report",
                format!("with these options it must be one of {names}"),
            ));
        }
        self.output.validate()?;
        let is_one_value = report.is_one_line() && self.floors() != Some(super::FloorKind::AlikeColours);
        if self.layout.cases != Cases::One && !is_one_value {
            return Err(TaskError::new(
                "input.cases",
                "this report prints several values, so an input holds one case",
            ));
        }
        if self.limits.min(CASES) as usize > self.most_cases() {
            let reason = format!("an input of this task holds at most {}", self.most_cases());
            return Err(TaskError::new("limits.cases", reason));
        }
        let Some(signature) = &self.signature else { return Ok(()) };
        let table = Type::Array(Box::new(Type::Array(Box::new(Type::Int))));
        if is_one_value && signature.returns == Type::Int
            || report == Report::Table && signature.returns == table
        {
            return Ok(());
        }
        Err(TaskError::new("signature", "a function returns one int, or int[][] for a table"))
    }

    /// Puts limits and symbols into a statement, so that they are written only once.
    fn filled(&self, statement: &str, between: &str) -> String {
        let mut text = statement.trim().replace("{none}", self.output.none_text());
        for (name, (min, max)) in self.limits.iter() {
            let range = if min == max { min.to_string() } else { format!("{min}{between}{max}") };
            text = text.replace(&format!("{{{name}}}"), &range);
        }
        for (role, symbol) in self.symbols() {
            text = text.replace(&format!("{{{role}}}"), symbol);
        }
        text
    }

    fn small_cases(&self) -> Result<Vec<AnyCase>, TaskError> {
        // Looked at before the limits, since a search for legal cases among large ones would take long.
        let mut rng = fastrand::Rng::with_seed(0);
        if (0..3).all(|_| self.family.random(&mut rng).size().0 > MOST_PLACES_OF_A_SMALL_CASE) {
            let reason =
                format!("the least values must allow a case of at most {MOST_PLACES_OF_A_SMALL_CASE} places");
            return Err(TaskError::new("limits", reason));
        }
        let cases = Vec::from_iter(self.random(0).take(CASES_TO_TRY));
        if cases.len() < CASES_TO_TRY {
            let breach = (0..CASES_TO_TRY).find_map(|_| self.breach(self.family.random(&mut rng).as_ref()));
            let reason = format!("hardly any small input meets them all: {}", breach.unwrap_or_default());
            return Err(TaskError::new("limits", reason));
        }
        Ok(cases)
    }

    /// A program must be able to work the answer out from the text alone.
    fn validate_round_trip(&self, case: &AnyCase) -> Result<(), TaskError> {
        let cases = std::slice::from_ref(case);
        let reason = match self.read(&self.write(cases)) {
            Ok(again) if self.solve(&again) == self.solve(cases) => return Ok(()),
            Ok(_) => "it leaves out something on which the answer depends".into(),
            Err(error) => match error.expected {
                Expected::Field { name } => format!("it must give {name}"),
                _ => format!("it cannot hold every case that the limits allow ({error})"),
            },
        };
        Err(TaskError::new(self.layout.key(), reason))
    }

    /// Small cases with different answers, those with the most to find first.
    fn choose_examples(&self, mut cases: Vec<AnyCase>) -> Vec<String> {
        cases.sort_by_key(|case| case.size());
        let middle = &cases[cases.len() / 4..cases.len() * 3 / 4];
        let mut solved = Vec::from_iter(middle.iter().map(|case| (self.answer(case.as_ref()), case)));
        solved.sort_by_key(|(answer, _)| std::cmp::Reverse((answer.number, answer.text.len())));
        let mut answers = HashSet::new();
        solved.retain(|(answer, _)| answers.insert(answer.text.clone()));
        solved.into_iter().take(2).map(|(_, case)| self.write(&self.padded(vec![case.clone()]))).collect()
    }

    fn validate_examples(&self) -> Result<(), TaskError> {
        if self.examples.len() > MOST_EXAMPLES {
            return Err(TaskError::new("examples", format!("there can be at most {MOST_EXAMPLES}")));
        }
        for (index, example) in self.examples.iter().enumerate() {
            let refuse =
                |reason: &str| TaskError::new(format!("examples[{index}]"), reason.trim_end_matches('.'));
            let cases = self.read(example).map_err(|error| refuse(&error.to_string()))?;
            if let Some(breach) = self.breach_of_input(&cases) {
                return Err(refuse(&breach));
            }
        }
        Ok(())
    }

    /// The first limit or promise that a whole input breaks.
    pub fn breach_of_input(&self, cases: &[AnyCase]) -> Option<String> {
        let (min, max) = self.limits.of(CASES);
        if !(min..=max).contains(&(cases.len() as u32)) {
            return Some(format!("cases is {}, and the task allows {min} to {max}", cases.len()));
        }
        cases.iter().find_map(|case| self.breach(case.as_ref()))
    }
}

/// A language that is left out gets the other one's text.
fn in_both_languages(TaskText { en, ko }: TaskText) -> TaskText {
    let or = |text: &str, other: &str| if text.trim().is_empty() { other } else { text }.to_owned();
    TaskText { en: or(&en, &ko), ko: or(&ko, &en) }
}
