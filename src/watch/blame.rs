//! Which step is to blame for the failure that was seen. Where none is known to be, none is named.

use std::collections::{BTreeSet, HashMap};

use super::Symptom;
use super::distances::{Distances, Keeping};
use super::harm::Truth;
use super::log::{Record, Verb};
use super::search::{Deviation, Ending, Entry, ProgramSearch};
use super::step::{BlamedStep, Breach, Rule};
use crate::space::{Shape, State};

/// A search on the failing input, with all that is known around it.
pub(super) struct FailedSearch<'a> {
    pub search: &'a ProgramSearch,
    /// The same program's searches on the probes.
    pub probes: &'a [ProgramSearch],
    pub keeping: Keeping,
    /// The whole log of the failing run, and where the failing case begins in it.
    pub log: &'a [Record],
    pub begin: usize,
    /// Whether the case has no other search than this.
    pub is_alone: bool,
}

impl FailedSearch<'_> {
    pub fn blame(&self, symptom: Symptom) -> Option<BlamedStep> {
        let search = self.search;
        let distances = self.keeping.read(search);
        let earliest = |test: &dyn Fn(&Deviation) -> bool| {
            let deviations = search.deviations.iter().chain(&distances.deviations);
            let step = deviations
                .filter(|deviation| test(deviation))
                .min_by_key(|deviation| deviation.step.tick)?
                .step;
            Some(first_like(search, step))
        };
        let is_off_board = |deviation: &Deviation| matches!(deviation.step.breach, Breach::OffBoard { .. });
        if symptom == Symptom::Slow {
            // Running off the board is endless only if the search goes on until the log is full.
            let runs_away = |deviation: &Deviation| {
                is_off_board(deviation) && search.entries[deviation.entry].has_children
            };
            let is_outside = |entry: &&Entry| search.subject.shape.index(entry.state).is_none();
            let is_mostly_outside =
                4 * search.entries.iter().filter(is_outside).count() > search.entries.len();
            let runaway = if is_mostly_outside { earliest(&runs_away) } else { None };
            return repeat(search, true).or(runaway);
        }
        let truth = Truth::new(search, &distances);
        // A program may make many searches from places of its own choice, and so have no start of ours.
        let may_have_own_starts = !self.is_alone && !search.subject.demands.restarts;
        let harmful = earliest(&|deviation| {
            truth.is_harmful(deviation)
                && !(may_have_own_starts && matches!(deviation.step.breach, Breach::WrongStart { .. }))
        });
        if symptom == Symptom::Crash {
            let last = search.acts.last().map(|act| act.entry);
            return harmful
                .or_else(|| earliest(&|deviation| Some(deviation.entry) == last && is_off_board(deviation)));
        }
        harmful
            .or_else(|| earliest(&|deviation| matches!(deviation.step.breach, Breach::Overwrite { .. })))
            .or_else(|| earliest(&|deviation| self.probes.is_empty() && deviation.step.rule == Rule::Order))
            .or_else(|| self.stops_early(&truth))
            .or_else(|| self.passes_the_target())
            .or_else(|| earliest(&|deviation| self.is_harmful_on_a_probe(deviation)))
            .or_else(|| self.missed_region())
            .or_else(|| {
                if search.subject.goals.is_empty() && !self.probes.is_empty() {
                    repeat(search, false)
                } else {
                    None
                }
            })
            .or_else(|| self.innocence(&truth, &distances))
    }

    fn at_the_end(&self, breach: Breach, line: Option<u32>) -> Option<BlamedStep> {
        Some(BlamedStep::new(breach, line, self.search.last_tick()))
    }

    fn stops_early(&self, truth: &Truth) -> Option<BlamedStep> {
        let Ending::Left { line } = self.search.ending else { return None };
        let subject = &self.search.subject;
        let has_met_no_goal = subject.goals.is_empty() || truth.goal_met.is_none();
        // What a student has pasted may be only the beginning. Two colours may clash before all is reached.
        if self.probes.is_empty() || subject.demands.restarts || !truth.is_answer_late || !has_met_no_goal {
            return None;
        }
        self.at_the_end(Breach::StopsEarly { square: self.search.entries[self.search.hand?].state }, line)
    }

    /// The lines of the tests that can end the search. On a tiny input one may never run, and shows only on a probe.
    fn stopping_tests(&self) -> BTreeSet<u32> {
        let here = self.log.iter().filter(|record| record.verb == Verb::MayStop).map(|record| record.line);
        let on_probes = self.probes.iter().map(|probe| match probe.ending {
            Ending::Left { line } => line,
            _ => None,
        });
        here.chain(on_probes).flatten().collect()
    }

    fn passes_the_target(&self) -> Option<BlamedStep> {
        let search = self.search;
        let is_goal = |entry: &Entry| entry.rests.is_some_and(|state| search.subject.is_goal(state));
        let (tick, act) = (1..)
            .zip(&search.acts)
            .find(|(_, act)| act.verb == Verb::Pop && is_goal(&search.entries[act.entry]))?;
        let goes_on = search.hand != Some(act.entry) || search.ending == Ending::Drained;
        let tests = self.stopping_tests();
        if !goes_on || tests.is_empty() {
            return None;
        }
        let line = if tests.len() == 1 { tests.first().copied() } else { None };
        Some(BlamedStep::new(Breach::PassesTarget { square: search.entries[act.entry].rests? }, line, tick))
    }

    /// On a tiny board a wall may be enqueued and lead nowhere. A probe shows whether the program goes on from walls.
    fn is_harmful_on_a_probe(&self, deviation: &Deviation) -> bool {
        let kind =
            |deviation: &Deviation| (std::mem::discriminant(&deviation.step.breach), deviation.step.line);
        let is_expanded_there = |probe: &ProgramSearch| {
            probe
                .deviations
                .iter()
                .any(|other| kind(other) == kind(deviation) && probe.entries[other.entry].has_children)
        };
        let is_a_rectangle = matches!(self.search.subject.shape, Shape::Rectangle { .. });
        deviation.step.rule == Rule::IllegalMove
            && is_a_rectangle
            && self.probes.iter().any(is_expanded_there)
    }

    fn missed_region(&self) -> Option<BlamedStep> {
        let search = self.search;
        if !search.subject.demands.restarts || search.ending != Ending::Drained || !self.is_alone {
            return None;
        }
        let square = search.subject.places().into_iter().find(|&place| search.depth_of(place).is_none())?;
        self.at_the_end(Breach::MissedRegion { square }, None)
    }

    /// Said only of a search that was seen to its end, reached all that it needs in time, and bent no rule.
    fn innocence(&self, truth: &Truth, distances: &Distances) -> Option<BlamedStep> {
        let search = self.search;
        let subject = &search.subject;
        let has_met_a_goal = truth.goal_met.is_some() && truth.goal_distance.is_some();
        let is_complete = search.ending == Ending::Drained || has_met_a_goal;
        // A depth-first order is half of that answer, and is not watched.
        if !is_complete || truth.is_answer_late || !self.is_alone || subject.demands.fixed_order {
            return None;
        }
        // Without probes the lines are a student's own, and what does no harm is let pass.
        let is_flawless = search.deviations.is_empty()
            && distances.deviations.is_empty()
            && search.entries.len() == search.best_entries.len()
            && self.probes.iter().all(|probe| self.keeping.read(probe).deviations.is_empty());
        if !self.probes.is_empty() && !is_flawless {
            return None;
        }
        // The print is to blame only if the distances are seen to be right, and the search ends where it should.
        let is_counted_rightly = self.keeping.is_known() || !subject.demands.shortest_ways;
        let ends_rightly = match search.ending {
            Ending::Drained => true,
            _ => search
                .hand
                .and_then(|hand| search.entries[hand].rests)
                .is_some_and(|state| subject.is_goal(state)),
        };
        self.at_the_end(
            Breach::Answer,
            if is_counted_rightly && ends_rightly { self.answer_line() } else { None },
        )
    }

    /// The first answer after the search's last take. The answers may all be printed after the last search.
    fn answer_line(&self) -> Option<u32> {
        let own = &self.log[self.begin..self.search.end_in_log];
        let last_take = self.begin + own.iter().rposition(|record| record.verb == Verb::Pop)?;
        self.log[last_take..].iter().find(|record| record.verb == Verb::Answer)?.line
    }
}

/// A line that rests on one jump's start rests on others too. The first time is the easiest to follow.
fn first_like(search: &ProgramSearch, step: BlamedStep) -> BlamedStep {
    let stays = |step: &BlamedStep| matches!(step.breach, Breach::StaysOnJump { .. });
    let mut steps = search.deviations.iter().map(|deviation| deviation.step);
    steps.find(|other| stays(&step) && stays(other) && other.line == step.line).unwrap_or(step)
}

/// The first needless push of the line that makes most of them. To explain slowness, they must breed further pushes.
fn repeat(search: &ProgramSearch, must_breed: bool) -> Option<BlamedStep> {
    let has_free_moves = search.entries.iter().any(|entry| {
        entry.parent.is_some()
            && entry
                .rests
                .is_some_and(|state| search.subject.moves(state).iter().any(|tried| tried.cost == 0))
    });
    let mut times: HashMap<State, u32> = HashMap::new();
    let mut repeats: Vec<&Entry> = Vec::new();
    for entry in search.entries.iter().filter(|entry| entry.rests.is_some()) {
        let count = times.entry(entry.state).or_default();
        *count += 1;
        // A start that is not marked comes once more, and a 0-1 search may find a shorter way. Neither is slow.
        let may_come_twice = has_free_moves || must_breed && search.subject.is_start(entry.state);
        if *count > 1 + u32::from(may_come_twice) && entry.parent.is_some() {
            repeats.push(entry);
        }
    }
    if must_breed && !repeats.iter().any(|entry| entry.has_children) {
        return None;
    }
    let mut by_line: HashMap<Option<u32>, u32> = HashMap::new();
    repeats.iter().for_each(|entry| *by_line.entry(entry.line).or_default() += 1);
    let (line, _) = by_line.into_iter().max_by_key(|&(line, count)| (count, line))?;
    let of_line = || repeats.iter().filter(|entry| entry.line == line);
    let entry = of_line().find(|entry| times[&entry.state] > 2).or_else(|| of_line().next())?;
    let from = search.entries[entry.parent?].state;
    let breach = Breach::Repeat { from, square: entry.state, times: times[&entry.state] };
    Some(BlamedStep::new(breach, line, entry.tick))
}
