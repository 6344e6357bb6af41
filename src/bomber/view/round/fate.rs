//! What became of a player, as a picture and in words.

use super::scene::{PlayerPartsItem, Scene};
use crate::bomber::view::{cast::Pose, prelude::*};

pub fn fate(words: &Words, scene: &Scene, parts: &PlayerPartsItem) -> (Picture, String) {
    match parts.dead.map(|dead| dead.cause) {
        None => (Picture::named("bomber/icons/heart"), words.get("fate-survived")),
        Some(Cause::Flame(Some(killer))) if killer == *parts.player => {
            (Picture::named("bomber/bomb"), words.get("fate-own-bomb"))
        }
        Some(Cause::Flame(Some(killer))) => {
            let killer = scene.look(killer.seat);
            (killer.character.picture(Pose::Front), say!(words, "fate-bombed", killer = killer.title(words)))
        }
        Some(Cause::Flame(None)) => (Picture::named("bomber/bomb"), words.get("fate-stray-bomb")),
        Some(Cause::Monster(kind)) => {
            (Picture::of("bomber/monsters", kind), say!(words, "fate-caught", monster = words.of("monster", kind)))
        }
        Some(Cause::Resigned) => (Picture::named("shell/robot"), words.get("fate-forfeit")),
        Some(Cause::Hole) => (Picture::named("bomber/tiles/hole").frame(1), words.get("fate-hole")),
        Some(Cause::Steel) => (Picture::named("bomber/tiles/warning"), words.get("fate-steel")),
    }
}
