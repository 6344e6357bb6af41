//! What a game's screens know of the room in which it is played, and can ask of it.

use bevy::prelude::*;

use crate::grid::Cell;

/// While this is there, the room plays the game's steps, and nothing pauses.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct InRoom {
    pub is_host: bool,
    pub is_ready: bool,
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomWish {
    /// For the next round.
    Ready,
    /// In Versus.
    Click(Cell),
    /// To the room's page. From the host, in the middle of a match, it ends the match for everyone.
    Back,
    Leave,
}

impl InRoom {
    /// The ways out of a match, each with its message.
    pub fn ways_out(self, is_over: bool) -> Vec<(&'static str, RoomWish)> {
        let back = if is_over { Some("to-room") } else { self.is_host.then_some("room-stop") };
        let leave = if self.is_host { "room-close" } else { "room-leave" };
        back.map(|message| (message, RoomWish::Back)).into_iter().chain([(leave, RoomWish::Leave)]).collect()
    }
}
