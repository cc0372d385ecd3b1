//! Which questions a student gets. The quiz may ask others in a later release, so its choices are not used here.
//!
//! They follow the search in time, so that none shows the answer to a later one on the board. The nth question is of
//! the same kind for all students.

use std::ops::Range;

use crate::exercise::dice::Dice;
use crate::quiz::{Question, Topic};
use crate::search::recording::Recording;
use crate::{EventKind, Position};

/// Asks about one of some turns. A turn is one square's dequeue and moves, numbered by the square's rank.
type Ask = fn(&Recording, Range<u32>, &mut Dice) -> Option<Question>;

/// After the opening questions these come round in turn, each about its own stretch of the search.
const LATER: [Ask; 3] = [head, one_move, additions];

/// `None` if the search is too short for so many.
pub(super) fn choose(recording: &Recording, count: u32, dice: &mut Dice) -> Option<Vec<Question>> {
    let target_rank = recording.rank(recording.problem.target?)?;
    let distance = recording.layer_at(recording.last_tick());
    if distance < 2 {
        return None;
    }
    let mut questions = vec![far_square(recording, distance, dice), layer(recording, 1), layer(recording, 2)];
    let later = count - questions.len() as u32;
    let turns = recording.layer_ranks(2).start..target_rank;
    let bound = |nth: u32| turns.start + turns.len() as u32 * nth / later;
    for (nth, ask) in (0..later).zip(LATER.iter().cycle()) {
        questions.push(ask(recording, bound(nth)..bound(nth + 1), dice)?);
    }
    Some(questions)
}

/// One of the numbers that are preferred, or of all if none is.
fn pick(
    numbers: impl Iterator<Item = u32> + Clone,
    is_preferred: impl Fn(u32) -> bool,
    dice: &mut Dice,
) -> Option<u32> {
    let mut choices: Vec<_> = numbers.clone().filter(|&number| is_preferred(number)).collect();
    if choices.is_empty() {
        choices.extend(numbers);
    }
    choices.get(dice.below(choices.len())).copied()
}

/// The target's distance is the same for the whole class, so any square of the last three layers may be asked for.
fn far_square(recording: &Recording, target_distance: u32, dice: &mut Dice) -> Question {
    let distance = target_distance - dice.below((target_distance as usize - 1).min(3)) as u32;
    let squares = recording.squares(recording.layer_ranks(distance));
    let topic = Topic::Distance { square: squares[dice.below(squares.len())], distance: Some(distance) };
    Question { before: Position::Layer(0), after: Position::Layer(0), focus: None, topic }
}

fn layer(recording: &Recording, distance: u32) -> Question {
    let topic = Topic::Layer { distance, squares: recording.squares(recording.layer_ranks(distance)) };
    Question { before: Position::Layer(distance - 1), after: Position::Layer(distance), focus: None, topic }
}

/// The head of the queue, against squares that the board shows to differ: some that have left, or of the next layer.
fn head(recording: &Recording, turns: Range<u32>, dice: &mut Dice) -> Option<Question> {
    let next_layer = |turn: u32| {
        let tick = recording.turn_tick(turn);
        recording.layer_ranks(recording.layer_at(tick)).end..recording.visited(tick)
    };
    let turn = pick(turns, |turn| !next_layer(turn).is_empty(), dice)?;
    let mut ranks: Vec<_> =
        [turn, turn - 1].into_iter().chain(next_layer(turn).take(2)).chain([turn - 2]).take(4).collect();
    for last in 1..ranks.len() {
        ranks.swap(last, dice.below(last + 1));
    }
    let square = |rank: u32| recording.board().square(recording.order()[rank as usize]);
    let topic = Topic::Square { head: square(turn), choices: ranks.into_iter().map(square).collect() };
    let tick = recording.turn_tick(turn);
    Some(Question { before: Position::Move(tick), after: Position::Move(tick + 1), focus: None, topic })
}

/// Most moves are skipped, so a coin decides first which answer is wanted.
fn one_move(recording: &Recording, turns: Range<u32>, dice: &mut Dice) -> Option<Question> {
    let wanted = [EventKind::Enqueue, EventKind::Seen][dice.below(2)];
    let ticks = recording.turn_tick(turns.start) + 1..=recording.turn_tick(turns.end);
    let moves = ticks.filter(|&tick| recording.event(tick).to.is_some());
    let tick = pick(moves, |tick| recording.event(tick).kind == wanted, dice)?;
    let topic = Topic::Move { event: recording.event(tick) };
    Some(Question { before: Position::Move(tick - 1), after: Position::Move(tick), focus: None, topic })
}

/// The squares that one square adds to the queue.
fn additions(recording: &Recording, turns: Range<u32>, dice: &mut Dice) -> Option<Question> {
    let visited = |turn: u32| recording.visited(recording.turn_tick(turn));
    let turn = pick(turns, |turn| visited(turn + 1) > visited(turn), dice)?;
    Some(Question {
        before: Position::Square(turn),
        after: Position::Square(turn + 1),
        focus: Some(recording.board().square(recording.order()[turn as usize])),
        topic: Topic::Layer {
            distance: recording.layer_at(recording.turn_tick(turn)) + 1,
            squares: recording.squares(visited(turn)..visited(turn + 1)),
        },
    })
}
