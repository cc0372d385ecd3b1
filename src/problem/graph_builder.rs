//! The validator of graphs.

use std::collections::HashMap;

use super::builder::Limit;
use super::{MAX_EDGES, Problem};
use crate::board::{Board, Cell, Edge, Graph, PLACE_UNIT, Place};
use crate::error::{Error, Fault, excerpt};

/// The greatest `x` or `y`. In millionths it still fits a float exactly.
const FARTHEST_PLACE: f64 = 1e9;

/// A graph problem that is not checked yet. See [`Problem::graph`].
///
/// ```
/// let graph = bfs_board::Problem::graph(4).edges([(1, 2), (2, 3), (4, 1), (3, 4)]).directed(true).target(4);
/// assert_eq!(bfs_board::Search::new(graph.build()?)?.result().distance, Some(3));
/// # Ok::<(), bfs_board::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct GraphBuilder {
    size: i64,
    edges: Vec<(i64, i64)>,
    directed: bool,
    names: Vec<String>,
    places: Vec<(f64, f64)>,
    free: Vec<(i64, i64)>,
    /// The key that an error in `starts` blames.
    starts_key: &'static str,
    starts: Vec<i64>,
    target: Option<i64>,
}

impl GraphBuilder {
    pub(super) fn new(size: i64) -> Self {
        Self {
            size,
            edges: Vec::new(),
            directed: false,
            names: Vec::new(),
            places: Vec::new(),
            free: Vec::new(),
            starts_key: "start",
            starts: vec![1],
            target: None,
        }
    }

    /// Sets up to 2,000,000 edges, as from and to. A node tries its neighbours in this order.
    pub fn edges(self, edges: impl IntoIterator<Item = (i64, i64)>) -> Self {
        Self { edges: edges.into_iter().collect(), ..self }
    }

    /// Sets whether an edge leads one way only.
    pub fn directed(self, directed: bool) -> Self {
        Self { directed, ..self }
    }

    /// Sets a different text for each node, to be shown in place of its number.
    pub fn names(self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { names: names.into_iter().map(Into::into).collect(), ..self }
    }

    /// Sets an `x` and a `y` for each node, kept to six decimals. `y` grows downwards.
    pub fn places(self, places: impl IntoIterator<Item = (f64, f64)>) -> Self {
        Self { places: places.into_iter().collect(), ..self }
    }

    /// Sets those of the edges that cost nothing. Only the page's 0-1 search heeds them.
    pub fn free(self, free: impl IntoIterator<Item = (i64, i64)>) -> Self {
        Self { free: free.into_iter().collect(), ..self }
    }

    /// Sets one start.
    pub fn start(self, start: i64) -> Self {
        Self { starts_key: "start", starts: vec![start], ..self }
    }

    /// Sets one start or more. They enter the queue together, lowest number first.
    pub fn starts(self, starts: impl IntoIterator<Item = i64>) -> Self {
        Self { starts_key: "starts", starts: starts.into_iter().collect(), ..self }
    }

    /// Sets the target.
    pub fn target(self, target: i64) -> Self {
        Self { target: Some(target), ..self }
    }

    /// Removes the target, so that the search floods the graph.
    pub fn no_target(self) -> Self {
        Self { target: None, ..self }
    }

    /// Checks every value.
    pub fn build(self) -> Result<Problem, Error> {
        let size = Limit::NODES.check(self.size)?;
        number_by_name(&self.names)?;
        check_count("names", self.names.len(), size)?;
        check_count("places", self.places.len(), size)?;
        let mut graph = Graph::new(size, checked_edges("edges", &self.edges, size)?, self.directed);
        graph.names = self.names;
        graph.places = (1..).zip(self.places).map(checked_place).collect::<Result<_, _>>()?;
        graph.free = checked_edges("free", &self.free, size)?;
        check_free_edges_exist(&graph)?;

        let key = self.starts_key;
        let starts: Result<Vec<_>, _> =
            self.starts.iter().map(|&start| checked_node(key, start, size)).collect();
        let mut starts = starts?;
        if starts.is_empty() {
            return Err(Fault::BadValue { key, value: String::new(), example: "1,4" }.into());
        }
        starts.sort_unstable();
        starts.dedup();
        let target = self.target.map(|target| checked_node("target", target, size)).transpose()?;
        Ok(Problem { board: Board::Graph(graph), starts, target })
    }
}

/// The number of each name's node. It refuses an empty or a repeated name.
pub(super) fn number_by_name(names: &[String]) -> Result<HashMap<String, i64>, Error> {
    let mut numbers = HashMap::new();
    for (number, name) in (1..).zip(names) {
        if name.is_empty() {
            return Err(Fault::EmptyName { node: number as u32 }.into());
        }
        if numbers.insert(name.clone(), number).is_some() {
            return Err(Fault::RepeatedName { name: excerpt(name) }.into());
        }
    }
    Ok(numbers)
}

fn check_count(key: &'static str, count: usize, size: u32) -> Result<(), Error> {
    if count == 0 || count == size as usize {
        return Ok(());
    }
    Err(Fault::NodeCount { key, count: count as u32, size }.into())
}

fn is_node(number: i64, size: u32) -> bool {
    (1..=size.into()).contains(&number)
}

pub(super) fn checked_node(key: &'static str, number: i64, size: u32) -> Result<Cell, Error> {
    if !is_node(number, size) {
        return Err(Fault::NoSuchNode { key, value: number.to_string(), size }.into());
    }
    Ok(number as Cell)
}

fn checked_edges(key: &'static str, edges: &[(i64, i64)], size: u32) -> Result<Vec<Edge>, Error> {
    if edges.len() > MAX_EDGES as usize {
        return Err(Fault::TooLong { key, count: edges.len() as u32, most: MAX_EDGES }.into());
    }
    if let Some((from, to)) = edges.iter().find(|&&(from, to)| !is_node(from, size) || !is_node(to, size)) {
        return Err(Fault::BadEdge { key, edge: format!("{from}-{to}"), size }.into());
    }
    Ok(edges.iter().map(|&(from, to)| (from as Cell, to as Cell)).collect())
}

fn checked_place((node, (x, y)): (u32, (f64, f64))) -> Result<Place, Error> {
    if x.abs() <= FARTHEST_PLACE && y.abs() <= FARTHEST_PLACE {
        let in_millionths = |value: f64| (value * PLACE_UNIT as f64).round() as i64;
        return Ok((in_millionths(x), in_millionths(y)));
    }
    Err(Fault::BadPlace { node, most: FARTHEST_PLACE as u32 }.into())
}

fn check_free_edges_exist(graph: &Graph) -> Result<(), Error> {
    let mut unmatched = graph.free_moves();
    for edge in graph.edges() {
        if unmatched.is_empty() {
            break;
        }
        if unmatched.remove(edge) && !graph.is_directed() {
            unmatched.remove(&(edge.1, edge.0));
        }
    }
    let Some(&(from, to)) = graph.free.iter().find(|&edge| unmatched.contains(edge)) else { return Ok(()) };
    let edge = format!("{}-{}", excerpt(&graph.label(from)), excerpt(&graph.label(to)));
    Err(Fault::NotAnEdge { edge }.into())
}
