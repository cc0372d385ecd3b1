//! Solving the cases of a text a little at a time, so that a page can show progress and stop.

use super::Parsed;
use super::answer::Answer;
use crate::Error;
use crate::search::recording::Recording;

/// What it costs to begin a search, in squares.
const START_COST: u32 = 32;
/// About what `Answer::nearby` costs at most.
const NEARBY_COST: u32 = 10_000;

pub(crate) struct Batch {
    pub parsed: Parsed,
    /// Of the cases that are solved so far.
    pub answers: Vec<Answer>,
    in_hand: Option<Recording>,
}

impl Batch {
    pub fn new(parsed: Parsed) -> Self {
        Self { parsed, answers: Vec::new(), in_hand: None }
    }

    /// Solves further, for about as long as it takes to expand `budget` squares.
    pub fn advance(&mut self, budget: u32) -> Result<(), Error> {
        let mut budget = budget.max(1);
        while budget > 0
            && let Some(case) = self.parsed.cases.get(self.answers.len())
        {
            if self.in_hand.is_none()
                && let Some(answer) = Answer::nearby(self.parsed.format, &case.problem)
            {
                self.answers.push(answer);
                budget = budget.saturating_sub(NEARBY_COST);
                continue;
            }
            let mut recording =
                self.in_hand.take().map_or_else(|| Recording::new(case.problem.clone()), Ok)?;
            // A call that only lays out the board costs no more than one that searches all of it.
            let slice = budget.min(recording.board().square_count());
            recording.advance(slice);
            budget = budget.saturating_sub(slice + START_COST);
            if recording.is_complete() {
                self.answers.push(Answer::of(self.parsed.format, &mut recording));
            } else {
                self.in_hand = Some(recording);
            }
        }
        Ok(())
    }

    /// What the judge expects for the cases that are solved.
    pub fn output(&self) -> String {
        let solved = self.parsed.cases.iter().zip(&self.answers);
        solved.map(|(case, answer)| answer.text(self.parsed.format, &case.problem) + "\n").collect()
    }
}
