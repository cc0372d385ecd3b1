//! Each judge's statement, written out again with nothing taken from the crate: what is legal, and what is right.

use std::collections::{HashMap, HashSet, VecDeque};
use std::hash::Hash;

type At = (i32, i32);

/// The number that the judge wants for each case. Panics unless the input is legal there.
pub fn answers(format: &str, input: &str) -> Vec<i32> {
    let words = input.split(|letter: char| letter != '-' && !letter.is_ascii_digit());
    let numbers: Vec<i32> = words.filter_map(|word| word.parse().ok()).collect();
    let lines: Vec<_> = input.lines().collect();
    let ensure = |is_legal: bool| assert!(is_legal, "not legal in {format}:\n{input}");
    let answers = match format {
        "knight" => {
            ensure(lines.len() as i32 == 1 + 3 * numbers[0] && numbers.len() as i32 == 1 + 5 * numbers[0]);
            ensure(numbers[1..].chunks(5).all(|case| (4..=300).contains(&case[0])));
            numbers[1..]
                .chunks(5)
                .map(|case| knight(case[0], (case[1], case[2]), (case[3], case[4])))
                .collect()
        }
        "gfg-knight" => {
            let [side, a, b, c, d] = numbers[..] else { panic!("{input}") };
            ensure((1..=1000).contains(&side));
            vec![knight(side, (a - 1, b - 1), (c - 1, d - 1))]
        }
        "uva-439" | "spoj-nakanj" => {
            let cases = &lines[usize::from(format == "spoj-nakanj")..];
            ensure(format == "uva-439" || cases.len() as i32 == numbers[0] && cases.len() <= 4096);
            let square = |name: &[u8]| (i32::from(name[0] - b'a'), i32::from(name[1] - b'1'));
            cases
                .iter()
                .map(|line| knight(8, square(line.as_bytes()), square(&line.as_bytes()[3..])))
                .collect()
        }
        "snakes" => {
            let (ladders, snakes) = numbers[2..].split_at(2 * numbers[0] as usize);
            ensure(snakes.len() as i32 == 2 * numbers[1] && lines.len() * 2 == numbers.len());
            ensure(
                are_ladders_and_snakes(ladders, snakes) && numbers[2..].iter().all(|n| (2..=99).contains(n)),
            );
            vec![rolls(100, &numbers[2..])]
        }
        "hackerrank-snakes" => {
            let mut rest = numbers[1..].iter().copied();
            let mut list =
                || rest.next().map_or(vec![], |count| rest.by_ref().take(2 * count as usize).collect());
            let cases: Vec<_> = (0..numbers[0]).map(|_| (list(), list())).collect();
            ensure(cases.len() <= 10 && rest.next().is_none());
            ensure(cases.iter().all(|(ladders, snakes)| are_ladders_and_snakes(ladders, snakes)));
            cases.iter().map(|(ladders, snakes)| rolls(100, &[&ladders[..], snakes].concat())).collect()
        }
        "gfg-snakes" => {
            ensure((1..=10).contains(&numbers[0]) && numbers.len() as i32 == 1 + 2 * numbers[0]);
            ensure(are_distinct(&numbers[1..]));
            vec![rolls(30, &numbers[1..])]
        }
        "leetcode-909" => {
            let side = numbers.len().isqrt();
            ensure((2..=20).contains(&side) && input.split("],[").all(|row| row.split(',').count() == side));
            let mut rows: Vec<_> = numbers.chunks(side).rev().map(Vec::from).collect();
            rows.iter_mut().skip(1).step_by(2).for_each(|row| row.reverse());
            let jumps =
                (1..).zip(rows.concat()).filter(|jump| jump.1 != -1).flat_map(|(from, to)| [from, to]);
            vec![rolls((side * side) as i32, &jumps.collect::<Vec<_>>())]
        }
        _ => vec![grid(format, &lines, &numbers, &ensure)],
    };
    let promises_a_way = ["knight", "gfg-knight", "snakes", "gfg-snakes", "boj-2178"].contains(&format);
    ensure(!answers.is_empty() && input.ends_with('\n') && !(promises_a_way && answers.contains(&-1)));
    answers
}

fn grid(format: &str, lines: &[&str], numbers: &[i32], ensure: &dyn Fn(bool)) -> i32 {
    let below_sizes = || lines[1..].iter().copied();
    let in_brackets = || lines[0].trim_matches(['[', ']']).split("],[");
    let rows: Vec<Vec<&str>> = match format {
        "boj-2178" | "cses-labyrinth" => {
            below_sizes().map(|row| row.split_inclusive(|_| true).collect()).collect()
        }
        "boj-7576" => below_sizes().map(|row| row.split(' ').collect()).collect(),
        _ => in_brackets().map(|row| row.split(',').collect()).collect(),
    };
    let (height, width) = (rows.len() as i32, rows[0].len() as i32);
    // The symbols are those of a wall, an open square, a start and a target.
    let (sides, has_its_shape, symbols) = match format {
        "boj-2178" => (2..=100, numbers[..2] == [height, width], &["0", "1"][..]),
        "boj-7576" => (2..=1000, numbers[..2] == [width, height], &["-1", "0", "1"][..]),
        "cses-labyrinth" => (1..=1000, numbers == [height, width], &["#", ".", "A", "B"][..]),
        "leetcode-994" => (1..=10, true, &["0", "1", "2"][..]),
        "leetcode-1091" => (1..=100, height == width, &["1", "0"][..]),
        _ => panic!("no referee for {format}"),
    };
    ensure(has_its_shape && sides.contains(&height) && sides.contains(&width));
    ensure(
        rows.iter().all(|row| row.len() as i32 == width && row.iter().all(|symbol| symbols.contains(symbol))),
    );
    let symbol = |(row, col): At| rows.get(row as usize).and_then(|row| row.get(col as usize)).copied();
    let all = |wanted: usize| {
        let squares = (0..height * width).map(|index| (index / width, index % width));
        squares.filter(|&square| symbol(square) == Some(symbols[wanted])).collect::<Vec<_>>()
    };
    let is_open = |square: &At| symbol(*square).is_some_and(|symbol| symbol != symbols[0]);
    let neighbours = |(row, col): At| {
        let ways = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
        let ways = &ways[..if format == "leetcode-1091" { 8 } else { 4 }];
        ways.iter().map(|(down, right)| (row + down, col + right)).filter(is_open).collect()
    };
    match symbols.len() {
        2 => {
            let found = distances([(0, 0)].into_iter().filter(is_open).collect(), neighbours);
            found.get(&(height - 1, width - 1)).map_or(-1, |moves| moves + 1)
        }
        3 => {
            ensure(format == "leetcode-994" || !all(2).is_empty());
            let found = distances(all(2), neighbours);
            let reaches_all = all(1).iter().all(|square| found.contains_key(square));
            if reaches_all { found.into_values().max().unwrap_or(0) } else { -1 }
        }
        _ => {
            ensure(all(2).len() == 1 && all(3).len() == 1);
            distances(all(2), neighbours).get(&all(3)[0]).copied().unwrap_or(-1)
        }
    }
}

fn are_distinct(squares: &[i32]) -> bool {
    squares.iter().collect::<HashSet<_>>().len() == squares.len()
}

fn are_ladders_and_snakes(ladders: &[i32], snakes: &[i32]) -> bool {
    [ladders, snakes].iter().all(|list| (2..=30).contains(&list.len()))
        && ladders.chunks(2).all(|jump| jump[0] < jump[1])
        && snakes.chunks(2).all(|jump| jump[0] > jump[1])
        && are_distinct(&[ladders, snakes].concat())
}

fn rolls(last: i32, jumps: &[i32]) -> i32 {
    let ends: HashMap<_, _> = jumps.chunks(2).map(|jump| (jump[0], jump[1])).collect();
    assert!(ends.iter().all(|(from, to)| (2..last).contains(from) && (1..=last).contains(to)), "{jumps:?}");
    let next = |from: i32| (from + 1..=last.min(from + 6)).map(|to| *ends.get(&to).unwrap_or(&to)).collect();
    distances(vec![1], next).get(&last).copied().unwrap_or(-1)
}

fn knight(side: i32, start: At, target: At) -> i32 {
    let is_inside = |&(row, col): &At| (0..side).contains(&row) && (0..side).contains(&col);
    assert!(is_inside(&start) && is_inside(&target), "{side} {start:?} {target:?}");
    let leaps = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
    let next =
        |(row, col): At| leaps.iter().map(|leap| (row + leap.0, col + leap.1)).filter(is_inside).collect();
    distances(vec![start], next).get(&target).copied().unwrap_or(-1)
}

fn distances<S: Copy + Eq + Hash>(starts: Vec<S>, next: impl Fn(S) -> Vec<S>) -> HashMap<S, i32> {
    let mut found: HashMap<_, _> = starts.iter().map(|&start| (start, 0)).collect();
    let mut queue = VecDeque::from(starts);
    while let Some(here) = queue.pop_front() {
        let moves = found[&here] + 1;
        for there in next(here) {
            found.entry(there).or_insert_with(|| {
                queue.push_back(there);
                moves
            });
        }
    }
    found
}
