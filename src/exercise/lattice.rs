//! The graph from whose edges a seeded graph chooses. Its nodes lie in staggered rows and only close ones are joined,
//! so no two edges cross and none passes over a node.

use crate::board::{Edge, Graph, PLACE_UNIT, Track};

/// One for each letter.
pub(super) const MOST_NODES: u32 = 26;

/// Its edges are in ascending order, so a node tries its neighbours alphabetically.
pub(super) fn lattice(size: u32) -> Graph {
    let columns = Track::default_columns(size);
    let place = |node: u32| {
        let (row, col) = ((node - 1) / columns, (node - 1) % columns);
        (i64::from(2 * col + row % 2), i64::from(2 * row))
    };
    let are_close =
        |&(a, b): &Edge| place(a).0.abs_diff(place(b).0) <= 2 && place(a).1.abs_diff(place(b).1) <= 2;
    let pairs = (1..=size).flat_map(|a| (a + 1..=size).map(move |b| (a, b)));
    let mut graph = Graph::new(size, pairs.filter(are_close).collect(), false);
    graph.names = ('a'..='z').take(size as usize).map(String::from).collect();
    graph.places = (1..=size).map(place).map(|(x, y)| (x * PLACE_UNIT, y * PLACE_UNIT)).collect();
    graph
}
