//! A knight on an empty square board.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::{Puzzle, Rules, halvings};
use crate::{Problem, Search};

type At = (u32, u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::check) struct KnightPuzzle {
    pub side: u32,
    pub start: At,
    pub target: At,
}

impl Puzzle {
    pub fn knight(side: u32, start: At, target: At) -> Self {
        Self::Knight(KnightPuzzle { side, start, target })
    }
}

impl KnightPuzzle {
    pub fn problem(self) -> Option<Problem> {
        let Self { side, start, target } = self;
        let board = Problem::knight(side.into(), side.into());
        board.start(start.0.into(), start.1.into()).target(target.0.into(), target.1.into()).build().ok()
    }

    pub fn size(self) -> (u32, u32) {
        (self.side * self.side, self.start.0.abs_diff(self.target.0) + self.start.1.abs_diff(self.target.1))
    }

    /// The board is cut at its far edges or at its near ones, and a square that is cut off moves to the new edge.
    pub fn smaller(self) -> Vec<Self> {
        let moved = |side, to: &dyn Fn(u32) -> u32| {
            let [start, target] = [self.start, self.target].map(|(row, col)| (to(row), to(col)));
            Self { side, start, target }
        };
        let cuts = halvings(self.side).filter(|&cut| cut < self.side);
        cuts.flat_map(|cut| {
            let side = self.side - cut;
            [moved(side, &|index| index.min(side - 1)), moved(side, &|index| index.saturating_sub(cut))]
        })
        .collect()
    }
}

pub(in crate::check) struct KnightRules {
    pub sides: RangeInclusive<u32>,
}

impl KnightRules {
    fn nearest_side(&self, side: u32) -> u32 {
        side.clamp(*self.sides.start(), *self.sides.end())
    }

    /// A start on the target, each edge and corner, and each of the eight moves alone.
    fn tiny(&self) -> Vec<Puzzle> {
        let mut puzzles = Vec::new();
        let side = self.nearest_side(4);
        let last = side - 1;
        for (start, target) in [
            ((0, 1), (0, 1)),
            ((2, 0), (0, 2)),
            ((last, 0), (0, 0)),
            ((0, 0), (0, last)),
            ((0, 0), (1, 1)),
            ((0, last), (last, last)),
            ((last, last), (last, 0)),
            ((0, 0), (last, last)),
            ((last, last), (last - 1, last - 1)),
            ((1, 1), (2, 2)),
            ((0, 0), (0, 0)),
        ] {
            puzzles.push(Puzzle::knight(side, start, target));
        }
        for (start, target) in [((0, 0), (1, 2)), ((0, 0), (2, 1)), ((0, 2), (1, 0)), ((0, 1), (2, 0))] {
            puzzles.extend([Puzzle::knight(side, start, target), Puzzle::knight(side, target, start)]);
        }
        for side in [1, 3, 5, 6, 8] {
            let last = side - 1;
            puzzles.push(Puzzle::knight(side, (0, 0), (last, last)));
            puzzles.push(Puzzle::knight(side, (last, 0), (last / 2, last)));
        }
        puzzles
    }
}

impl Rules for KnightRules {
    fn allow(&self, puzzle: &Puzzle) -> bool {
        let Puzzle::Knight(knight) = puzzle else { return false };
        // From a side of 4 on, a knight reaches every square.
        let has_answer = |problem| {
            knight.side >= 4
                || Search::new(problem).is_ok_and(|mut search| search.result().distance.is_some())
        };
        self.sides.contains(&knight.side) && knight.problem().is_some_and(has_answer)
    }

    fn essential(&self) -> Vec<Puzzle> {
        [self.tiny(), self.large()].concat()
    }

    fn tricky(&self) -> Vec<Puzzle> {
        let side = self.nearest_side(4);
        let mut puzzles = self.tiny();
        for start in [(0, 0), (side - 1, 1)] {
            puzzles.extend((0..side * side).map(|at| Puzzle::knight(side, start, (at / side, at % side))));
        }
        // A program that marks late still crosses these, and one that never marks does not.
        puzzles.extend([14, 17].map(|side| Puzzle::knight(side, (0, 0), (side - 1, side - 1))));
        puzzles
    }

    fn random(&self, rng: &mut Rng) -> Puzzle {
        let most = if rng.u32(..10) == 0 { 40 } else { 12 };
        let side = self.nearest_side(rng.u32(4..=most));
        let mut square = || (rng.u32(..side), rng.u32(..side));
        Puzzle::knight(side, square(), square())
    }

    fn large(&self) -> Vec<Puzzle> {
        let across = |side| Puzzle::knight(side, (0, 0), (side - 1, side - 1));
        let side = self.nearest_side(300);
        let last = side - 1;
        vec![
            across(self.nearest_side(50)),
            across(side),
            Puzzle::knight(side, (last, last), (last - 1, last - 1)),
            Puzzle::knight(side, (last, 0), (0, last - 1)),
        ]
    }
}
