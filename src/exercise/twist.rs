//! Things that a teacher may want a board to show.

use fixedbitset::FixedBitSet;

use crate::board::{Board, BoardName, Track};
use crate::keyword::keywords;
use crate::search::count::PathCount;
use crate::search::recording::Recording;
use crate::{Position, Problem};

keywords! {
    pub(crate) enum Twist as "twist" {
        /// Every shortest way takes a snake.
        HelpfulSnake = "helpful-snake",
        /// No shortest way reaches the top of the longest ladder.
        UselessLadder = "useless-ladder",
        /// The walls make the way longer than on an empty board.
        Detour = "detour",
        /// There is exactly one shortest path.
        OnePath = "one-path",
    }
}

impl Twist {
    /// The twists that a board can have.
    pub fn of(board: BoardName) -> &'static [Self] {
        match board {
            BoardName::Snakes => &[Self::HelpfulSnake, Self::UselessLadder],
            BoardName::Knight | BoardName::Grid => &[Self::Detour, Self::OnePath],
            BoardName::Graph => &[Self::OnePath],
        }
    }

    /// `distance` is the problem's answer.
    pub fn holds(self, problem: &Problem, distance: u32) -> bool {
        let with = |board| Problem { board, starts: problem.starts.clone(), target: problem.target };
        match (self, &problem.board) {
            (Self::HelpfulSnake, Board::Snakes(track)) => {
                answer(with(Board::Snakes(snakes_as_dead_ends(track)))) != Some(distance)
            }
            (Self::UselessLadder, Board::Snakes(track)) => {
                let ladders = || track.jumps().iter().filter(|(from, to)| to > from);
                let longest = ladders().map(|(from, to)| to - from).max();
                let mut tops = ladders().filter(|(from, to)| Some(to - from) == longest).map(|jump| jump.1);
                longest.is_some()
                    && count(problem).is_some_and(|count| tops.all(|top| !count.on_a_path[top as usize]))
            }
            (Self::Detour, Board::Rectangle(rect)) => {
                let mut open = rect.clone();
                open.walls = FixedBitSet::new();
                answer(with(Board::Rectangle(open))) != Some(distance)
            }
            (Self::OnePath, Board::Rectangle(_) | Board::Graph(_)) => {
                count(problem).is_some_and(|count| count.on_a_path.count_ones(..) as u32 == distance + 1)
            }
            _ => false,
        }
    }
}

/// Each snake leads back to the first square, from which no shortest way goes on.
fn snakes_as_dead_ends(track: &Track) -> Track {
    let mut changed = Track::new(track.size, track.die, track.columns);
    for &(from, to) in track.jumps() {
        changed.add_jump(from, if to < from { 1 } else { to });
    }
    changed
}

fn answer(problem: Problem) -> Option<u32> {
    Recording::new(problem).ok()?.solution().distance
}

fn count(problem: &Problem) -> Option<PathCount> {
    let mut recording = Recording::new(problem.clone()).ok()?;
    recording.reach(Position::End);
    let mut count = PathCount::new(&recording);
    count.advance(&recording, u32::MAX).ok()?;
    Some(count)
}
