mod files;
mod referee;

use std::sync::Arc;

use super::{DifferenceKind, Reply, Task, TestGroup, all, find};
use crate::check::{
    CheckPhase, CheckReport, CheckRequest, CheckVerdict, Checker, GroupState, Options, ProgramEnd, ProgramRun,
};
use crate::program::{Language, Source};
use crate::space::Reach;
use crate::{Problem, Search};

fn without_a_format() -> impl Iterator<Item = &'static Arc<Task>> {
    all().into_iter().filter(|task| task.format.is_none())
}

fn printing(output: impl ToString) -> ProgramRun {
    ProgramRun { output: output.to_string(), errors: String::new(), end: ProgramEnd::Exited }
}

/// Ends before the largest inputs.
fn check(mut checker: Checker, mut program: impl FnMut(&CheckRequest) -> ProgramRun) -> CheckReport<Problem> {
    while let Some(request) = checker.next().filter(|request| request.phase != CheckPhase::Large) {
        checker.record(program(&request));
    }
    checker.report(Problem::clone)
}

fn on_input(id: &str, input: &str, output: &str) -> CheckReport<Problem> {
    let task = find(id).unwrap();
    let inputs = Some(vec![task.read(input).unwrap()]);
    check(Checker::new(Options { task: Some(task), inputs, ..Options::default() }, None), |_| {
        printing(output)
    })
}

fn assert_referee_agrees(task: &Task, is_wanted: impl Fn(TestGroup) -> bool) {
    let plan = task.plan(1);
    let groups = TestGroup::ALL.map(|group| plan.iter().filter(|test| test.0 == group).count());
    assert!(groups.iter().all(|&count| count >= 2), "{}: {groups:?}", task.id);
    for (_, cases) in plan.into_iter().filter(|test| is_wanted(test.0)) {
        let input = task.write(&cases);
        let text = &referee::output(&task.id, &input);
        assert_eq!(task.write(&task.read(&input).unwrap()), input);
        if task.has_several_answers() {
            let case = cases[0].as_ref();
            let reply = Reply { output: &task.output, case, answer: &task.answer(case), text };
            assert_eq!(reply.difference(), None, "{}:\n{input}", task.id);
        } else {
            assert!(task.solve(&cases) == *text, "{}:\n{input:.2000}", task.id);
        }
    }
}

#[test]
fn small_inputs_are_legal_and_their_answers_agree_with_the_referee() {
    assert_eq!(without_a_format().count(), 30);
    without_a_format().for_each(|task| assert_referee_agrees(task, |group| group != TestGroup::Large));
}

#[test]
#[ignore = "takes a minute: cargo test --release --lib -- --ignored"]
fn so_do_the_largest() {
    without_a_format().for_each(|task| assert_referee_agrees(task, |group| group == TestGroup::Large));
}

#[test]
fn shrinking_keeps_inputs_legal_and_ends_on_a_picture() {
    for task in without_a_format() {
        let whim = |input: &str| input.bytes().map(u32::from).sum::<u32>() % 3 < 2;
        let mut first = None;
        let report = check(
            Checker::new(Options { task: Some(task.clone()), ..Options::default() }, None),
            |request| {
                let right = referee::output(&task.id, &request.input);
                if first.is_none() && request.phase == CheckPhase::Random && whim(&request.input) {
                    first = Some(request.input.len());
                }
                printing(if first.is_some() && whim(&request.input) { "" } else { &right })
            },
        );
        let failure = report.failure.unwrap();
        assert!(whim(&failure.input) && Some(failure.input.len()) <= first, "{}", task.id);
        let has_no_start = task.read(&failure.input).unwrap()[failure.case].starts().is_empty();
        assert!(failure.picture.is_some() || has_no_start, "{}:\n{}", task.id, failure.input);
    }
}

#[test]
fn the_search_on_a_picture_is_the_search_of_its_case() {
    for task in all().into_iter().filter(|task| !task.restarts()) {
        for case in task.random(2).take(12).filter(|case| !case.starts().is_empty()) {
            let case = case.as_ref();
            let Some(picture) = task.picture(case) else {
                assert!(case.size().0 > 100, "{} has no picture of a small case", task.id);
                continue;
            };
            let (reach, drawn) = (Reach::new(case), Reach::new(&picture.problem));
            if picture.zero_one {
                continue;
            }
            for state in reach.order() {
                let Some(square) = picture.square(state) else { continue };
                assert_eq!(
                    drawn.distance(square.into()),
                    reach.distance(state),
                    "{}: {}",
                    task.id,
                    picture.problem
                );
            }
            let distance = Search::new(picture.problem.clone()).unwrap().result().distance;
            assert_eq!(distance, reach.nearest(&case.goals()).map(|goal| goal.1), "{}", task.id);
            assert_eq!(picture.link().parse().ok(), Some(picture.problem));
        }
    }
}

#[test]
fn any_right_path_is_accepted_and_a_wrong_one_is_followed_to_where_it_breaks() {
    use DifferenceKind::*;
    let maze = "3 6\n#.####\n#.A..M\n######\n";
    let square = "4 4\n1 2\n1 3\n2 4\n3 4\n";
    for (id, input, output, wrong) in [
        ("cses-monsters", maze, "YES 2 LU", None),
        ("cses-monsters", maze, "YES 4 RLLU", None),
        ("cses-monsters", maze, "YES 6 RRLLLU", Some((Path, 2))),
        // The monster has had time to come near.
        ("cses-monsters", maze, "YES 6 LRRLLU", Some((Path, 3))),
        ("cses-monsters", maze, "YES 1 L", Some((Path, 0))),
        ("cses-monsters", maze, "YES 3 LU", Some((Path, 0))),
        ("cses-monsters", maze, "NO", Some((Value, 1))),
        ("cses-monsters", "1 2\nAM\n", "YES\n0\n\n", None),
        ("cses-route", square, "3\n1 2 4", None),
        ("cses-route", square, "3\n1 3 4", None),
        ("cses-route", square, "3\n4 3 1", Some((Path, 0))),
        ("cses-route", square, "3\n1 4 4", Some((Path, 1))),
        ("cses-route", square, "2\n1 2 4", Some((Value, 1))),
        ("boj-13913", "2 3\n", "1\n2 3", None),
        ("boj-13913", "2 3\n", "2\n2 4 3", Some((Value, 1))),
        ("boj-13913", "2 3\n", "1\n2 +3", Some((Path, 1))),
        ("leetcode-542", "[[0,1]]\n", "[[0, 1]]", None),
        ("leetcode-542", "[[0,1]]\n", "[[0],[1]]", Some((Value, 1))),
        ("boj-11725", "3\n1 2\n2 3\n", "1\n1", Some((Entry, 2))),
        ("boj-11725", "3\n1 2\n2 3\n", "1", Some((Missing, 2))),
        ("boj-11725", "3\n1 2\n2 3\n", "1 2 2", Some((Extra, 3))),
    ] {
        let difference = on_input(id, input, output).failure.map(|failure| failure.difference.unwrap());
        assert_eq!(difference.map(|found| (found.kind, found.position)), wrong, "{id}: {output}");
    }
}

#[test]
fn a_wrong_table_is_marked_where_it_differs() {
    let failure = on_input("boj-14940", "2 3\n2 0 1\n1 1 0\n", "0 -1 -1\n1 2 0\n").failure.unwrap();
    let [mark] = &failure.marks[..] else { panic!("{:?}", failure.marks) };
    assert_eq!((mark.square, &*mark.expected, &*mark.got), (crate::Square::At(0, 1), "0", "-1"));
    assert_eq!(
        on_input("boj-14940", "2 2\n2 0\n1 1\n", "table:\n0 0\n1 2\n").verdict,
        CheckVerdict::BadOutput
    );
}

#[test]
fn with_every_group_each_gets_its_own_result() {
    let options = Options { task: find("boj-2606").ok(), every_group: true, ..Options::default() };
    let report = check(Checker::new(options, None), |request| {
        printing(if request.phase == CheckPhase::Tricky {
            "99".into()
        } else {
            referee::output("boj-2606", &request.input)
        })
    });
    let states = Vec::from_iter(report.groups.iter().map(|group| group.state));
    assert_eq!(states, [GroupState::Passed, GroupState::Failed, GroupState::Passed, GroupState::Untried]);
    assert_eq!(report.failure.unwrap().group, TestGroup::Tricky);
}

/// A right program for the task, which crashes on what it cannot read.
fn solver(task: &Task, request: &CheckRequest) -> ProgramRun {
    match task.read(&request.input) {
        Ok(cases) => printing(task.solve(&cases)),
        Err(_) => ProgramRun { errors: "ValueError".into(), end: ProgramEnd::Crashed, ..printing("") },
    }
}

fn recognised(
    source: Option<&Source>,
    mut program: impl FnMut(&CheckRequest) -> ProgramRun,
) -> (CheckReport<Problem>, usize) {
    let mut checker = Checker::new(Options::default(), source);
    let mut runs = 0;
    while let Some(request) = checker.next().filter(|request| request.phase == CheckPhase::Format) {
        checker.record(program(&request));
        runs += 1;
    }
    (checker.report(Problem::clone), runs)
}

#[test]
fn a_right_script_is_recognised_as_its_own_task_even_with_no_source() {
    for task in all().into_iter().filter(|task| task.signature.is_none()) {
        assert_eq!(recognised(None, |request| solver(task, request)).0.format.as_ref(), Some(&task.id));
    }
}

#[test]
fn a_function_is_recognised_by_its_declaration_in_every_language() {
    for task in all().into_iter().filter(|task| task.signature.is_some()) {
        for &language in Language::ALL {
            let Some(text) = task.starter(language, "") else { continue };
            let (report, runs) =
                recognised(Some(&Source::new(&text, language)), |request| solver(task, request));
            assert!(
                report.format.as_ref() == Some(&task.id) && runs <= 4,
                "{}: {runs} runs\n{text}",
                task.id
            );
        }
    }
    for text in ["class Solution:\n  def minThrows(self, n, a, b): pass", "def solution(a, b, c, d): pass"] {
        let (report, _) = recognised(Some(&Source::new(text, Language::Python)), |_| printing(""));
        assert_eq!((report.format, report.likely.len()), (None, 0));
    }
}

#[test]
fn a_crash_is_shown_on_the_example_of_the_likeliest_task() {
    let source =
        Source::new("n = int(input())\nfor dx, dy in [(-2, 1), (1, -2)]: vistied[dx]", Language::Python);
    let (report, runs) = recognised(Some(&source), |request| {
        let errors =
            if request.format == "knight" { "NameError: vistied" } else { "ValueError: too many values" };
        ProgramRun { errors: errors.into(), end: ProgramEnd::Crashed, ..printing("") }
    });
    assert_eq!((report.likely, report.crash.as_deref()), (vec!["knight".into()], Some("NameError: vistied")));
    assert!(runs < 30, "{runs}");
}

#[test]
fn a_smaller_slow_input_must_be_twice_too_slow() {
    let mut limits = Vec::new();
    check(Checker::new(Options { task: find("boj-2178").ok(), ..Options::default() }, None), |request| {
        limits.push((request.phase, request.time_limit_ms));
        ProgramRun { end: ProgramEnd::TimedOut, ..printing("") }
    });
    assert_eq!(limits[..2], [(CheckPhase::Samples, 2000), (CheckPhase::Shrinking, 4000)]);
}
