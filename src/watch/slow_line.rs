//! The line where the time goes, from the `time` records of a run.

use super::log::{Record, Verb};
use super::step::{BlamedStep, Breach, Place};

/// A shorter run says nothing about why another one was slow.
const FEWEST_MICROSECONDS: i64 = 200_000;
/// Below this share, the time is spread too evenly to name a line.
const LEAST_PERCENT: i64 = 30;
/// A plain statement takes well under one microsecond.
const MICROSECONDS_OF_A_HEAVY_LINE: i64 = 10;

pub(super) fn find(log: &[Record]) -> Option<BlamedStep<Place>> {
    let times = || log.iter().filter(|record| record.verb == Verb::Time);
    let microseconds = |record: &Record| i64::from(record.item.numbers[0].max(0));
    let total: i64 = times().map(microseconds).sum();
    let slowest = times().max_by_key(|record| microseconds(record))?;
    let runs = slowest.item.numbers[1].max(1);
    let percent = 100 * microseconds(slowest) / total.max(1);
    if total < FEWEST_MICROSECONDS || percent < LEAST_PERCENT {
        return None;
    }
    let heavy = microseconds(slowest) >= MICROSECONDS_OF_A_HEAVY_LINE * i64::from(runs);
    let breach = Breach::SlowLine { percent: percent as u32, runs: runs as u32, heavy };
    Some(BlamedStep::new(breach, slowest.line, 0))
}
