//! What a search is asked, and what can be said of a board without searching.

use super::{
    bound::{Spill, inner_loss, shortfall},
    moves::Allowance,
};
use crate::{
    drops::board::{BURSTS_PER_REFILL, Board, FULL, Outline, Packed, PackedWave, Rules},
    grid::{Cell, CellSet, Size},
};

/// A board, packed, with its goal.
///
/// A search lowers a *cost*. That is the clicks; with a tank it is the clicks plus the refills that have been missed, of
/// those that bursting all the wet cells in one cascade would earn. So every move costs at least one.
#[derive(Clone, Copy, Debug)]
pub struct Problem<S> {
    pub size: Size,
    pub rules: Rules,
    pub basin: Outline<S>,
    pub start: Packed<S>,
    pub goal: S,
    /// The goal cells that Spread never dries again once they are wet, short of wetting another.
    pub doomed: S,
    pub max_clicks: u32,
    /// The drops that Classic's tank holds at the start. It counts only where the goal is to clear the board.
    pub tank: Option<u32>,
}

#[derive(Clone, Copy)]
pub struct Tank {
    start: u32,
    /// The wet cells at the start.
    wet: u32,
}

impl Tank {
    /// After play of this cost, before any drop for clearing the board. `None` if it never held enough for that.
    #[inline]
    fn holds(self, cost: u32, left_wet: u32) -> Option<u32> {
        (self.start + self.wet / BURSTS_PER_REFILL).checked_sub(cost + left_wet / BURSTS_PER_REFILL)
    }

    /// The same, with that drop.
    pub fn after(self, cost: u32, left_wet: u32) -> Option<u32> {
        Some(self.holds(cost, left_wet)? + u32::from(left_wet == 0 && self.wet > 0))
    }
}

/// Estimates are in sixteenths of a click.
pub const CLICK: i32 = 16;
/// The sure waste is seldom more than this, and is not worth working out against it.
const AMPLE_SLACK: i32 = 4;

impl<S: CellSet> Problem<S> {
    pub fn new(board: &Board, rules: Rules, max_clicks: u32) -> Self {
        let (size, goal) = (board.size(), S::of(board.goal_cells()));
        let doomed = if rules == Rules::Spread { goal & goal.neighbours() } else { S::default() };
        let (basin, start) = (Outline::new(size, rules), Packed::new(board));
        Self { size, rules, basin, start, goal, doomed, max_clicks, tank: None }
    }

    pub fn with_tank(self, tank: Option<u32>) -> Self {
        Self { tank: tank.filter(|_| self.is_clearing()), ..self }
    }

    /// No play costs more.
    pub fn max_cost(&self) -> u32 {
        self.tank.map_or(self.max_clicks, |tank| tank.min(self.max_clicks) + self.refills_in(&self.start))
    }

    #[inline]
    pub fn starting_tank(&self) -> Option<Tank> {
        self.tank.map(|start| Tank { start, wet: self.start.wet.count() })
    }

    #[inline]
    fn refills_in(&self, water: &Packed<S>) -> u32 {
        water.wet.count() / BURSTS_PER_REFILL
    }

    /// The refills that a move has missed. `wetted` are the dry cells that its clicks fell in, and `wet` counts those and the
    /// cells that it began with.
    #[inline]
    pub fn missed_refills(&self, wet: u32, wetted: S, after: &Packed<S>) -> i32 {
        self.tank.map_or(0, |_| {
            let (wet_before, bursts) = (wet - wetted.count(), wet - after.wet.count());
            (wet_before / BURSTS_PER_REFILL) as i32 - (self.refills_in(after) + bursts / BURSTS_PER_REFILL) as i32
        })
    }

    /// How many of the clicks that wet dry cells a tank can win back, since they add to the cells that burst.
    #[inline(always)]
    pub fn free_wettings(&self, wet: u32, wettings: u32) -> u32 {
        if self.tank.is_some() { (wet % BURSTS_PER_REFILL + wettings) / BURSTS_PER_REFILL } else { 0 }
    }

    /// What the next move may spend, if all play is to cost at most `limit`.
    #[inline]
    pub fn allowance(&self, water: &Packed<S>, cost: u32, clicks: u32, limit: u32) -> Allowance {
        let in_tank = self.starting_tank().map_or(u32::MAX, |tank| tank.holds(cost, water.wet.count()).unwrap_or(0));
        Allowance {
            cost: limit.saturating_sub(cost),
            clicks: (self.max_clicks - clicks).min(in_tank),
            priming: u32::MAX,
            must_finish: false,
        }
    }

    /// Whether the clicks that are left can burst anything.
    #[inline]
    pub fn can_go_on(&self, water: &Packed<S>, cost: u32, clicks: u32) -> bool {
        water.least_need() <= self.allowance(water, cost, clicks, 0).clicks
    }

    /// The goal cells that are still wet.
    #[inline(always)]
    pub fn left(&self, water: &Packed<S>) -> S {
        water.wet & self.goal
    }

    #[inline]
    pub fn is_hopeless(&self, water: &Packed<S>) -> bool {
        water.wet.meets(self.doomed)
    }

    /// The cells that are worth bursting first. On a board that is to be cleared, five clicks on a dry one hardly ever are.
    #[inline]
    pub fn triggers(&self, water: &Packed<S>) -> S {
        if self.is_clearing() { water.wet } else { self.basin.cells }
    }

    pub fn is_clearing(&self) -> bool {
        self.rules == Rules::Splash && self.goal == self.basin.cells
    }

    /// No solution from here costs less than this. Something must burst; and to clear a whole board
    /// under Splash, clicks must make up its [`shortfall`] and what it is sure to waste.
    #[inline]
    pub fn bound(&self, water: &Packed<S>) -> u32 {
        if !self.is_clearing() || water.wet.is_empty() {
            return self.rough_bound(water);
        }
        let (shortfall, at_rest) = (shortfall(water), PackedWave::new(*water, S::default()));
        let waste = self.waste(&at_rest, shortfall, water.wet.count());
        (shortfall + waste as i32).max(water.least_need() as i32) as u32
    }

    /// As [`Self::bound`], but weaker and much quicker.
    #[inline]
    pub fn rough_bound(&self, water: &Packed<S>) -> u32 {
        match () {
            () if self.left(water).is_empty() => 0,
            () if self.is_clearing() => shortfall(water).max(water.least_need() as i32) as u32,
            () => water.least_need(),
        }
    }

    /// Whether the board might be cleared for `room` more, from between a wave's flight and its landing. `wet` counts the
    /// cells that the move began with and those that it has wetted.
    #[inline(always)]
    pub fn can_finish(&self, surge: &PackedWave<S>, room: u32, wet: u32) -> bool {
        let shortfall = shortfall(&surge.water) - S::total(surge.flying) as i32;
        let slack = room as i32 - shortfall;
        slack >= 0 && (slack >= AMPLE_SLACK || slack >= self.waste(surge, shortfall, wet) as i32)
    }

    /// Some waste can be traded for wetting dry cells, and a tank wins some of that back.
    #[inline(always)]
    fn waste(&self, surge: &PackedWave<S>, shortfall: i32, wet: u32) -> u32 {
        let traded = |wettings: u32| wettings - self.free_wettings(wet, wettings);
        let Spill { certain, or_wettings } = Spill::of(&surge.water, self.basin.cells);
        (certain + traded(or_wettings)).max(traded(inner_loss(surge, shortfall)))
    }

    /// A rule of thumb for the clicks that remain. Its weights were tuned on random deals.
    #[inline]
    pub fn estimate(&self, water: &Packed<S>) -> i32 {
        let left = self.left(water);
        if left.is_empty() {
            return 0;
        }
        let (cells, first_burst) = (left.count() as i32, water.least_need() as i32);
        if self.is_clearing() {
            // Droplets go astray, the more so among cells that are far from bursting.
            let thirsty = (left & !water.within(2)).count() as i32;
            return 10 * shortfall(water) + 9 * cells + thirsty + 10 * first_burst;
        }
        let need = i32::from(FULL) * cells - water.surplus(left) as i32;
        if self.is_hopeless(water) {
            return 32 * cells + 4 * need;
        }
        // A neighbour that bursts after a marked cell wets it again.
        let around = left.neighbours() & !self.goal;
        let backwash = 4 * water.surplus(around) + 32 * (around & water.within(1)).count();
        8 * need + 16 * cells + 4 * first_burst + backwash as i32
    }

    /// The board after so many clicks on one cell.
    #[inline]
    pub fn after(&self, mut water: Packed<S>, cell: Cell, clicks: u32) -> Packed<S> {
        (0..clicks).for_each(|_| _ = self.basin.click(&mut water, cell));
        water
    }
}
