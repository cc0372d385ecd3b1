//! Solving the cases of a text a little at a time, so that a page can show progress and stop.

use super::Parsed;
use super::answer::Answer;
use crate::Error;
use crate::search::recording::Recording;

/// What it costs to begin a search, in squares.
const START_COST: u32 = 32;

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
            let mut recording =
                self.in_hand.take().map_or_else(|| Recording::new(case.problem.clone()), Ok)?;
            budget = recording.advance(budget)?.saturating_sub(START_COST);
            if recording.is_complete() {
                self.answers.push(Answer::of(self.parsed.format, &mut recording)?);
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
