//! On ice a body is faster, and slides on when it is let go. It can still be steered.

use crate::bomber::sim::prelude::*;

#[inline]
pub fn speed_on(tile: Tile, speed: Speed, tuning: &Tuning) -> Speed {
    if tile == Tile::Ice { Speed(speed.0 * tuning.ice_speed_percent / 100) } else { speed }
}

#[inline]
pub fn slide(tile: Tile, gait: Gait) -> Option<Direction> {
    (tile == Tile::Ice && gait.moving).then_some(gait.facing)
}
