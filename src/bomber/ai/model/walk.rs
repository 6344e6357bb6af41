//! Where a mover is in its cell, and how it gets to the next: in the lanes, by way of the middle.

use std::hint::select_unpredictable;

use super::{Field, Mover, Spots, move_list::Headings};
use crate::bomber::sim::prelude::*;

/// How far from the middle of its cell a body is, and which way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lean {
    pub way: Direction,
    pub off: i32,
}

impl Lean {
    /// Of one who cuts a corner, the larger part.
    pub fn of(position: Position) -> Self {
        let leans = Direction::ALL.map(|way| Self { way, off: position.past_centre(way) });
        leans.into_iter().max_by_key(|lean| lean.off).expect("there are directions")
    }

    /// How far whole strides take it towards the middle. They stop short of it, since to reach it would kick a bomb beyond.
    #[inline(always)]
    pub fn whole_strides(self, speed: Speed) -> i32 {
        let short_of_middle = self.off.cast_unsigned().saturating_sub(1);
        (short_of_middle - short_of_middle % speed.0.cast_unsigned()).cast_signed()
    }
}

/// What a mover does from the tick after `began` until it next chooses.
#[derive(Clone, Copy, Debug)]
pub struct Walk {
    /// With none it makes for the middle, and waits there.
    pub heading: Option<Direction>,
    /// It only turns to the bomb or the wall that way.
    pub pushes: bool,
    pub began: Tick,
    pub speed: Speed,
    /// How far it goes before it is past the middle, or before it waits.
    pub lead: i32,
}

/// How far past the middle of a cell the next one begins. A cell holds its top and left borders.
#[inline(always)]
pub fn border(heading: Direction) -> i32 {
    [CELL / 2 + 1, CELL / 2, CELL / 2, CELL / 2 + 1][heading as usize]
}

/// The most that a body can lean towards a burning cell.
#[inline(always)]
pub fn safe_lean(tuning: &Tuning) -> i32 {
    CELL / 2 - tuning.flame_reach
}

impl Walk {
    #[inline(always)]
    pub fn waiting(start: Lean, speed: Speed, began: Tick) -> Self {
        Self { heading: None, pushes: false, began, speed, lead: start.whole_strides(speed) }
    }

    /// How far past the middle it is after this tick. Before the middle, that is negative.
    #[inline(always)]
    pub fn forward(&self, now: Tick) -> i32 {
        (now.0 - self.began.0) as i32 * self.speed.0 - self.lead
    }

    /// After this tick, if it set out with that lean and nothing has stopped it.
    #[inline(always)]
    pub fn lean(&self, start: Lean, now: Tick) -> Lean {
        let (forward, walked) = (self.forward(now), (now.0 - self.began.0) as i32 * self.speed.0);
        match self.heading {
            Some(way) if !self.pushes && forward > 0 => Lean { way, off: forward },
            Some(way) if self.pushes && way != start.way.opposite() => start,
            Some(_) => Lean { off: (start.off - walked).max(0), ..start },
            None => Lean { off: start.off - walked.min(self.lead), ..start },
        }
    }
}

impl Mover {
    /// Ends its walk. Says whether it kicks at what it faces.
    #[inline(always)]
    pub(super) fn arrive(&mut self, field: &Field) -> bool {
        let Some(walk) = &self.walk else { return false };
        self.is_entering = false;
        let Some(heading) = walk.heading else {
            // A branch here would be hard to predict.
            let facing = select_unpredictable(walk.lead > 0, self.lean.way.opposite(), self.facing);
            (self.lean, self.facing, self.walk) = (walk.lean(self.lean, field.now), facing, None);
            return false;
        };
        let walk = *walk;
        self.walk = None;
        let (next, forward) = (self.spot.step(heading), walk.forward(field.now));
        self.facing = heading;
        if walk.pushes || forward < border(heading) || !self.ways.has(heading) {
            return self.stop_short(walk, heading, field);
        }
        (self.spot, self.lean, self.is_entering) = (next, Lean { way: heading.opposite(), off: CELL - forward }, true);
        self.ways = Headings::among(field.open, next);
        false
    }

    /// The same for a walk that ends in the cell where it began.
    fn stop_short(&mut self, walk: Walk, heading: Direction, field: &Field) -> bool {
        // Stopped in this tick, it got no further than the middle, or than it was.
        let (before, forward) = (walk.lean(self.lean, field.now - Ticks(1)), walk.forward(field.now));
        self.lean = walk.lean(self.lean, field.now);
        let is_aside = before.way != heading && before.way != heading.opposite();
        if !walk.pushes && is_aside && before.off > walk.speed.0 {
            self.facing = before.way.opposite();
            return false;
        }
        if !walk.pushes && forward > 0 && !self.ways.has(heading) {
            self.lean = if before.way == heading.opposite() { Lean { off: 0, ..before } } else { before };
        }
        let is_at_hand = if is_aside { self.lean.off < CELL / 2 } else { forward >= 0 };
        self.powers.kick && is_at_hand
    }

    /// After this tick of its walk.
    #[inline(always)]
    pub fn lean_at(&self, now: Tick) -> Lean {
        self.walk.map_or(self.lean, |walk| walk.lean(self.lean, now))
    }

    /// The cells whose flames would hit it.
    #[inline(always)]
    pub fn touches(&self, now: Tick, field: &Field) -> Spots {
        let Lean { way, off } = self.lean_at(now);
        let beside = if off > safe_lean(field.setting.tuning) { self.spot.step(way) } else { self.spot };
        self.spot.only() | beside.only()
    }
}
