//! Small boards on which mistakes show. Students try them on their own programs, so each is one that a judge could set.

use super::Mistake;
use super::comparison::{Comparison, Verdict};
use crate::Problem;
use crate::board::{Board, Look};
use crate::problem::fields::{self, Value};

/// A board is passed over if the two searches need more ticks than this.
const MOST_TICKS: u32 = 100_000;
/// How many times the right search's enqueues make a slow search worth showing.
const MUCH_SLOWER: u32 = 5;

/// Boards of one judge, as links: the keys that they share, then those of each.
struct BoardList {
    shared: &'static str,
    boards: &'static [&'static str],
}

/// Of side 8, which the judges that name chess squares accept too.
const KNIGHT: BoardList = BoardList {
    shared: "size=8",
    boards: &["target=0,7", "target=2,0", "target=0,0", "start=0,1&target=2,0", "start=6,1&target=7,0"],
};
const BOJ_16928: BoardList = BoardList {
    shared: "board=snakes",
    boards: &["jumps=2-87,9-6", "jumps=7-88,94-92", "jumps=2-60,30-98,65-25", "jumps=15-76,9-6,10-7,11-8"],
};
const LEETCODE_909: BoardList = BoardList {
    shared: "board=snakes",
    boards: &[
        "size=16&jumps=2-6,8-3",
        "size=16&jumps=5-6,9-4",
        "size=25&jumps=2-19",
        "size=25&jumps=7-2",
        "size=25&jumps=2-12,12-24",
        "size=36&jumps=9-6,10-7,11-8",
        "size=49&jumps=2-27,28-20,21-49",
    ],
};
const GFG_SNAKES: BoardList = BoardList {
    shared: "board=snakes&size=30",
    boards: &[
        "jumps=2-12,9-3",
        "jumps=9-11,22-18",
        "jumps=11-12,19-25,7-6",
        "jumps=6-7,17-21,8-5",
        "jumps=2-21,20-29,22-19,23-3,24-4,25-5,26-6,27-7",
    ],
};
/// From corner to corner, as at BOJ 2178.
const FOUR_WAY_MAZES: BoardList = BoardList {
    shared: "board=grid",
    boards: &["size=3", "size=5&walls=4,3", "size=3x5", "size=3x6&walls=0,1;1,1;1,4;2,4"],
};
const EIGHT_WAY_MAZES: BoardList = BoardList {
    shared: "board=grid&leap=0,1;1,1",
    boards: &[
        "size=4",
        "size=4&walls=1,0;1,1;2,1",
        "size=4&walls=1,0;1,3;2,1;2,2;2,3",
        "size=3&walls=1,0;1,1;1,2",
        "size=1",
    ],
};
/// With no side over 10, as at LeetCode 994.
const SPREADS: BoardList = BoardList {
    shared: "board=grid&target=none",
    boards: &[
        "size=3",
        "size=3x4&start=0,2",
        "size=3&starts=0,0;2,2",
        "size=3&starts=0,1;1,1",
        "size=4&start=0,3&walls=1,2;2,3",
        "size=10&starts=0,0;0,1;0,2;0,3;0,4;0,5;0,6;0,7;0,8;0,9",
    ],
};
const GRAPHS: BoardList = BoardList {
    shared: "board=graph",
    boards: &[
        "edges=s-a,s-b,b-c,c-d,d-t,a-t&target=t",
        "edges=s-a,a-b,b-s&target=s",
        // Each of six pairs is joined to all of the next, so the ways to a node double from pair to pair.
        "edges=1-2,1-3,2-4,2-5,3-4,3-5,4-6,4-7,5-6,5-7,6-8,6-9,7-8,7-9,8-10,8-11,9-10,9-11,10-12,10-13,11-12,11-13,12-14,13-14&target=14",
        "edges=a-b,b-c,c-d,d-e&starts=a,e&target=d",
    ],
};

// No judge sets these. They are for mistakes that no judge's board of the same kind exposes.
const OTHER_SNAKES: BoardList =
    BoardList { shared: "board=snakes", boards: &["size=16&target=1", "size=25&start=3&jumps=3-25,4-1"] };
const OTHER_KNIGHT: BoardList = BoardList { shared: "size=8", boards: &["starts=0,0;6,5"] };

impl BoardList {
    fn problems(&self) -> impl Iterator<Item = Problem> {
        self.boards.iter().filter_map(|own| {
            // Not by the link reader, which the embeddable script does without.
            let pairs = self.shared.split('&').chain(own.split('&')).filter_map(|pair| pair.split_once('='));
            let fields: Vec<_> = pairs.map(|(key, text)| (key.into(), Value::Text(text.into()))).collect();
            fields::read(&fields).ok()
        })
    }

    /// The first board on which the mistake is wrong, or else the first on which it is much slower.
    fn exposing(&self, mistake: Mistake) -> Option<Problem> {
        let mut slow = None;
        for problem in self.problems() {
            let Some(outcome) = Comparison::new(&problem, Some(mistake)).advance(MOST_TICKS) else {
                continue;
            };
            match outcome.verdict {
                Verdict::Wrong => return Some(problem),
                Verdict::Slow if outcome.enqueues > MUCH_SLOWER * outcome.right_enqueues => {
                    slow = slow.or(Some(problem));
                }
                _ => {}
            }
        }
        slow
    }
}

/// The lists with boards of this kind. That of the judge from which this board seems to come is first.
fn lists_for(like: &Problem) -> &'static [BoardList] {
    match &like.board {
        Board::Snakes(track) if track.size == 30 => &[GFG_SNAKES, BOJ_16928, LEETCODE_909, OTHER_SNAKES],
        Board::Snakes(track) if track.size != 100 && track.size.isqrt().pow(2) == track.size => {
            &[LEETCODE_909, BOJ_16928, OTHER_SNAKES]
        }
        Board::Snakes(_) => &[BOJ_16928, LEETCODE_909, OTHER_SNAKES],
        Board::Graph(_) => &[GRAPHS],
        Board::Rectangle(rect) if rect.look == Look::Chess => &[KNIGHT, OTHER_KNIGHT],
        Board::Rectangle(_) if like.target.is_none() => &[SPREADS, FOUR_WAY_MAZES, EIGHT_WAY_MAZES],
        Board::Rectangle(rect) if rect.leaps().len() > 1 => &[EIGHT_WAY_MAZES, FOUR_WAY_MAZES, SPREADS],
        Board::Rectangle(_) => &[FOUR_WAY_MAZES, EIGHT_WAY_MAZES, SPREADS],
    }
}

impl Mistake {
    /// A board of the same kind on which it is wrong, or else much slower. None if it does not apply to `like`.
    pub fn counterexample(self, like: &Problem) -> Option<Problem> {
        let lists = if self.applies_to(like) { lists_for(like) } else { &[] };
        lists.iter().find_map(|list| list.exposing(self))
    }
}

#[cfg(all(test, feature = "reader"))]
mod tests;
