//! Snakes and ladders from the first square to the last.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::{Puzzle, Rules, halvings};
use crate::{Problem, Search};

type Jump = (u32, u32);

/// The number of squares and the jumps. By hand, a program gets the first ten that its judge allows.
///
/// Those with no comment of their own were found by a search for boards on which the most variants of a wrong
/// program fail: staying on a jump, overwriting its end, a die with too few faces, and so on.
const ESSENTIAL: [(u32, &str); 20] = [
    // Rows that run back and forth.
    (9, "7-2 2-9"),
    // The only way on is a jump that ends on a square where the die has landed before.
    (16, "2-1 3-1 4-1 5-1 6-1 7-6"),
    // No way at all.
    (9, "2-1 3-1 4-1 5-1 6-1 7-1"),
    (36, "3-3 8-13 11-18 14-18 20-20 15-14 18-3 19-15 24-20"),
    (36, "5-11 7-16 11-25 32-33 31-29 33-30"),
    // Ladders that gain nothing multiply the shortest paths, and so the queue of a program that marks late.
    (100, "26-31 38-44 51-56 63-68 75-80 86-85"),
    (100, "14-60 18-52 36-94 71-77 19-13 63-15"),
    (100, "7-59 20-25 26-30 28-87 44-97 61-15 62-23 63-56 93-91"),
    // Three snakes that all help, against sweeping forwards a few times.
    (100, "2-55 35-99 56-48 49-41 42-34"),
    // Rows of snakes that lead into circles, against enqueueing a jump's end unchecked.
    (100, "96-97 7-2 8-3 9-4 10-5 11-6 18-13 19-14 20-15 21-16 22-17"),
    (100, "2-27 3-20 23-22"),
    (100, "9-64 61-76 71-56"),
    (100, "81-89 97-95"),
    // A row of snakes that only one roll passes.
    (100, "2-92 94-3 95-4 96-5 97-6 98-7"),
    (100, "11-56 31-43 38-76 52-69 57-47 58-27 60-51 87-82"),
    (30, "2-13 7-11 15-20 19-28 26-27 17-8"),
    (30, "2-12 5-11 18-17 25-24"),
    (30, "26-27 7-5 20-18 23-22"),
    (30, "7-15 13-27 22-21"),
    // A jump to the last square, and one to the first.
    (30, "7-30 20-1"),
];

const TRICKY: [(u32, &str); 17] = [
    // Tiny boards.
    (4, ""),
    (9, ""),
    (9, "7-2"),
    (9, "4-9"),
    (9, "6-9 4-1"),
    (16, "5-16"),
    // A jump that ends where another starts, a circle of two, and a jump to its own square.
    (16, "2-9 9-16"),
    (16, "2-9 9-2"),
    (16, "7-7 2-1 3-1 4-1 5-1 6-1"),
    // No way, from far and from near.
    (100, "2-50 94-10 95-11 96-12 97-13 98-14 99-15"),
    (100, "2-30 20-9 21-10 22-11 23-12 24-13 25-14"),
    // Jumps at the ends of the board, and to a full roll from its end or one square more.
    (100, "7-100 50-1"),
    (100, "2-99 98-3"),
    (100, "7-94 99-2"),
    (100, "8-93 99-2"),
    // A jump whose end has been seen, and a snake that helps.
    (100, "50-71 77-34 88-39"),
    (100, "2-60 30-98 65-25"),
];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::check) struct SnakesPuzzle {
    pub squares: u32,
    pub jumps: Vec<Jump>,
}

impl Puzzle {
    /// The jumps are spelled `2-60 65-25`.
    pub fn snakes(squares: u32, jumps: &str) -> Self {
        let jump = |text: &str| {
            let (from, to) = text.split_once('-')?;
            Some((from.parse().ok()?, to.parse().ok()?))
        };
        Self::Snakes(SnakesPuzzle { squares, jumps: jumps.split(' ').filter_map(jump).collect() })
    }
}

impl SnakesPuzzle {
    pub fn problem(&self) -> Option<Problem> {
        let jumps = self.jumps.iter().map(|&(from, to)| (from.into(), to.into()));
        Problem::snakes(self.squares.into()).jumps(jumps).build().ok()
    }

    pub fn size(&self) -> (u32, u32) {
        (self.squares, self.jumps.len() as u32)
    }

    pub fn smaller(&self) -> Vec<Self> {
        let mut smaller = Vec::new();
        let side = self.squares.isqrt();
        for squares in halvings(side).map(|cut| (side - cut).pow(2)) {
            // Squares are cut from the end of the track, or from its beginning.
            for shift in [0, self.squares - squares] {
                let moved = |square: u32| square.saturating_sub(shift).clamp(1, squares.max(1));
                let jumps = self.jumps.iter().map(|&(from, to)| (moved(from), moved(to)));
                smaller.push(Self {
                    squares,
                    jumps: jumps.filter(|jump| (2..squares).contains(&jump.0)).collect(),
                });
            }
        }
        let count = self.jumps.len();
        for run in halvings(count as u32).map(|run| run as usize) {
            for first in (0..count).step_by(run) {
                let jumps = [&self.jumps[..first], &self.jumps[count.min(first + run)..]].concat();
                smaller.push(Self { squares: self.squares, jumps });
            }
        }
        smaller
    }
}

/// Which squares the jumps of one board may have in common.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::check) enum Sharing {
    /// None, and none ends on the first or the last square.
    NothingNorEnds,
    Nothing,
    /// Any but their starts.
    Anything,
}

pub(in crate::check) struct SnakesRules {
    /// Where there are several sizes, they are squares of whole numbers.
    pub squares: RangeInclusive<u32>,
    /// How many ladders there may be, and how many snakes.
    pub of_each: RangeInclusive<usize>,
    pub sharing: Sharing,
    pub promises_a_way: bool,
}

impl SnakesRules {
    fn fits(&self, board: &SnakesPuzzle, (from, to): Jump) -> bool {
        let inner = 2..board.squares;
        let ends = if self.sharing == Sharing::NothingNorEnds { inner.clone() } else { 1..board.squares + 1 };
        let is_free = |square| board.jumps.iter().all(|jump| jump.0 != square && jump.1 != square);
        let is_apart = match self.sharing {
            Sharing::Anything => board.jumps.iter().all(|jump| jump.0 != from),
            _ => from != to && is_free(from) && is_free(to),
        };
        let alike = board.jumps.iter().filter(|jump| (jump.0 < jump.1) == (from < to)).count();
        inner.contains(&from) && ends.contains(&to) && is_apart && alike < *self.of_each.end()
    }

    /// Adds the jump if the rules allow it.
    fn add(&self, board: &mut SnakesPuzzle, jump: Jump) -> bool {
        let fits = self.fits(board, jump);
        board.jumps.extend(fits.then_some(jump));
        fits
    }

    /// A jump of at most `reach` squares, up or down.
    fn scatter(&self, board: &mut SnakesPuzzle, rng: &mut Rng, reach: u32) {
        let from = rng.u32(1..board.squares);
        self.add(board, (from, rng.u32(from.saturating_sub(reach)..=board.squares.min(from + reach))));
    }

    /// Neighbouring squares that all start a jump, so that few rolls pass them.
    fn fence(&self, board: &mut SnakesPuzzle, rng: &mut Rng) {
        let first = rng.u32(1..board.squares);
        for from in first..first + rng.u32(3..=6) {
            self.add(board, (from, rng.u32(1..=from)));
        }
    }

    /// Each jump starts within a roll or two of where the last one ended, so that a short way takes them all.
    fn trail(&self, board: &mut SnakesPuzzle, rng: &mut Rng) {
        let mut here = 1;
        for _ in 0..rng.u32(2..=8) {
            let jump = (here + rng.u32(1..=8), rng.u32(1..board.squares));
            if self.add(board, jump) {
                here = jump.1;
            }
        }
        let last = (here + rng.u32(1..=6), board.squares.saturating_sub(rng.u32(0..=8)));
        self.add(board, last);
    }
}

impl Rules for SnakesRules {
    fn allow(&self, puzzle: &Puzzle) -> bool {
        let Puzzle::Snakes(snakes @ SnakesPuzzle { squares, jumps }) = puzzle else { return false };
        let is_square = squares.isqrt().pow(2) == *squares;
        let has_size =
            self.squares.contains(squares) && (is_square || self.squares.start() == self.squares.end());
        let ladders = jumps.iter().filter(|jump| jump.0 < jump.1).count();
        let mut so_far = SnakesPuzzle { squares: *squares, jumps: Vec::new() };
        let has_a_way = || {
            let search = snakes.problem().and_then(|problem| Search::new(problem).ok());
            search.is_some_and(|mut search| search.result().distance.is_some())
        };
        has_size
            && ladders.min(jumps.len() - ladders) >= *self.of_each.start()
            && jumps.iter().all(|&jump| self.add(&mut so_far, jump))
            && (!self.promises_a_way || has_a_way())
    }

    fn essential(&self) -> Vec<Puzzle> {
        ESSENTIAL.iter().map(|&(squares, jumps)| Puzzle::snakes(squares, jumps)).collect()
    }

    fn tricky(&self) -> Vec<Puzzle> {
        let mut puzzles = self.essential();
        puzzles.extend(TRICKY.iter().map(|&(squares, jumps)| Puzzle::snakes(squares, jumps)));
        puzzles.sort_by_key(|puzzle| puzzle.size().0);
        puzzles
    }

    fn random(&self, rng: &mut Rng) -> Puzzle {
        let squares = rng.u32(3..=8).pow(2).clamp(*self.squares.start(), *self.squares.end());
        let mut board = SnakesPuzzle { squares, jumps: Vec::new() };
        let (count, reach) = match rng.u32(..5) {
            0 => (rng.u32(2..=squares / 2), squares),
            1 => (rng.u32(2..=squares), 10),
            2 => {
                (0..rng.u32(1..=3)).for_each(|_| self.fence(&mut board, rng));
                (rng.u32(2..=8), squares / 3)
            }
            _ => {
                self.trail(&mut board, rng);
                (rng.u32(..6), 20)
            }
        };
        (0..count).for_each(|_| self.scatter(&mut board, rng, reach));
        Puzzle::Snakes(board)
    }

    fn large(&self) -> Vec<Puzzle> {
        let squares = *self.squares.end();
        // Rows of five snakes that each lead a few squares back make the way long, and full of circles.
        let mut circles = SnakesPuzzle { squares, jumps: Vec::new() };
        for first in (7..squares - 5).step_by(11).take(3) {
            for from in first..first + 5 {
                self.add(&mut circles, (from, from - 5));
            }
        }
        self.add(&mut circles, (squares - 2, squares - 1));
        let bare = SnakesPuzzle { squares, jumps: vec![(squares - 4, squares - 3), (3, 2)] };
        vec![Puzzle::Snakes(bare), Puzzle::Snakes(circles)]
    }
}
