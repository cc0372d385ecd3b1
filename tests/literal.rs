//! On random problems, the recording against a literal queue search and the `pathfinding` crate.
//! The rules are written out again here, from the manual and not from the library.

use std::collections::{HashMap, HashSet, VecDeque};

use bfs_board::{EventKind, Grain, Position, Problem, Search, Square};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// One move: where it would rest, what stops it, the roll, and the jump taken.
type Move = (Square, Option<EventKind>, Option<u32>, Option<Square>);

#[derive(Clone, Debug)]
enum Rules {
    Rectangle { rows: i32, cols: i32, leaps: Vec<(i32, i32)>, walls: HashSet<(i32, i32)> },
    Snakes { size: i32, die: i32, jumps: HashMap<i32, i32> },
    Graph { edges: Vec<(i32, i32)>, directed: bool },
}

impl Rules {
    fn moves(&self, from: Square) -> Vec<Move> {
        match (self, from) {
            (Self::Rectangle { rows, cols, leaps, walls }, Square::At(row, col)) => {
                let mut changes = Vec::new();
                for leap in leaps {
                    let (a, b) = (leap.0.min(leap.1), leap.0.max(leap.1));
                    changes.extend([(-a, -b), (-b, -a), (-b, a), (-a, b), (b, a), (a, b), (b, -a), (a, -b)]);
                }
                let mut tried = HashSet::new();
                changes.retain(|change| tried.insert(*change));
                let land = |(down, right)| {
                    let (r, c) = (row + down, col + right);
                    let off = (r < 0 || c < 0 || r >= *rows || c >= *cols).then_some(EventKind::OffBoard);
                    (Square::At(r, c), off.or(walls.contains(&(r, c)).then_some(EventKind::Wall)), None, None)
                };
                changes.into_iter().map(land).collect()
            }
            (Self::Snakes { size, die, jumps }, Square::Number(here)) => (1..=*die)
                .map(|roll| {
                    let (landed, jump) = (here + roll, jumps.get(&(here + roll)));
                    let off = (landed > *size).then_some(EventKind::OffBoard);
                    (
                        Square::Number(*jump.unwrap_or(&landed)),
                        off,
                        Some(roll as u32),
                        jump.map(|_| Square::Number(landed)),
                    )
                })
                .collect(),
            (Self::Graph { edges, directed }, Square::Number(here)) => {
                let other_end = |&(a, b): &(i32, i32)| match (a == here, b == here && !directed) {
                    (true, _) => Some(b),
                    (_, true) => Some(a),
                    _ => None,
                };
                edges.iter().filter_map(other_end).map(|to| (Square::Number(to), None, None, None)).collect()
            }
            _ => unreachable!(),
        }
    }

    fn legal(&self, from: Square) -> Vec<Square> {
        self.moves(from).into_iter().filter(|tried| tried.1.is_none()).map(|tried| tried.0).collect()
    }
}

fn knights() -> impl Strategy<Value = (Rules, Problem)> {
    let leaps = prop_oneof![Just((1, 2)), Just((0, 1)), (0..4, 1..4), (0..11, 1..11)];
    (1..14, 1..14, leaps).prop_flat_map(|(rows, cols, leap): (i32, i32, (i32, i32))| {
        let square = (0..rows, 0..cols);
        let walls = prop::collection::hash_set(square.clone(), 0..=(rows * cols / 3) as usize);
        (square.clone(), prop::option::weighted(0.8, square), walls).prop_map(
            move |(start, target, mut walls)| {
                walls.retain(|&wall| wall != start && Some(wall) != target);
                let knight = Problem::knight(rows.into(), cols.into())
                    .leap(leap.0.into(), leap.1.into())
                    .start(start.0.into(), start.1.into())
                    .walls(walls.iter().map(|&(row, col)| (row.into(), col.into())));
                let knight =
                    target.map_or(knight.clone().no_target(), |(r, c)| knight.target(r.into(), c.into()));
                (Rules::Rectangle { rows, cols, leaps: vec![leap], walls }, knight.build().unwrap())
            },
        )
    })
}

/// Grids and knight's boards with several starts and several leaps.
fn spreads() -> impl Strategy<Value = (Rules, Problem)> {
    let leaps = prop_oneof![
        Just(vec![(0, 1)]),
        Just(vec![(0, 1), (1, 1)]),
        prop::collection::vec((0..3, 1..4), 1..=4),
        prop::collection::vec((0..11, 1..11), 1..=4),
    ];
    (1..12, 1..12, leaps, any::<bool>()).prop_flat_map(
        |(rows, cols, leaps, is_grid): (i32, i32, Vec<(i32, i32)>, bool)| {
            let square = (0..rows, 0..cols);
            let walls = prop::collection::hash_set(square.clone(), 0..=(rows * cols / 3) as usize);
            let starts = prop_oneof![
                prop::collection::vec(square.clone(), 1..5),
                prop::collection::vec(square.clone(), 30..60)
            ];
            (starts, prop::option::weighted(0.6, square), walls).prop_map(
                move |(mut starts, target, mut walls)| {
                    walls.retain(|wall| !starts.contains(wall) && Some(*wall) != target);
                    let wide = |&(row, col): &(i32, i32)| (i64::from(row), i64::from(col));
                    let begin = if is_grid { Problem::grid } else { Problem::knight };
                    let builder = begin(rows.into(), cols.into())
                        .leaps(leaps.iter().map(wide))
                        .starts(starts.iter().map(wide))
                        .walls(walls.iter().map(wide));
                    let builder = target
                        .map_or(builder.clone().no_target(), |(r, c)| builder.target(r.into(), c.into()));
                    let problem = builder.build().unwrap();
                    starts.sort();
                    starts.dedup();
                    assert!(problem.starts().eq(starts.iter().map(|&(row, col)| Square::At(row, col))));
                    (Rules::Rectangle { rows, cols, leaps: leaps.clone(), walls }, problem)
                },
            )
        },
    )
}

fn snakes() -> impl Strategy<Value = (Rules, Problem)> {
    (1..80, 1..9).prop_flat_map(|(size, die): (i32, i32)| {
        let jumps = prop::collection::hash_map(1..=size, 1..=size, 0..=size as usize / 2);
        (0..=size, prop::option::weighted(0.8, 1..=size), jumps).prop_map(move |(start, target, jumps)| {
            let snakes = Problem::snakes(size.into())
                .die(die.into())
                .start(start.into())
                .jumps(jumps.iter().map(|(&from, &to)| (from.into(), to.into())));
            let snakes = target.map_or(snakes.clone().no_target(), |number| snakes.target(number.into()));
            (Rules::Snakes { size, die, jumps }, snakes.build().unwrap())
        })
    })
}

/// With loops, repeated edges and lone nodes, and with names that hold every separator.
fn graphs() -> impl Strategy<Value = (Rules, Problem)> {
    (1..24).prop_flat_map(|size: i32| {
        let count = size as usize;
        let edges = prop::collection::vec((1..=size, 1..=size), 0..3 * count);
        let starts = prop_oneof![prop::collection::vec(1..=size, 1), prop::collection::vec(1..=size, 2..5)];
        let name = prop_oneof![r#"[-,;\\ %&#=+.<>"\n012a가]{1,4}"#, Just("none".to_owned()), ".{1,6}"];
        let names = prop::option::of(prop::collection::btree_set(name, count));
        let places = prop::option::of(prop::collection::vec((-9e8..9e8, -1.0..1.0), count));
        (edges, any::<bool>(), starts, prop::option::weighted(0.7, 1..=size), names, places).prop_map(
            move |(edges, directed, starts, target, names, places)| {
                let wide = || edges.iter().map(|&(from, to)| (from.into(), to.into()));
                let graph = Problem::graph(size.into())
                    .edges(wide())
                    .free(wide().step_by(3))
                    .directed(directed)
                    .starts(starts.into_iter().map(i64::from))
                    .names(names.unwrap_or_default())
                    .places(places.unwrap_or_default());
                let graph = target.map_or(graph.clone(), |node| graph.target(node.into()));
                (Rules::Graph { edges, directed }, graph.build().unwrap())
            },
        )
    })
}

fn problems() -> impl Strategy<Value = (Rules, Problem)> {
    prop_oneof![knights(), spreads(), snakes(), graphs()]
}

struct Tick {
    event: (EventKind, Option<Square>, Option<Square>, Option<u32>, Option<Square>),
    queue: Vec<Square>,
    visited: usize,
    /// Whether the square in hand has tried all its moves.
    between_squares: bool,
}

fn literal_search(rules: &Rules, problem: &Problem) -> (Vec<Tick>, HashMap<Square, u32>) {
    let mut queue = VecDeque::from_iter(problem.starts());
    let mut distance = HashMap::from_iter(problem.starts().map(|start| (start, 0)));
    let snapshot = |event, queue: &VecDeque<Square>, visited, between_squares| Tick {
        event,
        queue: queue.iter().copied().collect(),
        visited,
        between_squares,
    };
    let mut ticks = vec![snapshot((EventKind::Start, None, None, None, None), &queue, queue.len(), true)];
    while let Some(here) = queue.pop_front() {
        let kind = if Some(here) == problem.target() { EventKind::Found } else { EventKind::Take };
        let moves = rules.moves(here);
        let is_over = moves.is_empty() && kind == EventKind::Take;
        ticks.push(snapshot((kind, Some(here), None, None, None), &queue, distance.len(), is_over));
        if kind == EventKind::Found {
            break;
        }
        for (index, &(to, stopped, roll, via)) in moves.iter().enumerate() {
            let kind = stopped.unwrap_or(if distance.contains_key(&to) {
                EventKind::Seen
            } else {
                EventKind::Enqueue
            });
            if kind == EventKind::Enqueue {
                distance.insert(to, distance[&here] + 1);
                queue.push_back(to);
            }
            ticks.push(snapshot(
                (kind, Some(here), Some(to), roll, via),
                &queue,
                distance.len(),
                index + 1 == moves.len(),
            ));
        }
    }
    (ticks, distance)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 800, rng_seed: RngSeed::Fixed(7562), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_tick_equals_a_literal_queue((rules, problem) in problems()) {
        let (ticks, distance) = literal_search(&rules, &problem);
        let mut search = Search::new(problem).unwrap();
        let mut layers: Vec<(u32, Vec<Square>)> = Vec::new();
        for (number, tick) in (0..).zip(&ticks) {
            let next = layers.len() as u32;
            if tick.between_squares && tick.queue.first().is_some_and(|head| distance[head] == next) {
                layers.push((number, tick.queue.clone()));
            }
            let frame = search.frame();
            let event = frame.event;
            prop_assert_eq!((event.kind, event.from, event.to, event.roll, event.via), tick.event);
            prop_assert_eq!((frame.tick, &frame.queue, frame.visited as usize), (number, &tick.queue, tick.visited));
            prop_assert_eq!((frame.layer as usize, &frame.frontier), (layers.len() - 1, &layers.last().unwrap().1));
            prop_assert_eq!(frame.done, number as usize + 1 == ticks.len());
            search.step(Grain::Move);
        }
        prop_assert_eq!(search.layers().map(|frame| (frame.tick, frame.frontier)).collect::<Vec<_>>(), layers);
    }

    #[test]
    fn the_path_is_legal_and_as_short_as_the_pathfinding_crates((rules, problem) in problems()) {
        let (starts, target) = (problem.starts().collect::<Vec<_>>(), problem.target());
        let from = |start| pathfinding::prelude::bfs(start, |&from| rules.legal(from), |&at| Some(at) == target);
        let theirs = starts.iter().filter_map(from).min_by_key(Vec::len);
        let ours = Search::new(problem).unwrap().result();
        prop_assert_eq!(ours.distance, theirs.as_ref().map(|path| path.len() as u32 - 1));
        prop_assert_eq!(ours.path.len(), theirs.map_or(0, |path| path.len()));
        if ours.distance.is_some() {
            prop_assert!(starts.contains(&ours.path[0]));
            prop_assert_eq!(ours.path.last().copied(), target);
        }
        prop_assert!(ours.path.windows(2).all(|pair| rules.legal(pair[0]).contains(&pair[1])));
    }

    #[test]
    fn the_count_is_that_of_all_sequences_of_the_shortest_length((rules, problem) in problems()) {
        let mut search = Search::new(problem.clone()).unwrap();
        let mut sequences: HashMap<_, _> = problem.starts().map(|start| (start, num_bigint::BigUint::from(1_u32))).collect();
        for _ in 0..search.result().distance.unwrap_or(0) {
            for (from, count) in std::mem::take(&mut sequences) {
                rules.legal(from).into_iter().for_each(|to| *sequences.entry(to).or_default() += &count);
            }
        }
        let expected = problem.target().and_then(|target| sequences.remove(&target)).unwrap_or_default();
        prop_assert_eq!(search.count_paths(), expected);
    }

    #[test]
    fn a_step_and_a_step_back_return_to_any_stop((_, problem) in problems()) {
        for grain in [Grain::Layer, Grain::Square, Grain::Move] {
            let mut search = Search::new(problem.clone()).unwrap();
            prop_assert_eq!(search.back(grain).tick, 0);
            let mut stop = search.frame();
            while !stop.done {
                prop_assert!(search.step(grain).tick > stop.tick);
                prop_assert_eq!(&search.back(grain), &stop);
                stop = search.step(grain);
            }
            prop_assert_eq!(&search.step(grain), &stop);
            prop_assert_eq!(&Search::new(problem.clone()).unwrap().seek(Position::End), &stop);
        }
    }

    #[test]
    fn a_link_gives_back_its_problem((_, problem) in problems()) {
        prop_assert_eq!(format!("index.html#{problem}&at=layer:1").parse::<Problem>(), Ok(problem));
    }
}
