//! The moves that a search is made of: a press, and then a step into the next cell or a short wait.

use serde::{Deserialize, Serialize};

use super::{Lean, Model, MoveList, Mover, PackedBomb, Spots, Walk, move_list::Headings, walk::border};
use crate::bomber::{ai::route::settle, sim::prelude::*};

const WAIT: Ticks = Ticks(12);
/// That of a watchful mover. It is the one wait that a bot really makes, and is shorter so that the bot looks again sooner.
const FIRST_WAIT: Ticks = Ticks(6);
/// A crossing that takes no longer began on the border.
const HOP: Ticks = Ticks(2);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Move {
    pub button: Option<Button>,
    /// With none, it waits near the middle of its cell. Towards a bomb or a wall, it kicks or only turns.
    pub heading: Option<Direction>,
}

impl Move {
    pub const KINDS: usize = 15;

    /// Below [`Self::KINDS`].
    #[inline(always)]
    pub fn index(self) -> usize {
        self.heading.map_or(4, |heading| heading as usize) + 5 * self.button.map_or(2, |button| button as usize)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Button {
    Bomb,
    Second,
}

/// A move that a real bot has begun. It steers as the model expects.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Underway {
    chosen: Move,
    pushes: bool,
    from: Cell,
    speed: Speed,
    began: Tick,
    ends: Tick,
}

impl Underway {
    /// For the tick after `now`. Its `walk` takes no account of a curse.
    pub fn intent(&self, position: Position, underfoot: Tile, now: Tick) -> Intent {
        let walk = match self.chosen.heading.map(|heading| (heading, position.off_lane(heading))) {
            Some((_, (side, off_lane))) if !self.pushes && off_lane > self.speed.0 => Some(side.opposite()),
            Some((heading, _)) => Some(heading),
            None => settle(position, underfoot == Tile::Ice, self.speed.0),
        };
        let button = self.chosen.button.filter(|_| now == self.began);
        Intent { bomb: button == Some(Button::Bomb), second: button == Some(Button::Second), ..Intent::walking(walk) }
    }

    pub fn is_over(&self, position: Position, now: Tick) -> bool {
        now >= self.ends || position.cell() != self.from
    }

    /// Whether it only stepped back over a border. To do so again at once would be dithering.
    pub fn has_hopped(&self, position: Position, now: Tick) -> bool {
        position.cell() != self.from && now - self.began <= HOP
    }
}

impl Model<'_> {
    /// The first of the living movers that has to choose a move.
    #[inline]
    pub fn chooser(&self) -> Option<usize> {
        self.turns.due().next()
    }

    /// Those that do something, with only the buttons that `may` allows. None walks into a hole.
    #[inline(always)]
    pub fn moves(&self, mover: &Mover, may: impl Fn(Button) -> bool) -> MoveList {
        let mut moves = MoveList::default();
        // To lay a bomb just over a border and step straight back is the quickest way to shut a cell.
        let after_laying = mover.ways.and_none();
        let walks = after_laying.without_if(mover.is_entering, mover.lean.way);
        let Powers { kick, throw, remote, abilities, .. } = mover.powers;
        if kick || throw || remote || abilities != 0 || mover.cursed.is_some() {
            return self.moves_with_tricks(mover, walks, after_laying, may);
        }
        moves.add(None, walks, mover.facing);
        if self.can_lay(mover) && may(Button::Bomb) {
            moves.add(Some(Button::Bomb), after_laying, mover.facing);
        }
        moves
    }

    fn moves_with_tricks(
        &self,
        mover: &Mover,
        walks: Headings,
        after_laying: Headings,
        may: impl Fn(Button) -> bool,
    ) -> MoveList {
        let (mut moves, can_lay, [at_bombs, at_walls]) = (MoveList::default(), self.can_lay(mover), self.pushes(mover));
        let must_lay = can_lay && mover.is_dropping(self.field.now);
        if !must_lay {
            moves.add(None, walks.and(at_bombs), mover.facing);
        }
        if must_lay || (can_lay && may(Button::Bomb)) {
            moves.add(Some(Button::Bomb), after_laying.and(at_bombs).and(at_walls), mover.facing);
        }
        if !must_lay && self.has_second(mover) && may(Button::Second) {
            moves.add(Some(Button::Second), walks, mover.facing);
        }
        moves
    }

    #[inline(always)]
    fn can_lay(&self, mover: &Mover) -> bool {
        mover.free_bombs(self.field.now) > 0 && !self.field.bombed.holds(mover.spot)
    }

    /// The ways in which it can kick, or turn for a throw: at bombs, and at walls.
    fn pushes(&self, mover: &Mover) -> [Headings; 2] {
        let (field, Powers { kick, throw, .. }) = (&self.field, mover.powers);
        let turns = |to: Spots| Headings::among(to, mover.spot).without_if(true, mover.facing).only_if(throw);
        let kicks = Headings::such_that(|way| kick && self.kickable(mover, way).is_some());
        [kicks.and(turns(field.bombed)), turns(field.bricks | field.steel)]
    }

    /// Whether its second button is sure to do something.
    fn has_second(&self, mover: &Mover) -> bool {
        let (now, at_hand) = (self.field.now, mover.spot.only() | mover.spot.step(mover.facing).only());
        // A bomb that is about to move or go off may not be where it is now when the press falls.
        let slips = |packed: &PackedBomb| {
            packed.motion.next().unwrap_or(Tick::NEVER).min(packed.due) <= now + Ticks(1)
                && at_hand.meets(packed.spot.within(1))
        };
        !(mover.powers.throw && self.bombs.iter().any(slips))
            && ((self.can_lay_line(mover) && mover.free_bombs(now) > 0)
                || self.throwable(mover).is_some()
                || (mover.powers.remote && self.bombs.iter().any(|packed| packed.awaits(mover.player))))
    }

    /// Its press shows at once, though it falls in the next tick.
    #[inline(always)]
    pub fn begin(&mut self, index: usize, chosen: Move) {
        if let Some(button) = chosen.button {
            self.press(index, button);
        }
        let (field, mover) = (&self.field, &mut self.movers[index]);
        let (Lean { way, off }, speed) = (mover.lean, mover.speed_here(field));
        let pushes = chosen.heading.is_some_and(|heading| !mover.ways.has(heading));
        let (lead, lasts) = match chosen.heading {
            // So that the second button can follow at once.
            None if chosen.button == Some(Button::Bomb) && (mover.powers.throw || mover.powers.abilities != 0) => {
                (off, Ticks(1))
            }
            None if mover.is_watchful && field.now == field.setting.survey.now => (off, FIRST_WAIT),
            None => (off, WAIT),
            Some(heading) if pushes && heading == way.opposite() => (off, speed.time_for(off.max(1))),
            Some(_) if pushes => (0, Ticks(1)),
            Some(heading) => {
                // The last bit of a turn is free where there is no corner to get round.
                let is_wide_turn = || {
                    !(field.steel | field.bricks | field.ground & !field.open).holds(mover.spot.step(heading).step(way))
                };
                let lead = match () {
                    () if heading == way => -off,
                    () if heading != way.opposite() && is_wide_turn() => off - mover.lean.remainder(speed),
                    () => off,
                };
                // Where bombs can be walked through, a kick comes at the middle all the same.
                let kicks = mover.powers.kick && field.bombed.holds(mover.spot.step(heading));
                (lead, speed.time_for(if kicks { lead.max(1) } else { border(heading) + lead }))
            }
        };
        mover.walk = Some(Walk { heading: chosen.heading, pushes, began: field.now, speed, lead });
        self.turns.put_off(index, Tick(field.now.0 + lasts.0));
    }

    /// Begins the move, and plays on to the next choice. Like real players, the others think again at a press or a kick,
    /// and so does one who sees a rival step into the blast of its remote.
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
        let Some(entering) = self.movers.iter().find(|mover| mover.is_entering && mover.walk.is_none()) else { return };
        let spot = entering.spot;
        for owner in 0..self.movers.len() {
            let Mover { player, powers, .. } = &self.movers[owner];
            if powers.remote && self.bombs.iter().any(|packed| packed.awaits(*player) && packed.blast.holds(spot)) {
                self.interrupt(owner, self.field.now + Ticks(1));
            }
        }
    }

    #[inline]
    fn interrupt(&mut self, index: usize, at: Tick) {
        if let Mover { walk: Some(_), is_idle: false, .. } = self.movers[index] {
            self.turns.bring_forward(index, at);
        }
    }

    /// For a real bot to play the move that this mover has just begun.
    pub fn underway(&self, index: usize, chosen: Move) -> Underway {
        let mover = &self.movers[index];
        let Walk { pushes, began, speed, .. } = mover.walk.expect("the move has begun");
        Underway {
            chosen,
            pushes,
            from: self.field.setting.patch.cell(mover.spot),
            speed,
            began,
            ends: self.turns.of(index),
        }
    }
}
