//! Which task a program is for: the one whose examples it answers. The likeliest tasks are tried first.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;

use super::grade::Graded;
use super::{CheckReport, CheckVerdict as Verdict, signs};
use crate::program::Source;
use crate::task::{self, Answer, Input, Task};

/// With so many different right answers, and no wrong one, chance is ruled out.
const ENOUGH_WITH_NO_MISS: usize = 2;
/// A program that also gives wrong answers needs more, and gets a few random inputs to show them.
const ENOUGH_WITH_MISSES: usize = 3;
const FURTHER_INPUTS: usize = 4;
const MOST_LIKELY: usize = 4;

/// Errors that any program may meet when it reads the input of another task.
const ERRORS_OF_READING: [&str; 7] =
    ["ValueError", "EOFError", "StopIteration", "JSON", "InputMismatch", "NoSuchElement", "NumberFormat"];
/// Errors that another task's numbers can cause, and so can a bug.
const ERRORS_OF_RANGE: [&str; 8] =
    ["IndexError", "KeyError", "OutOfBounds", "NullPointer", "of undefined", "panicked", "SIG", "ignal"];

/// How a program did on the inputs of one task.
struct Candidate {
    task: &'static Arc<Task>,
    /// The weight of the signs in its source.
    signs: i32,
    inputs: Vec<Input>,
    runs: usize,
    /// The different outputs that it got right, without those that a program which misreads its input may print too.
    right: HashSet<String>,
    misses: usize,
    first_run: FirstRun,
}

#[derive(Clone, PartialEq, Eq)]
enum FirstRun {
    /// It printed what could be an answer, right or not.
    Answered,
    Crashed(String),
    Hung,
    Other,
}

pub(super) struct Recognition {
    candidates: Vec<Candidate>,
    in_hand: usize,
}

/// A program that has misread its input often prints 0, 1 or the text for "no way".
fn is_telling(task: &Task, answer: &Answer) -> bool {
    answer.number.is_none_or(|number| number > 1) && answer.text != task.output.none_text()
}

impl Recognition {
    pub fn new(source: Option<&Source>) -> Self {
        let candidate = |(task, signs): (&'static Arc<Task>, i32)| Candidate {
            task,
            signs,
            inputs: task.example_inputs(),
            runs: 0,
            right: HashSet::new(),
            misses: 0,
            first_run: FirstRun::Other,
        };
        Self { candidates: signs::candidates(source).into_iter().map(candidate).collect(), in_hand: 0 }
    }

    pub fn next(&self) -> Option<(Arc<Task>, Input)> {
        let candidate = self.candidates.get(self.in_hand)?;
        Some((candidate.task.clone(), candidate.inputs[candidate.runs].clone()))
    }

    /// Gives the task once it is clear.
    pub fn record(&mut self, graded: &Graded) -> Option<Arc<Task>> {
        let candidate = &mut self.candidates[self.in_hand];
        let is_worth_more = candidate.record(graded);
        let right = candidate.right.len();
        if right >= ENOUGH_WITH_NO_MISS && candidate.misses == 0
            || right >= ENOUGH_WITH_MISSES && right > candidate.misses
        {
            return Some(candidate.task.clone());
        }
        if right > 0 && candidate.runs == candidate.task.examples.len() {
            candidate.add_further_inputs();
        }
        if !is_worth_more || candidate.runs == candidate.inputs.len() {
            self.in_hand += 1;
        }
        None
    }

    pub fn hangs_often(&self) -> bool {
        self.candidates.iter().filter(|candidate| candidate.first_run == FirstRun::Hung).count() >= 3
    }

    /// Says what is known of a program whose task is not clear.
    pub fn describe<P>(&self, report: &mut CheckReport<P>) {
        let strongest = self.candidates.iter().map(|candidate| candidate.signs).max().unwrap_or(0);
        let is_own =
            |candidate: &Candidate| candidate.has_own_trouble(candidate.signs == strongest && strongest > 0);
        let rank = |candidate: &Candidate| {
            Reverse((candidate.right.len(), candidate.signs, candidate.first_run == FirstRun::Answered))
        };
        let mut likely = Vec::from_iter(self.candidates.iter().filter(|candidate| {
            candidate.first_run == FirstRun::Answered || candidate.signs > signs::STRONG || is_own(candidate)
        }));
        likely.sort_by_key(|candidate| rank(candidate));
        // Where more tie than can be offered, none of them stands out.
        if let Some(cut) = likely.get(MOST_LIKELY).map(|candidate| rank(candidate)) {
            likely.retain(|candidate| rank(candidate) < cut);
        }
        report.likely = likely.iter().map(|candidate| candidate.task.id.clone()).collect();

        let is_always_so =
            |first: &&Candidate| self.candidates.iter().all(|other| other.first_run == first.first_run);
        let troubled = match likely.first() {
            Some(&first) => is_own(first).then_some(first),
            None => self.candidates.first().filter(is_always_so),
        };
        match troubled.map(|candidate| &candidate.first_run) {
            Some(FirstRun::Crashed(message)) => report.crash = Some(message.clone()),
            Some(FirstRun::Hung) => report.hangs = true,
            _ => {}
        }
    }
}

impl Candidate {
    /// Says whether another input of this task is worth a run.
    fn record(&mut self, graded: &Graded) -> bool {
        let is_right = match graded.verdict {
            Verdict::Passed => true,
            Verdict::BadOutput | Verdict::Crash => graded.holds_the_answers(),
            _ => false,
        };
        let has_its_form = |index: usize| match graded.answers[index].number {
            Some(_) => graded.printed.get(index).is_some_and(Option::is_some),
            None => self.task.output.words(&graded.run.output).len() >= graded.cases.len().max(2),
        };
        let has_answered =
            is_right || graded.verdict == Verdict::Wrong && (0..graded.cases.len()).all(has_its_form);
        if self.runs == 0 {
            self.first_run = match graded.verdict {
                _ if has_answered => FirstRun::Answered,
                Verdict::Crash => FirstRun::Crashed(graded.run.errors.clone()),
                Verdict::Slow => FirstRun::Hung,
                _ => FirstRun::Other,
            };
        }
        self.runs += 1;
        if !is_right {
            self.misses += 1;
        } else if graded.answers.iter().any(|answer| is_telling(self.task, answer)) {
            self.right.insert(graded.expected());
        }
        let is_blank = graded.printed.iter().all(|number| number.is_some_and(|number| number <= 1));
        graded.verdict != Verdict::Slow && (is_right || !self.right.is_empty() || has_answered && !is_blank)
    }

    fn add_further_inputs(&mut self) {
        let task = self.task;
        let mut answers = HashSet::new();
        let is_new = |case: &task::AnyCase| {
            let answer = task.answer(case.as_ref());
            is_telling(task, &answer)
                && !self.right.contains(&format!("{}\n", answer.text))
                && answers.insert(answer.text)
        };
        let cases = Vec::from_iter(task.random(0).take(40).filter(is_new).take(FURTHER_INPUTS));
        self.inputs.extend(cases.into_iter().map(|case| task.padded(vec![case])));
    }

    /// Whether it crashed or hung in a way that the input of another task is unlikely to cause.
    fn has_own_trouble(&self, has_strongest_signs: bool) -> bool {
        match &self.first_run {
            FirstRun::Crashed(message) => {
                let has = |errors: &[&str]| errors.iter().any(|error| message.contains(error));
                let is_doubtful = has(&ERRORS_OF_RANGE) || message.trim().is_empty();
                self.signs > signs::STRONG * 5
                    || !has(&ERRORS_OF_READING) && (has_strongest_signs || !is_doubtful)
            }
            FirstRun::Hung => has_strongest_signs,
            FirstRun::Answered | FirstRun::Other => false,
        }
    }
}
