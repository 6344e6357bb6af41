//! How much each cell draws a bot, for the sake of what lies too far ahead for its search to see.

use super::weights::{Weights, worth_of_items};
use crate::{
    bomber::{
        ai::{
            bitboard::Window,
            model::{Model, Mover},
            survey::SeenBody,
        },
        arena::dig_distances,
        sim::prelude::*,
    },
    grid::{Bits, CellSet},
};

/// A lure is less than the thing itself, or the bot would stay beside it and never take it.
const ITEM_PERCENT: i32 = 95;
const BRICK_PERCENT: i32 = 70;
/// What is left of a lure after each step.
const FADE_PERCENT: i32 = 84;
/// A bomb is worth laying only where there is cover within so many steps.
const COVER_STEPS: u32 = 6;
/// Nearer than this to a rival, the search knows better where to be.
const NEAR_ENOUGH: u32 = 2;
const EACH_STEP_TO_THE_LAST_CELL: i32 = -30;
/// The same once that cell is this soon to close.
const EACH_STEP_IN_THE_FINALE: i32 = -60;
const FINALE: Ticks = Ticks::from_seconds(15);

type ByCell = [i32; Window::AREA];

pub struct Lures {
    window: Window,
    /// Of items and rivals.
    always: ByCell,
    /// Of bricks, for one with a bomb to lay.
    digging: ByCell,
    /// Of the cell that sudden death closes last.
    last_cell: ByCell,
    /// The bricks and skulls that no bomb is about to burn.
    pub obstacles: Bits,
    pub skulls: Bits,
}

impl Lures {
    pub fn of(model: &Model, me: &Mover, weights: &Weights) -> Self {
        let (field, survey, window) = (&model.field, model.field.survey, model.field.window);
        let skulls = window.bits(survey.items.iter().filter(|item| item.1 == ItemKind::Skull).map(|item| item.0));
        let doomed = model.bombs.iter().fold(Bits::default(), |doomed, bomb| doomed | bomb.blast);
        let (none, obstacles) = ([0; Window::AREA], (field.bricks | skulls) & !doomed);
        let mut lures = Self { window, always: none, digging: none, last_cell: none, obstacles, skulls };
        lures.add_items(model, me, weights);
        lures.add_bricks(model, me, weights);

        let to_rivals = dig_distances(&survey.tiles, survey.opponents_of(me.player.team).map(SeenBody::cell));
        let has_errands = !(field.bricks | field.items & !skulls).is_empty();
        let pursuit =
            if has_errands { weights.pursuit } else { weights.pursuit.abs() } * i32::from(me.powers.bombs.min(4));
        for (lure, cell) in lures.always.iter_mut().zip(window.cells()) {
            *lure -= pursuit * to_rivals.get(cell).copied().flatten().unwrap_or(0).max(NEAR_ENOUGH) as i32;
        }
        if let Some((lands, last)) = survey.last_closing {
            let to_last = dig_distances(&survey.tiles, [last]);
            let each_step =
                if lands < survey.now + FINALE { EACH_STEP_IN_THE_FINALE } else { EACH_STEP_TO_THE_LAST_CELL };
            for (lure, cell) in lures.last_cell.iter_mut().zip(window.cells()) {
                *lure = each_step * to_last.get(cell).copied().flatten().unwrap_or(0) as i32;
            }
        }
        lures
    }

    pub fn at(&self, cell: Cell, has_bomb: bool) -> i32 {
        let lure = |index: usize| {
            self.always[index] + self.last_cell[index] + self.digging[index] / if has_bomb { 1 } else { 2 }
        };
        self.window.index(cell).map_or(0, lure)
    }

    pub fn of_last_cell(&self, cell: Cell) -> i32 {
        self.window.index(cell).map_or(0, |index| self.last_cell[index])
    }

    fn add_items(&mut self, model: &Model, me: &Mover, weights: &Weights) {
        let (survey, ground) = (model.field.survey, model.field.ground & !self.skulls);
        for &(cell, kind) in &survey.items {
            let mut powers = me.powers;
            powers.gain(kind, &survey.tuning);
            let gain = worth_of_items(&powers, me.has_shield || kind == ItemKind::Shield, &survey.tuning)
                - worth_of_items(&me.powers, me.has_shield, &survey.tuning);
            let worth = gain * weights.greed_percent / 100 * ITEM_PERCENT / 100;
            radiate(&mut self.always, self.window, self.window.bit(cell), worth, ground);
        }
    }

    fn add_bricks(&mut self, model: &Model, me: &Mover, weights: &Weights) {
        let (field, window) = (&model.field, self.window);
        let (ground, mut by_harvest) = (field.ground & !self.skulls, [Bits::default(); 5]);
        let places = if self.obstacles.is_empty() { Bits::default() } else { ground };
        for cell in window.cells_of(places).filter(|&cell| matches!(field.tile(cell), Tile::Floor | Tile::Ice)) {
            let blast = field.blast(cell, Bomb::laid_by(me.player, &me.powers), Bits::default());
            let harvest = (blast & self.obstacles).count() as usize;
            let near = || (0..COVER_STEPS).fold(window.bit(cell), |near, _| near | near.neighbours() & ground);
            if harvest > 0 && !blast.meets(field.items & !self.skulls) && near().meets(!blast) {
                by_harvest[harvest.min(4)] |= window.bit(cell);
            }
        }
        for (harvest, cells) in (0..).zip(by_harvest) {
            radiate(&mut self.digging, window, cells, harvest * weights.brick * BRICK_PERCENT / 100, ground);
        }
    }
}

/// Raises the lure of these cells to `worth`, and of the ground round them to a little less for each step.
fn radiate(lures: &mut ByCell, window: Window, mut cells: Bits, mut worth: i32, mut ground: Bits) {
    while !cells.is_empty() && worth > 0 {
        for index in window.cells_of(cells).filter_map(|cell| window.index(cell)) {
            lures[index] = lures[index].max(worth);
        }
        ground = ground & !cells;
        cells = cells.neighbours() & ground;
        worth = worth * FADE_PERCENT / 100;
    }
}
