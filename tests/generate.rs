//! `bfs-board generate` as a teacher runs it. Its boards are judged by a search that is written out again here.
#![cfg(feature = "reader")]

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::process::Command;

use bfs_board::{Position, Problem, Search};

/// The exit status, the lines of standard output, and standard error.
fn generate(arguments: &str, seed: &str) -> (i32, Vec<String>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bfs-board"));
    let output =
        command.args(["generate", "--seed", seed]).args(arguments.split_whitespace()).output().unwrap();
    let lines = String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect();
    (output.status.code().unwrap(), lines, String::from_utf8(output.stderr).unwrap())
}

fn links(arguments: &str, seed: &str) -> Vec<String> {
    let (status, lines, errors) = generate(arguments, seed);
    assert_eq!((status, errors.as_str()), (0, ""), "{arguments}");
    lines
}

type Pair = (i32, i32);

/// The numbers of a link's key, two by two. These boards are small enough to list their walls.
fn pairs(link: &str, key: &str) -> Vec<Pair> {
    let value = link.split('&').find_map(|field| field.strip_prefix(key)?.strip_prefix('='));
    let numbers: Vec<i32> = value.unwrap().split([',', ';', '-']).map(|n| n.parse().unwrap()).collect();
    numbers.chunks(2).map(|pair| (pair[0], pair[1])).collect()
}

/// The distance to the target, and the number of shortest ways.
fn literal<T: Copy + Eq + std::hash::Hash>(
    start: T,
    target: T,
    moves: impl Fn(T) -> Vec<T>,
) -> Option<(u32, u64)> {
    let (mut known, mut queue) = (HashMap::from([(start, (0, 1))]), VecDeque::from([start]));
    while let Some(here) = queue.pop_front() {
        let (distance, ways) = known[&here];
        for there in moves(here) {
            let entry = known.entry(there).or_insert_with(|| {
                queue.push_back(there);
                (distance + 1, 0)
            });
            entry.1 += if entry.0 == distance + 1 { ways } else { 0 };
        }
    }
    known.get(&target).copied()
}

/// Of a board of side 8.
fn cross(link: &str, walls: &[Pair]) -> Option<(u32, u64)> {
    let length_squared = if link.contains("board=grid") { 1 } else { 5 };
    literal(pairs(link, "start")[0], pairs(link, "target")[0], |(row, col)| {
        let is_move = |&(r, c): &Pair| (r - row).pow(2) + (c - col).pow(2) == length_squared;
        (0..64).map(|index| (index / 8, index % 8)).filter(is_move).filter(|to| !walls.contains(to)).collect()
    })
}

/// Of a board of 100 squares, by those rolls that `allowed` accepts, from where the die lands to where the token rests.
fn climb(link: &str, allowed: impl Fn(&Pair) -> bool) -> Option<(u32, u64)> {
    let jumps: HashMap<_, _> = pairs(link, "jumps").into_iter().collect();
    literal(1, 100, |here: i32| {
        let rolls =
            (here + 1..=(here + 6).min(100)).map(|landed| (landed, *jumps.get(&landed).unwrap_or(&landed)));
        rolls.filter(&allowed).map(|roll| roll.1).collect()
    })
}

fn traverse(link: &str, target: i32) -> Option<(u32, u64)> {
    let edges = pairs(link, "edges");
    literal(node(link, "start"), target, |here| {
        let both_ways = edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
        both_ways.filter(|edge| edge.0 == here).map(|edge| edge.1).collect()
    })
}

fn node(link: &str, key: &str) -> i32 {
    link.split('&').find_map(|field| field.strip_prefix(key)?.strip_prefix('=')).unwrap().parse().unwrap()
}

fn answer(link: &str) -> Option<u32> {
    let found = if link.contains("board=graph") {
        traverse(link, node(link, "target"))
    } else if link.contains("board=snakes") {
        climb(link, |_| true)
    } else {
        cross(link, &pairs(link, "walls"))
    };
    found.map(|found| found.0)
}

#[test]
fn a_class_gets_different_boards_of_one_difficulty() {
    for (board, distance) in [("knight", 3), ("grid", 12), ("snakes", 6), ("graph", 4)] {
        let arguments = format!("--board {board} --distance {distance} --count 150");
        let class = [links(&arguments, "a"), links(&arguments, "b")].concat();
        assert_eq!(class.iter().collect::<BTreeSet<_>>().len(), 300);
        assert!(class.iter().all(|link| answer(link) == Some(distance)), "{board}");
        let visited = |link: &String| {
            Search::new(link.parse::<Problem>().unwrap()).unwrap().seek(Position::End).visited
        };
        let visited: BTreeSet<_> = class.iter().map(visited).collect();
        assert!(visited.last().unwrap() * 4 <= visited.first().unwrap() * 5, "{board}: {visited:?}");
    }
}

#[test]
fn no_board_is_the_mirror_image_of_another() {
    let mut seen = BTreeSet::new();
    // So small a board has few others, and mirror images would be sure to turn up.
    for link in links("--size 4 --distance 3 --count 200", "") {
        let mut squares = [pairs(&link, "start"), pairs(&link, "target"), pairs(&link, "walls")].concat();
        let mut images = BTreeSet::new();
        for step in 0..8 {
            let flip = |&(row, col): &Pair| if step % 2 == 0 { (col, row) } else { (3 - row, col) };
            squares = squares.iter().map(flip).collect();
            squares[2..].sort();
            images.insert(squares.clone());
        }
        assert!(seen.insert(images), "{link}");
    }
}

#[test]
fn each_twist_is_true_of_its_boards() {
    for board in ["knight", "grid"] {
        for link in links(&format!("--board {board} --twist detour --count 10"), "") {
            assert!(cross(&link, &[]).unwrap().0 < answer(&link).unwrap(), "{link}");
        }
        for link in links(&format!("--board {board} --twist one-path --count 10"), "") {
            assert_eq!(cross(&link, &pairs(&link, "walls")).unwrap().1, 1, "{link}");
        }
    }
    for link in links("--board graph --twist one-path --count 10", "") {
        assert_eq!(traverse(&link, node(&link, "target")), Some((4, 1)), "{link}");
        assert!((1..=12).all(|node| traverse(&link, node).is_some()), "{link}");
    }
    for link in links("--board snakes --twist helpful-snake --count 10", "") {
        assert_eq!(answer(&link), Some(5));
        assert!(climb(&link, |(landed, rests)| rests >= landed).is_none_or(|found| found.0 > 5), "{link}");
    }
    for link in links("--board snakes --twist useless-ladder --count 10", "") {
        let longest = pairs(&link, "jumps").into_iter().max_by_key(|(from, to)| to - from).unwrap();
        assert_eq!(climb(&link, |&roll| roll != longest), climb(&link, |_| true), "{link}");
    }
}

#[test]
fn a_greater_count_only_adds_lines() {
    assert_eq!(links("--board grid --count 40", "x")[..7], links("--board grid --count 7", "x"));
}

#[test]
fn spaces_and_unicode_forms_do_not_change_a_board() {
    let boards = links("", "한 3");
    for seed in ["한3", " 한\u{a0}3\t", "\u{1112}\u{1161}\u{11ab}\u{3000}３", "\u{feff}한\u{200b}3"] {
        assert_eq!(links("", seed), boards, "{seed}");
    }
    assert_ne!(links("", "한 4"), boards);
}

#[test]
fn criteria_that_cannot_be_met_say_what_to_change() {
    for (arguments, advice) in [
        ("--distance 40", "a distance nearer 4"),
        ("--size 1", "another size"),
        ("--size 3 --distance 3 --count 30", "Only 8 different boards"),
        ("--board snakes --twist helpful-snake --distance 2", "leave out the twist"),
        ("--board snakes --twist detour", "helpful-snake or useless-ladder"),
        ("--size 4096", "at most 10000 squares"),
        ("--board graph --size 27", "at most 26 nodes"),
        ("--board graph --size 1", "another size"),
        ("--size 0", "from 1 to"),
        ("--count 4000000000", "at most 10000"),
    ] {
        let (status, lines, errors) = generate(arguments, "");
        assert_eq!((status, lines.len()), (1, 0), "{arguments}");
        assert!(errors.contains(advice), "{arguments}: {errors}");
    }
}

/// Teachers' links hold only the seed, so a line of this file may be added but never changed.
#[test]
fn pinned_seeds_give_the_boards_that_they_always_gave() {
    for line in include_str!("pinned-seeds.tsv").lines() {
        let [arguments, seed, last_link] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        assert_eq!(links(arguments, seed).last().unwrap(), last_link, "{arguments}");
    }
}
