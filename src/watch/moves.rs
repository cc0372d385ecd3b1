//! Whether one state may follow another in a queue.

use std::iter::successors;

use super::reading::Manner;
use super::step::Breach;
use super::subject::Subject;
use crate::space::{Barrier, State};
use crate::task::FloorKind;

/// Jumps may form a circle.
const LONGEST_CHAIN_OF_JUMPS: usize = 400;

/// What it means that a state is enqueued from the one in hand.
pub(super) struct Judged {
    /// Where the piece comes to rest; none if it cannot stand there.
    pub rests: Option<State>,
    pub cost: u32,
    pub breach: Option<Breach>,
}

/// `named` is the state in hand as the program names it, and `from` is where it rests.
pub(super) fn judge(
    subject: &Subject,
    manner: Manner,
    named: State,
    from: Option<State>,
    square: State,
) -> Judged {
    let inside = subject.shape.index(square).map(|_| square);
    // What follows from a wall or from off the board is no new fault.
    let Some(from) = from else { return Judged { rests: inside, cost: 1, breach: None } };
    if from != named && from == square {
        return Judged { rests: inside, cost: 0, breach: None };
    }
    let moves = subject.moves(from);
    let end_of_jump = moves.iter().find(|tried| tried.via == Some(square)).map(|tried| tried.to);
    if manner == Manner::JumpsLate && end_of_jump.is_some() {
        return Judged { rests: end_of_jump, cost: 1, breach: None };
    }
    let leading_there = moves.iter().filter(|tried| tried.to == square);
    if let Some(tried) = leading_there.min_by_key(|tried| (tried.barrier.is_some(), tried.cost)) {
        let breach = tried.barrier.map(|barrier| match barrier {
            Barrier::Outside => Breach::OffBoard { from, square },
            Barrier::Rival => Breach::AfterRival { from, square },
            Barrier::Wall if subject.floors == Some(FloorKind::AlikeColours) => {
                Breach::NotAMove { from, square }
            }
            Barrier::Wall => Breach::IntoWall { from, square },
        });
        return Judged { rests: if breach.is_some() { None } else { inside }, cost: tried.cost, breach };
    }
    let leads_on = |end: State| {
        let chain = successors(subject.jump_from(end), |&state| subject.jump_from(state));
        chain.take(LONGEST_CHAIN_OF_JUMPS).any(|state| state == square)
    };
    let chained = moves.iter().find(|tried| tried.via.is_some() && leads_on(tried.to));
    let breach = match (end_of_jump, chained) {
        (Some(end), _) => Breach::StaysOnJump { from, square, end },
        (None, Some(tried)) => Breach::ChainsJumps { from, square, via: tried.to },
        (None, None) => Breach::NotAMove { from: named, square },
    };
    Judged { rests: inside, cost: 1, breach: Some(breach) }
}
