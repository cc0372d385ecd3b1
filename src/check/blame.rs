//! Which known mistakes behave as a program does.
//!
//! Every mistake begins as a candidate, and is dropped at the first board on which it and the program disagree. One
//! matching number is often chance, so a candidate is named only when all of these hold:
//!
//! 1. It has agreed with the program on `FEWEST_BOARDS` boards.
//! 2. It has failed in the same way on several of them.
//! 3. No board of the pool could still tell it from another candidate.

use std::cell::OnceCell;

use super::forecast::Forecast;
use crate::Problem;
use crate::mistakes::Mistake;
use crate::task::{AnyCase, Task};

const FEWEST_BOARDS: usize = 12;
const ENOUGH_EVIDENCE: usize = 8;
/// Is enough for a mistake that shows on no further board of the pool.
const ENOUGH_EVIDENCE_OF_A_RARE_MISTAKE: usize = 3;
const EVIDENCE_OF_A_WRONG_ANSWER: usize = 1;
/// Hangs take long to see, so two are enough.
const EVIDENCE_OF_A_HANG: usize = 4;
const RANDOM_BOARDS: usize = 120;
/// Larger boards say little that small ones do not, and any slow program hangs on them.
pub(super) const MOST_SQUARES: u32 = 2500;

/// What a program did on one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Behaviour {
    /// It printed the number that stands for this many moves, or for -1.
    Found(i32),
    Hung,
    /// Something that no known mistake does, such as a crash.
    Other,
}

impl Behaviour {
    /// What a program must have found to print this number.
    pub fn of_printed(task: &Task, number: i32) -> Self {
        if number == task.output.none_number() {
            Self::Found(-1)
        } else if number >= task.output.offset {
            Self::Found(number - task.output.offset)
        } else {
            Self::Other
        }
    }
}

/// A mistake that has agreed with the program so far.
struct Candidate {
    mistake: Mistake,
    /// From the boards on which both failed alike.
    evidence: usize,
    /// What it does on each board of the pool, worked out when that is first needed.
    forecasts: Vec<OnceCell<Forecast>>,
}

struct PoolBoard {
    case: AnyCase,
    problem: Problem,
    /// What a right program does on it.
    right: Forecast,
}

pub(super) struct Blame {
    candidates: Vec<Candidate>,
    /// The boards on which the program may be tried next: the same for any seed, the simplest first.
    pool: Vec<PoolBoard>,
    /// The boards on which it has been tried, in the pool or not.
    observed: Vec<Problem>,
    has_hung: bool,
}

impl Blame {
    /// `like` is any board of the task. It says which mistakes can be made.
    pub fn new(task: &Task, like: &Problem) -> Self {
        let pool = pool_of(task);
        let mut candidates = Vec::new();
        for &mistake in Mistake::ALL.iter().filter(|mistake| mistake.applies_to(like)) {
            candidates.push(Candidate { mistake, evidence: 0, forecasts: vec![OnceCell::new(); pool.len()] });
        }
        Self { candidates, pool, observed: Vec::new(), has_hung: false }
    }

    /// Failures should come first, since they drop most candidates at once.
    pub fn observe(&mut self, problem: &Problem, behaviour: Behaviour) {
        if self.candidates.is_empty() {
            return;
        }
        self.has_hung |= behaviour == Behaviour::Hung;
        let is_new = !self.observed.contains(problem);
        let right = Forecast::of(problem, None);
        // Shrinking makes many boards that are nearly the same. Their agreeing proves no more than one does.
        let is_of_the_pool = self.pool.iter().any(|board| board.problem == *problem);
        let is_small = problem.board.square_count() <= MOST_SQUARES;
        self.candidates.retain_mut(|candidate| {
            let forecast = Forecast::of(problem, Some(candidate.mistake));
            if !agree(behaviour, forecast, right) {
                return false;
            }
            if is_new && behaviour == Behaviour::Hung && is_small {
                candidate.evidence += EVIDENCE_OF_A_HANG;
            } else if is_new && is_of_the_pool && forecast.ends() && forecast != right {
                candidate.evidence += EVIDENCE_OF_A_WRONG_ANSWER;
            }
            true
        });
        if is_new {
            self.observed.push(problem.clone());
        }
    }

    /// The case whose answer would say the most, until no more is needed for a verdict.
    pub fn next_case(&self) -> Option<&AnyCase> {
        // Only a few hangs will be waited for, so after one the quick boards come first.
        let quick_first = if self.has_hung { self.board_to_make_up_the_number() } else { None };
        let index = quick_first
            .or_else(|| self.board_between_candidates())
            .or_else(|| self.board_between_slow_candidates())
            .or_else(|| self.board_for_more_evidence())
            .or_else(|| self.board_to_make_up_the_number())?;
        Some(&self.pool[index].case)
    }

    /// For when runs are cheap: the most involved case that could still show a near miss for what it is.
    pub fn further_case(&self) -> Option<&AnyCase> {
        if self.has_hung {
            return None;
        }
        let candidate = self.candidates.first()?;
        let index =
            self.failing_boards(candidate).filter(|&index| self.forecast(candidate, index).ends()).last()?;
        Some(&self.pool[index].case)
    }

    /// The mistakes that are proved, and those that merely fit so far.
    pub fn verdict(&self) -> (Vec<Mistake>, Vec<Mistake>) {
        let are_told_apart = !self.has_several_slow_candidates() && self.board_between_candidates().is_none();
        let may_name = self.observed.len() >= FEWEST_BOARDS && are_told_apart;
        let mut proved = Vec::new();
        let mut fitting = Vec::new();
        for candidate in &self.candidates {
            if may_name && self.has_enough_evidence(candidate) {
                proved.push(candidate.mistake);
            } else {
                fitting.push(candidate.mistake);
            }
        }
        (proved, fitting)
    }

    fn has_enough_evidence(&self, candidate: &Candidate) -> bool {
        candidate.evidence >= ENOUGH_EVIDENCE
            || candidate.evidence >= ENOUGH_EVIDENCE_OF_A_RARE_MISTAKE
                && self.failing_boards(candidate).next().is_none()
    }

    /// Two mistakes can hang on the same boards and still have little in common.
    fn has_several_slow_candidates(&self) -> bool {
        self.has_hung && self.candidates.len() > 1
    }

    /// While too few boards have been observed: one on which no candidate is slow.
    fn board_to_make_up_the_number(&self) -> Option<usize> {
        if self.candidates.is_empty() || self.observed.len() >= FEWEST_BOARDS {
            return None;
        }
        self.untried_boards().find(|&index| self.forecasts(index).all(Forecast::ends))
    }

    /// A board on which two candidates cannot both agree with the program.
    fn board_between_candidates(&self) -> Option<usize> {
        if self.candidates.len() < 2 {
            return None;
        }
        self.untried_boards().find(|&index| {
            self.forecasts(index).any(|one| self.forecasts(index).any(|other| one.excludes(other)))
        })
    }

    /// Two boards may tell slow candidates apart: the shortest way on which only some hang, if the program ends there,
    /// and the longest on which only some end, if it hangs.
    fn board_between_slow_candidates(&self) -> Option<usize> {
        if !self.has_several_slow_candidates() {
            return None;
        }
        let where_only_some = |test: fn(Forecast) -> bool| {
            (0..self.pool.len())
                .filter(move |&index| self.forecasts(index).any(test) && !self.forecasts(index).all(test))
        };
        let way = |&index: &usize| self.pool[index].right;
        let shortest = where_only_some(|forecast| forecast == Forecast::Hangs).min_by_key(way);
        let longest = where_only_some(Forecast::ends).max_by_key(way);
        shortest.into_iter().chain(longest).find(|&index| self.is_untried(index))
    }

    fn board_for_more_evidence(&self) -> Option<usize> {
        let mut unproved = self.candidates.iter().filter(|candidate| candidate.evidence < ENOUGH_EVIDENCE);
        unproved.find_map(|candidate| self.failing_boards(candidate).next())
    }

    /// The untried boards on which a candidate fails.
    fn failing_boards(&self, candidate: &Candidate) -> impl Iterator<Item = usize> {
        self.untried_boards()
            .filter(|&index| self.forecast(candidate, index).excludes(self.pool[index].right))
    }

    fn untried_boards(&self) -> impl Iterator<Item = usize> {
        (0..self.pool.len()).filter(|&index| self.is_untried(index))
    }

    fn is_untried(&self, index: usize) -> bool {
        !self.observed.contains(&self.pool[index].problem)
    }

    /// What each candidate does on one board of the pool.
    fn forecasts(&self, index: usize) -> impl Iterator<Item = Forecast> {
        self.candidates.iter().map(move |candidate| self.forecast(candidate, index))
    }

    fn forecast(&self, candidate: &Candidate, index: usize) -> Forecast {
        *candidate.forecasts[index]
            .get_or_init(|| Forecast::of(&self.pool[index].problem, Some(candidate.mistake)))
    }
}

/// Whether a program with this forecast could have behaved so. One that struggles may end in time or not.
fn agree(behaviour: Behaviour, forecast: Forecast, right: Forecast) -> bool {
    match (behaviour, forecast) {
        (Behaviour::Found(moves), Forecast::Finds(same)) => moves == same,
        (Behaviour::Found(moves), Forecast::Struggles) => right == Forecast::Finds(moves),
        (Behaviour::Hung, Forecast::Hangs | Forecast::Struggles) => true,
        _ => false,
    }
}

fn pool_of(task: &Task) -> Vec<PoolBoard> {
    let mut cases = [task.tricky(), task.random(0).take(RANDOM_BOARDS).collect(), task.large()].concat();
    cases.retain(|case| case.size().0 <= MOST_SQUARES);
    cases = task.legal(cases);
    cases.sort_by_key(|case| case.size());
    let board = |case: AnyCase| {
        let problem = case.board()?;
        Some(PoolBoard { right: Forecast::of(&problem, None), problem, case })
    };
    cases.into_iter().filter_map(board).collect()
}
