//! One run of a program, graded as its judge would.

use std::sync::Arc;

use super::blame::{self, Behaviour};
use super::{CheckVerdict as Verdict, ProgramEnd, ProgramRun};
use crate::Problem;
use crate::task::{Answer, Input, Reply, Report, Task};

pub(super) struct Graded {
    pub task: Arc<Task>,
    pub cases: Input,
    pub answers: Vec<Answer>,
    pub run: ProgramRun,
    pub verdict: Verdict,
    /// For each case, the number that was printed; empty unless the output has one part for each case.
    pub printed: Vec<Option<i32>>,
    /// The smallest case with a wrong answer. If the answers cannot tell, the likeliest to be at fault.
    pub culprit: usize,
}

impl Graded {
    pub fn new(task: Arc<Task>, cases: Input, run: ProgramRun) -> Self {
        let answers = Vec::from_iter(cases.iter().map(|case| task.answer(case.as_ref())));
        let mut graded =
            Self { task, cases, answers, run, verdict: Verdict::Passed, printed: Vec::new(), culprit: 0 };
        (graded.verdict, graded.printed, graded.culprit) = graded.grade();
        graded
    }

    fn parts(&self) -> Vec<&str> {
        self.task.output.split(&self.run.output, &self.answers[0])
    }

    /// What was printed for each case. Where the output ends early, that is nothing.
    pub fn replies(&self) -> Vec<Reply<'_>> {
        let texts = self.parts().into_iter().chain(std::iter::repeat(""));
        let reply = |((case, answer), text)| Reply { output: &self.task.output, case, answer, text };
        self.cases.iter().map(AsRef::as_ref).zip(&self.answers).zip(texts).map(reply).collect()
    }

    fn grade(&self) -> (Verdict, Vec<Option<i32>>, usize) {
        let count = self.cases.len();
        let parts = self.parts().len();
        let replies = self.replies();
        let mut wrong = Vec::from_iter((0..count).filter(|&index| replies[index].difference().is_some()));
        let is_aligned = parts == count && self.run.end == ProgramEnd::Exited;
        let is_misworded = |&index: &usize| is_aligned && replies[index].is_misworded();
        let verdict = match self.run.end {
            ProgramEnd::TimedOut | ProgramEnd::OutOfMemory => Verdict::Slow,
            ProgramEnd::Crashed => Verdict::Crash,
            ProgramEnd::TooMuchOutput => Verdict::BadOutput,
            ProgramEnd::Exited if parts > count => Verdict::BadOutput,
            ProgramEnd::Exited if wrong.is_empty() => Verdict::Passed,
            ProgramEnd::Exited if wrong.iter().all(is_misworded) || replies[0].has_surplus() => {
                Verdict::BadOutput
            }
            ProgramEnd::Exited => Verdict::Wrong,
        };
        if verdict == Verdict::Wrong {
            wrong.retain(|index| !is_misworded(index));
        }
        let size = |index: &usize| self.cases[*index].size();
        let culprit = match verdict {
            Verdict::Slow => wrong.iter().copied().max_by_key(size),
            _ if is_aligned => wrong.iter().copied().min_by_key(size),
            _ => wrong.first().copied(),
        };
        let printed = if is_aligned { replies.iter().map(Reply::number).collect() } else { Vec::new() };
        (verdict, printed, culprit.unwrap_or(count - 1))
    }

    pub fn expected(&self) -> String {
        self.answers.iter().map(|answer| format!("{}\n", answer.text)).collect()
    }

    /// A case as a board, if the known mistakes say what a program would print for it.
    pub fn board(&self, index: usize) -> Option<Problem> {
        let output = &self.task.output;
        let is_forecast = matches!(output.report, Report::Distance | Report::Path | Report::Farthest);
        if is_forecast && !output.any_walk { self.cases[index].board() } else { None }
    }

    /// What the program did on each small board, as far as this run shows it, the culprit first.
    pub fn behaviours(&self) -> Vec<(Problem, Behaviour)> {
        let behaviour = |index: usize| match (self.verdict, self.printed.get(index)) {
            // The right number in a wrong output, as with a wrong path, is no known mistake.
            (Verdict::Wrong, Some(&number))
                if index == self.culprit && number == self.answers[index].number =>
            {
                Some(Behaviour::Other)
            }
            (_, Some(&Some(number))) => Some(Behaviour::of_printed(&self.task, number)),
            // Of several cases, any one may have taken the time.
            (Verdict::Slow, _) => (self.cases.len() == 1).then_some(Behaviour::Hung),
            _ => Some(Behaviour::Other),
        };
        let has_failed = |index: usize| index == self.culprit && self.verdict != Verdict::Passed;
        let others = (0..self.cases.len()).filter(|&index| index != self.culprit);
        let mut indexes = Vec::from_iter([self.culprit].into_iter().chain(others));
        indexes.retain(|&index| has_failed(index) || self.cases[index].size().0 <= blame::MOST_SQUARES);
        indexes.into_iter().filter_map(|index| self.board(index).zip(behaviour(index))).collect()
    }

    /// Whether the right answers stand in the output in their order and end it, whatever stands between them.
    pub fn holds_the_answers(&self) -> bool {
        let expected = self.expected();
        let expected = self.task.output.words(&expected);
        let printed = self.task.output.words(&self.run.output);
        // A label may be glued to a number, as in `answer=5`.
        let is_same = |printed: &str, expected: &str| {
            let label = printed.strip_suffix(expected);
            label.is_some_and(|label| !label.ends_with(|mark| matches!(mark, '0'..='9' | '-' | '.')))
        };
        let mut rest = printed.iter();
        printed.last().zip(expected.last()).is_some_and(|(printed, expected)| is_same(printed, expected))
            && expected.iter().all(|expected| rest.any(|printed| is_same(printed, expected)))
    }
}
