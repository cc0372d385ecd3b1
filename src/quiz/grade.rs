//! Right or wrong, and why.

use super::{Question, Topic};
use crate::board::Board;
use crate::search::recording::Recording;
use crate::{Event, EventKind, Square};

/// An answer. Each topic reads the one field that concerns it.
#[derive(Debug, Default)]
pub(crate) struct Response {
    pub squares: Vec<Square>,
    pub enqueued: Option<bool>,
    /// `None` says that there is no way.
    pub distance: Option<u32>,
}

#[derive(Debug, PartialEq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct Grade {
    pub correct: bool,
    pub misses: Vec<Miss>,
}

/// A square that was picked wrongly, or left out.
#[derive(Debug, PartialEq)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "why", rename_all = "kebab-case")
)]
pub(crate) enum Miss {
    /// `event` is the move that finds it.
    LeftOut {
        square: Square,
        event: Event,
    },
    Reached {
        square: Square,
        distance: u32,
    },
    /// A roll does land on it, but its jump leads on.
    Jump {
        square: Square,
        to: u32,
    },
    Wall {
        square: Square,
    },
    OutOfReach {
        square: Square,
    },
    HasLeft {
        square: Square,
    },
    JoinedLater {
        square: Square,
    },
}

impl Question {
    /// The recording must be the one that the question was asked of.
    pub fn grade(&self, recording: &Recording, response: &Response) -> Grade {
        let plain = |correct| Grade { correct, misses: Vec::new() };
        let [before, after] =
            [self.before, self.after].map(|position| recording.locate(position).unwrap_or(0));
        let picks = &response.squares;
        match &self.topic {
            Topic::Move { event } => plain(response.enqueued == Some(event.kind == EventKind::Enqueue)),
            Topic::Distance { distance, .. } => plain(response.distance == *distance),
            Topic::Square { head, .. } => {
                let others = picks.iter().filter(|&pick| pick != head);
                let misses = others.map(|&square| not_the_head(recording, before, square)).collect();
                Grade { correct: picks == &[*head], misses }
            }
            Topic::Layer { squares, .. } => {
                let extra = picks.iter().filter(|pick| !squares.contains(pick));
                let mut misses: Vec<_> =
                    extra.map(|&square| not_new(recording, before, after, square)).collect();
                misses.extend(squares.iter().filter(|square| !picks.contains(square)).filter_map(
                    |&square| {
                        Some(Miss::LeftOut { square, event: recording.event(found_at(recording, square)?) })
                    },
                ));
                Grade { correct: misses.is_empty(), misses }
            }
        }
    }
}

fn found_at(recording: &Recording, square: Square) -> Option<u32> {
    recording.found_at(recording.board().cell(square)?)
}

fn not_the_head(recording: &Recording, tick: u32, square: Square) -> Miss {
    let rank = recording.board().cell(square).and_then(|cell| recording.rank(cell));
    if rank.is_some_and(|rank| rank < recording.taken(tick)) {
        Miss::HasLeft { square }
    } else {
        Miss::JoinedLater { square }
    }
}

/// Why a square does not join the queue between two ticks.
fn not_new(recording: &Recording, before: u32, after: u32, square: Square) -> Miss {
    if let Some(tick) = found_at(recording, square).filter(|&tick| tick <= before) {
        return Miss::Reached { square, distance: recording.distance_found_at(tick) };
    }
    let mut tried = (before + 1..=after).map(|tick| recording.event(tick));
    match (tried.find(|event| event.via == Some(square)), recording.board(), square) {
        (Some(Event { to: Some(Square::Number(to)), .. }), ..) => Miss::Jump { square, to: to as u32 },
        (_, Board::Rectangle(rect), Square::At(row, col))
            if rect.contains(row, col) && rect.is_wall(row as u32, col as u32) =>
        {
            Miss::Wall { square }
        }
        _ => Miss::OutOfReach { square },
    }
}
