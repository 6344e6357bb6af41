//! Plays the model from one event to the next, in the order of the game's tick, and what that does to the players.

use super::{Field, Lean, Model, Mover, Spot, Spots, walk::border};
use crate::bomber::sim::prelude::*;

impl Model<'_> {
    /// Plays on until a mover has to choose, or all are dead.
    #[inline]
    pub fn play_on(&mut self) {
        loop {
            let next = self.movers.iter().map(|mover| mover.chooses).fold(Tick::NEVER, Tick::min);
            if next <= self.field.now || next == Tick::NEVER {
                return;
            }
            self.play_to(next.min(self.field.next_event));
        }
    }

    /// A bit for each mover whose move is over.
    #[inline(always)]
    pub(super) fn due(&self) -> u32 {
        self.movers.iter().rev().fold(0, |due, mover| due << 1 | u32::from(mover.chooses <= self.field.now))
    }

    /// Nothing happens on the way to this tick, but that movers may walk into flames.
    #[inline]
    fn play_to(&mut self, now: Tick) {
        if !self.field.burning.is_empty() && now > self.field.now + Ticks(1) {
            self.harm(self.field.now + Ticks(1), now - Ticks(1));
        }
        self.field.now = now;
        let has_events = now >= self.field.next_event;
        if has_events {
            self.put_out_flames();
            self.close_cells();
            self.move_bombs();
            self.explode();
            self.drop_bombs();
            self.take_stock();
        }
        let kickers = indices(self.due()).fold(0, |kickers, index| kickers | u32::from(self.arrive(index)) << index);
        indices(kickers).for_each(|index| self.kick(index));
        if has_events && self.field.bombed.meets(self.field.setting.launchers) {
            self.load_mortars();
        }
        if !self.field.items.is_empty() {
            self.collect_items();
        }
        if !self.field.burning.is_empty() {
            self.harm(now, now);
        }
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
            for mover in self.movers.iter_mut().filter(|mover| mover.is_alive()) {
                let lean = mover.lean_at(lands - Ticks(1));
                if mover.spot == spot {
                    mover.die(lands);
                } else if mover.spot.step(lean.way) == spot && lean.off > 0 {
                    mover.lean.off = 0;
                    (mover.walk, mover.chooses) = (None, self.field.now);
                }
            }
            self.stop_walks_into(spot, lands);
            self.release_remotes();
        }
    }

    /// From this tick on, the cell is shut, or has a bomb to kick.
    #[inline]
    pub(super) fn stop_walks_into(&mut self, spot: Spot, from: Tick) {
        for mover in &mut self.movers {
            if let Some(walk) = &mover.walk
                && walk.heading.is_some_and(|heading| mover.spot.step(heading) == spot)
                && (mover.powers.kick || !self.field.open().holds(spot))
            {
                mover.chooses = mover.chooses.min(from);
            }
        }
    }

    /// Says whether it kicks at what it faces.
    #[inline]
    fn arrive(&mut self, index: usize) -> bool {
        let (field, mover) = (&self.field, &mut self.movers[index]);
        let Some(walk) = mover.walk.take() else { return false };
        let (start, now) = (mover.lean, field.now);
        mover.lean = walk.lean(start, now);
        mover.is_entering = false;
        let Some(heading) = walk.heading else {
            if mover.lean != start {
                mover.facing = start.way.opposite();
            }
            return false;
        };
        let (next, forward) = (mover.spot.step(heading), walk.forward(now));
        mover.facing = heading;
        if !walk.pushes && field.open().holds(next) && forward >= border(heading) {
            mover.spot = next;
            mover.lean = Lean { way: heading.opposite(), off: CELL - forward };
            mover.is_entering = true;
            return false;
        }
        // Stopped in this tick, it got no further than the middle, or than it was.
        let before = walk.lean(start, now - Ticks(1));
        let is_aside = before.way != heading && before.way != heading.opposite();
        if !walk.pushes && is_aside && before.off > walk.speed.0 {
            mover.facing = before.way.opposite();
            return false;
        }
        if !walk.pushes && forward > 0 && !field.open().holds(next) {
            mover.lean = if before.way == heading.opposite() { Lean { off: 0, ..before } } else { before };
        }
        let is_at_hand = if is_aside { mover.lean.off < CELL / 2 } else { forward >= 0 };
        mover.powers.kick && is_at_hand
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
                mover.powers.gain(kind, field.setting.tuning);
                mover.has_shield |= kind == ItemKind::Shield;
            }
        }
    }

    /// In the ticks from `first` to `last`, in which the flames stay as they are.
    fn harm(&mut self, first: Tick, last: Tick) {
        let (field, mut has_killed) = (&self.field, false);
        let is_exposed = |mover: &&mut Mover| {
            field.burning.meets(mover.spot.within(1)) & mover.is_alive() && last >= mover.safe_until
        };
        for mover in self.movers.iter_mut().filter(is_exposed) {
            let first = first.max(mover.safe_until);
            if !field.burning.meets(mover.touches(first, field) | mover.touches(last, field)) {
                continue;
            }
            let hit = (first.0..=last.0).map(Tick).find(|&now| field.burning.meets(mover.touches(now, field)));
            if std::mem::take(&mut mover.has_shield) {
                mover.safe_until = hit.unwrap_or(last) + field.setting.tuning.invulnerability;
            } else {
                mover.die(hit.unwrap_or(last));
                has_killed = true;
            }
        }
        if has_killed {
            self.release_remotes();
        }
    }
}

/// Of the bits that are set.
#[inline(always)]
fn indices(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (bits != 0).then_some(bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(first)
    })
}

impl Mover {
    /// After this tick of its walk.
    #[inline(always)]
    pub fn lean_at(&self, now: Tick) -> Lean {
        self.walk.map_or(self.lean, |walk| walk.lean(self.lean, now))
    }

    /// The cells whose flames would hit it.
    #[inline(always)]
    pub fn touches(&self, now: Tick, field: &Field) -> Spots {
        let Lean { way, off } = self.lean_at(now);
        let beside = if off > CELL / 2 - field.setting.tuning.flame_reach { self.spot.step(way) } else { self.spot };
        self.spot.only() | beside.only()
    }
}
