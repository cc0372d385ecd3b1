//! Right Python programs, run by the real tracer, must be followed with no complaint.

use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

use super::super::step::Rule;
use super::super::{Symptom, Watch, WatchRequest};
use super::{files_in, name_of, task_of};
use crate::check::{ProgramEnd, ProgramRun};
use crate::task::{self, Task};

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
        _ => &[],
    }
}

fn run(program: &Path, task: &Task, request: &WatchRequest) -> ProgramRun {
    let folder = tempfile::tempdir().unwrap();
    let input = request.arguments.as_ref().unwrap_or(&request.input);
    std::fs::write(folder.path().join("input.txt"), input).unwrap();
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).and_then(|()| file.rewind()).unwrap();
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut python = Command::new("python3");
    python
        .args(["-B", "-S"])
        .arg(root.join("src/watch/python/bfs_watch.py"))
        .arg(request.mode.word())
        .arg(root.join(program));
    python.args(task.signature.as_ref().map(|signature| &signature.method)).current_dir(&folder);
    python.env("OUTPUT_PATH", folder.path().join("output"));
    let done = python.stdin(file).output().expect("python3");
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let end = if done.status.success() { ProgramEnd::Exited } else { ProgramEnd::Crashed };
    ProgramRun { output: text(done.stdout), errors: text(done.stderr), end }
}

#[test]
fn right_programs_in_many_styles_break_no_rule() {
    let styles = files_in("tests/queues").into_iter().map(|path| (task_of(&path).to_owned(), path));
    let others = files_in("tests/programs").into_iter().filter(|path| path.is_dir()).flat_map(files_in);
    let others = others.filter(|path| name_of(path).starts_with("right-") && name_of(path).ends_with(".py"));
    let others = others.map(|path| (name_of(path.parent().unwrap()).to_owned(), path));

    let mut complaints = Vec::new();
    for (id, program) in styles.chain(others) {
        let task = task::find(&id).unwrap();
        let mut on_probes = Vec::new();
        for input in inputs(&id) {
            let last_case = task.read(input).unwrap().len() - 1;
            let unknown =
                ProgramRun { output: String::new(), errors: String::new(), end: ProgramEnd::Exited };
            let first = Watch::new(&task, input, last_case, &unknown, None).unwrap().request(&[]).unwrap();
            let plain = run(&program, &task, &first);
            // It is watched as if its answer were wrong.
            let watch = Watch::new(&task, input, last_case, &plain, Some(Symptom::Wrong)).unwrap();
            let mut runs = [vec![plain.clone()], on_probes].concat();
            while let Some(request) = watch.request(&runs) {
                runs.push(run(&program, &task, &request));
            }
            let explanation = watch.explain(&runs);
            on_probes = runs.split_off(1);
            let is_followed = explanation.has_search() || NOT_FOLLOWED.contains(&name_of(&program));
            if !is_followed || explanation.step.as_ref().is_some_and(|step| step.rule != Rule::Answer) {
                complaints.push(format!("{program:?} on {input:?}: {is_followed}, {:?}", explanation.step));
            }
        }
    }
    assert!(complaints.is_empty(), "{}", complaints.join("\n"));
}
