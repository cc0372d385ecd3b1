//! Nodes and edges. A node's cell is its number, so cell 0 is unused.

use std::collections::HashSet;

use super::{Cell, Ground, Landing, Square};

/// From and to.
pub(crate) type Edge = (Cell, Cell);

/// An `x` and a `y` in millionths. Whole numbers compare exactly, and print without the code for floats.
pub(crate) type Place = (i64, i64);

/// What 1 is in a [`Place`].
pub(crate) const PLACE_UNIT: i64 = 1_000_000;

/// A list of nodes for each node, all in one array.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Adjacency {
    /// The list of node `n` is `nodes[bounds[n]..bounds[n + 1]]`.
    bounds: Vec<u32>,
    nodes: Vec<Cell>,
}

impl Adjacency {
    /// Each list keeps the order of the edges. A loop is listed once.
    pub fn new(size: u32, edges: impl DoubleEndedIterator<Item = Edge> + Clone, directed: bool) -> Self {
        let mut bounds = vec![0; size as usize + 2];
        for (from, to) in edges.clone() {
            bounds[from as usize] += 1;
            if !directed && from != to {
                bounds[to as usize] += 1;
            }
        }
        let mut total = 0;
        for bound in &mut bounds {
            total += *bound;
            *bound = total;
        }
        // Each bound is now the end of its list. Filling the list from the back moves it to the beginning.
        let mut nodes = vec![0; total as usize];
        let mut prepend = |from: Cell, to: Cell| {
            bounds[from as usize] -= 1;
            nodes[bounds[from as usize] as usize] = to;
        };
        for (from, to) in edges.rev() {
            prepend(from, to);
            if !directed && from != to {
                prepend(to, from);
            }
        }
        Self { bounds, nodes }
    }

    #[inline(always)]
    pub fn of(&self, node: Cell) -> &[Cell] {
        &self.nodes[self.bounds[node as usize] as usize..self.bounds[node as usize + 1] as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Graph {
    pub size: u32,
    /// One for each node from 1 on, or none at all.
    pub names: Vec<String>,
    /// One for each node from 1 on, or none at all.
    pub places: Vec<Place>,
    /// The edges that cost nothing, as they were given.
    pub free: Vec<Edge>,
    edges: Vec<Edge>,
    outgoing: Adjacency,
    /// Only a directed graph has these.
    incoming: Option<Adjacency>,
}

impl Graph {
    /// Every end must be a node from 1 to `size`.
    pub fn new(size: u32, edges: Vec<Edge>, directed: bool) -> Self {
        let outgoing = Adjacency::new(size, edges.iter().copied(), directed);
        let incoming =
            directed.then(|| Adjacency::new(size, edges.iter().map(|&(from, to)| (to, from)), true));
        Self { size, names: Vec::new(), places: Vec::new(), free: Vec::new(), edges, outgoing, incoming }
    }

    /// In the order in which they were given.
    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    pub fn is_directed(&self) -> bool {
        self.incoming.is_some()
    }

    /// The nodes that this one leads to, in the order in which it tries them.
    #[inline(always)]
    pub fn neighbours(&self, node: Cell) -> &[Cell] {
        self.outgoing.of(node)
    }

    /// The nodes that lead to this one, once for each edge.
    pub fn origins(&self, node: Cell) -> &[Cell] {
        self.incoming.as_ref().unwrap_or(&self.outgoing).of(node)
    }

    /// A node as users see it: its name, or else its number.
    pub fn label(&self, node: Cell) -> String {
        self.names.get(node as usize - 1).cloned().unwrap_or_else(|| node.to_string())
    }

    /// The moves that cost nothing: each free edge, and in an undirected graph its reverse too.
    pub fn free_moves(&self) -> HashSet<Edge> {
        let mut moves = HashSet::new();
        for &(from, to) in &self.free {
            moves.insert((from, to));
            if !self.is_directed() {
                moves.insert((to, from));
            }
        }
        moves
    }

    pub fn landing(&self, from: Cell, index: u32) -> Landing {
        let to = self.neighbours(from)[index as usize];
        Landing { to: Square::Number(to as i32), ground: Ground::Open(to), roll: None, via: None }
    }
}
