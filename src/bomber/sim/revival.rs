//! Coming back from the dead, in the modes that allow it.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use super::{items::shield::Invulnerable, prelude::*};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Death {
    pub player: Player,
    pub dead: Dead,
}

/// The deaths that players have come back from, in that order. Until there is one, a round has no such resource.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct PastDeaths(pub Vec<Death>);

impl Death {
    /// Every death of a player in the round so far, by time and seat.
    pub fn all(world: &mut World) -> Vec<Self> {
        let mut deaths = world.get_resource::<PastDeaths>().cloned().unwrap_or_default().0;
        deaths.extend(world.query::<(&Player, &Dead)>().iter(world).map(|(&player, &dead)| Self { player, dead }));
        deaths.sort_by_key(|death| (death.dead.since, death.player.seat));
        deaths
    }
}

#[derive(SystemParam)]
pub(super) struct Reviver<'w, 's> {
    commands: Commands<'w, 's>,
    clock: Res<'w, Clock>,
    tuning: Res<'w, Tuning>,
    happened: MessageWriter<'w, Happened>,
}

impl Reviver<'_, '_> {
    /// With no items, since those were scattered, and safe for a moment.
    pub fn revive(&mut self, body: Entity, death: Death, cell: Cell) {
        let safety = Invulnerable { until: self.clock.now + self.tuning.invulnerability };
        let standing = (Position::centre_of(cell), Gait { facing: Direction::Down, moving: false });
        let mut body = self.commands.entity(body);
        body.remove::<(Dead, Shield, Cursed)>().insert((standing, Powers::starting(&self.tuning), safety));
        self.commands.queue(move |world: &mut World| world.get_resource_or_init::<PastDeaths>().0.push(death));
        self.happened.write(Happened(cell, Happening::Revived));
    }
}
