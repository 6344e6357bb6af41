//! A cascade that is being primed as it runs. Its steps have no loops, so that a [pool](super::pool) can take many at once.

use super::{path::Click, problem::Problem};
use crate::{
    drops::board::{FULL, Packed, PackedWave},
    grid::{Cell, CellSet},
};

/// The clicks of a move but its last. They burst nothing, and can be made in any order.
#[derive(Clone, Copy, Debug, Default)]
pub struct Priming<S> {
    /// The cells that it clicks while they are dry, and those that it then clicks once more, and twice more.
    pub wetted: S,
    once: S,
    twice: S,
}

impl<S: CellSet> Priming<S> {
    #[inline(always)]
    pub fn clicks(&self) -> u32 {
        self.wetted.count() + self.once.count() + 2 * self.twice.count()
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        [self.wetted, self.once, self.twice, self.twice].into_iter().flat_map(S::cells)
    }

    /// Up to four clicks. Only a dry cell takes so many.
    #[inline(always)]
    fn fill(&mut self, cell: S, clicks: u32) {
        let on_water = clicks.min(3);
        self.wetted |= cell.only_if(clicks > on_water);
        self.once |= cell.only_if(on_water & 1 != 0);
        self.twice |= cell.only_if(on_water & 2 != 0);
    }
}

/// A cascade's numbers, in one word like each of its sets.
#[derive(Clone, Copy, Default)]
pub struct Account(u64);

impl Account {
    /// Where each number starts.
    const CLICKS_LEFT: u32 = 16;
    const WET: u32 = 32;
    const TRIGGER: u32 = 48;
    const ORIGIN: u32 = 56;

    #[inline(always)]
    pub fn new(room: u32, clicks_left: u32, wet: u32, trigger: Cell, origin: u8) -> Self {
        // With room to spare for what a tank wins back.
        let short = |count: u32| u64::from(count.min(i16::MAX as u32));
        let names = u64::from(Click::on(trigger).0) << Self::TRIGGER | u64::from(origin) << Self::ORIGIN;
        Self(short(room) | short(clicks_left) << Self::CLICKS_LEFT | short(wet) << Self::WET | names)
    }

    /// What is left of the allowance's cost.
    #[inline(always)]
    pub fn room(self) -> u32 {
        (self.0 as u16).into()
    }

    #[inline(always)]
    fn clicks_left(self) -> u32 {
        ((self.0 >> Self::CLICKS_LEFT) as u16).into()
    }

    /// The cells that were wet before the move, and those that it has wetted.
    #[inline(always)]
    pub fn wet(self) -> u32 {
        ((self.0 >> Self::WET) as u16).into()
    }

    /// The cell that burst first.
    #[inline(always)]
    pub fn trigger(self) -> Click {
        Click((self.0 >> Self::TRIGGER) as u8)
    }

    #[inline(always)]
    pub fn origin(self) -> u8 {
        (self.0 >> Self::ORIGIN) as u8
    }

    /// A tank wins back `free` of the clicks.
    #[inline(always)]
    fn pay(&mut self, clicks: u32, wettings: u32, free: u32) {
        self.0 += u64::from(free) + (u64::from(wettings) << Self::WET);
        self.0 -= u64::from(clicks) + (u64::from(clicks) << Self::CLICKS_LEFT);
    }
}

#[derive(Clone, Copy)]
pub struct Cascade<S> {
    pub surge: PackedWave<S>,
    /// The cells of this wave that may yet be primed.
    open: S,
    /// The cells that it is too late to prime: they have burst, or let a droplet by in an earlier wave.
    settled: S,
    pub priming: Priming<S>,
    pub account: Account,
}

pub const SETS: usize = 13;

impl<S: CellSet> Cascade<S> {
    /// The account has paid for the clicks that burst its trigger.
    #[inline(always)]
    pub fn new(water: Packed<S>, account: Account) -> Self {
        let (cell, mut priming, none) = (account.trigger().cell(), Priming::default(), S::default());
        let trigger = S::only(cell);
        priming.fill(trigger, water.need(cell) - 1);
        Self { surge: PackedWave::new(water, trigger), open: none, settled: none, priming, account }
    }

    #[inline(always)]
    pub fn from_sets(sets: [S; SETS], account: Account) -> Self {
        let [wet, twos, ones, bursting, up, right, down, left, open, settled, wetted, once, twice] = sets;
        let surge =
            PackedWave { water: Packed::from_sets([wet, twos, ones]), bursting, flying: [up, right, down, left] };
        Self { surge, open, settled, priming: Priming { wetted, once, twice }, account }
    }

    #[inline(always)]
    pub fn sets(&self) -> [S; SETS] {
        let PackedWave { water, bursting, flying: [up, right, down, left] } = self.surge;
        let ([wet, twos, ones], Priming { wetted, once, twice }) = (water.sets(), self.priming);
        [wet, twos, ones, bursting, up, right, down, left, self.open, self.settled, wetted, once, twice]
    }

    /// Whether it can pay for any more priming.
    #[inline(always)]
    pub fn can_branch(&self, problem: &Problem<S>) -> bool {
        (self.account.clicks_left() > 0) & (self.account.room() + problem.free_wettings(self.account.wet(), 1) > 0)
    }

    /// The cells of this wave that it can pay to prime. If moves `may_split`, a burst with nothing else going on is left to a
    /// move of its own.
    #[inline(always)]
    pub fn primable(&self, problem: &Problem<S>, may_split: bool) -> S {
        let (surge, mut next) = (self.surge, self.surge);
        next.fly(&problem.basin);
        let most = self.account.room().min(self.account.clicks_left()).min(FULL.into());
        self.open
            & (surge.water.within(most).only_if(!(may_split & next.is_over())) | surge.flown_over())
            & !surge.bursting
    }

    /// Gives up one cell, and returns the cascade in which it has the drops that burst it now, or if it is dry, the one that
    /// catches the droplets above it.
    #[inline(always)]
    pub fn branch(&mut self, cell: S, problem: &Problem<S>) -> Self {
        self.open = self.open & !cell;
        let (mut primed, water) = (*self, self.surge.water);
        let (filled, wetted) = (cell & water.wet, cell & !water.wet);
        let (need, wettings) = (u32::from(FULL) - water.surplus_of(filled), u32::from(!wetted.is_empty()));
        primed.surge.bursting |= filled;
        primed.priming.fill(filled, need);
        primed.surge.water.add(wetted);
        primed.surge.land(wetted);
        primed.priming.wetted |= wetted;
        // Wet now, it may be primed to burst as well.
        primed.open |= wetted;
        let clicks = need * u32::from(!filled.is_empty()) + wettings;
        primed.account.pay(clicks, wettings, problem.free_wettings(self.account.wet(), wettings));
        primed
    }

    #[inline(always)]
    pub fn advance(&mut self, problem: &Problem<S>) {
        self.settled |= self.surge.bursting | self.surge.flown_over();
        self.surge.fly(&problem.basin);
        self.open = self.surge.flown_over() & !self.settled;
        self.surge.land(self.surge.catching(&problem.basin));
    }

    /// Whether what is left of its allowance might still clear the board.
    #[inline(always)]
    pub fn can_finish(&self, problem: &Problem<S>) -> bool {
        let mut next = self.surge;
        next.fly(&problem.basin);
        problem.can_finish(&next, self.account.room(), self.account.wet())
    }
}
