//! The judges: what each allows, its samples, and how it writes a whole input.

use super::puzzles::{KnightRules, Puzzle, Rules, Sharing, SnakesRules};
use crate::{Format, Problem, Search, Square};

pub(super) struct Judge {
    pub format: Format,
    pub rules: &'static dyn Rules,
    cases: Cases,
    /// The published samples. The first input is so small that even a very slow program answers it.
    pub samples: fn() -> Vec<Vec<Puzzle>>,
}

/// How many cases one input holds at most.
#[derive(Clone, Copy)]
enum Cases {
    One,
    /// After a line with their number.
    Counted(usize),
    Uncounted(usize),
}

/// Fewer than these judges allow, since a right program may clear a table of the largest size for each case.
const MANY: usize = 60;

const CHESSBOARD: KnightRules = KnightRules { sides: 8..=8 };

pub(super) const JUDGES: &[Judge] = &[
    Judge {
        format: Format::Snakes,
        rules: &SnakesRules {
            squares: 100..=100,
            of_each: 1..=15,
            sharing: Sharing::NothingNorEnds,
            promises_a_way: true,
        },
        cases: Cases::One,
        samples: || hundred_square_samples().map(|board| vec![board]).into(),
    },
    Judge {
        format: Format::Knight,
        rules: &KnightRules { sides: 4..=300 },
        cases: Cases::Counted(MANY),
        samples: || {
            let first = Puzzle::knight(8, (0, 0), (7, 0));
            let rest = [Puzzle::knight(100, (0, 0), (30, 50)), Puzzle::knight(10, (1, 1), (1, 1))];
            vec![vec![first.clone()], [&[first], &rest[..]].concat()]
        },
    },
    Judge {
        format: Format::Leetcode909,
        rules: &SnakesRules {
            squares: 4..=400,
            of_each: 0..=400,
            sharing: Sharing::Anything,
            promises_a_way: false,
        },
        cases: Cases::One,
        samples: || vec![vec![Puzzle::snakes(36, "2-15 14-35 17-13")], vec![Puzzle::snakes(4, "2-3")]],
    },
    Judge {
        format: Format::HackerrankSnakes,
        rules: &SnakesRules {
            squares: 100..=100,
            of_each: 1..=15,
            sharing: Sharing::Nothing,
            promises_a_way: false,
        },
        cases: Cases::Counted(10),
        samples: || {
            let [first, second] = hundred_square_samples();
            vec![vec![first.clone()], vec![first, second]]
        },
    },
    Judge {
        format: Format::SpojNakanj,
        rules: &CHESSBOARD,
        cases: Cases::Counted(MANY),
        samples: chess_samples,
    },
    Judge {
        format: Format::Uva439,
        rules: &CHESSBOARD,
        cases: Cases::Uncounted(MANY),
        samples: chess_samples,
    },
];

fn hundred_square_samples() -> [Puzzle; 2] {
    [
        "32-62 42-68 12-98 95-13 97-25 93-37 79-27 75-19 49-47 67-17",
        "8-52 6-80 26-42 2-72 51-19 39-11 37-29 81-3 59-5 79-23 53-7 43-33 77-21",
    ]
    .map(|jumps| Puzzle::snakes(100, jumps))
}

fn chess_samples() -> Vec<Vec<Puzzle>> {
    let pairs = [((7, 0), (0, 7)), ((7, 0), (6, 2)), ((0, 7), (5, 2))];
    let cases = pairs.map(|(start, target)| Puzzle::knight(8, start, target));
    vec![vec![Puzzle::knight(8, (6, 4), (4, 4))], cases.into()]
}

/// A puzzle and what its judge makes of it.
#[derive(Clone)]
pub(super) struct Solved {
    pub puzzle: Puzzle,
    /// None if there is nothing to search.
    pub problem: Option<Problem>,
    /// The number that the judge wants.
    pub answer: i32,
    /// One shortest path, if there is any.
    pub path: Vec<Square>,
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
        let solution = problem.clone().and_then(|problem| Some(Search::new(problem).ok()?.result()));
        let distance = solution.as_ref().and_then(|solution| solution.distance);
        Solved {
            puzzle,
            answer: distance.map_or(-1, |moves| moves as i32),
            path: solution.map(|solution| solution.path).unwrap_or_default(),
            expected: problem
                .as_ref()
                .map(|problem| self.format.answer(problem, distance))
                .unwrap_or_default(),
            problem,
        }
    }

    pub fn write(&self, cases: &[Solved]) -> String {
        let alone = cases.iter().filter_map(|case| self.format.write(case.problem.as_ref()?));
        match self.cases {
            Cases::One | Cases::Uncounted(_) => alone.collect(),
            Cases::Counted(_) => alone.fold(format!("{}\n", cases.len()), |text, alone| {
                text + alone.strip_prefix("1\n").unwrap_or(&alone)
            }),
        }
    }
}
