//! The round as the parts of its screens read it.

use bevy::ecs::{query::QueryData, system::SystemParam};

use crate::bomber::{
    ai::{bots::Bot, monsters::MonsterMind, search::Conclusion},
    sim::modes::revenge::Cart,
    view::{input::SeatInput, prelude::*, shown::Seated},
};
use crate::play::InRoom;

const CURTAIN: Ticks = Ticks(100);

#[derive(SystemParam)]
pub struct Scene<'w, 's> {
    pub round: Res<'w, Round>,
    pub room: Option<Res<'w, InRoom>>,
    pub surveyor: Surveyor<'w, 's>,
    pub players: Query<'w, 's, PlayerParts>,
    pub monsters: Query<'w, 's, MonsterParts>,
    pub positions: Query<'w, 's, &'static Position, With<Player>>,
}

#[derive(QueryData)]
pub struct PlayerParts {
    pub player: &'static Player,
    pub seated: &'static Seated,
    pub powers: &'static Powers,
    pub position: &'static Position,
    pub transform: &'static Transform,
    pub dead: Option<&'static Dead>,
    pub cursed: Option<&'static Cursed>,
    pub shielded: Has<Shield>,
    pub score: Option<&'static Score>,
    pub cart: Option<&'static Cart>,
    pub bot: Option<&'static Bot>,
    pub input: Option<&'static SeatInput>,
}

#[derive(QueryData)]
pub struct MonsterParts {
    pub monster: &'static Monster,
    pub transform: &'static Transform,
    pub dead: Has<Dead>,
    pub shield: Option<&'static Shield>,
    pub instinct: Option<&'static MonsterMind>,
}

impl Scene<'_, '_> {
    pub fn players_by_seat(&self) -> Vec<PlayerPartsItem<'_, '_>> {
        let mut players: Vec<_> = self.players.iter().collect();
        players.sort_by_key(|parts| parts.player.seat);
        players
    }

    /// The first of the living bots that play by search.
    pub fn first_search(&self) -> Option<(SeatLook, &Conclusion)> {
        let living = self.players.iter().filter(|parts| parts.dead.is_none());
        let searches =
            living.filter_map(|parts| Some((parts.player.seat, parts.seated.look, parts.bot?.conclusion()?)));
        searches.min_by_key(|&(seat, ..)| seat).map(|(_, look, conclusion)| (look, conclusion))
    }

    pub fn look(&self, seat: Seat) -> SeatLook {
        self.players_by_seat()[seat.index()].seated.look
    }

    /// Whether the round has been over for long enough to see how it ended, and to let go of a mashed button.
    pub fn is_result_due(&self) -> bool {
        matches!(self.round.phase, Phase::Over { since, .. } if self.surveyor.clock.now >= since + CURTAIN)
    }

    pub fn monsters_left(&self) -> usize {
        self.monsters.iter().filter(|parts| !parts.dead).count()
    }
}
