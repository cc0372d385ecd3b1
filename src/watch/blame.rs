//! Which of the steps that bend a rule is to blame.
//!
//! Right programs bend rules harmlessly: they enqueue squares past the last one, or the start twice, or only the
//! farthest roll. So a step is blamed only if it can lead to the failure that was seen.

use std::collections::{HashMap, VecDeque};

use super::Symptom;
use super::distances::Distances;
use super::step::{Breach, Step};
use super::story::{Entry, Story, Suspect};
use crate::board::{Board, Cell, Square};

pub(super) fn blame(board: &Board, story: &Story, distances: &Distances, symptom: Symptom) -> Option<Step> {
    let truth = Truth::new(board, story, distances);
    let suspects = || story.suspects.iter().chain(&distances.suspects);
    let earliest = |test: &dyn Fn(&Suspect) -> bool| {
        let culprit = suspects().filter(|suspect| test(suspect)).min_by_key(|suspect| suspect.step.tick)?;
        Some(first_like(story, culprit.step))
    };
    let harmful = earliest(&|suspect| truth.is_harmful(suspect));
    let overwrite = || earliest(&|suspect| matches!(suspect.step.breach, Breach::Overwrite { .. }));
    let strayed = |last: usize| {
        earliest(&|suspect| suspect.entry == last && matches!(suspect.step.breach, Breach::OffBoard { .. }))
    };
    match symptom {
        Symptom::Wrong => {
            let answer = Step::new(Breach::Answer, story.answer_line, story.last_tick());
            harmful.or_else(overwrite).or(Some(answer))
        }
        Symptom::Slow => {
            let runaway = || earliest(&|suspect| truth.has_left_the_board(suspect));
            [repeat(story), harmful].into_iter().flatten().min_by_key(|step| step.tick).or_else(runaway)
        }
        Symptom::Crash => harmful.or_else(|| strayed(story.acts.last()?.entry)),
    }
}

/// A line that rests on one jump's start rests on others too. The first time is the easiest to follow.
fn first_like(story: &Story, step: Step) -> Step {
    let stays = |step: &Step| matches!(step.breach, Breach::StaysOnJump { .. });
    let mut steps = story.suspects.iter().map(|suspect| suspect.step);
    steps.find(|other| stays(&step) && stays(other) && other.line == step.line).unwrap_or(step)
}

/// The first needless push of the line that makes most of them, if they breed further pushes.
fn repeat(story: &Story) -> Option<Step> {
    let mut times: HashMap<Square, u32> = HashMap::new();
    let mut repeats: Vec<&Entry> = Vec::new();
    for entry in &story.entries {
        let count = times.entry(entry.square).or_default();
        *count += 1;
        // A start that is not marked comes once more, and harms nothing.
        if *count > 1 + u32::from(story.is_start(entry.rests)) && entry.rests.is_some() {
            repeats.push(entry);
        }
    }
    repeats.iter().find(|entry| entry.has_children)?;
    let mut by_line: HashMap<Option<u32>, u32> = HashMap::new();
    repeats.iter().for_each(|entry| *by_line.entry(entry.line).or_default() += 1);
    let (line, _) = by_line.into_iter().max_by_key(|&(line, count)| (count, line))?;
    let of_line = || repeats.iter().filter(|entry| entry.line == line && entry.parent.is_some());
    let entry = of_line().find(|entry| times[&entry.square] > 2).or_else(|| of_line().next())?;
    let (from, square) = (story.entries[entry.parent?].square, entry.square);
    Some(Step::new(Breach::Repeat { from, square, times: times[&square] }, line, entry.tick))
}

/// The right distances, against which a story is held.
struct Truth<'a> {
    board: &'a Board,
    story: &'a Story,
    from_start: Vec<u32>,
    /// Empty when there is no target.
    to_target: Vec<u32>,
    /// The distance at which the program met the target, if it did so without enqueueing it.
    met_target: Option<u32>,
}

impl<'a> Truth<'a> {
    fn new(board: &'a Board, story: &'a Story, distances: &Distances) -> Self {
        let onward = |cell, visit: &mut dyn FnMut(Cell)| board.destinations(cell).for_each(visit);
        let back = |cell, visit: &mut dyn FnMut(Cell)| board.for_each_origin(cell, visit);
        let to_target = story.target.map_or(Vec::new(), |target| flood(board, &[target], back));
        let stored = distances.given.iter().find(|given| Some(given.cell) == story.target);
        let met_target = stored.map(|given| given.distance as u32).or(story.seen_target);
        Self { board, story, from_start: flood(board, &story.starts, onward), to_target, met_target }
    }

    fn is_harmful(&self, suspect: &Suspect) -> bool {
        let entry = &self.story.entries[suspect.entry];
        let is_target = entry.rests.is_some() && entry.rests == self.story.target;
        match suspect.step.breach {
            // Many programs enqueue anything, and test it when it leaves the queue.
            Breach::OffBoard { square: Square::Number(_), .. } => false,
            Breach::OffBoard { square, .. } => entry.has_children || self.wraps_onto_the_way(square),
            Breach::IntoWall { .. } => entry.has_children,
            Breach::StaysOnJump { end, .. } => entry.has_children || is_target || self.delays_the_answer(end),
            Breach::MissedMove { square, .. } => self.delays_the_answer(square),
            Breach::Overwrite { .. } => false,
            _ => true,
        }
    }

    /// In Python a negative index counts from the far edge, so marking it shuts out the square that lies there.
    fn wraps_onto_the_way(&self, square: Square) -> bool {
        let (Board::Rectangle(rect), Square::At(row, col)) = (self.board, square) else { return false };
        let (rows, cols) = (rect.rows as i32, rect.cols as i32);
        // A program that also enqueues past the far edges tests its squares later.
        let is_past =
            |entry: &Entry| matches!(entry.square, Square::At(row, col) if row >= rows || col >= cols);
        self.delays_the_answer(Square::At(row.rem_euclid(rows), col.rem_euclid(cols)))
            && !self.story.entries.iter().any(is_past)
    }

    fn has_left_the_board(&self, suspect: &Suspect) -> bool {
        matches!(suspect.step.breach, Breach::OffBoard { .. })
            && self.story.entries[suspect.entry].has_children
    }

    /// Whether the program is late on this square, and on the target too, which lies behind it.
    fn delays_the_answer(&self, square: Square) -> bool {
        let Some(cell) = self.board.cell(square).filter(|&cell| self.is_late(cell)) else { return false };
        self.story.target.is_none_or(|target| {
            let by_way_of_it = self.from_start[cell as usize].saturating_add(self.to_target[cell as usize]);
            by_way_of_it == self.from_start[target as usize] && self.is_late(target)
        })
    }

    fn is_late(&self, cell: Cell) -> bool {
        let depth = |&entry: &usize| self.story.entries[entry].depth;
        let enqueued = self.story.first_entries.get(&cell).map(depth);
        let seen = self.met_target.filter(|_| Some(cell) == self.story.target);
        enqueued.or(seen).is_none_or(|depth| depth > self.from_start[cell as usize])
    }
}

/// The distance of each cell from the nearest source; `u32::MAX` where there is no way.
fn flood(board: &Board, sources: &[Cell], neighbours: impl Fn(Cell, &mut dyn FnMut(Cell))) -> Vec<u32> {
    let mut distances = vec![u32::MAX; board.cell_count()];
    sources.iter().for_each(|&source| distances[source as usize] = 0);
    let mut queue = VecDeque::from_iter(sources.iter().copied());
    while let Some(cell) = queue.pop_front() {
        let further = distances[cell as usize] + 1;
        neighbours(cell, &mut |next| {
            if distances[next as usize] == u32::MAX {
                distances[next as usize] = further;
                queue.push_back(next);
            }
        });
    }
    distances
}
