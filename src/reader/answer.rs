//! What a judge expects for a problem whose search is complete.
//!
//! It reads a recording, since the page searches a pasted board a little at a time. The wording is the task's.

use super::Format;
use super::formats::chess;
use crate::search::recording::Recording;
use crate::task::Report;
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
        if format.is_grid()
            && let Some(coverage) = recording.coverage()
        {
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
        let Some(output) = format.task().map(|task| &task.output) else { return self.number.to_string() };
        match output.report {
            Report::Path if self.number < 0 => Some(output.none_text().into()),
            Report::Path => Some(output.with_path(&self.number.to_string(), &self.route)),
            _ if output.sentence.is_none() => None,
            _ => chess::names(problem)
                .and_then(|[start, target]| output.with_sentence(&start, &target, self.number)),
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

    /// Whether its judge counts the squares of a path, which are one more than its moves.
    pub(crate) fn counts_squares(self) -> bool {
        self.task().is_some_and(|task| task.output.offset == 1)
    }
}
