use super::*;
use crate::board::Board;
use crate::check::{CheckPhase, CheckVerdict};

#[test]
fn every_format_but_the_drawn_maze_has_a_judge() {
    let without: Vec<_> =
        Format::ALL.iter().filter(|&&format| formats().all(|other| other != format)).collect();
    assert_eq!(without, [&Format::DrawnMaze]);
}

#[test]
fn a_right_program_is_given_only_legal_inputs_and_passes() {
    for format in formats() {
        let mut phases = Vec::new();
        let report = check(of(format), |request| {
            phases.push(request.phase);
            rightly(request)
        });
        assert_eq!((report.verdict, report.tried as usize), (CheckVerdict::Passed, phases.len()), "{format}");
        phases.dedup();
        assert_eq!(phases, [CheckPhase::Samples, CheckPhase::Tricky, CheckPhase::Random, CheckPhase::Large]);
    }
}

#[test]
fn shrinking_keeps_inputs_legal_and_failing() {
    for (format, seed) in formats().flat_map(|format| (0..6).map(move |seed| (format, seed))) {
        // It fails on a whim of the text, from a random board on, so that shrinking wanders widely.
        let whim = |input: &str| (input.bytes().map(u64::from).sum::<u64>() + seed) % 3 < 2;
        let mut has_begun = false;
        let report = check(Options { seed, ..of(format) }, |request| {
            has_begun |= request.phase == CheckPhase::Random;
            let right = rightly(request);
            if has_begun && whim(&request.input) { printing("") } else { right }
        });
        assert!(whim(&report.failure.unwrap().input), "{format}");
    }
}

#[test]
fn a_seed_gives_the_same_run_and_another_seed_another() {
    let inputs = |seed| {
        let mut inputs = Vec::new();
        check(Options { seed, ..of(Format::Snakes) }, |request| {
            inputs.push(request.input.clone());
            rightly(request)
        });
        inputs
    };
    assert_eq!(inputs(7), inputs(7));
    assert_ne!(inputs(7), inputs(8));
}

#[test]
fn a_failure_shrinks_to_the_smallest_side_and_to_the_jumps_that_matter() {
    let side_of = |problem: &Problem| problem.board.square_count().isqrt();
    let report = check(of(Format::Knight), |request| {
        let overflows = problems(request).iter().any(|problem| side_of(problem) > 77);
        if overflows { ending(ProgramEnd::Crashed) } else { rightly(request) }
    });
    let failure = report.failure.unwrap();
    assert_eq!(
        (report.verdict, failure.cases, side_of(&failure.picture.unwrap().problem)),
        (CheckVerdict::Crash, 1, 78)
    );

    let report = check(of(Format::Snakes), |request| {
        let has_both = request.input.contains("\n26 42\n") && request.input.contains("\n59 5\n");
        if has_both { printing(99) } else { rightly(request) }
    });
    assert_eq!(report.failure.unwrap().input, "1 1\n26 42\n59 5\n");
}

#[test]
fn a_fault_that_needs_an_earlier_case_keeps_two() {
    let report = check(of(Format::Knight), |request| {
        lines_of(right_numbers(request).into_iter().enumerate().map(|(index, moves)| moves + index as i32))
    });
    let failure = report.failure.unwrap();
    assert_eq!(
        (failure.cases, failure.case, failure.printed),
        (2, 1, failure.answer.map(|answer| answer + 1))
    );
    assert_eq!(report.mistakes, []);
}

#[test]
fn each_way_of_failing_has_its_verdict() {
    let verdict = |change: fn(String) -> ProgramRun| {
        check(of(Format::GfgSnakes), |request| change(rightly(request).output)).verdict
    };
    assert_eq!(verdict(|right| printing(format!("\u{feff}\r\n {right} \r\n"))), CheckVerdict::Passed);
    assert_eq!(verdict(|right| printing(format!("queue: 1 2\n{right}"))), CheckVerdict::BadOutput);
    assert_eq!(verdict(|right| printing(format!("answer={right}"))), CheckVerdict::BadOutput);
    assert_eq!(verdict(|right| printing(format!("N?{right}"))), CheckVerdict::BadOutput);
    assert_eq!(verdict(|_| ending(ProgramEnd::TooMuchOutput)), CheckVerdict::BadOutput);
    assert_eq!(verdict(|_| printing("None")), CheckVerdict::Wrong);
    assert_eq!(verdict(|_| printing("")), CheckVerdict::Wrong);
    assert_eq!(
        verdict(|right| ProgramRun { end: ProgramEnd::Crashed, ..printing(right) }),
        CheckVerdict::Crash
    );
    assert_eq!(verdict(|_| ending(ProgramEnd::TimedOut)), CheckVerdict::Slow);
    assert_eq!(verdict(|_| ending(ProgramEnd::OutOfMemory)), CheckVerdict::Slow);
}

#[test]
fn a_program_that_always_hangs_is_run_only_a_few_times() {
    for format in formats() {
        let report = check(of(format), |_| ending(ProgramEnd::TimedOut));
        assert!(report.tried <= 7 && report.mistakes.is_empty(), "{format}: {} runs", report.tried);
    }
}

#[test]
fn the_labyrinth_accepts_any_shortest_path_and_no_other() {
    let verdict = |output: &str| {
        let mut checker = Checker::new(of(Format::CsesLabyrinth), None);
        loop {
            let request = checker.next().unwrap();
            if request.input == "2 3\nA..\n#.B\n" {
                checker.record(printing(output));
                let report = checker.report(Problem::clone);
                if output.contains(" 3 ") {
                    assert_eq!(report.could_be, [], "a wrong path of the right length is no known mistake");
                }
                return report.verdict;
            }
            checker.record(rightly(&request));
        }
    };
    for right in ["YES\n3\nRRD\n", "YES 3 RDR"] {
        assert_eq!(verdict(right), CheckVerdict::Passed);
    }
    for wrong in
        ["YES 3 DRR", "YES 3 RRR", "YES 3 RRL", "YES 5 RLRRD", "YES 3 RLRRD", "YES 4 RRD", "YES 3", "NO"]
    {
        assert_eq!(verdict(wrong), CheckVerdict::Wrong, "{wrong}");
    }
}

#[test]
fn the_format_is_the_one_whose_samples_are_answered() {
    for (format, debug_text) in formats().flat_map(|format| [(format, ""), (format, "begin\n")]) {
        let mut checker = Checker::new(Options::default(), None);
        while let Some(request) = checker.next().filter(|request| request.phase == CheckPhase::Format) {
            let answer =
                if request.task.format == Some(format) { rightly(&request).output } else { "-1".into() };
            checker.record(printing(debug_text.to_owned() + &answer));
        }
        assert_eq!(checker.report(Problem::clone).format, Some(format.to_string()));
    }
}

#[test]
fn a_program_that_answers_no_sample_is_not_judged() {
    for output in ["", "hello", "0", "-1"] {
        let report = check(Options::default(), |_| printing(output));
        assert_eq!((report.format, report.likely.len(), report.tried), (None, 0, 0), "{output}");
    }
    let crash = || ProgramRun { errors: "oops".into(), ..ending(ProgramEnd::Crashed) };
    assert_eq!(check(Options::default(), |_| crash()).crash.as_deref(), Some("oops"));
    let report =
        check(Options::default(), |request| if request.format == "snakes" { printing(0) } else { crash() });
    assert_eq!((report.format, report.likely, report.crash), (None, vec!["snakes".into()], None));
}

#[test]
fn by_hand_takes_one_input_for_a_knight_and_at_most_ten_for_any_judge() {
    for format in formats() {
        let report = check(Options { by_hand: true, ..of(format) }, rightly);
        let allowed = if format == Format::Knight { 1..=1 } else { 1..=10 };
        assert!(allowed.contains(&report.tried) && report.boards >= 5, "{format}: {} runs", report.tried);
    }
}

#[test]
fn by_hand_points_at_once_to_the_smallest_wrong_case() {
    let mut checker = Checker::new(Options { by_hand: true, ..of(Format::Knight) }, None);
    let request = checker.next().unwrap();
    checker.record(lines_of(right_numbers(&request).into_iter().map(|moves| moves.min(4))));
    let failure = checker.report(Problem::clone).failure.unwrap();
    assert_eq!(
        failure.picture.map(|picture| picture.problem),
        Problem::knight(4, 4).start(3, 0).target(0, 0).build().ok()
    );
    assert_eq!((failure.printed, failure.answer, failure.path.len()), (Some(4), Some(5), 6));
}

#[test]
fn each_grid_judge_catches_swapped_sides_thin_grids_and_moves_counted_for_squares() {
    use Format::*;
    let sides = |request: &CheckRequest| match &problems(request)[0].board {
        Board::Rectangle(rect) => (rect.rows, rect.cols),
        _ => unreachable!(),
    };
    for (format, thinnest) in [(Boj2178, 2), (Boj7576, 2), (Leetcode994, 1), (CsesLabyrinth, 1)] {
        let is_flat = |(rows, cols)| rows == thinnest && cols > rows;
        let is_upright = |(rows, cols)| cols == thinnest && rows > cols;
        for fails_on in [&is_flat as &dyn Fn((u32, u32)) -> bool, &is_upright] {
            let report =
                check(
                    of(format),
                    |request| if fails_on(sides(request)) { printing("") } else { rightly(request) },
                );
            assert_eq!(report.verdict, CheckVerdict::Wrong, "{format}");
        }
    }
    for format in [Boj2178, Leetcode1091] {
        let moves = |squares: i32| if squares > 0 { squares - 1 } else { squares };
        let report = check(of(format), |request| lines_of(right_numbers(request).into_iter().map(moves)));
        let failure = report.failure.unwrap();
        assert_eq!(failure.printed, failure.answer.map(|answer| answer - 1), "{format}");
    }
}
