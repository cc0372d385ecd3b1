//! Blame with no program to run, from the numbers that it is said to have printed.

use super::blame::{Behaviour, Blame};
use super::judge::Judge;
use super::judges::JUDGES;
use crate::mistakes::{Mistake, is_comparable};
use crate::{Format, Problem};

pub(crate) struct Suspects {
    pub mistakes: Vec<Mistake>,
    pub could_be: Vec<Mistake>,
    /// The board that would tell the most, and its input.
    pub next: Option<(Problem, String)>,
}

/// The judge of this format. Without a format, the first one that can write this board, or that has boards of its kind.
fn judge_for(format: Option<Format>, like: &Problem) -> Option<&'static Judge> {
    if let Some(judge) = format.and_then(Judge::of) {
        return Some(judge);
    }
    let has_its_kind = |judge: &&Judge| {
        let sample = (judge.samples)()[0][0].problem();
        let kind = |problem: &Problem| (problem.board.name(), problem.target.is_some());
        sample.is_some_and(|sample| kind(&sample) == kind(like))
    };
    JUDGES
        .iter()
        .find(|judge| judge.format.write(like).is_some())
        .or_else(|| JUDGES.iter().find(has_its_kind))
}

/// The known mistakes that would print each of these numbers on its board.
pub(crate) fn suspects(format: Option<Format>, printed: &[(Problem, i32)]) -> Suspects {
    let Some((first, _)) = printed.first() else {
        return Suspects { mistakes: Vec::new(), could_be: Vec::new(), next: None };
    };
    let judge = judge_for(format, first);
    let mut blame = Blame::new(judge, first);
    for (problem, number) in printed {
        let behaviour = judge.map_or(Behaviour::Found(*number), |judge| judge.behaviour(*number));
        blame.observe(problem, if is_comparable(problem) { behaviour } else { Behaviour::Other });
    }
    let (mistakes, could_be) = blame.verdict();
    let next = judge.zip(blame.next_board()).and_then(|(judge, puzzle)| {
        let case = judge.solve(puzzle.clone());
        Some((case.problem.clone()?, judge.write(&[case])))
    });
    Suspects { mistakes, could_be, next }
}
