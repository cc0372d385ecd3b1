//! A space is all that a search needs to know: where it starts, the moves from a state, and where it may stop.
//!
//! The checker's answers come from one plain [`Reach`] over a space, and the watcher judges a program's queue against
//! the same space. Neither needs a board that can be drawn.

mod boards;
mod reach;
#[cfg(test)]
mod tests;

pub(crate) use reach::Reach;

/// A few integers, of which those that a space does not use are 0.
///
/// On a rectangle they are the row, the column and the floor, from 0. A floor is a level of a building, or one more
/// fact such as the number of walls broken. Anywhere else the first is the number of a square or a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct State(pub [i32; 3]);

impl State {
    pub fn at(row: i32, col: i32) -> Self {
        Self([row, col, 0])
    }

    pub fn number(number: i32) -> Self {
        Self([number, 0, 0])
    }
}

/// Which states a space has, walls included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// From 0 to `last`. Where numbers begin at 1, no move leads to 0.
    Numbers {
        last: i32,
    },
    Rectangle {
        rows: i32,
        cols: i32,
        floors: i32,
    },
}

impl Shape {
    pub fn state_count(self) -> usize {
        match self {
            Self::Numbers { last } => last as usize + 1,
            Self::Rectangle { rows, cols, floors } => (rows * cols * floors) as usize,
        }
    }

    /// A state's slot in an array of `state_count` slots: floor by floor, in reading order. `None` if it lies outside.
    pub fn index(self, state: State) -> Option<usize> {
        let within = |value: i32, count: i32| value >= 0 && value < count;
        match (self, state.0) {
            (Self::Numbers { last }, [number, 0, 0]) => within(number, last + 1).then_some(number as usize),
            (Self::Numbers { .. }, _) => None,
            (Self::Rectangle { rows, cols, floors }, [row, col, floor]) => {
                let is_inside = within(row, rows) && within(col, cols) && within(floor, floors);
                is_inside.then(|| ((floor * rows + row) * cols + col) as usize)
            }
        }
    }

    /// The inverse of `index`.
    pub fn state(self, index: usize) -> State {
        let index = index as i32;
        match self {
            Self::Numbers { .. } => State::number(index),
            Self::Rectangle { rows, cols, .. } => {
                State([index / cols % rows, index % cols, index / cols / rows])
            }
        }
    }
}

/// A move that a search tries, whether or not it is allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    /// Where it would come to rest.
    pub to: State,
    /// 0 or 1.
    pub cost: u32,
    /// The start of the snake or ladder that it takes on the way.
    pub via: Option<State>,
    /// Why it is not allowed, if it is not.
    pub barrier: Option<Barrier>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Barrier {
    /// The state lies outside the shape.
    Outside,
    Wall,
    /// A rival, such as a fire, is there first.
    Rival,
}

pub(crate) trait Space {
    fn shape(&self) -> Shape;

    /// In the order in which they enter the queue.
    fn starts(&self) -> Vec<State>;

    /// Calls `visit` with every move that is tried from a state of the shape, in order.
    fn tries(&self, from: State, visit: &mut dyn FnMut(Move));

    /// The states of which a search must reach one. With none, it goes on until the queue is empty.
    fn goals(&self) -> Vec<State>;
}
