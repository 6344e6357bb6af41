//! The words of the game, which nearly every system and search is written in.

pub use super::{
    GameTick, Happened, Happening, TickSet,
    blast::Flame,
    bodies::{Gait, Intent, Legs, Monster, Player, Seat, Team},
    bombs::Bomb,
    fuse::Fuse,
    harm::{Cause, Dead},
    items::{Item, Powers, shield::Shield, skull::Cursed},
    modes::BattleMode,
    position::{CELL, Position, Speed},
    revival::Death,
    round::{Goal, Outcome, Phase, Round, Score},
    terrain::Terrain,
    time::{Clock, TICKS_PER_SECOND, Tick, Ticks},
    travel::Motion,
    tuning::Tuning,
};
pub use crate::{
    bomber::arena::{Arena, ItemKind, MonsterKind, Tile},
    ecs::{At, Id, Ids},
    grid::{Cell, Direction, Grid, Size},
};
