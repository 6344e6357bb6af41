//! Throw: the second action lifts the bomb underfoot or ahead, and throws it over walls.
//! It bounces on until it finds a free cell, leaving one edge of the arena to come in at the other.

use bevy::prelude::*;

use super::{Grant, ItemRules};
use crate::bomber::sim::{prelude::*, travel::Surroundings};

pub const RULES: ItemRules =
    ItemRules { has_button: true, ..ItemRules::new(7, Grant::Flag(|powers| &mut powers.throw)) };

/// A throw uses up the press, so that it does not also set off the thrower's remote bombs.
pub fn throw_bombs(
    clock: Res<Clock>,
    tuning: Res<Tuning>,
    terrain: Terrain,
    mut players: Query<(&Id, &Powers, &mut Intent, &Position, &Gait), Without<Dead>>,
    mut bombs: Query<(&mut At, &mut Motion)>,
    mut happened: MessageWriter<Happened>,
) {
    let mut throwers: Vec<_> =
        players.iter_mut().filter(|(_, powers, intent, ..)| powers.throw && intent.second).collect();
    throwers.sort_by_key(|&(&id, ..)| id);
    for (_, _, mut intent, position, &Gait { facing: heading, .. }) in throwers {
        let within_reach = [position.cell(), position.cell().step(heading)];
        let nearest = bombs
            .iter_mut()
            .filter(|(at, motion)| motion.is_grounded() && within_reach.contains(at))
            .min_by_key(|(at, _)| at.distance(position.cell()));
        if let Some((mut at, mut motion)) = nearest {
            let from = at.0;
            (at.0, *motion) = flight(from, heading, clock.now, terrain.size(), &tuning);
            intent.second = false;
            happened.write(Happened(from, Happening::BombThrown));
        }
    }
}

/// Where a thrown bomb first comes down, and its flight there.
pub fn flight(from: Cell, heading: Direction, now: Tick, arena: Size, tuning: &Tuning) -> (Cell, Motion) {
    (
        arena.wrap(from.steps(heading, tuning.throw_cells)),
        Motion::Flying { from, heading, left: now, lands: now + tuning.throw_flight, bounces: 0 },
    )
}

/// A bomb that has been all the way round without finding a cell fizzles out, and its owner has it back.
#[inline(always)]
pub fn come_down(cell: Cell, heading: Direction, bounces: u8, around: &Surroundings) -> Option<(Cell, Motion)> {
    if around.is_free(cell) {
        return Some((cell, Motion::Resting));
    }
    let size = around.size;
    let lap = if heading.offset().0 == 0 { size.cols } else { size.rows };
    let bounce = Motion::Flying {
        from: cell,
        heading,
        left: around.now,
        lands: around.now + around.tuning.bounce,
        bounces: bounces + 1,
    };
    (i32::from(bounces) < lap).then_some((size.wrap(cell.step(heading)), bounce))
}
