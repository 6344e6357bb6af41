//! Kick: walking into a bomb slides it until it is blocked.

use bevy::prelude::*;

use super::{Grant, ItemRules};
use crate::bomber::sim::{
    prelude::*,
    terrain::{Living, holds_bomb},
};

pub const RULES: ItemRules = ItemRules::new(8, Grant::Flag(|powers| &mut powers.kick));

pub fn has_kicker(players: Query<&Powers, Without<Dead>>) -> bool {
    players.iter().any(|powers| powers.kick)
}

/// When two players kick one bomb in the same tick, the earlier seat's kick counts.
pub fn kick_bombs(
    clock: Res<Clock>,
    terrain: Terrain,
    living: Living,
    players: Query<(&Id, &Powers, &Intent, &Position, &Gait), Without<Dead>>,
    mut bombs: Query<(&At, &mut Motion)>,
    mut happened: MessageWriter<Happened>,
) {
    let mut kickers: Vec<_> =
        players.iter().filter(|(_, powers, intent, ..)| powers.kick && intent.walk.is_some()).collect();
    kickers.sort_by_key(|&(id, ..)| id);
    for (.., position, &Gait { facing: heading, .. }) in kickers {
        let target = position.cell().step(heading);
        let beyond = target.step(heading);
        let in_contact = position.past_centre(heading) >= 0 && position.off_lane(heading).1 < CELL / 2;
        let is_blocked = terrain.tile(beyond).is_wall()
            || holds_bomb(bombs.as_readonly(), beyond)
            || living.iter().any(|body| body.cell() == beyond);
        if in_contact
            && !is_blocked
            && let Some((_, mut motion)) =
                bombs.iter_mut().find(|(at, motion)| at.0 == target && **motion == Motion::Resting)
        {
            *motion = Motion::Sliding { heading, moves: clock.now + Ticks(1) };
            happened.write(Happened(target, Happening::BombKicked));
        }
    }
}
