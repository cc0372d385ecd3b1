//! Where a mistaken program believes that a move leads.

use super::Mistake;
use crate::board::{Cell, Ground, Landing, Rectangle, Square, Track};

pub(super) fn leap(rect: &Rectangle, from: Cell, index: u32, mistake: Option<Mistake>) -> Landing {
    let mut change = rect.moves()[index as usize];
    if mistake == Some(Mistake::WrongMove) && index as usize + 1 == rect.moves().len() {
        change = if change.1 == 0 { (-change.0, 0) } else { (change.0, -change.1) };
    }
    let (row, col) = rect.place(from);
    let (row, col) = if mistake == Some(Mistake::SwappedAxes) { (col, row) } else { (row, col) };
    let (row, col) = (row as i32 + change.0, col as i32 + change.1);
    let mut landing = rect.landing_on(row, col);
    match mistake {
        Some(Mistake::OffByOne) if row == 0 || col == 0 => landing.ground = Ground::OffBoard,
        Some(Mistake::WideBound) => {
            landing.ground = rect.rim_cell(row, col).map_or(landing.ground, Ground::Open);
        }
        _ => {}
    }
    landing
}

/// A roll that stays where the die lands, whatever starts there.
pub(super) fn roll_without_jump(from: Cell, roll: u32) -> Landing {
    let landed = from + roll;
    Landing { to: Square::Number(landed as i32), ground: Ground::Open(landed), roll: Some(roll), via: None }
}

/// Also says how many jumps it followed after the first. More than the track has squares means a circle.
pub(super) fn roll(track: &Track, from: Cell, roll: u32, mistake: Option<Mistake>) -> (Landing, u32) {
    let mut landing = track.landing(from, roll);
    let mut further_jumps = 0;
    if let Some(mut end) = track.jump_from(from + roll) {
        let is_snake = end < from + roll;
        match mistake {
            Some(Mistake::IgnoreSnakes) if is_snake => landing = roll_without_jump(from, roll),
            Some(Mistake::AvoidSnakes) if is_snake => landing.ground = Ground::Wall,
            Some(Mistake::ChainedJumps) => {
                while further_jumps <= track.size
                    && let Some(next) = track.jump_from(end)
                {
                    end = next;
                    further_jumps += 1;
                }
                (landing.to, landing.ground) = (Square::Number(end as i32), Ground::Open(end));
            }
            _ => {}
        }
    }
    (landing, further_jumps)
}
