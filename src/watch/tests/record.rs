//! What a program really did, and whether a blamed step agrees with that. Nothing here uses the watcher's reading.

use std::collections::HashMap;

use serde_json::Value;

use super::super::step::{BlamedStep, Breach};
use crate::space::{Barrier, Move, Reach, State};
use crate::task::Case;

/// A kind, a square, a line, and a distance if the program gives one.
pub type Event = (String, Value, u32, Option<i32>);

#[derive(Clone, Copy)]
struct Deed {
    state: State,
    line: u32,
    distance: Option<i32>,
}

/// From one take to the next. The first turn has no square in hand, and pushes the starts.
#[derive(Default)]
struct Turn {
    taken: Option<Deed>,
    pushes: Vec<Deed>,
    tests: Vec<Deed>,
    stores: Vec<Deed>,
}

pub struct Record<'a> {
    case: &'a dyn Case,
    turns: Vec<Turn>,
    lines: Vec<&'a str>,
    has_crashed: bool,
}

impl<'a> Record<'a> {
    pub fn new(case: &'a dyn Case, events: Vec<Event>, source: &'a str) -> Self {
        let state_of = |square: &Value| match square {
            Value::String(word) => case
                .places()
                .into_iter()
                .find(|&place| case.name(place) == *word)
                .unwrap_or(State::number(-1)),
            _ => State([0, 1, 2].map(|index| square[index].as_i64().unwrap_or(0) as i32)),
        };
        let mut record =
            Self { case, turns: vec![Turn::default()], lines: source.lines().collect(), has_crashed: false };
        for (kind, square, line, distance) in events {
            let deed = Deed { state: state_of(&square), line, distance };
            let turn = record.turns.last_mut().unwrap();
            match kind.as_str() {
                "take" => record.turns.push(Turn { taken: Some(deed), ..Turn::default() }),
                "push" => turn.pushes.push(deed),
                "test" => turn.tests.push(deed),
                "store" => turn.stores.push(deed),
                _ => record.has_crashed = true,
            }
        }
        record
    }

    fn moves(&self, from: State) -> Vec<Move> {
        let mut moves = Vec::new();
        if self.case.shape().index(from).is_some() {
            self.case.tries(from, &mut |tried| moves.push(tried));
        }
        moves
    }

    fn cost(&self, from: State, to: State) -> Option<u32> {
        self.moves(from)
            .iter()
            .filter(|tried| tried.to == to && tried.barrier.is_none())
            .map(|tried| tried.cost)
            .min()
    }

    fn turns_of(&self, hand: State) -> impl Iterator<Item = (usize, &Turn)> {
        self.turns
            .iter()
            .enumerate()
            .filter(move |(_, turn)| turn.taken.is_some_and(|taken| taken.state == hand))
    }

    /// How often a state is pushed in the turns before one.
    fn pushes_before(&self, turn: usize, state: State) -> usize {
        self.turns[..turn].iter().flat_map(|turn| &turn.pushes).filter(|push| push.state == state).count()
    }

    /// The depths at which each state is pushed, by the chain of squares in hand.
    fn depths(&self) -> HashMap<State, Vec<u32>> {
        let mut depths: HashMap<State, Vec<u32>> = HashMap::new();
        for turn in &self.turns {
            let of_hand =
                turn.taken.map(|taken| (taken.state, depths.get(&taken.state).cloned().unwrap_or_default()));
            for push in &turn.pushes {
                let further = of_hand.as_ref().map_or(vec![0], |(hand, depths)| {
                    depths.iter().map(|depth| depth + self.cost(*hand, push.state).unwrap_or(1)).collect()
                });
                let known = depths.entry(push.state).or_default();
                known.extend(further);
                known.sort_unstable();
                known.dedup();
            }
        }
        depths
    }

    pub fn confirms(&self, BlamedStep { breach, line, .. }: BlamedStep) -> bool {
        let end = self.turns.len();
        let is_it = |deed: &Deed, state| deed.state == state && Some(deed.line) == line;
        let pushes = |from, square| {
            self.turns_of(from).any(|(_, turn)| turn.pushes.iter().any(|push| is_it(push, square)))
        };
        let is_barred = |from, square, barrier| {
            self.moves(from).iter().any(|tried| tried.to == square && tried.barrier == Some(barrier))
        };
        let line_has = |words: &[&str]| {
            line.is_none_or(|line| words.iter().any(|word| self.lines[line as usize - 1].contains(word)))
        };
        let gives = |turn: &Turn, square, given| {
            turn.pushes
                .iter()
                .chain(&turn.stores)
                .any(|deed| is_it(deed, square) && deed.distance == Some(given))
        };
        let ever_had = |state, distance| {
            let mut deeds =
                self.turns.iter().flat_map(|turn| turn.pushes.iter().chain(&turn.stores).chain(&turn.taken));
            deeds.any(|deed| deed.state == state && deed.distance == Some(distance))
        };
        // The move meets the test, and meets no later one.
        let is_refused = |turn: &Turn, square, via: Option<State>| {
            let last = turn.tests.iter().rfind(|test| test.state == square);
            let is_by_the_jump = turn.tests.iter().any(|test| via.is_some_and(|via| is_it(test, via)));
            line.is_none() || last.is_some_and(|test| is_it(test, square)) || is_by_the_jump
        };
        match breach {
            Breach::WrongStart { square } => {
                let is_pushed =
                    self.turns.iter().flat_map(|turn| &turn.pushes).any(|push| is_it(push, square));
                is_pushed && !self.case.starts().contains(&square)
            }
            Breach::NotAMove { from, square } | Breach::ChainsJumps { from, square, .. } => {
                pushes(from, square) && self.cost(from, square).is_none()
            }
            Breach::OffBoard { from, square } => {
                pushes(from, square) && is_barred(from, square, Barrier::Outside)
            }
            Breach::IntoWall { from, square } => {
                pushes(from, square) && is_barred(from, square, Barrier::Wall)
            }
            Breach::AfterRival { from, square } => {
                pushes(from, square) && is_barred(from, square, Barrier::Rival)
            }
            Breach::StaysOnJump { from, square, end } => {
                pushes(from, square)
                    && self.moves(from).iter().any(|tried| tried.via == Some(square) && tried.to == end)
            }
            Breach::MissedStart { square } => {
                self.case.starts().contains(&square) && self.pushes_before(1, square) == 0
            }
            Breach::MissedRegion { square } => {
                self.case.places().contains(&square) && self.pushes_before(end, square) == 0
            }
            Breach::MissedMove { from, square, via, taken } => self.turns_of(from).any(|(index, turn)| {
                let is_whole_turn = index + 1 < end || !self.has_crashed || turn.pushes.is_empty();
                // A later search of a region pushes its start within the same turn.
                let is_pushed =
                    turn.pushes.iter().any(|push| push.state == square && !self.begins_a_search(push.line));
                self.cost(from, square).is_some()
                    && is_whole_turn
                    && self.pushes_before(index, square) == 0
                    && !is_pushed
                    && taken == turn.taken.map(|taken| taken.line)
                    && is_refused(turn, square, via)
            }),
            Breach::MissedFreeMove { from, square } => {
                self.cost(from, square) == Some(0)
                    && self.turns_of(from).any(|(_, turn)| is_refused(turn, square, None))
            }
            Breach::StopsEarly { square } => {
                let has_a_goal = self.case.goals().iter().any(|&goal| self.pushes_before(end, goal) > 0);
                self.turns_of(square).any(|(index, _)| index + 1 == end) && !has_a_goal && line_has(&["if "])
            }
            Breach::Repeat { from, square, times } => {
                pushes(from, square) && times > 1 && self.pushes_before(end, square) >= times as usize
            }
            Breach::Order { square, distance, nearer, nearest } => {
                self.turns_of(square).any(|(index, turn)| {
                    let depths = self.depths();
                    let is_waiting = self.pushes_before(index, nearer)
                        > self.turns_of(nearer).filter(|turn| turn.0 < index).count();
                    let has_depths =
                        depths[&square].contains(&distance) && depths[&nearer].contains(&nearest);
                    turn.taken.is_some_and(|taken| is_it(&taken, square)) && is_waiting && has_depths
                })
            }
            Breach::NeighbourOrder { from, square, greater } => self.turns_of(from).any(|(_, turn)| {
                turn.pushes.windows(2).any(|pair| pair[0].state == greater && is_it(&pair[1], square))
                    && greater > square
            }),
            // Each input has one case.
            Breach::Leftover { .. } | Breach::SlowLine { .. } => false,
            Breach::WrongDistance { from, square, given, had, due } => {
                let is_due = self.cost(from, square).is_some_and(|cost| due == had + cost as i32);
                self.turns_of(from).any(|(_, turn)| gives(turn, square, given))
                    && ever_had(from, had)
                    && is_due
                    && given != due
            }
            Breach::Overwrite { from, square, given, earlier } => {
                self.turns_of(from).any(|(_, turn)| gives(turn, square, given)) && ever_had(square, earlier)
            }
            Breach::PassesTarget { square } => {
                self.case.goals().contains(&square)
                    && self.turns_of(square).next().is_some()
                    && line_has(&["if "])
            }
            Breach::Answer => self.is_a_right_search() && line_has(&["print(", "return "]),
        }
    }

    fn begins_a_search(&self, line: u32) -> bool {
        self.turns[0].pushes.iter().any(|push| push.line == line)
    }

    /// Every push is legal and new, and nothing is left out before the search meets a goal.
    fn is_a_right_search(&self) -> bool {
        let is_legal = |turn: &Turn| {
            let is_a_move =
                |push: &Deed| turn.taken.is_some_and(|taken| self.cost(taken.state, push.state).is_some());
            turn.pushes.iter().all(|push| is_a_move(push) || self.begins_a_search(push.line))
        };
        let reach = Reach::new(self.case);
        let goal = reach.nearest(&self.case.goals()).map_or(u32::MAX, |(_, distance)| distance);
        let times = |state| self.pushes_before(self.turns.len(), state);
        let is_needed = |state| reach.distance(state).is_some_and(|distance| distance + 1 < goal);
        self.turns.iter().all(is_legal)
            && reach.order().all(|state| times(state) == 1 || times(state) == 0 && !is_needed(state))
    }
}
