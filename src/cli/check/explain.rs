//! A check in words.

use super::Findings;
use super::runner::{MOST_MEMORY_MIB, MOST_OUTPUT_MIB};
use crate::check::{CheckFailure, CheckPhase, CheckReport, CheckVerdict, ProgramEnd};
use crate::mistakes::Mistake;
use crate::program::{Language, Source, print_lines};
use crate::task::{self, Difference, DifferenceKind, Task, TestGroup};
use crate::{Problem, watch};

const MOST_LINES: usize = 40;
const MOST_CHARACTERS: usize = 200;
const MOST_SQUARES_OF_A_PATH: usize = 30;
const MOST_CHARACTERS_OF_A_LINK: usize = 4000;

pub fn phase(phase: CheckPhase) -> &'static str {
    match phase {
        CheckPhase::Format => "Finding the task",
        CheckPhase::Samples => "Trying the samples",
        CheckPhase::Tricky => "Trying tiny and tricky boards",
        CheckPhase::Random => "Trying random boards",
        CheckPhase::Large => "Trying the largest boards",
        CheckPhase::Shrinking => "Shrinking the failure",
        CheckPhase::Blaming => "Comparing with known mistakes",
    }
}

/// `boj-2178, "Through a maze"`.
fn named(task: &Task) -> String {
    format!("{}, \"{}\"", task.id, excerpt(&task.title.en).trim())
}

pub fn unknown_task(report: &CheckReport<Problem>) -> String {
    let likely = Vec::from_iter(report.likely.iter().filter_map(|id| task::built_in(id)));
    let place = match likely.first() {
        Some(task) => format!("this example of {}:\n\n{}", named(task), excerpt(&task.examples[0])),
        None => "every example that was tried.".into(),
    };
    let mut text = match &report.crash {
        Some(message) => format!("The program crashes on {place}\n\nIts message:\n{}\n\n", crash(message)),
        None if report.hangs => format!("The program does not end on {place}\n\n"),
        None => "The program does not clearly belong to one task. ".into(),
    };
    if likely.is_empty() {
        return text + "Its problem may not be one of ours.";
    }
    text += "It may be for:\n";
    for task in likely {
        text += &format!("  {}\n", named(task));
    }
    text + "If it is for none of these, its problem may not be one of ours."
}

pub fn in_words(findings: &Findings, source: Option<&Source>) -> String {
    let Findings { report, task, explanation, link } = findings;
    let format = &task.id;
    let Some(failure) = &report.failure else {
        let boards = if report.boards > report.tried {
            format!(", with {} boards", report.boards)
        } else {
            String::new()
        };
        return format!(
            "No failure in {} inputs{boards} ({}). Another --seed tries other boards.",
            report.tried,
            named(task)
        );
    };
    let mut parts = vec![
        format!("{}\nThe task is {}.", headline(report.verdict, failure), named(task)),
        format!("Input ({format}):\n{}", excerpt(&failure.input)),
        format!("Expected:\n{}", excerpt(&failure.expected)),
        format!("Your program printed:\n{}", excerpt(&failure.got)),
    ];
    if report.verdict == CheckVerdict::Crash {
        parts.push(format!("Its message:\n{}", crash(&failure.errors)));
    }
    if failure.case > 0 {
        parts.push(format!(
            "The input has {} cases, and no single one was seen to fail so. Is something kept from one case to the next?",
            failure.cases
        ));
    }
    if let Some(step) = &explanation.step {
        let quoted = step
            .line
            .and_then(|line| Some((line, source?.text.lines().nth((line as usize).checked_sub(1)?)?)));
        let quoted =
            quoted.map(|(line, text)| format!("\n{}", excerpt(&format!("{line} | {}", text.trim()))));
        parts.push(format!("{step}{}", quoted.unwrap_or_default()));
    } else if report.verdict == CheckVerdict::Wrong {
        if explanation.has_search() {
            parts.push("Its queue was watched, but which step is to blame cannot be told.".into());
        }
        parts.extend(shortest_path(failure));
    }
    if matches!(report.verdict, CheckVerdict::Wrong | CheckVerdict::Slow) && failure.is_board {
        parts.push(blame(report));
    }
    if let Some(source) = source
        && source.language != Language::Python
        && report.verdict == CheckVerdict::Wrong
        && !explanation.has_search()
    {
        let [push, pop] = print_lines(source.language);
        parts.push(format!(
            "No queue could be watched. If the program has one, add these lines where an item enters it and where one \
             leaves it, with the item's numbers for x and y:\n  {push}\n  {pop}"
        ));
    }
    parts.extend(link.as_ref().map(|link| match link.len() {
        ..=MOST_CHARACTERS_OF_A_LINK => format!("See it on the board:\n  {link}"),
        _ => "With --json, the whole input and a link to its board are printed.".into(),
    }));
    parts.join("\n\n")
}

fn headline(verdict: CheckVerdict, failure: &CheckFailure<Problem>) -> String {
    let place = match failure.is_board {
        _ if failure.cases > 1 => format!("For case {}", failure.case + 1),
        true => "On this board".into(),
        false => "On this input".into(),
    };
    match (verdict, failure.end, &failure.difference) {
        (_, ProgramEnd::TimedOut, _) if failure.group == TestGroup::Samples => {
            "Too slow. Your program was stopped at the time limit, already on an example. It may never end."
                .into()
        }
        (_, ProgramEnd::TimedOut, _) => {
            "Too slow. Your program was stopped at the time limit on this input.".into()
        }
        (_, ProgramEnd::OutOfMemory, _) => {
            format!(
                "Out of memory. Your program, which may use {MOST_MEMORY_MIB} MiB, ran out on this input."
            )
        }
        (_, ProgramEnd::TooMuchOutput, _) => {
            format!(
                "Too much output. Your program was stopped after it had printed over {MOST_OUTPUT_MIB} MiB."
            )
        }
        (_, ProgramEnd::Crashed, _) => "Crash. Your program ends with an error on this input.".into(),
        (CheckVerdict::BadOutput, ..) => "Bad output. A judge wants exactly the expected text. \
            Remove prompts and debug text, or print them to standard error."
            .into(),
        (_, _, Some(difference)) => {
            format!("Wrong answer. {place} {}", excerpt(&wrong_answer(difference)).trim())
        }
        _ => format!("Wrong answer. {place} your program does not print what is expected."),
    }
}

fn wrong_answer(Difference { kind, position, expected, got }: &Difference) -> String {
    match (kind, position) {
        (DifferenceKind::Value, _) => format!("your program prints {got}. The answer is {expected}."),
        (DifferenceKind::Missing, 1) => "your program does not print what is expected.".into(),
        (DifferenceKind::Missing, _) => format!("your output ends before value {position}, which is {expected}."),
        (DifferenceKind::Entry, _) => format!("value {position} of your output is {got}. It should be {expected}."),
        (DifferenceKind::Extra, _) => format!("your output goes on with {got} after its last value."),
        (DifferenceKind::Path, 0) => {
            "your program prints a wrong path: it does not lead from the start to the goal at the length that it prints.".into()
        }
        (DifferenceKind::Path, _) => format!("your program prints a wrong path: its move {position} ({got}) is not allowed."),
    }
}

fn shortest_path(failure: &CheckFailure<Problem>) -> Option<String> {
    let mut squares = failure.route.clone();
    if squares.len() > MOST_SQUARES_OF_A_PATH {
        squares.splice(MOST_SQUARES_OF_A_PATH - 2..squares.len() - 1, ["...".into()]);
    }
    let lead = match (failure.printed, failure.answer) {
        (printed, answer) if printed == answer => "A shortest path",
        (Some(printed), Some(answer)) if (1..answer).contains(&printed) => {
            "No path is that short. A shortest one"
        }
        _ => "A shortest path, which your program missed",
    };
    (squares.len() > 1).then(|| format!("{lead}:\n  {}", squares.join(" -> ")))
}

fn blame(report: &CheckReport<Problem>) -> String {
    let list = |mistakes: &[Mistake]| {
        mistakes.iter().map(|mistake| format!("\n  {mistake}: {}", meaning(*mistake))).collect::<String>()
    };
    match (&report.mistakes[..], &report.could_be[..]) {
        ([], []) => "It behaves like none of the known mistakes.".into(),
        ([], possible) => format!("Too few boards tell, but it could be:{}", list(possible)),
        (proved, _) => format!("On every board that was compared, it behaves like:{}", list(proved)),
    }
}

fn meaning(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::LateMark => "a square is marked when it is dequeued, and so is enqueued many times",
        Mistake::NeverMark => "squares are enqueued with no test of being seen",
        Mistake::Stack => "the newest square is taken, not the oldest",
        Mistake::CountDequeues => "a move is counted for each dequeue",
        Mistake::NeighbourTest => "only neighbours are tested for the target, never the start",
        Mistake::WrongMove => "one move of the table has a wrong sign",
        Mistake::OffByOne => "row 0 and column 0 count as off the board",
        Mistake::OptionalJumps => "the token may stay on the start of a jump",
        Mistake::IgnoreSnakes => "the token stays on a snake's head",
        Mistake::AvoidSnakes => "rolls that land on a snake are skipped, though a snake can help",
        Mistake::ChainedJumps => "a second jump is taken in the same roll",
        Mistake::UncheckedJump => "a jump's end is enqueued with no test of being seen",
        Mistake::OverwriteDistance => "a jump overwrites the distance that its end already had",
        Mistake::SwappedAxes => "row and column are swapped",
        Mistake::WideBound => "the bounds allow one row and one column too many",
        Mistake::FirstStart => "only the first start is enqueued",
        Mistake::SearchPerStart => "each start gets a search of its own",
        Mistake::MarkLanding => "the square where the die lands is marked, not the one where the token rests",
    }
}

/// The last lines, which say why; not those that tell of the queue.
fn crash(errors: &str) -> String {
    let lines: Vec<_> = errors.lines().filter(|line| !watch::is_log_line(line)).collect();
    // Java says why first, and a deep recursion follows with a thousand lines.
    let reason = lines.iter().rposition(|line| line.starts_with("Exception in thread"));
    excerpt(&lines[reason.unwrap_or(lines.len().saturating_sub(MOST_LINES))..].join("\n"))
}

/// Indented, cut to a screenful, and with nothing that would steer a terminal.
pub fn excerpt(text: &str) -> String {
    let shown = |line: &str| {
        let visible = |character: char| {
            if character.is_control() && character != '\t' { '\u{fffd}' } else { character }
        };
        let beginning: String = line.chars().take(MOST_CHARACTERS).map(visible).collect();
        format!("  {beginning}{}", if line.chars().count() > MOST_CHARACTERS { "..." } else { "" })
    };
    let mut lines: Vec<_> = text.trim_end().lines().take(MOST_LINES).map(shown).collect();
    match text.trim_end().lines().count() {
        0 => lines.push("  (nothing)".into()),
        count if count > MOST_LINES => lines.push(format!("  ... and {} more lines", count - MOST_LINES)),
        _ => {}
    }
    lines.join("\n")
}
