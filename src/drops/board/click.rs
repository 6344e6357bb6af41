//! A click and its whole cascade, worked out plainly with a queue of droplets. Searches use `packed`.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Board, FULL};
use crate::grid::{Cell, Direction};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ValueEnum, VariantArray, IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Rules {
    /// A droplet flies over dry cells and stops in the first wet one
    #[default]
    Splash,
    /// A droplet stops in the neighbouring cell, wet or dry
    Spread,
}

impl Rules {
    /// Whether a droplet stops in a cell that holds this many drops.
    pub fn catches(self, drops: u8) -> bool {
        self == Self::Spread || drops > 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Burst {
    /// The clicked cell bursts in wave 0.
    pub wave: u32,
    pub cell: Cell,
}

impl Board {
    /// Adds a drop to a cell of the board, runs the cascade to rest, and counts its bursts.
    pub fn click(&mut self, cell: Cell, rules: Rules) -> u32 {
        let mut bursts = 0;
        self.click_traced(cell, rules, |_| bursts += 1);
        bursts
    }

    /// The board after these clicks.
    pub fn after(&self, clicks: &[Cell], rules: Rules) -> Self {
        let mut board = self.clone();
        clicks.iter().for_each(|&cell| _ = board.click(cell, rules));
        board
    }

    /// As [`Self::click`], reporting each burst.
    pub fn click_traced(&mut self, cell: Cell, rules: Rules, mut on_burst: impl FnMut(Burst)) {
        self.water[cell] += 1;
        let mut filled = vec![cell];
        let mut droplets: Vec<(Cell, Direction)> = Vec::new();
        for wave in 0.. {
            for cell in filled.drain(..) {
                if self.water[cell] > FULL {
                    self.water[cell] = 0;
                    droplets.extend(Direction::ALL.map(|heading| (cell, heading)));
                    on_burst(Burst { wave, cell });
                }
            }
            if droplets.is_empty() {
                return;
            }
            droplets.retain_mut(|(cell, heading)| {
                *cell = cell.step(*heading);
                match self.water.get_mut(*cell) {
                    Some(drops) if rules.catches(*drops) => {
                        *drops += 1;
                        filled.push(*cell);
                        false
                    }
                    flown_over => flown_over.is_some(),
                }
            });
        }
    }
}
