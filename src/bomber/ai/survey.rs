//! A copy of all that a player can see, for searches to work on. It is the AI's only view of the
//! game, and has no field for hidden items or for the rules' dice.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::bomber::sim::{
    items::shield::Invulnerable,
    modes::paint::{PaintPlayer, Painted},
    prelude::*,
    sudden_death::Closes,
    terrain::holds_bomb,
    tuning::Rules,
};

/// Sudden death follows a fixed spiral, so anyone can tell this far ahead where it lands.
pub const CLOSING_FORESIGHT: Ticks = Ticks::from_seconds(4);

#[derive(Clone, Debug)]
pub struct Survey {
    pub now: Tick,
    pub rules: Rules,
    pub tuning: Tuning,
    /// Until sudden death starts.
    pub time_left: Option<Ticks>,
    pub tiles: Grid<Tile>,
    /// Oldest first.
    pub bombs: Vec<SeenBomb>,
    /// In reading order.
    pub flames: Vec<(Cell, Flame)>,
    /// The cells that steel is about to close, soonest first.
    pub closings: Vec<(Tick, Cell)>,
    /// In reading order.
    pub items: Vec<(Cell, ItemKind)>,
    /// The living, by id.
    pub bodies: Vec<SeenBody>,
    /// Whose colour each cell has, in a round of paint.
    pub paint: Option<Grid<Option<Team>>>,
}

#[derive(Clone, Copy, Debug)]
pub struct SeenBomb {
    pub id: Id,
    pub at: Cell,
    pub bomb: Bomb,
    pub fuse: Fuse,
    pub motion: Motion,
}

#[derive(Clone, Copy, Debug)]
pub struct SeenBody {
    pub id: Id,
    pub position: Position,
    pub legs: Legs,
    pub facing: Direction,
    pub is_moving: bool,
    /// A monster has none.
    pub player: Option<(Player, Powers)>,
    pub monster: Option<MonsterKind>,
    pub cursed: Option<Cursed>,
    pub shield: Option<Shield>,
    pub invulnerable: Option<Invulnerable>,
}

impl SeenBody {
    pub fn cell(&self) -> Cell {
        self.position.cell()
    }
}

impl Survey {
    pub fn of(world: &mut World) -> Self {
        world.run_system_cached(|surveyor: Surveyor| surveyor.survey()).expect("a round is loaded")
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles.tile(cell)
    }

    /// How many cells are left to stand on, while steel is closing in.
    pub fn last_cells(&self) -> Option<usize> {
        (!self.closings.is_empty()).then(|| self.tiles.cells_where(|tile| tile.is_ground()).count())
    }

    pub fn bomb_at(&self, cell: Cell) -> Option<&SeenBomb> {
        self.bombs.iter().find(|bomb| bomb.at == cell && bomb.motion.is_grounded())
    }

    pub fn body(&self, id: Id) -> Option<&SeenBody> {
        self.bodies.iter().find(|body| body.id == id)
    }

    /// Monsters too.
    pub fn opponents_of(&self, team: Team) -> impl Iterator<Item = &SeenBody> {
        self.bodies.iter().filter(move |body| body.player.is_none_or(|(other, _)| other.team != team))
    }

    /// Whether a body can step into the cell and stay above ground, flames aside.
    pub fn is_walkable(&self, cell: Cell, through_bricks: bool) -> bool {
        let tile = self.tile(cell);
        (tile.is_ground() || (through_bricks && tile == Tile::Brick))
            && (self.rules.walk_through_bombs || self.bomb_at(cell).is_none())
    }
}

#[derive(SystemParam)]
pub struct Surveyor<'w, 's> {
    pub clock: Res<'w, Clock>,
    pub tuning: Res<'w, Tuning>,
    pub terrain: Terrain<'w, 's>,
    round: Res<'w, Round>,
    rules: Res<'w, Rules>,
    bombs: Query<'w, 's, (&'static Id, &'static At, &'static Bomb, &'static Fuse, &'static Motion)>,
    flames: Query<'w, 's, (&'static At, &'static Flame)>,
    closings: Query<'w, 's, (&'static At, &'static Closes)>,
    items: Query<'w, 's, (&'static At, &'static Item)>,
    bodies: Query<'w, 's, BodyParts, Without<Dead>>,
    painters: Query<'w, 's, (), With<PaintPlayer>>,
    painted: Query<'w, 's, (&'static At, &'static Painted)>,
}

type BodyParts = (
    &'static Id,
    &'static Position,
    &'static Legs,
    &'static Gait,
    Option<(&'static Player, &'static Powers)>,
    Option<&'static Cursed>,
    Option<&'static Monster>,
    (Option<&'static Shield>, Option<&'static Invulnerable>),
);

impl Surveyor<'_, '_> {
    pub fn has_skull(&self, cell: Cell) -> bool {
        self.items.iter().any(|(at, item)| at.0 == cell && item.0 == ItemKind::Skull)
    }

    /// Whether a player can no longer walk into this cell.
    pub fn is_shut(&self, cell: Cell) -> bool {
        let has_bomb = || holds_bomb(self.bombs.iter().map(|(_, at, .., motion)| (at, motion)), cell);
        !self.terrain.tile(cell).is_ground() || (!self.rules.walk_through_bombs && has_bomb())
    }

    /// Whether the last tick brought a bomb near this cell, by another's hand or by a kick or a throw.
    pub fn has_new_bomb(&self, player: Player, near: Cell) -> bool {
        let now = self.clock.now;
        let is_new = |bomb: &Bomb, fuse: &Fuse, motion: Motion| match motion {
            Motion::Flying { left, .. } => left == now,
            Motion::Sliding { moves, .. } if moves == now + Ticks(1) => true,
            _ => fuse.laid == now && bomb.owner != Some(player),
        };
        let is_near = |at: &At, bomb: &Bomb| at.distance(near) <= u32::from(bomb.power) + 3;
        self.bombs.iter().any(|(_, at, bomb, fuse, &motion)| is_near(at, bomb) && is_new(bomb, fuse, motion))
    }

    pub fn survey(&self) -> Survey {
        let now = self.clock.now;
        let bombs =
            self.bombs.iter().map(|(&id, &At(at), &bomb, &fuse, &motion)| SeenBomb { id, at, bomb, fuse, motion });
        let bodies =
            self.bodies.iter().map(|(&id, &position, &legs, gait, player, cursed, monster, armour)| SeenBody {
                shield: armour.0.copied(),
                invulnerable: armour.1.copied(),
                facing: gait.facing,
                is_moving: gait.moving,
                monster: monster.map(|monster| monster.0),
                id,
                position,
                legs,
                player: player.map(|(&player, &powers)| (player, powers)),
                cursed: cursed.copied(),
            });
        let is_coming =
            |&(lands, _): &(Tick, Cell)| lands <= now + CLOSING_FORESIGHT && self.round.phase == Phase::Live;
        Survey {
            now,
            rules: *self.rules,
            tuning: *self.tuning,
            time_left: self.round.time_left(now).filter(|_| !self.closings.is_empty()),
            tiles: self.terrain.to_grid(),
            bombs: sorted(bombs, |bomb| bomb.id),
            flames: sorted(self.flames.iter().map(|(at, &flame)| (at.0, flame)), |(cell, flame)| (*cell, flame.source)),
            closings: sorted(self.closings.iter().map(|(at, closes)| (closes.0, at.0)).filter(is_coming), |&closing| {
                closing
            }),
            items: sorted(self.items.iter().map(|(at, item)| (at.0, item.0)), |&item| item),
            bodies: sorted(bodies, |body| body.id),
            paint: (!self.painters.is_empty()).then(|| self.paint()),
        }
    }

    /// Every cell that steel has yet to close, soonest first.
    pub fn all_closings(&self) -> Vec<(Tick, Cell)> {
        sorted(self.closings.iter().map(|(at, closes)| (closes.0, at.0)), |&closing| closing)
    }

    fn paint(&self) -> Grid<Option<Team>> {
        let mut paint = Grid::filled(self.terrain.size(), None);
        self.painted.iter().for_each(|(at, painted)| paint[at.0] = Some(painted.0.team));
        paint
    }
}

fn sorted<T, K: Ord>(values: impl Iterator<Item = T>, key: impl FnMut(&T) -> K) -> Vec<T> {
    let mut values: Vec<T> = values.collect();
    values.sort_unstable_by_key(key);
    values
}
