//! Which known mistakes behave as a program does.
//!
//! One matching number is often chance. So a mistake is named only when it agrees with the program on every board,
//! fails as the program does on several, and no untried board could tell it from another mistake that also fits.

use std::cell::OnceCell;

use super::forecast::Forecast;
use super::judge::Judge;
use super::puzzles::Puzzle;
use crate::Problem;
use crate::mistakes::Mistake;

const FEWEST_BOARDS: usize = 12;
/// A shared wrong answer counts 1 towards this, and a shared hang 2: hangs take long to see.
const FEWEST_SHARED_FAILURES: usize = 4;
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

/// A mistake that has agreed with the program so far.
struct Suspect {
    mistake: Mistake,
    shared_failures: usize,
    /// By board of the pool, each made when it is first needed.
    forecasts: Vec<OnceCell<Forecast>>,
}

/// A board on which the program could be tried.
struct Witness {
    puzzle: Puzzle,
    problem: Problem,
    right: Forecast,
}

pub(super) struct Blame {
    suspects: Vec<Suspect>,
    pool: Vec<Witness>,
    seen: Vec<Problem>,
}

impl Blame {
    /// Without a judge there are no further boards to offer, and so no mistake is ever named.
    pub fn new(judge: Option<&Judge>, like: &Problem) -> Self {
        let puzzles = judge.map(telling_boards).unwrap_or_default();
        let witness = |puzzle: Puzzle| {
            let problem = puzzle.problem()?;
            Some(Witness { right: Forecast::of(&problem, None), problem, puzzle })
        };
        let pool: Vec<_> = puzzles.into_iter().filter_map(witness).collect();
        let suspect =
            |&mistake| Suspect { mistake, shared_failures: 0, forecasts: vec![OnceCell::new(); pool.len()] };
        let suspects = Mistake::ALL.iter().filter(|mistake| mistake.applies_to(like)).map(suspect).collect();
        Self { suspects, pool, seen: Vec::new() }
    }

    /// Failures should come first, since they clear most suspects at once.
    pub fn observe(&mut self, problem: &Problem, behaviour: Behaviour) {
        if self.suspects.is_empty() {
            return;
        }
        let is_new = !self.seen.contains(problem);
        let right = Forecast::of(problem, None);
        let is_small = problem.board.square_count() <= MOST_SQUARES;
        self.suspects.retain_mut(|suspect| {
            let forecast = Forecast::of(problem, Some(suspect.mistake));
            let weight = match (behaviour, forecast) {
                (Behaviour::Found(moves), Forecast::Finds(same)) if moves == same => {
                    usize::from(forecast != right)
                }
                (Behaviour::Found(_), Forecast::Struggles) => 0,
                (Behaviour::Hung, Forecast::Hangs | Forecast::Struggles) => 2 * usize::from(is_small),
                _ => return false,
            };
            suspect.shared_failures += if is_new { weight } else { 0 };
            true
        });
        self.seen.extend(is_new.then(|| problem.clone()));
    }

    /// The board whose answer would say the most, if any would say anything.
    pub fn next_board(&self) -> Option<&Puzzle> {
        let is_unproved = |suspect: &&Suspect| suspect.shared_failures < FEWEST_SHARED_FAILURES;
        let fails_there = |suspect: &Suspect| {
            self.untried().find(|&index| self.forecast(suspect, index).excludes(self.pool[index].right))
        };
        let all_answer = |&index: &usize| {
            self.suspects.iter().all(|suspect| matches!(self.forecast(suspect, index), Forecast::Finds(_)))
        };
        let wants_more = !self.suspects.is_empty() && self.seen.len() < FEWEST_BOARDS;
        let index = self
            .separating_board()
            .or_else(|| self.suspects.iter().filter(is_unproved).find_map(fails_there))
            .or_else(|| self.untried().filter(|_| wants_more).find(all_answer))?;
        Some(&self.pool[index].puzzle)
    }

    /// The mistakes that are proved, and those that merely fit so far.
    pub fn verdict(&self) -> (Vec<Mistake>, Vec<Mistake>) {
        let is_settled =
            self.seen.len() >= FEWEST_BOARDS && !self.pool.is_empty() && self.separating_board().is_none();
        let (proved, fitting): (Vec<_>, Vec<_>) = self
            .suspects
            .iter()
            .partition(|suspect| is_settled && suspect.shared_failures >= FEWEST_SHARED_FAILURES);
        let names = |suspects: Vec<&Suspect>| suspects.iter().map(|suspect| suspect.mistake).collect();
        (names(proved), names(fitting))
    }

    fn separating_board(&self) -> Option<usize> {
        let separates = |index: usize| {
            let forecasts: Vec<_> =
                self.suspects.iter().map(|suspect| self.forecast(suspect, index)).collect();
            forecasts.iter().any(|one| forecasts.iter().any(|&other| one.excludes(other)))
        };
        self.untried().filter(|_| self.suspects.len() > 1).find(|&index| separates(index))
    }

    fn untried(&self) -> impl Iterator<Item = usize> {
        (0..self.pool.len()).filter(|&index| !self.seen.contains(&self.pool[index].problem))
    }

    fn forecast(&self, suspect: &Suspect, index: usize) -> Forecast {
        *suspect.forecasts[index]
            .get_or_init(|| Forecast::of(&self.pool[index].problem, Some(suspect.mistake)))
    }
}

/// Legal boards of every style, the same for any seed, the simplest first.
fn telling_boards(judge: &Judge) -> Vec<Puzzle> {
    let random = judge.random(0).take(RANDOM_BOARDS).collect();
    let mut boards = judge.legal([judge.tricky(), random, judge.rules.large()].concat());
    boards.retain(|puzzle| puzzle.size().0 <= MOST_SQUARES);
    boards.sort_by_key(Puzzle::size);
    boards
}
