//! What can be asked about a search, and what is amiss with a response. The answers are read from the recording.

mod grade;
#[cfg(test)]
mod tests;
pub(crate) mod walk;

use fastrand::Rng;

#[cfg(feature = "reader")]
pub(crate) use grade::Grade;
#[cfg(any(feature = "reader", target_arch = "wasm32"))]
pub(crate) use grade::Response;

use crate::board::{Board, Cell};
use crate::document::view::QuizKind;
use crate::search::recording::Recording;
use crate::{Event, EventKind, Position, Square};

/// Nobody would click through a longer layer, so one square's share of it is asked.
const MOST_PICKS: u32 = 24;
/// A board with more squares is large: it cannot be read whole, so only squares near the start are asked about.
const MOST_SQUARES: u32 = 400;
const NEAR_SQUARES: u32 = 40;
/// A longer leap does not fit on screen with squares large enough to click.
const LONGEST_LEAP: i32 = 6;
/// On a board that is one corridor, the queue never holds two distances. The search for such a moment ends here.
const MOST_TURNS_TRIED: u32 = 1000;

#[derive(Debug, PartialEq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify), tsify(missing_as_null))]
pub(crate) struct Question {
    /// Where the board stands while it is asked.
    pub before: Position,
    /// Where it stands with the reply.
    pub after: Position,
    /// A square that must be in view.
    pub focus: Option<Square>,
    pub topic: Topic,
}

/// What is asked, with its answer.
#[derive(Debug, PartialEq)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Serialize, tsify::Tsify),
    tsify(missing_as_null),
    serde(tag = "kind", rename_all = "lowercase")
)]
pub(crate) enum Topic {
    /// Which squares join the queue between `before` and `after`?
    Layer { distance: u32, squares: Vec<Square> },
    /// Which of these leaves the queue next?
    Square { head: Square, choices: Vec<Square> },
    /// Does this move enqueue a square?
    Move { event: Event },
    /// How far is this square?
    Distance { square: Square, distance: Option<u32> },
}

/// The first question of a kind at or after a tick; none if nothing is left, or the recording is not complete.
/// A walk is one long answer, and has no questions.
pub(crate) fn ask(recording: &Recording, tick: u32, kind: QuizKind) -> Option<Question> {
    if !recording.is_complete() {
        return None;
    }
    let tick = tick.min(recording.last_tick());
    match kind {
        QuizKind::Layer => ask_layer(recording, tick),
        QuizKind::Square => ask_square(recording, tick),
        QuizKind::Move => ask_move(recording, tick),
        QuizKind::Distance => ask_distance(recording),
        QuizKind::Walk => None,
    }
}

fn is_large(recording: &Recording) -> bool {
    recording.board().square_count() > MOST_SQUARES
}

fn square_at(recording: &Recording, rank: u32) -> Option<Square> {
    recording.order().get(rank as usize).map(|&cell| recording.board().square(cell))
}

/// Whether all that one square can reach is on screen at once, and few enough to click.
fn has_clickable_moves(board: &Board, from: Cell) -> bool {
    match board {
        Board::Rectangle(rect) => rect.moves().iter().all(|change| change.0.abs() <= LONGEST_LEAP),
        Board::Snakes(_) | Board::Graph(_) => board.move_count(from) <= MOST_PICKS,
    }
}

fn ask_layer(recording: &Recording, tick: u32) -> Option<Question> {
    let layer = recording.layer_at(tick);
    let next_tick = recording.locate(Position::Layer(layer + 1))?;
    let holds_target =
        recording.event(next_tick).kind == EventKind::Found && recording.layer_at(next_tick) == layer;
    if recording.is_end(tick) || holds_target {
        return None;
    }
    let next_layer = recording.layer_ranks(layer).end..recording.visited(next_tick);
    let turn = recording.turns_done(tick);
    let (before, after, focus, ranks) = if next_layer.len() as u32 <= MOST_PICKS && !is_large(recording) {
        (Position::Layer(layer), Position::Layer(layer + 1), None, next_layer)
    } else if has_clickable_moves(recording.board(), recording.order()[turn as usize]) {
        let visited = |turn: u32| recording.visited(recording.turn_tick(turn));
        (
            Position::Square(turn),
            Position::Square(turn + 1),
            square_at(recording, turn),
            visited(turn)..visited(turn + 1),
        )
    } else {
        return ask_move(recording, tick);
    };
    let topic = Topic::Layer { distance: layer + 1, squares: recording.squares(ranks) };
    Some(Question { before, after, focus, topic })
}

/// The head, against a square that has left and two of the next layer. The board shows how these differ, whereas
/// two squares of one layer look alike.
fn ask_square(recording: &Recording, tick: u32) -> Option<Question> {
    let first_turn = recording.taken(tick);
    let (turn, tick, next_layer) = (first_turn..first_turn + MOST_TURNS_TRIED)
        .map(|turn| (turn, recording.turn_tick(turn)))
        .take_while(|&(_, tick)| tick < recording.last_tick())
        .map(|(turn, tick)| {
            (turn, tick, recording.layer_ranks(recording.layer_at(tick)).end..recording.visited(tick))
        })
        .find(|(_, _, next_layer)| !next_layer.is_empty())?;
    if is_large(recording) && next_layer.end > NEAR_SQUARES {
        return None;
    }
    let mut ranks = vec![turn - 1, turn, next_layer.start, next_layer.end - 1];
    ranks.dedup();
    // Shuffled, so that the head's place among the choices tells nothing.
    let mut rng = Rng::with_seed(turn.into());
    for last in 1..ranks.len() {
        ranks.swap(last, rng.u32(..=last as u32) as usize);
    }
    let choices = ranks.into_iter().filter_map(|rank| square_at(recording, rank)).collect();
    Some(Question {
        before: Position::Move(tick),
        after: Position::Move(tick + 1),
        focus: is_large(recording).then(|| recording.problem.start()),
        topic: Topic::Square { head: square_at(recording, turn)?, choices },
    })
}

fn ask_move(recording: &Recording, tick: u32) -> Option<Question> {
    let is_off_board = |tick| recording.event(tick).kind == EventKind::OffBoard;
    // A run of moves off the board is one lesson, not five.
    let is_worth_asking =
        |tick| recording.event(tick).to.is_some() && !(is_off_board(tick) && is_off_board(tick - 1));
    let tick = (tick + 1..=recording.last_tick()).find(|&tick| is_worth_asking(tick))?;
    let event = recording.event(tick);
    Some(Question {
        before: Position::Move(tick - 1),
        after: Position::Move(tick),
        focus: if is_off_board(tick) { event.from } else { event.to },
        topic: Topic::Move { event },
    })
}

/// Of the target; without one, or on a large board where it is far, of a square near the start.
fn ask_distance(recording: &Recording) -> Option<Question> {
    let near = recording.found_count().min(NEAR_SQUARES);
    let is_askable =
        |&target: &_| !is_large(recording) || recording.rank(target).is_some_and(|rank| rank < near);
    let cell = recording.problem.target.filter(is_askable).unwrap_or(recording.order()[near as usize - 1]);
    let distance = recording.found_at(cell).map(|tick| recording.distance_found_at(tick));
    let square = recording.board().square(cell);
    Some(Question {
        before: Position::Layer(0),
        after: match distance {
            Some(layer) if recording.problem.target != Some(cell) => Position::Layer(layer),
            _ => Position::End,
        },
        focus: is_large(recording).then_some(square),
        topic: Topic::Distance { square, distance },
    })
}
