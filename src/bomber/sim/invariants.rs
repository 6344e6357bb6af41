//! What must hold between any two ticks. Debug builds check it after every one.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{prelude::*, revival::PastDeaths};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Broken {
    #[error("two bombs or two items share cell {0}")]
    SharedCell(Cell),
    #[error("a bomb or an item is off the ground at {0}")]
    OffGround(Cell),
    #[error("the bomb at {0} is past its time")]
    Overdue(Cell),
    #[error("a flame burns in steel, or past its time, at {0}")]
    StrayFlame(Cell),
    #[error("a living body overlaps the wall, or stands in the hole, at {0}")]
    BodyInWall(Cell),
    #[error("{0:?} has more bombs out than it owns")]
    TooManyBombs(Player),
}

#[derive(SystemParam)]
pub struct Invariants<'w, 's> {
    clock: Res<'w, Clock>,
    round: Res<'w, Round>,
    terrain: Terrain<'w, 's>,
    bombs: Query<'w, 's, (&'static At, &'static Bomb, &'static Fuse, &'static Motion)>,
    items: Query<'w, 's, &'static At, With<Item>>,
    flames: Query<'w, 's, (&'static At, &'static Flame)>,
    bodies: Query<'w, 's, (&'static Position, &'static Legs), Without<Dead>>,
    players: Query<'w, 's, (&'static Player, &'static Powers)>,
    past_deaths: Option<Res<'w, PastDeaths>>,
}

impl Invariants<'_, '_> {
    pub fn check(&self) -> Result<(), Broken> {
        let now = self.clock.now;
        let ensure = |holds: bool, broken: Broken| if holds { Ok(()) } else { Err(broken) };
        let grounded = self.bombs.iter().filter(|(.., motion)| motion.is_grounded());
        self.each_alone_on_ground(grounded.map(|(at, ..)| at.0).collect())?;
        self.each_alone_on_ground(self.items.iter().map(|at| at.0).collect())?;
        for (at, _, fuse, &motion) in &self.bombs {
            ensure(!fuse.goes_off(now, motion), Broken::Overdue(at.0))?;
        }
        for (at, flame) in &self.flames {
            ensure(flame.out > now && self.terrain.tile(at.0) != Tile::Steel, Broken::StrayFlame(at.0))?;
        }
        for (&player, powers) in &self.players {
            // Bombs from an earlier life were laid with other powers.
            let past = self.past_deaths.iter().flat_map(|past| &past.0).filter(|death| death.player == player);
            let life = past.map(|death| death.dead.since).max();
            let is_theirs = |bomb: &Bomb, fuse: &Fuse| bomb.owner == Some(player) && Some(fuse.laid) > life;
            let live = self.bombs.iter().filter(|(_, bomb, fuse, _)| is_theirs(bomb, fuse)).count();
            ensure(live <= powers.bombs.into(), Broken::TooManyBombs(player))?;
        }
        for (position, legs) in &self.bodies {
            let reach = CELL / 2 - 1;
            for (x, y) in [(-reach, -reach), (-reach, reach), (reach, -reach), (reach, reach)] {
                let cell = Position { x: position.x + x, y: position.y + y }.cell();
                let allowed = match self.terrain.tile(cell) {
                    Tile::Steel => false,
                    Tile::Brick => legs.through_bricks,
                    Tile::Hole => cell != position.cell() || self.round.phase != Phase::Live,
                    _ => true,
                };
                ensure(allowed, Broken::BodyInWall(cell))?;
            }
        }
        Ok(())
    }

    fn each_alone_on_ground(&self, mut cells: Vec<Cell>) -> Result<(), Broken> {
        cells.sort_unstable();
        if let Some(pair) = cells.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(Broken::SharedCell(pair[0]));
        }
        cells
            .into_iter()
            .find(|&cell| !self.terrain.tile(cell).is_ground())
            .map_or(Ok(()), |cell| Err(Broken::OffGround(cell)))
    }
}

pub(super) fn assert_invariants(invariants: Invariants) {
    if let Err(broken) = invariants.check() {
        panic!("after tick {}: {broken}", invariants.clock.now.0);
    }
}
