//! Sudden death: steel closes the arena cell by cell, in a spiral from the outside in.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{bricks::Hides, harm::Hit, prelude::*};

/// When steel lands on this tile.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Closes(pub Tick);

/// The first cell is announced at `start`.
pub(super) fn timetable(tiles: &Grid<Tile>, start: Tick, tuning: &Tuning) -> Vec<(Cell, Closes)> {
    let mut open: Vec<Cell> = tiles.cells_where(|&tile| tile != Tile::Steel).collect();
    open.sort_by_cached_key(|&cell| spiral_order(tiles.size(), cell));
    let rushed = (open.len() as u32).saturating_sub(tuning.finale_cells);
    let rush = (rushed * tuning.closing_step.0).min(tuning.closing_limit.0);
    let wait =
        |turn: u32| if turn < rushed { turn * rush / rushed } else { rush + (turn - rushed) * tuning.finale_step.0 };
    (0..).zip(open).map(|(turn, cell)| (cell, Closes(start + tuning.closing_warning + Ticks(wait(turn))))).collect()
}

/// Ring by ring, and clockwise within a ring.
fn spiral_order(size: Size, cell: Cell) -> (i32, i32) {
    let ring = size.ring(cell);
    let from_corner = cell.row + cell.col;
    let on_top_or_right = cell.row == ring || cell.col == size.cols - 1 - ring;
    (ring, if on_top_or_right { from_corner } else { 2 * (size.rows + size.cols) - from_corner })
}

pub(super) fn has_begun(clock: Res<Clock>, round: Res<Round>) -> bool {
    round.phase == Phase::Live && round.time_left(clock.now) == Some(Ticks(0))
}

/// Steel crushes whatever is in its cell, and shoves aside a body that only leans into it.
pub(super) fn close_cells(
    mut commands: Commands,
    clock: Res<Clock>,
    mut tiles: Query<(Entity, &At, &mut Tile, &Closes)>,
    contents: Query<(Entity, &At, Option<&Motion>), Without<Tile>>,
    mut bodies: Query<(Entity, &mut Position), Without<Dead>>,
    mut hits: MessageWriter<Hit>,
    mut happened: MessageWriter<Happened>,
) {
    for (entity, at, mut tile, _) in tiles.iter_mut().filter(|(.., closes)| closes.0 <= clock.now) {
        *tile = Tile::Steel;
        commands.entity(entity).remove::<(Closes, Hides)>();
        for (thing, ..) in contents
            .iter()
            .filter(|&(_, inside, motion)| inside == at && motion.is_none_or(|motion| motion.is_grounded()))
        {
            commands.entity(thing).despawn();
        }
        for (body, mut position) in &mut bodies {
            if position.cell() == at.0 {
                hits.write(Hit { body, cause: Cause::Steel });
            } else if position.touches(CELL / 2, at.0) {
                *position = Position::centre_of(position.cell());
            }
        }
        happened.write(Happened(at.0, Happening::SteelLanded));
    }
}
