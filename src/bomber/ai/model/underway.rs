//! How a real bot plays a move of the model.

use serde::{Deserialize, Serialize};

use super::{Button, Model, Move, Walk};
use crate::bomber::{ai::route::settle, sim::prelude::*};

/// A crossing that takes no longer began on the border.
const HOP: Ticks = Ticks(2);

/// A move that a real bot has begun. It steers as the model expects.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Underway {
    chosen: Move,
    pushes: bool,
    from: Cell,
    speed: Speed,
    began: Tick,
    ends: Tick,
}

impl Underway {
    /// For the tick after `now`. Its `walk` takes no account of a curse.
    pub fn intent(&self, position: Position, underfoot: Tile, now: Tick) -> Intent {
        let walk = match self.chosen.heading.map(|heading| (heading, position.off_lane(heading))) {
            Some((_, (side, off_lane))) if !self.pushes && off_lane > self.speed.0 => Some(side.opposite()),
            Some((heading, _)) => Some(heading),
            None => settle(position, underfoot == Tile::Ice, self.speed.0),
        };
        let button = self.chosen.button.filter(|_| now == self.began);
        Intent { bomb: button == Some(Button::Bomb), second: button == Some(Button::Second), ..Intent::walking(walk) }
    }

    /// The one that it walks into. The model has it choose again as soon as that is shut.
    pub fn next_cell(&self) -> Option<Cell> {
        self.chosen.heading.filter(|_| !self.pushes).map(|heading| self.from.step(heading))
    }

    pub fn is_over(&self, position: Position, now: Tick) -> bool {
        now >= self.ends || position.cell() != self.from
    }

    /// Whether it only stepped back over a border. To do so again at once would be dithering.
    pub fn has_hopped(&self, position: Position, now: Tick) -> bool {
        position.cell() != self.from && now - self.began <= HOP
    }
}

impl Model<'_> {
    /// For a real bot to play the move that this mover has just begun.
    pub fn underway(&self, index: usize, chosen: Move) -> Underway {
        let mover = &self.movers[index];
        let Walk { pushes, began, speed, .. } = mover.walk.expect("the move has begun");
        Underway {
            chosen,
            pushes,
            from: self.field.setting.patch.cell(mover.spot),
            speed,
            began,
            ends: self.turns.of(index),
        }
    }
}
