//! Texts that must be refused: each gets its code, its line, and a message with the value and the likely cause.
#![cfg(feature = "reader")]

use bfs_board::{Format, parse};

const MEBIBYTE: usize = 1 << 20;

/// Line 0 stands for a fault of the whole text.
#[track_caller]
fn check(cases: &[(&str, &str, u32, &[&str])]) {
    for &(text, code, line, words) in cases {
        let start: String = text.chars().take(60).collect();
        let Err(error) = parse(text, None) else { panic!("{start:?} was read") };
        assert_eq!((error.code(), error.line().unwrap_or(0)), (code, line), "{start:?}: {error}");
        assert!(words.iter().all(|word| error.to_string().contains(word)), "{start:?}: {error}");
    }
}

#[test]
fn bad_values() {
    check(&[
        ("1\n9\n1 1\n9 2", "bad-problem", 4, &["9,2", "0,0 to 8,8", "counted from 1"]),
        ("1\n0\n0 0\n0 0", "bad-problem", 2, &["\"0\"", "1 to 4096"]),
        ("1\n0 1\n5 3", "bad-problem", 2, &["read as knight"]),
        ("1\n8\n-1 0\n1 1", "bad-problem", 3, &["-1,0"]),
        ("2 1\n4 50\n4 51\n70 3", "bad-problem", 3, &["50", "51"]),
        ("1 1\n4 50\n70 0", "bad-problem", 3, &["1 to 100", "counted from 0"]),
        ("[[-1,-1],\n[0,3]]", "bad-problem", 2, &["written -1"]),
        ("1\n2.5\n0 0\n1 1", "bad-number", 2, &["2.5", "decimal point"]),
        ("1\n8\n0 0\n1 l", "bad-number", 4, &["\"l\"", "letter"]),
        ("1\n8\n0 0\n1 99999999999999999999", "bad-number", 4, &["too many digits"]),
        ("1\n1\u{0}0\n0 0\n1 1", "bad-number", 2, &["not a whole number"]),
        ("a1 h8\na1 hh8", "bad-number", 2, &["hh8"]),
        ("a1 h8\na1 b2ab", "bad-number", 2, &["b2ab"]),
        ("a1 h8\ni1 a9", "bad-square", 2, &["i1", "a1 to h8"]),
        ("-1 1\n5 2", "bad-count", 1, &["-1", "0 or more"]),
    ]);
}

#[test]
fn bad_shapes() {
    check(&[
        (" \n", "empty", 0, &["nothing"]),
        ("Sample Input 1", "empty", 0, &["nothing"]),
        ("2\n8\n0 0\n1 1\n9\n2 2", "cut-short", 6, &["Case 2", "target"]),
        ("1\n0 0", "cut-short", 2, &["target"]),
        ("1 8 7 0", "cut-short", 1, &["cut off"]),
        ("[[-1,-1],[-1,3", "cut-short", 1, &["closing bracket"]),
        ("3\n8\n0 0\n1 1", "count-not-met", 1, &["given as 3", "holds 1"]),
        ("2 2\n4 50\n70 3", "count-not-met", 1, &["given as 4", "holds 2"]),
        ("1\n8\n0 0\n1 1\n9\n2 2\n3 3", "surplus", 5, &["given as 1", "holds 2"]),
        ("1 1\n4 50\n70 3\n80 5", "surplus", 4, &["80 5", "holds 3"]),
        ("1 1\n4 50\n70 3\n\n80 5", "surplus", 5, &["80 5"]),
        ("1\na1 h8\nb1 c3", "surplus", 3, &["b1 c3"]),
        ("1 1\n4 50\n70 3\n7\n8", "left-over", 4, &["\"7\""]),
        ("1\n8\n0 0 1\n1", "unexpected", 3, &["start", "0 0 1"]),
        ("1\n8\n0 0\nto\n1 1", "heading-in-case", 4, &["\"to\"", "target"]),
        ("[[-1,-1],\n[-1]]", "not-square", 2, &["Row 2", "length of 1"]),
    ]);
}

#[test]
fn a_tie_is_settled_by_naming_the_format() {
    let text = "3 4 1 2 3 3 8 5 6 7 2 9 4 4 5 5";
    check(&[(text, "ambiguous-format", 0, &["knight, snakes"])]);
    assert_eq!(parse(text, Some(Format::Knight)).unwrap().cases.len(), 3);
    assert_eq!(parse(text, Some(Format::Snakes)).unwrap().cases.len(), 1);
    assert_eq!(parse(text, Some(Format::Uva439)).unwrap_err().code(), "unexpected");
}

#[test]
fn limits_are_met_exactly() {
    let most_cases = "a1 h8\n".repeat(100_000);
    assert_eq!(parse(&most_cases, None).unwrap().cases.len(), 100_000);
    let longest = "a1 h8".to_owned() + &" ".repeat(16 * MEBIBYTE - 5);
    assert_eq!(parse(&longest, None).unwrap().cases.len(), 1);
    check(&[
        (&(most_cases + "a1 h8"), "too-many-cases", 100_001, &["100000"]),
        (&(longest + " "), "too-long", 0, &["16 MiB"]),
        (&"[".repeat(MEBIBYTE), "too-deep", 1, &["nested"]),
        ("[[[-1,-1],[-1,3]]]", "too-deep", 1, &["nested"]),
    ]);
}

/// Looking at all that follows from each sample would keep this from ending.
#[test]
fn a_long_column_of_samples_and_answers_is_read_in_one_pass() {
    let parsed = parse(&"1\n0\n0\n\n-1\n\n".repeat(100_000), None).unwrap();
    assert_eq!(parsed.cases.iter().filter(|case| case.expected == Some(-1)).count(), 100_000);
}

#[test]
fn nothing_is_allocated_from_a_claimed_count() {
    check(&[
        ("9000000000000000000\n8\n0 0\n1 1", "count-not-met", 1, &["9000000000000000000"]),
        ("9000000000000000000 9000000000000000000\n4 50", "count-not-met", 1, &["holds 1"]),
        ("1\n4000000000\n4 50\n5 60\n6 70", "count-not-met", 2, &["4000000000", "holds 3"]),
    ]);
}

#[test]
fn notes_past_the_first_few_are_counted() {
    let notes = parse(&("heading\n".repeat(1000) + "a1 h8"), None).unwrap().notes;
    let (last, shown) = notes.split_last().unwrap();
    assert_eq!(last.code(), "more-notes");
    assert!(last.to_string().contains(&(1000 - shown.len()).to_string()), "{last}");
}

#[test]
fn a_very_long_line_is_still_one_row() {
    let cases = "8 0 1 7 6 ".repeat(3000);
    let parsed = parse(&format!("Input: 3000 {cases}// all on one line"), None).unwrap();
    assert!(
        parsed.cases.len() == 3000 && parsed.cases.iter().all(|case| case.problem == parsed.cases[0].problem)
    );
    check(&[(&format!("3001 {cases}"), "count-not-met", 1, &["holds 3000"])]);
}
