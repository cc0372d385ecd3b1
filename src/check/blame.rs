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
/// A shared wrong answer counts 1 towards this, and a shared hang half of it: hangs take long to see.
const FEWEST_SHARED_FAILURES: usize = 8;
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
    has_hung: bool,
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
        Self { suspects, pool, seen: Vec::new(), has_hung: false }
    }

    /// Failures should come first, since they clear most suspects at once.
    pub fn observe(&mut self, problem: &Problem, behaviour: Behaviour) {
        if self.suspects.is_empty() {
            return;
        }
        self.has_hung |= behaviour == Behaviour::Hung;
        let is_new = !self.seen.contains(problem);
        let right = Forecast::of(problem, None);
        // Shrinking makes many boards that are nearly the same. Their agreeing proves no more than one does.
        let is_of_the_pool = self.pool.iter().any(|witness| witness.problem == *problem);
        let is_small = problem.board.square_count() <= MOST_SQUARES;
        self.suspects.retain_mut(|suspect| {
            let forecast = Forecast::of(problem, Some(suspect.mistake));
            let weight = match (behaviour, forecast) {
                (Behaviour::Found(moves), Forecast::Finds(same)) if moves == same => {
                    usize::from(is_of_the_pool && forecast != right)
                }
                (Behaviour::Found(moves), Forecast::Struggles) if right == Forecast::Finds(moves) => 0,
                (Behaviour::Hung, Forecast::Hangs | Forecast::Struggles) => {
                    FEWEST_SHARED_FAILURES / 2 * usize::from(is_small)
                }
                _ => return false,
            };
            suspect.shared_failures += if is_new { weight } else { 0 };
            true
        });
        self.seen.extend(is_new.then(|| problem.clone()));
    }

    /// The board whose answer would say the most, until no more is needed for a verdict.
    pub fn next_board(&self) -> Option<&Puzzle> {
        let is_unproved = |suspect: &&Suspect| suspect.shared_failures < FEWEST_SHARED_FAILURES;
        let none_explodes = |&index: &usize| self.forecasts(index).all(Forecast::ends);
        let wants_more = !self.suspects.is_empty() && self.seen.len() < FEWEST_BOARDS;
        let plain_board = || self.untried().filter(|_| wants_more).find(none_explodes);
        // Only a few hangs will be waited for, so after one the quick boards come first.
        let index = (if self.has_hung { plain_board() } else { None })
            .or_else(|| self.separating_board())
            .or_else(|| self.board_between_slow_suspects())
            .or_else(|| {
                self.suspects.iter().filter(is_unproved).find_map(|suspect| self.failing(suspect).next())
            })
            .or_else(plain_board)?;
        Some(&self.pool[index].puzzle)
    }

    /// For when runs are cheap: the most involved board that could still show a near miss for what it is.
    pub fn further_board(&self) -> Option<&Puzzle> {
        let suspect = self.suspects.first().filter(|_| !self.has_hung)?;
        let index = self.failing(suspect).filter(|&index| self.forecast(suspect, index).ends()).last()?;
        Some(&self.pool[index].puzzle)
    }

    /// The mistakes that are proved, and those that merely fit so far.
    pub fn verdict(&self) -> (Vec<Mistake>, Vec<Mistake>) {
        // Two mistakes can hang on the same boards and still have little in common.
        let is_muddled = self.has_hung && self.suspects.len() > 1;
        let is_settled = self.seen.len() >= FEWEST_BOARDS && !is_muddled && self.separating_board().is_none();
        let is_proved = |suspect: &&Suspect| {
            // A mistake that seldom shows is proved by all the boards that do show it.
            let is_exhausted = || suspect.shared_failures >= 3 && self.failing(suspect).next().is_none();
            is_settled
                && !self.pool.is_empty()
                && (suspect.shared_failures >= FEWEST_SHARED_FAILURES || is_exhausted())
        };
        let (proved, fitting) = self.suspects.iter().partition(is_proved);
        let names = |suspects: Vec<&Suspect>| suspects.iter().map(|suspect| suspect.mistake).collect();
        (names(proved), names(fitting))
    }

    /// A board on which two suspects cannot both agree with the program.
    fn separating_board(&self) -> Option<usize> {
        let separates = |&index: &usize| {
            self.forecasts(index).any(|one| self.forecasts(index).any(|other| one.excludes(other)))
        };
        self.untried().filter(|_| self.suspects.len() > 1).find(separates)
    }

    /// Two boards may tell slow suspects apart: the shortest way on which only some hang, if the program ends there,
    /// and the longest on which only some end, if it hangs.
    fn board_between_slow_suspects(&self) -> Option<usize> {
        let holds_for_some = |test: fn(Forecast) -> bool| {
            let boards = (0..self.pool.len()).filter(|_| self.has_hung && self.suspects.len() > 1);
            boards.filter(move |&index| self.forecasts(index).any(test) && !self.forecasts(index).all(test))
        };
        let way = |&index: &usize| self.pool[index].right;
        let shortest = holds_for_some(|forecast| forecast == Forecast::Hangs).min_by_key(way);
        let longest = holds_for_some(Forecast::ends).max_by_key(way);
        shortest.into_iter().chain(longest).find(|&index| !self.seen.contains(&self.pool[index].problem))
    }

    /// The untried boards on which a suspect fails.
    fn failing(&self, suspect: &Suspect) -> impl Iterator<Item = usize> {
        self.untried().filter(|&index| self.forecast(suspect, index).excludes(self.pool[index].right))
    }

    fn forecasts(&self, index: usize) -> impl Iterator<Item = Forecast> {
        self.suspects.iter().map(move |suspect| self.forecast(suspect, index))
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
