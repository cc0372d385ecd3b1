//! The statements of the tasks that have no forgiving format, written out again with nothing taken from the crate.
//! Distances come from Dijkstra's algorithm and regions from union-find, so no answer rests on breadth-first search.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::ops::RangeInclusive;

use pathfinding::prelude::dijkstra_all;
use serde_json::{Value, from_str, from_value, json};

type At = (i32, i32);

const FOUR_WAYS: [At; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
const KNIGHT: [At; 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// A right output. Where several are right, it is often not the crate's. Panics unless the input is legal.
pub fn output(id: &str, input: &str) -> String {
    assert!(input.ends_with('\n'));
    let mut input = Input { words: input.split_whitespace() };
    let output = match id {
        "boj-1697" | "boj-13549" | "boj-13913" => line(id, &mut input),
        "programmers-43163" | "leetcode-127" | "leetcode-433" => words(id, &mut input),
        "boj-1260" | "boj-2606" | "boj-11724" | "boj-11725" | "boj-1707" | "boj-18352"
        | "programmers-43162" | "cses-route" => graph(id, &mut input),
        "boj-1012" | "boj-2667" | "boj-1926" | "boj-10026" | "leetcode-200" | "cses-rooms" => {
            regions(id, &mut input)
        }
        "boj-4179" | "cses-monsters" => fire(id, &mut input),
        "boj-7569" | "boj-2206" | "boj-1600" | "programmers-159993" => floors(id, &mut input),
        _ => grid(id, &mut input),
    };
    assert_eq!(input.words.next(), None);
    output + "\n"
}

struct Input<'a> {
    words: std::str::SplitWhitespace<'a>,
}

/// Each square holds one character. `-1` is held as `-`.
struct Grid(Vec<Vec<u8>>);

impl Input<'_> {
    fn number(&mut self, range: RangeInclusive<i32>) -> i32 {
        let number = self.words.next().unwrap().parse().unwrap();
        assert!(range.contains(&number), "{number} is not in {range:?}");
        number
    }

    fn json<T: serde::de::DeserializeOwned>(&mut self) -> T {
        from_str(self.words.next().unwrap()).unwrap()
    }

    fn spaced(&mut self, (rows, cols): At, symbols: &str) -> Grid {
        let mut square = || {
            let word = self.words.next().unwrap();
            assert!(word.len() == 1 || word == "-1");
            word.as_bytes()[0]
        };
        Grid::new((0..rows).map(|_| (0..cols).map(|_| square()).collect()).collect(), symbols)
    }

    fn glued(&mut self, (rows, cols): At, symbols: &str) -> Grid {
        let grid = Grid::new((0..rows).map(|_| self.words.next().unwrap().into()).collect(), symbols);
        assert_eq!(grid.size().1, cols);
        grid
    }

    /// `row` makes the characters of a row of its JSON.
    fn argument<R: serde::de::DeserializeOwned>(
        &mut self,
        row: fn(R) -> String,
        sides: RangeInclusive<i32>,
        symbols: &str,
    ) -> Grid {
        let rows: Vec<Value> = self.json();
        let grid =
            Grid::new(rows.into_iter().map(|json| row(from_value(json).unwrap()).into()).collect(), symbols);
        assert!(sides.contains(&grid.size().0) && sides.contains(&grid.size().1));
        grid
    }

    fn edges(&mut self, nodes: i32, count: i32) -> Vec<At> {
        let edges = Vec::from_iter((0..count).map(|_| (self.number(1..=nodes), self.number(1..=nodes))));
        assert!(edges.iter().all(|edge| edge.0 != edge.1));
        edges
    }

    /// Edges that lead both ways, of which none is there twice.
    fn simple_edges(&mut self, nodes: i32, count: i32) -> Vec<At> {
        let edges = self.edges(nodes, count);
        assert_eq!(HashSet::<At>::from_iter(both_ways(&edges)).len(), 2 * edges.len());
        edges
    }
}

fn digits(row: Vec<u8>) -> String {
    row.iter().map(u8::to_string).collect()
}

fn characters(row: Vec<char>) -> String {
    row.into_iter().collect()
}

impl Grid {
    fn new(rows: Vec<Vec<u8>>, symbols: &str) -> Self {
        assert!(
            rows.iter().all(|row| row.len() == rows[0].len()
                && row.iter().all(|symbol| symbols.as_bytes().contains(symbol)))
        );
        Self(rows)
    }

    fn size(&self) -> At {
        (self.0.len() as i32, self.0[0].len() as i32)
    }

    fn last(&self) -> At {
        (self.size().0 - 1, self.size().1 - 1)
    }

    fn at(&self, (row, col): At) -> Option<u8> {
        self.0.get(row as usize)?.get(col as usize).copied()
    }

    fn all(&self, symbols: &str) -> Vec<At> {
        let (rows, cols) = self.size();
        let squares = (0..rows * cols).map(|index| (index / cols, index % cols));
        squares.filter(|&square| symbols.as_bytes().contains(&self.at(square).unwrap())).collect()
    }

    fn only(&self, symbol: &str) -> At {
        let [square] = self.all(symbol)[..] else { panic!("not exactly one {symbol}") };
        square
    }

    fn is_border(&self, (row, col): At) -> bool {
        row == 0 || col == 0 || row == self.last().0 || col == self.last().1
    }

    fn around(&self, (row, col): At, moves: &[At], wall: u8) -> Vec<At> {
        let squares = moves.iter().map(|step| (row + step.0, col + step.1));
        squares.filter(|&square| self.at(square).is_some_and(|symbol| symbol != wall)).collect()
    }

    fn distances(&self, starts: Vec<At>, wall: u8) -> Found<At> {
        search(starts, |square| self.around(square, &FOUR_WAYS, wall))
    }

    /// The sizes of the regions, ascending. Neighbours are joined if `colour` gives them the same.
    fn sizes(&self, symbols: &str, colour: fn(u8) -> u8) -> Vec<i32> {
        let squares = self.all(symbols);
        let numbers: HashMap<At, i32> = squares.iter().copied().zip(1..).collect();
        let pairs = squares
            .iter()
            .flat_map(|&(row, col)| [((row, col), (row + 1, col)), ((row, col), (row, col + 1))]);
        let joined = pairs.filter(|pair| self.at(pair.0).map(colour) == self.at(pair.1).map(colour));
        piece_sizes(squares.len() as i32, joined.map(|pair| (numbers[&pair.0], numbers[&pair.1])))
    }
}

/// The parent and the distance of each state. `None` stands before all the starts.
struct Found<S>(HashMap<Option<S>, (Option<S>, i32)>);

impl<S: Copy + Eq + Hash> Found<S> {
    fn to(&self, state: S) -> Option<i32> {
        self.0.get(&Some(state)).map(|entry| entry.1)
    }

    fn path(&self, state: S) -> Vec<S> {
        let mut path = Vec::from_iter(std::iter::successors(Some(state), |&state| self.0[&Some(state)].0));
        path.reverse();
        path
    }
}

fn search_with_costs<S: Copy + Eq + Hash>(starts: Vec<S>, next: impl Fn(S) -> Vec<(S, i32)>) -> Found<S> {
    let next = |state: &Option<S>| {
        let moves = state.map_or_else(|| starts.iter().map(|&start| (start, 0)).collect(), &next);
        moves.into_iter().map(|(to, cost)| (Some(to), cost))
    };
    Found(dijkstra_all(&None, next).into_iter().collect())
}

fn search<S: Copy + Eq + Hash>(starts: Vec<S>, next: impl Fn(S) -> Vec<S>) -> Found<S> {
    search_with_costs(starts, |state| next(state).into_iter().map(|to| (to, 1)).collect())
}

/// The representative of each of the nodes 0 to `nodes`.
fn pieces(nodes: i32, edges: impl Iterator<Item = At>) -> Vec<i32> {
    fn find(parents: &mut [i32], mut node: i32) -> i32 {
        while parents[node as usize] != node {
            parents[node as usize] = parents[parents[node as usize] as usize];
            node = parents[node as usize];
        }
        node
    }
    let mut parents = Vec::from_iter(0..=nodes);
    for (from, to) in edges {
        let root = find(&mut parents, from);
        parents[root as usize] = find(&mut parents, to);
    }
    (0..=nodes).map(|node| find(&mut parents, node)).collect()
}

fn piece_sizes(nodes: i32, edges: impl Iterator<Item = At>) -> Vec<i32> {
    let mut sizes = vec![0; nodes as usize + 1];
    for &root in &pieces(nodes, edges)[1..] {
        sizes[root as usize] += 1;
    }
    sizes.retain(|&size| size > 0);
    sizes.sort_unstable();
    sizes
}

fn joined<T: ToString>(items: impl IntoIterator<Item = T>, between: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(between)
}

fn grid(id: &str, input: &mut Input) -> String {
    match id {
        "programmers-1844" => {
            let grid = input.argument(digits, 1..=100, "01");
            assert!(
                grid.last() != (0, 0)
                    && [(0, 0), grid.last()].map(|corner| grid.at(corner)) == [Some(b'1'); 2]
            );
            grid.distances(vec![(0, 0)], b'0').to(grid.last()).map_or(-1, |moves| moves + 1).to_string()
        }
        "leetcode-1926" => {
            let grid = input.argument(characters, 1..=100, ".+");
            let entrance: At = input.json();
            assert_eq!(grid.at(entrance), Some(b'.'));
            let found = grid.distances(vec![entrance], b'+');
            let exits = grid.all(".").into_iter().filter(|&exit| grid.is_border(exit) && exit != entrance);
            exits.filter_map(|exit| found.to(exit)).min().unwrap_or(-1).to_string()
        }
        "boj-14940" => {
            let size = (input.number(2..=1000), input.number(2..=1000));
            let grid = input.spaced(size, "012");
            let found = grid.distances(vec![grid.only("2")], b'0');
            let entry =
                |square| if grid.at(square) == Some(b'0') { 0 } else { found.to(square).unwrap_or(-1) };
            joined((0..size.0).map(|row| joined((0..size.1).map(|col| entry((row, col))), " ")), "\n")
        }
        "leetcode-542" => {
            let grid = input.argument(digits, 1..=10_000, "01");
            let (rows, cols) = grid.size();
            assert!(rows * cols <= 10_000);
            let zeros = grid.all("0");
            let nearest = |row: i32, col: i32| {
                zeros.iter().map(|zero| (zero.0 - row).abs() + (zero.1 - col).abs()).min().unwrap()
            };
            json!(Vec::from_iter((0..rows).map(|row| Vec::from_iter((0..cols).map(|col| nearest(row, col))))))
                .to_string()
        }
        _ => panic!("no referee for {id}"),
    }
}

fn regions(id: &str, input: &mut Input) -> String {
    let same = |symbol| symbol;
    match id {
        "boj-1012" => {
            let case = |input: &mut Input| {
                let (cols, rows) = (input.number(1..=50), input.number(1..=50));
                let mut grid = Grid(vec![vec![b'0'; cols as usize]; rows as usize]);
                for _ in 0..input.number(1..=2500) {
                    let (col, row) = (input.number(0..=cols - 1), input.number(0..=rows - 1));
                    assert_eq!(std::mem::replace(&mut grid.0[row as usize][col as usize], b'1'), b'0');
                }
                grid.sizes("1", same).len()
            };
            joined((0..input.number(1..=10)).map(|_| case(input)), "\n")
        }
        "boj-2667" => {
            let side = input.number(5..=25);
            let sizes = input.glued((side, side), "01").sizes("1", same);
            joined([sizes.len() as i32].into_iter().chain(sizes), "\n")
        }
        "boj-1926" => {
            let size = (input.number(1..=500), input.number(1..=500));
            let sizes = input.spaced(size, "01").sizes("1", same);
            format!("{}\n{}", sizes.len(), sizes.last().unwrap_or(&0))
        }
        "boj-10026" => {
            let side = input.number(1..=100);
            let grid = input.glued((side, side), "RGB");
            format!(
                "{} {}",
                grid.sizes("RGB", same).len(),
                grid.sizes("RGB", |colour| u8::from(colour == b'B')).len()
            )
        }
        "leetcode-200" => input.argument(characters, 1..=300, "01").sizes("1", same).len().to_string(),
        _ => {
            let size = (input.number(1..=1000), input.number(1..=1000));
            input.glued(size, ".#").sizes(".", same).len().to_string()
        }
    }
}

fn floors(id: &str, input: &mut Input) -> String {
    let fewest = |grid: &Grid, budget: i32, next: &dyn Fn((At, i32)) -> Vec<(At, i32)>| {
        assert_eq!([(0, 0), grid.last()].map(|corner| grid.at(corner)), [Some(b'0'); 2]);
        let found =
            search(vec![((0, 0), 0)], |state| next(state).into_iter().filter(|to| to.1 <= budget).collect());
        (0..=budget).filter_map(|used| found.to((grid.last(), used))).min()
    };
    let answer = match id {
        "boj-7569" => {
            let (cols, rows, floors) = (input.number(2..=100), input.number(2..=100), input.number(1..=100));
            let grid = input.spaced((rows * floors, cols), "01-");
            assert!(!grid.all("01").is_empty());
            let found = search(grid.all("1"), |square| {
                let mut next = grid.around(square, &FOUR_WAYS, b'-');
                next.retain(|to| to.0 / rows == square.0 / rows);
                [next, grid.around(square, &[(rows, 0), (-rows, 0)], b'-')].concat()
            });
            grid.all("0").into_iter().try_fold(0, |most, square| Some(found.to(square)?.max(most)))
        }
        "boj-2206" => {
            let size = (input.number(1..=1000), input.number(1..=1000));
            let grid = input.glued(size, "01");
            let step = |to: At, used: i32| (to, used + i32::from(grid.at(to) == Some(b'1')));
            let next = |(square, used)| {
                grid.around(square, &FOUR_WAYS, 0).into_iter().map(|to| step(to, used)).collect()
            };
            fewest(&grid, 1, &next).map(|moves| moves + 1)
        }
        "boj-1600" => {
            let (budget, cols, rows) = (input.number(0..=30), input.number(1..=200), input.number(1..=200));
            let grid = input.spaced((rows, cols), "01");
            fewest(&grid, budget, &|(square, used)| {
                let steps = grid.around(square, &FOUR_WAYS, b'1').into_iter().map(|to| (to, used));
                steps.chain(grid.around(square, &KNIGHT, b'1').into_iter().map(|to| (to, used + 1))).collect()
            })
        }
        _ => {
            let grid = input.argument(|row: String| row, 5..=100, "SLEOX");
            let from_lever = grid.distances(vec![grid.only("L")], b'X');
            from_lever.to(grid.only("S")).zip(from_lever.to(grid.only("E"))).map(|legs| legs.0 + legs.1)
        }
    };
    answer.unwrap_or(-1).to_string()
}

fn fire(id: &str, input: &mut Input) -> String {
    let symbols = if id == "boj-4179" { "JF.#" } else { "AM.#" };
    let size = (input.number(1..=1000), input.number(1..=1000));
    let grid = input.glued(size, symbols);
    let start = grid.only(&symbols[..1]);
    let rivals = grid.all(&symbols[1..2]);
    assert!(id == "cses-monsters" || !rivals.is_empty());
    let burning = grid.distances(rivals, b'#');
    // Minute by minute, every square on which the searcher can newly be.
    let mut parents = HashMap::from([(start, start)]);
    let mut present = vec![start];
    let mut minutes = 0;
    let exit = loop {
        let exit = present.iter().copied().rfind(|&square| grid.is_border(square));
        if exit.is_some() || present.is_empty() {
            break exit;
        }
        minutes += 1;
        let mut next = Vec::new();
        for from in present {
            for to in grid.around(from, &FOUR_WAYS, b'#') {
                if burning.to(to).is_none_or(|time| time > minutes) && !parents.contains_key(&to) {
                    parents.insert(to, from);
                    next.push(to);
                }
            }
        }
        present = next;
    };
    match exit {
        None => if id == "boj-4179" { "IMPOSSIBLE" } else { "NO" }.into(),
        Some(_) if id == "boj-4179" => (minutes + 1).to_string(),
        Some(mut square) => {
            let mut letters = Vec::new();
            while square != start {
                let from = parents[&square];
                letters.push(
                    b"DRUL"[FOUR_WAYS
                        .iter()
                        .position(|step| *step == (square.0 - from.0, square.1 - from.1))
                        .unwrap()],
                );
                square = from;
            }
            format!("YES\n{minutes}\n{}", String::from_iter(letters.into_iter().rev().map(char::from)))
        }
    }
}

fn line(id: &str, input: &mut Input) -> String {
    let (start, target) = (input.number(0..=100_000), input.number(0..=100_000));
    // Wider than the crate's line, which must make no difference.
    let room = -3..=2 * start.max(target) + 3;
    let found = search_with_costs(vec![start], |x| {
        let moves = [(2 * x, i32::from(id != "boj-13549")), (x + 1, 1), (x - 1, 1)];
        moves.into_iter().filter(|to| room.contains(&to.0)).collect()
    });
    let cost = found.to(target).unwrap();
    if id == "boj-13913" { format!("{cost}\n{}", joined(found.path(target), " ")) } else { cost.to_string() }
}

fn words(id: &str, input: &mut Input) -> String {
    let (start, target, list): (String, String, Vec<String>) = (input.json(), input.json(), input.json());
    let (lengths, counts) = match id {
        "programmers-43163" => (3..=10, 3..=50),
        "leetcode-127" => (1..=10, 1..=5000),
        _ => (8..=8, 0..=10),
    };
    let is_letter = |letter: char| {
        if id == "leetcode-433" { "ACGT".contains(letter) } else { letter.is_ascii_lowercase() }
    };
    assert!(start != target && lengths.contains(&start.len()) && counts.contains(&list.len()));
    assert!(
        list.iter()
            .chain([&start, &target])
            .all(|word| word.len() == start.len() && word.chars().all(is_letter))
    );
    assert_eq!(HashSet::<&String>::from_iter(&list).len(), list.len());
    let is_near =
        |one: &str, other: &str| one.bytes().zip(other.bytes()).filter(|pair| pair.0 != pair.1).count() == 1;
    let found = search(vec![&start], |word| list.iter().filter(|other| is_near(word, other)).collect());
    match (id, found.to(&target)) {
        ("leetcode-127", moves) => moves.map_or(0, |moves| moves + 1),
        ("leetcode-433", moves) => moves.unwrap_or(-1),
        (_, moves) => moves.unwrap_or(0),
    }
    .to_string()
}

fn both_ways(edges: &[At]) -> Vec<At> {
    edges.iter().flat_map(|&(from, to)| [(from, to), (to, from)]).collect()
}

fn neighbours(nodes: i32, mut ways: Vec<At>) -> Vec<Vec<i32>> {
    let mut lists = vec![Vec::new(); nodes as usize + 1];
    ways.sort_unstable();
    for (from, to) in ways {
        lists[from as usize].push(to);
    }
    lists
}

fn from_node(start: i32, nodes: i32, ways: Vec<At>) -> Found<i32> {
    let lists = neighbours(nodes, ways);
    search(vec![start], |node| lists[node as usize].clone())
}

fn graph(id: &str, input: &mut Input) -> String {
    match id {
        "boj-1260" => {
            let (nodes, count) = (input.number(1..=1000), input.number(1..=10_000));
            let start = input.number(1..=nodes);
            orders(start, &neighbours(nodes, both_ways(&input.edges(nodes, count))))
        }
        "boj-2606" => {
            let (nodes, count) = (input.number(1..=100), input.number(1..=4950));
            let pieces = pieces(nodes, input.simple_edges(nodes, count).into_iter());
            pieces[2..].iter().filter(|&&root| root == pieces[1]).count().to_string()
        }
        "boj-11724" => {
            let (nodes, count) = (input.number(1..=1000), input.number(0..=499_500));
            piece_sizes(nodes, input.simple_edges(nodes, count).into_iter()).len().to_string()
        }
        "programmers-43162" => {
            let nodes = input.number(1..=200);
            let grid = input.argument(digits, nodes..=nodes, "01");
            let links = grid.all("1");
            assert!((0..nodes).all(|node| grid.at((node, node)) == Some(b'1')));
            assert!(links.iter().all(|&(from, to)| grid.at((to, from)) == Some(b'1')));
            piece_sizes(nodes, links.into_iter().map(|(from, to)| (from + 1, to + 1))).len().to_string()
        }
        "boj-11725" => {
            let nodes = input.number(2..=100_000);
            let found = from_node(1, nodes, both_ways(&input.simple_edges(nodes, nodes - 1)));
            joined((2..=nodes).map(|node| found.0[&Some(node)].0.unwrap()), "\n")
        }
        "boj-1707" => {
            // Each node has a twin of the other colour.
            let case = |input: &mut Input| {
                let (nodes, count) = (input.number(2..=20_000), input.number(1..=200_000));
                let ways = both_ways(&input.simple_edges(nodes, count));
                let pieces = pieces(2 * nodes, ways.into_iter().map(|(from, to)| (from, to + nodes)));
                if (1..=nodes as usize).any(|node| pieces[node] == pieces[node + nodes as usize]) {
                    "NO"
                } else {
                    "YES"
                }
            };
            joined((0..input.number(2..=5)).map(|_| case(input)), "\n")
        }
        "boj-18352" => {
            let (nodes, count, distance) =
                (input.number(2..=300_000), input.number(1..=1_000_000), input.number(1..=300_000));
            let start = input.number(1..=nodes);
            let edges = input.edges(nodes, count);
            assert_eq!(HashSet::<&At>::from_iter(&edges).len(), edges.len());
            let found = from_node(start, nodes, edges);
            let listed = joined((1..=nodes).filter(|&node| found.to(node) == Some(distance)), "\n");
            if listed.is_empty() { "-1".into() } else { listed }
        }
        _ => {
            let (nodes, count) = (input.number(2..=100_000), input.number(1..=200_000));
            // From the far end, so as to find another route.
            let found = from_node(nodes, nodes, both_ways(&input.simple_edges(nodes, count)));
            let route = |moves| format!("{}\n{}", moves + 1, joined(found.path(1).into_iter().rev(), " "));
            found.to(1).map_or("IMPOSSIBLE".into(), route)
        }
    }
}

/// Breadth-first order is that of the least shortest paths, compared by length and then node by node.
fn orders(start: i32, lists: &[Vec<i32>]) -> String {
    fn dive(node: i32, lists: &[Vec<i32>], order: &mut Vec<i32>) {
        if !order.contains(&node) {
            order.push(node);
            lists[node as usize].iter().for_each(|&next| dive(next, lists, order));
        }
    }
    let mut deep = Vec::new();
    dive(start, lists, &mut deep);
    let found = search(vec![start], |node| lists[node as usize].clone());
    let mut wide = deep.clone();
    wide.sort_by_key(|&node| found.to(node));
    let mut least = HashMap::from([(start, vec![start])]);
    for &node in &wide[1..] {
        let nearer = lists[node as usize].iter().filter(|&&other| found.to(other) < found.to(node));
        let path = [&nearer.map(|other| &least[other]).min().unwrap()[..], &[node]].concat();
        least.insert(node, path);
    }
    wide.sort_by_key(|node| (least[node].len(), &least[node]));
    format!("{}\n{}", joined(deep, " "), joined(wide, " "))
}
