//! Which format a program reads: the one whose samples it answers.

use super::grade::Graded;
use super::judge::Judge;
use super::judges::JUDGES;
use super::plan::Input;
use super::{CheckVerdict as Verdict, ProgramEnd};
use crate::Format;

/// How a program did on the samples of one judge.
struct Candidate {
    judge: &'static Judge,
    samples: Vec<Input>,
    runs: usize,
    /// Two for each sample that it answered, and one where the answer stood among other text.
    score: usize,
    /// Samples for which it printed a number for each case, right or not.
    well_formed: usize,
    /// Samples for which it printed something that no program of this format would, even with debug text.
    foreign: usize,
}

pub(super) struct Detection {
    candidates: Vec<Candidate>,
    in_hand: usize,
    hangs: usize,
    /// The message of the first run, for as long as all have crashed.
    crash: Option<String>,
}

/// What is known of a program that answered no sample.
#[derive(Default)]
pub(super) struct Undetected {
    pub guess: Option<Format>,
    pub crash: Option<String>,
}

impl Detection {
    pub fn new() -> Self {
        let candidate = |judge: &'static Judge| Candidate {
            judge,
            samples: (judge.samples)(),
            runs: 0,
            score: 0,
            well_formed: 0,
            foreign: 0,
        };
        Self {
            candidates: JUDGES.iter().map(candidate).collect(),
            in_hand: 0,
            hangs: 0,
            crash: Some(String::new()),
        }
    }

    pub fn next(&self) -> Option<(&'static Judge, Input)> {
        let candidate = self.candidates.get(self.in_hand)?;
        Some((candidate.judge, candidate.samples[candidate.runs].clone()))
    }

    pub fn record(&mut self, graded: &Graded) {
        self.crash = self.crash.take().filter(|_| graded.verdict == Verdict::Crash);
        if let Some(message) = self.crash.as_mut().filter(|message| message.is_empty()) {
            message.clone_from(&graded.run.errors);
        }
        self.hangs += usize::from(graded.verdict == Verdict::Slow);
        let candidate = &mut self.candidates[self.in_hand];
        candidate.runs += 1;
        let is_well_formed = !graded.printed.is_empty() && graded.printed.iter().all(Option::is_some);
        let is_stopped = !matches!(graded.run.end, ProgramEnd::Exited | ProgramEnd::Crashed);
        // A program that has misread its input often prints 0 or -1.
        let is_telling = graded.cases.iter().any(|case| case.answer > 0);
        candidate.well_formed += usize::from(is_well_formed);
        match graded.verdict {
            Verdict::Passed => candidate.score += 2 * usize::from(is_telling),
            Verdict::BadOutput | Verdict::Crash if graded.holds_the_answers() => {
                candidate.score += usize::from(is_telling);
            }
            Verdict::BadOutput => candidate.foreign += 1,
            _ => {}
        }
        if candidate.score >= 4 {
            self.in_hand = self.candidates.len();
        } else if is_stopped || candidate.runs == candidate.samples.len() {
            self.in_hand += 1;
        }
    }

    pub fn hangs_often(&self) -> bool {
        self.hangs >= 3
    }

    pub fn conclude(&self) -> Result<&'static Judge, Undetected> {
        let answered = |candidate: &Candidate| {
            if candidate.score >= 2 && candidate.foreign == 0 { candidate.score } else { 0 }
        };
        self.clear_best(answered).ok_or_else(|| Undetected {
            guess: self
                .clear_best(|candidate| usize::from(candidate.well_formed == candidate.samples.len()))
                .map(|judge| judge.format),
            crash: self.crash.clone(),
        })
    }

    /// The judge with the highest measure, if that is above 0 and no other has it.
    fn clear_best(&self, measure: impl Fn(&Candidate) -> usize) -> Option<&'static Judge> {
        let best = self.candidates.iter().map(&measure).max().filter(|&best| best > 0)?;
        let mut winners = self.candidates.iter().filter(|candidate| measure(candidate) == best);
        let winner = winners.next()?;
        winners.next().is_none().then_some(winner.judge)
    }
}
