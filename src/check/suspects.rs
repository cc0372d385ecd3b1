//! Blame with no program to run, from the numbers that it is said to have printed.

use super::blame::{Behaviour, Blame};
use crate::mistakes::{Mistake, is_comparable};
use crate::task::Task;
use crate::{Format, Problem};

pub(crate) struct Suspects {
    pub mistakes: Vec<Mistake>,
    pub could_be: Vec<Mistake>,
    /// The board that would tell the most, and its input.
    pub next: Option<(Problem, String)>,
}

/// The task of this format. Without a format, the first one that can write this board, or that has boards of its kind.
fn task_for(format: Option<Format>, like: &Problem) -> Option<&'static Task> {
    let kind = |problem: &Problem| (problem.board.name(), problem.target.is_some());
    let has_its_kind =
        |task: &&Task| task.example_inputs()[0][0].board().is_some_and(|board| kind(&board) == kind(like));
    let writing = Format::ALL.iter().copied().filter(|format| format.write(like).is_some());
    let named = format.into_iter().chain(writing).find_map(Format::task);
    named.or_else(|| Format::ALL.iter().filter_map(|format| format.task()).find(has_its_kind))
}

/// The known mistakes that would print each of these numbers on its board.
pub(crate) fn suspects(format: Option<Format>, printed: &[(Problem, i32)]) -> Suspects {
    let Some((first, _)) = printed.first() else {
        return Suspects { mistakes: Vec::new(), could_be: Vec::new(), next: None };
    };
    let task = task_for(format, first);
    let mut blame = Blame::new(task, first);
    for (problem, number) in printed {
        let behaviour = task.map_or(Behaviour::Found(*number), |task| Behaviour::of_printed(task, *number));
        blame.observe(problem, if is_comparable(problem) { behaviour } else { Behaviour::Other });
    }
    let (mistakes, could_be) = blame.verdict();
    let next = task
        .zip(blame.next_case())
        .and_then(|(task, case)| Some((case.board()?, task.write(std::slice::from_ref(case)))));
    Suspects { mistakes, could_be, next }
}
