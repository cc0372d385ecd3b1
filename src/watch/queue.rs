//! Which of a program's containers could be its queue, and what a log says of that queue alone.
//!
//! A queue is known by the line that takes from it, since lines are the same in every run and containers are not. It
//! may be many containers: a search by layers fills a new list for each.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::log::{Item, Record, Verb};

type Log = Vec<Record>;
type Containers = HashSet<Option<u32>>;

/// A line that takes items, by a pop or by a peek.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Taker {
    verb: Verb,
    line: Option<u32>,
}

impl Taker {
    fn of(record: &Record) -> Option<Self> {
        matches!(record.verb, Verb::Pop | Verb::Peek).then_some(Self { verb: record.verb, line: record.line })
    }

    fn takes(self, log: &Log) -> impl Iterator<Item = &Record> {
        log.iter().filter(move |record| Self::of(record) == Some(self))
    }

    fn containers(self, log: &Log) -> Containers {
        self.takes(log).map(|record| record.container).collect()
    }

    /// The records from its first take on.
    fn onwards(self, log: &Log) -> &[Record] {
        &log[log.iter().position(|record| Self::of(record) == Some(self)).unwrap_or(log.len())..]
    }

    /// The lines that push to its containers while it is taking.
    fn feeding_lines(self, logs: &[Log]) -> HashSet<Option<u32>> {
        let mut lines = HashSet::new();
        for log in logs {
            let containers = self.containers(log);
            let feeds =
                |record: &&Record| record.verb == Verb::Push && containers.contains(&record.container);
            lines.extend(self.onwards(log).iter().filter(feeds).map(|record| record.line));
        }
        lines
    }
}

/// For each possible queue, the likeliest first: every log with only its pushes and pops, and no peeks.
pub(super) fn candidates(logs: &[Log]) -> Vec<Vec<Log>> {
    let is_take = |record: &&Record| Taker::of(record).is_some();
    let mut counts: HashMap<Taker, usize> = HashMap::new();
    for record in logs.iter().flatten().filter(is_take).filter(|record| record.container.is_some()) {
        *counts.entry(Taker { verb: record.verb, line: record.line }).or_default() += 1;
    }
    let mut takers = Vec::from_iter(counts.keys().copied());
    takers.sort_by_key(|taker| (taker.verb, Reverse(counts[taker]), taker.line));
    let (fed, unfed): (Vec<Taker>, Vec<Taker>) =
        takers.iter().partition(|taker| !taker.feeding_lines(logs).is_empty());

    let mut candidates = Vec::new();
    for &taker in &fed {
        let mut in_step = vec![taker];
        in_step.extend(fed.iter().filter(|&&other| move_together(taker, other, logs)));
        let mut of_queue = logs_of(taker, &in_step, logs);
        for &other in &in_step[1..] {
            of_queue
                .iter_mut()
                .zip(logs_of(other, &in_step, logs))
                .for_each(|(ours, theirs)| join_items(ours, &theirs));
        }
        if !candidates.contains(&of_queue) {
            candidates.push(of_queue);
        }
    }
    // A search may end with its starts. But if it pushes anywhere, that could be a next layer which is never taken.
    let pushes_on =
        |taker: Taker| logs.iter().flat_map(|log| taker.onwards(log)).any(|record| record.verb == Verb::Push);
    if fed.is_empty() {
        candidates.extend(
            unfed.into_iter().filter(|&taker| !pushes_on(taker)).map(|taker| logs_of(taker, &[], logs)),
        );
    }
    let printed = |log: &Log| Log::from_iter(log.iter().filter(|record| record.container.is_none()).cloned());
    if logs.iter().flatten().any(|record| record.verb == Verb::Pop && record.container.is_none()) {
        candidates.push(logs.iter().map(printed).collect());
    }
    candidates
}

/// Whether they take from two queues in step, as when rows are kept in one and columns in another.
fn move_together(one: Taker, other: Taker, logs: &[Log]) -> bool {
    let is_in_step = |log: &Log| {
        let takers =
            Vec::from_iter(log.iter().filter_map(Taker::of).filter(|&taker| taker == one || taker == other));
        takers.windows(2).all(|pair| pair[0] != pair[1])
            && one.containers(log).is_disjoint(&other.containers(log))
    };
    one != other && one.verb == other.verb && logs.iter().all(is_in_step)
}

fn join_items(ours: &mut Log, theirs: &Log) {
    for verb in [Verb::Push, Verb::Pop] {
        let others = theirs.iter().filter(|record| record.verb == verb);
        for (record, other) in ours.iter_mut().filter(|record| record.verb == verb).zip(others) {
            record.item.numbers.extend(&other.item.numbers);
            record.item.words.extend(other.item.words.iter().cloned());
        }
    }
}

/// `in_step` are the takers that each hold a part of the same items.
fn logs_of(taker: Taker, in_step: &[Taker], logs: &[Log]) -> Vec<Log> {
    let mut filling_lines = taker.feeding_lines(logs);
    let copying = copying_lines(taker, in_step, logs);
    filling_lines.extend(copying.sources);
    logs.iter().map(|log| log_of(taker, log, &filling_lines, &copying.lines)).collect()
}

fn log_of(
    taker: Taker,
    log: &Log,
    filling_lines: &HashSet<Option<u32>>,
    copying_lines: &HashSet<Option<u32>>,
) -> Log {
    let own = taker.containers(log);
    let all_taken = Containers::from_iter(
        log.iter().filter(|record| record.verb == Verb::Pop).map(|record| record.container),
    );
    let is_pushed = |record: &Record| {
        // The last layer is filled like the others, and never taken.
        let is_a_later_layer = filling_lines.contains(&record.line) && !all_taken.contains(&record.container);
        !copying_lines.contains(&record.line) && (own.contains(&record.container) || is_a_later_layer)
    };
    let mut kept = Vec::new();
    for record in log {
        let is_kept = match record.verb {
            Verb::Push => record.container.is_some() && is_pushed(record),
            Verb::Pop | Verb::Peek | Verb::Empty => own.contains(&record.container),
            _ => true,
        };
        if is_kept {
            kept.push(record);
        }
    }
    without_peeks(taker, &kept)
}

/// Lines that only move items into the queue, and the lines that first pushed those items.
#[derive(Default)]
struct Copying {
    lines: HashSet<Option<u32>>,
    sources: HashSet<Option<u32>>,
}

/// Finds `queue.extend(next_layer)` and `queue = queue[1:]`. Such a line pushes nothing but items that wait in another
/// container, and some of them have waited since before the latest take.
fn copying_lines(taker: Taker, in_step: &[Taker], logs: &[Log]) -> Copying {
    #[derive(Default)]
    struct Pushes {
        has_a_new_item: bool,
        has_an_old_item: bool,
        sources: HashSet<Option<u32>>,
    }
    /// An item in the container that got it last. It is there more than once if the search marks nothing.
    #[derive(Clone, Copy)]
    struct Waiting<'a> {
        push: &'a Record,
        turn: usize,
        count: usize,
    }
    let mut by_line: HashMap<Option<u32>, Pushes> = HashMap::new();
    for log in logs {
        let own = taker.containers(log);
        // A row that equals a waiting column is no copy of it.
        let others = in_step.iter().filter(|&&other| other != taker);
        let of_others = Containers::from_iter(others.flat_map(|other| other.containers(log)));
        let mut latest_pushes: HashMap<&Item, Waiting> = HashMap::new();
        let mut turn = 0;
        for record in taker.onwards(log).iter().filter(|record| !of_others.contains(&record.container)) {
            let latest = latest_pushes.get_mut(&record.item).filter(|latest| latest.count > 0);
            if Taker::of(record) == Some(taker) {
                turn += 1;
                if let Some(latest) = latest.filter(|latest| latest.push.container == record.container) {
                    latest.count -= 1;
                }
            } else if record.verb == Verb::Push {
                let source =
                    latest.as_deref().copied().filter(|latest| latest.push.container != record.container);
                let is_own = own.contains(&record.container);
                match latest {
                    Some(latest) if source.is_none() => latest.count += 1,
                    Some(latest) if is_own && latest.count > 1 => latest.count -= 1,
                    _ => _ = latest_pushes.insert(&record.item, Waiting { push: record, turn, count: 1 }),
                }
                if !is_own {
                    continue;
                }
                let pushes = by_line.entry(record.line).or_default();
                match source {
                    Some(source) => {
                        pushes.has_an_old_item |= source.turn < turn;
                        pushes.sources.insert(source.push.line);
                    }
                    None => pushes.has_a_new_item = true,
                }
            }
        }
    }
    let mut copying = Copying::default();
    for (line, pushes) in by_line {
        if pushes.has_an_old_item && !pushes.has_a_new_item {
            copying.lines.insert(line);
            copying.sources.extend(pushes.sources);
        }
    }
    copying
}

/// Leaves one pop for each item that is taken, at the moment when the program begins to work on it.
fn without_peeks(taker: Taker, records: &[&Record]) -> Log {
    let has_pops = records.iter().any(|record| record.verb == Verb::Pop);
    let peeks_count = !has_pops || pops_after_pushing(records);
    let mut waiting: HashMap<&Item, u32> = HashMap::new();
    let mut awaits_its_pop = false;
    let mut log = Vec::new();
    for &record in records {
        match record.verb {
            Verb::Push => *waiting.entry(&record.item).or_default() += 1,
            Verb::Pop if awaits_its_pop => {
                awaits_its_pop = false;
                continue;
            }
            Verb::Peek => {
                let count = waiting.entry(&record.item).or_default();
                let is_of_the_taker = has_pops || record.line == taker.line;
                if peeks_count && is_of_the_taker && !awaits_its_pop && *count > 0 {
                    *count -= 1;
                    awaits_its_pop = has_pops;
                    log.push(Record { verb: Verb::Pop, ..record.clone() });
                }
                continue;
            }
            _ => {}
        }
        log.push(record.clone());
    }
    log
}

/// Whether the program reads the head, pushes its neighbours, and only then removes it.
fn pops_after_pushing(records: &[&Record]) -> bool {
    let mut takes = records.iter().filter_map(|record| Taker::of(record));
    let begins_with_a_peek = takes.next().is_some_and(|taker| taker.verb == Verb::Peek);
    let mut latest = None;
    let mut balance = 0;
    for record in records {
        match (record.verb, latest) {
            (Verb::Pop | Verb::Peek, _) => latest = Some(record.verb),
            (Verb::Push, Some(Verb::Peek)) => balance += 1,
            (Verb::Push, Some(_)) => balance -= 1,
            _ => {}
        }
    }
    begins_with_a_peek && balance > 0
}
