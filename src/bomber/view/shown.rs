//! What the view knows of the round in the world, whether that is played, watched or painted.

use super::prelude::*;

#[derive(Resource, Clone)]
pub struct ShownRound {
    pub config: RoundConfig,
    /// By seat.
    pub seats: Vec<SeatLook>,
}

/// On each player.
#[derive(Component, Clone, Copy)]
pub struct Seated {
    pub look: SeatLook,
    pub controller: Controller,
    /// If the round has teams.
    pub team: Option<Team>,
}

impl ShownRound {
    pub fn of(game: &Match) -> Self {
        Self { config: game.config.clone(), seats: game.seats.clone() }
    }

    pub fn with_default_seats(config: RoundConfig) -> Self {
        Self { seats: SeatLook::defaults(&config.controllers), config }
    }

    /// With nobody at the controls.
    pub fn watched(config: RoundConfig, seats: &[SeatLook]) -> Self {
        Self { config, seats: seats.iter().map(|&seat| SeatLook { hands: None, ..seat }).collect() }
    }

    /// The round must have been loaded.
    pub fn install(self, world: &mut World) {
        let seated = |(entity, player): (Entity, &Player)| {
            let seat = player.seat.index();
            let team = self.config.has_teams().then_some(player.team);
            (entity, Seated { look: self.seats[seat], controller: self.config.controllers[seat], team })
        };
        let players: Vec<_> = world.query::<(Entity, &Player)>().iter(world).map(seated).collect();
        world.insert_batch(players);
        world.insert_resource(self);
    }
}
