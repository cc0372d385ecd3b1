//! One graph: its moves, its fields, and how it gets smaller.

use std::cell::OnceCell;
use std::sync::Arc;

use super::{Edge, From, Graphs, To};
use crate::space::{Move, Reach, Shape, Space, State};
use crate::task::case::{any, halvings, without_runs};
use crate::task::layout::{Table, Value};
use crate::task::picture::Drawing;
use crate::task::{AnyCase, Case, Picture, Size};

/// Each candidate is a copy, so a graph with more nodes and edges than this gets only the bold ones.
const MOST_PARTS_OF_A_SMALL_GRAPH: u32 = 300;

/// Its nodes count from 0. Its states are the numbers that the task gives them.
pub(super) struct Graph {
    pub family: Arc<Graphs>,
    pub nodes: u32,
    pub edges: Vec<Edge>,
    pub start: u32,
    pub target: u32,
    /// The distance that the case asks about.
    pub distance: u32,
    /// Every way along an edge, sorted, so that a node tries its smaller neighbours first.
    pub adjacency: OnceCell<Vec<Edge>>,
}

impl Graph {
    fn state(&self, node: u32) -> State {
        State::number((node + self.family.options.first) as i32)
    }

    fn adjacency(&self) -> &[Edge] {
        self.adjacency.get_or_init(|| {
            let mut ways = self.edges.clone();
            if !self.family.options.directed {
                ways.extend(self.edges.iter().filter(|edge| edge.0 != edge.1).map(|&(from, to)| (to, from)));
            }
            ways.sort_unstable();
            ways
        })
    }

    /// The same with other nodes and edges. A start or a target that is not given stays first or last.
    pub fn changed(&self, nodes: u32, edges: Vec<Edge>, ends: (u32, u32)) -> Self {
        let mut graph = self.family.graph(nodes, edges);
        graph.distance = self.distance;
        if self.family.options.from == From::Given {
            graph.start = ends.0.min(graph.target);
        }
        if self.family.options.to == To::Given {
            graph.target = ends.1.min(graph.target);
        }
        graph
    }

    pub fn with_edges(&self, edges: Vec<Edge>) -> Self {
        self.changed(self.nodes, edges, (self.start, self.target))
    }

    /// Without `count` nodes from `first` on. Their edges go to the node `heir` if there is one, and are dropped if not.
    fn without_nodes(&self, first: u32, count: u32, heir: Option<u32>) -> Self {
        let closed_up = |node: u32| if node < first { node } else { node - count };
        let renumbered =
            |node: u32| if (first..first + count).contains(&node) { heir } else { Some(node) }.map(closed_up);
        let edges = self.edges.iter().filter_map(|&(from, to)| Some((renumbered(from)?, renumbered(to)?)));
        let ends = (renumbered(self.start).unwrap_or(0), renumbered(self.target).unwrap_or(0));
        self.changed(self.nodes - count, edges.filter(|edge| edge.0 != edge.1).collect(), ends)
    }
}

impl Space for Graph {
    fn shape(&self) -> Shape {
        Shape::Numbers { last: self.state(self.nodes - 1).0[0] }
    }

    fn starts(&self) -> Vec<State> {
        vec![self.state(self.start)]
    }

    fn tries(&self, State([number, ..]): State, visit: &mut dyn FnMut(Move)) {
        let Some(node) = (number as u32).checked_sub(self.family.options.first) else { return };
        let ways = self.adjacency();
        let from_here = &ways[ways.partition_point(|way| way.0 < node)..];
        for way in from_here.iter().take_while(|way| way.0 == node) {
            visit(Move { to: self.state(way.1), cost: 1, via: None, barrier: None });
        }
    }

    fn goals(&self) -> Vec<State> {
        if self.family.options.to == To::Nothing { Vec::new() } else { vec![self.state(self.target)] }
    }
}

impl Case for Graph {
    fn number(&self, name: &str) -> u32 {
        let first = self.family.options.first;
        match name {
            "edge_count" => self.edges.len() as u32,
            "start" => self.start + first,
            "target" => self.target + first,
            "distance" => self.distance,
            _ => self.nodes,
        }
    }

    fn value(&self, name: &str) -> Value {
        if name == "edges" {
            let first = self.family.options.first;
            return Value::pairs(self.edges.iter().map(|&(from, to)| (from + first, to + first)));
        }
        let cols = self.nodes as usize;
        let mut cells = vec![0; cols * cols];
        for (from, to) in self.adjacency().iter().copied().chain((0..self.nodes).map(|node| (node, node))) {
            cells[from as usize * cols + to as usize] = 1;
        }
        Value::Table(Table { cols, cells })
    }

    fn broken_promise(&self) -> Option<&'static str> {
        let options = &self.family.options;
        let is_tree = || {
            self.edges.len() as u32 + 1 == self.nodes && Reach::new(self).order().len() as u32 == self.nodes
        };
        if self.edges.iter().any(|edge| edge.0 == edge.1) {
            Some("no edge joins a node to itself")
        } else if !options.repeats && self.adjacency().windows(2).any(|ways| ways[0] == ways[1]) {
            Some("no edge is listed twice")
        } else if options.tree && !is_tree() {
            Some("the graph is a tree")
        } else {
            None
        }
    }

    fn size(&self) -> Size {
        (self.nodes, self.edges.len() as u32 + self.distance)
    }

    fn work(&self) -> u32 {
        if self.family.options.matrix {
            self.nodes * self.nodes
        } else {
            self.nodes + self.edges.len() as u32
        }
    }

    /// Nodes are taken out, then edges. Then edges are drawn together, which keeps a tree a tree.
    fn smaller(&self) -> Vec<AnyCase> {
        let is_small = self.nodes + self.edges.len() as u32 <= MOST_PARTS_OF_A_SMALL_GRAPH;
        let most = |bold: usize| if is_small { usize::MAX } else { bold };
        let mut smaller = Vec::new();
        for count in halvings(self.nodes).filter(|&count| count < self.nodes).take(most(2)) {
            let firsts = (0..=self.nodes - count).rev().step_by(count as usize);
            smaller.extend(firsts.take(most(2)).map(|first| self.without_nodes(first, count, None)));
        }
        if !self.family.options.tree {
            smaller.extend(without_runs(&self.edges).take(most(2)).map(|edges| self.with_edges(edges)));
        }
        for &(from, to) in self.edges.iter().filter(|edge| edge.0 != edge.1).take(most(0)) {
            smaller.push(self.without_nodes(from.max(to), 1, Some(from.min(to))));
        }
        if self.family.limits.has("distance") {
            for cut in halvings(self.distance).take(most(1)) {
                smaller.push(Self {
                    distance: self.distance.saturating_sub(cut),
                    ..self.with_edges(self.edges.clone())
                });
            }
        }
        smaller.into_iter().map(any).collect()
    }

    fn places(&self) -> Vec<State> {
        (0..self.nodes).map(|node| self.state(node)).collect()
    }

    fn picture(&self) -> Option<Picture> {
        Picture::of_graph(
            self,
            Drawing { nodes: self.places(), places: None, is_directed: self.family.options.directed },
        )
    }
}
