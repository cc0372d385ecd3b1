//! Settling the reading: which container is the queue, and how its items name states.
//!
//! Each reading is followed on the probes and on the failing input, and its misfits are counted: the states at which
//! the program and the space disagree. A wrong reading breaks at every wall and edge. The right one breaks only where
//! the program is at fault.

use std::collections::HashSet;
use std::ops::Range;

use super::log::{Record, Verb};
use super::reading::{Manner, Reading};
use super::search::{Deviation, Entry, ProgramSearch};
use super::step::{Breach, Rule};
use super::subject::Subject;

/// Hundreds of readings are tried on the first few records, and the best of them on enough to cross a snakes board.
const RECORDS_TRIED_FIRST: usize = 40;
const RECORDS_TRIED: usize = 800;
const READINGS_KEPT: usize = 16;
/// With fewer states reached, a search is too short to speak for an unusual reading.
const FEWEST_TELLING_STATES: usize = 8;
/// A search is said to begin in the wrong place only if at most one state in so many is a misfit.
const STATES_FOR_A_MISFIT: usize = 10;
/// A reading with this many more misfits than the best is no rival, however many the program's own fault causes.
const TELLING_LEAD: usize = 10;
/// With no probes, each oddity of a reading weighs as much as so many misfits.
const MISFITS_FOR_AN_ODDITY: usize = 2;

/// The log of one run, with the part of it that should be a search of the subject.
pub(super) struct Sample<'a> {
    pub subject: Subject,
    pub log: &'a [Record],
    pub part: Range<usize>,
}

impl Sample<'_> {
    pub fn follow(&self, reading: Reading) -> ProgramSearch {
        ProgramSearch::follow(&self.subject, reading, self.log, self.part.clone())
    }

    /// The log up to some way into the part, without what says nothing of the reading.
    fn opening(&self, length: usize) -> (Vec<Record>, Range<usize>) {
        let mut log = self.log[..self.part.start].to_vec();
        let tells = |record: &&Record| !matches!(record.verb, Verb::Skip | Verb::Set | Verb::Get);
        let mut records = self.log[self.part.clone()].iter().filter(tells);
        log.extend(records.by_ref().take(length).cloned());
        if records.next().is_some() {
            log.push(Record::bare(Verb::Cut));
        }
        let part = self.part.start..log.len();
        (log, part)
    }
}

/// How well one reading fits all samples.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub reading: Reading,
    pub begins_rightly: bool,
    pub misfits: usize,
    oddities: usize,
    is_possible: bool,
    states_moved_to: usize,
    /// How many states were enqueued, how many pushes followed a pop, and how many of those were no move at all.
    states: usize,
    pushes: usize,
    non_moves: usize,
}

/// The best reading, then those that fit nearly as well. None if the samples are of no search that can be read.
pub(super) fn readings(samples: &[Sample]) -> Option<Vec<Fit>> {
    let mut fits = all_fits(samples);
    let has_probes = samples.len() > 1;
    let weight = if has_probes { 0 } else { MISFITS_FOR_AN_ODDITY };
    // So many programs put the column first that it only settles a tie.
    let rare_oddities = |fit: &Fit| fit.oddities - usize::from(fit.reading.is_column_first());
    fits.sort_by_key(|fit| (fit.misfits + weight * rare_oddities(fit), fit.oddities));
    // Without probes, nothing speaks for an unusual reading under which no push is a move.
    if !has_probes {
        fits.sort_by_key(|fit| if fit.non_moves < fit.pushes.max(1) { 0 } else { rare_oddities(fit) });
    }
    let overall = *fits.first()?;
    let from_the_start = fits.iter().copied().find(|fit| fit.begins_rightly);
    // Where it begins is the best sign of a reading. Only far fewer misfits outweigh a start that could be chance.
    let holds = |fit: &Fit| starts_differ(samples) || fit.misfits <= 3 * overall.misfits + 4;
    let best = from_the_start.filter(holds).unwrap_or(overall);
    if !is_convincing(best, samples) {
        return None;
    }
    let is_rival = |fit: &Fit| {
        let is_close = fit.misfits <= best.misfits + (best.misfits / 2 + 1).min(TELLING_LEAD - 1);
        has_probes && is_close && fit.reading != best.reading && fit.begins_rightly >= best.begins_rightly
    };
    Some([best].into_iter().chain(fits.into_iter().filter(is_rival)).collect())
}

/// A start that moves from input to input is not met by chance.
fn starts_differ(samples: &[Sample]) -> bool {
    let subject = &samples[0].subject;
    !subject.demands.restarts && samples.iter().any(|other| other.subject.starts != subject.starts)
}

fn is_convincing(fit: Fit, samples: &[Sample]) -> bool {
    let subject = &samples[0].subject;
    if !fit.begins_rightly {
        let is_clean = fit.misfits * STATES_FOR_A_MISFIT <= fit.states;
        return is_clean && fit.states >= FEWEST_TELLING_STATES && !subject.has_rival;
    }
    if starts_differ(samples) && subject.floors.is_none() || subject.has_words() {
        return true;
    }
    if fit.states < FEWEST_TELLING_STATES {
        return fit.oddities == 0 || samples.len() == 1;
    }
    2 * fit.non_moves < fit.pushes
}

fn all_fits(samples: &[Sample]) -> Vec<Fit> {
    let items = samples.iter().flat_map(|sample| &sample.log[sample.part.clone()]);
    let items = items.filter(|record| matches!(record.verb, Verb::Push | Verb::Pop));
    let Some(width) = items.map(|record| record.item.numbers.len()).min() else { return Vec::new() };
    // The last sample is a probe if there is one, and so is no special case.
    let Some(last) = samples.last() else { return Vec::new() };
    let mut first_fits = fits_within(samples, RECORDS_TRIED_FIRST, Reading::candidates(&last.subject, width));
    first_fits.sort_by_key(|fit| fit.misfits);
    let (right, wrong): (Vec<Fit>, Vec<Fit>) = first_fits.into_iter().partition(|fit| fit.begins_rightly);
    let kept = right.iter().take(READINGS_KEPT).chain(wrong.iter().take(READINGS_KEPT));
    let mut fits = fits_within(samples, RECORDS_TRIED, kept.map(|fit| fit.reading).collect());
    fits.retain(|fit| fit.is_possible);
    fits
}

fn fits_within(samples: &[Sample], length: usize, readings: Vec<Reading>) -> Vec<Fit> {
    let openings = Vec::from_iter(samples.iter().map(|sample| sample.opening(length)));
    let fit_of = |reading| {
        let follow = |(sample, (log, part)): (&Sample, &(Vec<Record>, Range<usize>))| {
            ProgramSearch::follow(&sample.subject, reading, log, part.clone())
        };
        let searches = Vec::from_iter(samples.iter().zip(&openings).map(follow));
        searches.iter().all(|search| !search.has_gaps).then(|| measure(reading, &searches))
    };
    let mut fits = Vec::from_iter(readings.into_iter().filter_map(fit_of));
    // A reading that takes many squares for one, as by their row alone, has few misfits only since it has few states.
    let most = fits.iter().map(|fit| fit.states_moved_to).max().unwrap_or(0);
    if most >= FEWEST_TELLING_STATES {
        fits.retain(|fit| 2 * fit.states_moved_to >= most);
    }
    fits
}

/// An unusual manner is assumed only if it is seen.
fn is_possible(reading: Reading, searches: &[ProgramSearch]) -> bool {
    match reading.manner {
        Manner::Plain | Manner::Backwards => true,
        Manner::JumpsLate => searches.iter().any(moves_on_from_a_jump),
        Manner::SkipsTheStart => searches.iter().any(|search| first_pushes(search) > 1),
    }
}

fn moves_on_from_a_jump(search: &ProgramSearch) -> bool {
    let illegal = search.deviations.iter().filter(|deviation| deviation.step.rule == Rule::IllegalMove);
    let illegal = HashSet::<usize>::from_iter(illegal.map(|deviation| deviation.entry));
    search.entries.iter().enumerate().any(|(index, entry)| {
        let parent = entry.parent.map(|parent| &search.entries[parent]);
        parent.is_some_and(|parent| parent.rests.is_some_and(|rests| rests != parent.state))
            && !illegal.contains(&index)
    })
}

/// How many pushes come before the first pop, where the start is skipped.
fn first_pushes(search: &ProgramSearch) -> usize {
    search.acts.iter().take_while(|act| act.verb == Verb::Push).count()
}

pub(super) fn begins_rightly(search: &ProgramSearch) -> bool {
    let is_wrong = |deviation: &Deviation| match deviation.step.breach {
        // Of several starts only the first must be right, unless a rival's could be among them.
        Breach::WrongStart { .. } => deviation.entry == 0 || search.subject.has_rival,
        Breach::NotAMove { .. } => {
            search.reading.manner == Manner::SkipsTheStart && deviation.entry <= first_pushes(search)
        }
        _ => false,
    };
    !search.deviations.iter().any(is_wrong)
}

fn measure(reading: Reading, searches: &[ProgramSearch]) -> Fit {
    let sum = |count: &dyn Fn(&ProgramSearch) -> usize| searches.iter().map(count).sum();
    let is_no_move = |deviation: &&Deviation| matches!(deviation.step.breach, Breach::NotAMove { .. });
    Fit {
        reading,
        begins_rightly: searches.iter().all(begins_rightly),
        misfits: sum(&misfits),
        states_moved_to: sum(&states_moved_to),
        is_possible: is_possible(reading, searches),
        oddities: reading.oddities(&searches[0].subject),
        states: sum(&|search| search.best_entries.len()),
        pushes: sum(&|search| search.entries.iter().filter(|entry| entry.parent.is_some()).count()),
        non_moves: sum(&|search| search.deviations.iter().filter(is_no_move).count()),
    }
}

/// How many states were enqueued by a move that the space tries, whether or not it allows that move.
fn states_moved_to(search: &ProgramSearch) -> usize {
    let is_no_move = |deviation: &&Deviation| matches!(deviation.step.breach, Breach::NotAMove { .. });
    let non_moves: HashSet<usize> =
        search.deviations.iter().filter(is_no_move).map(|deviation| deviation.entry).collect();
    let mut states = HashSet::new();
    for (index, entry) in search.entries.iter().enumerate() {
        // The moves from a wall or from off the board are not judged.
        let is_judged = entry.parent.is_some_and(|parent| search.entries[parent].rests.is_some());
        if is_judged && !non_moves.contains(&index) {
            states.insert(entry.state);
        }
    }
    states.len()
}

/// Each state counts once, so that a queue which explodes counts no more than one which does not.
fn misfits(search: &ProgramSearch) -> usize {
    let mut states = HashSet::new();
    for deviation in &search.deviations {
        states.extend(match deviation.step.breach {
            Breach::WrongStart { square }
            | Breach::NotAMove { square, .. }
            | Breach::StaysOnJump { square, .. }
            | Breach::ChainsJumps { square, .. }
            | Breach::MissedStart { square }
            | Breach::MissedMove { square, .. } => Some(square),
            _ => None,
        });
    }
    // Many programs enqueue anything, and test it when it leaves the queue. So a wall counts only if it is expanded.
    let is_expanded_wrongly = |entry: &&Entry| entry.rests.is_none() && entry.has_children;
    states.extend(search.entries.iter().filter(is_expanded_wrongly).map(|entry| entry.state));
    states.len()
}
