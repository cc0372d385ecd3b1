//! Each judge's limits and samples. Where a judge's statement leaves doubt, the narrower limit is taken.

use super::judge::{Cases, Judge};
use super::puzzles::{GridRules, KnightRules, Puzzle, Sharing, SnakesRules, Task};
use crate::Format;

/// Fewer than these judges allow, since a right program may clear a table of the largest size for each case.
const MANY: usize = 60;

const CHESSBOARD: KnightRules = KnightRules { sides: 8..=8 };
const FOUR_WAYS: Task = Task::Corners { diagonals: false };
const EIGHT_WAYS: Task = Task::Corners { diagonals: true };

/// In the order in which their samples are tried on a program of unknown format.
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
        format: Format::Boj2178,
        rules: &GridRules { task: FOUR_WAYS, sides: 2..=100, is_square: false, promises_a_search: true },
        cases: Cases::One,
        samples: || grids(FOUR_WAYS, &[".#.... .#.#.# .#.#.. ...#..", "..#..# ..#..# ...... ....#."]),
    },
    Judge {
        format: Format::Boj7576,
        rules: &GridRules { task: Task::Spread, sides: 2..=1000, is_square: false, promises_a_search: true },
        cases: Cases::One,
        samples: || {
            grids(
                Task::Spread,
                &[
                    "...... ...... ...... .....A",
                    "A#.... .#.... ....#. ....#A",
                    "#A... .###. .###. .###. .....",
                ],
            )
        },
    },
    Judge {
        format: Format::CsesLabyrinth,
        rules: &GridRules { task: Task::Marked, sides: 1..=1000, is_square: false, promises_a_search: false },
        cases: Cases::One,
        samples: || grids(Task::Marked, &["######## #.A#...# #.##.#B# #......# ########", "A.B"]),
    },
    Judge {
        format: Format::Leetcode994,
        rules: &GridRules { task: Task::Spread, sides: 1..=10, is_square: false, promises_a_search: false },
        cases: Cases::One,
        samples: || grids(Task::Spread, &["A.. ..# #..", "A.. #.. .#.", "#A", "A.. ##. ..."]),
    },
    Judge {
        format: Format::Leetcode1091,
        rules: &GridRules { task: EIGHT_WAYS, sides: 1..=100, is_square: true, promises_a_search: false },
        cases: Cases::One,
        samples: || grids(EIGHT_WAYS, &[".# #.", "... ##. ##.", "#.. ##. ##."]),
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
    Judge {
        format: Format::GfgKnight,
        rules: &KnightRules { sides: 1..=1000 },
        cases: Cases::One,
        samples: || vec![vec![Puzzle::knight(6, (3, 4), (0, 0))], vec![Puzzle::knight(8, (6, 6), (0, 4))]],
    },
    Judge {
        format: Format::GfgSnakes,
        rules: &SnakesRules {
            squares: 30..=30,
            of_each: 1..=5,
            sharing: Sharing::Nothing,
            promises_a_way: true,
        },
        cases: Cases::One,
        samples: || {
            let boards = ["3-22 5-8 11-26 20-29 17-4 19-7 27-1 21-9", "4-25 27-9"];
            boards.map(|jumps| vec![Puzzle::snakes(30, jumps)]).into()
        },
    },
];

fn grids(task: Task, pictures: &[&str]) -> Vec<Vec<Puzzle>> {
    pictures.iter().map(|picture| vec![Puzzle::Grid(task.draw(picture))]).collect()
}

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
