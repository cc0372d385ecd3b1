//! Looks for a board that meets a plan: it draws one, and keeps each small change that leaves it no further off.

use super::criteria::Plan;
use super::dice::Dice;
use super::effort::Effort;
use super::sketch::Sketch;
use crate::board::Board;
use crate::search::recording::Recording;
use crate::{Position, Problem};

/// The work after which a finder gives up, in squares searched. It is no time, so that all machines agree.
const BUDGET: u32 = 4_000_000;
/// What trying a board costs besides its squares.
const COST_OF_A_TRY: u32 = 50;
/// After this many changes that bring it no nearer, a sketch is thrown away.
const PATIENCE: u32 = 100;

/// How far a board is from the plan. A twist is rarer than the usual effort, so it weighs more and is kept once it is had.
type Miss = u32;
const UNUSUAL_EFFORT: Miss = 1;
const NO_TWIST: Miss = 2;

fn wrong_distance(gap: u32) -> Miss {
    gap.saturating_add(UNUSUAL_EFFORT + NO_TWIST)
}

pub(super) struct Finder<'a> {
    plan: &'a Plan,
    /// Without it, any effort will do.
    usual: Option<Effort>,
    dice: &'a mut Dice,
    spent: u32,
}

impl<'a> Finder<'a> {
    pub fn new(plan: &'a Plan, usual: Option<Effort>, dice: &'a mut Dice) -> Self {
        Self { plan, usual, dice, spent: 0 }
    }

    /// `None` once the budget is spent.
    pub fn next_board(&mut self) -> Option<(Problem, Effort)> {
        while self.spent < BUDGET {
            let mut sketch = Sketch::draw(self.plan, self.dice);
            let (mut least, mut idle, mut latest_change) = (Miss::MAX, 0, None);
            while idle < PATIENCE && self.spent < BUDGET {
                self.spent += self.plan.empty.board.square_count() + COST_OF_A_TRY;
                let miss = match self.try_out(&sketch) {
                    Ok(found) => return Some(found),
                    Err(miss) => miss,
                };
                if miss > least
                    && let Some(change) = latest_change
                {
                    sketch.undo(change);
                }
                idle = if miss < least { 0 } else { idle + 1 };
                least = least.min(miss);
                latest_change = Some(sketch.change(self.dice));
            }
        }
        None
    }

    fn try_out(&mut self, sketch: &Sketch) -> Result<(Problem, Effort), Miss> {
        let Plan { empty, distance, twist } = self.plan;
        let mut flood = Recording::new(sketch.flood(empty).ok_or(Miss::MAX)?).map_err(|_| Miss::MAX)?;
        flood.reach(Position::End);
        // A graph is wanted in one piece.
        if let Board::Graph(graph) = &empty.board
            && flood.found_count() < graph.size
        {
            return Err(wrong_distance(graph.size - flood.found_count()));
        }
        let ranks = if self.plan.has_fixed_target() {
            let target = empty.target.and_then(|cell| flood.found_at(cell).zip(flood.rank(cell)));
            let (tick, rank) = target.ok_or(Miss::MAX)?;
            match flood.distance_found_at(tick).abs_diff(*distance) {
                0 => rank..rank + 1,
                gap => return Err(wrong_distance(gap)),
            }
        } else if *distance < flood.layer_count() {
            flood.layer_ranks(*distance)
        } else {
            return Err(wrong_distance(distance - (flood.layer_count() - 1)));
        };

        let is_usual =
            |&rank: &u32| self.usual.is_none_or(|usual| Effort::to_reach(&flood, rank).is_near(usual));
        let usual_ranks: Vec<_> = ranks.clone().filter(is_usual).collect();
        let rank = usual_ranks.get(self.dice.below(usual_ranks.len())).copied().unwrap_or(ranks.start);
        let (target, effort) = (flood.order()[rank as usize], Effort::to_reach(&flood, rank));
        let problem = Problem { target: Some(target), ..flood.problem };
        let lacks_twist = twist.is_some_and(|twist| !twist.holds(&problem, *distance));
        match Miss::from(usual_ranks.is_empty()) * UNUSUAL_EFFORT + Miss::from(lacks_twist) * NO_TWIST {
            0 => Ok((problem, effort)),
            miss => Err(miss),
        }
    }
}
