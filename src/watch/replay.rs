//! A program's search on the picture of its case, as a [`Trace`]. A tick is one push or one pop.

use std::collections::HashMap;
use std::iter;

use serde::Serialize;

use super::distances::Given;
use super::follow::Followed;
use super::log::Verb;
use super::search::{Act, Entry, ProgramSearch};
use super::step::Place;
use crate::board::{Board, Cell};
use crate::space;
use crate::task::Picture;
use crate::trace::{Mark, Queued, State, Stop, Trace};
use crate::{Event, EventKind, Grain, Square};

pub(crate) struct Replay {
    search: ProgramSearch,
    given: Vec<Given>,
    picture: Picture,
    /// The cell of each state that was enqueued, if the picture has it.
    cells: HashMap<space::State, Option<Cell>>,
    tick: u32,
    /// The greatest depth that has been taken, or is taken next.
    layer: u32,
    spots: HashMap<Cell, Spot>,
    /// The entries that wait, in the order in which the program goes on to take them.
    waiting: Vec<usize>,
    /// Those of them that the picture has.
    queue: Vec<Queued>,
}

/// What a tick does, to states that need not be on the picture.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Deed {
    Begins {
        count: usize,
    },
    Takes {
        square: Place,
    },
    /// With no `from`, a new search begins.
    Enqueues {
        square: Place,
        from: Option<Place>,
        via: Option<Place>,
    },
}

/// What the program has done to one square.
struct Spot {
    first_entry: usize,
    distance: u32,
    times: u32,
    is_waiting: bool,
}

impl Replay {
    pub(super) fn new(Followed { search, given, .. }: Followed, picture: Picture) -> Self {
        let mut cells = HashMap::new();
        for entry in &search.entries {
            let cell = || picture.problem.board.cell(picture.square(entry.state)?);
            cells.entry(entry.state).or_insert_with(cell);
        }
        let mut replay = Self {
            search,
            given,
            picture,
            cells,
            tick: 0,
            layer: 0,
            spots: HashMap::new(),
            waiting: Vec::new(),
            queue: Vec::new(),
        };
        replay.seek(0);
        replay
    }

    pub fn last_tick(&self) -> u32 {
        self.search.last_tick()
    }

    /// The tick before each pop, with the depth of the entry that it takes.
    fn turns(&self) -> impl Iterator<Item = (u32, u32)> {
        let pops = (0..).zip(&self.search.acts).filter(|(_, act)| act.verb == Verb::Pop);
        pops.map(|(tick, act)| (tick, self.entry(act.entry).depth))
    }

    /// The ticks before the last at which a step ends. A layer ends when a square is about to leave that is farther
    /// than all before it.
    pub fn stops(&self, grain: Grain) -> Vec<u32> {
        let mut farthest = None;
        let begins_a_layer = |&(_, depth): &(u32, u32)| {
            let before = farthest;
            farthest = farthest.max(Some(depth));
            farthest > before
        };
        match grain {
            Grain::Move => (0..self.last_tick()).collect(),
            Grain::Square => self.turns().map(|(tick, _)| tick).collect(),
            Grain::Layer => self.turns().filter(begins_a_layer).map(|(tick, _)| tick).collect(),
        }
    }

    /// The line of the program that makes this tick.
    pub fn line(&self) -> Option<u32> {
        self.act().map_or(self.entry(0).line, |act| act.line)
    }

    pub fn deed(&self) -> Deed {
        let Some(act) = self.act() else { return Deed::Begins { count: self.waiting.len() } };
        let entry = self.entry(act.entry);
        let square = self.place(entry.state);
        if act.verb == Verb::Pop {
            return Deed::Takes { square };
        }
        let from = entry.parent.map(|parent| self.place(self.entry(parent).state));
        let via = self.stop(entry).and_then(|stop| stop.via).map(|via| self.place(via.into()));
        Deed::Enqueues { square, from, via }
    }

    /// How many items the queue holds, with those that are not on the picture.
    pub fn item_count(&self) -> usize {
        self.waiting.len()
    }

    /// The item at a place in the queue, and its distance.
    pub fn item(&self, place: usize) -> Option<(Place, u32)> {
        let entry = self.entry(*self.waiting.get(place)?);
        Some((self.place(entry.state), entry.depth))
    }

    /// A log is short enough to be read again for each tick.
    pub fn seek(&mut self, tick: u32) {
        let tick = tick.min(self.last_tick());
        let mut spots = HashMap::new();
        let mut waiting = Vec::new();
        for (index, entry) in
            self.search.entries.iter().enumerate().take_while(|(_, entry)| entry.tick <= tick)
        {
            let is_waiting = entry.taken.is_none_or(|taken| taken > tick);
            if is_waiting {
                waiting.push(index);
            }
            let Some(cell) = self.cell(entry) else { continue };
            let unseen = Spot { first_entry: index, distance: entry.depth, times: 0, is_waiting: false };
            let spot = spots.entry(cell).or_insert(unseen);
            spot.times += 1;
            spot.is_waiting |= is_waiting;
            if self.search.best_entries.get(&entry.state) == Some(&index) {
                spot.distance = entry.depth;
            }
        }
        for given in self.given.iter().take_while(|given| given.tick <= tick) {
            if let Some(spot) = self.cells.get(&given.state).and_then(|cell| spots.get_mut(cell.as_ref()?)) {
                spot.distance = given.distance.max(0) as u32;
            }
        }
        waiting.sort_by_key(|&index| self.entry(index).taken.unwrap_or(u32::MAX));
        let queued = |&index: &usize| {
            Some(Queued { cell: self.cell(self.entry(index))?, distance: self.entry(index).depth })
        };
        self.queue = waiting.iter().filter_map(queued).collect();
        self.layer =
            self.turns().take_while(|&(before, _)| before <= tick).map(|(_, depth)| depth).max().unwrap_or(0);
        self.tick = tick;
        self.spots = spots;
        self.waiting = waiting;
    }

    fn entry(&self, index: usize) -> &Entry {
        &self.search.entries[index]
    }

    fn cell(&self, entry: &Entry) -> Option<Cell> {
        self.cells[&entry.state]
    }

    fn place(&self, state: space::State) -> Place {
        self.search.subject.place(state, Some(&self.picture))
    }

    fn square(&self, entry: &Entry) -> Option<Square> {
        self.place(entry.state).square
    }

    fn act(&self) -> Option<Act> {
        self.tick.checked_sub(1).map(|index| self.search.acts[index as usize])
    }

    /// The move that led to an entry, as far as a roll explains it.
    fn stop(&self, entry: &Entry) -> Option<Stop> {
        let board = self.board();
        let cell = self.cell(entry)?;
        let square = board.square(cell);
        let from =
            entry.parent.and_then(|parent| board.cell(self.picture.square(self.entry(parent).rests?)?));
        let mut landings = from
            .into_iter()
            .flat_map(|from| (0..board.move_count(from)).map(move |index| board.landing(from, index)));
        let landing = landings.find(|landing| landing.to == square || landing.via == Some(square));
        let (roll, via) = landing.map_or((None, None), |landing| (landing.roll, landing.via));
        Some(Stop { cell, roll, via: via.filter(|&via| via != square) })
    }
}

impl Trace for Replay {
    fn board(&self) -> &Board {
        &self.picture.problem.board
    }

    fn tick(&self) -> u32 {
        self.tick
    }

    fn is_done(&self) -> bool {
        self.tick == self.last_tick()
    }

    fn event(&self) -> Event {
        let Some(act) = self.act() else { return Event::without_move(EventKind::Start, None) };
        let entry = self.entry(act.entry);
        let square = self.square(entry);
        if act.verb == Verb::Pop {
            let is_goal = entry.rests.is_some_and(|state| self.search.subject.is_goal(state));
            return Event::without_move(if is_goal { EventKind::Found } else { EventKind::Take }, square);
        }
        let from = entry.parent.and_then(|parent| self.square(self.entry(parent)));
        if from.is_none() || square.is_none() {
            // A new search begins, or one end of the move is not drawn.
            return Event::without_move(EventKind::Take, from.or(square));
        }
        let stop = self.stop(entry);
        Event {
            kind: if stop.is_some() { EventKind::Enqueue } else { EventKind::OffBoard },
            from,
            to: square,
            roll: stop.and_then(|stop| stop.roll),
            via: stop.and_then(|stop| stop.via),
        }
    }

    fn layer(&self) -> u32 {
        self.layer
    }

    fn enqueues(&self) -> u32 {
        self.search.entries.partition_point(|entry| entry.tick <= self.tick) as u32
    }

    fn queue_len(&self) -> u32 {
        self.queue.len() as u32
    }

    fn queued(&self, place: u32) -> Option<Queued> {
        self.queue.get(place as usize).copied()
    }

    fn waiting(&self) -> impl Iterator<Item = Cell> {
        self.queue.iter().map(|queued| queued.cell)
    }

    fn distance(&self, cell: Cell) -> Option<u32> {
        self.spots.get(&cell).map(|spot| spot.distance)
    }

    fn mark(&self, cell: Cell) -> Mark {
        let spot = &self.spots[&cell];
        let entry = self.entry(spot.first_entry);
        let state = match spot.is_waiting {
            false => State::Done,
            true if entry.depth <= self.layer => State::Frontier,
            true => State::Next,
        };
        let parent = entry.parent.and_then(|parent| self.cell(self.entry(parent)));
        Mark { state, parent, on_a_shortest_path: false, times: spot.times }
    }

    fn route(&self) -> Vec<Stop> {
        if !self.is_done() {
            return Vec::new();
        }
        let at_goals = self.search.subject.goals.iter().filter_map(|goal| self.search.best_entries.get(goal));
        let last = at_goals.copied().min_by_key(|&entry| (self.entry(entry).depth, entry));
        let entries = iter::successors(last, |&entry| self.entry(entry).parent);
        let mut stops: Vec<_> = entries.filter_map(|entry| self.stop(self.entry(entry))).collect();
        stops.reverse();
        stops
    }
}
