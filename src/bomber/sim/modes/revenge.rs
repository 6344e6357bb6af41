//! Revenge: the dead ride round the edge of the arena and lob bombs in. One who kills a rival takes their place.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{ApplyModes, ModeRules};
use crate::{
    bomber::sim::{prelude::*, revival::Reviver, round::is_live},
    ecs::{as_one, piece},
};

/// From the death until the cart comes.
pub const WAIT: Ticks = Ticks(90);
const CART_SPEED: Speed = Speed::quarter_cells(24);
/// From the throw.
const FUSE: Ticks = Ticks::from_seconds(2);
/// How many cells in the bomb button lobs, and the second button.
pub const REACHES: [i32; 2] = [3, 5];

pub const RULES: ModeRules = ModeRules {
    is_scored: false,
    equip: |player| _ = player.insert(Avenger {}),
    plugin: |app| {
        let systems = as_one((return_killers, board_and_leave, ride, lob).chain());
        app.add_systems(GameTick, systems.in_set(ApplyModes).run_if(any_with_component::<Avenger>.and_then(is_live)));
    },
};

/// A player who gets a cart after dying.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Avenger {}

/// Where a dead player rides: always on the outermost ring of cells.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cart(pub Position);

impl Cart {
    /// The way into the arena. A corner has none.
    pub fn inwards(cell: Cell, arena: Size) -> Option<Direction> {
        let mut ways = Direction::ALL.into_iter().filter(|way| !arena.contains(cell.step(way.opposite())));
        ways.next().filter(|_| ways.next().is_none())
    }

    /// The cell of the edge that is nearest to this one.
    pub fn nearest_stop(cell: Cell, arena: Size) -> Cell {
        let straight_out = Direction::ALL.into_iter().map(|way| cell.steps(way, arena.ring(cell)));
        straight_out.min_by_key(|&stop| arena.ring(stop)).unwrap_or(cell)
    }

    /// What to press to reach a cell of the edge, by the shorter way round.
    pub fn way_to(self, goal: Cell, arena: Size) -> Option<Direction> {
        let left = |cart: Self| cart.distance_to(goal, arena);
        let best = Direction::ALL.into_iter().min_by_key(|&way| left(self.along(way, arena)))?;
        (left(self.along(best, arena)) < left(self)).then_some(best)
    }

    /// Round the edge, in the units of a [`Position`].
    pub fn distance_to(self, goal: Cell, arena: Size) -> i32 {
        let far = far_corner(arena);
        let lap = 2 * (far.x + far.y);
        let clockwise = |at: Position| if at.y == 0 || at.x == far.x { at.x + at.y } else { lap - at.x - at.y };
        let apart = (clockwise(self.0) - clockwise(Position::centre_of(goal))).abs();
        apart.min(lap - apart)
    }

    /// One tick's ride, if the edge goes that way here.
    fn along(self, way: Direction, arena: Size) -> Self {
        let (far, Position { x, y }) = (far_corner(arena), self.0.moved(way, CART_SPEED.0));
        let moved = Position { x: x.clamp(0, far.x), y: y.clamp(0, far.y) };
        if [0, far.x].contains(&moved.x) || [0, far.y].contains(&moved.y) { Self(moved) } else { self }
    }

    /// Steered across the arena, it goes round by the nearer corner.
    fn steered(self, way: Direction, arena: Size) -> Self {
        let across = self.0.cell().steps(way, arena.rows.max(arena.cols));
        let across = Cell::new(across.row.clamp(0, arena.rows - 1), across.col.clamp(0, arena.cols - 1));
        match self.along(way, arena) {
            stuck if stuck == self && across != self.0.cell() => {
                self.way_to(across, arena).map_or(self, |round| self.along(round, arena))
            }
            moved => moved,
        }
    }
}

fn far_corner(arena: Size) -> Position {
    Position::centre_of(Cell::new(arena.rows - 1, arena.cols - 1))
}

/// The carts leave when sudden death starts, so that the round is sure to end.
fn board_and_leave(
    mut commands: Commands,
    clock: Res<Clock>,
    round: Res<Round>,
    terrain: Terrain,
    dead: Query<(Entity, &Dead, &Position, Has<Cart>), With<Avenger>>,
) {
    let is_over = round.time_left(clock.now) == Some(Ticks(0));
    for (body, dead, position, has_cart) in &dead {
        if has_cart && is_over {
            commands.entity(body).remove::<Cart>();
        } else if !is_over && dead.since + WAIT == clock.now && dead.cause != Cause::Resigned {
            let stop = Cart::nearest_stop(position.cell(), terrain.size());
            commands.entity(body).insert(Cart(Position::centre_of(stop)));
        }
    }
}

fn ride(terrain: Terrain, mut carts: Query<(&mut Cart, &Intent)>) {
    for (mut cart, intent) in &mut carts {
        *cart = intent.walk.map_or(*cart, |way| cart.steered(way, terrain.size()));
    }
}

/// A rider has one plain bomb at a time.
fn lob(
    mut commands: Commands,
    mut ids: ResMut<Ids>,
    clock: Res<Clock>,
    tuning: Res<Tuning>,
    terrain: Terrain,
    riders: Query<(&Id, &Player, &Cart, &Intent)>,
    bombs: Query<&Bomb>,
    mut happened: MessageWriter<Happened>,
) {
    for (_, &player, cart, intent) in riders.iter().sort::<&Id>().filter(|(.., intent)| intent.bomb || intent.second) {
        let from = cart.0.cell();
        if let Some(heading) = Cart::inwards(from, terrain.size())
            && bombs.iter().all(|bomb| bomb.owner != Some(player))
        {
            let target = terrain.size().wrap(from.steps(heading, REACHES[usize::from(!intent.bomb)]));
            let lands = clock.now + tuning.throw_flight;
            let flight = Motion::Flying { from, heading, left: clock.now, lands, bounces: 0 };
            let bomb = Bomb { owner: Some(player), ..Bomb::ownerless(tuning.power.start) };
            commands.queue(piece(ids.issue(), (At(target), bomb, Fuse::burning(clock.now, FUSE), flight)));
            happened.write(Happened(from, Happening::BombThrown));
        }
    }
}

fn return_killers(
    mut commands: Commands,
    mut reviver: Reviver,
    clock: Res<Clock>,
    riders: Query<(Entity, &Id, &Player, &Dead), With<Cart>>,
    victims: Query<(&Id, &Player, &Position, &Dead)>,
) {
    for (body, _, &player, &dead) in riders.iter().sort::<&Id>() {
        let kill = Dead { since: clock.now, cause: Cause::Flame(Some(player)) };
        let slain = victims.iter().filter(|&(_, victim, _, &death)| death == kill && victim.team != player.team);
        if let Some((_, _, position, _)) = slain.min_by_key(|&(id, ..)| id) {
            commands.entity(body).remove::<Cart>();
            reviver.revive(body, Death { player, dead }, position.cell());
        }
    }
}
