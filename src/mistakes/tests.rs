//! The machine against the recording, and the figures that `docs/mistakes.md` quotes.
//! `tests/node/mistakes.test.mjs` compares every mistake with a separate program.

use fastrand::Rng;

use super::Mistake;
use super::comparison::{Comparison, Outcome, Verdict};
use super::machine::{Cutoff, ENQUEUE_CAP, Machine, WORK_CAP};
use crate::board::Board;
use crate::picture::{self, Window};
use crate::problem::samples::random_graphs;
use crate::search::recording::Recording;
use crate::trace::Trace;
use crate::trace::still::Still;
use crate::{Position, Problem, Square};

const WHOLE_BOARD: Window = Window { row: 0, col: 0, rows: u32::MAX, cols: u32::MAX };

fn random_problem(rng: &mut Rng) -> Problem {
    loop {
        let floods = rng.u8(..5) == 0;
        let built = if rng.bool() {
            let (rows, cols) = (rng.i64(1..10), rng.i64(1..10));
            let (a, b) = if rng.bool() { (1, 2) } else { (rng.i64(0..3), rng.i64(1..4)) };
            let walls: Vec<_> = (0..rng.u8(..8)).map(|_| (rng.i64(0..rows), rng.i64(0..cols))).collect();
            let knight = Problem::knight(rows, cols)
                .leap(a, b)
                .walls(walls)
                .start(rng.i64(0..rows), rng.i64(0..cols))
                .target(rng.i64(0..rows), rng.i64(0..cols));
            if floods { knight.no_target() } else { knight }.build()
        } else {
            let size = rng.i64(1..60);
            let jumps: Vec<_> = (0..rng.u8(..9)).map(|_| (rng.i64(1..=size), rng.i64(1..=size))).collect();
            let snakes = Problem::snakes(size)
                .die(rng.i64(1..9))
                .jumps(jumps)
                .start(rng.i64(0..=size / 2))
                .target(rng.i64(1..=size));
            if floods { snakes.no_target() } else { snakes }.build()
        };
        // Now and then a wall falls on a marker, or two jumps on one square.
        if let Ok(problem) = built {
            return problem;
        }
    }
}

fn random_problems(count: usize) -> impl Iterator<Item = Problem> {
    let mut rng = Rng::with_seed(16928);
    (0..count).map(move |_| random_problem(&mut rng)).chain(random_graphs(count / 2))
}

fn compare(problem: &Problem, mistake: Mistake) -> Outcome {
    Comparison::new(problem, Some(mistake)).advance(u32::MAX).unwrap()
}

fn outcome(link: &str, mistake: Mistake) -> Outcome {
    compare(&link.parse().unwrap(), mistake)
}

#[test]
fn with_no_mistake_every_tick_equals_the_recording() {
    for problem in random_problems(500) {
        let mut recording = Recording::new(problem.clone()).unwrap();
        let mut machine = Machine::new(problem.clone(), None);
        for tick in 0..=recording.reach(Position::End) {
            let (frame, still) = (recording.frame(tick), Still::new(&recording, tick, None));
            let queue: Vec<_> = machine.leaving().map(|cell| problem.board.square(cell)).collect();
            assert_eq!(
                (
                    machine.tick,
                    machine.event,
                    queue,
                    machine.enqueues(),
                    machine.layer(),
                    machine.end.is_some()
                ),
                (tick, frame.event, frame.queue, frame.visited, frame.layer, frame.done),
                "{problem}"
            );
            assert_eq!(
                picture::marks(&machine, WHOLE_BOARD),
                picture::marks(&still, WHOLE_BOARD),
                "{problem}"
            );
            assert!(machine.waiting().eq(still.waiting()), "{problem}");
            assert!(machine.queue().eq(still.queue()), "{problem}");
            assert_eq!((machine.queue_split(), machine.route()), (still.queue_split(), still.route()));
            for cell in 0..problem.board.cell_count() as u32 {
                assert_eq!(machine.place_in_queue(cell), still.place_in_queue(cell), "{problem}");
            }
            machine.step();
        }
        let solution = recording.solution();
        let route: Vec<_> = machine.route().into_iter().map(|stop| problem.board.square(stop.cell)).collect();
        assert_eq!(machine.end, Some(Ok(solution.distance.map_or(-1, |distance| distance as i32))));
        assert_eq!(route, solution.path);
    }
}

#[test]
fn the_two_part_at_the_first_tick_that_looks_different() {
    let look = |machine: &Machine| {
        let cells = 0..machine.board().cell_count() as u32;
        let mut queue: Vec<_> = machine.leaving().collect();
        queue.sort_unstable();
        (machine.event.from, machine.end, queue, cells.map(|cell| machine.distance(cell)).collect::<Vec<_>>())
    };
    for problem in random_problems(60) {
        // An optional jump takes a tick more, and swapped axes can find the same squares in another order. Either puts
        // the two out of step even where their queues agree.
        let keeps_step =
            |mistake: &&Mistake| !matches!(mistake, Mistake::OptionalJumps | Mistake::SwappedAxes);
        for &mistake in Mistake::ALL.iter().filter(keeps_step) {
            let [mut right, mut wrong] = [None, Some(mistake)].map(|it| Machine::new(problem.clone(), it));
            while right.end.is_none() && look(&right) == look(&wrong) {
                right.step();
                wrong.step();
            }
            let expected = (look(&right) != look(&wrong)).then_some(wrong.tick);
            assert_eq!(compare(&problem, mistake).parts_at, expected, "{mistake} on {problem}");
        }
    }
}

#[test]
fn an_optional_jump_parts_only_where_the_token_stays() {
    assert_eq!(outcome("board=snakes&jumps=4-30", Mistake::OptionalJumps).parts_at, Some(4));
    assert_eq!(outcome("board=snakes&jumps=4-4", Mistake::OptionalJumps).parts_at, None);
}

#[test]
fn a_route_has_the_rolls_that_were_made() {
    // A roll of 2 lands on 3, but its ladder leads away. The token comes to rest there by the snake on 5.
    let problem = "board=snakes&size=20&target=3&jumps=5-3,3-9".parse().unwrap();
    let mut comparison = Comparison::new(&problem, Some(Mistake::LateMark));
    comparison.advance(u32::MAX);
    let last = comparison.wrong.route()[1];
    assert_eq!((last.cell, last.roll, last.via), (3, Some(4), Some(Square::Number(5))));
}

#[test]
fn marking_late_is_slow_but_never_wrong() {
    let figures = |link| {
        let outcome = outcome(link, Mistake::LateMark);
        (outcome.verdict, outcome.enqueues, outcome.right_enqueues)
    };
    assert_eq!(figures("size=8"), (Verdict::Slow, 691, 64));
    assert_eq!(figures("size=20"), (Verdict::Slow, 1_265_271, 400));
    for problem in random_problems(200).filter(|problem| problem.target.is_some()) {
        assert_ne!(compare(&problem, Mistake::LateMark).verdict, Verdict::Wrong, "{problem}");
    }
}

#[test]
fn marking_the_landing_only_repeats_squares_on_the_judges_samples() {
    let verdicts = [
        "32-62,42-68,12-98,95-13,97-25,93-37,79-27,75-19,49-47,67-17",
        "8-52,6-80,26-42,2-72,51-19,39-11,37-29,81-3,59-5,79-23,53-7,43-33,77-21",
    ]
    .map(|jumps| outcome(&format!("board=snakes&jumps={jumps}"), Mistake::MarkLanding).verdict);
    assert_eq!(verdicts, [Verdict::Harmless, Verdict::Slow]);
}

#[test]
fn two_mistakes_are_wrong_only_because_of_the_start() {
    for problem in random_problems(2000) {
        let is_wrong = |mistake| compare(&problem, mistake).verdict == Verdict::Wrong;
        let starts_on_the_target = problem.starts.iter().any(|&start| problem.target == Some(start));
        assert_eq!(is_wrong(Mistake::NeighbourTest), starts_on_the_target, "{problem}");
        let starts_on_a_jump =
            matches!(&problem.board, Board::Snakes(track) if track.jump_from(problem.starts[0]).is_some());
        assert!(starts_on_a_jump || !is_wrong(Mistake::MarkLanding), "{problem}");
    }
}

#[test]
fn a_students_answer_names_the_mistakes_that_give_it() {
    let diagnose = |link: &str, printed| -> Vec<Mistake> {
        Mistake::ALL.iter().copied().filter(|&it| outcome(link, it).answer == Some(printed)).collect()
    };
    let snake_helps = "board=snakes&jumps=2-60,30-98,65-25";
    assert_eq!(diagnose(snake_helps, 6), [Mistake::IgnoreSnakes, Mistake::AvoidSnakes]);
    let jumps_are_forced = "board=snakes&jumps=2-92,94-3,95-4,96-5,97-6,98-7";
    assert_eq!(diagnose(jumps_are_forced, 3), [Mistake::OptionalJumps, Mistake::IgnoreSnakes]);
}

#[test]
fn an_unchecked_jump_is_never_wrong_but_a_row_of_snakes_makes_it_explode() {
    for problem in random_problems(300).filter(|problem| problem.target.is_some()) {
        let outcome = Comparison::new(&problem, Some(Mistake::UncheckedJump)).advance(20_000);
        assert!(outcome.is_none_or(|outcome| outcome.verdict != Verdict::Wrong), "{problem}");
    }
    let exploded = outcome("board=snakes&jumps=60-62,9-6,10-2,11-7,12-8,13-3", Mistake::UncheckedJump);
    assert_eq!((exploded.cutoff, exploded.right_answer), (Some(Cutoff::Enqueues), 18));
}

#[test]
fn too_wide_a_bound_takes_a_short_cut_outside_the_board() {
    let problem: Problem = "size=4&start=3,0&target=0,0".parse().unwrap();
    let mut comparison = Comparison::new(&problem, Some(Mistake::WideBound));
    let outcome = comparison.advance(u32::MAX).unwrap();
    assert_eq!((outcome.answer, outcome.right_answer), (Some(3), 5));
    let route: Vec<_> = comparison.wrong.route().iter().map(|stop| problem.board.square(stop.cell)).collect();
    assert_eq!(route, [(3, 0), (4, 2), (2, 1), (0, 0)].map(|(row, col)| Square::At(row, col)));
}

#[test]
fn several_starts_must_enter_the_queue_together() {
    let corridor = "board=grid&size=1x9&starts=0,0;0,8&target=none";
    let distances = |mistake| {
        let problem: Problem = corridor.parse().unwrap();
        let mut comparison = Comparison::new(&problem, Some(mistake));
        let outcome = comparison.advance(u32::MAX).unwrap();
        let distance = |col| comparison.wrong.distance(problem.board.cell(Square::At(0, col))?);
        (outcome.verdict, outcome.parts_at, outcome.enqueues, (0..9).filter_map(distance).collect::<Vec<_>>())
    };
    assert_eq!(distances(Mistake::FirstStart), (Verdict::Wrong, Some(0), 8, vec![0, 1, 2, 3, 4, 5, 6, 7, 0]));
    assert_eq!(
        distances(Mistake::SearchPerStart),
        (Verdict::Slow, Some(0), 12, vec![0, 1, 2, 3, 4, 3, 2, 1, 0])
    );
}

#[test]
fn a_runaway_search_is_stopped_and_says_why() {
    let flooded = outcome("size=8&target=none", Mistake::NeverMark);
    assert_eq!((flooded.verdict, flooded.answer), (Verdict::Capped, None));
    assert_eq!((flooded.cutoff, flooded.enqueues), (Some(Cutoff::Enqueues), ENQUEUE_CAP));

    let large_die = outcome("board=snakes&size=3&die=100&jumps=3-1", Mistake::NeverMark);
    assert_eq!((large_die.cutoff, large_die.ticks), (Some(Cutoff::Ticks), WORK_CAP));

    let circle = outcome("board=snakes&jumps=3-9,9-3", Mistake::ChainedJumps);
    assert_eq!((circle.cutoff, circle.ticks, circle.parts_at), (Some(Cutoff::EndlessJumps), 3, Some(3)));
}

#[test]
fn a_flood_is_judged_by_its_distances() {
    assert_eq!(outcome("size=8&target=none", Mistake::Stack).verdict, Verdict::Wrong);
    assert_eq!(outcome("size=8&target=none", Mistake::LateMark).verdict, Verdict::Slow);
    assert_eq!(outcome("board=snakes&target=none", Mistake::AvoidSnakes).verdict, Verdict::Harmless);
}
