//! Bombs on the move. A bomb is always in exactly one cell, or in the air on its way to one.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    items::throw,
    prelude::*,
    terrain::{Living, bomb_cells},
    tiles::{arrow, mortar},
};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Motion {
    Resting,
    Sliding {
        heading: Direction,
        moves: Tick,
    },
    /// In a mortar that has picked its target.
    Loaded {
        target: Cell,
        fires: Tick,
    },
    /// The bomb's `At` is where it will come down; it bounces on along `heading` if that is taken.
    Flying {
        from: Cell,
        heading: Direction,
        left: Tick,
        lands: Tick,
        bounces: u8,
    },
}

impl Motion {
    pub fn is_grounded(self) -> bool {
        !matches!(self, Self::Flying { .. })
    }

    /// When it next moves, if it is under way.
    pub fn next(self) -> Option<Tick> {
        match self {
            Self::Resting => None,
            Self::Sliding { moves: next, .. } | Self::Loaded { fires: next, .. } | Self::Flying { lands: next, .. } => {
                Some(next)
            }
        }
    }
}

/// What a moving bomb can find out. The systems answer from the ECS, and the AI from its copies.
pub struct Surroundings<'a> {
    pub now: Tick,
    pub tuning: &'a Tuning,
    pub size: Size,
    pub tile: &'a dyn Fn(Cell) -> Tile,
    /// Whether a body or a grounded bomb is in the cell.
    pub is_occupied: &'a dyn Fn(Cell) -> bool,
}

/// Moves the bombs of one tick in turn, each seeing where those before it went.
pub struct Traffic<'a> {
    pub now: Tick,
    pub tuning: &'a Tuning,
    pub tile: &'a dyn Fn(Cell) -> Tile,
    /// How many bodies and grounded bombs are in each cell.
    pub occupants: Grid<u16>,
}

pub fn count_occupants(size: Size, cells: impl Iterator<Item = Cell>) -> Grid<u16> {
    let mut occupants = Grid::filled(size, 0);
    cells.for_each(|cell| occupants[cell] += 1);
    occupants
}

impl Traffic<'_> {
    pub fn advance(&mut self, cell: Cell, motion: Motion) -> Option<(Cell, Motion)> {
        let Self { now, tuning, tile, ref mut occupants } = *self;
        occupants[cell] -= u16::from(motion.is_grounded());
        let around =
            Surroundings { now, tuning, size: occupants.size(), tile, is_occupied: &|cell| occupants[cell] > 0 };
        around.advance(cell, motion).inspect(|&(cell, motion)| occupants[cell] += u16::from(motion.is_grounded()))
    }
}

impl Surroundings<'_> {
    #[inline(always)]
    pub fn is_free(&self, cell: Cell) -> bool {
        !(self.tile)(cell).is_wall() && !(self.is_occupied)(cell)
    }

    /// Moves a bomb on by a tick, and says where and how it is then, or `None` if it is lost. Inlined, it makes no calls
    /// through the pointers, which matters to a search.
    #[inline(always)]
    pub fn advance(&self, cell: Cell, motion: Motion) -> Option<(Cell, Motion)> {
        let (cell, motion) = match motion {
            Motion::Resting => (cell, arrow::nudge(cell, self)),
            Motion::Sliding { heading, moves } if moves <= self.now => self.slide(cell, heading),
            Motion::Loaded { target, fires } if fires <= self.now => {
                (target, mortar::launch(cell, target, self.now, self.tuning))
            }
            Motion::Flying { heading, lands, bounces, .. } if lands <= self.now => {
                throw::come_down(cell, heading, bounces, self)?
            }
            _ => (cell, motion),
        };
        (!motion.is_grounded() || (self.tile)(cell) != Tile::Hole).then_some((cell, motion))
    }

    #[inline(always)]
    fn slide(&self, cell: Cell, heading: Direction) -> (Cell, Motion) {
        let next = cell.step(heading);
        match (self.tile)(next) {
            _ if !self.is_free(next) => (cell, Motion::Resting),
            Tile::Mortar => (next, Motion::Resting),
            tile => {
                (next, Motion::Sliding { heading: arrow::turn(tile, heading), moves: self.now + self.tuning.slide })
            }
        }
    }
}

/// Whether a bomb may move without being touched.
pub fn is_restless(motion: Motion, tile: Tile) -> bool {
    motion != Motion::Resting || matches!(tile, Tile::Arrow(_))
}

pub(super) fn has_restless_bomb(terrain: Terrain, bombs: Query<(&At, &Motion)>) -> bool {
    bombs.iter().any(|(at, &motion)| is_restless(motion, terrain.tile(at.0)))
}

/// Older bombs move first, so two that want one cell never both get it.
pub(super) fn move_bombs(
    mut commands: Commands,
    clock: Res<Clock>,
    tuning: Res<Tuning>,
    terrain: Terrain,
    living: Living,
    mut bombs: Query<(Entity, &Id, &mut At, &mut Motion)>,
    mut happened: MessageWriter<Happened>,
) {
    let grounded = bomb_cells(bombs.iter().map(|(_, _, at, motion)| (at, motion)));
    let occupants = count_occupants(terrain.size(), grounded.chain(living.iter().map(|position| position.cell())));
    let mut traffic = Traffic { now: clock.now, tuning: &tuning, tile: &|cell| terrain.tile(cell), occupants };
    for (entity, _, mut at, mut motion) in bombs.iter_mut().sort::<&Id>() {
        if let Some((cell, moved)) = traffic.advance(at.0, *motion) {
            if motion.is_grounded() && !moved.is_grounded() {
                happened.write(Happened(at.0, Happening::BombThrown));
            }
            at.0 = cell;
            *motion = moved;
        } else {
            let hole = if let Motion::Sliding { heading, .. } = *motion { at.step(heading) } else { at.0 };
            happened.write(Happened(hole, Happening::BombSwallowed));
            commands.entity(entity).despawn();
        }
    }
}
