//! Lists of ladders and snakes, as the three snakes formats share them.

use super::Format;
use crate::Problem;
use crate::board::{Board, Track};
use crate::problem::USUAL_DIE;
use crate::reader::clean::Lead;
use crate::reader::cursor::{Cursor, Step, Tally, numbers};
use crate::reader::fault::{Cause, Part};
use crate::reader::note::{Oddity, ReadNote};

/// The number of squares, at a judge whose boards all have one size.
pub(super) fn size(format: Format) -> u32 {
    format.limit("squares").1
}

#[derive(Clone, Copy)]
pub(super) struct Jump {
    pub from: i64,
    pub to: i64,
    pub line: u32,
}

/// Reads as many jumps as were promised, one on each line or, if `may_share_row`, all on one.
pub(super) fn read(
    cursor: &mut Cursor,
    mut tally: Tally,
    may_share_row: bool,
    jumps: &mut Vec<Jump>,
) -> Step {
    let lines_count = cursor.state.line_end.is_none();
    let shares_row = may_share_row && lines_count && tally.promised > 0 && cursor.row().len() > 2;
    while i64::from(tally.found) < tally.promised {
        // A lone number here is the next count, or the answer underneath.
        let at_lone_number = lines_count
            && matches!(cursor.row(), [lone] if lone.number().is_some()
                && (cursor.format == Format::HackerrankSnakes || lone.lead == Lead::Gap && cursor.rest().len() == 1));
        if cursor.is_exhausted() || at_lone_number {
            return Err(cursor.count_not_met(tally));
        }
        let width = if shares_row { cursor.row().len().next_multiple_of(2) } else { 2 };
        for pair in cursor.take(width, Part::Jump)?.chunks(2) {
            let [from, to] = numbers(pair);
            let jump = Jump { from: from.value, to: to.value, line: from.line };
            jumps.push(jump);
            tally.found += 1;
        }
        if shares_row && i64::from(tally.found) != tally.promised {
            return Err(cursor.count_not_met(tally));
        }
    }
    cursor.state.jumps = Some(tally);
    Ok(())
}

/// Ends a case. The first `ladders` jumps were listed as ladders and the rest as snakes, if the format says which.
pub(super) fn finish(
    cursor: &mut Cursor,
    line: u32,
    size: u32,
    jumps: &[Jump],
    ladders: Option<usize>,
) -> Step {
    let build = |count: usize| {
        Problem::snakes(size.into()).jumps(jumps[..count].iter().map(|jump| (jump.from, jump.to))).build()
    };
    let problem = match build(jumps.len()) {
        Ok(problem) => {
            note_oddities(cursor, size, jumps, ladders);
            if cursor.format == Format::Snakes {
                cursor.note_if_no_way(line, &problem);
            }
            Some(problem)
        }
        Err(_) if cursor.state.bad_value.is_some() => None,
        Err(error) => {
            // The validator does not say which jump it refused: it is the last of the shortest list that fails.
            let counts: Vec<usize> = (0..jumps.len()).collect();
            let culprit =
                counts.partition_point(|&count| build(count).is_ok()).checked_sub(1).map(|at| jumps[at]);
            let zero = if cursor.format == Format::Leetcode909 {
                Cause::ZeroForNoJump
            } else {
                Cause::CountedFromZero
            };
            let cause = culprit.filter(|jump| jump.from == 0 || jump.to == 0).map(|_| zero);
            cursor.refuse_problem(culprit.map_or(line, |jump| jump.line), error, cause);
            None
        }
    };
    cursor.finish_case(line, problem)
}

fn note_oddities(cursor: &mut Cursor, size: u32, jumps: &[Jump], ladders: Option<usize>) {
    let format = cursor.format;
    let at_end = |square| square == 1 || square == size;
    // Two judges keep jumps apart, and their 100 squares fit in these bits.
    let keeps_apart = matches!(format, Format::Snakes | Format::HackerrankSnakes);
    let mut used = 0_u128;
    for (index, jump) in jumps.iter().enumerate() {
        let (from, to) = (jump.from as u32, jump.to as u32);
        let squares = if keeps_apart { 1 << from | 1 << to } else { 0 };
        let oddity = match ladders {
            Some(ladders) if index < ladders && from >= to => Some(Oddity::NotUp),
            Some(ladders) if index >= ladders && from <= to => Some(Oddity::NotDown),
            _ if at_end(from) || format == Format::Snakes && at_end(to) => Some(Oddity::AtEnd),
            _ => (used & squares != 0).then_some(Oddity::Shared),
        };
        used |= squares;
        if let Some(oddity) = oddity {
            cursor.state.shared_squares += usize::from(oddity == Oddity::Shared);
            cursor.limits.add(jump.line, ReadNote::JumpOutsideLimits { format, from, to, oddity });
        }
    }
}

/// The track of a problem that is played as judges play it: from the first square to the last, with six faces.
pub(super) fn plain(problem: &Problem) -> Option<&Track> {
    let Board::Snakes(track) = &problem.board else { return None };
    (track.die == USUAL_DIE && problem.starts == [1] && problem.target == Some(track.size)).then_some(track)
}

/// The number and the lines of the ladders, and of the snakes, of a board of the judge's size.
pub(super) fn lists(format: Format, problem: &Problem) -> Option<[(u32, String); 2]> {
    let mut lists = [(0, String::new()), (0, String::new())];
    for (from, to) in plain(problem).filter(|track| track.size == size(format))?.jumps() {
        let (count, lines) = &mut lists[usize::from(from > to)];
        *count += 1;
        *lines += &format!("{from} {to}\n");
    }
    Some(lists)
}
