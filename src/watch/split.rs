//! Where the searches and the cases begin in the log of one queue.

use std::collections::HashSet;
use std::ops::Range;

use super::log::{Record, Verb};

/// A search begins when a line that pushed the first starts pushes again.
pub(super) fn searches(log: &[Record]) -> Vec<Range<usize>> {
    let is_push = |record: &&Record| record.verb == Verb::Push;
    let opening = log.iter().take_while(|record| record.verb != Verb::Pop);
    let start_lines = HashSet::<Option<u32>>::from_iter(opening.filter(is_push).map(|record| record.line));
    // Where one function does all the pushing, only an empty queue tells that a search is over.
    let do_lines_tell = log.iter().filter(is_push).any(|record| !start_lines.contains(&record.line));
    if log.iter().find(is_push).is_some_and(|first| first.line.is_none() && first.container.is_none()) {
        return Vec::from_iter(std::iter::once(0..log.len()));
    }
    let mut searches = Vec::new();
    let mut begin = 0;
    let mut has_taken = false;
    let mut is_empty = false;
    for (index, record) in log.iter().enumerate() {
        match record.verb {
            Verb::Push if has_taken && start_lines.contains(&record.line) && (do_lines_tell || is_empty) => {
                searches.push(begin..index);
                begin = index;
                has_taken = false;
            }
            Verb::Pop => {
                has_taken = true;
                is_empty = false;
            }
            Verb::Empty => is_empty = true,
            _ => {}
        }
    }
    searches.push(begin..log.len());
    searches
}

/// The part that is about one of `count` cases, if that can be told.
pub(super) fn case(log: &[Record], case: usize, count: usize, restarts: bool) -> Option<Range<usize>> {
    if count == 1 {
        return Some(0..log.len());
    }
    let searches = searches(log);
    if !restarts && searches.len() == count {
        return Some(searches[case].clone());
    }
    // Otherwise the answers divide the cases, unless they are all printed at the end.
    let ends = Vec::from_iter((1..=log.len()).filter(|&end| log[end - 1].verb == Verb::Answer));
    let last_take = log.iter().rposition(|record| record.verb == Verb::Pop)?;
    let is_one_for_each = ends.len() == count && ends[0] <= last_take;
    let stopped_in_this_case = ends.len() == case && (case > 0 || searches.len() == 1);
    if !is_one_for_each && !stopped_in_this_case {
        return None;
    }
    let begin = case.checked_sub(1).map_or(0, |before| ends[before]);
    Some(begin..ends.get(case).copied().unwrap_or(log.len()))
}
