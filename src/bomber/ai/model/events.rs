//! Plays the model from one event to the next, in the order of the game's tick, and what that does to the players.

use super::{Model, Mover, Spot, turns::Indices};
use crate::bomber::sim::prelude::*;

impl Model<'_> {
    /// Plays on until a mover has to choose, or all are dead.
    #[inline(always)]
    pub fn play_on(&mut self) {
        while self.chooser().is_none() {
            if self.living == 0 {
                return;
            }
            self.play_to(self.turns.soonest().min(self.field.next_event));
        }
    }

    /// Nothing happens on the way to this tick, but that movers may walk into flames.
    #[inline(always)]
    fn play_to(&mut self, now: Tick) {
        if self.field.is_anyone_exposed && now > self.field.now + Ticks(1) {
            self.harm(self.field.now + Ticks(1), now - Ticks(1));
        }
        self.field.now = now;
        let has_events = now >= self.field.next_event;
        if has_events {
            self.play_events();
        }
        let kickers = self.arrive(now);
        kickers.for_each(|index| self.kick(index));
        if has_events && self.field.bombed.meets(self.field.setting.launchers) {
            self.load_mortars();
        }
        if !self.field.items.is_empty() {
            self.collect_items();
        }
        self.field.is_anyone_exposed = false;
        if !self.field.burning.is_empty() {
            self.harm(now, now);
        }
    }

    /// Ends the walks that end in this tick. Returns those who kick.
    #[inline(always)]
    pub(super) fn arrive(&mut self, now: Tick) -> Indices {
        self.turns.come_to(now);
        let mut kickers = Indices::default();
        for index in self.turns.due() {
            if self.movers[index].arrive(&self.field) {
                kickers.insert(index);
            }
        }
        kickers
    }

    fn play_events(&mut self) {
        self.put_out_flames();
        self.close_cells();
        self.move_bombs();
        self.explode();
        self.drop_bombs();
        self.take_stock();
    }

    fn close_cells(&mut self) {
        while let Some(&(lands, spot)) = self.field.setting.closings.get(self.field.closed)
            && lands <= self.field.now
        {
            let (field, closed) = (&mut self.field, spot.only());
            field.closed += 1;
            field.steel |= closed;
            for cells in [&mut field.ground, &mut field.bricks, &mut field.items, &mut field.burning] {
                *cells &= !closed;
            }
            self.flames.iter_mut().for_each(|fire| fire.cells &= !closed);
            self.remove_bombs(|packed| packed.spot == spot && packed.motion.is_grounded());
            self.retrace_blasts(closed);
            for index in 0..self.movers.len() {
                let mover = &mut self.movers[index];
                let lean = mover.lean_at(lands - Ticks(1));
                if mover.is_alive() && mover.spot == spot {
                    self.kill(index, lands);
                } else if mover.is_alive() && mover.spot.step(lean.way) == spot && lean.off > 0 {
                    (mover.lean.off, mover.walk) = (0, None);
                    self.turns.bring_forward(index, self.field.now);
                }
            }
            self.stop_walks_into(spot, lands);
            self.release_remotes();
        }
    }

    /// From this tick on, the cell is shut, or has a bomb to kick.
    #[inline]
    pub(super) fn stop_walks_into(&mut self, spot: Spot, from: Tick) {
        self.find_ways();
        for (index, mover) in self.movers.iter().enumerate() {
            if let Some(walk) = &mover.walk
                && walk.heading.is_some_and(|heading| mover.spot.step(heading) == spot)
                && (mover.powers.kick || !self.field.open.holds(spot))
            {
                self.turns.bring_forward(index, from);
            }
        }
    }

    /// Of several movers on an item, it goes to the one who is nearest the middle of its cell.
    #[inline]
    fn collect_items(&mut self) {
        let field = &mut self.field;
        while let Some(mover) = (self.movers.iter_mut())
            .filter(|mover| field.items.holds(mover.spot) && mover.is_alive())
            .min_by_key(|mover| mover.lean_at(field.now).off)
        {
            field.items &= !mover.spot.only();
            if let Some(kind) = field.setting.items[mover.spot.index()] {
                mover.gain(kind, field.setting.tuning);
            }
        }
    }

    /// In the ticks from `first` to `last`, in which the flames stay as they are.
    fn harm(&mut self, first: Tick, last: Tick) {
        let living = self.living;
        let is_exposed = |mover: &Mover| self.field.burning.meets(mover.spot.within(1)) & mover.is_alive();
        for index in Indices::such_that(self.movers.iter().map(is_exposed)) {
            self.field.is_anyone_exposed = true;
            let (field, mover) = (&self.field, &mut self.movers[index]);
            let first = first.max(mover.safe_until);
            if last < first || !field.burning.meets(mover.touches(first, field) | mover.touches(last, field)) {
                continue;
            }
            let hit = (first.0..=last.0).map(Tick).find(|&now| field.burning.meets(mover.touches(now, field)));
            if std::mem::take(&mut mover.has_shield) {
                mover.safe_until = hit.unwrap_or(last) + field.setting.tuning.invulnerability;
            } else {
                self.kill(index, hit.unwrap_or(last));
            }
        }
        if self.living < living {
            self.release_remotes();
        }
    }
}
