//! How long a move lasts, and what cuts it short. A real player can act at any tick, and a search finds every moment at which
//! the model's rival cannot, so a wait ends at the moments that matter.

use super::{
    Button, Lean, Model, Move, Mover, PackedBomb, Spot, Walk,
    walk::{border, safe_lean},
};
use crate::bomber::sim::prelude::*;

const WAIT: Ticks = Ticks(12);
/// That of a watchful mover. It is the one wait that a bot really makes, and is shorter so that the bot looks again sooner.
const FIRST_WAIT: Ticks = Ticks(6);
/// One who waits within so many steps of a watchful mover chooses again when that enters a cell.
const WATCHED_STEPS: usize = 3;

impl Model<'_> {
    /// The first of the living movers that has to choose a move.
    #[inline]
    pub fn chooser(&self) -> Option<usize> {
        self.turns.due().next()
    }

    /// Its press shows at once, though it falls in the next tick.
    #[inline(always)]
    pub fn begin(&mut self, index: usize, chosen: Move) {
        if let Some(button) = chosen.button {
            self.press(index, button);
        }
        let (field, mover) = (&self.field, &self.movers[index]);
        let (Lean { way, off }, speed) = (mover.lean, mover.speed_here(field));
        let pushes = chosen.heading.is_some_and(|heading| !mover.ways.has(heading));
        let (lead, lasts) = match chosen.heading {
            None => (mover.lean.whole_strides(speed), self.wait(mover, chosen.button, speed)),
            Some(heading) if pushes && heading == way.opposite() => (off, speed.time_for(off.max(1))),
            Some(_) if pushes => (0, Ticks(1)),
            Some(heading) => {
                // The last bit of a turn is free where there is no corner to get round.
                let is_wide_turn = || {
                    !(field.steel | field.bricks | field.ground & !field.open).holds(mover.spot.step(heading).step(way))
                };
                let lead = match () {
                    () if heading == way => -off,
                    () if heading != way.opposite() && is_wide_turn() => mover.lean.whole_strides(speed),
                    () => off,
                };
                // Where bombs can be walked through, a kick comes at the middle all the same.
                let kicks = mover.powers.kick && field.bombed.holds(mover.spot.step(heading));
                (lead, speed.time_for(if kicks { lead.max(1) } else { border(heading) + lead }))
            }
        };
        self.movers[index].walk = Some(Walk { heading: chosen.heading, pushes, began: field.now, speed, lead });
        self.turns.put_off(index, Tick(field.now.0 + lasts.0));
    }

    #[inline(always)]
    fn wait(&self, mover: &Mover, button: Option<Button>, speed: Speed) -> Ticks {
        let (field, powers) = (&self.field, &mover.powers);
        let may_press_again = || button == Some(Button::Bomb) && (powers.throw || powers.abilities != 0);
        if !mover.is_plain && (may_press_again() || (powers.kick && self.may_follow_bomb(mover))) {
            return Ticks(1);
        }
        let longest = if mover.is_watchful && field.now == field.setting.survey.now { FIRST_WAIT } else { WAIT };
        if field.is_anyone_exposed { self.wait_for_flames(mover, speed, longest) } else { longest }
    }

    /// Whether the bomb that it faces slides off in the next tick.
    fn may_follow_bomb(&self, mover: &Mover) -> bool {
        let (ahead, next) = (mover.spot.step(mover.facing), self.field.now + Ticks(1));
        let slides = |packed: &PackedBomb| matches!(packed.motion, Motion::Sliding { moves, .. } if moves == next);
        self.bombs.iter().any(|packed| packed.spot == ahead && slides(packed))
    }

    /// Until it can set out for a burning cell beside it, and get there as the flame goes out.
    fn wait_for_flames(&self, mover: &Mover, speed: Speed, longest: Ticks) -> Ticks {
        let (field, waiting) = (&self.field, Walk::waiting(mover.lean, speed, self.field.now));
        let beside = self.flames.iter().filter(|fire| fire.cells.meets(mover.spot.within(1) & field.open));
        let waits = beside.filter_map(|fire| {
            let towards = if fire.cells.holds(mover.spot.step(mover.lean.way)) { 1 } else { -1 };
            let is_long_enough = |&wait: &u32| {
                let lean = towards * waiting.lean(mover.lean, field.now + Ticks(wait)).off;
                let burning_ticks = (fire.out - field.now).0 as i32 - 1 - wait as i32;
                lean + burning_ticks * speed.0 <= safe_lean(field.setting.tuning)
            };
            (0..longest.0).find(is_long_enough).filter(|&wait| wait > 0)
        });
        waits.min().map_or(longest, Ticks)
    }

    /// Begins the move, and plays on to the next choice. Like real players, the others think again at a press or a kick, and
    /// some of them at a step into another cell.
    #[inline]
    pub fn play(&mut self, index: usize, chosen: Move) {
        let next = self.field.now + Ticks(1);
        if chosen.button.is_some() {
            (0..self.movers.len()).for_each(|other| self.interrupt(other, next));
        }
        self.begin(index, chosen);
        if let Mover { walk: Some(Walk { pushes: true, .. }), powers: Powers { kick: true, .. }, .. } =
            self.movers[index]
        {
            (0..self.movers.len()).for_each(|other| self.interrupt(other, self.turns.of(index)));
        }
        self.play_on();
        let entering = self.movers.iter().find(|mover| mover.is_entering && mover.walk.is_none());
        let Some(&Mover { spot, is_watchful, .. }) = entering else { return };
        if is_watchful {
            self.end_waits_near(spot);
        }
        for owner in 0..self.movers.len() {
            let Mover { player, powers, .. } = &self.movers[owner];
            if powers.remote && self.bombs.iter().any(|packed| packed.awaits(*player) && packed.blast.holds(spot)) {
                self.interrupt(owner, self.field.now + Ticks(1));
            }
        }
    }

    fn end_waits_near(&mut self, spot: Spot) {
        let now = self.field.now;
        for index in 0..self.movers.len() {
            let mover = &self.movers[index];
            let has_waited = mover.walk.is_some_and(|walk| walk.heading.is_none() && walk.began < now);
            if has_waited && spot.within(WATCHED_STEPS).holds(mover.spot) {
                self.interrupt(index, now);
            }
        }
        self.arrive(now);
    }

    #[inline]
    fn interrupt(&mut self, index: usize, at: Tick) {
        if let Mover { walk: Some(_), is_idle: false, .. } = self.movers[index] {
            self.turns.bring_forward(index, at);
        }
    }
}
