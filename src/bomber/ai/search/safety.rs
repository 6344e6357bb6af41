//! How safe each mover of a position is.

use multiversion::multiversion;

use super::{
    MOST_MOVERS,
    spread::{PARTS, Prospect, Spread},
};
use crate::bomber::{
    ai::model::{PackedBomb, Spots},
    sim::prelude::*,
};

/// A player whose bomb goes off within this time is as good as armed.
const SOON: Ticks = Ticks(200);
/// What a watchful mover keeps in hand at flames and in races.
const WATCHFUL_MARGIN: Ticks = Ticks(4);
/// With nobody near, an escape that has not this much time in hand counts as cut off.
const LONE_MARGIN: Ticks = Ticks(10);
/// How soon a player who does not move in the search is taken to press its remote.
const BYSTANDERS_DELAY: Ticks = Ticks(20);

#[derive(Clone, Copy, Default)]
pub struct Safety {
    /// With its rivals in the way.
    pub raced: Spread,
    /// If its rivals might leave it no way to live: its room if they do nothing.
    pub cut_off: Option<i32>,
    /// Whatever they do, like the next.
    pub loses_shield: bool,
    pub dies: Option<Tick>,
}

/// By mover: a bit for each of the others who can put a bomb in its way.
type Blockers = [u8; MOST_MOVERS];

impl Safety {
    /// Fills `safeties`, by mover. It adds the steps that it spreads to `work`.
    #[inline(always)]
    pub fn of_all<const MOVERS: usize>(safeties: &mut [Self; MOST_MOVERS], prospect: Prospect, work: &mut u32) {
        let (movers, field) = (&prospect.model.movers[..MOVERS], &prospect.model.field);
        let (starts, blockers) = (starts::<MOVERS>(prospect), blockers(prospect));
        for (safety, start) in safeties.iter_mut().zip(&starts) {
            *safety =
                Self { raced: start.with_margin(if MOVERS == 1 { LONE_MARGIN } else { Ticks(0) }), ..Self::default() };
        }
        race(&mut safeties[..MOVERS], blockers, prospect);
        for (index, mover) in movers.iter().enumerate() {
            let spread = &safeties[index].raced;
            *work += spread.work;
            let corners = |other: usize| {
                blockers[index] >> other & 1 == 1
                    && spread.is_cornered_by(&movers[other], &safeties[other].raced, field)
            };
            if spread.dies.is_some() || (0..MOVERS).any(corners) {
                let (safety, mut alone) = (&mut safeties[index], spread_alone(starts[index], &mover.powers, prospect));
                *work += alone.work;
                safety.cut_off = Some(alone.room());
                safety.loses_shield = mover.has_shield && alone.dies.is_some();
                if safety.loses_shield {
                    alone = spread_alone(starts[index].shielded(), &mover.powers, prospect);
                }
                safety.dies = alone.dies;
            }
        }
    }
}

/// Kept out of line, since few positions need it.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn spread_alone(start: Spread, powers: &Powers, prospect: Prospect) -> Spread {
    start.alone(powers, prospect)
}

/// A rival presses its remote as soon as it is clear of the blast itself.
#[inline(always)]
fn starts<const MOVERS: usize>(prospect: Prospect) -> [Spread; MOVERS] {
    let (movers, field, mined) = (&prospect.model.movers, &prospect.model.field, &prospect.hazards.mined);
    let mut spreads = [Spread::default(); MOVERS];
    for (spread, mover) in spreads.iter_mut().zip(movers) {
        let margin = if MOVERS > 1 && mover.is_watchful { WATCHFUL_MARGIN } else { Ticks(0) };
        *spread = Spread::of(mover, prospect).with_margin(margin);
    }
    for owner in (0..MOVERS).filter(|&owner| !mined[owner].is_empty()) {
        let from = spreads[owner].own(mined[owner], &movers[owner], field);
        for (spread, mover) in spreads.iter_mut().zip(movers) {
            if mover.player.team != movers[owner].player.team {
                spread.fear_mines(mined[owner], from);
            }
        }
    }
    if !mined[MOST_MOVERS].is_empty() {
        spreads.iter_mut().for_each(|spread| spread.fear_mines(mined[MOST_MOVERS], BYSTANDERS_DELAY.0 as i32 * PARTS));
    }
    spreads
}

#[inline(always)]
fn blockers(Prospect { model, .. }: Prospect) -> Blockers {
    let mut blockers = Blockers::default();
    for (index, mover) in model.movers.iter().enumerate() {
        let is_back =
            |packed: &PackedBomb| packed.bomb.owner == Some(mover.player) && packed.due < model.field.now + SOON;
        if mover.is_alive() && (mover.free_bombs(model.field.now) > 0 || model.bombs.iter().any(is_back)) {
            for (blockers, other) in blockers.iter_mut().zip(&model.movers) {
                *blockers |= u8::from(other.player.team != mover.player.team) << index;
            }
        }
    }
    blockers
}

/// All at once. Nobody enters a cell that one who blocks it can be in first, since a bomb might be there by then.
#[inline(always)]
fn race(safeties: &mut [Safety], blockers: Blockers, prospect: Prospect) {
    for safety in safeties.iter_mut() {
        safety.raced.start(prospect);
    }
    let movers = 0..safeties.len();
    loop {
        let (mut mover, mut enters) = (0, i32::MAX);
        for (index, Safety { raced, .. }) in safeties.iter().enumerate() {
            if !raced.is_done && raced.enters() < enters {
                (mover, enters) = (index, raced.enters());
            }
        }
        if enters == i32::MAX {
            return;
        }
        let blocking = movers.clone().filter(|&other| blockers[mover] >> other & 1 == 1);
        let held = blocking.fold(Spots::NONE, |held, other| held | safeties[other].raced.reach);
        safeties[mover].raced.advance(held, prospect);
    }
}
