//! The command line as a user runs it.
#![cfg(feature = "reader")]

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

const KNIGHT: &str = "2\n8\n0 0\n7 0\n3\n0 0\n1 1\n";

fn start(arguments: &[&str], input: &[u8]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bfs-board"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A command that is refused early leaves its input unread.
    let _ = child.stdin.take().unwrap().write_all(input);
    child
}

/// The exit status, standard output and standard error.
fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> (i32, String, String) {
    let output = start(arguments, input.as_ref()).wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn solve_prints_what_each_judge_expects() {
    for (input, output) in [
        (KNIGHT, "5\n-1\n"),
        ("1 1\n3 97\n98 4\n", "2\n"),
        ("B1 c3\n", "To get from b1 to c3 takes 1 knight moves.\n"),
        ("2\na1 h8\na1 b2\n", "6\n4\n"),
        ("[[-1,-1,-1],[-1,-1,-1],[-1,-1,-1]]\n", "2\n"),
        ("1\n1\n3 100\n1\n98 4\n", "1\n"),
    ] {
        let (status, printed, _) = run(&["solve"], input);
        assert_eq!((status, printed.as_str()), (0, output), "{input}");
    }
}

#[test]
fn notes_go_to_standard_error_and_a_given_answer_is_not_echoed() {
    let (status, output, notes) = run(&["solve", "-"], "1\n8\n0 0\n7 0\nanswer: 99\n");
    assert_eq!((status, output.as_str()), (0, "5\n"));
    assert!(notes.starts_with("note: line 5:"), "{notes}");
}

#[test]
fn files_are_read_in_the_encoding_they_were_saved_in() {
    let text = "예제 입력\r\n1\r\n8\r\n0 0\r\n7 0\r\n";
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
    let marked = format!("\u{feff}{text}");
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("입력 1.txt");
    for bytes in [
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        encoding_rs::EUC_KR.encode(text).0.into_owned(),
    ] {
        std::fs::write(&path, &bytes).unwrap();
        let expected = (0, "5\n".into(), "note: line 1: Skipped \"예제 입력\".\n".into());
        assert_eq!(run(&["solve", path.to_str().unwrap()], ""), expected, "{bytes:?}");
    }
}

#[test]
fn layers_prints_a_frame_on_each_line() {
    let (_, output, _) = run(&["layers"], "1\n8\n0 0\n7 0\n");
    let frames = output.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let sizes: Vec<_> = frames.map(|frame| frame["frontier"].as_array().unwrap().len()).collect();
    assert_eq!(sizes, [1, 2, 9, 20, 21, 10]);
}

#[test]
fn link_prints_a_link_for_each_case() {
    let links = [
        "#v=1&board=knight&size=8&start=0,0&target=7,0\n",
        "#v=1&board=knight&size=3&start=0,0&target=1,1\n",
    ];
    let under = |page: &str| links.map(|link| format!("{page}{link}")).concat();
    assert_eq!(run(&["link"], KNIGHT).1, under("index.html"));
    assert_eq!(run(&["link", "--base", "slides/bfs.html#old"], KNIGHT).1, under("slides/bfs.html"));
}

#[test]
fn bad_input_exits_1_with_nothing_on_standard_output() {
    let too_long = "0 ".repeat(20 << 20);
    let cases: [(&[&str], &str, &str); 7] = [
        (&["solve"], "2\n8\n0 0\n7 0\n8\n0 0\n8 8\n", "line 7"),
        (&["layers"], "", "nothing to read"),
        (&["link"], "3 4 1 2 3 3 8 5 6 7 2 9 4 4 5 5", "--format"),
        (&["solve", "--format", "snakes"], KNIGHT, "read as snakes"),
        (&["solve", "--format", "chess"], KNIGHT, "uva-439"),
        (&["solve", "no-such-file.txt"], "", "no-such-file.txt"),
        (&["solve"], &too_long, "16 MiB"),
    ];
    for (arguments, input, words) in cases {
        let (status, output, message) = run(arguments, input);
        assert_eq!((status, output.as_str()), (1, ""), "{arguments:?}");
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    // Far more output than a pipe holds.
    let mut child = start(&["layers"], "a1 h8\n".repeat(5000).as_bytes());
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(first.starts_with('{'));
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &[][..]));
}

#[test]
fn help_and_version() {
    let (status, help, _) = run(&["--help"], "");
    assert!(
        status == 0 && ["solve", "layers", "link"].iter().all(|command| help.contains(command)),
        "{help}"
    );
    assert_eq!(run(&["--version"], "").1, format!("bfs-board {}\n", env!("CARGO_PKG_VERSION")));
}
