//! A boss's power. It stands still to wind up, so that players see every attack coming.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{bodies::spawn_monster, prelude::*, tiles::mortar};
use crate::ecs::piece;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Boss {
    /// It cannot attack again until then.
    Resting {
        until: Tick,
    },
    WindingUp {
        until: Tick,
    },
    Dashing {
        until: Tick,
    },
}

/// The toad calls a wanderer, the wraith dashes, and the golem lobs a bomb at every player.
pub(super) fn use_powers(
    mut commands: Commands,
    mut ids: ResMut<Ids>,
    clock: Res<Clock>,
    tuning: Res<Tuning>,
    mut bosses: Query<(&Id, &Monster, &Position, &Intent, &mut Boss, &mut Legs), Without<Dead>>,
    minions: Query<(), (With<Monster>, Without<Boss>, Without<Dead>)>,
    players: Query<(&Id, &Position), (With<Player>, Without<Dead>)>,
    mut happened: MessageWriter<Happened>,
) {
    let now = clock.now;
    let rest = Boss::Resting { until: now + tuning.boss_rest };
    for (_, &Monster(kind), position, intent, mut boss, mut legs) in bosses.iter_mut().sort::<&Id>() {
        let cell = position.cell();
        let brood_is_full = kind == MonsterKind::Toad && minions.count() >= tuning.boss_brood;
        match *boss {
            Boss::Resting { until } if until <= now && intent.second && !brood_is_full => {
                *boss = Boss::WindingUp { until: now + tuning.boss_wind_up };
            }
            Boss::WindingUp { until } if until <= now => {
                *boss = rest;
                match kind {
                    MonsterKind::Toad => {
                        spawn_monster(&mut commands, ids.issue(), MonsterKind::Wanderer, cell, &tuning)
                    }
                    MonsterKind::Wraith => *boss = Boss::Dashing { until: now + tuning.dash },
                    _ => {
                        for (_, target) in players.iter().sort::<&Id>() {
                            let flight = mortar::launch(cell, target.cell(), now, &tuning);
                            let bomb = (Bomb::ownerless(tuning.power.start), Fuse::burning(now, tuning.fuse), flight);
                            commands.queue(piece(ids.issue(), (At(target.cell()), bomb)));
                        }
                    }
                }
                happened.write(Happened(cell, Happening::BossStruck));
            }
            Boss::Dashing { until } if until <= now => *boss = rest,
            _ => {}
        }
        legs.speed = match *boss {
            Boss::Resting { .. } => tuning.monster_speed(kind),
            Boss::WindingUp { .. } => Speed(0),
            Boss::Dashing { .. } => tuning.dash_speed,
        };
    }
}
