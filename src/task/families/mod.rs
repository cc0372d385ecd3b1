//! Each family is one kind of case: how it is read, searched, made, shrunk and drawn.

mod graph;
mod grid;
mod knight;
mod line;
mod snakes;
mod words;

pub(super) use graph::GraphOptions;
pub(super) use grid::GridOptions;
pub(super) use knight::KnightOptions;
pub(super) use line::LineOptions;
pub(super) use snakes::SnakesOptions;
pub(super) use words::WordsOptions;

use fixedbitset::FixedBitSet;

use super::TaskError;
use crate::board::{Look, Rectangle};

/// The longest leg of a leap.
const LONGEST_LEG: u32 = 10;

/// The changes of row and column, in the order in which the drawn board tries them.
fn moves_of(leaps: &[(u32, u32)]) -> Vec<(i32, i32)> {
    Rectangle::new(Look::Maze, 1, 1, leaps, FixedBitSet::new()).moves().to_vec()
}

fn validate_leaps(key: &str, leaps: &[(u32, u32)]) -> Result<(), TaskError> {
    if !(1..=4).contains(&leaps.len()) {
        return Err(TaskError::new(key, "give one to four leaps, such as [[0, 1], [1, 1]]"));
    }
    if leaps.iter().any(|&(a, b)| !(1..=LONGEST_LEG).contains(&a.max(b))) {
        return Err(TaskError::new(key, format!("the longer leg of a leap must be from 1 to {LONGEST_LEG}")));
    }
    Ok(())
}
