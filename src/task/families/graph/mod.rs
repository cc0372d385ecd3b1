//! Nodes and edges. This file has the options and the reading; `case` searches and shrinks, and `make` makes cases.

mod case;
mod make;

use std::cell::OnceCell;
use std::sync::Arc;

use fastrand::Rng;
use serde::Deserialize;

use crate::task::case::{Family, any};
use crate::task::layout::{Count, Expected, Field, InputError, Kind, Values};
use crate::task::limits::Limits;
use crate::task::{AnyCase, Report, TaskError};
use case::Graph;

type Edge = (u32, u32);

const MOST_NODES: u32 = 1_000_000;
const MOST_EDGES: u32 = 1_000_000;
const MOST_NODES_OF_A_MATRIX: u32 = 1000;

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum From {
    First,
    Given,
    /// Each node that is not yet reached.
    Everywhere,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum To {
    Last,
    Given,
    Nothing,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(in crate::task) struct GraphOptions {
    from: From,
    to: To,
    /// The number of the first node.
    first: u32,
    directed: bool,
    tree: bool,
    /// Whether an edge may be listed twice.
    repeats: bool,
    /// Whether the input has a matrix of 0 and 1 in place of a list of edges.
    matrix: bool,
}

impl Default for GraphOptions {
    fn default() -> Self {
        Self {
            from: From::First,
            to: To::Nothing,
            first: 1,
            directed: false,
            tree: false,
            repeats: false,
            matrix: false,
        }
    }
}

impl GraphOptions {
    pub fn family(self, limits: Limits) -> Box<dyn Family> {
        Box::new(Arc::new(Graphs { options: self, limits }))
    }
}

struct Graphs {
    options: GraphOptions,
    limits: Limits,
}

impl Graphs {
    /// From the first node to the last. Here nodes count from 0, whatever the task calls them.
    fn graph(self: &Arc<Self>, nodes: u32, edges: Vec<Edge>) -> Graph {
        let distance = self.limits.nearest("distance", 1);
        let target = nodes.saturating_sub(1);
        Graph { family: self.clone(), nodes, edges, start: 0, target, distance, adjacency: OnceCell::new() }
    }

    fn read_matrix(&self, values: &Values) -> Result<(u32, Vec<Edge>), InputError> {
        let table = values.square_table("matrix")?;
        let nodes = table.cols as u32;
        if values.has("nodes") && values.number("nodes")? != nodes {
            let expected = Expected::Row { length: values.number("nodes")? };
            return Err(values.refuse("matrix", 0, expected, format!("{nodes} x {nodes}")));
        }
        let is_linked = |from: u32, to: u32| table.cells[(from * nodes + to) as usize] == 1;
        let mut edges = Vec::from_iter((0..nodes).flat_map(|from| (0..nodes).map(move |to| (from, to))));
        if self.options.directed {
            edges.retain(|&(from, to)| from != to && is_linked(from, to));
        } else {
            edges.retain(|&(from, to)| from < to && (is_linked(from, to) || is_linked(to, from)));
        }
        Ok((nodes, edges))
    }
}

impl Family for Arc<Graphs> {
    fn fields(&self) -> Vec<Field> {
        let GraphOptions { from, to, tree, matrix, .. } = self.options;
        let nodes = Count::Of("nodes");
        let mut fields =
            vec![Field::limited("nodes", 1, if matrix { MOST_NODES_OF_A_MATRIX } else { MOST_NODES })];
        if matrix {
            fields.push(Field::new("matrix", Kind::Symbols { rows: nodes, cols: nodes }));
        } else if tree {
            fields.push(Field::pairs("edges", Count::OneLess("nodes")));
        } else {
            fields.extend([
                Field::limited("edge_count", 0, MOST_EDGES),
                Field::pairs("edges", Count::Of("edge_count")),
            ]);
        }
        if from == From::Given {
            fields.push(Field::number("start", 0, MOST_NODES));
        }
        if to == To::Given {
            fields.push(Field::number("target", 0, MOST_NODES));
        }
        fields.push(Field::number("distance", 0, MOST_NODES));
        fields
    }

    fn symbols(&self) -> Vec<(&'static str, &str)> {
        if self.options.matrix { vec![("unlinked", "0"), ("linked", "1")] } else { Vec::new() }
    }

    fn validate(&self) -> Result<(), TaskError> {
        let GraphOptions { from, to, first, directed, tree, repeats, matrix } = self.options;
        let (key, reason) = if first > 1 {
            ("graph.first", "it must be 0 or 1")
        } else if from == From::Everywhere && to != To::Nothing {
            ("graph.to", "a search from everywhere has no target")
        } else if directed && (tree || from == From::Everywhere) {
            ("graph.directed", "a tree, and a search from everywhere, need edges that lead both ways")
        } else if repeats && (tree || matrix) {
            ("graph.repeats", "a tree or a matrix has no edge twice")
        } else if tree && self.limits.min("nodes") < 2 {
            ("limits.nodes", "a tree needs at least 2")
        } else {
            return Ok(());
        };
        Err(TaskError::new(key, reason))
    }

    fn reports(&self) -> Vec<Report> {
        let GraphOptions { from, to, tree, .. } = self.options;
        if from == From::Everywhere {
            return vec![Report::Regions, Report::RegionSizes, Report::LargestRegion, Report::TwoColourable];
        }
        if to != To::Nothing {
            return vec![Report::Distance, Report::Path];
        }
        if self.limits.has("distance") {
            return vec![Report::AtDistance];
        }
        let mut reports = vec![Report::Reached, Report::Farthest, Report::Orders];
        if tree && from == From::First {
            reports.push(Report::Parents);
        }
        reports
    }

    fn read(&self, values: &Values) -> Result<AnyCase, InputError> {
        let first = self.options.first;
        let range = |nodes: u32| first..=nodes - 1 + first;
        let (nodes, edges) = if self.options.matrix {
            self.read_matrix(values)?
        } else {
            let nodes = self.limits.given_or_fixed("nodes", values)?;
            let edges = values.pairs("edges", [range(nodes), range(nodes)])?;
            (nodes, edges.into_iter().map(|(from, to)| (from - first, to - first)).collect())
        };
        let mut graph = self.graph(nodes, edges);
        if self.options.from == From::Given {
            graph.start = values.number_in("start", range(nodes))? - first;
        }
        if self.options.to == To::Given {
            graph.target = values.number_in("target", range(nodes))? - first;
        }
        if self.limits.has("distance") {
            graph.distance = self.limits.given_or_fixed("distance", values)?;
        }
        Ok(any(graph))
    }

    fn tricky(&self) -> Vec<AnyCase> {
        make::tricky(self).into_iter().map(any).collect()
    }

    fn random(&self, rng: &mut Rng) -> AnyCase {
        any(make::random(self, rng))
    }

    fn large(&self) -> Vec<AnyCase> {
        make::large(self).into_iter().map(any).collect()
    }

    fn counts_from(&self) -> i32 {
        self.options.first as i32
    }
}
