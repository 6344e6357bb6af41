//! The moves that a search is made of: a press, and then a step into the next cell or a short wait.

use serde::{Deserialize, Serialize};

use super::{Model, MoveList, Mover, PackedBomb, Spots, move_list::Headings};
use crate::bomber::sim::prelude::*;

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

impl Model<'_> {
    /// Those that do something, with only the buttons that `may` allows. None walks into a hole.
    #[inline(always)]
    pub fn moves(&self, mover: &Mover, may: impl Fn(Button) -> bool) -> MoveList {
        let mut moves = MoveList::default();
        // To lay a bomb just over a border and step straight back is the quickest way to shut a cell.
        let after_laying = mover.ways.and_none();
        let walks = after_laying.without_if(mover.is_entering, mover.lean.way);
        if !mover.is_plain {
            return self.moves_with_powers(mover, walks, after_laying, may);
        }
        moves.add(None, walks, mover.facing);
        if mover.bombs_out < mover.powers.bombs && !self.field.bombed.holds(mover.spot) && may(Button::Bomb) {
            moves.add(Some(Button::Bomb), after_laying, mover.facing);
        }
        moves
    }

    /// The same for one who is not plain.
    fn moves_with_powers(
        &self,
        mover: &Mover,
        walks: Headings,
        after_laying: Headings,
        may: impl Fn(Button) -> bool,
    ) -> MoveList {
        let (mut moves, [at_bombs, at_walls]) = (MoveList::default(), self.pushes(mover));
        let can_lay = mover.free_bombs(self.field.now) > 0 && !self.field.bombed.holds(mover.spot);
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
}
