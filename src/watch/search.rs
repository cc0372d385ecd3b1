//! A program's search: what entered and left its queue, by one reading of the log, and every step that bends a rule.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::ops::Range;

use super::log::{Item, Record, Verb};
use super::reading::{Manner, Reading};
use super::step::{BlamedStep, Breach};
use super::subject::Subject;
use super::{moves, split};
use crate::space::{Move, State};

/// One push.
#[derive(Clone, Debug)]
pub(super) struct Entry {
    /// As the program names it. It may be off the board.
    pub state: State,
    /// Where the piece comes to rest, if it can stand there. That differs only for a program that jumps late.
    pub rests: Option<State>,
    pub parent: Option<usize>,
    /// The cost of the way from a start, by its parents.
    pub depth: u32,
    /// The tick that pushed it; 0 before the first pop.
    pub tick: u32,
    /// The tick that took it.
    pub taken: Option<u32>,
    /// How many searches of regions began before its own.
    pub region: u32,
    pub item: Item,
    pub line: Option<u32>,
    pub has_children: bool,
}

/// One tick: the push or the pop of an entry.
#[derive(Clone, Copy, Debug)]
pub(super) struct Act {
    pub verb: Verb,
    pub entry: usize,
    pub line: Option<u32>,
}

/// A `set` or `get` record, with the entry in hand and the tick that came before it.
pub(super) struct TableUse {
    pub record: Record,
    pub hand: Option<usize>,
    pub tick: u32,
}

/// A step that bends a rule. Right programs have some too.
#[derive(Clone, Copy, Debug)]
pub(super) struct Deviation {
    pub step: BlamedStep,
    /// The entry that was pushed, or else the one in hand.
    pub entry: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    /// The queue ran empty.
    Drained,
    /// The program left its loop, or crashed. `line` has the test that ended it.
    Left { line: Option<u32> },
    /// What came next is not known.
    Unknown,
}

pub(super) struct ProgramSearch {
    /// With its ends exchanged, for a search that runs backwards.
    pub subject: Subject,
    pub reading: Reading,
    pub entries: Vec<Entry>,
    /// Tick `t` is `acts[t - 1]`.
    pub acts: Vec<Act>,
    pub table_uses: Vec<TableUse>,
    /// In the order of their ticks.
    pub deviations: Vec<Deviation>,
    /// For each state, the first entry of least depth that rests on it.
    pub best_entries: HashMap<State, usize>,
    /// The entry that was taken last.
    pub hand: Option<usize>,
    pub ending: Ending,
    /// The log holds an item that this reading cannot read, or a pop of one that was never pushed.
    pub has_gaps: bool,
    /// Where the records that were not followed begin.
    pub end_in_log: usize,
}

impl ProgramSearch {
    /// Follows the search of a subject within a part of a log. Where regions are counted, that is all their searches.
    pub fn follow(subject: &Subject, reading: Reading, log: &[Record], part: Range<usize>) -> Self {
        let reversed = if reading.manner == Manner::Backwards { subject.reversed() } else { None };
        let subject = reversed.unwrap_or_else(|| subject.clone());
        let in_log = |search: Range<usize>| part.start + search.start..part.start + search.end;
        let mut searches = Vec::from_iter(split::searches(&log[part.clone()]).into_iter().map(in_log));
        if !subject.demands.restarts {
            // The same function may search for a rival first.
            let begins_on_a_start = |search: &Range<usize>| {
                let first = log[search.clone()].iter().find(|record| record.verb == Verb::Push);
                first
                    .and_then(|record| reading.state(&subject, &record.item))
                    .is_some_and(|state| subject.is_start(state))
            };
            let own = searches.iter().position(|search| subject.has_rival && begins_on_a_start(search));
            searches = vec![searches.swap_remove(own.unwrap_or(0))];
        }
        let mut follower = Follower {
            places: if subject.demands.restarts { subject.places() } else { Vec::new() },
            earlier: &log[..searches[0].start],
            search: Self {
                subject,
                reading,
                entries: Vec::new(),
                acts: Vec::new(),
                table_uses: Vec::new(),
                deviations: Vec::new(),
                best_entries: HashMap::new(),
                hand: None,
                ending: Ending::Unknown,
                has_gaps: false,
                end_in_log: part.start,
            },
            region: 0,
            turn: None,
            by_state: HashMap::new(),
            by_depth: BTreeSet::new(),
        };
        for search in searches {
            if !follower.follow_one(&log[search.clone()]) {
                break;
            }
            follower.search.end_in_log = search.end;
        }
        follower.search
    }

    pub fn last_tick(&self) -> u32 {
        self.acts.len() as u32
    }

    /// The least depth at which a state was enqueued.
    pub fn depth_of(&self, state: State) -> Option<u32> {
        self.best_entries.get(&state).map(|&entry| self.entries[entry].depth)
    }
}

/// The work on one entry, from its pop to the next pop.
struct Turn {
    entry: usize,
    line: Option<u32>,
    /// What tests turned away, with their lines.
    skips: Vec<(State, Option<u32>)>,
    last_pushed: Option<State>,
}

/// A search while its log is read.
struct Follower<'a> {
    search: ProgramSearch,
    /// Where a search of a region may begin.
    places: Vec<State>,
    /// The records before this search.
    earlier: &'a [Record],
    region: u32,
    turn: Option<Turn>,
    /// The entries that wait, oldest first for each state.
    by_state: HashMap<State, VecDeque<usize>>,
    /// The same entries, nearest first.
    by_depth: BTreeSet<(u32, usize)>,
}

impl Follower<'_> {
    /// Follows one search from its starts to its end. False if nothing after it can be followed.
    fn follow_one(&mut self, records: &[Record]) -> bool {
        let first = records.iter().find(|record| record.verb == Verb::Push);
        // A search on ground that is already reached belongs to another count.
        if first
            .and_then(|record| self.state_of(record))
            .is_some_and(|state| self.search.depth_of(state).is_some())
        {
            return false;
        }
        self.turn = None;
        self.by_state.clear();
        self.by_depth.clear();
        if let (Manner::SkipsTheStart, &[start]) =
            (self.search.reading.manner, &self.search.subject.starts[..])
        {
            let entry = self.add(start, Some(start), 0, &Record::bare(Verb::Push));
            self.by_state.clear();
            self.begin_turn(entry, None);
        }
        // A program that prints its own lines says nothing when its queue runs empty.
        let is_printed = first.is_none_or(|record| record.container.is_none());
        let at_rest = if is_printed { Ending::Drained } else { Ending::Left { line: None } };
        let mut ending = at_rest;
        for record in records {
            match record.verb {
                Verb::Push | Verb::Pop => {
                    ending = at_rest;
                    self.follow_push_or_pop(record);
                }
                Verb::Skip => self.note_skip(record),
                Verb::Set | Verb::Get => {
                    let hand = self.turn.as_ref().map(|turn| turn.entry);
                    self.search.table_uses.push(TableUse {
                        record: record.clone(),
                        hand,
                        tick: self.search.last_tick(),
                    });
                }
                Verb::Empty if self.by_depth.is_empty() && ending == at_rest => ending = Ending::Drained,
                Verb::Stop if ending == at_rest => ending = Ending::Left { line: record.line },
                Verb::Unfinished if is_printed => ending = Ending::Left { line: None },
                Verb::Cut if ending != Ending::Drained || is_printed => ending = Ending::Unknown,
                _ => {}
            }
            if self.search.has_gaps {
                self.search.ending = Ending::Unknown;
                return false;
            }
        }
        if ending == Ending::Drained && !self.by_depth.is_empty() {
            ending = Ending::Left { line: None };
        }
        // A search that stops early need not try the moves of its last square.
        if ending == Ending::Drained {
            self.end_turn();
        }
        self.search.ending = ending;
        self.region += 1;
        true
    }

    fn state_of(&self, record: &Record) -> Option<State> {
        self.search.reading.state(&self.search.subject, &record.item)
    }

    fn follow_push_or_pop(&mut self, record: &Record) {
        match (self.state_of(record), record.verb, &self.turn) {
            (None, ..) => self.search.has_gaps = true,
            (Some(state), Verb::Push, Some(turn)) => self.push_from(turn.entry, state, record),
            (Some(state), Verb::Push, None) => self.push_start(state, record),
            (Some(state), ..) => self.pop(state, record),
        }
    }

    fn note_skip(&mut self, record: &Record) {
        if let (Some(state), Some(turn)) = (self.state_of(record), &mut self.turn) {
            turn.skips.push((state, record.line));
        }
    }

    fn deviate(&mut self, breach: Breach, line: Option<u32>, entry: usize) {
        let step = BlamedStep::new(breach, line, self.search.last_tick());
        self.search.deviations.push(Deviation { step, entry });
    }

    /// Adds an entry that has no parent yet.
    fn add(&mut self, state: State, rests: Option<State>, depth: u32, record: &Record) -> usize {
        let index = self.search.entries.len();
        if let Some(rests) = rests
            && self.search.depth_of(rests).is_none_or(|least| depth < least)
        {
            self.search.best_entries.insert(rests, index);
        }
        self.search.entries.push(Entry {
            state,
            rests,
            parent: None,
            depth,
            tick: self.search.last_tick(),
            taken: None,
            region: self.region,
            item: record.item.clone(),
            line: record.line,
            has_children: false,
        });
        self.by_state.entry(state).or_default().push_back(index);
        self.by_depth.insert((depth, index));
        index
    }

    fn push_start(&mut self, state: State, record: &Record) {
        let subject = &self.search.subject;
        let is_start = subject.is_start(state) || self.places.binary_search(&state).is_ok();
        let rests = subject.shape.index(state).map(|_| state);
        if self.region > 0 {
            self.search.acts.push(Act {
                verb: Verb::Push,
                entry: self.search.entries.len(),
                line: record.line,
            });
        }
        let entry = self.add(state, rests, 0, record);
        if !is_start {
            self.deviate(Breach::WrongStart { square: state }, record.line, entry);
        }
    }

    fn push_from(&mut self, parent: usize, state: State, record: &Record) {
        let Entry { state: from, rests, depth, .. } = self.search.entries[parent];
        let judged = moves::judge(&self.search.subject, self.search.reading.manner, from, rests, state);
        self.search.acts.push(Act { verb: Verb::Push, entry: self.search.entries.len(), line: record.line });
        let entry = self.add(state, judged.rests, depth + judged.cost, record);
        self.search.entries[entry].parent = Some(parent);
        self.search.entries[parent].has_children = true;
        let before = self.turn.as_mut().and_then(|turn| turn.last_pushed.replace(state));
        if let Some(breach) = judged.breach {
            self.deviate(breach, record.line, entry);
        } else if let Some(greater) = before
            && greater > state
            && self.search.subject.demands.fixed_order
        {
            self.deviate(Breach::NeighbourOrder { from, square: state, greater }, record.line, entry);
        }
    }

    fn pop(&mut self, state: State, record: &Record) {
        // Those who print their own lines often leave out the push of the start.
        if self.search.entries.is_empty() && record.container.is_none() {
            self.push_start(state, record);
        }
        let is_first = self.turn.is_none();
        self.end_turn();
        let waiting = self.by_state.get_mut(&state).and_then(|entries| {
            let is_the_item = |&entry: &usize| self.search.entries[entry].item == record.item;
            entries.remove(entries.iter().position(is_the_item).unwrap_or(0))
        });
        let is_left_over = |earlier: &Record| earlier.verb == Verb::Push && earlier.item == record.item;
        if waiting.is_none() && !self.earlier.iter().any(is_left_over) {
            self.search.has_gaps = true;
            return;
        }
        let entry = waiting.unwrap_or_else(|| {
            let entry = self.add(state, None, 0, record);
            self.by_state.remove(&state);
            entry
        });
        self.search.acts.push(Act { verb: Verb::Pop, entry, line: record.line });
        self.begin_turn(entry, record.line);
        if waiting.is_none() {
            self.deviate(Breach::Leftover { square: state }, record.line, entry);
        } else {
            self.check_order(entry, record.line);
        }
        if is_first && !self.search.subject.demands.restarts {
            let missed =
                self.search.subject.starts.iter().find(|&&start| self.search.depth_of(start).is_none());
            if let Some(&square) = missed {
                self.deviate(Breach::MissedStart { square }, None, entry);
            }
        }
    }

    fn begin_turn(&mut self, entry: usize, line: Option<u32>) {
        self.by_depth.remove(&(self.search.entries[entry].depth, entry));
        self.search.entries[entry].taken = Some(self.search.last_tick());
        self.search.hand = Some(entry);
        self.turn = Some(Turn { entry, line, skips: Vec::new(), last_pushed: None });
    }

    fn check_order(&mut self, entry: usize, line: Option<u32>) {
        let entries = &self.search.entries;
        let Entry { state: square, depth: distance, .. } = entries[entry];
        let Some(&(nearest, nearer)) = self.by_depth.first() else { return };
        // A square that was enqueued twice and has been taken once is not kept waiting.
        let is_taken =
            |state| self.search.best_entries.get(&state).is_some_and(|&best| entries[best].taken.is_some());
        let is_needed = entries[nearer].rests.is_some_and(|state| !is_taken(state));
        if nearest < distance && is_needed && self.search.subject.demands.shortest_ways {
            self.deviate(
                Breach::Order { square, distance, nearer: entries[nearer].state, nearest },
                line,
                entry,
            );
        }
    }

    /// Notes each move that the square in hand needed, and did not make.
    fn end_turn(&mut self) {
        let Some(turn) = self.turn.take() else { return };
        let Entry { state: named, rests: Some(from), depth, .. } = self.search.entries[turn.entry] else {
            return;
        };
        // A program that jumps late may enqueue the jump's end, and roll from there in its turn.
        let has_passed_it_on = named != from && self.by_state.contains_key(&from);
        let subject = &self.search.subject;
        if subject.is_goal(from)
            || has_passed_it_on
            || subject.demands.horizon.is_some_and(|last| depth >= last)
        {
            return;
        }
        for tried in subject.legal_moves(from) {
            let square = tried.to;
            let breach = match self.search.depth_of(square) {
                // A jump to its own square is neither a snake nor a ladder.
                None => Breach::MissedMove {
                    from,
                    square,
                    via: tried.via.filter(|&via| via != square),
                    taken: turn.line,
                },
                Some(least) if tried.cost == 0 && least > depth => Breach::MissedFreeMove { from, square },
                Some(_) => continue,
            };
            self.deviate(breach, self.test_that_refused(&turn, tried), turn.entry);
        }
    }

    /// Known only if one line alone turned the move away.
    fn test_that_refused(&self, turn: &Turn, tried: Move) -> Option<u32> {
        let jumps_late = self.search.reading.manner == Manner::JumpsLate;
        let wanted = if jumps_late { tried.via.unwrap_or(tried.to) } else { tried.to };
        let mut lines = turn.skips.iter().filter(|&&(state, _)| state == wanted).map(|&(_, line)| line);
        let line = lines.next()?;
        if lines.all(|other| other == line) { line } else { None }
    }
}
