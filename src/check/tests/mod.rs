//! The checker against programs that are closures.

mod blaming;
mod finding;
mod referee;

use super::{CheckReport, CheckRequest, Checker, Options, ProgramEnd, ProgramRun};
use crate::{Format, Problem, parse, task};

fn printing(output: impl ToString) -> ProgramRun {
    ProgramRun { output: output.to_string(), errors: String::new(), end: ProgramEnd::Exited }
}

fn ending(end: ProgramEnd) -> ProgramRun {
    ProgramRun { end, ..printing("") }
}

fn lines_of(numbers: impl IntoIterator<Item = i32>) -> ProgramRun {
    printing(numbers.into_iter().map(|number| format!("{number}\n")).collect::<String>())
}

/// The formats that have a judge.
fn formats() -> impl Iterator<Item = Format> {
    Format::ALL.iter().copied().filter(|format| format.task().is_some())
}

fn problems(request: &CheckRequest) -> Vec<Problem> {
    let parsed = parse(&request.input, request.task.format).unwrap();
    parsed.cases.into_iter().map(|case| case.problem).collect()
}

/// Also proves that the input is legal.
fn right_numbers(request: &CheckRequest) -> Vec<i32> {
    referee::answers(&request.format, &request.input)
}

/// The referee's numbers, in the judge's words.
fn rightly(request: &CheckRequest) -> ProgramRun {
    let numbers = right_numbers(request);
    let format = request.task.format.unwrap();
    if ![Format::Uva439, Format::CsesLabyrinth].contains(&format) {
        return lines_of(numbers);
    }
    let text: Vec<_> = problems(request).iter().map(|problem| format.solve(problem).unwrap()).collect();
    for (text, number) in text.iter().zip(numbers) {
        let wanted = if number < 0 { "NO".into() } else { number.to_string() };
        assert!(text.split_whitespace().any(|word| word == wanted), "{text}");
    }
    printing(text.join("\n"))
}

fn of(id: impl ToString) -> Options {
    Options { task: Some(task::find(&id.to_string()).unwrap()), ..Options::default() }
}

fn check(options: Options, mut program: impl FnMut(&CheckRequest) -> ProgramRun) -> CheckReport<Problem> {
    let mut checker = Checker::new(options, None);
    while let Some(request) = checker.next() {
        checker.record(program(&request));
    }
    checker.report(Problem::clone)
}
