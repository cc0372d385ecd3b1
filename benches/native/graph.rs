//! A random graph of 100,000 nodes and a million edges: this crate beside `petgraph`.

use std::collections::VecDeque;
use std::hint::black_box;

use bfs_board::{Position, Problem, Search, Square};
use criterion::{BatchSize, Criterion, SamplingMode};
use petgraph::graph::{NodeIndex, UnGraph};

const NODES: u32 = 100_000;
const EDGES: usize = 1_000_000;

/// The same as in `benches/graph.mjs`.
fn random_edges() -> Vec<(u32, u32)> {
    let mut state = 1_u64;
    let mut node = || {
        state = state * 48_271 % 2_147_483_647;
        1 + (state % u64::from(NODES)) as u32
    };
    (0..EDGES).map(|_| (node(), node())).collect()
}

fn problem(edges: &[(u32, u32)], target: Option<u32>) -> Problem {
    let graph = Problem::graph(NODES.into()).edges(edges.iter().map(|&(from, to)| (from.into(), to.into())));
    let graph = match target {
        Some(target) => graph.target(target.into()),
        None => graph,
    };
    graph.build().unwrap()
}

fn by_bfs_board(problem: Problem) -> usize {
    Search::new(problem).unwrap().result().path.len()
}

/// Its own `Bfs` gives no path, so this is the textbook's loop over its lists.
fn by_petgraph(graph: &UnGraph<(), ()>, target: u32) -> usize {
    let start = NodeIndex::new(1);
    let target = NodeIndex::new(target as usize);
    let mut parents = vec![NodeIndex::end(); graph.node_count()];
    parents[start.index()] = start;
    let mut queue = VecDeque::from([start]);
    while let Some(here) = queue.pop_front().filter(|&here| here != target) {
        for there in graph.neighbors(here) {
            if parents[there.index()] == NodeIndex::end() {
                parents[there.index()] = here;
                queue.push_back(there);
            }
        }
    }
    std::iter::successors(Some(target), |&node| (node != start).then(|| parents[node.index()])).count()
}

pub fn measure(criterion: &mut Criterion, rounds: u32) {
    let edges = random_edges();
    // A target in the last layer makes both search nearly all of the graph.
    let last_layer = Search::new(problem(&edges, None)).unwrap().seek(Position::End).frontier;
    let Some(&Square::Number(target)) = last_layer.last() else { unreachable!() };
    let target = target as u32;
    let ours = problem(&edges, Some(target));
    let theirs = UnGraph::from_edges(&edges);
    assert_eq!(by_bfs_board(ours.clone()), by_petgraph(&theirs, target));

    for round in 0..rounds {
        let mut group = criterion.benchmark_group(format!("graph-whole-round-{round}"));
        group.sampling_mode(SamplingMode::Flat);
        group.bench_function("bfs-board", |bencher| {
            bencher.iter(|| by_bfs_board(problem(black_box(&edges), Some(target))))
        });
        group.bench_function("petgraph", |bencher| {
            bencher.iter(|| by_petgraph(&UnGraph::from_edges(black_box(&edges)), target))
        });
        group.finish();

        let mut group = criterion.benchmark_group(format!("graph-search-round-{round}"));
        group.sampling_mode(SamplingMode::Flat);
        group.bench_function("bfs-board", |bencher| {
            bencher.iter_batched(|| ours.clone(), by_bfs_board, BatchSize::PerIteration)
        });
        group.bench_function("petgraph", |bencher| bencher.iter(|| by_petgraph(black_box(&theirs), target)));
        group.finish();
    }
}
