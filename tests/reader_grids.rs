//! Grids: what each text is read as, what its judge expects, and why the rest are refused.
#![cfg(feature = "reader")]

use std::collections::VecDeque;

use bfs_board::{Format, Note, Problem, parse};

const GRID_FORMATS: [Format; 6] = [
    Format::Boj2178,
    Format::Boj7576,
    Format::Leetcode994,
    Format::Leetcode1091,
    Format::CsesLabyrinth,
    Format::DrawnMaze,
];

#[track_caller]
fn solve(text: &str, format: Option<Format>) -> (Format, String) {
    let parsed = parse(text, format).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    let answers: Vec<_> =
        parsed.cases.iter().map(|case| parsed.format.solve(&case.problem).unwrap()).collect();
    (parsed.format, answers.join("\n"))
}

#[track_caller]
fn check(format: Format, answer: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(solve(text, None), (format, answer.into()), "{text:?}");
    }
}

#[track_caller]
fn refuses(cases: &[(&str, &str, u32, &str)]) {
    for &(text, code, line, words) in cases {
        let start: String = text.chars().take(60).collect();
        let Err(error) = parse(text, None) else { panic!("{start:?} was read") };
        assert_eq!((error.code(), error.line().unwrap_or(0)), (code, line), "{start:?}: {error}");
        assert!(error.to_string().contains(words), "{start:?}: {error}");
    }
}

#[test]
fn digits_keep_their_leading_zeros() {
    check(
        Format::Boj2178,
        "6",
        &[
            "3 4\n1100\n0110\n0011",
            "예제 입력 1 복사\r\n3 4\r\n1100\r\n0110\r\n0011\r\n예제 출력 1 복사\r\n6",
            "3 4\n1100\n0110\n0011\n6",
            "3 4 1100 0110 0011",
            "# 3 4\n# 1100\n# 0110\n# 0011",
            "1 3 4\n2 1100\n3 0110\n4 0011",
            "３ ４\n１１００\n０１１０\n００１１",
            r#""3 4\n1100\n0110\n0011""#,
        ],
    );
    let wide = format!("2 300\n{}\n{}1", "1".repeat(300), "0".repeat(299));
    check(Format::Boj2178, "301", &[&wide]);
}

#[test]
fn a_spread_gives_its_columns_first() {
    check(Format::Boj7576, "1", &["3 2\n1 0 0\n0 -1 1", "3 2 1 0 0 0 -1 1", "3,2\n1,0,0\n0,−1,1\n\n1"]);
    check(Format::Boj7576, "-1", &["2 2\n1 -1\n-1 0"]);
    check(Format::Leetcode994, "2", &["grid = [[2,1],[1,1]]", "Input: grid = [[2,1,1]]\nOutput: 2"]);
}

#[test]
fn a_labyrinth_is_answered_with_its_path() {
    check(
        Format::CsesLabyrinth,
        "YES\n5\nDRRRU",
        &[
            "2 4\nA##B\n....",
            "Input:\n2 4\nA##B\n....\nOutput:\nYES\n5\nDRRRU",
            "```\n2 4\n\nA##B\n\n....\n```",
            "2 4 A##B ....",
            "// 2 4\n// A##B\n// ....",
            "# 2 4\n# A##B\n# ....",
            "1 | 2 4\n2 | A##B\n3 | ....",
            "2\t4\nA\t#\t#\tB\n.\t.\t.\t.",
            r#"text = "2 4\nA##B\n....""#,
            "  2 4\n  A##B \n  ....",
        ],
    );
    let cases = parse("1 3\nA#B\nNO\n\n1 3\nB.A\nYES\n2\nLL", None).unwrap().cases;
    assert_eq!(cases.iter().map(|case| case.expected).collect::<Vec<_>>(), [Some(-1), Some(2)]);
}

#[test]
fn a_drawing_needs_no_size() {
    check(
        Format::DrawnMaze,
        "4",
        &[
            "S#E\n...",
            "A#G\n   ",
            "My maze\nS#T\n...\nanswer: 4",
            "#####\n#S#E#\n#   #\n#####",
            "    ##### \n    #S#E# \n    #   # \n    ##### ",
            "S # E\n. . .",
            "S,#,E\n.,.,.",
            "maze = [\n  \"S#E\",\n  \"...\",\n]",
            "['S#E', '...']",
            "[['S','#','E'],['.','.','.']]",
            "S \n# \nE ",
            "S....E...S",
            "S█E\n   ",
        ],
    );
    assert_eq!(parse("S . E\n# # #", None).unwrap().notes[0].code(), "trimmed-drawing");
    check(Format::DrawnMaze, "2\n-1", &["S.\n#E\n\nS#\n#E"]);
    check(Format::Knight, "5", &["1\n8\n0 0\n7 0\n// AB\n"]);
}

#[test]
fn zeros_and_ones_are_asked_about_only_where_both_judges_allow_them() {
    refuses(&[("[[0,1],[1,0]]", "ambiguous-format", 0, "leetcode-994, leetcode-1091")]);
    assert_eq!(solve("[[0,1],[1,0]]", Some(Format::Leetcode1091)).1, "2");
    let open = Problem::grid(11, 11).leaps([(0, 1), (1, 1)]).build().unwrap();
    check(Format::Leetcode1091, "11", &[&Format::Leetcode1091.write(&open).unwrap()]);
}

#[test]
fn a_grid_with_nothing_to_search_has_its_answer_and_the_reason() {
    for (text, format, answer, words) in [
        ("[[1,0]]", Format::Leetcode994, "-1", "no start"),
        ("[[0]]", Format::Leetcode994, "0", "no open square"),
        ("2 2\n0 0\n0 -1", Format::Boj7576, "-1", "no start"),
        ("[[0,0],[0,1]]", Format::Leetcode1091, "-1", "is a wall"),
    ] {
        let parsed = parse(text, Some(format)).unwrap();
        let (case, note) = (&parsed.cases[0], &parsed.notes[0]);
        assert!(case.nothing_to_search() && note.code() == "nothing-to-search", "{text}");
        assert!(note.to_string().contains(words), "{note}");
        assert_eq!(solve(text, Some(format)).1, answer);
    }
    let notes = parse("2 3\n100\n001", None).unwrap().notes;
    assert_eq!(notes.iter().map(Note::code).collect::<Vec<_>>(), ["no-way-outside-limits"]);
}

#[test]
fn a_broken_grid_is_refused_on_its_line() {
    let too_wide = format!("S{}E\n", ".".repeat(4095));
    let too_tall = format!("S.\n{}.E", "..\n".repeat(4095));
    refuses(&[
        ("3 4\n1111\n101\n1111", "ragged", 3, "length of 3"),
        ("3 4\n111\n1011\n1111", "ragged", 2, "must have 4"),
        ("3 2\n1 0 0\n0 0", "ragged", 3, "length of 2"),
        ("6 4\n0 0 1", "ragged", 2, "must have 6"),
        ("2 4\nA##B\n...", "ragged", 3, "length of 3"),
        ("S..\n.#\n..E", "ragged", 2, "length of 2"),
        ("[[2,1,1],\n[1,0]]", "ragged", 2, "length of 2"),
        ("3 4\n1111\n1011", "count-not-met", 1, "rows is given as 3, but the text holds 2"),
        ("3 3\n1 0 0\n0 0 0\n\n4", "count-not-met", 1, "holds 2"),
        ("3 4\nA##B\n....", "count-not-met", 1, "holds 2"),
        ("[[2,1,1],\n[1,0", "cut-short", 2, "leetcode-994"),
        ("2 4\n1111\n1011\n1111", "surplus", 4, "holds 3"),
        ("[[-1,-1],[-1,3]]\n\n[[0]]", "unexpected", 3, "\"0\""),
        ("100000 100000\n1111\n1111", "grid-too-large", 1, "4096"),
        (&too_wide, "grid-too-large", 1, "4096"),
        (&too_tall, "grid-too-large", 4097, "4096"),
    ]);
}

#[test]
fn another_problems_grid_is_refused_as_a_grid() {
    refuses(&[
        ("2 3\n011\n110", "other-grid", 2, "is a wall"),
        ("2 3\n111\n121", "other-grid", 3, "\"2\""),
        ("3 3\n2 0 0\n0 1 0\n0 0 0", "other-grid", 2, "\"2\""),
        ("2 3\n1 0 0\n0 1 0", "other-grid", 2, "2 by 3"),
        ("3\n011\n010\n110", "other-grid", 2, "3 by 3"),
        ("4 2 1\n0 -1 0 0\n0 0 1 0", "other-grid", 2, "2 by 4"),
        ("2 4\nWLLW\nLLWL", "other-grid", 2, "\"W\""),
        ("3 3\nD.*\n...\n.S.", "other-grid", 2, "\"D\""),
        ("2 3\nA.A\n..B", "other-grid", 2, "second start"),
        ("S.E\n.é.", "other-grid", 2, "\"?\""),
        ("S🟥E\n...", "other-grid", 1, "\"?\""),
        ("S..\n.#.", "other-grid", 1, "no target"),
        ("S.E\n.#E", "other-grid", 2, "second target"),
        ("[[0,1,3],[1,1,0]]", "other-grid", 1, "\"3\""),
        ("[[10,20],[30,40]]", "other-grid", 1, "2 by 2"),
    ]);
}

/// The distance of each square from the nearest start, by a plain queue.
fn distances(open: &[Vec<bool>], starts: &[(usize, usize)], eight_ways: bool) -> Vec<Vec<Option<i32>>> {
    let mut distances = vec![vec![None; open[0].len()]; open.len()];
    starts.iter().for_each(|&(row, col)| distances[row][col] = Some(0));
    let mut queue = VecDeque::from(starts.to_vec());
    while let Some((row, col)) = queue.pop_front() {
        for r in row.saturating_sub(1)..open.len().min(row + 2) {
            for c in col.saturating_sub(1)..open[0].len().min(col + 2) {
                if open[r][c] && distances[r][c].is_none() && (eight_ways || r == row || c == col) {
                    distances[r][c] = distances[row][col].map(|distance| distance + 1);
                    queue.push_back((r, c));
                }
            }
        }
    }
    distances
}

#[test]
fn random_grids_are_written_read_and_answered_as_a_plain_queue_answers() {
    let mut random = fastrand::Rng::with_seed(2178);
    for format in GRID_FORMATS.into_iter().cycle().take(3000) {
        let (eight_ways, spreads) =
            (format == Format::Leetcode1091, matches!(format, Format::Boj7576 | Format::Leetcode994));
        let rows = random.usize(2..=10) + if eight_ways { 9 } else { 0 };
        let cols = if eight_ways { rows } else { random.usize(2..=10) };
        let mut squares: Vec<_> = (0..rows * cols).map(|index| (index / cols, index % cols)).collect();
        squares.swap(1, rows * cols - 1);
        if !matches!(format, Format::Boj2178 | Format::Leetcode1091) {
            random.shuffle(&mut squares);
        }
        let (starts, target) = (&squares[..if spreads { 2 } else { 1 }], squares[1]);
        let walls: Vec<_> = squares[2..].iter().copied().filter(|_| random.u8(..10) < 3).collect();
        let wide = |&(row, col): &(usize, usize)| (row as i64, col as i64);
        let grid = Problem::grid(rows as i64, cols as i64)
            .starts(starts.iter().map(wide))
            .walls(walls.iter().map(wide));
        let grid = if spreads { grid.no_target() } else { grid.target(target.0 as i64, target.1 as i64) };
        let problem = if eight_ways { grid.leaps([(0, 1), (1, 1)]) } else { grid }.build().unwrap();

        let text = format.write(&problem).unwrap();
        let (before, after) =
            [("", ""), ("Sample Input 1\n", "Sample Output 1\n7"), ("/*\n", "*/")][random.usize(..3)];
        let text =
            format!("{before}{text}{after}").replace('\n', ["\n", "\r\n", "\n\n", "\\n"][random.usize(..4)]);
        let parsed = parse(&text, None).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(
            (parsed.format, parsed.cases.len(), &parsed.cases[0].problem),
            (format, 1, &problem),
            "{text:?}"
        );

        let mut open = vec![vec![true; cols]; rows];
        walls.iter().for_each(|&(row, col)| open[row][col] = false);
        let distances = distances(&open, starts, eight_ways);
        let of_open =
            squares.iter().filter(|&&(row, col)| open[row][col]).map(|&(row, col)| distances[row][col]);
        let farthest = of_open.collect::<Option<Vec<_>>>().and_then(|all| all.into_iter().max());
        let (moves, answer) = (distances[target.0][target.1], format.solve(&problem).unwrap());
        let expected = match format {
            Format::CsesLabyrinth => {
                let path = answer.lines().nth(2).unwrap_or_default();
                let end = path.chars().fold(starts[0], |(row, col), letter| {
                    let step = |back, on| usize::from(letter == on).wrapping_sub(usize::from(letter == back));
                    let next = (row.wrapping_add(step('U', 'D')), col.wrapping_add(step('L', 'R')));
                    assert!(open[next.0][next.1], "{text:?}");
                    next
                });
                assert!(moves.is_none_or(|moves| end == target && path.len() == moves as usize), "{text:?}");
                moves.map_or("NO".into(), |moves| format!("YES\n{moves}\n{path}"))
            }
            Format::DrawnMaze => moves.unwrap_or(-1).to_string(),
            _ if spreads => farthest.unwrap_or(-1).to_string(),
            _ => moves.map_or(-1, |moves| moves + 1).to_string(),
        };
        assert_eq!(answer, expected, "{text:?}");
    }
}

#[test]
fn a_row_of_other_symbols_is_never_dropped() {
    refuses(&[
        ("%%%%%\n%P  %\n%   % \n%  .%\n%%%%%", "other-grid", 1, "5 by 5"),
        ("%%%%%\n%P  %\n%% =%\n%  .%\n%%%%%", "other-grid", 1, "5 by 5"),
        ("%%%%%\n%P  %\n%  %\n%  .%\n%%%%%", "ragged", 3, "length of 4"),
        ("%%%%%\n%P  %\n%  .%\n%%%%", "ragged", 4, "length of 4"),
    ]);
}
