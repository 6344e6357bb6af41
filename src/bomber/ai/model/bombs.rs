//! What happens to the model's bombs and flames.

use super::{Button, Field, Model, Mover, PackedBomb, Spot, Spots};
use crate::bomber::sim::{items::throw, prelude::*, tiles::mortar, travel::Surroundings};

impl Field<'_> {
    /// Whether the bomb may move without being touched.
    #[inline(always)]
    pub fn is_restless(&self, packed: &PackedBomb) -> bool {
        !matches!(packed.motion, Motion::Resting) || self.setting.launchers.holds(packed.spot)
    }

    /// Where and how a bomb is after its move in the tick `now`, unless it is lost or a mortar has fired it who knows where.
    #[inline]
    pub fn move_bomb(&self, at: Cell, motion: Motion, now: Tick, occupied: Spots) -> Option<(Cell, Motion)> {
        let around = Surroundings {
            now,
            tuning: self.setting.tuning,
            size: self.setting.survey.tiles.size(),
            tile: &|cell| self.tile(cell),
            is_occupied: &|cell| occupied.holds(self.setting.patch.spot(cell)),
        };
        let is_unaimed = matches!(motion, Motion::Loaded { target, .. } if target == at);
        around.advance(at, motion).filter(|(_, moved)| !is_unaimed || moved.is_grounded())
    }
}

impl Model<'_> {
    /// After anything has happened to the bombs or flames: chains light and items burn.
    pub(super) fn take_stock(&mut self) {
        let field = &mut self.field;
        let (setting, now) = (field.setting, field.now);
        let closing = setting.closings.get(field.closed).map(|&(lands, _)| lands);
        let mut next = self.flames.first().map_or(Tick::NEVER, |fire| fire.out).min(closing.unwrap_or(Tick::NEVER));
        field.bombed = Spots::NONE;
        for packed in &mut self.bombs {
            // It shows already, but nothing happens to it before its own tick.
            if packed.laid > now && packed.motion == Motion::Resting {
                field.bombed |= packed.spot.only();
                next = now;
                continue;
            }
            if field.is_restless(packed) {
                next = next.min(packed.motion.next().unwrap_or(now));
            }
            if packed.motion.is_grounded() {
                field.bombed |= packed.spot.only();
                if field.burning.holds(packed.spot) {
                    packed.light(now, setting.tuning);
                }
                next = next.min(packed.due);
            }
        }
        field.items &= !field.burning;
        field.next_event = next.max(now + Ticks(1));
        field.changes += 1;
        self.find_ways();
    }

    /// After the tiles of these cells have changed.
    pub(super) fn retrace_blasts(&mut self, changed: Spots) {
        for packed in self.bombs.iter_mut().filter(|packed| packed.blast.meets(changed)) {
            *packed = self.field.repack(*packed);
        }
    }

    pub(super) fn put_out_flames(&mut self) {
        self.flames.retain(|fire| fire.out > self.field.now);
        self.field.burning = self.flames.iter().fold(Spots::NONE, |burning, fire| burning | fire.cells);
    }

    /// Their owners have them back. Returns what they would burn, if there were any.
    pub(super) fn remove_bombs(&mut self, is_gone: impl Fn(&PackedBomb) -> bool) -> Option<Spots> {
        let mut blasts = None;
        while let Some(index) = self.bombs.iter().position(&is_gone) {
            *blasts.get_or_insert(Spots::NONE) |= self.remove_bomb(index).blast;
        }
        blasts
    }

    fn remove_bomb(&mut self, index: usize) -> PackedBomb {
        let packed = self.bombs.remove(index);
        let owner = self.movers.iter_mut().find(|mover| Some(mover.player) == packed.bomb.owner);
        owner.into_iter().for_each(|owner| owner.bombs_out -= 1);
        packed
    }

    pub(super) fn move_bombs(&mut self) {
        let mut index = 0;
        while let Some(packed) = self.bombs.get(index) {
            index += 1;
            let field = &self.field;
            if !field.is_restless(packed)
                || packed.laid >= field.now
                || packed.motion.next().is_some_and(|moves| moves > field.now)
            {
                continue;
            }
            let (packed, bodies, field) = (*packed, self.bodies(), &mut self.field);
            if packed.motion.is_grounded() {
                field.bombed &= !packed.spot.only();
            }
            // An arrow acts before this tick's bombs are laid, though they show already.
            let unlaid = self.bombs.iter().filter(|other| other.laid >= field.now && packed.motion == Motion::Resting);
            let occupied = unlaid.fold(field.bombed, |bombed, other| bombed & !other.spot.only()) | bodies;
            let Some((at, motion)) = field.move_bomb(packed.at, packed.motion, field.now, occupied) else {
                index -= 1;
                self.remove_bomb(index);
                continue;
            };
            let mut moved = field.repack(PackedBomb { at, motion, ..packed });
            field.setting.light_from_outside(&mut moved, field.now);
            self.bombs[index - 1] = moved;
            if motion.is_grounded() {
                field.bombed |= moved.spot.only();
                self.stop_walks_into(moved.spot, self.field.now);
            }
        }
    }

    pub(super) fn explode(&mut self) {
        let now = self.field.now;
        let Some(burned) = self.remove_bombs(|packed| packed.due <= now && packed.motion.is_grounded()) else { return };
        self.add_fire(burned, now + self.field.setting.tuning.flame);
        let broken = burned & self.field.bricks;
        self.field.bricks &= !broken;
        self.field.ground |= broken;
        self.retrace_blasts(broken);
    }

    /// A line comes before a throw, and that before the remote.
    #[inline]
    pub(super) fn press(&mut self, index: usize, button: Button) {
        let (mover, next) = (self.movers[index], self.field.now + Ticks(1));
        if button == Button::Bomb {
            return self.lay(index, mover.spot, next);
        }
        if self.can_lay_line(&mover) && self.lay_line(index) {
            return;
        }
        if let Some(thrown) = self.throwable(&mover) {
            let (packed, setting) = (self.bombs[thrown], self.field.setting);
            let (at, motion) =
                throw::flight(packed.at, mover.facing, next, setting.survey.tiles.size(), setting.tuning);
            self.bombs[thrown] = self.field.repack(PackedBomb { at, motion, ..packed });
        } else {
            self.bombs
                .iter_mut()
                .filter(|packed| packed.awaits(mover.player))
                .for_each(|packed| packed.due = next + Ticks(1));
        }
        self.take_stock();
    }

    #[inline]
    fn lay(&mut self, index: usize, spot: Spot, laid: Tick) {
        let (field, mover) = (&mut self.field, &mut self.movers[index]);
        let (setting, bomb) = (field.setting, Bomb::laid_by(mover.player, &mover.powers));
        let due = Fuse::of_player(laid, &mover.powers, mover.curse(laid - Ticks(1)), setting.tuning).due;
        let (at, blast) = (setting.patch.cell(spot), field.blast(spot, bomb, Spots::NONE));
        self.bombs.push(PackedBomb { blast, at, spot, bomb, due, laid, motion: Motion::Resting });
        mover.bombs_out += 1;
        field.bombed |= spot.only();
        field.changes += 1;
        field.next_event =
            field.next_event.min(if (field.burning | setting.launchers).holds(spot) { laid } else { due });
        self.stop_walks_into(spot, laid);
    }

    /// One who is cursed with dropping lays a bomb in the very tick in which it has one back.
    pub(super) fn drop_bombs(&mut self) {
        let now = self.field.now;
        for index in 0..self.movers.len() {
            let mover = &self.movers[index];
            let is_on_bomb =
                || self.bombs.iter().any(|packed| packed.spot == mover.spot && packed.motion.is_grounded());
            if mover.is_dropping(now - Ticks(1)) && mover.is_alive() && !is_on_bomb() {
                self.lay(index, mover.spot, now);
            }
        }
    }

    /// Whether it laid any.
    fn lay_line(&mut self, index: usize) -> bool {
        let (mover, before) = (self.movers[index], self.bombs.len());
        let free = self.field.ground & !self.field.bombed & !self.bodies();
        let ahead = std::iter::successors(Some(mover.spot), |spot| Some(spot.step(mover.facing))).skip(1);
        let line = ahead.take(mover.free_bombs(self.field.now).into()).take_while(|&spot| free.holds(spot));
        line.for_each(|spot| self.lay(index, spot, self.field.now + Ticks(1)));
        self.bombs.len() > before
    }

    /// Those whose owner is dead get an ordinary fuse, from the next tick on.
    pub(super) fn release_remotes(&mut self) {
        let (field, movers) = (&self.field, &self.movers);
        let death = |owner: Player| match movers.iter().find(|mover| mover.player == owner) {
            Some(mover) => mover.died,
            None => {
                let is_owner = |body: &super::SeenBody| body.player.is_some_and(|(player, _)| player == owner);
                (!field.setting.survey.bodies.iter().any(is_owner)).then_some(field.now)
            }
        };
        for packed in self.bombs.iter_mut().filter(|packed| packed.due == Tick::NEVER) {
            if let Some(died) = packed.bomb.owner.map_or(Some(field.now), death) {
                packed.due = died + Ticks(1) + field.setting.tuning.fuse;
            }
        }
        self.take_stock();
    }

    #[inline(always)]
    pub(super) fn can_lay_line(&self, mover: &Mover) -> bool {
        mover.powers.abilities != 0
            && mover.powers.count(ItemKind::LineBomb, self.field.setting.tuning) > 0
            && self.field.bombed.holds(mover.spot)
    }

    /// Its place among the bombs, like the next.
    #[inline(always)]
    pub fn throwable(&self, mover: &Mover) -> Option<usize> {
        let in_reach = [mover.spot, mover.spot.step(mover.facing)].into_iter();
        let spot = in_reach.filter(|_| mover.powers.throw).find(|&spot| self.field.bombed.holds(spot))?;
        self.bombs.iter().position(|packed| packed.spot == spot && packed.motion.is_grounded())
    }

    /// One that would slide if a mover with kick touched it from this side.
    #[inline(always)]
    pub(super) fn kickable(&self, mover: &Mover, heading: Direction) -> Option<usize> {
        let (target, field) = (mover.spot.step(heading), &self.field);
        let is_clear = || !(field.steel | field.bricks | field.bombed | self.bodies()).holds(target.step(heading));
        let resting = || self.bombs.iter().position(|packed| packed.spot == target && packed.motion == Motion::Resting);
        (field.bombed.holds(target) && target.step(heading) != Spot::OUTSIDE && is_clear()).then(resting)?
    }

    pub(super) fn kick(&mut self, index: usize) {
        let heading = self.movers[index].facing;
        if let Some(kicked) = self.kickable(&self.movers[index], heading) {
            self.bombs[kicked].motion = Motion::Sliding { heading, moves: self.field.now + Ticks(1) };
            self.take_stock();
        }
    }

    /// A target on the mortar itself stands for one that the rules' dice have yet to pick.
    pub(super) fn load_mortars(&mut self) {
        let field = &self.field;
        let is_on_mortar =
            |packed: &&mut PackedBomb| packed.motion == Motion::Resting && field.tile(packed.at) == Tile::Mortar;
        for packed in self.bombs.iter_mut().filter(is_on_mortar) {
            let mut fuse = Fuse { laid: packed.laid, due: packed.due, lit_by: None };
            packed.motion =
                mortar::load(&mut fuse, packed.at, field.now, field.setting.survey.rules, field.setting.tuning);
            packed.due = fuse.due;
        }
        self.take_stock();
    }
}
