//! What a setup from a file must keep to, for the rules to be sure of running it.

use std::ops::RangeInclusive;

use strum::VariantArray;

use super::{items::hiding::Loot, prelude::*, setup::Setup};
use crate::bomber::arena::{Kind, MAX_MONSTERS, MAX_SEATS, MAX_SIDE};

pub const LONGEST_ROUND: Ticks = Ticks::from_seconds(2 * 60 * 60);
const LONGEST_TIMER: Ticks = Ticks::from_seconds(600);
const FASTEST: Speed = Speed(CELL / 4);
const LARGEST_KIT: i64 = 256;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OutOfLimits {
    #[error("{what} is {found}, but must be from {} to {}", allowed.start(), allowed.end())]
    Range { what: &'static str, found: i64, allowed: RangeInclusive<i64> },
    #[error("a player starts at {0}, which is no spawn of the arena")]
    Spawn(Cell),
}

pub fn within(what: &'static str, found: impl TryInto<i64>, allowed: RangeInclusive<i64>) -> Result<(), OutOfLimits> {
    let found = found.try_into().unwrap_or(i64::MAX);
    if allowed.contains(&found) { Ok(()) } else { Err(OutOfLimits::Range { what, found, allowed }) }
}

impl Setup {
    pub fn check(&self) -> Result<(), OutOfLimits> {
        within("the number of players", self.entrants.len(), 0..=MAX_SEATS as i64)?;
        within("the round's time in ticks", self.time.unwrap_or_default().0, 0..=LONGEST_ROUND.0.into())?;
        match &self.loot {
            Loot::Drawn(kinds) => {
                kinds
                    .iter()
                    .try_for_each(|&kind| within("an item's weight", self.tuning.item_weight(kind), 1..=1000))?;
                within("the number of kinds of item", kinds.len(), 0..=ItemKind::VARIANTS.len() as i64)
            }
            Loot::Exactly(items) => within("the number of items", items.len(), 0..=MAX_SIDE.pow(2) as i64),
        }?;
        let spawns = self.arena.spawns();
        for entrant in &self.entrants {
            within("the number of items in a kit", entrant.kit.len(), 0..=LARGEST_KIT)?;
            if !spawns.contains(&entrant.spawn) {
                return Err(OutOfLimits::Spawn(entrant.spawn));
            }
        }
        self.tuning.check(MonsterKind::ORIGINAL.iter().chain(self.arena.monsters.iter().map(|monster| &monster.kind)))
    }
}

impl Tuning {
    fn check<'a>(&self, monsters: impl Iterator<Item = &'a MonsterKind>) -> Result<(), OutOfLimits> {
        let (side, cell) = (MAX_SIDE as i64, i64::from(CELL));
        let bombs = [self.fuse, self.short_fuse, self.flame, self.chain_delay, self.danger_horizon];
        let travel =
            [self.slide, self.arrow_delay, self.throw_flight, self.bounce, self.mortar_delay, self.mortar_flight];
        let closing = [self.closing_step, self.closing_limit, self.closing_warning, self.finale_step];
        let bodies = [self.invulnerability, self.curse, self.boss_rest, self.boss_wind_up, self.dash];
        for timer in [&bombs[..], &travel, &closing, &bodies].concat() {
            within("a timer of the tuning", timer.0, 1..=LONGEST_TIMER.0.into())?;
        }
        let speeds = [self.speed.start, self.speed_step, self.slow_curse, self.fast_curse, self.dash_speed];
        for speed in speeds.into_iter().chain(monsters.map(|&kind| self.monster_speed(kind))) {
            within("a speed of the tuning", speed.0, 1..=FASTEST.0.into())?;
        }
        within("the cap on speed", self.speed.cap.0, self.speed.start.0.into()..=FASTEST.0.into())?;
        for ladder in [self.bombs, self.power] {
            within("the start of a power", ladder.start, 1..=side)?;
            within("the cap on a power", ladder.cap, ladder.start.into()..=side)?;
        }
        for reach in [self.flame_reach, self.monster_reach, self.boss_reach] {
            within("a reach of the tuning", reach, 0..=cell)?;
        }
        // Or golems would lob bombs faster than they go off.
        let lob = self.mortar_flight.0 + MAX_SIDE as u32 * self.bounce.0 + self.fuse.0;
        within("boss_rest", self.boss_rest.0, i64::from(lob / 4)..=i64::from(LONGEST_TIMER.0.max(lob)))?;
        within("countdown", self.countdown.0, 0..=LONGEST_TIMER.0.into())?;
        within("corner_assist", self.corner_assist, 0..=cell / 2 - 1)?;
        within("ice_speed_percent", self.ice_speed_percent, 100..=200)?;
        within("chance_brick_percent", self.chance_brick_percent, 0..=100)?;
        within("item_percent", self.item_percent, 0..=100)?;
        within("throw_cells", self.throw_cells, 1..=side)?;
        within("boss_hits", self.boss_hits, 1..=100)?;
        within("boss_brood", self.boss_brood, 0..=MAX_MONSTERS as i64)
    }
}
