//! Each counterexample shows its mistake, and is an input that the user's judge could set.

use super::*;
use crate::mistakes::machine::Machine;
use crate::trace::Trace;
use crate::{Format, parse};

/// A mistake, and the format of its board if it has one.
type Elsewhere = (Mistake, Option<&'static str>);

/// A user's board, the formats that may have brought it, and the mistakes whose board is of another judge or of none.
const USERS: &[(&str, &[&str], &[Elsewhere])] = &[
    ("size=20", &["knight", "uva-439", "spoj-nakanj", "gfg-knight"], &[]),
    ("size=20&starts=0,0;1,1", &["knight"], &[(Mistake::FirstStart, None), (Mistake::SearchPerStart, None)]),
    ("board=snakes", &["snakes", "hackerrank-snakes", "leetcode-909"], SNAKES_ELSEWHERE),
    ("board=snakes&size=36", &["leetcode-909"], SNAKES_ELSEWHERE),
    ("board=snakes&size=30", &["gfg-snakes"], SNAKES_ELSEWHERE),
    (
        "board=grid",
        &["boj-2178", "cses-labyrinth", "drawn-maze"],
        &[(Mistake::NeighbourTest, Some("leetcode-1091"))],
    ),
    ("edges=1-2,2-3&starts=1,2&target=3", &[], &[]),
    ("board=grid&leap=0,1;1,1", &["leetcode-1091"], &[]),
    (
        "board=grid&starts=0,0;1,1&target=none",
        &["boj-7576", "leetcode-994"],
        // With no target it never ends, on any board.
        &[(Mistake::NeverMark, Some("boj-2178"))],
    ),
];

const SNAKES_ELSEWHERE: &[Elsewhere] = &[
    (Mistake::ChainedJumps, Some("leetcode-909")),
    // These two are wrong only if the start is the target, or the start of a jump.
    (Mistake::NeighbourTest, None),
    (Mistake::MarkLanding, None),
];

fn assert_legal(format: &str, problem: &Problem) {
    let format: Format = format.parse().unwrap();
    let text = format.write(problem).unwrap_or_else(|| panic!("{format} cannot hold {problem}"));
    let parsed = parse(&text, Some(format)).unwrap();
    assert!(parsed.notes.is_empty(), "{format}, {problem}: {:?}", parsed.notes);
    assert_eq!(format.write(&parsed.cases[0].problem), Some(text));
}

/// What a judge asks for: the moves to the target, or else the greatest distance; -1 if a square is not reached.
fn printed(problem: &Problem, mistake: Option<Mistake>) -> i32 {
    let mut machine = Machine::new(problem.clone(), mistake);
    while machine.end.is_none() {
        machine.step();
    }
    if problem.target.is_some() {
        return machine.end.unwrap().unwrap();
    }
    let cells = 0..problem.board.cell_count() as u32;
    let distances: Vec<_> = cells.filter_map(|cell| machine.distance(cell)).collect();
    let crate::board::Board::Rectangle(rect) = &problem.board else { unreachable!() };
    let reaches_all = distances.len() + rect.walls.count_ones(..) == problem.board.square_count() as usize;
    if reaches_all { distances.into_iter().max().unwrap() as i32 } else { -1 }
}

#[test]
fn every_mistake_has_a_small_board_that_shows_it() {
    for (link, ..) in USERS {
        let like: Problem = link.parse().unwrap();
        for &mistake in Mistake::ALL {
            let example = mistake.counterexample(&like);
            assert_eq!(example.is_some(), mistake.applies_to(&like), "{mistake} like {link}");
            let Some(example) = example else { continue };
            assert_eq!(example.board.name(), like.board.name());
            assert!(example.board.square_count() <= 100);
            let outcome = Comparison::new(&example, Some(mistake)).advance(u32::MAX).unwrap();
            let can_be_slow = matches!(
                mistake,
                Mistake::LateMark | Mistake::NeverMark | Mistake::UncheckedJump | Mistake::SearchPerStart
            );
            let shows = printed(&example, Some(mistake)) != printed(&example, None)
                || can_be_slow && outcome.enqueues > 5 * outcome.right_enqueues;
            assert!(shows, "{mistake} on {example}: {outcome:?}");
        }
    }
}

#[test]
fn a_counterexample_is_legal_at_the_users_judge() {
    for (link, formats, elsewhere) in USERS {
        let like: Problem = link.parse().unwrap();
        for &mistake in Mistake::ALL {
            let Some(example) = mistake.counterexample(&like) else { continue };
            let other = elsewhere.iter().find(|(exception, _)| *exception == mistake);
            for format in other.map_or(*formats, |(_, format)| format.as_slice()) {
                assert_legal(format, &example);
            }
        }
    }
}

#[test]
fn every_board_is_valid_and_serves_some_mistake() {
    for list in USERS.iter().flat_map(|(link, ..)| lists_for(&link.parse().unwrap())) {
        assert_eq!(list.problems().count(), list.boards.len(), "{:?}", list.boards);
        let used: Vec<_> = Mistake::ALL.iter().filter_map(|&mistake| list.exposing(mistake)).collect();
        let unused = list.problems().filter(|problem| !used.contains(problem));
        assert_eq!(unused.map(|problem| problem.to_string()).collect::<Vec<_>>(), [""; 0]);
    }
}
