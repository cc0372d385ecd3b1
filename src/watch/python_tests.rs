//! Right Python programs, run by the real tracer, must be followed with no complaint.

use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{Rule, Symptom, follow};
use crate::{Format, parse};

/// Two have no queue, and one numbers its squares with a border around them.
const NOT_FOLLOWED: [&str; 3] =
    ["right-layers-of-sets.py", "right-until-the-end.py", "right-another-path.py"];

fn inputs(format: &str) -> &'static [&'static str] {
    match format {
        "knight" => &["1\n8\n0 0\n7 0\n", "2\n5\n1 3\n4 4\n9\n6 2\n1 7\n", "1\n4\n2 0\n0 1\n"],
        "snakes" => &["2 2\n32 62\n12 98\n95 13\n49 47\n", "2 3\n3 50\n23 91\n52 20\n97 4\n98 60\n"],
        "hackerrank-snakes" => &["1\n2\n32 62\n12 98\n2\n95 13\n49 47\n"],
        "uva-439" => &["a1 h8\n", "e2 e4\nb2 c3\n"],
        "leetcode-909" => {
            &["[[-1,1,2,-1],[2,13,15,-1],[-1,10,-1,-1],[-1,6,2,8]]", "[[-1,-1,-1],[-1,9,8],[-1,8,9]]"]
        }
        "boj-2178" => &["4 6\n101111\n101010\n101011\n111011\n"],
        "boj-7576" => &["6 4\n1 -1 0 0 0 0\n0 -1 0 0 0 0\n0 0 0 0 -1 0\n0 0 0 0 -1 1\n"],
        "leetcode-994" => &["[[2,1,1,0],[1,1,0,1],[0,1,1,2]]"],
        "cses-labyrinth" => &["4 6\n#.A#..\n#.##.B\n#.##.#\n#....#\n"],
        _ => panic!("no inputs for {format}"),
    }
}

fn files_in(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn log_of(program: &Path, format: &str, input: &str) -> String {
    let mut python = Command::new("python3");
    python.args(["-B", "src/watch/python/bfs_driver.py"]).arg(program).args([format, "--watch"]);
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).and_then(|()| file.rewind()).unwrap();
    String::from_utf8(python.stdin(file).output().expect("python3").stderr).unwrap()
}

#[test]
fn right_programs_in_many_styles_break_no_rule() {
    let name = |path: &Path| path.file_name().unwrap().to_str().unwrap().to_owned();
    // These are named `FORMAT.STYLE.py`, and the others `FORMAT/right-STYLE.py`.
    let styles = files_in("tests/queues").into_iter();
    let styles = styles.map(|path| (name(&path).split('.').next().unwrap().to_owned(), path));
    let others = files_in("tests/programs").into_iter().filter(|path| path.is_dir()).flat_map(files_in);
    let others = others.filter(|path| name(path).starts_with("right-") && name(path).ends_with(".py"));
    let others = others.map(|path| (name(path.parent().unwrap()), path));

    let mut complaints = Vec::new();
    for (format, program) in styles.chain(others) {
        for input in inputs(&format) {
            let parsed = parse(input, Some(format.parse::<Format>().unwrap())).unwrap();
            let cases = Vec::from_iter(parsed.cases.into_iter().map(|case| case.problem));
            let watched = follow(&log_of(&program, &format, input), &cases, cases.len() - 1, Symptom::Wrong);
            match watched.and_then(|watched| watched.step) {
                Some(step) if step.rule == Rule::Answer => {}
                None if NOT_FOLLOWED.contains(&name(&program).as_str()) => {}
                step => complaints.push(format!("{program:?} on {input:?}: {step:?}")),
            }
        }
    }
    assert!(complaints.is_empty(), "{}", complaints.join("\n"));
}
