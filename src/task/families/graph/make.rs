//! The graphs on which a program is tried.

use std::collections::HashSet;
use std::sync::Arc;

use fastrand::Rng;

use super::case::Graph;
use super::{Edge, Graphs};
use crate::task::case::pairs;

/// The number of nodes, and the edges between nodes from 1.
const TRICKY: [(u32, &str); 19] = [
    // Edges that name the child first, or come before the edge that reaches them.
    (3, "3-2 2-1"),
    (4, "3-4 2-3 1-2"),
    // A first node with no edge, and lone nodes at the end.
    (4, "2-3"),
    // An odd circle far from the first node, and an even circle.
    (5, "1-2 3-4 4-5 5-3"),
    (4, "1-2 2-3 3-4 4-1"),
    // A node that is first met by the longer way, and one that is met twice in a layer.
    (5, "1-2 2-3 3-4 4-5 1-4"),
    (5, "1-3 1-2 2-3 3-4 2-4 4-5"),
    // Neighbours out of order, and in another order as text.
    (10, "1-10 1-9 1-2 2-3 9-4 10-5 5-6 4-7 3-8"),
    // Nodes that are joined only through a higher one.
    (4, "1-4 2-4 2-3"),
    (1, ""),
    (2, ""),
    (2, "1-2"),
    (3, "1-2 2-3 3-1"),
    (3, "1-2 2-1 2-3 2-3"),
    (4, "1-3 2-4"),
    (5, "1-2 2-3 3-4 4-5 5-3"),
    (5, "1-2 2-3 3-4 4-5 5-1"),
    (6, "1-2 1-3 2-4 3-5 5-6 4-6"),
    (6, "1-2 1-3 2-5 2-4 3-6"),
];

pub(super) fn tricky(family: &Arc<Graphs>) -> Vec<Graph> {
    let spelled = |(nodes, edges)| {
        family.graph(nodes, Vec::from_iter(pairs(edges).iter().map(|&(from, to)| (from - 1, to - 1))))
    };
    let plain = TRICKY.map(spelled);
    let at =
        |distance, graph: Graph| Graph { distance: family.limits.nearest("distance", distance), ..graph };
    let mut graphs = Vec::from_iter(plain.iter().map(|graph| at(2, graph.with_edges(graph.edges.clone()))));
    for graph in &plain {
        let turned = graph.edges.iter().rev().map(|&(from, to)| (to, from)).collect();
        graphs.push(at(1, graph.changed(graph.nodes, turned, (graph.nodes - 1, 0))));
    }
    if family.limits.has("distance") {
        graphs.extend(plain.into_iter().map(|graph| at(3, graph)));
    }
    graphs
}

pub(super) fn random(family: &Arc<Graphs>, rng: &mut Rng) -> Graph {
    let Graphs { options, limits } = family.as_ref();
    let nodes = limits.pick("nodes", if rng.u32(..5) == 0 { 10..=16 } else { 3..=9 }, rng);
    let mut edges = Vec::new();
    if options.tree {
        let reach = rng.u32(1..=nodes);
        edges.extend((1..nodes).map(|node| (rng.u32(node.saturating_sub(reach)..node), node)));
    } else {
        let most = if options.directed || rng.bool() { 2 * nodes } else { nodes };
        let count = limits.pick("edge_count", nodes / 2..=most, rng) as usize;
        // Edges between even and odd nodes alone make a graph that two colours can colour.
        let has_two_sides = rng.u32(..3) == 0;
        let mut seen = HashSet::new();
        for _ in 0..count.min(5000) * 10 {
            let (from, to) = (rng.u32(..nodes), rng.u32(..nodes));
            let is_wanted = from != to && (!has_two_sides || (from + to) % 2 == 1);
            let key = if options.directed { (from, to) } else { (from.min(to), from.max(to)) };
            if edges.len() < count && is_wanted && (seen.insert(key) || options.repeats) {
                edges.push((from, to));
            }
        }
    }
    let mut numbers = Vec::from_iter(0..nodes);
    rng.shuffle(&mut numbers);
    rng.shuffle(&mut edges);
    for edge in &mut edges {
        let (from, to) = (numbers[edge.0 as usize], numbers[edge.1 as usize]);
        *edge = if !options.directed && rng.bool() { (to, from) } else { (from, to) };
    }
    let graph = family.graph(nodes, Vec::new()).changed(nodes, edges, (rng.u32(..nodes), rng.u32(..nodes)));
    Graph { distance: limits.pick("distance", 1..=3, rng), ..graph }
}

pub(super) fn large(family: &Arc<Graphs>) -> Vec<Graph> {
    let Graphs { options, limits } = family.as_ref();
    let nodes = limits.max("nodes");
    let most_edges = limits.max("edge_count") as usize;
    let graph = |nodes: u32, distance: u32, edges: &mut dyn Iterator<Item = Edge>| Graph {
        distance: limits.nearest("distance", distance),
        ..family.graph(nodes, edges.take(most_edges).collect())
    };
    let mut graphs = Vec::new();
    if !options.tree {
        // Layers of two nodes, each joined to the next: the number of shortest ways doubles with each.
        let few = limits.nearest("nodes", 80);
        let next_layer = |node: u32| node.div_ceil(2) * 2 + 1;
        let joins = (0..few).flat_map(|from| [(from, next_layer(from)), (from, next_layer(from) + 1)]);
        graphs.push(graph(few, few / 2 - few.min(2) / 2, &mut joins.filter(|edge| edge.1 < few)));
    }
    // The longest way, listed from its far end.
    let length = (nodes as usize).min(most_edges.saturating_add(1)) as u32;
    graphs.push(graph(nodes, length - 1, &mut (1..length).rev().map(|to| (to - 1, to))));
    // The longest queue.
    graphs.push(graph(nodes, 1, &mut (1..nodes).map(|to| (0, to))));
    if !options.tree {
        // The most edges. Odd strides come first, so that two colours suffice for as long as they can.
        let strides = (1..nodes).step_by(2).chain((2..nodes).step_by(2));
        let mut edges = strides.flat_map(|stride| (stride..nodes).map(move |to| (to - stride, to)));
        graphs.push(graph(nodes, nodes / 10, &mut edges));
    }
    graphs
}
