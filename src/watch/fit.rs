//! Choosing the notation in which a log makes most sense.
//!
//! The whole opening of the log counts, and not only how long it holds: a wrong notation can outlast the right one by a
//! step, but it then breaks again and again.

use super::distances::distance_field;
use super::log::Record;
use super::notation::{Fields, Notation};
use super::step::Breach;
use super::story::{Story, Suspect};
use crate::Problem;
use crate::board::Board;

/// Enough to cross a snakes board, and few enough to try hundreds of notations.
const RECORDS_TRIED: usize = 1500;
/// A rectangle looks much the same mirrored or shifted, so its start must tell.
const WORTH_OF_THE_START: i32 = 40;
/// On a tiny board some strange notation always fits a little better than the plain one.
const COST_OF_AN_ODDITY: i32 = 5;
/// Many programs put the column first, so this only settles a near tie.
const COST_OF_COLUMN_FIRST: i32 = 2;

/// `None` if the log is of no search on this board.
pub(super) fn best_notation(problem: &Problem, records: &[Record]) -> Option<Notation> {
    let opening = &records[..records.len().min(RECORDS_TRIED)];
    let stories = Notation::candidates(problem, opening).into_iter().rev();
    let stories = stories.map(|notation| Story::read(problem, notation, opening));
    let stories = stories.filter(|story| jumps_as_it_says(story) && counts_as_it_says(&problem.board, story));
    let best = stories.max_by_key(|story| worth(&problem.board, story))?;
    let is_sensible = begins_rightly(&best) || worth(&problem.board, &best) > best.entries.len() as i32 / 2;
    is_sensible.then_some(best.notation)
}

fn begins_rightly(story: &Story) -> bool {
    story.entries.first().is_some_and(|entry| story.is_start(entry.rests) && !entry.numbers.is_empty())
}

/// A program is taken to number a track from 0 only if it starts there. Otherwise one that stops just short of the
/// target would fit better with every square moved up by one.
fn counts_as_it_says(board: &Board, story: &Story) -> bool {
    let is_shifted = matches!(story.notation, Notation { fields: Fields::One(_), first: 0, .. });
    !(is_shifted && matches!(board, Board::Snakes(_))) || begins_rightly(story)
}

/// A program is taken to jump late only if it is seen to do so.
fn jumps_as_it_says(story: &Story) -> bool {
    let is_suspect = |index| {
        story.suspects.iter().any(|suspect| suspect.entry == index && is_illegal(suspect.step.breach))
    };
    let follows_a_jump = |index: usize| {
        let parent = story.entries[index].parent.map(|parent| &story.entries[parent]);
        parent.is_some_and(|parent| parent.is_on_a_jump()) && !is_suspect(index)
    };
    !story.notation.jumps_late || (0..story.entries.len()).any(follows_a_jump)
}

fn is_illegal(breach: Breach) -> bool {
    breach.rule() == super::Rule::IllegalMove
}

fn worth(board: &Board, story: &Story) -> i32 {
    let cost = |suspect: &Suspect| match suspect.step.breach {
        Breach::NotAMove { .. } | Breach::WrongStart { .. } | Breach::Leftover { .. } => 4,
        Breach::StaysOnJump { .. } | Breach::ChainsJumps { .. } => 3,
        Breach::OffBoard { .. } => i32::from(story.entries[suspect.entry].has_children),
        Breach::IntoWall { .. } => 6 * i32::from(story.entries[suspect.entry].has_children),
        Breach::Order { .. } => 0,
        _ => 1,
    };
    let costs: i32 = story.suspects.iter().map(cost).sum();
    let distances = distance_field(story).map_or(0, |(_, agreeing)| agreeing as i32);
    let is_column_first = matches!(story.notation.fields, Fields::RowAndColumn(row, col) if row > col);
    let oddities = story.notation.oddities(board) * COST_OF_AN_ODDITY
        + i32::from(is_column_first) * COST_OF_COLUMN_FIRST;
    let has_start = begins_rightly(story) && matches!(board, Board::Rectangle(_));
    2 * story.first_entries.len() as i32 + distances + i32::from(has_start) * WORTH_OF_THE_START
        - costs
        - oddities
}
