//! One tick of the model, in the game's own order, and what it does to the players.

use super::{Model, Mover};
use crate::{
    bomber::sim::{items::skull, movement::stride, prelude::*, tiles::ice},
    grid::CellSet,
};

impl Model<'_> {
    /// Plays a tick in which each mover has its intent. `walk` is the way that it really goes, even when reversed.
    pub fn tick(&mut self, intents: impl IntoIterator<Item = Intent>) {
        self.movers.iter_mut().zip(intents).for_each(|(mover, intent)| mover.intent = intent);
        self.play_tick();
    }

    pub(super) fn play_tick(&mut self) {
        let now = self.field.now + Ticks(1);
        self.field.now = now;
        let (mut is_cursed, mut presses) = (false, false);
        for mover in self.movers.iter_mut().filter(|mover| mover.is_alive()) {
            mover.cursed = mover.cursed.filter(|cursed| cursed.until > now);
            mover.intent.bomb = skull::lays_bomb(mover.cursed.as_ref(), mover.intent.bomb);
            is_cursed |= mover.cursed.is_some();
            presses |= mover.intent.bomb || mover.intent.second;
        }
        let is_eventful = now >= self.field.next_event;
        if is_eventful {
            self.put_out_flames();
            self.close_cells();
            self.move_bombs();
            self.explode();
        }
        if presses {
            self.press_buttons();
        }
        self.walk();
        if self.kick() || is_eventful || presses {
            self.load_mortars();
            self.light_chains();
            self.take_stock();
        }
        if !self.field.items.is_empty() {
            self.collect_items();
        }
        if is_cursed {
            self.pass_curses();
        }
        if self.harm() {
            self.release_remotes();
        }
    }

    fn close_cells(&mut self) {
        while let [(lands, cell), ref later @ ..] = *self.field.closings
            && lands <= self.field.now
        {
            let bit = self.field.window.bit(cell);
            self.field.closings = later;
            self.field.set_tile(cell, Tile::Steel);
            self.field.items = self.field.items & !bit;
            self.field.burning = self.field.burning & !bit;
            self.flames.iter_mut().for_each(|fire| fire.cells = fire.cells & !bit);
            self.bombs.retain(|bomb| bomb.at != cell || !bomb.motion.is_grounded());
            self.find_bombs();
            self.retrace_blasts(bit);
            for mover in self.movers.iter_mut().filter(|mover| mover.is_alive() && mover.cell() != cell) {
                if mover.position.touches(CELL / 2, cell) {
                    mover.position = Position::centre_of(mover.cell());
                }
            }
        }
    }

    fn walk(&mut self) {
        let (field, tuning) = (&self.field, &self.field.survey.tuning);
        for mover in self.movers.iter_mut().filter(|mover| mover.is_alive()) {
            let (start, underfoot) = (mover.position, field.tile(mover.cell()));
            let Some(heading) = mover.intent.walk.or(ice::slide(underfoot, mover.gait)) else {
                mover.gait.moving = false;
                continue;
            };
            let distance = ice::speed_on(underfoot, mover.speed(tuning), tuning).0;
            mover.position = stride(start, heading, distance, tuning.corner_assist, |cell| field.is_open(cell));
            mover.gait = Gait { facing: heading, moving: mover.position != start };
            // One who is crushed and still steps out of the steel dies all the same.
            if underfoot == Tile::Steel {
                mover.position = start;
            }
        }
    }

    fn collect_items(&mut self) {
        let field = &mut self.field;
        for index in 0..self.movers.len() {
            let cell = self.movers[index].cell();
            if !field.window.holds(field.items, cell) {
                continue;
            }
            let centre = Position::centre_of(cell);
            let off_centre =
                |mover: &&mut Mover| (mover.position.x - centre.x).abs() + (mover.position.y - centre.y).abs();
            let there = self.movers.iter_mut().filter(|mover| mover.is_alive() && mover.cell() == cell);
            let item = field.survey.items.iter().find(|&&(at, _)| at == cell);
            if let Some((mover, &(_, kind))) = there.min_by_key(off_centre).zip(item) {
                field.items = field.items & !field.window.bit(cell);
                mover.powers.gain(kind, &field.survey.tuning);
                mover.has_shield |= kind == ItemKind::Shield;
            }
        }
    }

    fn pass_curses(&mut self) {
        let reach = self.field.survey.tuning.monster_reach;
        let mut caught = 0_u8;
        for index in 0..self.movers.len() {
            let mover = self.movers[index];
            let carriers = self.movers.iter().enumerate().filter(|&(other, _)| caught >> other & 1 == 0);
            let mut touching =
                carriers.filter(|(_, other)| other.is_alive() && other.position.is_within(reach, mover.position));
            if mover.cursed.is_none()
                && let Some(cursed) = touching.find_map(|(_, other)| other.cursed)
            {
                self.movers[index].cursed = Some(cursed);
                caught |= 1 << index;
            }
        }
    }

    /// Whether anyone died.
    fn harm(&mut self) -> bool {
        let (tuning, field) = (&self.field.survey.tuning, &self.field);
        for mover in self.movers.iter_mut().filter(|mover| mover.is_alive()) {
            let is_in_flame = || {
                let Position { x, y } = mover.position;
                // A cell holds its top and left borders, and not the others.
                let (less, more) = (-tuning.flame_reach, tuning.flame_reach - 1);
                let corners = [(less, less), (less, more), (more, less), (more, more)];
                let touched = corners.map(|(right, down)| Position { x: x + right, y: y + down }.cell());
                touched.into_iter().any(|cell| field.window.holds(field.burning, cell))
            };
            let is_hit = !field.burning.is_empty() && field.now >= mover.safe_until && is_in_flame();
            if matches!(field.tile(mover.cell()), Tile::Steel | Tile::Hole) || (is_hit && !mover.has_shield) {
                mover.died = Some(field.now);
            } else if is_hit {
                mover.has_shield = false;
                mover.safe_until = field.now + tuning.invulnerability;
            }
        }
        self.movers.iter().any(|mover| mover.died == Some(field.now))
    }
}
