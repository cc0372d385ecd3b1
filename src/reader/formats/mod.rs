//! The judges' formats: how each reads one case, writes one, and prints its answer.

mod chess;
pub(super) mod gfg;
mod hackerrank;
mod jumps;
mod knight;
mod leetcode;
mod snakes;

use super::clean::Token;
use super::cursor::{Cursor, Step};
use crate::Problem;
use crate::keyword::keywords;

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
        }
    }

    /// The line that the judge expects for a problem with this distance, without its line break.
    ///
    /// ```
    /// let parsed = bfs_board::parse("e2 e4", None)?;
    /// let line = parsed.format.answer(&parsed.cases[0].problem, Some(2));
    /// assert_eq!(line, "To get from e2 to e4 takes 2 knight moves.");
    /// # Ok::<(), bfs_board::ParseError>(())
    /// ```
    pub fn answer(self, problem: &Problem, distance: Option<u32>) -> String {
        let number = distance.map_or(-1, i64::from);
        let sentence = (self == Self::Uva439).then(|| chess::sentence(problem, number)).flatten();
        sentence.unwrap_or_else(|| number.to_string())
    }
}

/// One way in which the samples of a format are written.
pub(super) struct Grammar {
    pub format: Format,
    /// If a sample begins with its number of cases: the most that the judge allows.
    pub counted: Option<u32>,
    pub case: fn(&mut Cursor) -> Step,
    /// Where no count says so: whether these tokens begin a further case of the same sample.
    pub continues: fn(&[Token]) -> bool,
}

/// Of attempts that are equally good and say the same, the first is taken.
pub(super) const GRAMMARS: [Grammar; 7] = [
    knight::GRAMMAR,
    snakes::GRAMMAR,
    chess::UVA,
    chess::NAKANJ,
    leetcode::GRAMMAR,
    hackerrank::GRAMMAR,
    hackerrank::OLDER_GRAMMAR,
];
