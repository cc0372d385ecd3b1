//! Logs of literal searches, right and wrong, in many notations.

use std::collections::{HashSet, VecDeque};

use super::super::step::Breach;
use super::super::*;
use crate::Square::{self, At, Number};
use crate::space::State;
use crate::trace::Trace;

fn problem(link: &str) -> Problem {
    link.parse().unwrap()
}

fn neighbours(problem: &Problem, square: Square) -> Vec<Square> {
    let board = &problem.board;
    board
        .cell(square)
        .into_iter()
        .flat_map(|cell| board.destinations(cell))
        .map(|cell| board.square(cell))
        .collect()
}

/// The log of a plain search that makes these moves, and spells a square and its distance in this way.
fn log_of(
    problem: &Problem,
    moves: impl Fn(Square) -> Vec<Square>,
    spell: impl Fn(Square, u32) -> String,
) -> String {
    let mut queue: VecDeque<_> = problem.starts().map(|start| (start, 0)).collect();
    let mut seen: HashSet<_> = problem.starts().collect();
    let mut log: String = queue.iter().map(|&(start, _)| format!("push {} @1\n", spell(start, 0))).collect();
    while let Some((here, distance)) = queue.pop_front() {
        log += &format!("pop {} @2\n", spell(here, distance));
        if Some(here) == problem.target() {
            break;
        }
        for there in moves(here).into_iter().filter(|&there| seen.insert(there)) {
            log += &format!("push {} @3\n", spell(there, distance + 1));
            queue.push_back((there, distance + 1));
        }
    }
    log
}

fn plainly(square: Square, _: u32) -> String {
    square.to_string()
}

fn follow(log: &str, cases: &[Problem], case: usize, symptom: Symptom) -> Option<Followed> {
    let subject = Subject::of_board(&cases[case]);
    follow::follow(
        vec![Logged { log: log::read(log), subject, case, case_count: cases.len() }],
        Some(symptom),
    )
}

fn in_squares(step: BlamedStep, problem: &Problem) -> BlamedStep<Square> {
    let square = |state: State| crate::space::Space::shape(problem).square(state);
    BlamedStep::new(step.breach.map(square), step.line, step.tick)
}

fn step(log: &str, problem: &Problem, symptom: Symptom) -> Option<BlamedStep<Square>> {
    let followed = follow(log, std::slice::from_ref(problem), 0, symptom).expect("a search");
    followed.step.map(|step| in_squares(step, problem))
}

fn breach(log: &str, problem: &Problem) -> Breach<Square> {
    step(&log.replace(';', "\n"), problem, Symptom::Wrong).unwrap().breach
}

fn missed(from: Square, square: Square, taken: Option<u32>) -> Breach<Square> {
    Breach::MissedMove { from, square, via: None, taken }
}

#[test]
fn right_searches_break_no_rule_in_any_notation_or_order_of_moves() {
    let spellings: [fn(i32, i32, u32) -> String; 6] = [
        |row, col, _| format!("{row} {col}"),
        |row, col, distance| format!("({col}, {row}, {distance})"),
        |row, col, distance| format!("{} {} {}", distance + 1, row + 1, col + 1),
        |row, col, _| format!("{}", row * 9 + col),
        |row, col, distance| format!("{col} {} {distance}", 6 - row),
        |row, col, distance| format!("[{row}, {distance}, {col}]"),
    ];
    let mut random = fastrand::Rng::with_seed(1);
    for round in 0..120 {
        let mut square = || (random.i64(0..7), random.i64(0..9));
        let (start, other, target) = (square(), square(), square());
        let walls =
            Vec::from_iter((0..8).map(|_| square()).filter(|wall| ![start, other, target].contains(wall)));
        let builder = match round % 4 {
            0 => Problem::grid(7, 9).starts([start, other]).no_target(),
            1 => Problem::grid(7, 9).start(start.0, start.1).target(target.0, target.1),
            _ => Problem::knight(7, 9).start(start.0, start.1).target(target.0, target.1),
        };
        let problem = builder.walls(walls).build().unwrap();
        let shuffled = |square| {
            let mut moves = neighbours(&problem, square);
            fastrand::Rng::with_seed(round).shuffle(&mut moves);
            moves
        };
        for spelling in spellings {
            let spell = |square, distance| match square {
                At(row, col) => spelling(row, col, distance),
                Number(_) => unreachable!(),
            };
            let log = log_of(&problem, shuffled, spell);
            assert_eq!(breach(&log, &problem), Breach::Answer, "{problem}\n{log}");
        }
    }
}

#[test]
fn a_search_that_stops_short_of_the_target_is_not_read_as_starting_on_2() {
    let board = problem("board=snakes&size=9&jumps=7-2");
    let snake_on_9 = |square| {
        let Number(here) = square else { unreachable!() };
        (here + 1..=8.min(here + 6)).map(Number).collect()
    };
    let log = log_of(&board, snake_on_9, |square, distance| format!("{square} {distance}"));
    assert_eq!(breach(&log, &board), missed(Number(3), Number(9), Some(2)));
}

#[test]
fn staying_on_a_ladder_is_blamed_where_it_first_happens() {
    let board = problem("board=snakes&jumps=50-71,77-34,88-39");
    let stays_too = |square| {
        let Number(here) = square else { unreachable!() };
        [neighbours(&board, square), (here + 1..=100.min(here + 6)).map(Number).collect()].concat()
    };
    let step = explain_pasted(&log_of(&board, stays_too, plainly), &board).step.unwrap();
    assert_eq!(
        step.to_string(),
        "Line 3 enqueues 50 from 44. A ladder starts on 50, so the token cannot stay there: it goes on to 71."
    );
}

#[test]
fn a_jump_may_be_taken_when_its_start_leaves_the_queue() {
    let board = problem("board=snakes&size=8&die=2&jumps=2-6");
    let rolls_from_the_end = "push 1;pop 1;push 2;push 3;pop 2;push 7;push 8;pop 3;push 4;push 5;pop 7;pop 8";
    assert_eq!(breach(rolls_from_the_end, &board), Breach::Answer);
    let enqueues_the_end =
        "push 1 0;pop 1 0;push 2 1;push 3 1;pop 2 1;push 6 1;pop 6 1;push 7 2;push 8 2;unfinished";
    assert_eq!(breach(enqueues_the_end, &board), Breach::Answer);
    let pays_for_it =
        "push 1 0;pop 1 0;push 2 1;push 3 1;pop 2 1;push 6 2;pop 6 2;push 7 3;push 8 3;unfinished";
    let due = Breach::WrongDistance { from: Number(2), square: Number(6), given: 2, had: 1, due: 1 };
    assert_eq!(breach(pays_for_it, &board), due);
}

#[test]
fn a_missed_move_is_blamed_only_if_it_delays_the_answer() {
    let board = problem("board=snakes&size=7&die=3");
    let only_the_farthest = "push 1;pop 1;push 4;pop 4;push 7;pop 7";
    assert_eq!(breach(only_the_farthest, &board), Breach::Answer);
    let never_three =
        "push 1;pop 1;push 2;push 3;pop 2;push 4;pop 3;push 5;pop 4;push 6;pop 5;push 7;pop 6;pop 7";
    assert_eq!(breach(never_three, &board), missed(Number(1), Number(4), None));
}

#[test]
fn the_last_square_in_hand_must_try_its_moves_unless_the_search_stopped_early() {
    let row = problem("board=grid&size=1x3");
    let log = "push 0 0;pop 0 0;push 0 1;pop 0 1";
    assert_eq!(breach(log, &row), missed(At(0, 1), At(0, 2), None));
    assert_eq!(breach(&format!("{log};unfinished"), &row), Breach::Answer);
}

#[test]
fn a_square_off_the_board_is_harmless_until_it_is_expanded() {
    let board = problem("size=4&start=3,0&target=0,0");
    let leaps = |square, side: i32| {
        let At(row, col) = square else { unreachable!() };
        let all = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];
        let is_inside = (0..side).contains(&row) && (0..side).contains(&col);
        if is_inside { all.map(|(down, right)| At(row + down, col + right)).into() } else { Vec::new() }
    };
    assert_eq!(breach(&log_of(&board, |square| leaps(square, 4), plainly), &board), Breach::Answer);
    let too_wide = log_of(&board, |square| leaps(square, 5), plainly);
    assert_eq!(breach(&too_wide, &board), Breach::OffBoard { from: At(3, 0), square: At(4, 2) });
}

#[test]
fn order_starts_and_distances_have_their_rules() {
    let board = problem("board=snakes&size=6&die=2");
    let stack = "push 1;pop 1;push 2;push 3;pop 3;push 4;push 5;pop 5;push 6;pop 6";
    let order = Breach::Order { square: Number(5), distance: 2, nearer: Number(2), nearest: 1 };
    assert_eq!(breach(stack, &board), order);

    let table = "push 1;pop 1;set 2 1;push 2;set 3 1;push 3;pop 2;set 3 2;set 4 2;push 4;pop 3;set 5 3;push 5;unfinished";
    let overwrite = Breach::Overwrite { from: Number(2), square: Number(3), given: 2, earlier: 1 };
    assert_eq!(breach(&format!("{table};pop 4;set 6 3;push 6"), &board), overwrite);

    let two = problem("board=grid&size=1x4&starts=0,0;0,3&target=none");
    assert_eq!(
        breach("push 0 0;pop 0 0;push 0 1;pop 0 1;push 0 2;pop 0 2", &two),
        Breach::MissedStart { square: At(0, 3) }
    );
}

#[test]
fn a_repeat_is_blamed_only_for_slowness() {
    let board = problem("board=snakes&size=6&die=2");
    let log = "push 1;pop 1;push 2;push 3;pop 2;push 3 @9;push 4;pop 3;push 4 @9;push 5;pop 3;push 4 @9;push 5 @9;pop 4;push 6;unfinished";
    assert_eq!(breach(log, &board), Breach::Answer);
    let step = step(&log.replace(';', "\n"), &board, Symptom::Slow).unwrap();
    assert_eq!(
        (step.breach, step.line),
        (Breach::Repeat { from: Number(3), square: Number(4), times: 3 }, Some(9))
    );
}

#[test]
fn a_queue_that_is_kept_from_the_case_before_is_named() {
    let cases = [problem("size=4&target=1,2"), problem("size=4&start=3,3&target=0,0")];
    let log = "push 0 0 @1\npop 0 0 @2\npush 1 2 @3\npush 2 1 @3\npop 1 2 @2\npush 3 3 @1\npop 2 1 @2\npush 0 0 @3\n";
    let step = in_squares(follow(log, &cases, 1, Symptom::Wrong).unwrap().step.unwrap(), &cases[1]);
    assert_eq!((step.breach, step.line), (Breach::Leftover { square: At(2, 1) }, Some(2)));
}

#[test]
fn text_that_tells_of_no_search_is_not_followed() {
    let board = [problem("size=8")];
    let huge =
        "push 99999999999999 -99999999999999\npop 99999999999999 -99999999999999\npush 7 99999999999999";
    for text in ["", "hello", "push", "push 0 0", "pop x y", "pop 50 60\npush 70 90", "set 1 2 3", huge] {
        assert!(follow(text, &board, 0, Symptom::Wrong).is_none(), "{text}");
    }
}

#[test]
fn a_replay_holds_the_queue_of_the_log_at_every_tick() {
    let board = problem("board=snakes&size=30&jumps=3-22,27-1");
    let log = log_of(&board, |square| neighbours(&board, square), plainly);
    let mut replay = explain_pasted(&log, &board).into_replay().unwrap();
    let mut queue = VecDeque::new();
    for (tick, record) in (0..).zip(log::read(&log)) {
        match record.verb {
            Verb::Push => queue.push_back(record.item.numbers[0] as u32),
            _ => drop(queue.pop_front()),
        }
        replay.seek(tick);
        assert_eq!(VecDeque::from_iter(replay.queue().map(|queued| queued.cell)), queue);
        assert_eq!(replay.line(), record.line);
    }
    let route = Vec::from_iter(replay.route().iter().map(|stop| (stop.cell, stop.roll)));
    assert_eq!(route, [(1, None), (22, Some(2)), (24, Some(2)), (30, Some(6))]);
}

#[test]
fn a_replay_lists_items_that_are_off_the_board() {
    let log = "push 3 3\npop 3 3\npush 1 4\npush 1 2\nunfinished";
    let mut replay = explain_pasted(log, &problem("size=4&start=3,3&target=2,2")).into_replay().unwrap();
    replay.seek(3);
    let items = (0..replay.item_count()).map(|place| replay.item(place).unwrap());
    let items = Vec::from_iter(items.map(|(place, distance)| (place.square.unwrap(), distance)));
    assert_eq!(items, [(At(1, 4), 1), (At(1, 2), 1)]);
}

#[test]
fn a_jump_to_its_own_square_is_called_no_ladder() {
    let board = problem("board=snakes&size=3&die=1&jumps=2-2");
    assert_eq!(breach("push 1;pop 1", &board), missed(Number(1), Number(2), None));
}

/// As the loggers of other languages write it: the seen squares are a container too, and the head is read first.
#[test]
fn the_queue_is_found_among_other_containers_when_its_head_is_removed_last() {
    let log = "push 1 #1 @3;push 1 #2 @4;peek 1 #2 @6;peek 1 #2 @6;push 2 #1 @8;push 2 #2 @9;push 3 #1 @8;push 3 #2 @9;\
        pop 1 #2 @11;peek 2 #2 @6;push 5 #1 @8;push 5 #2 @9;pop 2 #2 @11;peek 3 #2 @6;pop 3 #2 @11";
    let step = step(&log.replace(';', "\n"), &problem("board=snakes&size=6&die=2"), Symptom::Wrong).unwrap();
    assert_eq!((step.breach, step.line), (Breach::NotAMove { from: Number(2), square: Number(5) }, Some(9)));
}

#[test]
fn a_missed_move_has_a_line_only_if_one_test_turned_it_away() {
    let board = problem("board=snakes&size=3&die=1");
    let line =
        |skips: &str| step(&format!("push 1\npop 1 @5\n{skips}"), &board, Symptom::Wrong).unwrap().line;
    assert_eq!(line("skip 2 @7"), Some(7));
    assert_eq!(line("skip 3 @7"), None);
    assert_eq!(line("skip 2 @7\nskip 2 @9"), None);
}

#[test]
fn a_slow_line_is_named_only_if_it_stands_out() {
    let slow = |text: &str| slow_line::find(&log::read(text)).map(|step| (step.line, step.breach));
    let heavy = Breach::SlowLine { percent: 90, runs: 1000, heavy: true };
    assert_eq!(slow("time 900000 1000 @7\ntime 100000 500000 @8"), Some((Some(7), heavy)));
    assert_eq!(slow("time 90000 1000 @7"), None);
    assert_eq!(slow(&"time 900000 1000 @7\n".repeat(4)), None);
}
