//! What the command says, and how it exits.

use serde_json::json;

use super::*;

const PATIENT: &[&str] = &["--format", "snakes", "--time-limit", "60"];

#[test]
fn a_wrong_answer_comes_with_its_input_its_line_and_a_link() {
    let file = "snakes/wrong-optional-jumps.py";
    let checked = check(&[PATIENT, &["--base", "https://example.org/#old", file]].concat());
    assert_eq!(checked.status, 3);
    assert_says(&checked.errors, &["with your rights", "Trying the samples", "Shrinking"]);
    assert_says(
        &checked.output,
        &["Wrong answer.", "Input (snakes):", "Expected:", "Line 16", "16 | q.append(land)"],
    );
    assert_says(&checked.output, &["optional-jumps", "https://example.org/#v=1&board=snakes"]);

    let report = check(&[PATIENT, &["--json", file]].concat()).json();
    let keys: Vec<_> = report.as_object().unwrap().keys().collect();
    assert_eq!(keys, ["expected", "format", "got", "input", "link", "mistakes", "step", "tried", "verdict"]);
    let [link, input, got] = ["link", "input", "got"].map(|key| report[key].as_str().unwrap());
    assert_eq!(
        link.parse().ok(),
        bfs_board::parse(input, None).unwrap().cases.pop().map(|case| case.problem)
    );
    assert!(link.starts_with("index.html#") && link.ends_with(&format!("&printed={}", got.trim())), "{link}");
}

#[test]
fn with_no_queue_to_watch_it_shows_the_path_that_was_missed() {
    let checked = check(&[PATIENT, &["snakes/wrong-one-sweep.c"]].concat());
    assert_says(&checked.output, &["which your program missed:\n  1 -> ", " -> 100\n"]);
}

#[test]
fn a_pass_claims_no_more_than_was_tried() {
    let arguments = ["--time-limit", "60", "--", "python3", "uva-439/right-until-the-end.py"];
    let checked = check(&arguments);
    assert_eq!(checked.status, 0, "{}", checked.errors);
    assert!(checked.output.starts_with("No failure in ") && !checked.output.contains("correct"));
}

#[test]
fn a_file_in_cp949_with_crlf_is_read() {
    let source = std::fs::read_to_string(programs_folder().join("snakes/right-korean-names.java")).unwrap();
    let source =
        source.replace("<= Math.min", "< Math.min").replace("q.peek().번호 != 100", "q.peek().번호 < 99");
    let source = source.replace('\n', "\r\n");
    let saved = encoding_rs::EUC_KR.encode(&source).0;
    let report = check_source("뱀과 사다리.java", saved, &[PATIENT, &["--json"]].concat()).json();
    assert_eq!(report["verdict"], "wrong", "{report}");
}

#[test]
fn a_crash_shows_its_message_and_debug_text_is_told_from_a_wrong_answer() {
    let checked = check_source("a.py", "input()\nprint([][0])\n", PATIENT);
    assert_eq!(checked.status, 3);
    assert_says(&checked.output, &["Crash.", "line 2", "IndexError"]);

    let report = check(&["--json", "--time-limit", "60", "snakes/wrong-debug-text.py"]).json();
    assert_eq!(
        [&report["verdict"], &report["mistakes"], &report["step"]],
        [&json!("bad-output"), &json!([]), &json!(null)]
    );
}

#[test]
fn what_cannot_be_built_or_started_exits_1() {
    let without_tools =
        finish(command(&programs_folder(), &["snakes/wrong-one-sweep.c"]).env("PATH", "/nowhere"));
    for (checked, parts) in [
        (check_source("a.py", "x = 1\nprint(x\n", &[]), &["does not compile", "line 2"][..]),
        (check_source("a.c", "int main() {\n  return y;\n}\n", &[]), &["does not compile", "program.c:2"]),
        (check_source("a.js", "\nlet let = 1", &[]), &["does not compile", "program.cjs:2"]),
        (check(&["missing.py"]), &["Cannot read missing.py"]),
        (check(&["--", "no-such-command"]), &["Cannot start no-such-command"]),
        (without_tools, &["C needs gcc", "PATH"]),
    ] {
        assert_eq!((checked.status, checked.output.as_str()), (1, ""), "{}", checked.errors);
        assert_says(&checked.errors, parts);
    }
}

#[test]
fn bad_arguments_and_an_unknown_format_exit_2() {
    for (checked, part) in [
        (check(&[]), "FILE"),
        (check(&["a.py", "--", "python3"]), "cannot be used with"),
        (check(&["--format", "drawn-maze", "a.py"]), "formats with a judge"),
        (check(&["--time-limit", "0", "a.py"]), "seconds"),
        (check(&["--time-limit", "nan", "a.py"]), "seconds"),
        (check(&["--seed", "x", "a.py"]), "--seed"),
        (check(&["a.kt"]), "-- COMMAND"),
        (check_source("a.c", "int main() { return 0; }", &["--json"]), "--format NAME"),
    ] {
        assert_eq!((checked.status, checked.output.as_str()), (2, ""), "{}", checked.errors);
        assert_says(&checked.errors, &[part]);
    }
}
