//! Random problems for tests, the same ones on every run.

use fastrand::Rng;

use super::Problem;

/// Small graphs with loops, repeated edges, lone nodes and free edges. Some are directed, or have several starts.
pub(crate) fn random_graphs(count: usize) -> impl Iterator<Item = Problem> {
    let mut rng = Rng::with_seed(1260);
    (0..count).map(move |_| {
        let size = rng.i64(1..16);
        let edges: Vec<_> =
            (0..rng.i64(0..3 * size)).map(|_| (rng.i64(1..=size), rng.i64(1..=size))).collect();
        let free: Vec<_> = edges.iter().copied().filter(|_| rng.u8(..3) == 0).collect();
        let start_count = if rng.u8(..4) == 0 { 3 } else { 1 };
        let starts: Vec<_> = (0..start_count).map(|_| rng.i64(1..=size)).collect();
        let graph = Problem::graph(size).edges(edges).free(free).directed(rng.bool()).starts(starts);
        if rng.u8(..4) == 0 { graph } else { graph.target(rng.i64(1..=size)) }.build().unwrap()
    })
}
