//! The distances that a program gives its squares: in its items, or in a table.

use std::collections::{BTreeSet, HashMap};

use super::log::{Item, Verb};
use super::moves;
use super::reading::Reading;
use super::search::{Deviation, Entry, ProgramSearch, TableUse};
use super::step::{BlamedStep, Breach};
use crate::space::State;

/// Only the first that is not forgiven can be blamed.
const MOST_DEVIATIONS: usize = 200;
/// Enough to tell how a table's keys name squares.
const STORES_TRIED: usize = 100;

/// Where a program keeps its distances. Neither is known of one that only counts layers.
#[derive(Clone, Copy, Default)]
pub(super) struct Keeping {
    /// The number of an item that is its distance.
    field: Option<usize>,
    table: Option<Table>,
}

#[derive(Clone, Copy)]
struct Table {
    container: Option<u32>,
    keys: Reading,
}

/// A distance that the program gives a square at a tick.
#[derive(Clone, Copy, Debug)]
pub(super) struct Given {
    pub tick: u32,
    pub state: State,
    /// Counted from 0, whatever the program counts from.
    pub distance: i32,
}

#[derive(Default)]
pub(super) struct Distances {
    /// In the order of their ticks.
    pub given: Vec<Given>,
    pub deviations: Vec<Deviation>,
    /// By how much each new distance is greater than that of the square in hand.
    rises: Vec<i32>,
}

impl Keeping {
    /// A number is taken for a distance if, in all these searches, it grows with the moves and never falls.
    pub fn settle(searches: &[ProgramSearch]) -> Self {
        if !searches[0].subject.demands.shortest_ways {
            return Self::default();
        }
        // The better of two is the one that more often grows by exactly one.
        let merit = |keeping: Self| {
            let rises = Vec::from_iter(searches.iter().flat_map(|search| keeping.read(search).rises));
            let grows = rises.iter().all(|&rise| rise >= 0) && rises.iter().any(|&rise| rise > 0);
            grows.then(|| rises.iter().filter(|&&rise| rise == 1).count())
        };
        let best = |keepings: Vec<Self>| {
            let rated = keepings.into_iter().filter_map(|keeping| Some((merit(keeping)?, keeping)));
            rated.max_by_key(|&(merit, _)| merit).map(|(_, keeping)| keeping).unwrap_or_default()
        };
        let in_items = possible_fields(searches).map(|field| Self { field: Some(field), table: None });
        let in_tables =
            possible_tables(searches).into_iter().map(|table| Self { field: None, table: Some(table) });
        Self { field: best(in_items.collect()).field, table: best(in_tables.collect()).table }
    }

    pub fn is_known(self) -> bool {
        self.field.is_some() || self.table.is_some()
    }

    pub fn read(self, search: &ProgramSearch) -> Distances {
        let mut distances = Distances::default();
        if let Some(field) = self.field {
            distances.read_items(search, field);
        }
        if let Some(table) = self.table {
            distances.read_table(search, table);
        }
        distances.given.sort_by_key(|given| given.tick);
        distances
    }
}

/// The numbers that name no state, and begin at 0 or 1 in every start.
fn possible_fields(searches: &[ProgramSearch]) -> impl Iterator<Item = usize> {
    let entries =
        || searches.iter().flat_map(|search| &search.entries).filter(|entry| entry.item != Item::default());
    let width = entries().map(|entry| entry.item.numbers.len()).min().unwrap_or(0);
    let begins_low = move |field: usize| {
        let mut starts =
            entries().filter(|entry| entry.depth == 0 && entry.rests.is_some() && entry.parent.is_none());
        starts.all(|entry| entry.item.numbers[field].abs() <= 1)
    };
    (0..width).filter(move |&field| !searches[0].reading.uses(field) && begins_low(field))
}

/// The tables in which most keys name the square in hand, or one that is pushed just then.
fn possible_tables(searches: &[ProgramSearch]) -> Vec<Table> {
    let stores = || {
        let uses =
            searches.iter().flat_map(|search| search.table_uses.iter().map(move |used| (search, used)));
        uses.filter(|(_, used)| used.record.verb == Verb::Set && used.hand.is_some())
    };
    let mut tables = Vec::new();
    for container in BTreeSet::from_iter(stores().map(|(_, used)| used.record.container)) {
        let own = Vec::from_iter(
            stores().filter(|(_, used)| used.record.container == container).take(STORES_TRIED),
        );
        let fitting = |keys: Reading| {
            own.iter().filter(|(search, used)| names_a_square_at_hand(search, keys, used)).count()
        };
        let (search, first) = own[0];
        let width = first.record.item.numbers.len().saturating_sub(1);
        let readings = search.reading.for_keys(&search.subject, width);
        let holds_parents = own.iter().all(|(search, used)| {
            let hand = used.hand.and_then(|hand| search.entries[hand].item.numbers.first());
            !search.subject.has_words() && search.reading.uses(0) && used.record.item.numbers.last() == hand
        });
        if let Some(keys) = readings.into_iter().rev().max_by_key(|&keys| fitting(keys))
            && 2 * fitting(keys) > own.len()
            && !holds_parents
        {
            tables.push(Table { container, keys });
        }
    }
    tables
}

fn names_a_square_at_hand(search: &ProgramSearch, keys: Reading, used: &TableUse) -> bool {
    let around = search.acts.iter().skip((used.tick as usize).saturating_sub(1)).take(2).map(|act| act.entry);
    let state = state_and_value(search, keys, used).map(|(state, _)| state);
    around.chain(used.hand).any(|entry| Some(search.entries[entry].state) == state)
}

fn state_and_value(search: &ProgramSearch, keys: Reading, used: &TableUse) -> Option<(State, i32)> {
    let mut key = used.record.item.clone();
    let value = key.numbers.pop()?;
    Some((keys.state(&search.subject, &key)?, value))
}

impl Distances {
    fn deviate(&mut self, breach: Breach, line: Option<u32>, tick: u32, entry: usize) {
        if self.deviations.len() < MOST_DEVIATIONS {
            self.deviations.push(Deviation { step: BlamedStep::new(breach, line, tick), entry });
        }
    }

    /// A distance that is too great does no harm if the right one follows, as it may in a 0-1 search.
    fn forgive(&mut self, state: State, given: i32) {
        self.deviations.retain(|deviation| {
            !matches!(deviation.step.breach, Breach::WrongDistance { square, due, .. } if square == state && due == given)
        });
    }

    fn read_items(&mut self, search: &ProgramSearch, field: usize) {
        let number = |entry: &Entry| entry.item.numbers.get(field).copied();
        let Some(at_start) =
            search.entries.iter().find_map(|entry| Some(number(entry)? - entry.depth as i32))
        else {
            return;
        };
        for (index, entry) in search.entries.iter().enumerate() {
            let Some(parent) = entry.parent.map(|parent| &search.entries[parent]) else { continue };
            let (Some(state), Some(given), Some(had)) = (entry.rests, number(entry), number(parent)) else {
                continue;
            };
            self.rises.push(given - had);
            let due = had + (entry.depth - parent.depth) as i32;
            if search.best_entries[&state] == index {
                self.given.push(Given { tick: entry.tick, state, distance: given - at_start });
            }
            if given == due {
                self.forgive(entry.state, given);
            } else if search.depth_of(state) == Some(entry.depth) {
                let breach =
                    Breach::WrongDistance { from: parent.state, square: entry.state, given, had, due };
                self.deviate(breach, entry.line, entry.tick, index);
            }
        }
    }

    fn read_table(&mut self, search: &ProgramSearch, table: Table) {
        let subject = &search.subject;
        let mut at_start = None;
        let mut stored: HashMap<State, i32> = HashMap::new();
        for used in search.table_uses.iter().filter(|used| used.record.container == table.container) {
            let Some((square, given)) = state_and_value(search, table.keys, used) else { continue };
            let Some(hand_index) = used.hand else {
                // Before the search, all but the starts are only filled with a sign for "not reached".
                if subject.is_start(square) {
                    stored.insert(square, given);
                }
                continue;
            };
            let hand = &search.entries[hand_index];
            if used.record.verb == Verb::Get {
                if square == hand.state {
                    stored.insert(square, given);
                }
                continue;
            }
            let had = stored.get(&hand.state).copied();
            let earlier = stored.insert(square, given);
            let is_in_hand = square == hand.state;
            let judged = moves::judge(subject, search.reading.manner, hand.state, hand.rests, square);
            // A square that never enters the queue, such as a ladder's foot, may hold anything.
            let is_used = search.best_entries.contains_key(&square) || subject.is_goal(square);
            if !is_used || hand.rests.is_none() || !is_in_hand && judged.breach.is_some() {
                continue;
            }
            let cost = if is_in_hand { 0 } else { judged.cost as i32 };
            let at_start = *at_start.get_or_insert(had.unwrap_or(given - cost) - hand.depth as i32);

            // A distance is often stored just before its square is pushed.
            let next = search.acts.get(used.tick as usize).filter(|act| act.verb == Verb::Push);
            let tick =
                used.tick + u32::from(next.is_some_and(|act| search.entries[act.entry].state == square));
            self.given.push(Given { tick, state: square, distance: given - at_start });

            let from = hand.state;
            // Where 0 means unseen, the start is found again. That harms nothing unless its distance is asked for.
            let is_unasked =
                subject.is_start(square) && !subject.goals.is_empty() && !subject.is_goal(square);
            // A snake may lead back to the square in hand, whose distance the later moves then build on.
            let comes_back = is_in_hand && judged.breach.is_none();
            match (earlier, had) {
                _ if (is_unasked || is_in_hand) && !comes_back => {}
                (Some(earlier), _) if given > earlier => {
                    self.deviate(
                        Breach::Overwrite { from, square, given, earlier },
                        used.record.line,
                        tick,
                        hand_index,
                    );
                }
                (Some(_), _) => self.forgive(square, given),
                (None, Some(had)) => {
                    self.rises.push(given - had);
                    if given != had + cost {
                        let breach = Breach::WrongDistance { from, square, given, had, due: had + cost };
                        self.deviate(breach, used.record.line, tick, hand_index);
                    }
                }
                (None, None) => {}
            }
        }
    }
}
