//! One run of a program, graded as its judge would.

use super::blame::{self, Behaviour};
use super::judge::{Judge, Solved};
use super::puzzles::Puzzle;
use super::{CheckVerdict as Verdict, ProgramEnd, ProgramRun};
use crate::{Format, Problem};

pub(super) struct Graded {
    judge: &'static Judge,
    pub cases: Vec<Solved>,
    pub run: ProgramRun,
    pub verdict: Verdict,
    /// For each case, the number that was printed; empty unless the output has one answer for each case.
    pub printed: Vec<Option<i32>>,
    /// The smallest case with a wrong answer. If the answers cannot tell, the likeliest to be at fault.
    pub culprit: usize,
}

impl Graded {
    pub fn new(judge: &'static Judge, cases: Vec<Solved>, run: ProgramRun) -> Self {
        let answers = split_answers(judge.format, &run.output);
        let is_right = |index: usize| answers.get(index).is_some_and(|answer| accepts(&cases[index], answer));
        let mut wrong: Vec<usize> = (0..cases.len()).filter(|&index| !is_right(index)).collect();
        let is_aligned = answers.len() == cases.len() && run.end == ProgramEnd::Exited;
        let printed: Vec<_> = answers.iter().filter(|_| is_aligned).map(|answer| number_of(answer)).collect();
        // The right number in other words, as in `answer:5`. After `YES` it is the path that is wrong.
        let is_misworded = |&index: &usize| {
            printed.get(index) == Some(&Some(cases[index].answer)) && answers[index][0] != "YES"
        };
        let verdict = match run.end {
            ProgramEnd::TimedOut | ProgramEnd::OutOfMemory => Verdict::Slow,
            ProgramEnd::Crashed => Verdict::Crash,
            ProgramEnd::TooMuchOutput => Verdict::BadOutput,
            ProgramEnd::Exited if answers.len() > cases.len() => Verdict::BadOutput,
            ProgramEnd::Exited if wrong.is_empty() => Verdict::Passed,
            ProgramEnd::Exited if wrong.iter().all(is_misworded) => Verdict::BadOutput,
            ProgramEnd::Exited => Verdict::Wrong,
        };
        if verdict == Verdict::Wrong {
            wrong.retain(|index| !is_misworded(index));
        }
        let size = |index: &usize| cases[*index].puzzle.size();
        let culprit = match verdict {
            Verdict::Slow => wrong.iter().copied().max_by_key(size),
            _ if is_aligned => wrong.iter().copied().min_by_key(size),
            _ => wrong.first().copied(),
        };
        Self { judge, culprit: culprit.unwrap_or(cases.len() - 1), verdict, printed, cases, run }
    }

    pub fn expected(&self) -> String {
        self.cases.iter().map(|case| format!("{}\n", case.expected)).collect()
    }

    /// What the program did on each small board, as far as this run shows it, the culprit first.
    pub fn behaviours(&self) -> Vec<(Problem, Behaviour)> {
        let behaviour = |index: usize| match (self.verdict, self.printed.get(index)) {
            // The right number in a wrong output, as with a wrong path, is no known mistake.
            (Verdict::Wrong, Some(&Some(number)))
                if index == self.culprit && number == self.cases[index].answer =>
            {
                Some(Behaviour::Other)
            }
            (_, Some(&Some(number))) => Some(self.judge.behaviour(number)),
            // Of several cases, any one may have taken the time.
            (Verdict::Slow, _) => (self.cases.len() == 1).then_some(Behaviour::Hung),
            _ => Some(Behaviour::Other),
        };
        let others = (0..self.cases.len()).filter(|&index| index != self.culprit);
        let is_small = |&index: &usize| self.cases[index].puzzle.size().0 <= blame::MOST_SQUARES;
        let culprit = Some(self.culprit).filter(|index| self.verdict != Verdict::Passed || is_small(index));
        let indexes = culprit.into_iter().chain(others.filter(is_small));
        indexes.filter_map(|index| self.cases[index].problem.clone().zip(behaviour(index))).collect()
    }

    /// Whether the right answers stand in the output in their order, whatever stands between them.
    pub fn holds_the_answers(&self) -> bool {
        let mut numbers = self.run.output.split_whitespace().filter_map(|word| number_in(&[word]));
        self.cases.iter().all(|case| numbers.any(|number| number == case.answer))
    }
}

/// The words of each answer. Judges ignore how answers are spaced.
fn split_answers(format: Format, output: &str) -> Vec<Vec<&str>> {
    let output = output.trim_start_matches('\u{feff}');
    if format == Format::Uva439 {
        let lines = output.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
        return lines.filter(|words| !words.is_empty()).collect();
    }
    let mut words: Vec<_> = output.split_whitespace().collect();
    let mut answers = Vec::new();
    if format == Format::CsesLabyrinth && words.first() == Some(&"YES") {
        answers.push(words.drain(..words.len().min(3)).collect());
    }
    answers.extend(words.into_iter().map(|word| vec![word]));
    answers
}

fn accepts(case: &Solved, answer: &[&str]) -> bool {
    match (&case.puzzle, answer) {
        (Puzzle::Grid(grid), ["YES", moves, path]) => {
            *moves == case.answer.to_string() && path.len() as i32 == case.answer && grid.is_solved_by(path)
        }
        _ => case.expected.split_whitespace().eq(answer.iter().copied()),
    }
}

fn number_of(answer: &[&str]) -> Option<i32> {
    if answer == ["NO"] { Some(-1) } else { number_in(answer) }
}

/// The last whole number that ends a word, as it may after a prompt or a label.
fn number_in(words: &[&str]) -> Option<i32> {
    words
        .iter()
        .rev()
        .find_map(|word| word.rsplit(|mark| !matches!(mark, '0'..='9' | '-' | '.')).next()?.parse().ok())
}
