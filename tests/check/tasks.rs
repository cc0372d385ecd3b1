//! The commands `tasks` and `tests`, and a task file in place of a format.

use std::fs;

use super::*;

fn run(folder: &Path, arguments: &[&str]) -> Checked {
    finish(
        Command::new(env!("CARGO_BIN_EXE_bfs-board"))
            .current_dir(folder)
            .args(arguments)
            .stdin(Stdio::null()),
    )
}

#[test]
fn each_task_is_listed_and_has_programs() {
    let listed = run(&programs_folder(), &["tasks"]).output;
    assert_says(&listed, &["boj-2206\tBreak one wall\n"]);
    for (id, _) in listed.lines().map(|line| line.split_once('\t').unwrap()) {
        let names = fs::read_dir(programs_folder().join(id)).unwrap();
        let names = Vec::from_iter(names.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
        for kind in ["right-", "wrong-"] {
            assert!(names.iter().any(|name| name.starts_with(kind)), "{id} has no {kind} program");
        }
    }
}

#[test]
fn a_teachers_file_is_solved_checked_and_written_as_tests() {
    let folder = tempfile::tempdir().unwrap();
    let here = folder.path();
    let file =
        run(here, &["tasks", "boj-2606"]).output.replace("offset = -1", "").replace("boj-2606", "rumour");
    fs::write(here.join("rumour.toml"), format!("\u{feff}{}", file.replace('\n', "\r\n"))).unwrap();
    fs::write(here.join("input.txt"), "3\n1\n2 1\n").unwrap();
    assert_eq!(run(here, &["solve", "--task", "rumour.toml", "input.txt"]).output, "2\n");

    let program = programs_folder().join("boj-2606/right-adjacency-lists.py");
    let checked =
        run(here, &["check", "--task", "rumour.toml", "--time-limit", "60", program.to_str().unwrap()]);
    assert_says(&checked.output, &["prints 1. The answer is 2.", "The task is rumour"]);

    for _ in 0..2 {
        assert_eq!(run(here, &["tests", "--task", "rumour.toml", "out"]).status, 0);
    }
    let mut names =
        Vec::from_iter(fs::read_dir(here.join("out")).unwrap().map(|entry| entry.unwrap().file_name()));
    names.sort();
    assert_eq!(names[..2], ["001-samples.ans", "001-samples.in"]);
    let last = format!("out/{}", names.last().unwrap().display());
    let answer = fs::read_to_string(here.join(last.replace(".in", ".ans"))).unwrap();
    assert_eq!(run(here, &["solve", "--task", "rumour.toml", &last]).output, answer);
    assert_says(&run(here, &["tests", "--format", "boj-1260", "out"]).errors, &["nothing was written"]);
    assert_says(&run(here, &["tests", "--format", "boj-13913", "other"]).errors, &["several right outputs"]);

    fs::write(here.join("rumour.toml"), file.replace("[2, 100]", "[200, 100]")).unwrap();
    let refused = run(here, &["solve", "--task", "rumour.toml", "input.txt"]);
    assert_eq!((refused.status, refused.output.as_str()), (1, ""));
    assert_says(&refused.errors, &["rumour.toml: limits.nodes"]);
}

#[test]
fn the_file_in_the_manual_is_a_task() {
    let manual = include_str!("../../docs/tasks.md");
    let folder = tempfile::tempdir().unwrap();
    let file = manual.split_once("```toml\n").unwrap().1.split_once("```").unwrap().0;
    fs::write(folder.path().join("a.toml"), file).unwrap();
    fs::write(folder.path().join("a.in"), "1 4\nS..S\n").unwrap();
    assert_eq!(run(folder.path(), &["solve", "--task", "a.toml", "a.in"]).output, "1\n");
}
