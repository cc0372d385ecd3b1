//! How a judge writes an input, and what it expects.

use super::blame::Behaviour;
use super::judges::JUDGES;
use super::puzzles::grid::WALL;
use super::puzzles::{Puzzle, Rules};
use crate::{Format, Problem, parse};

pub(super) struct Judge {
    pub format: Format,
    pub rules: &'static dyn Rules,
    pub cases: Cases,
    /// The published samples, and more where those are too few to tell a format by. The first input is so
    /// small that even a very slow program answers it.
    pub samples: fn() -> Vec<Vec<Puzzle>>,
}

/// How many cases one input holds at most.
#[derive(Clone, Copy)]
pub(super) enum Cases {
    One,
    /// After a line with their number.
    Counted(usize),
    Uncounted(usize),
}

/// A puzzle and what its judge makes of it.
#[derive(Clone)]
pub(super) struct Solved {
    pub puzzle: Puzzle,
    /// None if there is nothing to search.
    pub problem: Option<Problem>,
    /// The number that the judge wants.
    pub answer: i32,
    /// An input of this case alone.
    pub input: String,
    /// The output for this case, without its last line break.
    pub expected: String,
}

impl Judge {
    pub fn of(format: Format) -> Option<&'static Self> {
        JUDGES.iter().find(|judge| judge.format == format)
    }

    pub fn most_cases(&self) -> usize {
        match self.cases {
            Cases::One => 1,
            Cases::Counted(most) | Cases::Uncounted(most) => most,
        }
    }

    pub fn solve(&self, puzzle: Puzzle) -> Solved {
        let problem = puzzle.problem();
        let input =
            problem.as_ref().map_or_else(|| self.write_array(&puzzle), |problem| self.format.write(problem));
        let input = input.unwrap_or_default();
        // For a grid with nothing to search, the reader gives a problem that has the same answer.
        let stand_in = || Some(parse(&input, Some(self.format)).ok()?.cases.pop()?.problem);
        let searched = problem.clone().or_else(stand_in);
        Solved {
            answer: searched.as_ref().and_then(|problem| self.format.number(problem).ok()).unwrap_or(-1),
            expected: searched.and_then(|problem| self.format.solve(&problem).ok()).unwrap_or_default(),
            puzzle,
            problem,
            input,
        }
    }

    /// Only LeetCode allows a grid with nothing to search, which no [`Problem`] can stand for.
    fn write_array(&self, puzzle: &Puzzle) -> Option<String> {
        let Puzzle::Grid(grid) = puzzle else { return None };
        let (wall, open) = if self.format == Format::Leetcode994 { ("0", "1") } else { ("1", "0") };
        let entries: Vec<_> = grid.tiles.iter().map(|&tile| if tile == WALL { wall } else { open }).collect();
        let rows: Vec<_> = entries.chunks(grid.cols as usize).map(|row| row.join(",")).collect();
        Some(format!("[[{}]]\n", rows.join("],[")))
    }

    pub fn write(&self, cases: &[Solved]) -> String {
        let alone = cases.iter().map(|case| case.input.as_str());
        match self.cases {
            Cases::One | Cases::Uncounted(_) => alone.collect(),
            Cases::Counted(_) => alone.fold(format!("{}\n", cases.len()), |text, alone| {
                text + alone.strip_prefix("1\n").unwrap_or(alone)
            }),
        }
    }

    /// What a program must have found to print this. Two judges count the squares of a path, and not its moves.
    pub fn behaviour(&self, printed: i32) -> Behaviour {
        match (self.format.counts_squares(), printed) {
            (true, 0) => Behaviour::Other,
            (true, 1..) => Behaviour::Found(printed - 1),
            _ => Behaviour::Found(printed),
        }
    }
}
