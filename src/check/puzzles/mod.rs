//! The boards on which a program is tried. Each kind knows what its judges allow, and how a board gets smaller.

pub(super) mod grid;
mod grid_rules;
mod knight;
mod snakes;

use fastrand::Rng;

pub(super) use grid::{GridPuzzle, Task};
pub(super) use grid_rules::GridRules;
pub(super) use knight::{KnightPuzzle, KnightRules};
pub(super) use snakes::{Sharing, SnakesPuzzle, SnakesRules};

use crate::Problem;

/// One case of a judge's input. Unlike a [`Problem`], it is cheap to vary and need not be valid.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Puzzle {
    Knight(KnightPuzzle),
    Snakes(SnakesPuzzle),
    Grid(GridPuzzle),
}

impl Puzzle {
    /// None if there is nothing to search.
    pub fn problem(&self) -> Option<Problem> {
        match self {
            Self::Knight(knight) => knight.problem(),
            Self::Snakes(snakes) => snakes.problem(),
            Self::Grid(grid) => grid.problem(),
        }
    }

    /// What shrinking lowers: first the number of squares, then how much there is on them.
    pub fn size(&self) -> (u32, u32) {
        match self {
            Self::Knight(knight) => knight.size(),
            Self::Snakes(snakes) => snakes.size(),
            Self::Grid(grid) => grid.size(),
        }
    }

    /// Smaller boards that may fail in the same way, the boldest first. Not all are legal.
    pub fn smaller(&self) -> Vec<Self> {
        match self {
            Self::Knight(knight) => knight.smaller().into_iter().map(Self::Knight).collect(),
            Self::Snakes(snakes) => snakes.smaller().into_iter().map(Self::Snakes).collect(),
            Self::Grid(grid) => grid.smaller().into_iter().map(Self::Grid).collect(),
        }
    }
}

/// A judge's limits on one case, and boards that suit them. Only [`Rules::allow`] decides what is legal.
pub(super) trait Rules: Sync {
    fn allow(&self, puzzle: &Puzzle) -> bool;

    /// Few boards that catch the most, for someone who runs each by hand.
    fn essential(&self) -> Vec<Puzzle>;

    /// Tiny boards, and those made for one kind of fault. They include the small essential ones.
    fn tricky(&self) -> Vec<Puzzle>;

    fn random(&self, rng: &mut Rng) -> Puzzle;

    /// The largest boards, and those on which a careless queue explodes.
    fn large(&self) -> Vec<Puzzle>;
}

/// A half, a quarter and so on down to 1: the amounts by which to try shrinking something of this length.
fn halvings(length: u32) -> impl Iterator<Item = u32> {
    std::iter::successors(Some(length.div_ceil(2).max(1)), |&amount| (amount > 1).then(|| amount.div_ceil(2)))
}
