//! Whether a step that bends a rule can lead to a wrong answer.
//!
//! Right programs bend rules harmlessly: they enqueue squares past the last one, or the start twice, or only the
//! farthest roll.

use std::collections::HashSet;

use super::distances::Distances;
use super::search::{Deviation, Ending, ProgramSearch};
use super::step::Breach;
use crate::space::{Reach, Shape, State};

/// The right search, against which a program's is held.
pub(super) struct Truth<'a> {
    search: &'a ProgramSearch,
    reach: Reach,
    /// To the nearest goal, if one can be reached.
    pub goal_distance: Option<u32>,
    /// The depth at which the program met a goal: in its queue, in its table, or one move from its last square.
    pub goal_met: Option<u32>,
    /// The states on the shortest ways to the nearest goals.
    on_the_way: HashSet<State>,
    /// Whether the program came late, or never, to something that the answer needs.
    pub is_answer_late: bool,
}

impl<'a> Truth<'a> {
    pub fn new(search: &'a ProgramSearch, distances: &Distances) -> Self {
        let subject = &search.subject;
        let mut reach = Reach::empty(subject.shape);
        reach.spread(subject.space.as_ref(), &subject.starts);
        let goal_distance = reach.nearest(&subject.goals).map(|(_, distance)| distance);
        let goal_met = goal_met(search, distances);
        let mut truth = Self {
            search,
            reach,
            goal_distance,
            goal_met,
            on_the_way: HashSet::new(),
            is_answer_late: false,
        };
        truth.is_answer_late = match (goal_distance, goal_met) {
            _ if subject.goals.is_empty() => {
                truth.reach.order().any(|state| !subject.is_start(state) && truth.is_late(state))
            }
            (None, _) => false,
            (Some(_), None) => true,
            (Some(right), Some(met)) => met > right && subject.demands.shortest_ways,
        };
        if truth.is_answer_late {
            truth.find_the_ways();
        }
        truth
    }

    fn find_the_ways(&mut self) {
        let subject = &self.search.subject;
        let Some(goal_distance) = self.goal_distance else { return };
        // A free move may lead to a state that left the queue earlier, so one pass from the end may not do.
        loop {
            let known = self.on_the_way.len();
            for state in self.reach.order().rev() {
                let Some(here) = self.reach.distance(state).filter(|&here| here <= goal_distance) else {
                    continue;
                };
                let leads_on = subject.legal_moves(state).iter().any(|tried| {
                    self.on_the_way.contains(&tried.to)
                        && self.reach.distance(tried.to) == Some(here + tried.cost)
                });
                if leads_on || subject.is_goal(state) {
                    self.on_the_way.insert(state);
                }
            }
            if self.on_the_way.len() == known {
                return;
            }
        }
    }

    pub fn is_harmful(&self, deviation: &Deviation) -> bool {
        let search = self.search;
        let entry = &search.entries[deviation.entry];
        // A program that returns on seeing the target has made its last move from the square in hand.
        let gave_the_answer =
            search.hand == Some(deviation.entry) && matches!(search.ending, Ending::Left { line: Some(_) });
        let is_used = entry.has_children || gave_the_answer;
        match deviation.step.breach {
            // A number line may be searched past its end, and a die may be rolled past the last square.
            Breach::OffBoard { .. } if matches!(search.subject.shape, Shape::Numbers { .. }) => false,
            Breach::OffBoard { square, .. } => is_used || self.wraps_onto_the_way(square),
            Breach::IntoWall { .. } => is_used,
            Breach::AfterRival { square, .. } => {
                is_used || search.subject.is_goal(square) && search.hand == Some(deviation.entry)
            }
            Breach::StaysOnJump { square, end, .. } => {
                is_used || search.subject.is_goal(square) || self.delays_the_answer(end)
            }
            Breach::MissedMove { square, .. } if search.subject.demands.restarts => search
                .best_entries
                .get(&square)
                .is_none_or(|&best| search.entries[best].region != entry.region),
            Breach::MissedMove { .. } if search.subject.demands.fixed_order => true,
            Breach::MissedMove { square, .. } | Breach::MissedFreeMove { square, .. } => {
                self.delays_the_answer(square)
            }
            Breach::MissedStart { .. } => self.is_answer_late,
            Breach::Order { .. } => self.is_answer_late || self.stops_on_a_late_goal(),
            Breach::Overwrite { .. } => false,
            _ => true,
        }
    }

    fn stops_on_a_late_goal(&self) -> bool {
        let hand = self.search.hand.map(|hand| &self.search.entries[hand]);
        hand.is_some_and(|hand| {
            self.search.subject.is_goal(hand.state) && Some(hand.depth) > self.goal_distance
        })
    }

    /// In Python a negative index counts from the far edge, so marking it shuts out the square that lies there.
    fn wraps_onto_the_way(&self, State([row, col, floor]): State) -> bool {
        let Shape::Rectangle { rows, cols, floors } = self.search.subject.shape else { return false };
        // A program that also enqueues past the far edges tests its squares later.
        let goes_past =
            self.search.entries.iter().any(|entry| entry.state.0[0] >= rows || entry.state.0[1] >= cols);
        !goes_past
            && self.delays_the_answer(State([
                row.rem_euclid(rows),
                col.rem_euclid(cols),
                floor.rem_euclid(floors),
            ]))
    }

    /// Whether the program is late on this state, and so on the answer too.
    fn delays_the_answer(&self, state: State) -> bool {
        let subject = &self.search.subject;
        let is_needed =
            subject.goals.is_empty() || !subject.demands.shortest_ways || self.on_the_way.contains(&state);
        self.is_answer_late && is_needed && self.is_late(state)
    }

    fn is_late(&self, state: State) -> bool {
        let demands = self.search.subject.demands;
        let Some(right) = self.reach.distance(state) else { return false };
        let is_needed = demands.horizon.is_none_or(|horizon| right <= horizon);
        is_needed && self.search.depth_of(state).is_none_or(|depth| depth > right && demands.shortest_ways)
    }
}

fn goal_met(search: &ProgramSearch, distances: &Distances) -> Option<u32> {
    let subject = &search.subject;
    let enqueued = subject.goals.iter().filter_map(|&goal| search.depth_of(goal));
    let stored = distances
        .given
        .iter()
        .filter(|given| subject.is_goal(given.state) && search.depth_of(given.state).is_none());
    let last =
        if search.ending == Ending::Drained { None } else { search.hand.map(|hand| &search.entries[hand]) };
    let in_sight = last.and_then(|last| {
        let to_goals = subject.legal_moves(last.rests?).into_iter().filter(|tried| subject.is_goal(tried.to));
        to_goals.map(|tried| last.depth + tried.cost).min()
    });
    enqueued.chain(stored.map(|given| given.distance.max(0) as u32)).chain(in_sight).min()
}
