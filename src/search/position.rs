//! Places in time, and the steps between them.

use std::fmt;
use std::str::FromStr;

use super::recording::Recording;
use crate::error::{Error, Fault, excerpt};
use crate::keyword::keywords;

keywords! {
    /// How far one step goes.
    pub enum Grain as "grain" {
        /// Until the queue is exactly the next layer.
        Layer = "layer",
        /// Until one more square has tried all its moves.
        Square = "square",
        /// One tick.
        Move = "move",
    }
}

/// A place in a search, written `layer:2`, `square:17`, `move:130` or `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Position {
    /// The queue is exactly this layer.
    Layer(u32),
    /// This many squares have tried all their moves.
    Square(u32),
    /// This tick.
    Move(u32),
    /// The last tick.
    End,
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Layer(layer) => write!(f, "layer:{layer}"),
            Self::Square(count) => write!(f, "square:{count}"),
            Self::Move(tick) => write!(f, "move:{tick}"),
            Self::End => f.write_str("end"),
        }
    }
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let numbered = text
            .trim()
            .split_once(':')
            .filter(|(_, digits)| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()));
        // A number too large to hold is beyond the end of any search.
        match numbered.map(|(grain, digits)| (grain, digits.parse().unwrap_or(u32::MAX))) {
            Some(("layer", layer)) => Ok(Self::Layer(layer)),
            Some(("square", count)) => Ok(Self::Square(count)),
            Some(("move", tick)) => Ok(Self::Move(tick)),
            _ if text.trim() == "end" => Ok(Self::End),
            _ => {
                let example = "layer:2 | square:17 | move:130 | end";
                Err(Fault::BadValue { key: "at", value: excerpt(text), example }.into())
            }
        }
    }
}

impl Recording {
    /// The tick of a position, if it is recorded already.
    pub fn locate(&self, position: Position) -> Option<u32> {
        let tick = match position {
            Position::Layer(layer) if layer < self.layer_count() => self.layer_tick(layer),
            Position::Square(count) => self.turn_tick(count),
            Position::Move(tick) => tick,
            Position::Layer(_) | Position::End => u32::MAX,
        };
        (tick <= self.last_tick() || self.is_complete()).then(|| tick.min(self.last_tick()))
    }

    /// The tick of a position, recording up to it first.
    pub fn try_reach(&mut self, position: Position) -> Result<u32, Error> {
        loop {
            if let Some(tick) = self.locate(position) {
                return Ok(tick);
            }
            self.advance(4096)?;
        }
    }

    /// The same for a small board, or where running out of memory may end the program.
    pub fn reach(&mut self, position: Position) -> u32 {
        self.try_reach(position).expect("there is memory to list the layers")
    }

    pub fn stop_after(&self, tick: u32, grain: Grain, steps: u32) -> Position {
        match grain {
            Grain::Layer => Position::Layer(self.layer_at(tick).saturating_add(steps)),
            Grain::Square => Position::Square(self.turns_done(tick).saturating_add(steps)),
            Grain::Move => Position::Move(tick.saturating_add(steps)),
        }
    }

    pub fn stop_before(&self, tick: u32, grain: Grain) -> Position {
        self.stop_after(tick.saturating_sub(1), grain, 0)
    }

    /// The coarsest position that means exactly this tick.
    pub fn position_of(&self, tick: u32) -> Position {
        let layer = self.layer_at(tick);
        if self.is_end(tick) {
            Position::End
        } else if self.layer_tick(layer) == tick {
            Position::Layer(layer)
        } else if self.turn_tick(self.turns_done(tick)) == tick {
            Position::Square(self.turns_done(tick))
        } else {
            Position::Move(tick)
        }
    }
}
