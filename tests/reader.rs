//! Pasted texts: what each is read as, and what is said about it.
#![cfg(feature = "reader")]

use bfs_board::{Format, Note, Problem, parse};

fn knight(side: i64, start: (i64, i64), target: (i64, i64)) -> Problem {
    Problem::knight(side, side).start(start.0, start.1).target(target.0, target.1).build().unwrap()
}

fn snakes(size: i64, jumps: &[(i64, i64)]) -> Problem {
    Problem::snakes(size).jumps(jumps.iter().copied()).build().unwrap()
}

/// Each text must give these problems, and notes with these codes in this order.
#[track_caller]
fn check(format: Format, problems: &[Problem], texts: &[(&str, &str)]) {
    for (text, notes) in texts {
        let parsed = parse(text, None).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        let read: Vec<_> = parsed.cases.iter().map(|case| case.problem.clone()).collect();
        let mut codes: Vec<_> = parsed.notes.iter().map(Note::code).collect();
        codes.dedup();
        assert_eq!((parsed.format, &read[..], &codes.join(" ")[..]), (format, problems, *notes), "{text:?}");
    }
}

#[test]
fn odd_characters_and_line_breaks() {
    let texts = [
        ("1\n12\n0 3\n7 10\n", ""),
        ("\u{feff}1\r\n12\r\n0 3\r\n7 10", ""),
        ("1\r12\r0\t3\r7 10\r\0\0", ""),
        ("\n1 \n\n 12\n\n0  3\n\n7 10\n\n", ""),
        ("1^M\n12^M\n0 3^M\n7 10^M", ""),
        ("１\n１２\n０\u{3000}３\n７\u{a0}１０", "odd-characters"),
        ("1\n1\u{200b}2\n0 3\n7 1\u{2060}0", "odd-characters"),
        ("١\n١٢\n٠ ٣\n٧ ١٠", "odd-characters"),
        (r"1\n12\n0 3\n7 10\n", "escaped-newlines"),
        (r"1\u000a12\x0a0 3%0A7 10", "escaped-newlines"),
        ("1`n12`r`n0 3`n7 10`n", "escaped-newlines"),
        ("1<br>12<br/>0&nbsp;3<br />7 10", "escaped-newlines"),
        ("\x1b[1;32m1\x1b[0m\n12\n0 3\n7 10", "odd-characters"),
        ("1 12 0 3 7 10", "one-line"),
    ];
    check(Format::Knight, &[knight(12, (0, 3), (7, 10))], &texts);
}

#[test]
fn marks_headings_and_gutters() {
    let texts = [
        ("1\n12\n(0, 3)\n(7, 10)", "skipped-marks"),
        ("/*\n * 1\n * 12\n * 0 3\n * 7 10\n */", "skipped-marks"),
        ("-- 1\n-- 12\n-- 0 3\n-- 7 10", "skipped-marks"),
        ("REM 1\nREM 12\nREM 0 3\nREM 7 10", "skipped-text"),
        ("```python3\n1\n12\n0 3\n7 10\n```", "skipped-text skipped-marks"),
        ("1\n12 // side\n0 3 # from\n7 10 (to)", "skipped-text"),
        ("入力例 2\n1\n12\n0 3\n7 10", "skipped-text"),
        ("Answer: 5\n1\n12\n0 3\n7 10", "skipped-text skipped-answers"),
        ("Q1\n1\n12\n0 3\n7 10", "skipped-text"),
        ("2024-03-01 12:30 by kim99\n1\n12\n0 3\n7 10", "skipped-text"),
        ("https://example.org/7562/1/2\n1\n12\n0 3\n7 10", "skipped-text"),
        (
            "1\nCase 1:\n12\n0 3\n7 10\nLimits\n4 <= l <= 300\n1 ≤ T ≤ 9",
            "skipped-text odd-characters skipped-text",
        ),
        ("1 1\n2 12\n3 0 3\n4 7 10", "gutter"),
        ("41\t1\n42\t12\n43\t0 3\n44\t7 10", "gutter"),
        ("1\n2\n3\n4\n1\n12\n0 3\n7 10", "gutter"),
        ("1\n1\n2\n12\n3\n0 3\n4\n7 10", "gutter"),
        ("12\n0 3\n7 10", "missing-count"),
        ("side: 12\nstart: 0 3\ntarget: 7 10", "skipped-text missing-count skipped-text"),
    ];
    check(Format::Knight, &[knight(12, (0, 3), (7, 10))], &texts);
    check(
        Format::Knight,
        &[knight(2, (0, 0), (1, 1))],
        &[("1\n2\n3\n4\n1\n2\n0 0\n1 1", "gutter side-outside-limits")],
    );
}

#[test]
fn chess_squares_count_from_the_bottom_left() {
    let problems = [knight(8, (7, 0), (0, 7)), knight(8, (6, 4), (4, 5))];
    let uncounted = [
        ("a1 h8\ne2 f4", ""),
        ("A1H8\nE2F4", ""),
        ("a1 h8 e2 f4", "one-line"),
        ("a1 h8\nfails e2 f4", "skipped-text"),
        (r"b'a1 h8\ne2 f4'", "escaped-newlines skipped-text skipped-marks"),
    ];
    check(Format::Uva439, &problems, &uncounted);
    check(Format::SpojNakanj, &problems, &[("2\na1 h8\ne2 f4", ""), ("2 a1 h8 e2 f4", "one-line")]);
}

#[test]
fn an_array_runs_back_and_forth_from_the_bottom_left() {
    let texts = [
        ("[[-1,-1,-1],[2,-1,-1],[-1,8,-1]]", ""),
        ("board = [\n  [-1, -1, -1],\n  [2, -1, -1],\n  [-1, 8, -1]\n]", ""),
        ("[[−1,−1,−1],[2,−1,−1],[−1,8,−1]]", "odd-characters"),
        ("int[][] grid = {{-1,-1,-1},{2,-1,-1},{-1,8,-1}};", "skipped-text"),
        ("int b[3][3] = {{-1,-1,-1},{2,-1,-1},{-1,8,-1}};", "skipped-text"),
        ("vec![vec![-1,-1,-1],vec![2,-1,-1],vec![-1,8,-1]]", "skipped-marks"),
        ("--[[\n[[-1,-1,-1],[2,-1,-1],[-1,8,-1]]\n]]", "skipped-marks"),
        ("$ ./a.out\n[[-1,-1,-1],[2,-1,-1],[-1,8,-1]]\nEOF", "skipped-text"),
    ];
    check(Format::Leetcode909, &[snakes(9, &[(2, 8), (6, 2)])], &texts);
}

#[test]
fn the_shape_tells_the_snakes_formats_apart() {
    let problems = [snakes(100, &[(3, 97), (5, 40), (98, 4)])];
    check(Format::Snakes, &problems, &[("2 1\n3 97\n5 40\n98 4", ""), ("2 1 3 97 5 40 98 4", "one-line")]);
    let texts = [
        ("1\n2\n3 97\n5 40\n1\n98 4", ""),
        ("1\n2,1\n3,97 5,40\n98,4", ""),
        ("1 2 3 97 5 40 1 98 4", "one-line"),
        ("1 2,1 3,97 5,40 98,4", "one-line"),
        ("2\n3 97\n5 40\n1\n98 4", "missing-count"),
    ];
    check(Format::HackerrankSnakes, &problems, &texts);
}

#[test]
fn input_outside_a_judges_limits_is_read_with_a_note() {
    check(Format::Knight, &[knight(301, (0, 0), (1, 1))], &[("1\n301\n0 0\n1 1", "side-outside-limits")]);
    check(Format::Snakes, &[snakes(100, &[])], &[("0 0", "count-outside-limits")]);
    check(Format::Snakes, &[snakes(100, &[(9, 3), (50, 7)])], &[("1 1\n9 3\n50 7", "jump-outside-limits")]);
}

#[test]
fn answers_underneath_are_kept_apart_from_the_input() {
    let cases: [(&str, &[Option<i32>]); 11] = [
        ("[[-1]]\n0\n[[-1,-1],[-1,3]]\n1", &[Some(0), Some(1)]),
        ("1 1\n2 8\n3 0 0\n4 7 0\nOutput\n5", &[Some(5)]),
        ("1 1\n3 97\n98 4\n\n9", &[Some(9)]),
        ("1 1\n3 97\n98 4\nAntwort: -1", &[Some(-1)]),
        ("1 1\n3 97\n98 4\nmy output: 7\n정답: 2", &[Some(2)]),
        ("1 1\n3 97\n98 4\nSample Output 2", &[None]),
        ("Input: a1 h8 Output: 6", &[Some(6)]),
        ("2\na1 h8\nb1 c3\n6\n1", &[Some(6), Some(1)]),
        ("2\na1 h8\nb1 c3\nOutput\n6", &[None, None]),
        ("a1 h8\nTo get from a1 to h8 takes 6 knight moves.", &[Some(6)]),
        ("입력 1\n1 1\n3 97\n98 4\n출력 1\n2\n입력 2\n0 0\n출력 2\n17", &[Some(2), Some(17)]),
    ];
    for (text, expected) in cases {
        let parsed = parse(text, None).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(parsed.cases.iter().map(|case| case.expected).collect::<Vec<_>>(), expected, "{text:?}");
    }
}

#[test]
fn lines_are_those_of_the_original_text() {
    let parsed = parse("\r\nSample\r\n2\r\n\r\n8\\n0 0\\n1 1\r\n500\r\n0 0\r\n1 1", None).unwrap();
    assert_eq!(parsed.cases.iter().map(|case| case.line).collect::<Vec<_>>(), [5, 6]);
    assert_eq!(parsed.notes.iter().map(Note::line).collect::<Vec<_>>(), [Some(2), Some(5), Some(6)]);
}

#[test]
fn a_problem_is_written_only_in_the_formats_that_can_hold_it() {
    let names = ["knight", "snakes", "uva-439", "spoj-nakanj", "leetcode-909", "hackerrank-snakes"];
    for (link, expected) in [
        ("size=8", "knight uva-439 spoj-nakanj"),
        ("size=9", "knight"),
        ("board=snakes", "snakes leetcode-909 hackerrank-snakes"),
        ("board=snakes&size=36", "leetcode-909"),
        ("size=8x9", ""),
        ("walls=1,1", ""),
        ("leap=1,3", ""),
        ("target=none", ""),
        ("board=snakes&size=30", ""),
        ("board=snakes&die=4", ""),
        ("board=snakes&start=0", ""),
    ] {
        let problem = link.parse().unwrap();
        let holds = |name: &&str| name.parse::<Format>().unwrap().write(&problem).is_some();
        assert_eq!(names.into_iter().filter(holds).collect::<Vec<_>>().join(" "), expected, "{link}");
    }
}

#[test]
fn a_near_target_on_a_large_board_has_the_distance_that_the_whole_board_gives() {
    let mut random = fastrand::Rng::with_seed(7562);
    for _ in 0..300 {
        let start = [(); 2].map(|()| [0, 1, 70, 300, 598, 599][random.usize(..6)]);
        let reach = [2, 80][random.usize(..2)];
        let target = start.map(|at: i64| (at + random.i64(-reach..=reach)).clamp(0, 599));
        let problem = knight(600, start.into(), target.into());
        let distance = bfs_board::Search::new(problem.clone()).unwrap().result().distance.unwrap();
        assert_eq!(Format::Knight.solve(&problem).unwrap(), distance.to_string(), "{problem}");
    }
}
