//! Against the search as a textbook writes it.

use fastrand::Rng;

use super::*;
use crate::Square;
use crate::problem::samples::random_graphs;

/// What a tick did, and the stack after it, bottom first.
type Tick = (EventKind, Square, Vec<Cell>);

struct Recursive<'a> {
    problem: &'a Problem,
    visited: Vec<Cell>,
    ticks: Vec<Tick>,
}

impl Recursive<'_> {
    fn visit(&mut self, path: &[Cell], arrival: EventKind) -> bool {
        let (board, (&here, below)) = (&self.problem.board, path.split_last().unwrap());
        self.visited.push(here);
        self.ticks.push((arrival, board.square(*below.last().unwrap_or(&here)), path.to_vec()));
        let tick = |kind, stack: &[Cell]| (kind, board.square(here), stack.to_vec());
        if Some(here) == self.problem.target {
            self.ticks.push(tick(EventKind::Found, path));
            return true;
        }
        for index in 0..board.move_count(here) {
            match board.landing(here, index).ground {
                Ground::OffBoard => self.ticks.push(tick(EventKind::OffBoard, path)),
                Ground::Wall => self.ticks.push(tick(EventKind::Wall, path)),
                Ground::Open(there) if self.visited.contains(&there) => {
                    self.ticks.push(tick(EventKind::Seen, path));
                }
                Ground::Open(there) => {
                    if self.visit(&[path, &[there]].concat(), EventKind::Enqueue) {
                        return true;
                    }
                }
            }
        }
        self.ticks.push(tick(EventKind::Take, below));
        false
    }
}

fn recursive_ticks(problem: &Problem) -> Vec<Tick> {
    let mut search = Recursive { problem, visited: Vec::new(), ticks: Vec::new() };
    for &start in &problem.starts {
        if !search.visited.contains(&start) && search.visit(&[start], EventKind::Start) {
            break;
        }
    }
    search.ticks
}

fn random_problem(rng: &mut Rng) -> Option<Problem> {
    let floods = rng.u8(..4) == 0;
    if rng.u8(..3) == 0 {
        let size = rng.i64(1..60);
        let jumps: Vec<_> = (0..rng.u8(..9)).map(|_| (rng.i64(1..=size), rng.i64(1..=size))).collect();
        let snakes = Problem::snakes(size).die(rng.i64(1..7)).jumps(jumps).target(rng.i64(1..=size));
        return if floods { snakes.no_target() } else { snakes }.build().ok();
    }
    let (rows, cols, starts, walls) = (rng.i64(1..9), rng.i64(1..9), rng.usize(1..4), rng.usize(..14));
    let board = if rng.bool() { Problem::knight(rows, cols) } else { Problem::grid(rows, cols) };
    let mut squares = std::iter::repeat_with(|| (rng.i64(0..rows), rng.i64(0..cols)));
    let (row, col) = squares.next()?;
    let board = board.target(row, col).starts(squares.by_ref().take(starts)).walls(squares.take(walls));
    if floods { board.no_target() } else { board }.build().ok()
}

#[test]
fn every_tick_agrees_with_a_recursive_search() {
    let mut rng = Rng::with_seed(1882);
    let boards = std::iter::repeat_with(|| random_problem(&mut rng)).flatten().take(400);
    for problem in boards.chain(random_graphs(200)) {
        let (expected, mut search) = (recursive_ticks(&problem), DepthFirst::new(problem.clone()).unwrap());
        for (tick, (kind, from, stack)) in expected.iter().enumerate() {
            if tick > 0 {
                search.step();
            }
            assert_eq!((search.event.kind, search.event.from), (*kind, Some(*from)), "{problem}");
            assert!(search.queue().map(|entry| entry.cell).eq(stack.iter().rev().copied()), "{problem}");
            assert_eq!(search.is_done(), tick + 1 == expected.len(), "{problem}");
            if let Some((&top, below)) = stack.split_last() {
                assert_eq!(search.distance(top), Some(below.len() as u32));
                assert_eq!(search.mark(top).parent, below.last().copied());
            }
        }
        let (kind, _, stack) = expected.last().unwrap();
        let route: Vec<_> = search.route().iter().map(|stop| stop.cell).collect();
        assert_eq!(route, if *kind == EventKind::Found { &stack[..] } else { &[] }, "{problem}");
    }
}

fn finished(problem: Problem) -> DepthFirst {
    let mut search = DepthFirst::new(problem).unwrap();
    while !search.is_done() {
        search.step();
    }
    search
}

#[test]
fn its_route_tells_the_rolls_and_jumps() {
    let search = finished(Problem::snakes(9).jumps([(3, 8)]).build().unwrap());
    let route: Vec<_> = search.route().iter().map(|stop| (stop.cell, stop.roll, stop.via)).collect();
    let ladder = Some(Square::Number(3));
    assert_eq!(route, [(1, None, None), (2, Some(1), None), (8, Some(1), ladder), (9, Some(1), None)]);
}

#[test]
fn a_million_squares_deep_needs_no_call_stack() {
    let flood = || finished(Problem::grid(1000, 1000).no_target().build().unwrap());
    let search = std::thread::Builder::new().stack_size(64 << 10).spawn(flood).unwrap().join().unwrap();
    assert_eq!(search.enqueues(), 1_000_000);
    assert!(search.layer() > 500_000);
}
