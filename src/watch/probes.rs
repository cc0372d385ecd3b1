//! Probes are the inputs on which a program's reading is settled. A failing input is shrunk until many readings fit
//! it. A probe is lopsided and has enough walls or jumps that only one does.

use std::cmp::Reverse;

use crate::space::{Barrier, Reach, Shape, State};
use crate::task::{AnyCase, Case, Input, Task};

const CASES_LOOKED_AT: usize = 60;
/// Where each case takes long to search, as on a long number line.
const LONG_CASES_LOOKED_AT: usize = 6;
const MOST_WORK_OF_A_SHORT_CASE: u32 = 20_000;
/// More states or obstacles than these tell no more.
const ENOUGH_STATES: usize = 30;
const ENOUGH_OBSTACLES: usize = 12;

/// Two inputs that differ in their shape or their start, if the task allows that. The first case of each is the probe.
pub(crate) fn choose(task: &Task) -> Vec<Input> {
    let is_long = task.random(0).next().is_some_and(|case| case.work() > MOST_WORK_OF_A_SHORT_CASE);
    let mut cases =
        Vec::from_iter(task.random(0).take(if is_long { LONG_CASES_LOOKED_AT } else { CASES_LOOKED_AT }));
    cases.sort_by_cached_key(|case| (Reverse(merit(task, case.as_ref())), case.size()));
    let Some(first) = cases.first() else { return Vec::new() };
    let differs = |case: &&AnyCase| case.shape() != first.shape() || case.starts() != first.starts();
    let second = cases.iter().find(differs).or(cases.get(1));
    [Some(first), second].into_iter().flatten().map(|case| task.padded(vec![case.clone()])).collect()
}

/// Compared in this order: how many states are searched, how lopsided the case is, how many obstacles are met.
fn merit(task: &Task, case: &dyn Case) -> (usize, usize, usize) {
    let reach = Reach::new(case);
    let goal = reach.nearest(&case.goals()).map_or(u32::MAX, |(_, distance)| distance);
    let before_the_goal = reach.order().take_while(|&state| reach.distance(state) < Some(goal));
    let searched = if task.restarts() { case.places() } else { before_the_goal.collect() };
    let mut obstacles = 0;
    for &state in &searched {
        case.tries(state, &mut |tried| {
            obstacles += usize::from(
                tried.barrier == Some(Barrier::Wall) || tried.via.is_some() || tried.to.0[2] != state.0[2],
            );
        });
    }
    let asymmetries = match (case.shape(), case.starts().first()) {
        (Shape::Rectangle { rows, cols, floors }, Some(&State([row, col, _]))) => {
            let off_the_axes =
                row != col && row + col != rows - 1 && 2 * row != rows - 1 && 2 * col != cols - 1;
            let sides_differ = rows != cols && rows != floors && cols != floors;
            usize::from(off_the_axes) + usize::from(sides_differ) + usize::from(rows.min(cols) > 2)
        }
        _ => 0,
    };
    (searched.len().min(ENOUGH_STATES), asymmetries, obstacles.min(ENOUGH_OBSTACLES))
}
