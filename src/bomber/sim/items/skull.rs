//! Skull: ten seconds of one curse, which others catch by touch.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Grant, ItemRules};
use crate::{bomber::sim::prelude::*, ecs::Dice};

pub const RULES: ItemRules =
    ItemRules::new(9, Grant::Component(|player, now, tuning, dice| _ = player.insert(Cursed::draw(now, tuning, dice))));

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Curse {
    Slow,
    Fast,
    Reversed,
    NoBombs,
    Dropping,
    ShortFuse,
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cursed {
    pub curse: Curse,
    pub until: Tick,
}

impl Cursed {
    fn draw(now: Tick, tuning: &Tuning, dice: &mut Dice) -> Self {
        Self { curse: dice.pick(Curse::VARIANTS).expect("there are curses"), until: now + tuning.curse }
    }
}

pub fn forced_speed(cursed: Option<&Cursed>, tuning: &Tuning) -> Option<Speed> {
    match cursed?.curse {
        Curse::Slow => Some(tuning.slow_curse),
        Curse::Fast => Some(tuning.fast_curse),
        _ => None,
    }
}

/// The way a body goes when steered in `direction`. It is its own inverse.
pub fn steered(cursed: Option<&Cursed>, direction: Direction) -> Direction {
    if cursed.is_some_and(|cursed| cursed.curse == Curse::Reversed) { direction.opposite() } else { direction }
}

pub fn lays_bomb(cursed: Option<&Cursed>, wants_to: bool) -> bool {
    match cursed.map(|cursed| cursed.curse) {
        Some(Curse::NoBombs) => false,
        Some(Curse::Dropping) => true,
        _ => wants_to,
    }
}

/// A caught curse ends with the one that it came from, so two players cannot keep it alive.
pub fn pass_curses(
    mut commands: Commands,
    tuning: Res<Tuning>,
    carriers: Query<(&Id, &Position, &Cursed), Without<Dead>>,
    healthy: Query<(Entity, &Position), (With<Player>, Without<Cursed>, Without<Dead>)>,
) {
    for (player, position) in &healthy {
        let touching = carriers.iter().filter(|&(_, &carrier, _)| position.is_within(tuning.monster_reach, carrier));
        if let Some((.., &cursed)) = touching.min_by_key(|&(id, ..)| id) {
            commands.entity(player).insert(cursed);
        }
    }
}

pub fn lift_curses(mut commands: Commands, clock: Res<Clock>, players: Query<(Entity, &Cursed)>) {
    for (player, cursed) in &players {
        if cursed.until <= clock.now {
            commands.entity(player).remove::<Cursed>();
        }
    }
}
