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

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Burst {
    /// The clicked cell bursts in wave 0.
    pub wave: u32,
    #[serde(rename = "at")]
    pub cell: Cell,
    /// The bursts whose droplets landed in it in that wave, in reading order. The clicked cell has none.
    pub set_off_by: Vec<Cell>,
}

impl Board {
    /// Adds a drop to a cell of the board, runs the cascade to rest, and counts its bursts.
    pub fn click(&mut self, cell: Cell, rules: Rules) -> u32 {
        let mut bursts = 0;
        self.cascade(cell, rules, |_, _, _| bursts += 1);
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
        self.cascade(cell, rules, |wave, cell, sources| {
            let mut set_off_by: Vec<Cell> = sources.collect();
            set_off_by.sort_unstable();
            on_burst(Burst { wave, cell, set_off_by });
        });
    }

    fn cascade(
        &mut self,
        cell: Cell,
        rules: Rules,
        mut on_burst: impl FnMut(u32, Cell, &mut dyn Iterator<Item = Cell>),
    ) {
        self.water[cell] += 1;
        // Each with the burst that it comes from.
        let mut filled: Vec<(Cell, Option<Cell>)> = vec![(cell, None)];
        let mut droplets: Vec<(Cell, Direction, Cell)> = Vec::new();
        for wave in 0.. {
            for &(cell, _) in &filled {
                if self.water[cell] > FULL {
                    self.water[cell] = 0;
                    droplets.extend(Direction::ALL.map(|heading| (cell, heading, cell)));
                    let sources = filled.iter().filter(|landed| landed.0 == cell).filter_map(|landed| landed.1);
                    on_burst(wave, cell, &mut { sources });
                }
            }
            filled.clear();
            if droplets.is_empty() {
                return;
            }
            droplets.retain_mut(|(cell, heading, source)| {
                *cell = cell.step(*heading);
                match self.water.get_mut(*cell) {
                    Some(drops) if rules.catches(*drops) => {
                        *drops += 1;
                        filled.push((*cell, Some(*source)));
                        false
                    }
                    flown_over => flown_over.is_some(),
                }
            });
        }
    }
}
