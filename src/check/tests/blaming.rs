use super::*;
use crate::check::CheckVerdict;
use crate::mistakes::Mistake;
use crate::mistakes::machine::Machine;
use crate::trace::Trace;

/// What a program with this mistake prints, unless it needs more enqueues than CPython makes in its time.
fn mistaken_answer(mistake: Mistake, problem: &Problem) -> Option<i32> {
    let mut machine = Machine::new(problem.clone(), Some(mistake));
    while machine.end.is_none() && machine.enqueues() < 1_500_000 {
        machine.step();
    }
    machine.end?.ok()
}

fn mistakenly(mistake: Mistake, request: &CheckRequest) -> ProgramRun {
    right_numbers(request);
    let answers: Option<Vec<_>> =
        problems(request).iter().map(|problem| mistaken_answer(mistake, problem)).collect();
    answers.map_or(ending(ProgramEnd::TimedOut), lines_of)
}

#[test]
fn a_known_mistake_is_found_and_named_alone() {
    use Mistake::*;
    let knight = [
        LateMark,
        NeverMark,
        Stack,
        CountDequeues,
        NeighbourTest,
        WrongMove,
        OffByOne,
        SwappedAxes,
        WideBound,
    ];
    let snakes = [
        LateMark,
        Stack,
        CountDequeues,
        OptionalJumps,
        IgnoreSnakes,
        AvoidSnakes,
        UncheckedJump,
        OverwriteDistance,
    ];
    let mut cases = Vec::from(knight.map(|mistake| (Format::Knight, mistake)));
    cases.extend(snakes.map(|mistake| (Format::Snakes, mistake)));
    cases.push((Format::Leetcode909, ChainedJumps));
    let misses: Vec<_> = cases
        .into_iter()
        .map(|(format, mistake)| (mistake, check(of(format), |request| mistakenly(mistake, request))))
        .filter(|(mistake, report)| report.mistakes != [*mistake])
        .map(|(mistake, report)| (mistake, report.format, report.verdict, report.mistakes, report.could_be))
        .collect();
    assert_eq!(misses, []);
}

#[test]
fn the_boards_by_hand_catch_every_mistake_that_the_snakes_judge_can() {
    let board = Problem::snakes(100).build().unwrap();
    let caught = |mistake: &Mistake, by_hand| {
        let mut checker = Checker::new(Options { by_hand, ..of(Format::Snakes) }, None);
        std::iter::from_fn(|| {
            let request = checker.next()?;
            checker.record(mistakenly(*mistake, &request));
            Some(checker.report(Problem::clone).verdict)
        })
        .any(|verdict| verdict != CheckVerdict::Passed)
    };
    let mistakes = Mistake::ALL.iter().filter(|mistake| mistake.applies_to(&board));
    let missed: Vec<_> =
        mistakes.filter(|mistake| !caught(mistake, true) && caught(mistake, false)).collect();
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
fn what_no_legal_board_shows_is_no_failure() {
    let report = check(of(Format::Snakes), |request| mistakenly(Mistake::ChainedJumps, request));
    assert_eq!(report.verdict, CheckVerdict::Passed);
}

#[test]
fn a_program_that_matches_a_mistake_on_its_first_failure_alone_is_not_blamed_for_it() {
    for mistake in [Mistake::OptionalJumps, Mistake::AvoidSnakes, Mistake::Stack] {
        let mut first_failure = None;
        let report = check(of(Format::Snakes), |request| {
            let (run, right) = (mistakenly(mistake, request), rightly(request));
            let is_the_one = run.output != right.output
                && *first_failure.get_or_insert(request.input.clone()) == request.input;
            if is_the_one { run } else { right }
        });
        assert_eq!((report.verdict, report.mistakes, report.could_be), (CheckVerdict::Wrong, vec![], vec![]));
    }
}

#[test]
fn one_too_many_is_none_of_the_known_mistakes() {
    for format in formats() {
        let report =
            check(of(format), |request| lines_of(right_numbers(request).iter().map(|moves| moves + 1)));
        assert_eq!((report.verdict, report.mistakes), (CheckVerdict::Wrong, vec![]), "{format}");
    }
}

#[test]
fn one_number_could_be_several_mistakes_and_the_offered_boards_tell_which() {
    let options = of(Format::Snakes);
    let input = options.task.as_ref().unwrap().read("1 5\n2 92\n94 3\n95 4\n96 5\n97 6\n98 7\n").unwrap();
    for mistake in [Mistake::OptionalJumps, Mistake::IgnoreSnakes] {
        let mut checker =
            Checker::new(Options { inputs: Some(vec![input.clone()]), ..options.clone() }, None);
        checker.next();
        checker.record(printing(3));
        let known = checker.report(Problem::clone);
        assert_eq!(known.mistakes, []);
        assert!(
            known.could_be.contains(&Mistake::OptionalJumps)
                && known.could_be.contains(&Mistake::IgnoreSnakes)
        );
        while let Some(request) = checker.next() {
            checker.record(mistakenly(mistake, &request));
        }
        let known = checker.report(Problem::clone);
        assert_eq!((known.mistakes, known.could_be), (vec![mistake], vec![]));
    }
}
