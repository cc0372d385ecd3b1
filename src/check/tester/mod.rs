//! Checking a Java program in one round, for a student who has a JDK and nothing of ours.
//!
//! [`source_of`] gives one Java file with all the tests of a task. It cannot shrink a failure, so it has more small
//! tests than a check has, and tries the smallest first. `report` reads what it writes.

mod report;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use report::{TesterReport, is_report};
use serde_json::json;

use super::time_limit_ms;
use crate::program::languages::java;
use crate::program::{OUTPUT_FILE, watching};
use crate::task::{self, AnyCase, Input, Task, TestGroup};

/// Each input costs the start of a JVM.
const MOST_SMALL_INPUTS: usize = 80;
/// As at most judges. The limit is by the clock, and includes that start.
const TIME_FOR_JAVA: u32 = 2;
/// A string in Java holds at most 65,535 bytes.
const LONGEST_STRING: usize = 60_000;

pub(crate) fn source_of(task: &Task) -> String {
    let tests = tests_of(task);
    let planned = TestGroup::ALL.map(|group| (group, tests.iter().filter(|test| test.0 == group).count()));
    let is_built_in = task::built_in(&task.id).is_some_and(|built_in| built_in.toml == task.toml);
    let id_or_toml = if is_built_in { &task.id } else { &task.toml };
    let mut given = vec![
        ("heading", format!("\"task\":{},\"planned\":{}", json!(id_or_toml), json!(planned))),
        ("options", java::OPTIONS.join(" ")),
        ("outputFile", OUTPUT_FILE.into()),
        ("Watch", watching::JAVA_LOG.into()),
        ("new", watching::JAVA_NEW.into()),
        ("store", watching::STORE.into()),
        ("key", watching::KEY.into()),
    ];
    if task.has_several_answers() {
        given.push(("several", String::new()));
    }
    if let Some(signature) = &task.signature {
        given.push(("method", signature.method.clone()));
        given.push(("imports", java::IMPORTS.into()));
        given.push(("BfsBoardCaller", java::caller_of(signature)));
        given.push(("Pair", java::PAIR.into()));
    }

    let mut data = Data::default();
    data.number(given.len());
    for (name, text) in &given {
        data.text(name);
        data.text(text);
    }
    // A probe has no group. It is run only while the queue is watched.
    let probes = crate::watch::probes_of(task);
    data.number(tests.len() + probes.len());
    let tests = tests.iter().map(|(group, cases)| (group.word(), cases));
    for (group, cases) in tests.chain(probes.iter().map(|cases| ("", cases))) {
        data.text(group);
        data.text(&task.write(cases));
        data.text(&task.arguments(cases).unwrap_or_default());
        data.text(&task.solve(cases));
        data.number((time_limit_ms(cases) * TIME_FOR_JAVA) as usize);
    }
    // The file is all ASCII, so that any setting of the compiler reads it.
    let title = task.id.replace(|letter: char| !letter.is_ascii_alphanumeric(), "-");
    include_str!("BfsBoardTester.java").replacen("TITLE", &title, 1).replace("PACKED_TEXT", &data.packed())
}

/// The inputs of a check, and the smallest cases as inputs of their own. The smallest comes first.
fn tests_of(task: &Task) -> Vec<(TestGroup, Input)> {
    let mut tests = task.plan(0);
    let mut small: Vec<(TestGroup, AnyCase)> = Vec::new();
    for (group, cases) in tests.iter().filter(|(group, _)| *group != TestGroup::Large) {
        for case in cases {
            // The tricky cases are made for one fault each, so they are kept as they are.
            let case = if *group == TestGroup::Random && cases.len() == 1 {
                halved(task, case)
            } else {
                case.clone()
            };
            small.push((*group, case));
        }
    }
    small.sort_by_key(|(_, case)| case.size());
    let mut seen: HashSet<String> =
        tests.iter().filter(|test| test.0 != TestGroup::Large).map(|test| task.write(&test.1)).collect();
    let alone = small.into_iter().map(|(group, case)| (group, task.padded(vec![case])));
    tests.extend(alone.filter(|(_, cases)| seen.insert(task.write(cases))).take(MOST_SMALL_INPUTS));
    tests.sort_by_key(|(group, cases)| {
        (*group == TestGroup::Large, cases.len(), cases.iter().map(|case| case.size()).max())
    });
    tests
}

/// The boldest legal step of shrinking.
fn halved(task: &Task, case: &AnyCase) -> AnyCase {
    case.smaller().into_iter().find(|smaller| task.allows(smaller.as_ref())).unwrap_or(case.clone())
}

/// Bytes as Java's `DataInputStream` reads them.
#[derive(Default)]
struct Data(Vec<u8>);

impl Data {
    fn number(&mut self, number: usize) {
        self.0.extend((number as u32).to_be_bytes());
    }

    fn text(&mut self, text: &str) {
        self.number(text.len());
        self.0.extend(text.bytes());
    }

    /// Deflated, in base 64, and cut into the strings of an array.
    fn packed(&self) -> String {
        let deflated = miniz_oxide::deflate::compress_to_vec_zlib(&self.0, 3);
        let strings =
            deflated.chunks(LONGEST_STRING / 4 * 3).map(|chunk| data_encoding::BASE64.encode(chunk));
        strings.collect::<Vec<_>>().join("\",\n        \"")
    }
}
