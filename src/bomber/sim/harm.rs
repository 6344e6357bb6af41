//! What hurts a body, and its death. Every kind of harm sends a [`Hit`], and one system settles them.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{items::shield::Invulnerable, prelude::*, tuning::Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// With the owner of the bomb that made it.
    Flame(Option<Player>),
    Monster(MonsterKind),
    Hole,
    Steel,
    Resigned,
}

impl Cause {
    fn can_be_survived(self) -> bool {
        matches!(self, Self::Flame(_) | Self::Monster(_))
    }
}

#[derive(Message, Clone, Copy, Debug)]
pub struct Hit {
    pub body: Entity,
    pub cause: Cause,
}

/// A dead body stays in the world, out of play, as the record of its death.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dead {
    pub since: Tick,
    pub cause: Cause,
}

/// The oldest flame gets the credit.
pub(super) fn burn_bodies(
    rules: Res<Rules>,
    tuning: Res<Tuning>,
    flames: Query<(&Id, &At, &Flame)>,
    bodies: Query<(Entity, &Position, Option<&Player>), Without<Dead>>,
    mut hits: MessageWriter<Hit>,
) {
    for (body, position, player) in &bodies {
        let is_friendly = |flame: &Flame| {
            flame.owner.zip(player).is_some_and(|(owner, &victim)| owner.team == victim.team && owner != victim)
        };
        let touching = flames.iter().filter(|&(_, at, flame)| {
            position.touches(tuning.flame_reach, at.0) && (rules.friendly_fire || !is_friendly(flame))
        });
        if let Some((.., flame)) = touching.min_by_key(|&(id, ..)| id) {
            hits.write(Hit { body, cause: Cause::Flame(flame.owner) });
        }
    }
}

pub(super) fn bite_players(
    tuning: Res<Tuning>,
    monsters: Query<(&Id, &Position, &Monster), Without<Dead>>,
    players: Query<(Entity, &Position), (With<Player>, Without<Dead>)>,
    mut hits: MessageWriter<Hit>,
) {
    let reach = |kind: MonsterKind| if kind.is_boss() { tuning.boss_reach } else { tuning.monster_reach };
    for (body, position) in &players {
        let touching =
            monsters.iter().filter(|&(_, &monster, &Monster(kind))| position.is_within(reach(kind), monster));
        if let Some((.., &Monster(kind))) = touching.min_by_key(|&(id, ..)| id) {
            hits.write(Hit { body, cause: Cause::Monster(kind) });
        }
    }
}

pub(super) fn has_resignation(intents: Query<&Intent>) -> bool {
    intents.iter().any(|intent| intent.resigns)
}

pub(super) fn accept_resignations(bodies: Query<(Entity, &Intent), Without<Dead>>, mut hits: MessageWriter<Hit>) {
    hits.write_batch(
        bodies.iter().filter(|(_, intent)| intent.resigns).map(|(body, _)| Hit { body, cause: Cause::Resigned }),
    );
}

/// A body takes one hit a tick, the worst. Once the round is over, its winners are safe.
pub(super) fn take_hits(
    mut commands: Commands,
    clock: Res<Clock>,
    round: Res<Round>,
    tuning: Res<Tuning>,
    bodies: Query<(&Position, Option<&Shield>, Has<Invulnerable>)>,
    mut hits: MessageReader<Hit>,
    mut happened: MessageWriter<Happened>,
) {
    let mut hits: Vec<Hit> = hits.read().copied().filter(|_| round.phase == Phase::Live).collect();
    hits.sort_by_key(|hit| (hit.body, hit.cause.can_be_survived()));
    hits.dedup_by_key(|hit| hit.body);
    for Hit { body, cause } in hits {
        let Ok((position, shield, invulnerable)) = bodies.get(body) else { continue };
        let happening = match (cause.can_be_survived(), shield) {
            (true, _) if invulnerable => continue,
            (true, Some(shield)) => {
                shield.absorb(&mut commands.entity(body), clock.now + tuning.invulnerability);
                Happening::ShieldHit
            }
            _ => {
                commands.entity(body).insert(Dead { since: clock.now, cause });
                Happening::Died
            }
        };
        happened.write(Happened(position.cell(), happening));
    }
}
