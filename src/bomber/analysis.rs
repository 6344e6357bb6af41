//! Plays a scenario through the game's own systems, and reports what happened.

use bevy::prelude::*;
use rustc_hash::FxHashMap;

use super::{
    ai::{forecast::Forecast, paths::SafeGround, survey::Survey},
    play::{Game, RoundConfig},
    sim::{fuse::Detonated, prelude::*},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blast {
    pub tick: Tick,
    pub at: Cell,
    /// In reading order.
    pub cells: Vec<Cell>,
    pub id: Id,
    /// The bomb whose flame cut its fuse short.
    pub lit_by: Option<Id>,
}

pub struct Analysis {
    /// By time, then cell.
    pub blasts: Vec<Blast>,
    pub tiles_after: Grid<Tile>,
    /// The arena at the moment asked about.
    pub moment: Survey,
    pub forecast: Forecast,
}

impl Analysis {
    pub fn of(arena: Arena, moment: Tick, seed: u64) -> Self {
        let mut game = Game::new(&RoundConfig::scenario(arena, seed));
        let mut blasts = Vec::new();
        let mut seen = None;
        while game.outcome().is_none() {
            if game.now() == moment {
                seen = Some(game.survey());
            }
            game.step();
            blasts.extend(game.last_blasts());
        }
        let after = game.survey();
        let tiles_after = after.tiles.clone();
        let moment = seen.unwrap_or(after);
        Self { blasts, tiles_after, forecast: Forecast::of(&moment), moment }
    }

    pub fn safe_path(&self, from: Cell, to: Cell) -> Option<Vec<Cell>> {
        let stands = from == to || self.moment.tile(from).is_ground();
        let ground = SafeGround { survey: &self.moment, forecast: &self.forecast, through_bricks: false };
        stands.then(|| ground.shortest_path(from, &[to]))?
    }
}

impl Game {
    /// The blasts of the tick just played, read from the flames that they left.
    pub fn last_blasts(&mut self) -> Vec<Blast> {
        let tick = self.now();
        let detonations = self.world.resource::<Messages<Detonated>>().iter_current_update_messages();
        let (turns, mut blasts): (FxHashMap<Id, usize>, Vec<Blast>) = (0..)
            .zip(detonations)
            .map(|(turn, &Detonated { id, at, lit_by, .. })| {
                ((id, turn), Blast { tick, at, cells: Vec::new(), id, lit_by })
            })
            .unzip();
        if !blasts.is_empty() {
            for (at, flame) in self.world.query::<(&At, &Flame)>().iter(&self.world) {
                turns.get(&flame.source).into_iter().for_each(|&turn| blasts[turn].cells.push(at.0));
            }
        }
        blasts.iter_mut().for_each(|blast| blast.cells.sort_unstable());
        blasts
    }
}
