//! Each search against a method that is not breadth-first: union-find, Dijkstra's and Bellman and Ford's.

use fastrand::Rng;
use pathfinding::prelude::dijkstra;

use super::*;
use crate::problem::samples::random_graphs;
use crate::trace::Trace;

fn finished(problem: &Problem, name: VariantName) -> Variant {
    let mut search = Variant::new(problem.clone(), name).unwrap();
    while !search.is_done() {
        search.step();
    }
    search
}

fn random_board(rng: &mut Rng) -> Option<Problem> {
    if rng.u8(..3) == 0 {
        let size = rng.i64(1..80);
        let jumps: Vec<_> = (0..rng.u8(..12)).map(|_| (rng.i64(1..=size), rng.i64(1..=size))).collect();
        let snakes = Problem::snakes(size).die(rng.i64(1..7)).jumps(jumps);
        return snakes.start(rng.i64(0..=size / 3)).target(rng.i64(1..=size)).build().ok();
    }
    let (rows, cols) = (rng.i64(1..10), rng.i64(1..10));
    let board = if rng.bool() { Problem::knight(rows, cols) } else { Problem::grid(rows, cols) };
    let mut square = || (rng.i64(0..rows), rng.i64(0..cols));
    let (start, target) = (square(), square());
    let walls = (0..rows * cols / 2).map(|_| square()).filter(|&wall| wall != start && wall != target);
    board.start(start.0, start.1).target(target.0, target.1).walls(walls).build().ok()
}

fn problems_for(name: VariantName) -> impl Iterator<Item = Problem> {
    let mut rng = Rng::with_seed(2667);
    let boards = std::iter::repeat_with(move || random_board(&mut rng)).flatten().take(1500);
    boards.chain(random_graphs(3000)).filter(move |problem| name.applies_to(problem))
}

fn open_cells(board: &Board) -> Vec<Cell> {
    let Board::Rectangle(rect) = board else { return (1..=board.square_count()).collect() };
    let squares = (0..rect.rows).flat_map(|row| (0..rect.cols).map(move |col| (row, col)));
    squares.filter(|&(row, col)| !rect.is_wall(row, col)).map(|(row, col)| rect.cell(row, col)).collect()
}

#[test]
fn regions_are_those_of_union_find() {
    fn root(parents: &[Cell], cell: Cell) -> Cell {
        if parents[cell as usize] == cell { cell } else { root(parents, parents[cell as usize]) }
    }
    let is_directed =
        |problem: &Problem| matches!(&problem.board, Board::Graph(graph) if graph.is_directed());
    for problem in problems_for(VariantName::Regions).filter(|problem| !is_directed(problem)) {
        let cells = open_cells(&problem.board);
        let mut parents: Vec<_> = (0..problem.board.cell_count() as Cell).collect();
        for &from in &cells {
            for to in problem.board.destinations(from) {
                let joined = root(&parents, from);
                parents[joined as usize] = root(&parents, to);
            }
        }
        // The start's region comes first, and the others in the order of their first squares.
        let mut roots = vec![root(&parents, problem.starts[0])];
        let mut sizes = vec![0];
        let search = finished(&problem, VariantName::Regions);
        for &cell in &cells {
            let region = roots.iter().position(|&known| known == root(&parents, cell)).unwrap_or_else(|| {
                roots.push(root(&parents, cell));
                sizes.push(0);
                roots.len() - 1
            });
            sizes[region] += 1;
            assert_eq!(search.start_of(cell) as usize, region, "{problem}");
        }
        assert_eq!(search.sizes, sizes, "{problem}");
    }
}

#[test]
fn a_region_of_a_directed_graph_follows_the_arrows() {
    let search = finished(&"edges=2-1,2-3,4-3&directed".parse().unwrap(), VariantName::Regions);
    assert_eq!(search.sizes, [1, 2, 1]);
}

#[test]
fn both_ends_find_a_legal_way_as_short_as_dijkstras() {
    let (mut met, mut missed) = (0, 0);
    for problem in problems_for(VariantName::BothEnds) {
        let board = &problem.board;
        let onward = |&cell: &Cell| board.destinations(cell).map(|to| (to, 1)).collect::<Vec<_>>();
        let theirs = dijkstra(&problem.starts[0], onward, |&cell| Some(cell) == problem.target);
        let route = finished(&problem, VariantName::BothEnds).route();
        assert_eq!(route.len().checked_sub(1), theirs.map(|found| found.1), "{problem}");
        let Some(last) = route.last() else {
            missed += 1;
            continue;
        };
        met += 1;
        assert_eq!((route[0].cell, Some(last.cell)), (problem.starts[0], problem.target), "{problem}");
        for pair in route.windows(2) {
            assert!(board.destinations(pair[0].cell).any(|to| to == pair[1].cell), "{problem}");
            if let Some(roll) = pair[1].roll {
                assert_eq!(
                    board.landing(pair[0].cell, roll - 1).ground,
                    Ground::Open(pair[1].cell),
                    "{problem}"
                );
            }
        }
    }
    assert!(met > 1000 && missed > 300, "{met} met, {missed} missed");
}

#[test]
fn both_ends_are_not_misled_where_single_squares_in_turn_would_be() {
    // Square by square, `a` marks `x`, and `c` then touches it before `b` has looked at `d`.
    let problem: Problem = "edges=s-a,s-b,t-c,t-d,a-x,c-x,b-d&target=t".parse().unwrap();
    let route = finished(&problem, VariantName::BothEnds).route();
    assert_eq!(route.iter().map(|stop| stop.cell).collect::<Vec<_>>(), [1, 3, 6, 4]);
}

#[test]
fn zero_one_costs_are_those_of_bellman_ford() {
    let mut repeats = 0;
    for problem in problems_for(VariantName::ZeroOne) {
        let Board::Graph(graph) = &problem.board else { unreachable!() };
        let is_free =
            |a, b| graph.free.contains(&(a, b)) || !graph.is_directed() && graph.free.contains(&(b, a));
        let mut arcs = graph.edges().to_vec();
        if !graph.is_directed() {
            arcs.extend(graph.edges().iter().map(|&(a, b)| (b, a)));
        }
        let mut costs: Vec<_> =
            (0..=graph.size).map(|node| problem.starts.contains(&node).then_some(0)).collect();
        for &(a, b) in std::iter::repeat_n(&arcs, graph.size as usize).flatten() {
            let through = costs[a as usize].map(|cost| cost + u32::from(!is_free(a, b)));
            costs[b as usize] = through.into_iter().chain(costs[b as usize]).min();
        }
        let search = finished(&problem, VariantName::ZeroOne);
        repeats += search.enqueues - search.sizes[0];
        let Some(target) = problem.target else {
            assert!((0..=graph.size).map(|node| search.distance(node)).eq(costs), "{problem}");
            continue;
        };
        let way: Vec<_> = search.route().iter().map(|stop| stop.cell).collect();
        assert_eq!(way.last().map(|_| search.cost_of(&way)), costs[target as usize], "{problem}");
        assert_eq!(search.distance(target), costs[target as usize], "{problem}");
        assert!(way.windows(2).all(|pair| arcs.contains(&(pair[0], pair[1]))), "{problem}");
    }
    assert!(repeats > 100, "only {repeats} nodes joined twice");
}
