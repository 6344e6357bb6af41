//! Remote: a player's bombs wait for the second action, or for a flame.

use bevy::prelude::*;

use super::{Grant, ItemRules};
use crate::bomber::sim::prelude::*;

pub const RULES: ItemRules =
    ItemRules { has_button: true, ..ItemRules::new(3, Grant::Flag(|powers| &mut powers.remote)) };

pub fn has_waiting_bomb(bombs: Query<&Fuse>) -> bool {
    bombs.iter().any(|fuse| fuse.awaits_remote())
}

/// The bombs of a dead owner get an ordinary fuse, or they would block the arena for ever.
pub fn set_off_remotes(
    clock: Res<Clock>,
    tuning: Res<Tuning>,
    players: Query<(&Player, &Intent, Has<Dead>)>,
    mut bombs: Query<(&Bomb, &mut Fuse)>,
) {
    for (bomb, mut fuse) in bombs.iter_mut().filter(|(_, fuse)| fuse.awaits_remote()) {
        match players.iter().find(|&(&player, ..)| Some(player) == bomb.owner) {
            Some((_, _, true)) => fuse.due = clock.now + tuning.fuse,
            Some((_, intent, _)) if intent.second => fuse.due = clock.now + Ticks(1),
            _ => {}
        }
    }
}
