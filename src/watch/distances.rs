//! The distances that a program gives its squares: in its items, or in a table.

use std::collections::HashMap;

use super::notation::Notation;
use super::step::{Breach, Step};
use super::story::{Store, Story, Suspect};
use crate::board::{Board, Cell, Square};

/// A distance that the program gives a square at a tick.
#[derive(Clone, Copy, Debug)]
pub(super) struct Given {
    pub tick: u32,
    pub cell: Cell,
    /// Counted from 0, whatever the program counts from.
    pub distance: i32,
}

#[derive(Default)]
pub(super) struct Distances {
    /// In the order of their ticks; empty for a program that only counts layers.
    pub given: Vec<Given>,
    pub suspects: Vec<Suspect>,
}

impl Distances {
    pub fn read(board: &Board, story: &Story) -> Self {
        let mut distances = Self::default();
        if let Some((field, _)) = distance_field(story) {
            distances.read_items(story, field);
        }
        distances.read_table(board, story);
        distances.given.sort_by_key(|given| given.tick);
        distances
    }

    fn read_items(&mut self, story: &Story, field: usize) {
        let at_start = story.entries[0].numbers[field];
        for (index, entry) in story.entries.iter().enumerate() {
            let (Some(parent), Some(cell)) = (entry.parent, entry.rests) else { continue };
            let (parent, given) = (&story.entries[parent], entry.numbers[field]);
            let due = parent.numbers[field] + (entry.depth - parent.depth) as i32;
            if story.first_entries[&cell] == index {
                self.given.push(Given { tick: entry.tick, cell, distance: given - at_start });
            }
            if given != due {
                let breach = Breach::WrongDistance { from: parent.square, square: entry.square, given, due };
                self.suspects.push(Suspect { step: Step::new(breach, entry.line, entry.tick), entry: index });
            }
        }
    }

    fn read_table(&mut self, board: &Board, story: &Story) {
        let Some(keys) = key_notation(board, story) else { return };
        let mut at_start = None;
        let mut stored: HashMap<Cell, i32> = HashMap::new();
        for store in &story.stores {
            let Some((square, given)) = square_and_value(board, keys, store) else { continue };
            // A square that never enters the queue, such as a ladder's foot, may hold anything.
            let is_used = |cell: &Cell| story.first_entries.contains_key(cell) || Some(*cell) == story.target;
            let Some(cell) = board.cell(square).filter(is_used) else { continue };
            let hand = &story.entries[store.hand];
            let is_in_hand = hand.rests == Some(cell) || hand.square == square;
            let moves = (hand.depth + u32::from(!is_in_hand)) as i32;
            // Some count the squares of a path, and so begin with 1.
            let at_start = *at_start.get_or_insert((given - moves).clamp(0, 1));
            // What follows from a distance that was already wrong is no new fault.
            let of_hand = hand.rests.and_then(|cell| stored.get(&cell)).filter(|_| !is_in_hand);
            let due = of_hand.map_or(moves + at_start, |of_hand| of_hand + 1);
            let earlier = stored.insert(cell, given).or(story.is_start(Some(cell)).then_some(at_start));

            // A distance is often stored just before its square is pushed.
            let next = story.acts.get(store.tick as usize).map(|act| &story.entries[act.entry]);
            let is_pushed_next = next.is_some_and(|entry| entry.square == square && entry.tick > store.tick);
            let tick = store.tick + u32::from(is_pushed_next);
            self.given.push(Given { tick, cell, distance: given - at_start });

            let from = hand.square;
            let breach = match earlier {
                // Where 0 means unseen, the start is found again. That harms nothing unless it is the target.
                Some(_)
                    if story.is_start(Some(cell)) && story.target.is_some_and(|target| target != cell) =>
                {
                    None
                }
                Some(earlier) if given > earlier => Some(Breach::Overwrite { from, square, given, earlier }),
                None if given != due => Some(Breach::WrongDistance { from, square, given, due }),
                _ => None,
            };
            let step = breach.map(|breach| Step::new(breach, store.record.line, tick));
            self.suspects.extend(step.map(|step| Suspect { step, entry: store.hand }));
        }
    }
}

/// The number in the items that is a distance, and how many pushes raise it by one. It begins near 0 and never falls.
pub(super) fn distance_field(story: &Story) -> Option<(usize, usize)> {
    let width = story.entries.iter().map(|entry| entry.numbers.len()).min()?;
    let rises = |field: usize| {
        let parented = story.entries.iter().filter_map(|entry| Some((entry, &story.entries[entry.parent?])));
        parented.map(move |(entry, parent)| entry.numbers[field] - parent.numbers[field])
    };
    (0..width)
        .filter(|&field| !story.notation.uses(field) && story.entries[0].numbers[field].abs() <= 1)
        .filter(|&field| rises(field).all(|rise| rise >= 0))
        .map(|field| (field, rises(field).filter(|&rise| rise == 1).count()))
        .filter(|&(_, count)| count > 0)
        .max_by_key(|&(_, count)| count)
}

/// The notation in which most keys of the table name the square in hand, or one that is pushed just then.
fn key_notation(board: &Board, story: &Story) -> Option<Notation> {
    let fits = |keys: Notation| {
        let fitting = story.stores.iter().filter(|store| {
            let around = story.acts.iter().skip(store.tick as usize - 1).take(2).map(|act| act.entry);
            let square = square_and_value(board, keys, store).map(|(square, _)| square);
            around.chain([store.hand]).any(|entry| Some(story.entries[entry].square) == square)
        });
        fitting.count()
    };
    let length = story.stores.first()?.record.numbers.len() - 1;
    story
        .notation
        .for_keys(length)
        .into_iter()
        .rev()
        .filter(|&keys| fits(keys) > 0)
        .max_by_key(|&keys| fits(keys))
}

fn square_and_value(board: &Board, keys: Notation, store: &Store) -> Option<(Square, i32)> {
    let (&value, key) = store.record.numbers.split_last()?;
    Some((keys.square(board, key)?, value))
}
