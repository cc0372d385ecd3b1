//! Where the nodes of a graph lie when it gives no `places`.
//!
//! A link without places must show the same picture in every release. So every constant here and the order of every
//! step is stored data, and `tests/pinned-places.tsv` pins some results. Only `+ - * /` and square roots are used,
//! which round alike on all machines. The start, the target and the edges' directions play no part.

use crate::board::{Adjacency, Cell, Graph, PLACE_UNIT};

/// An `x` and a `y`, which grows downwards. An edge is about 1 long.
pub(crate) type Point = (f64, f64);

/// Relaxing looks at every pair of nodes, so a larger graph is only put in columns.
const MOST_RELAXED_NODES: u32 = 400;
const MOST_RELAXED_EDGES: usize = 10_000;
/// How much weaker each round of relaxing pulls than the one before.
const COOLING: f64 = 0.85;
const WEAKEST_PULL: f64 = 0.01;
/// The width for each unit of height that the whole picture aims at.
const ASPECT: f64 = 1.5;

/// The place of each node from 1 on: the graph's own, or else the default.
pub(crate) fn places(graph: &Graph) -> Vec<Point> {
    if !graph.places.is_empty() {
        let unit = PLACE_UNIT as f64;
        return graph.places.iter().map(|&(x, y)| (x as f64 / unit, y as f64 / unit)).collect();
    }
    let adjacency = Adjacency::new(graph.size, graph.edges().iter().copied(), false);
    let mut distances = vec![None; graph.size as usize + 1];
    let mut components = Vec::new();
    for node in 1..=graph.size {
        if distances[node as usize].is_none() {
            components.push(flood(&adjacency, node, &mut distances));
        }
    }
    let points = if graph.size <= MOST_RELAXED_NODES && graph.edges().len() <= MOST_RELAXED_EDGES {
        in_rows(components.iter().map(|nodes| upright(&relaxed(&adjacency, graph.size, nodes))).collect())
    } else {
        in_columns(graph.size)
    };
    let to_hundredths = |value: f64| (value * 100.0).round() / 100.0;
    let mut places = vec![(0.0, 0.0); graph.size as usize];
    for (&node, (x, y)) in components.iter().flatten().zip(points) {
        places[node as usize - 1] = (to_hundredths(x), to_hundredths(y));
    }
    places
}

/// The nodes that are joined to `start`, nearest first. It fills in their distances.
fn flood(adjacency: &Adjacency, start: Cell, distances: &mut [Option<u32>]) -> Vec<Cell> {
    let mut order = vec![start];
    distances[start as usize] = Some(0);
    let mut head = 0;
    while let Some(&node) = order.get(head) {
        head += 1;
        for &next in adjacency.of(node) {
            if distances[next as usize].is_none() {
                distances[next as usize] = distances[node as usize].map(|distance| distance + 1);
                order.push(next);
            }
        }
    }
    order
}

fn in_columns(count: u32) -> Vec<Point> {
    let height = (f64::from(count) / ASPECT).sqrt().ceil() as u32;
    (0..count).map(|nth| (f64::from(nth / height), f64::from(nth % height))).collect()
}

/// Points for the nodes of one component, each two about as far apart as they are in the graph. Round after round,
/// each pair in turn is moved toward that distance. This is stress minimisation by stochastic gradient descent.
fn relaxed(adjacency: &Adjacency, size: u32, nodes: &[Cell]) -> Vec<Point> {
    let mut pairs = Vec::new();
    for (a, &node) in nodes.iter().enumerate() {
        let mut distances = vec![None; size as usize + 1];
        flood(adjacency, node, &mut distances);
        pairs.extend((0..a).map(|b| (a, b, f64::from(distances[nodes[b] as usize].unwrap_or(1)))));
    }
    // Marsaglia's xorshift, written out so that no library's next version can change it.
    let mut state = 0x2545_f491_u32;
    let mut random = || {
        state ^= state << 13;
        state ^= state >> 17;
        state ^= state << 5;
        f64::from(state) / (f64::from(u32::MAX) + 1.0)
    };
    let mut points: Vec<Point> = nodes.iter().map(|_| (random(), random())).collect();
    // At first it is strong enough to bring even the farthest pair all the way.
    let mut pull = pairs.iter().map(|pair| pair.2 * pair.2).fold(4.0, f64::max);
    while pull > WEAKEST_PULL {
        for last in 1..pairs.len() {
            pairs.swap(last, (random() * (last + 1) as f64) as usize);
        }
        for &(a, b, wanted) in &pairs {
            let (dx, dy) = (points[a].0 - points[b].0, points[a].1 - points[b].1);
            let length = length_of((dx, dy));
            let share = (pull / (wanted * wanted)).min(1.0) * (length - wanted) / length / 2.0;
            points[a] = (points[a].0 - share * dx, points[a].1 - share * dy);
            points[b] = (points[b].0 + share * dx, points[b].1 + share * dy);
        }
        pull *= COOLING;
    }
    points
}

/// Never quite 0, so that it can be divided by.
fn length_of((x, y): Point) -> f64 {
    (x * x + y * y).sqrt().max(1e-9)
}

/// Turns a component so that its last point lies straight to the right of its first, and its second is not below them.
fn upright(points: &[Point]) -> Vec<Point> {
    let from_first = |point: &Point| (point.0 - points[0].0, point.1 - points[0].1);
    let axis = from_first(&points[points.len() - 1]);
    let (cos, sin) = (axis.0 / length_of(axis), axis.1 / length_of(axis));
    let turn = |(x, y): Point| (x * cos + y * sin, y * cos - x * sin);
    let is_flipped = points.get(1).is_some_and(|second| turn(from_first(second)).1 > 0.0);
    points.iter().map(from_first).map(turn).map(|(x, y)| (x, if is_flipped { -y } else { y })).collect()
}

/// Sets the components side by side, with a gap of 1, and begins a new row when one is full.
fn in_rows(components: Vec<Vec<Point>>) -> Vec<Point> {
    let boxes: Vec<_> = components.iter().map(|points| box_around(points)).collect();
    let area: f64 = boxes.iter().map(|(_, (width, height))| (width + 1.0) * (height + 1.0)).sum();
    let row_width = (area * ASPECT).sqrt();
    let mut placed = Vec::new();
    let (mut left, mut top, mut bottom) = (0.0, 0.0, 0.0_f64);
    for (points, (corner, (width, height))) in components.iter().zip(boxes) {
        if left > 0.0 && left + width / 2.0 > row_width {
            left = 0.0;
            top = bottom + 1.0;
        }
        placed.extend(points.iter().map(|(x, y)| (left + (x - corner.0), top + (y - corner.1))));
        left += width + 1.0;
        bottom = bottom.max(top + height);
    }
    placed
}

/// The top left corner, and the width and height.
fn box_around(points: &[Point]) -> (Point, Point) {
    let least = points.iter().fold(points[0], |least, point| (least.0.min(point.0), least.1.min(point.1)));
    let most = points.iter().fold(points[0], |most, point| (most.0.max(point.0), most.1.max(point.1)));
    (least, (most.0 - least.0, most.1 - least.1))
}
