//! Where a fight for training starts: two or three players close together, some way into a round.

use bevy::prelude::World;
use strum::VariantArray;

use crate::{
    bomber::{
        ai::{
            model::Patch,
            survey::{SeenBody, Survey, Surveyor},
        },
        arena::{built_in, built_in_names},
        sim::{self, items::skull::Curse, prelude::*, setup::Setup},
    },
    ecs::{Dice, headless_world},
    grid::distances,
};

const CLASSIC_PERCENT: u32 = 45;
const THREE_PERCENT: u32 = 15;
const SUDDEN_DEATH_PERCENT: u32 = 28;
const CURSED_PERCENT: u32 = 6;
/// The steps from the first player to the others, at most.
const APART: u32 = 11;
const MOST_ITEMS: u32 = 22;

pub struct Opening {
    /// With all the closings that are to come, if it is in sudden death.
    pub survey: Survey,
    pub patch: Patch,
}

pub struct Openings {
    world: World,
    classic: Arena,
    arenas: Vec<Arena>,
}

impl Default for Openings {
    fn default() -> Self {
        let arenas = built_in_names().into_iter().filter_map(|name| built_in(name, 0));
        Self {
            world: headless_world(sim::plugin),
            classic: built_in("classic", 0).expect("it is built in"),
            arenas: arenas.filter(|arena| arena.spawns().len() > 1).collect(),
        }
    }
}

impl Openings {
    pub fn deal(&mut self, dice: &mut Dice) -> Opening {
        loop {
            let mut survey = self.arena_in_play(dice);
            let Some(first) = dice.pick(&Vec::from_iter(survey.tiles.cells_where(|tile| tile.is_ground()))) else {
                continue;
            };
            let patch = Patch::around(first, &survey.tiles);
            let is_near =
                |cell, steps| steps <= APART && survey.tile(cell).is_ground() && !patch.spots([cell]).is_empty();
            let near = Vec::from_iter(distances(survey.tiles.size(), [first], is_near).cells_where(Option::is_some));
            if near.len() < 8 {
                continue;
            }
            let items = dice.below(MOST_ITEMS).min(dice.below(2 * MOST_ITEMS));
            for (seat, body) in survey.bodies.iter_mut().enumerate() {
                let cell = dice.pick(&near).filter(|_| seat > 0).unwrap_or(first);
                body.position = Position::centre_of(cell);
                equip(body, items * (50 + dice.below(100)) / 100, survey.now, &survey.tuning, dice);
            }
            return Opening { survey, patch };
        }
    }

    /// With some of its bricks gone, and perhaps some of its cells closed.
    fn arena_in_play(&mut self, dice: &mut Dice) -> Survey {
        let other = &self.arenas[dice.below(self.arenas.len() as u32) as usize];
        let mut arena = if dice.percent(CLASSIC_PERCENT) { &self.classic } else { other }.clone();
        arena.monsters.clear();
        arena.bombs.clear();
        arena.items.clear();
        let seats = 2 + usize::from(dice.percent(THREE_PERCENT));
        Setup::battle(arena, seats, dice.seed()).without_countdown().load(&mut self.world);
        self.world.clear_trackers();
        let look = |surveyor: Surveyor| (surveyor.survey(), surveyor.all_closings());
        let (mut survey, closings) = self.world.run_system_cached(look).expect("a round is loaded");
        let mut left_percent = dice.below(100).min(dice.below(150));
        if dice.percent(SUDDEN_DEATH_PERCENT) {
            let to_come = 6 + dice.below(closings.len() as u32).min(dice.below(60)) as usize;
            let (past, to_come) = closings.split_at(closings.len().saturating_sub(to_come));
            past.iter().for_each(|&(_, cell)| survey.tiles[cell] = Tile::Steel);
            survey.now = to_come[0].0 - Ticks(1 + dice.below(15));
            survey.closings = to_come.to_vec();
            left_percent /= 3;
        }
        let is_broken = |tile: Tile, dice: &mut Dice| tile == Tile::Brick && !dice.percent(left_percent);
        survey.tiles = survey.tiles.map(|&tile| if is_broken(tile, dice) { Tile::Floor } else { tile });
        survey
    }
}

fn equip(body: &mut SeenBody, items: u32, now: Tick, tuning: &Tuning, dice: &mut Dice) {
    let (_, powers) = body.player.as_mut().expect("the monsters are gone");
    let weights = Vec::from_iter(ItemKind::VARIANTS.iter().map(|kind| kind.rules().weight));
    for _ in 0..items {
        let kind = ItemKind::VARIANTS[dice.weighted(&weights)];
        powers.gain(kind, tuning);
        body.shield = body.shield.or((kind == ItemKind::Shield).then_some(Shield::ITEM));
    }
    let curse = dice.pick(Curse::VARIANTS).filter(|_| dice.percent(CURSED_PERCENT));
    body.cursed = curse.map(|curse| Cursed { curse, until: now + Ticks(dice.below(tuning.curse.0)) });
}
