//! The plain search: a literal queue, run until it is empty.

use std::collections::VecDeque;

use super::{Shape, Space, State};

const NONE: u32 = u32::MAX;

/// All that can be reached in a space, and how. A move that costs nothing puts its state at the front of the queue.
pub(crate) struct Reach {
    shape: Shape,
    /// By the index of a state, as are the parents.
    distances: Vec<u32>,
    parents: Vec<u32>,
    /// Indexes of states.
    order: Vec<u32>,
}

impl Reach {
    /// Searches from the starts of the space. It does not stop at a goal.
    pub fn new(space: &dyn Space) -> Self {
        let mut reach = Self::empty(space.shape());
        reach.spread(space, &space.starts());
        reach
    }

    /// Nothing is reached until `spread` is called.
    pub fn empty(shape: Shape) -> Self {
        let count = shape.state_count();
        Self { shape, distances: vec![NONE; count], parents: vec![NONE; count], order: Vec::new() }
    }

    /// Searches on from more starts. Returns how many states left the queue.
    pub fn spread(&mut self, space: &dyn Space, starts: &[State]) -> usize {
        let before = self.order.len();
        let mut queue = VecDeque::new();
        for index in starts.iter().filter_map(|&start| self.shape.index(start)) {
            if self.distances[index] != 0 {
                self.distances[index] = 0;
                queue.push_back((index, 0));
            }
        }
        while let Some((here, distance)) = queue.pop_front() {
            // A free move has found a shorter way since this entry was made.
            if distance > self.distances[here] {
                continue;
            }
            self.order.push(here as u32);
            space.tries(self.shape.state(here), &mut |tried| {
                let (None, Some(next)) = (tried.barrier, self.shape.index(tried.to)) else { return };
                let further = distance + tried.cost;
                if further < self.distances[next] {
                    self.distances[next] = further;
                    self.parents[next] = here as u32;
                    if tried.cost == 0 {
                        queue.push_front((next, further));
                    } else {
                        queue.push_back((next, further));
                    }
                }
            });
        }
        self.order.len() - before
    }

    /// The least cost from a start. `None` for a state that is not reached.
    pub fn distance(&self, state: State) -> Option<u32> {
        let distance = self.distances[self.shape.index(state)?];
        (distance != NONE).then_some(distance)
    }

    pub fn parent(&self, state: State) -> Option<State> {
        let parent = self.parents[self.shape.index(state)?];
        (parent != NONE).then(|| self.shape.state(parent as usize))
    }

    /// The states that are reached, as they left the queue.
    pub fn order(&self) -> impl DoubleEndedIterator<Item = State> + ExactSizeIterator {
        self.order.iter().map(|&index| self.shape.state(index as usize))
    }

    /// The nearest of these states that is reached, with its distance.
    pub fn nearest(&self, states: &[State]) -> Option<(State, u32)> {
        let reached = states.iter().filter_map(|&state| Some((state, self.distance(state)?)));
        reached.min_by_key(|&(_, distance)| distance)
    }

    /// From a start to a state that is reached, with both.
    pub fn path(&self, to: State) -> Vec<State> {
        let mut path = Vec::from_iter(std::iter::successors(Some(to), |&state| self.parent(state)));
        path.reverse();
        path
    }
}
