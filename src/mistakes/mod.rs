//! Classic ways of getting breadth-first search wrong.

use crate::keyword::keywords;

keywords! {
    pub(crate) enum Mistake as "mistake" {
        LateMark = "late-mark",
        NeverMark = "never-mark",
        Stack = "stack",
        CountDequeues = "count-dequeues",
        NeighbourTest = "neighbour-test",
        WrongMove = "wrong-move",
        OffByOne = "off-by-one",
        OptionalJumps = "optional-jumps",
        IgnoreSnakes = "ignore-snakes",
        AvoidSnakes = "avoid-snakes",
        ChainedJumps = "chained-jumps",
        MarkLanding = "mark-landing",
    }
}
