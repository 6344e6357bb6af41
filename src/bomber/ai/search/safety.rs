//! How safe each mover of a position is.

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
    /// By mover. It adds the steps that it spreads to `work`.
    #[inline]
    pub fn of_all<const MOVERS: usize>(prospect: Prospect, work: &mut u32) -> [Self; MOVERS] {
        let (movers, field) = (&prospect.model.movers[..MOVERS], &prospect.model.field);
        let (starts, blockers) = (starts::<MOVERS>(prospect), blockers(prospect));
        let mut raced = starts.map(|spread| spread.with_margin(if MOVERS == 1 { LONE_MARGIN } else { Ticks(0) }));
        race(&mut raced, blockers, prospect);
        std::array::from_fn(|index| {
            let (mover, spread) = (&movers[index], &raced[index]);
            *work += spread.work;
            let corners = |other: usize| {
                blockers[index] >> other & 1 == 1 && spread.is_cornered_by(&movers[other], &raced[other], field)
            };
            let mut safety = Self { raced: *spread, ..Self::default() };
            if spread.dies.is_some() || (0..MOVERS).any(corners) {
                let mut alone = starts[index].alone(&mover.powers, prospect);
                *work += alone.work;
                safety.cut_off = Some(alone.room());
                safety.loses_shield = mover.has_shield && alone.dies.is_some();
                if safety.loses_shield {
                    alone = starts[index].shielded().alone(&mover.powers, prospect);
                }
                safety.dies = alone.dies;
            }
            safety
        })
    }
}

/// A rival presses its remote as soon as it is clear of the blast itself.
#[inline(always)]
fn starts<const MOVERS: usize>(prospect: Prospect) -> [Spread; MOVERS] {
    let (movers, field, mined) = (&prospect.model.movers, &prospect.model.field, &prospect.hazards.mined);
    let mut spreads: [Spread; MOVERS] = std::array::from_fn(|index| Spread::of(&movers[index], prospect));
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
fn race<const MOVERS: usize>(spreads: &mut [Spread; MOVERS], blockers: Blockers, prospect: Prospect) {
    spreads.iter_mut().for_each(|spread| spread.start(prospect));
    while let Some(mover) =
        (0..MOVERS).filter(|&mover| !spreads[mover].is_done).min_by_key(|&mover| spreads[mover].enters())
    {
        let blocking = (0..MOVERS).filter(|&other| blockers[mover] >> other & 1 == 1);
        let held = blocking.fold(Spots::NONE, |held, other| held | spreads[other].reach);
        spreads[mover].advance(held, prospect);
    }
}
