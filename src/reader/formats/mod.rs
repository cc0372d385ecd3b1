//! The judges' formats: how each reads one case and writes one. Those of grids share their code, in `grid`.

pub(super) mod array;
pub(super) mod chess;
pub(super) mod gfg;
mod hackerrank;
mod jumps;
pub(super) mod knight;
mod leetcode;
mod snakes;

use super::clean::Token;
use super::cursor::{Cursor, Step};
use super::grid::{self, shapes};
use crate::Problem;
use crate::keyword::keywords;
use crate::task::Task;

keywords! {
    /// A judge's way of writing problems. It prints and parses as its name, such as `uva-439`.
    #[non_exhaustive]
    pub enum Format as "format" {
        /// `knight`, as in BOJ 7562: a count, then a side, a start and a target for each case.
        Knight = "knight",
        /// `snakes`, as in BOJ 16928: two counts, then the ladders and the snakes.
        Snakes = "snakes",
        /// `uva-439`: two chess squares on each line.
        Uva439 = "uva-439",
        /// `spoj-nakanj`: a count, then two chess squares on each line.
        SpojNakanj = "spoj-nakanj",
        /// `leetcode-909`: a square array of rows.
        Leetcode909 = "leetcode-909",
        /// `hackerrank-snakes`: a count, then the ladders and the snakes of each case.
        HackerrankSnakes = "hackerrank-snakes",
        /// `gfg-knight`: `N`, `knightPos` and `targetPos` by name, with squares counted from 1.
        GfgKnight = "gfg-knight",
        /// `gfg-snakes`: `N` and `arr` by name, for N jumps on a board of 30 squares.
        GfgSnakes = "gfg-snakes",
        /// `boj-2178`: rows and columns, then a maze of digits in which 1 is open.
        Boj2178 = "boj-2178",
        /// `boj-7576`: columns and rows, then numbers: 1 is a start, 0 is open and -1 is a wall.
        Boj7576 = "boj-7576",
        /// `leetcode-994`: an array of rows: 2 is a start, 1 is open and 0 is a wall.
        Leetcode994 = "leetcode-994",
        /// `leetcode-1091`: a square array in which 0 is open, crossed eight ways.
        Leetcode1091 = "leetcode-1091",
        /// `cses-labyrinth`: rows and columns, then a maze of `.` and `#` with `A` and `B`.
        CsesLabyrinth = "cses-labyrinth",
        /// `drawn-maze`: rows of characters alone, such as `S.#E`.
        DrawnMaze = "drawn-maze",
    }
}

impl Format {
    /// A whole input that holds this one problem, or `None` if the format cannot express it.
    ///
    /// ```
    /// use bfs_board::{Format, Problem};
    ///
    /// let problem = Problem::knight(8, 8).start(7, 0).target(0, 7).build()?;
    /// assert_eq!(Format::Uva439.write(&problem).as_deref(), Some("a1 h8\n"));
    /// assert_eq!(Format::Snakes.write(&problem), None);
    /// # Ok::<(), bfs_board::Error>(())
    /// ```
    pub fn write(self, problem: &Problem) -> Option<String> {
        match self {
            Self::Knight => knight::write(problem),
            Self::Snakes => snakes::write(problem),
            Self::Uva439 => chess::write(problem, ""),
            Self::SpojNakanj => chess::write(problem, "1\n"),
            Self::Leetcode909 => leetcode::write(problem),
            Self::HackerrankSnakes => hackerrank::write(problem),
            Self::GfgKnight => gfg::write_knight(problem),
            Self::GfgSnakes => gfg::write_snakes(problem),
            Self::Boj2178
            | Self::Boj7576
            | Self::Leetcode994
            | Self::Leetcode1091
            | Self::CsesLabyrinth
            | Self::DrawnMaze => grid::write(self, problem),
        }
    }

    /// Every format but the drawn maze has one.
    pub(crate) fn task(self) -> Option<&'static Task> {
        crate::task::built_in(self.word()).map(AsRef::as_ref)
    }

    /// The least and the greatest value that its judge allows for one number.
    pub(super) fn limit(self, name: &str) -> (u32, u32) {
        self.task().map_or((0, u32::MAX), |task| task.limits.of(name))
    }

    pub(super) fn is_array(self) -> bool {
        matches!(self, Self::Leetcode909 | Self::Leetcode994 | Self::Leetcode1091)
    }
}

/// One way in which the samples of a format are written.
pub(super) struct Grammar {
    pub format: Format,
    /// Whether a sample begins with its number of cases.
    pub counted: bool,
    pub case: fn(&mut Cursor) -> Step,
    /// Where no count says so: whether these tokens begin a further case of the same sample.
    pub continues: fn(&[Token]) -> bool,
}

/// Of attempts that are equally good and say the same, the first is taken.
pub(super) const GRAMMARS: [Grammar; 13] = [
    knight::GRAMMAR,
    snakes::GRAMMAR,
    chess::UVA,
    chess::NAKANJ,
    shapes::LEETCODE_994,
    shapes::LEETCODE_1091,
    leetcode::GRAMMAR,
    hackerrank::GRAMMAR,
    hackerrank::OLDER_GRAMMAR,
    shapes::BOJ_2178,
    shapes::BOJ_7576,
    shapes::CSES,
    shapes::DRAWN,
];
