//! The facts of a step that breaks a rule of breadth-first search.

use serde::Serialize;

use crate::Square;
use crate::keyword::keywords;
use crate::space::State;
use crate::task::FloorKind;

keywords! {
    /// The rules of breadth-first search, each named for the way of breaking it.
    pub(crate) enum Rule as "rule" {
        IllegalMove = "illegal-move",
        MissedMove = "missed-move",
        Repeat = "repeat",
        Order = "order",
        Distance = "distance",
        Answer = "answer",
        SlowLine = "slow-line",
    }
}

/// A state as the student is told of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub(crate) struct Place {
    /// As the statement writes it, without its floor.
    pub name: String,
    pub floor: Option<Floor>,
    /// On the picture, if that has it.
    pub square: Option<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Floor {
    pub kind: FloorKind,
    pub number: i32,
}

/// What went wrong. `from` is the square in hand. `P` is a state, or a [`Place`] once it is to be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Breach<P = State> {
    /// The search begins on a square that is no start.
    WrongStart {
        square: P,
    },
    /// No move leads from one square to the other.
    NotAMove {
        from: P,
        square: P,
    },
    OffBoard {
        from: P,
        square: P,
    },
    IntoWall {
        from: P,
        square: P,
    },
    /// A rival, such as a fire, is there no later.
    AfterRival {
        from: P,
        square: P,
    },
    /// It rests on the start of a jump that leads to `end`.
    StaysOnJump {
        from: P,
        square: P,
        end: P,
    },
    /// A roll's jump ends on `via`, and it takes the jump from there as well.
    ChainsJumps {
        from: P,
        square: P,
        via: P,
    },
    /// A start is not in the queue when the first square leaves it.
    MissedStart {
        square: P,
    },
    /// No search begins on a square, or reaches it.
    MissedRegion {
        square: P,
    },
    /// `via` is the start of the jump that the missed move takes, and `taken` the line that took `from`.
    MissedMove {
        from: P,
        square: P,
        via: Option<P>,
        taken: Option<u32>,
    },
    /// A move that costs nothing leads to a square that has been enqueued only by a longer way.
    MissedFreeMove {
        from: P,
        square: P,
    },
    /// The search ends with `square` in hand, and has not reached all that it needs.
    StopsEarly {
        square: P,
    },
    /// `times` counts all its enqueues in the log.
    Repeat {
        from: P,
        square: P,
        times: u32,
    },
    /// It takes `square` while the `nearer` one waits.
    Order {
        square: P,
        distance: u32,
        nearer: P,
        nearest: u32,
    },
    /// It enqueues `square` after the `greater` one, where smaller neighbours must come first.
    NeighbourOrder {
        from: P,
        square: P,
        greater: P,
    },
    /// It takes a square that an earlier case left in the queue.
    Leftover {
        square: P,
    },
    /// The distances are as the program counts them. `had` is that of `from`.
    WrongDistance {
        from: P,
        square: P,
        given: i32,
        had: i32,
        due: i32,
    },
    Overwrite {
        from: P,
        square: P,
        given: i32,
        earlier: i32,
    },
    /// It takes the target, and the test that could end the search does not.
    PassesTarget {
        square: P,
    },
    /// The queue broke no rule.
    Answer,
    /// One line takes `percent` of the time. It is `heavy` if each of its `runs` takes long.
    SlowLine {
        percent: u32,
        runs: u32,
        heavy: bool,
    },
}

impl<P> Breach<P> {
    pub fn rule(&self) -> Rule {
        match self {
            Self::WrongStart { .. }
            | Self::NotAMove { .. }
            | Self::OffBoard { .. }
            | Self::IntoWall { .. }
            | Self::AfterRival { .. }
            | Self::StaysOnJump { .. }
            | Self::ChainsJumps { .. } => Rule::IllegalMove,
            Self::MissedStart { .. }
            | Self::MissedRegion { .. }
            | Self::MissedMove { .. }
            | Self::MissedFreeMove { .. }
            | Self::StopsEarly { .. } => Rule::MissedMove,
            Self::Repeat { .. } => Rule::Repeat,
            Self::Order { .. } | Self::NeighbourOrder { .. } | Self::Leftover { .. } => Rule::Order,
            Self::WrongDistance { .. } | Self::Overwrite { .. } => Rule::Distance,
            Self::PassesTarget { .. } | Self::Answer => Rule::Answer,
            Self::SlowLine { .. } => Rule::SlowLine,
        }
    }

    pub fn map<Q>(self, to: impl Fn(P) -> Q) -> Breach<Q> {
        use Breach::*;
        match self {
            WrongStart { square } => WrongStart { square: to(square) },
            NotAMove { from, square } => NotAMove { from: to(from), square: to(square) },
            OffBoard { from, square } => OffBoard { from: to(from), square: to(square) },
            IntoWall { from, square } => IntoWall { from: to(from), square: to(square) },
            AfterRival { from, square } => AfterRival { from: to(from), square: to(square) },
            StaysOnJump { from, square, end } => {
                StaysOnJump { from: to(from), square: to(square), end: to(end) }
            }
            ChainsJumps { from, square, via } => {
                ChainsJumps { from: to(from), square: to(square), via: to(via) }
            }
            MissedStart { square } => MissedStart { square: to(square) },
            MissedRegion { square } => MissedRegion { square: to(square) },
            MissedMove { from, square, via, taken } => {
                MissedMove { from: to(from), square: to(square), via: via.map(&to), taken }
            }
            MissedFreeMove { from, square } => MissedFreeMove { from: to(from), square: to(square) },
            StopsEarly { square } => StopsEarly { square: to(square) },
            Repeat { from, square, times } => Repeat { from: to(from), square: to(square), times },
            Order { square, distance, nearer, nearest } => {
                Order { square: to(square), distance, nearer: to(nearer), nearest }
            }
            NeighbourOrder { from, square, greater } => {
                NeighbourOrder { from: to(from), square: to(square), greater: to(greater) }
            }
            Leftover { square } => Leftover { square: to(square) },
            WrongDistance { from, square, given, had, due } => {
                WrongDistance { from: to(from), square: to(square), given, had, due }
            }
            Overwrite { from, square, given, earlier } => {
                Overwrite { from: to(from), square: to(square), given, earlier }
            }
            PassesTarget { square } => PassesTarget { square: to(square) },
            Answer => Answer,
            SlowLine { percent, runs, heavy } => SlowLine { percent, runs, heavy },
        }
    }
}

/// The step to blame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub(crate) struct BlamedStep<P = State> {
    pub rule: Rule,
    /// The line to look at, where that is known. For a missed move, it is the test that turned the move away.
    pub line: Option<u32>,
    /// The tick of the program's search that shows it.
    pub tick: u32,
    pub breach: Breach<P>,
}

impl<P> BlamedStep<P> {
    pub(super) fn new(breach: Breach<P>, line: Option<u32>, tick: u32) -> Self {
        Self { rule: breach.rule(), line, tick, breach }
    }
}
