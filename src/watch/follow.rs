//! From the logs of a program's runs to its search on one case, and the step to blame.

use std::ops::Range;

use super::Symptom;
use super::blame::FailedSearch;
use super::distances::{Given, Keeping};
use super::fit::{self, Fit, Sample};
use super::log::{Record, Verb};
use super::reading::Reading;
use super::search::ProgramSearch;
use super::step::{BlamedStep, Breach, Rule};
use super::subject::Subject;
use super::{queue, split};
use crate::space::Shape;

/// One run of the program, and the case of its input that matters.
pub(super) struct Logged {
    pub log: Vec<Record>,
    pub subject: Subject,
    pub case: usize,
    pub case_count: usize,
}

/// A program's own search of one case.
pub(super) struct Followed {
    pub search: ProgramSearch,
    pub given: Vec<Given>,
    pub step: Option<BlamedStep>,
}

/// Follows the first run. The others are on probes. None if no queue is found whose items can be read.
pub(super) fn follow(mut runs: Vec<Logged>, symptom: Option<Symptom>) -> Option<Followed> {
    let logs = Vec::from_iter(runs.iter_mut().map(|run| std::mem::take(&mut run.log)));
    runs.iter_mut().zip(&logs).for_each(|(run, log)| run.subject.learn_words(log));
    let queues = queue::candidates(&logs);
    let mut found = Vec::new();
    for logs in &queues {
        for in_parts in [false, true] {
            let Some(samples) = samples(&runs, logs, in_parts) else { continue };
            if let Some(fits) = fit::readings(&samples)
                && !is_depth_first_half(&samples, fits[0].reading)
            {
                found.push((samples, fits, in_parts));
            }
        }
    }
    let (samples, fits, in_parts) =
        found.into_iter().min_by_key(|(_, fits, _)| (!fits[0].begins_rightly, fits[0].misfits))?;
    if ignores_its_input(&samples[1..]) {
        return None;
    }
    let second_part = if in_parts { runs[0].subject.parts().map(|[_, second]| second) } else { None };
    let read = |fit: &Fit| follow_parts(&samples, second_part.as_ref(), fit.reading, symptom);
    let mut followed = read(&fits[0]);
    // While another reading fits nearly as well and would say something else, nothing is said.
    if followed.step.is_some() && fits[1..].iter().any(|rival| read(rival).step != followed.step) {
        followed.step = None;
    }
    Some(followed)
}

/// The first is of the first run, or there are none. A probe on which the program made no search is left out.
fn samples<'a>(runs: &[Logged], logs: &'a [Vec<Record>], in_parts: bool) -> Option<Vec<Sample<'a>>> {
    let sample = |(run, log): (&Logged, &'a Vec<Record>)| {
        let subject =
            if in_parts { run.subject.parts().map(|[first, _]| first)? } else { run.subject.clone() };
        let part = split::case(log, run.case, run.case_count, subject.demands.restarts)
            .or_else(|| last_case(run, log))?;
        let has_a_take = log[part.clone()].iter().any(|record| record.verb == Verb::Pop);
        has_a_take.then_some(Sample { subject, log, part })
    };
    let mut all = runs.iter().zip(logs).map(sample);
    let first = all.next()??;
    let samples = Vec::from_iter([first].into_iter().chain(all.flatten()));
    // If probes were run and tell nothing, the failing input alone is not believed.
    (runs.len() == 1 || samples.len() > 1).then_some(samples)
}

/// In lines that a student prints, only the last case can be found: it begins with the last push of its start.
fn last_case(run: &Logged, log: &[Record]) -> Option<Range<usize>> {
    let start = run.subject.starts.first()?.0;
    let length = if matches!(run.subject.shape, Shape::Numbers { .. }) { 1 } else { 2 };
    let begins = |record: &Record| {
        record.verb == Verb::Push
            && record.container.is_none()
            && record.item.numbers.starts_with(&start[..length])
    };
    let begin = log.iter().rposition(begins)?;
    (run.case + 1 == run.case_count).then_some(begin..log.len())
}

/// A task that fixes the order also asks for a depth-first search, which may well use a stack.
fn is_depth_first_half(samples: &[Sample], reading: Reading) -> bool {
    let takes_a_farther_one = |sample: &Sample| {
        sample
            .follow(reading)
            .deviations
            .iter()
            .any(|deviation| matches!(deviation.step.breach, Breach::Order { .. }))
    };
    samples[0].subject.demands.fixed_order && samples.iter().any(takes_a_farther_one)
}

/// A program that makes the same moves on two different probes is searching a board of its own.
fn ignores_its_input(probes: &[Sample]) -> bool {
    let [one, other] = probes else { return false };
    let pushes = |sample: &Sample| {
        let records = sample.log[sample.part.clone()].iter().filter(|record| record.verb == Verb::Push);
        Vec::from_iter(records.map(|record| record.item.clone()))
    };
    pushes(one).len() > 1 && pushes(one) == pushes(other)
}

fn follow_parts(
    samples: &[Sample],
    second: Option<&Subject>,
    reading: Reading,
    symptom: Option<Symptom>,
) -> Followed {
    let mut searches = Vec::from_iter(samples.iter().map(|sample| sample.follow(reading)));
    let keeping = Keeping::settle(&searches);
    let probes = searches.split_off(1);
    let Sample { log, part, .. } = &samples[0];
    let judge = |search: ProgramSearch, begin: usize| {
        let has_others = log[search.end_in_log..part.end].iter().any(|record| record.verb == Verb::Pop);
        let is_whole = search.subject.only_floor != Some(0) && !has_others;
        let failed =
            FailedSearch { search: &search, probes: &probes, keeping, log, begin, is_alone: is_whole };
        let step = if search.has_gaps { None } else { symptom.and_then(|symptom| failed.blame(symptom)) };
        Followed { given: keeping.read(&search).given, search, step }
    };
    let first = judge(searches.remove(0), part.start);
    let Some(second) = second else { return first };
    let begin = first.search.end_in_log;
    let search = ProgramSearch::follow(second, reading, log, begin..part.end);
    let is_second_part = search.hand.is_some() && fit::begins_rightly(&search);
    if first.step.is_some() || !is_second_part {
        return first;
    }
    let mut second = judge(search, begin);
    // The first part may have bent a rule, so the queue as a whole is not called innocent.
    second.step.take_if(|step| step.rule == Rule::Answer);
    if second.step.is_some() { second } else { first }
}
