//! A log read in one notation: what entered and left the queue, and every step that bends a rule.

use std::collections::{BTreeSet, HashMap, VecDeque};

use super::log::{Record, Verb};
use super::moves::{self, Hand};
use super::notation::Notation;
use super::step::{Breach, Step};
use crate::Problem;
use crate::board::{Board, Cell, Ground, Square};

/// One push.
#[derive(Clone, Debug)]
pub(super) struct Entry {
    /// As the program names it. It may be off the board.
    pub square: Square,
    /// Where the piece comes to rest, which differs only for a program that jumps late.
    pub rests: Option<Cell>,
    pub parent: Option<usize>,
    /// How many moves lie between it and a start, by way of its parents.
    pub depth: u32,
    /// The tick that pushed it; 0 before the first pop.
    pub tick: u32,
    /// All that the item holds.
    pub numbers: Vec<i32>,
    pub line: Option<u32>,
    pub has_children: bool,
}

impl Entry {
    /// Whether it names a jump's start, and rests on the jump's end.
    pub fn is_on_a_jump(&self) -> bool {
        matches!((self.square, self.rests), (Square::Number(named), Some(rests)) if named != rests as i32)
    }
}

/// One tick: the push or the pop of an entry.
#[derive(Clone, Copy, Debug)]
pub(super) struct Act {
    pub verb: Verb,
    pub entry: usize,
    pub line: Option<u32>,
}

/// A `set` record, with the entry in hand and the tick that came before it.
pub(super) struct Store {
    pub record: Record,
    pub hand: usize,
    pub tick: u32,
}

/// A step that bends a rule. Right programs have some too.
#[derive(Clone, Copy, Debug)]
pub(super) struct Suspect {
    pub step: Step,
    /// The entry that was pushed, or else the one in hand.
    pub entry: usize,
}

pub(super) struct Story {
    pub notation: Notation,
    pub starts: Vec<Cell>,
    pub target: Option<Cell>,
    pub entries: Vec<Entry>,
    /// Tick `t` is `acts[t - 1]`.
    pub acts: Vec<Act>,
    pub stores: Vec<Store>,
    /// In the order of their ticks.
    pub suspects: Vec<Suspect>,
    /// The first entry that rests on each cell.
    pub first_entries: HashMap<Cell, usize>,
    /// The depth of the target, if the search stopped early with the target one move away.
    pub seen_target: Option<u32>,
    pub answer_line: Option<u32>,
}

impl Story {
    pub fn read(problem: &Problem, notation: Notation, records: &[Record]) -> Self {
        let (starts, target) = match problem.target.filter(|_| notation.backwards) {
            Some(target) => (vec![target], Some(problem.starts[0])),
            None => (problem.starts.clone(), problem.target),
        };
        let story = Self {
            notation,
            starts,
            target,
            entries: Vec::new(),
            acts: Vec::new(),
            stores: Vec::new(),
            suspects: Vec::new(),
            first_entries: HashMap::new(),
            seen_target: None,
            answer_line: None,
        };
        let mut teller = Teller {
            board: &problem.board,
            story,
            hand: None,
            by_square: HashMap::new(),
            by_depth: BTreeSet::new(),
        };
        teller.supply_the_start(records);
        records.iter().for_each(|record| teller.tell(record));
        // A search that stops early need not try the moves of its last square.
        if teller.by_depth.is_empty() && records.iter().all(|record| record.verb != Verb::Unfinished) {
            teller.leave_hand();
        } else if let Some(last) = teller.hand.map(|hand| &teller.story.entries[hand.entry]) {
            let mut onward = last.rests.into_iter().flat_map(|here| problem.board.destinations(here));
            teller.story.seen_target = onward.any(|cell| Some(cell) == target).then_some(last.depth + 1);
        }
        teller.story
    }

    pub fn last_tick(&self) -> u32 {
        self.acts.len() as u32
    }

    pub fn is_start(&self, cell: Option<Cell>) -> bool {
        cell.is_some_and(|cell| self.starts.binary_search(&cell).is_ok())
    }
}

/// A story while it is read.
struct Teller<'a> {
    board: &'a Board,
    story: Story,
    /// The latest pop.
    hand: Option<Act>,
    /// The entries that wait, oldest first for each square.
    by_square: HashMap<Square, VecDeque<usize>>,
    /// The same entries, nearest first.
    by_depth: BTreeSet<(u32, usize)>,
}

impl Teller<'_> {
    fn tell(&mut self, record: &Record) {
        match (record.verb, self.story.notation.square(self.board, &record.numbers), self.hand) {
            (Verb::Push, Some(square), Some(hand)) => self.push_from(hand.entry, square, record),
            (Verb::Push, Some(square), None) => self.push_first(square, record),
            (Verb::Pop, Some(square), _) => self.pop(square, record),
            (Verb::Set, _, Some(hand)) => {
                let store = Store { record: record.clone(), hand: hand.entry, tick: self.story.last_tick() };
                self.story.stores.push(store);
            }
            (Verb::Answer, ..) => self.story.answer_line = record.line,
            _ => {}
        }
    }

    /// Some programs make the first move by hand, and begin with the whole first layer in the queue.
    fn supply_the_start(&mut self, records: &[Record]) {
        let &[start] = &self.story.starts[..] else { return };
        let start = self.board.square(start);
        let first_pushes = records.iter().take_while(|record| record.verb == Verb::Push);
        let squares = Vec::from_iter(
            first_pushes.map(|record| self.story.notation.square(self.board, &record.numbers)),
        );
        if squares.len() > 1 && !squares.contains(&Some(start)) {
            self.pop(start, &Record { verb: Verb::Pop, numbers: Vec::new(), line: records[0].line });
        }
    }

    fn suspect(&mut self, breach: Breach, line: Option<u32>, entry: usize) {
        self.story.suspects.push(Suspect { step: Step::new(breach, line, self.story.last_tick()), entry });
    }

    /// Adds an entry that has no parent yet.
    fn add(&mut self, square: Square, rests: Option<Cell>, depth: u32, record: &Record) -> usize {
        let (index, tick) = (self.story.entries.len(), self.story.last_tick());
        let (numbers, line) = (record.numbers.clone(), record.line);
        self.story.entries.push(Entry {
            square,
            rests,
            parent: None,
            depth,
            tick,
            numbers,
            line,
            has_children: false,
        });
        self.by_square.entry(square).or_default().push_back(index);
        self.by_depth.insert((depth, index));
        if let Some(cell) = rests {
            self.story.first_entries.entry(cell).or_insert(index);
        }
        index
    }

    fn push_first(&mut self, square: Square, record: &Record) {
        let cell = self.board.cell(square);
        let entry = self.add(square, cell, 0, record);
        if !self.story.is_start(cell) {
            self.suspect(Breach::WrongStart { square }, record.line, entry);
        }
    }

    fn push_from(&mut self, parent: usize, square: Square, record: &Record) {
        let Entry { square: in_hand, rests, depth, .. } = self.story.entries[parent];
        let made = moves::judge(self.board, self.story.notation, Hand { square: in_hand, rests }, square);
        self.story.acts.push(Act { verb: Verb::Push, entry: self.story.entries.len(), line: record.line });
        let entry = self.add(square, made.rests, depth + made.cost, record);
        self.story.entries[entry].parent = Some(parent);
        self.story.entries[parent].has_children = true;
        if let Some(breach) = made.breach {
            self.suspect(breach, record.line, entry);
        }
    }

    fn pop(&mut self, square: Square, record: &Record) {
        let is_first = self.hand.is_none();
        // Those who print their own lines often leave out the push of the start.
        if self.story.entries.is_empty() {
            self.push_first(square, record);
        }
        self.leave_hand();
        let waiting = self.by_square.get_mut(&square).and_then(|entries| {
            let is_the_item = |&entry: &usize| self.story.entries[entry].numbers == record.numbers;
            entries.remove(entries.iter().position(is_the_item).unwrap_or(0))
        });
        let entry = waiting.unwrap_or_else(|| {
            let entry = self.add(square, None, 0, record);
            self.by_square.remove(&square);
            entry
        });
        let distance = self.story.entries[entry].depth;
        self.by_depth.remove(&(distance, entry));
        self.hand = Some(Act { verb: Verb::Pop, entry, line: record.line });
        self.story.acts.extend(self.hand);

        if waiting.is_none() {
            self.suspect(Breach::Leftover { square }, record.line, entry);
        } else if let Some(&(nearest, nearer)) = self.by_depth.first().filter(|first| first.0 < distance) {
            let nearer = self.story.entries[nearer].square;
            self.suspect(Breach::Order { square, distance, nearer, nearest }, record.line, entry);
        }
        let is_missed = |start: &&Cell| !self.story.first_entries.contains_key(start);
        if is_first && let Some(&start) = self.story.starts.iter().find(is_missed) {
            self.suspect(Breach::MissedStart { square: self.board.square(start) }, record.line, entry);
        }
    }

    /// Notes each new square that the square in hand could reach and did not enqueue.
    fn leave_hand(&mut self) {
        let Some(Act { entry, line, .. }) = self.hand else { return };
        let Entry { square: named, rests: Some(here), .. } = self.story.entries[entry] else { return };
        let from = self.board.square(here);
        // A program that jumps late may enqueue the jump's end, and roll from there in its turn.
        let has_passed_it_on = named != from && self.by_square.contains_key(&from);
        if Some(here) == self.story.target || has_passed_it_on {
            return;
        }
        for index in 0..self.board.move_count(here) {
            let landing = self.board.landing(here, index);
            if matches!(landing.ground, Ground::Open(cell) if !self.story.first_entries.contains_key(&cell)) {
                // A jump to its own square is neither a snake nor a ladder.
                let via = landing.via.filter(|&via| via != landing.to);
                self.suspect(Breach::MissedMove { from, square: landing.to, via }, line, entry);
            }
        }
    }
}
