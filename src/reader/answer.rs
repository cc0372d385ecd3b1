//! What a judge expects for a problem whose search is complete.

use super::Format;
use super::formats::chess;
use crate::search::recording::Recording;
use crate::{Error, Position, Problem, Square};

pub(crate) struct Answer {
    /// As the judge counts, where -1 means no way.
    pub number: i32,
    /// A shortest path in the letters `LRUD`, for the judge that asks for one.
    route: Box<str>,
}

impl Answer {
    pub fn of(format: Format, recording: &mut Recording) -> Result<Self, Error> {
        recording.try_reach(Position::End)?;
        if let Some(coverage) = recording.coverage().filter(|_| format.is_grid()) {
            let number = if coverage.unreached == 0 { coverage.farthest as i32 } else { -1 };
            return Ok(Self { number, route: "".into() });
        }
        let (board, distance) = (recording.board(), recording.distance());
        let (Format::CsesLabyrinth, Some(target), Some(moves)) = (format, recording.problem.target, distance)
        else {
            return Ok(Self::of_distance(format, distance));
        };
        let (mut letters, mut to) = (Vec::with_capacity(moves as usize), target);
        while let Some((from, _)) = recording.parent(to) {
            letters.push(letter(board.square(from), board.square(to)));
            to = from;
        }
        letters.reverse();
        let route = String::from_utf8(letters).unwrap_or_default().into();
        Ok(Self { route, ..Self::of_distance(format, distance) })
    }

    fn search(format: Format, problem: &Problem) -> Result<Self, Error> {
        Self::of(format, &mut Recording::new(problem.clone())?)
    }

    fn of_distance(format: Format, distance: Option<u32>) -> Self {
        let number = distance.map_or(-1, |moves| (moves + u32::from(format.counts_squares())) as i32);
        Self { number, route: "".into() }
    }

    /// The judge's lines, without the last line break.
    pub fn text(&self, format: Format, problem: &Problem) -> String {
        match format {
            Format::Uva439 => chess::sentence(problem, self.number.into()),
            Format::CsesLabyrinth if self.number < 0 => Some("NO".into()),
            Format::CsesLabyrinth => Some(format!("YES\n{}\n{}", self.number, self.route)),
            _ => None,
        }
        .unwrap_or_else(|| self.number.to_string())
    }
}

fn letter(from: Square, to: Square) -> u8 {
    match (from, to) {
        (Square::At(from, _), Square::At(to, _)) if to < from => b'U',
        (Square::At(from, _), Square::At(to, _)) if to > from => b'D',
        (Square::At(_, from), Square::At(_, to)) if to < from => b'L',
        _ => b'R',
    }
}

impl Format {
    /// Searches, and gives exactly what the judge expects, without the last line break.
    /// Fails only if memory for the board cannot be had.
    ///
    /// ```
    /// let parsed = bfs_board::parse("2 3\nA#B\n...\n", None)?;
    /// assert_eq!(parsed.format.solve(&parsed.cases[0].problem)?, "YES\n4\nDRRU");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(self, problem: &Problem) -> Result<String, Error> {
        Ok(Answer::search(self, problem)?.text(self, problem))
    }

    /// The same as one number, where -1 means no way.
    pub(crate) fn number(self, problem: &Problem) -> Result<i32, Error> {
        Ok(Answer::search(self, problem)?.number)
    }

    /// What the judge expects for a problem with this distance, without the last line break.
    ///
    /// A judge that asks for a path, or for the farthest square, needs more than the distance. For those this calls
    /// [`Format::solve`], and panics where that fails.
    ///
    /// ```
    /// let parsed = bfs_board::parse("e2 e4", None)?;
    /// let line = parsed.format.answer(&parsed.cases[0].problem, Some(2));
    /// assert_eq!(line, "To get from e2 to e4 takes 2 knight moves.");
    /// # Ok::<(), bfs_board::ParseError>(())
    /// ```
    pub fn answer(self, problem: &Problem, distance: Option<u32>) -> String {
        if self == Self::CsesLabyrinth || self.is_grid() && problem.target.is_none() {
            return self.solve(problem).expect("there is memory to search the board again");
        }
        Answer::of_distance(self, distance).text(self, problem)
    }

    /// Whether its judge counts the squares of a path, which are one more than its moves.
    pub(crate) fn counts_squares(self) -> bool {
        matches!(self, Self::Boj2178 | Self::Leetcode1091)
    }
}
