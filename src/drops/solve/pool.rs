//! Many cascades side by side. One alone keeps a processor waiting, for each step of a wave needs the one before, and nobody can
//! tell which wave is the last. Here each set of cells has an array of its own, and the loops over them call nothing and
//! never leave early, so they compile to vector instructions. After a change to what they inline, `bench deals` shows
//! whether they still do.

use std::marker::PhantomData;

use multiversion::multiversion;

use super::{
    cascade::{Account, Cascade, SETS},
    problem::Problem,
};
use crate::grid::CellSet;

const SLOTS: usize = 64;

/// A bit for each slot.
#[derive(Clone, Copy)]
pub struct Slots(u64);

impl Iterator for Slots {
    type Item = usize;

    /// The last first, so that removing one moves none of those to come.
    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        self.0.checked_ilog2().inspect(|slot| self.0 ^= 1 << slot).map(|slot| slot as usize)
    }
}

/// The slots in use are the first ones.
#[repr(C, align(64))]
pub struct Pool<S> {
    accounts: [Account; SLOTS],
    /// By word, set and slot. A small board uses only the first word.
    words: [[[u64; SLOTS]; SETS]; 4],
    len: usize,
    sets: PhantomData<S>,
}

impl<S: CellSet> Default for Pool<S> {
    fn default() -> Self {
        Self { accounts: [Account::default(); SLOTS], words: [[[0; SLOTS]; SETS]; 4], len: 0, sets: PhantomData }
    }
}

/// Stores these of a cascade's sets. They are spelt out, like those of [`Pool::get`], since a loop over them is not unrolled in
/// the less optimised builds.
macro_rules! put {
    ($pool:ident, $slot:ident, $cascade:ident, $($set:literal)*) => {
        let sets = $cascade.sets();
        $(sets[$set].for_words(|word, bits| $pool.words[word][$set][$slot % SLOTS] = bits);)*
    };
}

impl<S: CellSet> Pool<S> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline(always)]
    pub fn room(&self) -> usize {
        SLOTS - self.len
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// The slots that a loop runs over, and a bit for each of them that is in use. A few more cost less than the odd ones
    /// that fill no vector. What they hold is stale, but still a cascade.
    #[inline(always)]
    fn span(&self) -> (usize, u64) {
        (self.len.next_multiple_of(8).min(SLOTS), !u64::MAX.unbounded_shl(self.len as u32))
    }

    #[inline(always)]
    pub fn get(&self, slot: usize) -> Cascade<S> {
        macro_rules! sets {
            ($($set:literal)*) => { [$(S::from_words(|word| self.words[word][$set][slot % SLOTS])),*] };
        }
        Cascade::from_sets(sets!(0 1 2 3 4 5 6 7 8 9 10 11 12), self.accounts[slot % SLOTS])
    }

    #[inline(always)]
    fn set(&mut self, slot: usize, cascade: Cascade<S>) {
        self.set_surge(slot, cascade);
        put!(self, slot, cascade, 8 9 10 11 12);
        self.accounts[slot % SLOTS] = cascade.account;
    }

    #[inline(always)]
    fn set_surge(&mut self, slot: usize, cascade: Cascade<S>) {
        put!(self, slot, cascade, 0 1 2 3 4 5 6 7);
    }

    #[inline(always)]
    pub fn push(&mut self, cascade: Cascade<S>) {
        self.set(self.len, cascade);
        self.len += 1;
    }

    /// The last ones take their places.
    #[inline]
    pub fn remove(&mut self, slots: Slots) {
        for slot in slots {
            self.len -= 1;
            self.set(slot, self.get(self.len));
        }
    }
}

pub struct Endings {
    pub ended: Slots,
    /// Those of them that are moves.
    pub kept: Slots,
}

/// Two waves of cascades in which nothing more can be primed. If they `must_finish`, one with no room left is a move only
/// if it does.
#[multiversion(targets("x86_64+avx512f+avx512dq+avx512vl+avx512vpopcntdq", "x86_64+avx2+popcnt"))]
pub fn coast<S: CellSet>(pool: &mut Pool<S>, problem: &Problem<S>, must_finish: bool) -> Endings {
    let ((span, used), mut ended, mut kept) = (pool.span(), 0, 0);
    for slot in 0..span {
        let mut cascade = pool.get(slot);
        cascade.surge.wave(&problem.basin);
        cascade.surge.wave(&problem.basin);
        pool.set_surge(slot, cascade);
        let Cascade { surge, account, .. } = cascade;
        ended |= u64::from(surge.is_over()) << slot;
        kept |= u64::from(!must_finish | (account.room() > 0) | problem.left(&surge.water).is_empty()) << slot;
    }
    Endings { ended: Slots(ended & used), kept: Slots(kept & ended & used) }
}

/// The slots that have a new branch, by whether it can branch again.
pub struct Branches {
    pub branching: Slots,
    pub coasting: Slots,
}

/// Each cascade puts one branch in its slot of `branches`, if it has one in this wave, and goes on to the next wave if it has no
/// more. If it `prunes`, a cascade ends as soon as it has wasted too much to clear the board.
#[multiversion(targets("x86_64+avx512f+avx512dq+avx512vl+avx512vpopcntdq", "x86_64+avx2+popcnt"))]
pub fn branch_out<S: CellSet>(
    pool: &mut Pool<S>,
    branches: &mut Pool<S>,
    problem: &Problem<S>,
    may_split: bool,
    prunes: bool,
) -> (Branches, Endings) {
    let ((span, used), mut wasted, mut branched, mut branching, mut over) = (pool.span(), 0, 0, 0, 0);
    for slot in 0..span {
        let mut cascade = pool.get(slot);
        let (primable, is_over) = (cascade.primable(problem, may_split), cascade.surge.is_over());
        let cell = primable.only_first();
        if prunes && !cascade.can_finish(problem) {
            wasted |= 1 << slot;
        }
        if !cell.is_empty() {
            let branch = cascade.branch(cell, problem);
            branches.set(slot, branch);
            branched |= 1 << slot;
            branching |= u64::from(branch.can_branch(problem)) << slot;
        }
        if (primable ^ cell).is_empty() {
            over |= u64::from(is_over) << slot;
            cascade.advance(problem);
        }
        pool.set(slot, cascade);
    }
    let branched = branched & used & !wasted;
    let branches = Branches { branching: Slots(branched & branching), coasting: Slots(branched & !branching) };
    (branches, Endings { ended: Slots((over | wasted) & used), kept: Slots(over & used & !wasted) })
}
