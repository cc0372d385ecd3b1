use fastrand::Rng;

use super::{Barrier, Move, Reach, Shape, Space, State};
use crate::{Problem, Search};

fn random_problem(rng: &mut Rng) -> Option<Problem> {
    if rng.bool() {
        let size = rng.i64(1..60);
        let jumps = Vec::from_iter((0..rng.usize(..8)).map(|_| (rng.i64(1..=size), rng.i64(1..=size))));
        return Problem::snakes(size).die(rng.i64(1..7)).jumps(jumps).build().ok();
    }
    let rows = rng.i64(1..9);
    let cols = rng.i64(1..9);
    let board = if rng.bool() { Problem::knight(rows, cols) } else { Problem::grid(rows, cols) };
    let mut squares = |count| Vec::from_iter((0..count).map(|_| (rng.i64(0..rows), rng.i64(0..cols))));
    board.starts(squares(2)).walls(squares(rows * cols / 4)).no_target().build().ok()
}

#[test]
fn the_plain_search_agrees_with_the_recording() {
    let mut rng = Rng::with_seed(1);
    for problem in std::iter::repeat_with(|| random_problem(&mut rng)).flatten().take(300) {
        let reach = Reach::new(&problem);
        let mut search = Search::new(problem.clone()).unwrap();
        let mut recorded = Vec::new();
        for frame in search.layers() {
            recorded.extend(frame.frontier.iter().map(|&square| (State::from(square), Some(frame.layer))));
        }
        let plain = Vec::from_iter(reach.order().map(|state| (state, reach.distance(state))));
        let goal = reach.nearest(&problem.goals());
        assert_eq!(goal.map(|(_, distance)| distance), search.result().distance, "{problem}");
        // The recording stops at its target.
        assert_eq!(if goal.is_some() { &plain[..recorded.len()] } else { &plain }, recorded, "{problem}");
    }
}

/// From 0 to 9, a step up costs 1 and doubling is free.
struct Doubling;

impl Space for Doubling {
    fn shape(&self) -> Shape {
        Shape::Numbers { last: 9 }
    }

    fn starts(&self) -> Vec<State> {
        vec![State::number(1)]
    }

    fn tries(&self, State([from, ..]): State, visit: &mut dyn FnMut(Move)) {
        for (to, cost) in [(from + 1, 1), (2 * from, 0)] {
            visit(Move {
                to: State::number(to),
                cost,
                via: None,
                barrier: (to > 9).then_some(Barrier::Outside),
            });
        }
    }

    fn goals(&self) -> Vec<State> {
        Vec::new()
    }
}

#[test]
fn a_free_move_wins_over_a_step_that_was_tried_first() {
    let reach = Reach::new(&Doubling);
    // Each binary 1 after the first takes a step.
    for number in 1..=9_i32 {
        assert_eq!(reach.distance(State::number(number)), Some(number.count_ones() - 1));
    }
    assert_eq!(reach.order().len(), 9);
    assert_eq!(reach.path(State::number(6)), [1, 2, 3, 6].map(State::number));
}
