//! A case as a problem that can be drawn, and where each of its states lies on it.

use std::collections::HashMap;

use serde::Serialize;

use super::{Case, FloorKind};
use crate::space::{Reach, State};
use crate::{Problem, Square};

/// A graph with more nodes is no help to a student.
pub(super) const MOST_NODES: usize = 600;
const MOST_EDGES: usize = 8000;

pub(crate) type Picture = TaskPicture<Problem>;

/// `P` is the form in which the problem is given.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub(crate) struct TaskPicture<P> {
    /// Its search is the right search of the case. Of several goals, its target is the nearest.
    pub problem: P,
    /// Whether the search begins again at each square that is not yet reached.
    pub regions: bool,
    /// Whether some edges cost nothing.
    pub zero_one: bool,
    pub goals: Vec<Square>,
    pub floors: Option<PictureFloors>,
    /// When a rival stands on each square. Where it comes first, the problem has a wall.
    pub rival: Vec<RivalTime>,
    /// On a graph: the state of each node.
    #[serde(skip)]
    pub(super) nodes: Vec<State>,
}

/// The node of a state lies at x = its column, y = its floor * (rows + 1) + its row. A wall has no node.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct PictureFloors {
    pub kind: FloorKind,
    pub count: u32,
    pub rows: u32,
    pub cols: u32,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct RivalTime {
    pub square: Square,
    pub time: u32,
}

/// What a family chooses about a picture that is a graph.
pub(super) struct Drawing {
    /// Ascending, as a scan meets them.
    pub nodes: Vec<State>,
    /// One for each node. Without them, the board lays the nodes out.
    pub places: Option<Vec<(f64, f64)>>,
    pub is_directed: bool,
}

impl Picture {
    pub fn of_board(problem: Problem) -> Self {
        let goals = problem.target().into_iter().collect();
        Self {
            problem,
            regions: false,
            zero_one: false,
            goals,
            floors: None,
            rival: Vec::new(),
            nodes: Vec::new(),
        }
    }

    /// The moves between the chosen states, as a graph.
    pub(super) fn of_graph(case: &dyn Case, Drawing { nodes, places, is_directed }: Drawing) -> Option<Self> {
        if nodes.len() > MOST_NODES {
            return None;
        }
        let numbers: HashMap<State, i64> = nodes.iter().copied().zip(1..).collect();
        let mut edges = Vec::new();
        let mut free = Vec::new();
        for (&state, from) in nodes.iter().zip(1..) {
            case.tries(state, &mut |tried| {
                let (None, Some(&to)) = (tried.barrier, numbers.get(&tried.to)) else { return };
                if from < to || is_directed && from != to {
                    edges.push((from, to));
                    if tried.cost == 0 {
                        free.push((from, to));
                    }
                }
            });
        }
        if edges.len() > MOST_EDGES {
            return None;
        }
        let numbered = |states: Vec<State>| {
            Vec::from_iter(states.iter().filter_map(|state| numbers.get(state).copied()))
        };
        let zero_one = !free.is_empty();
        let mut graph = Problem::graph(nodes.len() as i64).edges(edges).free(free).directed(is_directed);
        graph = graph.starts(numbered(case.starts()));
        if let Some(&target) = numbered(Vec::from_iter(target_of(case))).first() {
            graph = graph.target(target);
        }
        let names = Vec::from_iter(nodes.iter().map(|&state| case.name(state)));
        if names.iter().zip(1..).any(|(name, number)| *name != number.to_string()) {
            graph = graph.names(names);
        }
        if let Some(places) = places {
            graph = graph.places(places);
        }
        let goals = numbered(case.goals()).into_iter().map(|node| Square::Number(node as i32)).collect();
        Some(Self { zero_one, goals, nodes, ..Self::of_board(graph.build().ok()?) })
    }

    /// None for a state that is not drawn.
    pub fn square(&self, state: State) -> Option<Square> {
        if !self.nodes.is_empty() {
            let index = self.nodes.iter().position(|&node| node == state)?;
            return Some(Square::Number(index as i32 + 1));
        }
        let shape = crate::space::Space::shape(&self.problem);
        shape.index(state).map(|_| shape.square(state))
    }

    /// The part of a link after `#` that shows the right search.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn link(&self) -> String {
        let regions = if self.regions { "&regions" } else { "" };
        let versus = if self.zero_one { "&versus=zero-one" } else { "" };
        format!("{}{regions}{versus}", self.problem)
    }

    pub fn present<P>(self, present: impl Fn(&Problem) -> P) -> TaskPicture<P> {
        let Self { problem, regions, zero_one, goals, floors, rival, nodes } = self;
        TaskPicture { problem: present(&problem), regions, zero_one, goals, floors, rival, nodes }
    }
}

/// The nearest goal. If none can be reached, the first.
pub(super) fn target_of(case: &dyn Case) -> Option<State> {
    let goals = case.goals();
    if goals.len() > 1
        && let Some((goal, _)) = Reach::new(case).nearest(&goals)
    {
        return Some(goal);
    }
    goals.first().copied()
}
