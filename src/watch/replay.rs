//! A program's search as a [`Trace`]. A tick is one push or one pop.

use std::collections::HashMap;
use std::iter;

use super::Watched;
use super::log::Verb;
use super::story::{Act, Entry};
use crate::board::{Board, Cell};
use crate::trace::{Mark, Queued, State, Stop, Trace};
use crate::{Event, EventKind, Grain, Square};

pub(crate) struct Replay {
    pub watched: Watched,
    tick: u32,
    /// The greatest depth that has been taken, or is taken next.
    layer: u32,
    spots: HashMap<Cell, Spot>,
    /// In the order in which the program goes on to take them.
    queue: Vec<Queued>,
    /// The same with their distances, and with those off the board too.
    pub items: Vec<(Square, u32)>,
}

/// What the program has done to one square.
struct Spot {
    first_entry: usize,
    distance: u32,
    times: u32,
    is_waiting: bool,
}

impl Replay {
    pub fn new(watched: Watched) -> Self {
        let mut replay =
            Self { watched, tick: 0, layer: 0, spots: HashMap::new(), queue: Vec::new(), items: Vec::new() };
        replay.seek(0);
        replay
    }

    pub fn last_tick(&self) -> u32 {
        self.watched.story.last_tick()
    }

    /// The tick before each pop, with the depth of the entry that it takes.
    fn turns(&self) -> impl Iterator<Item = (u32, u32)> {
        let pops = (0..).zip(&self.watched.story.acts).filter(|(_, act)| act.verb == Verb::Pop);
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

    /// A log is short enough to be read again for each tick.
    pub fn seek(&mut self, tick: u32) {
        let Watched { story, given, problem, .. } = &self.watched;
        let tick = tick.min(story.last_tick());
        let mut taken_at = vec![u32::MAX; story.entries.len()];
        for (at, act) in (1..).zip(&story.acts).filter(|(_, act)| act.verb == Verb::Pop) {
            taken_at[act.entry] = at;
        }
        let (mut spots, mut waiting) = (HashMap::new(), Vec::new());
        for (index, entry) in story.entries.iter().enumerate().take_while(|(_, entry)| entry.tick <= tick) {
            let is_waiting = taken_at[index] > tick;
            waiting.extend(is_waiting.then_some((taken_at[index], (entry.square, entry.depth))));
            let Some(cell) = problem.board.cell(entry.square) else { continue };
            let unseen = Spot { first_entry: index, distance: entry.depth, times: 0, is_waiting: false };
            let spot = spots.entry(cell).or_insert(unseen);
            spot.times += 1;
            spot.is_waiting |= is_waiting;
        }
        for given in given.iter().take_while(|given| given.tick <= tick) {
            spots
                .entry(given.cell)
                .and_modify(|spot: &mut Spot| spot.distance = given.distance.max(0) as u32);
        }
        waiting.sort_by_key(|&(taken_at, _)| taken_at);
        (self.tick, self.spots) = (tick, spots);
        self.items = waiting.into_iter().map(|(_, item)| item).collect();
        let on_board = |&(square, distance): &(Square, u32)| {
            Some(Queued { cell: problem.board.cell(square)?, distance })
        };
        self.queue = self.items.iter().filter_map(on_board).collect();
        let begun = self.turns().take_while(|&(before, _)| before <= tick);
        self.layer = begun.map(|(_, depth)| depth).max().unwrap_or(0);
    }

    fn entry(&self, index: usize) -> &Entry {
        &self.watched.story.entries[index]
    }

    fn act(&self) -> Option<Act> {
        self.tick.checked_sub(1).map(|index| self.watched.story.acts[index as usize])
    }

    /// The move that led to an entry, as far as a roll explains it.
    fn stop(&self, entry: &Entry) -> Option<Stop> {
        let board = self.board();
        let from = entry.parent.and_then(|parent| self.entry(parent).rests);
        let mut landings = from
            .into_iter()
            .flat_map(|from| (0..board.move_count(from)).map(move |index| board.landing(from, index)));
        let landing =
            landings.find(|landing| landing.to == entry.square || landing.via == Some(entry.square));
        let (roll, via) = landing.map_or((None, None), |landing| (landing.roll, landing.via));
        Some(Stop { cell: board.cell(entry.square)?, roll, via: via.filter(|&via| via != entry.square) })
    }
}

impl Trace for Replay {
    fn board(&self) -> &Board {
        &self.watched.problem.board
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
        if act.verb == Verb::Pop {
            let is_target = entry.rests.is_some() && entry.rests == self.watched.story.target;
            return Event::without_move(
                if is_target { EventKind::Found } else { EventKind::Take },
                Some(entry.square),
            );
        }
        let stop = self.stop(entry);
        Event {
            kind: if stop.is_some() { EventKind::Enqueue } else { EventKind::OffBoard },
            from: entry.parent.map(|parent| self.entry(parent).square),
            to: Some(entry.square),
            roll: stop.and_then(|stop| stop.roll),
            via: stop.and_then(|stop| stop.via),
        }
    }

    fn layer(&self) -> u32 {
        self.layer
    }

    fn enqueues(&self) -> u32 {
        self.watched.story.entries.partition_point(|entry| entry.tick <= self.tick) as u32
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
        let parent = entry.parent.and_then(|parent| self.board().cell(self.entry(parent).square));
        Mark { state, parent, on_a_shortest_path: false, times: spot.times }
    }

    fn route(&self) -> Vec<Stop> {
        let story = &self.watched.story;
        let last =
            story.target.and_then(|target| story.first_entries.get(&target)).filter(|_| self.is_done());
        let entries = iter::successors(last.copied(), |&entry| self.entry(entry).parent);
        let mut stops: Vec<_> = entries.filter_map(|entry| self.stop(self.entry(entry))).collect();
        stops.reverse();
        stops
    }
}
