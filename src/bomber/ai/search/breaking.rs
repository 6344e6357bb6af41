//! The bricks that are about to show what they hide.

use serde::{Deserialize, Serialize};

use crate::bomber::{
    ai::survey::Survey,
    sim::{blast::trace_blast, prelude::*},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Breaking {
    /// Those that the bombs would burn where they lie.
    pub doomed: Vec<Cell>,
    /// Those that burn now. They look like any burning floor, so a bot has to remember them.
    burning: Vec<Cell>,
}

impl Breaking {
    pub fn of(survey: &Survey, last: Option<&Self>) -> Self {
        let mut doomed = Vec::new();
        for seen in &survey.bombs {
            let note = |cell, _| doomed.extend(Some(cell).filter(|&cell| survey.tile(cell) == Tile::Brick));
            trace_blast(seen.at, seen.bomb, |cell| survey.tile(cell), note);
        }
        doomed.sort();
        doomed.dedup();
        let burns = |cell: &Cell| survey.flames.iter().any(|(burning, _)| burning == cell);
        Self { doomed, burning: last.into_iter().flat_map(Self::cells).filter(burns).collect() }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.doomed.iter().chain(&self.burning).copied()
    }
}
