//! The programs in `tests/programs/FORMAT/`, whose names begin with `right-` or `wrong-`.
//!
//! A comment in a wrong one may give its `verdict: NAME` (otherwise `wrong`), the `mistake: NAME` that must be named (or `none`),
//! and on the line at fault the rule that it `breaks: RULE`. With `; no line` after that, no line may be named.

use std::fs;
use std::time::Instant;

use serde_json::{Value, json};

use super::{check, programs_folder, referee, task_referee};

/// Checks a program and asserts its verdict. Says whether the rule and the line were found, if the program gives them.
fn examine(path: &str, options: &[&str]) -> (Value, Option<bool>) {
    let source = fs::read_to_string(programs_folder().join(path)).unwrap();
    let noted = |label: &str| {
        source
            .lines()
            .zip(1..)
            .find_map(|(text, line)| Some((text.split_once(label)?.1.split(';').next()?, line)))
    };
    let (format, name) = path.split_once('/').unwrap();
    let mut checked = check(&[options, &["--json", path]].concat());
    // A program that gets the samples wrong must be given its format.
    if checked.status == 2 && name.starts_with("wrong-") {
        checked = check(&[options, &["--json", "--format", format, path]].concat());
    }
    let report = checked.json();
    assert_eq!(report["format"], format, "{path}");
    if name.starts_with("right-") {
        assert_eq!((checked.status, &report["verdict"]), (0, &json!("passed")), "{path}: {report}");
        return (report, None);
    }
    let verdict = noted("verdict: ").map_or("wrong", |note| note.0);
    assert_eq!((checked.status, &report["verdict"]), (3, &json!(verdict)), "{path}: {report}");
    // A referee also proves that the input is legal.
    let input = report["input"].as_str().unwrap();
    let sentence = |(line, moves): (&str, _)| {
        format!("To get from {} takes {moves} knight moves.\n", line.replace(' ', " to "))
    };
    let expected = match format.parse::<bfs_board::Format>() {
        Ok(_) if format == "uva-439" => {
            input.lines().zip(referee::answers(format, input)).map(sentence).collect()
        }
        Ok(_) => referee::answers(format, input).iter().map(|moves| format!("{moves}\n")).collect(),
        Err(_) => task_referee::output(format, input),
    };
    if !["cses-labyrinth", "cses-monsters", "cses-route", "boj-13913"].contains(&format) {
        assert_eq!(report["expected"], expected);
    }
    // Which boards run out of time depends on the machine, so a slow program's mistake may go unnamed.
    let is_excused = verdict == "slow" && report["mistakes"] == json!([]);
    if let Some((mistake, _)) = noted("mistake: ").filter(|_| !is_excused) {
        assert_eq!(
            report["mistakes"],
            json!(if mistake == "none" { vec![] } else { vec![mistake] }),
            "{path}"
        );
    }
    let is_found = noted("breaks: ").map(|(rule, line)| {
        report["step"] == json!({ "rule": rule, "line": (name.ends_with(".py") && !source.contains("; no line")).then_some(line) })
    });
    (report, is_found)
}

/// No program here is slow, so none is judged by the machine's speed.
fn examine_all(paths: &[&str]) {
    for path in paths {
        let (report, is_found) = examine(path, &["--time-limit", "60"]);
        assert_ne!(is_found, Some(false), "{path}: {report}");
    }
}

#[test]
fn python() {
    examine_all(&[
        "snakes/right-chains-from-file.py",
        "knight/right-fast-io.py",
        "snakes/wrong-stays-when-end-seen.py",
        "knight/wrong-keeps-the-queue.py",
        "leetcode-909/wrong-marks-jump-start.py",
        "gfg-knight/wrong-counts-from-zero.py",
        "boj-2178/wrong-counts-moves.py",
        "boj-2178/wrong-wraps-around.py",
        "uva-439/wrong-wide-board.py",
    ]);
}

#[test]
fn java() {
    examine_all(&["knight/right-not-called-main.java", "snakes/wrong-ignores-snakes.java"]);
}

#[test]
fn c_and_cpp() {
    examine_all(&[
        "snakes/right-is-really-cpp.c",
        "knight/right-array-queue.c",
        "leetcode-994/right-function.c",
        "gfg-snakes/right-solution.cpp",
        "boj-7576/wrong-first-start.cpp",
    ]);
}

#[test]
fn javascript_and_rust() {
    examine_all(&[
        "knight/right-readline.js",
        "snakes/wrong-stack-with-log.js",
        "leetcode-1091/right-solution.rs",
    ]);
}

#[test]
fn tables_floors_words_and_functions_that_take_them() {
    examine_all(&[
        "boj-14940/wrong-walls-print-minus-one.py",
        "boj-2206/wrong-one-table.py",
        "programmers-43163/wrong-three-letters-only.py",
        "leetcode-542/right-returns-a-table.c",
        "programmers-43162/right-recursion.cpp",
    ]);
}

#[test]
#[ignore = "takes minutes: cargo test --release --test check -- --ignored --nocapture"]
fn every_program() {
    let names = |folder| {
        let entries = fs::read_dir(programs_folder().join(folder)).unwrap();
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap())
    };
    let mut paths: Vec<_> = names(String::new())
        .flat_map(|format| names(format.clone()).map(move |name| format!("{format}/{name}")))
        .collect();
    paths.sort();
    let mut found = Vec::new();
    for path in &paths {
        let began = Instant::now();
        let (report, is_found) = examine(path, &[]);
        let (seconds, miss) =
            (began.elapsed().as_secs_f32(), if is_found == Some(false) { "MISSED" } else { "" });
        println!(
            "{path:48} {seconds:5.1} s  {} {} {} {miss}",
            report["verdict"], report["mistakes"], report["step"]
        );
        found.extend(is_found.filter(|_| path.ends_with(".py")));
    }
    let hits = found.iter().filter(|&&is_found| is_found).count();
    println!(
        "{} programs; the rule and the line of {hits} of {} wrong ones in Python",
        paths.len(),
        found.len()
    );
    assert!(hits * 10 >= found.len() * 9);
}
