//! Seeded boards: from a seed of any text, different boards of the same difficulty.
//!
//! A seed's boards are stored data, since a teacher's link holds only the seed. Every constant in this folder, and the
//! order of every draw, decides which boards come out. `tests/pinned-seeds.tsv` pins some, and none of those may change.

mod criteria;
mod dice;
mod effort;
mod finder;
pub(crate) mod homework;
mod lattice;
mod mirror;
mod sketch;
pub(crate) mod twist;

use std::collections::HashSet;

pub use criteria::{Criteria, Unmet};

use crate::Problem;
use criteria::Plan;
use dice::Dice;
use effort::Effort;
use finder::Finder;

/// The most boards of one set of criteria.
const MOST_BOARDS: u32 = 10_000;
/// How many boards are looked at to learn what effort is usual.
const SAMPLES: usize = 15;

/// The boards of one set of criteria, one after another.
pub struct Boards {
    plan: Plan,
    usual: Effort,
    dice: Dice,
    given: HashSet<mirror::Shape>,
}

impl Boards {
    /// Refuses criteria that cannot be met.
    pub fn new(criteria: &Criteria) -> Result<Self, Unmet> {
        let plan = criteria.plan()?;
        // The usual effort comes from a fixed seed, so that boards of different seeds are equally hard too.
        let mut dice = Dice::new("");
        let mut finder = Finder::new(&plan, None, &mut dice);
        let samples = std::iter::from_fn(|| Some(finder.next_board()?.1)).take(SAMPLES).collect();
        let usual = Effort::median(samples).ok_or_else(|| plan.none_found())?;
        Ok(Self { plan, usual, dice: Dice::new(&criteria.seed), given: HashSet::new() })
    }

    /// Begins again with another seed, which saves learning the usual effort again.
    fn reseed(&mut self, seed: &str) {
        self.dice = Dice::new(seed);
        self.given.clear();
    }

    /// A board that is neither an earlier one nor its mirror image. The work that it may take is bounded.
    pub fn next_board(&mut self) -> Result<Problem, Unmet> {
        check_count(self.given.len() as u32 + 1)?;
        let mut finder = Finder::new(&self.plan, Some(self.usual), &mut self.dice);
        while let Some((problem, _)) = finder.next_board() {
            if self.given.insert(mirror::shape(&problem)) {
                return Ok(problem);
            }
        }
        Err(match self.given.len() as u32 {
            0 => self.plan.none_found(),
            found => Unmet::TooFewBoards { found },
        })
    }

    /// The next `count` boards, or none of them.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn take(&mut self, count: u32) -> Result<Vec<Problem>, Unmet> {
        check_count(count)?;
        (0..count).map(|_| self.next_board()).collect()
    }
}

fn check_count(count: u32) -> Result<(), Unmet> {
    if count > MOST_BOARDS { Err(Unmet::TooManyBoards { most: MOST_BOARDS }) } else { Ok(()) }
}
