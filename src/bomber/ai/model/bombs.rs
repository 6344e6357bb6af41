//! What happens to the model's bombs and flames in a tick.

use super::{Field, Model, Mover};
use crate::{
    bomber::sim::{
        chain::chained_due,
        items::throw,
        prelude::*,
        tiles::mortar,
        travel::{Surroundings, is_restless},
    },
    grid::{Bits, CellSet},
};

impl Field<'_> {
    /// Where and how a bomb is after its move in the tick `now`, unless it is lost or a mortar has fired it who knows where.
    pub fn move_bomb(&self, at: Cell, motion: Motion, now: Tick, occupied: Bits) -> Option<(Cell, Motion)> {
        let around = Surroundings {
            now,
            tuning: &self.survey.tuning,
            size: self.survey.tiles.size(),
            tile: &|cell| self.tile(cell),
            is_occupied: &|cell| self.window.holds(occupied, cell),
        };
        let is_unaimed = matches!(motion, Motion::Loaded { target, .. } if target == at);
        around.advance(at, motion).filter(|(_, moved)| !is_unaimed || moved.is_grounded())
    }
}

impl Model<'_> {
    /// Brings up to date what is worked out from the bombs and flames.
    pub(super) fn take_stock(&mut self) {
        self.find_bombs();
        let field = &mut self.field;
        field.items = field.items & !field.burning;
        let bombs = self.bombs.iter().map(|bomb| match bomb.motion.next() {
            Some(moves) if bomb.motion.is_grounded() => moves.min(bomb.fuse.due),
            Some(lands) => lands,
            None if is_restless(bomb.motion, field.tile(bomb.at)) => field.now,
            None => bomb.fuse.due,
        });
        let others = self.flames.iter().map(|fire| fire.out).chain(field.closings.first().map(|&(lands, _)| lands));
        field.next_event = bombs.chain(others).min().unwrap_or(Tick::NEVER);
    }

    pub(super) fn find_bombs(&mut self) {
        let grounded = self.bombs.iter().filter(|bomb| bomb.motion.is_grounded());
        self.field.bombed = self.field.window.bits(grounded.map(|bomb| bomb.at));
    }

    /// After the tiles of these cells have changed.
    pub(super) fn retrace_blasts(&mut self, changed: Bits) {
        for packed in self.bombs.iter_mut().filter(|packed| packed.blast.meets(changed)) {
            packed.blast = self.field.blast(packed.at, packed.bomb, Bits::default());
        }
    }

    pub(super) fn put_out_flames(&mut self) {
        self.flames.retain(|fire| fire.out > self.field.now);
        self.field.burning = self.flames.iter().fold(Bits::default(), |burning, fire| burning | fire.cells);
    }

    pub(super) fn move_bombs(&mut self) {
        if !self.bombs.iter().any(|bomb| is_restless(bomb.motion, self.field.tile(bomb.at))) {
            return;
        }
        let (bodies, field) = (self.bodies(), &mut self.field);
        self.bombs.retain_mut(|packed| {
            let moved = field.move_bomb(packed.at, packed.motion, field.now, field.bombed | bodies);
            if packed.motion.is_grounded() {
                field.bombed = field.bombed & !field.window.bit(packed.at);
            }
            let Some((at, motion)) = moved else { return false };
            if motion.is_grounded() {
                field.bombed |= field.window.bit(at);
            }
            packed.motion = motion;
            if at != packed.at {
                *packed = field.pack(at, packed.bomb, packed.fuse, motion);
            }
            true
        });
    }

    pub(super) fn explode(&mut self) {
        let (now, before) = (self.field.now, self.bombs.len());
        let due = self.bombs.extract_if(.., |bomb| bomb.fuse.goes_off(now, bomb.motion));
        let burned = due.fold(Bits::default(), |burned, bomb| burned | bomb.blast);
        if self.bombs.len() == before {
            return;
        }
        self.add_fire(burned, now + self.field.survey.tuning.flame);
        self.find_bombs();
        let broken = burned & self.field.bricks;
        self.field.window.cells_of(broken).for_each(|cell| self.field.set_tile(cell, Tile::Floor));
        self.retrace_blasts(broken);
    }

    pub(super) fn press_buttons(&mut self) {
        for rule in [Self::lay, Self::lay_line, Self::throw, Self::set_off_remotes] {
            for index in 0..self.movers.len() {
                let Mover { died, intent, .. } = self.movers[index];
                if died.is_none() && (intent.bomb || intent.second) && rule(self, self.movers[index]) {
                    self.movers[index].intent.second = false;
                }
            }
        }
    }

    // These four say whether they have used up the second button.

    fn lay(&mut self, mover: Mover) -> bool {
        if mover.intent.bomb && self.free_bombs(&mover) > 0 && self.has_room(mover.cell()) {
            self.add_bomb(mover.cell(), &mover);
        }
        false
    }

    fn lay_line(&mut self, mover: Mover) -> bool {
        if !(mover.intent.second && self.can_lay_line(&mover)) {
            return false;
        }
        let (bodies, before) = (self.bodies(), self.bombs.len());
        for cell in (1..=self.free_bombs(&mover)).map(|ahead| mover.cell().steps(mover.gait.facing, ahead)) {
            if !self.has_room(cell) || self.field.window.holds(bodies, cell) {
                break;
            }
            self.add_bomb(cell, &mover);
        }
        self.bombs.len() > before
    }

    fn throw(&mut self, mover: Mover) -> bool {
        let Some(index) = self.throwable(&mover).filter(|_| mover.intent.second) else { return false };
        let (packed, survey) = (self.bombs[index], self.field.survey);
        let (at, motion) =
            throw::flight(packed.at, mover.gait.facing, self.field.now, survey.tiles.size(), &survey.tuning);
        self.bombs[index] = self.field.pack(at, packed.bomb, packed.fuse, motion);
        self.find_bombs();
        true
    }

    fn set_off_remotes(&mut self, mover: Mover) -> bool {
        let waiting = self.bombs.iter_mut().filter(|packed| packed.awaits(mover.player) && mover.intent.second);
        waiting.for_each(|packed| packed.fuse.due = self.field.now + Ticks(1));
        false
    }

    /// Those whose owner is dead get an ordinary fuse, from the next tick on.
    pub(super) fn release_remotes(&mut self) {
        let (field, movers) = (&self.field, &self.movers);
        let is_alive = |owner: Player| match movers.iter().find(|mover| mover.player == owner) {
            Some(mover) => mover.is_alive(),
            None => field.survey.bodies.iter().any(|body| body.player.is_some_and(|(player, _)| player == owner)),
        };
        for packed in &mut self.bombs {
            if packed.fuse.awaits_remote() && !packed.bomb.owner.is_some_and(is_alive) {
                packed.fuse.due = field.now + Ticks(1) + field.survey.tuning.fuse;
            }
        }
        self.take_stock();
    }

    pub(super) fn has_room(&self, cell: Cell) -> bool {
        self.field.tile(cell).is_ground() && !self.field.has_bomb(cell)
    }

    pub(super) fn can_lay_line(&self, mover: &Mover) -> bool {
        mover.powers.abilities != 0
            && mover.powers.count(ItemKind::LineBomb, &self.field.survey.tuning) > 0
            && self.field.has_bomb(mover.cell())
    }

    /// Its place among the bombs.
    pub(super) fn throwable(&self, mover: &Mover) -> Option<usize> {
        let at = |cell| self.bombs.iter().position(|bomb| bomb.at == cell && bomb.motion.is_grounded());
        mover.powers.throw.then(|| at(mover.cell()).or_else(|| at(mover.cell().step(mover.gait.facing))))?
    }

    /// The place among the bombs of one that would slide if the mover touched it from this side.
    pub(super) fn kickable(&self, mover: &Mover, heading: Direction) -> Option<usize> {
        let (target, field) = (mover.cell().step(heading), &self.field);
        let beyond = target.step(heading);
        let is_clear = || !field.tile(beyond).is_wall() && !field.window.holds(field.bombed | self.bodies(), beyond);
        let resting = || self.bombs.iter().position(|bomb| bomb.at == target && bomb.motion == Motion::Resting);
        (mover.powers.kick && field.has_bomb(target) && is_clear()).then(resting)?
    }

    fn add_bomb(&mut self, cell: Cell, mover: &Mover) {
        let field = &mut self.field;
        let fuse = Fuse::of_player(field.now, &mover.powers, mover.cursed.as_ref(), &field.survey.tuning);
        self.bombs.push(field.pack(cell, Bomb::laid_by(mover.player, &mover.powers), fuse, Motion::Resting));
        field.bombed |= field.window.bit(cell);
    }

    /// Whether anyone did.
    pub(super) fn kick(&mut self) -> bool {
        let mut has_kicked = false;
        for mover in self.movers.iter().filter(|mover| mover.powers.kick && mover.is_alive()) {
            if let Some(heading) = mover.intent.walk
                && mover.position.past_centre(heading) >= 0
                && mover.position.off_lane(heading).1 < CELL / 2
                && let Some(index) = self.kickable(mover, heading)
            {
                self.bombs[index].motion = Motion::Sliding { heading, moves: self.field.now + Ticks(1) };
                has_kicked = true;
            }
        }
        has_kicked
    }

    /// A target on the mortar itself stands for one that the rules' dice have yet to pick.
    pub(super) fn load_mortars(&mut self) {
        let Field { survey, now, .. } = self.field;
        for bomb in self.bombs.iter_mut().filter(|bomb| bomb.motion == Motion::Resting) {
            if self.field.tile(bomb.at) == Tile::Mortar {
                bomb.motion = mortar::load(&mut bomb.fuse, bomb.at, now, survey.rules, &survey.tuning);
            }
        }
    }

    pub(super) fn light_chains(&mut self) {
        let field = &self.field;
        for bomb in self.bombs.iter_mut().filter(|bomb| field.window.holds(field.burning, bomb.at)) {
            bomb.fuse.due =
                chained_due(bomb.fuse, bomb.motion, field.now, &field.survey.tuning).unwrap_or(bomb.fuse.due);
        }
    }
}
