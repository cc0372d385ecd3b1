//! A step that breaks a rule of breadth-first search: its facts, and its sentence in English.

use std::fmt;

use serde::Serialize;

use crate::Square;
use crate::keyword::keywords;

keywords! {
    /// The rules of breadth-first search, each named for the way of breaking it.
    pub(crate) enum Rule as "rule" {
        IllegalMove = "illegal-move",
        MissedMove = "missed-move",
        Repeat = "repeat",
        Order = "order",
        Distance = "distance",
        Answer = "answer",
    }
}

/// What went wrong. `from` is the square in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Breach {
    /// The search begins on a square that is no start.
    WrongStart {
        square: Square,
    },
    /// No move leads from one square to the other.
    NotAMove {
        from: Square,
        square: Square,
    },
    OffBoard {
        from: Square,
        square: Square,
    },
    IntoWall {
        from: Square,
        square: Square,
    },
    /// It rests on the start of a jump that leads to `end`.
    StaysOnJump {
        from: Square,
        square: Square,
        end: Square,
    },
    /// A roll's jump ends on `via`, and it takes the jump from there as well.
    ChainsJumps {
        from: Square,
        square: Square,
        via: Square,
    },
    /// A start is not in the queue when the first square leaves it.
    MissedStart {
        square: Square,
    },
    /// `via` is the start of the jump that the missed move takes.
    MissedMove {
        from: Square,
        square: Square,
        via: Option<Square>,
    },
    /// `times` counts all its enqueues in the log.
    Repeat {
        from: Square,
        square: Square,
        times: u32,
    },
    /// It takes `square` while the `nearer` one waits.
    Order {
        square: Square,
        distance: u32,
        nearer: Square,
        nearest: u32,
    },
    /// It takes a square that an earlier case left in the queue.
    Leftover {
        square: Square,
    },
    /// The distances are as the program counts them.
    WrongDistance {
        from: Square,
        square: Square,
        given: i32,
        due: i32,
    },
    Overwrite {
        from: Square,
        square: Square,
        given: i32,
        earlier: i32,
    },
    /// The queue broke no rule.
    Answer,
}

impl Breach {
    pub fn rule(self) -> Rule {
        match self {
            Self::WrongStart { .. }
            | Self::NotAMove { .. }
            | Self::OffBoard { .. }
            | Self::IntoWall { .. }
            | Self::StaysOnJump { .. }
            | Self::ChainsJumps { .. } => Rule::IllegalMove,
            Self::MissedStart { .. } | Self::MissedMove { .. } => Rule::MissedMove,
            Self::Repeat { .. } => Rule::Repeat,
            Self::Order { .. } | Self::Leftover { .. } => Rule::Order,
            Self::WrongDistance { .. } | Self::Overwrite { .. } => Rule::Distance,
            Self::Answer => Rule::Answer,
        }
    }
}

/// The step to blame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub(crate) struct Step {
    pub rule: Rule,
    /// The line of the program, where the log gives it. For a missed move, the line that took the square in hand.
    pub line: Option<u32>,
    /// The tick of the program's search that shows it.
    pub tick: u32,
    pub breach: Breach,
}

impl Step {
    pub(super) fn new(breach: Breach, line: Option<u32>, tick: u32) -> Self {
        Self { rule: breach.rule(), line, tick, breach }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let it = self.line.map_or("The program".into(), |line| format!("Line {line}"));
        let jump = |start: Square, end: Square| match (start, end) {
            (Square::Number(start), Square::Number(end)) if end < start => "snake",
            _ => "ladder",
        };
        f.write_str(&match self.breach {
            Breach::WrongStart { square } => format!("{it} begins the search on {square}, which is no start."),
            Breach::NotAMove { from, square } => {
                format!("{it} enqueues {square} from {from}. No single move leads there.")
            }
            Breach::OffBoard { from, square } => {
                format!("{it} enqueues {square} from {from}. That is off the board.")
            }
            Breach::IntoWall { from, square } => format!("{it} enqueues {square} from {from}. That is a wall."),
            Breach::StaysOnJump { from, square, end } => format!(
                "{it} enqueues {square} from {from}. A {} starts on {square}, so the token cannot stay there: it \
                 goes on to {end}.",
                jump(square, end)
            ),
            Breach::ChainsJumps { from, square, via } => format!(
                "{it} enqueues {square} from {from}. A roll takes one jump at most, so the token stops on {via}."
            ),
            Breach::MissedStart { square } => format!(
                "{it} takes the first square before the start {square} is enqueued. All starts must enter the \
                 queue first."
            ),
            Breach::MissedMove { from, square, via } => {
                let way = via.map_or(String::new(), |via| format!(" by the {} on {via}", jump(via, square)));
                format!("{it} takes {from}, and {square} is not enqueued, though it is new and one move away{way}.")
            }
            Breach::Repeat { from, square, times } => format!(
                "{it} enqueues {square} again, from {from}. It enters the queue at least {times} times, and once \
                 is enough: mark a square as it is enqueued, and test the mark before every enqueue."
            ),
            Breach::Order { square, distance, nearer, nearest } => format!(
                "{it} takes {square}, at distance {distance}, while {nearer}, at distance {nearest}, still waits. \
                 Nearer squares must leave the queue first."
            ),
            Breach::Leftover { square } => format!(
                "{it} takes {square}, which an earlier case left in the queue. Each case needs an empty queue."
            ),
            Breach::WrongDistance { from, square, given, due } => {
                format!("{it} gives {square} the distance {given}. Coming from {from}, it should get {due}.")
            }
            Breach::Overwrite { from, square, given, earlier } => format!(
                "{it} changes the distance of {square} from {earlier} to {given}, coming from {from}. A square's \
                 first distance is its shortest, and must stay."
            ),
            Breach::Answer => {
                let place = self.line.map_or(String::new(), |line| format!(" Line {line} gives the answer."));
                format!("The queue does nothing wrong here, so the fault is in how the answer is kept or printed.{place}")
            }
        })
    }
}
