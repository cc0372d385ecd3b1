//! Right programs are changed in small ways. All that is said of one that fails must agree with a record of what it
//! really did, which `tests/mutants/harness.py` makes without the tracer.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::super::{Symptom, Watch, WatchMode};
use super::record::Record;
use super::{files_in, name_of, task_of};
use crate::check::{ProgramEnd, ProgramRun};
use crate::task::{self, AnyCase, Task};

const MOST_SQUARES: u32 = 150;

struct Harness {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl Harness {
    fn start() -> Self {
        let mut python = Command::new("python3");
        python
            .args(["-B", "tests/mutants/harness.py"])
            .env("PYTHONPATH", "src/watch/python")
            .env("PYTHONHASHSEED", "0");
        let mut process = python.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("python3");
        Self { replies: BufReader::new(process.stdout.take().unwrap()), process }
    }

    fn ask<T: DeserializeOwned>(&mut self, function: &str, arguments: Value) -> T {
        writeln!(self.process.stdin.as_ref().unwrap(), "{}", json!([function, arguments])).unwrap();
        let mut reply = String::new();
        self.replies.read_line(&mut reply).unwrap();
        serde_json::from_str(&reply).unwrap()
    }
}

impl Drop for Harness {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        self.process.wait().unwrap();
    }
}

/// The smallest first, as after shrinking.
fn small_cases(task: &Task) -> Vec<AnyCase> {
    let mut cases = task.tricky();
    cases.retain(|case| case.size().0 <= MOST_SQUARES);
    cases.truncate(25);
    cases.extend(task.random(7).take(60).filter(|case| case.size().0 <= MOST_SQUARES).take(20));
    cases.sort_by_key(|case| case.size());
    cases
}

/// Tries up to so many mutants of each program. Gives how many explanations were true, and how many silent.
fn sweep(count: usize) -> (usize, usize) {
    let mut harness = Harness::start();
    let mut by_rule: BTreeMap<String, usize> = BTreeMap::new();
    let mut falsehoods = Vec::new();
    let mut silent = 0;
    for path in files_in("tests/mutants").iter().filter(|path| name_of(path) != "harness.py") {
        let task = task::find(task_of(path)).unwrap();
        let function = task.signature.as_ref().map_or("", |signature| &signature.method);
        let inputs = Vec::from_iter(small_cases(&task).into_iter().map(|case| task.padded(vec![case])));
        let texts =
            Vec::from_iter(inputs.iter().map(|cases| task.arguments(cases).unwrap_or(task.write(cases))));
        let tests = Vec::from_iter(texts.iter().zip(&inputs).map(|(text, cases)| (text, task.solve(cases))));
        let right = std::fs::read_to_string(path).unwrap();
        let failure: Option<(usize, ProgramRun)> =
            harness.ask("first_failure", json!([right, function, tests]));
        assert!(failure.is_none(), "{path:?} is not right: {failure:?}");

        let before = (by_rule.values().sum::<usize>(), silent);
        for (change, source) in harness.ask::<Vec<(String, String)>>("mutants", json!([right, count])) {
            let failure: Option<(usize, ProgramRun)> =
                harness.ask("first_failure", json!([source, function, tests]));
            let Some((index, plain)) = failure else { continue };
            let symptom = match plain.end {
                ProgramEnd::Exited => Symptom::Wrong,
                ProgramEnd::Crashed => Symptom::Crash,
                _ => Symptom::Slow,
            };
            let watch = Watch::new(&task, &task.write(&inputs[index]), 0, &plain, Some(symptom)).unwrap();
            let mut runs = Vec::new();
            // A line's share of the time has no place in the record.
            while let Some(request) = watch.request(&runs).filter(|request| request.mode != WatchMode::Time) {
                let text = request.arguments.unwrap_or(request.input);
                runs.push(harness.ask("watch", json!([source, function, text, request.mode])));
            }
            let explanation = watch.explain(&runs);
            let (Some(said), Some(step)) =
                (explanation.step, explanation.followed.and_then(|followed| followed.step))
            else {
                silent += 1;
                continue;
            };
            let events = harness.ask("record", json!([source, function, texts[index]]));
            if Record::new(inputs[index][0].as_ref(), events, &source).confirms(step) {
                *by_rule.entry(step.rule.to_string()).or_default() += 1;
            } else {
                falsehoods.push(format!("{}, {change}, on {:?}: {said}", name_of(path), texts[index]));
            }
        }
        println!(
            "{:44} {:3} true {:3} silent",
            name_of(path),
            by_rule.values().sum::<usize>() - before.0,
            silent - before.1
        );
    }
    let true_ones = by_rule.values().sum();
    println!("{true_ones} true {by_rule:?}, {silent} silent, {} false", falsehoods.len());
    assert!(falsehoods.is_empty(), "{}", falsehoods.join("\n"));
    (true_ones, silent)
}

#[test]
fn nothing_false_is_said_of_a_few_mutants() {
    let (true_ones, silent) = sweep(4);
    assert!(true_ones > 20 && true_ones > silent / 2, "{true_ones} true, {silent} silent");
}

#[test]
#[ignore = "takes a minute or two: cargo test --lib many_mutants -- --ignored --nocapture"]
fn nothing_false_is_said_of_many_mutants() {
    let (true_ones, silent) = sweep(40);
    assert!(true_ones > 300 && true_ones > silent, "{true_ones} true, {silent} silent");
}
