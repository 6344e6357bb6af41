//! Moves bodies. Against walls a body is one cell wide, so it is either in a lane or between two.

use bevy::prelude::*;

use super::{items::skull::steered, prelude::*, terrain::holds_bomb, tiles::ice, tuning::Rules};

pub(super) fn move_bodies(
    terrain: Terrain,
    rules: Res<Rules>,
    tuning: Res<Tuning>,
    bombs: Query<(&At, &Motion)>,
    mut bodies: Query<(&mut Position, &mut Gait, &Legs, &Intent, Option<&Cursed>), Without<Dead>>,
) {
    for (mut position, mut gait, legs, intent, cursed) in &mut bodies {
        let underfoot = terrain.tile(position.cell());
        let wanted = intent.walk.map(|walk| steered(cursed, walk)).or(ice::slide(underfoot, *gait));
        let Some(wanted) = wanted else {
            gait.moving = false;
            continue;
        };
        // A body's own cell is never asked about, which is how it steps off the bomb that it laid.
        let is_open = |cell: Cell| match terrain.tile(cell) {
            Tile::Steel => false,
            Tile::Brick => legs.through_bricks,
            _ => rules.walk_through_bombs || !holds_bomb(bombs, cell),
        };
        let start = *position;
        let fallback = intent.otherwise.map(|otherwise| steered(cursed, otherwise));
        let can_pass = |heading: Direction| {
            is_open(start.cell().step(heading)) && start.off_lane(heading).1 <= tuning.corner_assist
        };

        let distance = ice::speed_on(underfoot, legs.speed, &tuning).0;
        let walk = |heading| stride(start, heading, distance, tuning.corner_assist, is_open);
        let heading = fallback.filter(|&fallback| !can_pass(wanted) && walk(fallback) != start).unwrap_or(wanted);
        *position = walk(heading);
        let moving = *position != start;
        *gait = Gait { facing: if moving { heading } else { wanted }, moving };
    }
}

/// Walks up to `distance`, spending part of it on sliding round a corner where that opens the way.
#[inline]
pub fn stride(
    mut position: Position,
    heading: Direction,
    mut distance: i32,
    assist: i32,
    is_open: impl Fn(Cell) -> bool,
) -> Position {
    while distance > 0 {
        let ahead = position.cell().step(heading);
        let past_centre = position.past_centre(heading);
        let (side, off_lane) = position.off_lane(heading);
        let clips_corner = off_lane > 0 && !is_open(ahead.step(side));
        if past_centre < 0 || (is_open(ahead) && !clips_corner) {
            let step = distance.min(if past_centre < 0 { -past_centre } else { CELL - past_centre });
            // Drifting into the lane while walking leaves no doubt about which cell one is in.
            position = position.moved(heading, step).moved(side, -off_lane.min(step / 2));
            distance -= step;
        } else if is_open(ahead) && off_lane <= assist {
            let step = distance.min(off_lane);
            position = position.moved(side, -step);
            distance -= step;
        } else {
            break;
        }
    }
    position
}
