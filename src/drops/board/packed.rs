//! The board as three sets of cells, and a click that works a whole wave at a time.

use super::{Board, FULL, Rules};
use crate::grid::{Cell, CellSet, Direction, Grid, Size};

/// Each cell's drops plus three, as a three-bit number spread over three sets. With that offset the
/// top bit says whether a cell is wet, and a fifth drop is the carry out of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Packed<S> {
    pub wet: S,
    twos: S,
    ones: S,
}

impl<S: CellSet> Packed<S> {
    /// The board must fit the set.
    pub fn new(board: &Board) -> Self {
        let mut packed = Self { wet: S::default(), twos: !S::default(), ones: !S::default() };
        for drop in 1..=FULL {
            packed.add(S::of(board.water.cells_where(|&drops| drops >= drop)));
        }
        packed
    }

    #[inline(always)]
    pub fn from_sets([wet, twos, ones]: [S; 3]) -> Self {
        Self { wet, twos, ones }
    }

    #[inline(always)]
    pub fn sets(self) -> [S; 3] {
        [self.wet, self.twos, self.ones]
    }

    pub fn unpack(&self, size: Size) -> Grid<u8> {
        Grid::from_fn(size, |cell| self.drops(cell))
    }

    #[inline(always)]
    pub fn drops(&self, cell: Cell) -> u8 {
        let bit = |set: S| u8::from(set.holds(cell));
        4 * bit(self.wet) + 2 * bit(self.twos) + bit(self.ones) - 3
    }

    /// The clicks that would burst the cell.
    #[inline(always)]
    pub fn need(&self, cell: Cell) -> u32 {
        u32::from(FULL + 1 - self.drops(cell))
    }

    /// The cells that so many drops would burst. From five on, that takes in those off the board.
    #[inline(always)]
    pub fn within(&self, drops: u32) -> S {
        let Self { wet, twos, ones } = *self;
        let full_enough = (twos & ones).only_if(drops >= 1) | twos.only_if(drops >= 2) | ones.only_if(drops >= 3);
        wet & (full_enough | wet.only_if(drops >= 4)) | (!S::default()).only_if(drops >= 5)
    }

    /// The fewest clicks that burst anything.
    #[inline(always)]
    pub fn least_need(&self) -> u32 {
        let lacks = |drops| u32::from(self.within(drops).is_empty());
        1 + lacks(1) + lacks(2) + lacks(3) + lacks(4)
    }

    /// What the wet ones among these cells hold beyond their first drop.
    #[inline(always)]
    pub fn surplus(&self, cells: S) -> u32 {
        2 * (cells & self.wet & self.twos).count() + (cells & self.wet & self.ones).count()
    }

    /// The same for one cell or none, with no counting.
    #[inline(always)]
    pub fn surplus_of(&self, cell: S) -> u32 {
        2 * u32::from(cell.meets(self.wet & self.twos)) + u32::from(cell.meets(self.wet & self.ones))
    }

    /// Adds a drop to each cell, and returns those that overflow. They hold nonsense until emptied.
    #[inline(always)]
    pub fn add(&mut self, cells: S) -> S {
        let to_twos = self.ones & cells;
        let to_wet = self.twos & to_twos;
        let overflowing = self.wet & to_wet;
        *self = Self { wet: self.wet ^ to_wet, twos: self.twos ^ to_twos, ones: self.ones ^ cells };
        overflowing
    }

    #[inline(always)]
    fn empty(&mut self, cells: S) {
        *self = Self { wet: self.wet & !cells, twos: self.twos | cells, ones: self.ones | cells };
    }
}

/// What no click changes: the board's outline, and the rules.
#[derive(Clone, Copy, Debug)]
pub struct Outline<S> {
    pub cells: S,
    /// The cells that stop a droplet even when dry.
    catching: S,
}

impl<S: CellSet> Outline<S> {
    pub fn new(size: Size, rules: Rules) -> Self {
        let cells = S::of(size.cells());
        Self { cells, catching: if rules.catches(0) { cells } else { S::default() } }
    }

    /// As [`Board::click`].
    #[inline(always)]
    pub fn click(&self, water: &mut Packed<S>, cell: Cell) -> u32 {
        let mut bursts = 0;
        self.pour(water, cell, 1, |bursting| bursts += bursting.count());
        bursts
    }

    /// So many drops in one cell, of which only the last may burst it. `on_wave` hears which cells burst in each wave.
    #[inline(always)]
    pub fn pour(&self, water: &mut Packed<S>, cell: Cell, drops: u32, mut on_wave: impl FnMut(S)) {
        let bursting = (0..drops).fold(S::default(), |_, _| water.add(S::only(cell)));
        let mut surge = PackedWave::new(*water, bursting);
        while !surge.is_over() {
            on_wave(surge.bursting);
            surge.wave(self);
        }
        *water = surge.water;
    }
}

/// A cascade, at the moment when a wave's droplets have landed and its cells have yet to burst.
#[derive(Clone, Copy, Debug)]
pub struct PackedWave<S> {
    pub water: Packed<S>,
    pub bursting: S,
    /// By [`Direction`]. One cell never holds two of one heading: a cell that bursts has just caught them all.
    pub flying: [S; 4],
}

impl<S: CellSet> PackedWave<S> {
    #[inline(always)]
    pub fn new(water: Packed<S>, bursting: S) -> Self {
        Self { water, bursting, flying: [S::default(); 4] }
    }

    #[inline(always)]
    pub fn is_over(&self) -> bool {
        (self.bursting | self.flown_over()).is_empty()
    }

    /// The dry cells that have a droplet above them.
    #[inline(always)]
    pub fn flown_over(&self) -> S {
        self.flying[0] | self.flying[1] | self.flying[2] | self.flying[3]
    }

    /// Bursts, flies and lands.
    #[inline(always)]
    pub fn wave(&mut self, basin: &Outline<S>) {
        self.fly(basin);
        self.land(self.catching(basin));
    }

    /// The first half of a wave: cells burst, and every droplet moves one cell.
    #[inline(always)]
    pub fn fly(&mut self, basin: &Outline<S>) {
        let burst = std::mem::take(&mut self.bursting);
        self.water.empty(burst);
        let [up, right, down, left] = self.flying;
        self.flying = [
            (up | burst).shifted(Direction::Up) & basin.cells,
            (right | burst).shifted(Direction::Right) & basin.cells,
            (down | burst).shifted(Direction::Down) & basin.cells,
            (left | burst).shifted(Direction::Left) & basin.cells,
        ];
    }

    #[inline(always)]
    pub fn catching(&self, basin: &Outline<S>) -> S {
        self.water.wet | basin.catching
    }

    /// These cells take the droplets above them.
    #[inline(always)]
    pub fn land(&mut self, catching: S) {
        let [up, right, down, left] = self.flying;
        self.bursting |= self.water.add(up & catching) | self.water.add(right & catching);
        self.bursting |= self.water.add(down & catching) | self.water.add(left & catching);
        self.flying = [up & !catching, right & !catching, down & !catching, left & !catching];
    }
}
