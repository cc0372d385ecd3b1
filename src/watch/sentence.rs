//! A blamed step in English, for the command line. The page has the same sentences in `words/steps-en.ts`.

use std::fmt;

use super::step::{BlamedStep, Breach, Floor, Place};
use crate::task::FloorKind;

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        let Some(Floor { kind, number }) = self.floor else { return Ok(()) };
        let s = if number == 1 { "" } else { "s" };
        match kind {
            FloorKind::Levels => write!(f, " (floor {number})"),
            FloorKind::BrokenWalls => write!(f, " ({number} wall{s} broken)"),
            FloorKind::SpecialMoves => write!(f, " ({number} special move{s} used)"),
            FloorKind::Waypoint => {
                write!(f, " ({} the waypoint)", if number == 0 { "before" } else { "after" })
            }
            FloorKind::AlikeColours => write!(f, " ({} count)", if number == 0 { "first" } else { "second" }),
        }
    }
}

fn jump(start: &Place, end: &Place) -> &'static str {
    let number = |place: &Place| place.name.parse::<i32>().ok();
    if number(end) < number(start) { "snake" } else { "ladder" }
}

fn who(line: Option<u32>) -> String {
    line.map_or("The program".into(), |line| format!("Line {line}"))
}

impl fmt::Display for BlamedStep<Place> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let it = who(self.line);
        let if_known = |rest: &str| self.line.map_or(String::new(), |line| format!(" Line {line} {rest}."));
        let turned_away = if_known("has the test that turns it away");
        f.write_str(&match &self.breach {
            Breach::WrongStart { square } => format!("{it} begins the search on {square}, which is no start."),
            Breach::NotAMove { from, square } => {
                format!("{it} enqueues {square} from {from}. No single move leads there.")
            }
            Breach::OffBoard { from, square } => {
                format!("{it} enqueues {square} from {from}. That is off the board.")
            }
            Breach::IntoWall { from, square } => format!("{it} enqueues {square} from {from}. That is a wall."),
            Breach::AfterRival { from, square } => {
                format!("{it} enqueues {square} from {from}. The danger gets there first, or at the same time.")
            }
            Breach::StaysOnJump { from, square, end } => format!(
                "{it} enqueues {square} from {from}. A {} starts on {square}, so the token cannot stay there: it \
                 goes on to {end}.",
                jump(square, end)
            ),
            Breach::ChainsJumps { from, square, via } => format!(
                "{it} enqueues {square} from {from}. A roll takes one jump at most, so the token stops on {via}."
            ),
            Breach::MissedStart { square } => format!(
                "The search begins before the start {square} is enqueued. All starts must enter the queue first."
            ),
            Breach::MissedRegion { square } => format!(
                "{square} never enters the queue. A new search must begin on each place that is not yet reached."
            ),
            Breach::MissedMove { from, square, via, taken } => {
                let way = via.as_ref().map_or(String::new(), |via| format!(" by the {} on {via}", jump(via, square)));
                let lead = taken.map_or(format!("The search is on {from}"), |line| format!("Line {line} takes {from}"));
                format!("{lead}, and {square} is not enqueued, though it is new and one move away{way}.{turned_away}")
            }
            Breach::MissedFreeMove { from, square } => format!(
                "A free move leads from {from} to {square}, which has been enqueued only by a longer way. It must \
                 be enqueued again, and is not.{turned_away}"
            ),
            Breach::StopsEarly { square } => format!(
                "{it} ends the search after taking {square}. That is too early: the answer lies further on."
            ),
            Breach::Repeat { from, square, times } => format!(
                "{it} enqueues {square} again, from {from}. It enters the queue at least {times} times, and once \
                 is enough: mark a square as it is enqueued, and test the mark before every enqueue."
            ),
            Breach::Order { square, distance, nearer, nearest } => format!(
                "{it} takes {square}, at distance {distance}, while {nearer}, at distance {nearest}, still waits. \
                 Nearer squares must leave the queue first."
            ),
            Breach::NeighbourOrder { from, square, greater } => format!(
                "{it} enqueues {square} after {greater}, from {from}. This task wants the smaller neighbour first."
            ),
            Breach::Leftover { square } => format!(
                "{it} takes {square}, which an earlier case left in the queue. Each case needs an empty queue."
            ),
            Breach::WrongDistance { from, square, given, had, due } => format!(
                "{it} gives {square} the distance {given}. Coming from {from}, which has {had}, it should get {due}."
            ),
            Breach::Overwrite { from, square, given, earlier } => format!(
                "{it} changes the distance of {square} from {earlier} to {given}, coming from {from}. A longer \
                 distance must never replace a shorter one."
            ),
            Breach::PassesTarget { square } => format!(
                "The program takes the target {square} from the queue, and does not stop there.{}",
                if_known("has the test that ends the search")
            ),
            Breach::Answer if self.line.is_some() => format!(
                "The queue does nothing wrong here, so the fault is in how the answer is kept or printed.{}",
                if_known("gives the answer")
            ),
            Breach::Answer => "The queue does nothing wrong here. Look at how the target is tested, and at how the \
                answer is counted and printed."
                .into(),
            Breach::SlowLine { percent, runs, heavy } => format!(
                "{it} took about {percent}% of the time while the program was timed, and ran {runs} time{}. {}",
                if *runs == 1 { "" } else { "s" },
                if *heavy {
                    "Each run of it is slow. Look for work that grows with a list or a text: searching it, \
                     copying it, or removing its first item."
                } else {
                    "Each run of it is quick, so look at why it runs so often."
                }
            ),
        })
    }
}
