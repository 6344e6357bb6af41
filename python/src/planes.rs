//! What an agent sees of Bomber, and can do. Both are worked out from the state that an `exec:` program reads, so an
//! agent that is seated in the game sees just what it was trained on.

use fuseflood::bomber::{
    arena::{Kind, MAX_SIDE, Symbol},
    outside::State,
    sim::{prelude::*, setup::DEFAULT_ROUND_TIME},
};
use strum::{IntoStaticStr, VariantArray};

/// A flame that is further off than this is not shown.
const FORESIGHT: Ticks = Ticks::from_seconds(4);
// What 1 stands for in the planes of these.
const MOST_BOMBS: f32 = 8.0;
const MOST_POWER: f32 = 10.0;
const MOST_SPEED: f32 = 48.0;

#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    Stay,
    Up,
    Right,
    Down,
    Left,
    Bomb,
    Second,
}

pub const ACTIONS: &[Action] = Action::VARIANTS;

impl Action {
    pub fn intent(self) -> Intent {
        let walk = (self as usize).checked_sub(1).and_then(|way| Direction::ALL.get(way).copied());
        Intent { bomb: matches!(self, Self::Bomb), second: matches!(self, Self::Second), ..Intent::walking(walk) }
    }
}

/// A plane for each of the original items follows these.
#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
enum Plane {
    Steel,
    Brick,
    Hole,
    Ice,
    Mortar,
    ArrowUp,
    ArrowRight,
    ArrowDown,
    ArrowLeft,
    You,
    Facing,
    Teammates,
    Rivals,
    Monsters,
    Bombs,
    OwnBombs,
    MovingBombs,
    Fuse,
    Blast,
    Flames,
    Danger,
    Clock,
    FreeBombs,
    Power,
    Speed,
    Kick,
    Throw,
    Remote,
    Pierce,
    Shield,
    Cursed,
    Reversed,
}

pub fn plane_names() -> Vec<String> {
    let items = ItemKind::ORIGINAL.iter().map(|&kind| format!("item_{}", <&str>::from(kind)));
    Plane::VARIANTS.iter().map(|&plane| <&str>::from(plane).to_owned()).chain(items).collect()
}

#[derive(Clone, Copy, PartialEq)]
pub enum View {
    Whole,
    /// So many cells each way from the agent.
    Around(i32),
}

impl View {
    pub fn new(radius: Option<i64>) -> Result<Self, String> {
        match radius {
            None => Ok(Self::Whole),
            Some(radius) if (1..MAX_SIDE as i64).contains(&radius) => Ok(Self::Around(radius as i32)),
            Some(radius) => Err(format!("view is {radius}, but must be from 1 to {}, or None", MAX_SIDE - 1)),
        }
    }

    fn size(self, arena: Size) -> Size {
        if let Self::Around(radius) = self { Size::new(2 * radius + 1, 2 * radius + 1) } else { arena }
    }

    pub fn shape(self, arena: Size) -> [usize; 3] {
        let size = self.size(arena);
        [Plane::VARIANTS.len() + ItemKind::ORIGINAL.len(), size.rows as usize, size.cols as usize]
    }

    /// On planes of zeros, which is how a dead agent's stay if its view goes with it.
    pub fn draw(self, state: &State, planes: &mut [f32]) {
        let me = state.players.iter().find(|player| player.seat == state.you);
        let corner = match (self, me) {
            (Self::Whole, _) => Cell::new(0, 0),
            (Self::Around(radius), Some(me)) => Cell::new(me.body.at.row - radius, me.body.at.col - radius),
            (Self::Around(_), None) => return,
        };
        let mut canvas = Canvas { planes, corner, size: self.size(arena_size(state)) };
        canvas.draw_ground(state);
        canvas.draw_bombs(state);
        canvas.draw_bodies(state);
    }
}

pub fn arena_size(state: &State) -> Size {
    Size::new(state.map.len() as i32, state.map.first().map_or(0, String::len) as i32)
}

/// Outside the map is steel.
fn tile(state: &State, cell: Cell) -> Tile {
    let character = state.map.get(cell.row as usize).and_then(|row| row.as_bytes().get(cell.col as usize));
    match character {
        Some(b'.') => Tile::Floor,
        _ => character.and_then(|&byte| Symbol::from_character(byte.into())).map_or(Tile::Steel, Symbol::at_worst),
    }
}

fn bombs_out(state: &State, seat: Seat) -> usize {
    state.bombs.iter().filter(|bomb| bomb.owner == Some(seat)).count()
}

/// 1 for each action that would do something now. The dead can only stay.
pub fn mask(state: &State) -> [i8; ACTIONS.len()] {
    let Some(me) = state.players.iter().find(|player| player.seat == state.you) else {
        return std::array::from_fn(|action| i8::from(action == Action::Stay as usize));
    };
    let (here, [y, x], curse) = (me.body.at, me.body.position, me.curse.as_deref());
    let has_bomb = |cell: Cell| state.bombs.iter().any(|bomb| bomb.at == cell && !bomb.in_air);
    let can_walk = |way: Direction| {
        let way = if curse == Some("reversed") { way.opposite() } else { way };
        let is_passable = state.walk_through_bombs || me.kick || !has_bomb(here.step(way));
        Position { x, y }.past_centre(way) < 0 || (!tile(state, here.step(way)).is_wall() && is_passable)
    };
    let can = |action: Action| match action {
        Action::Bomb => bombs_out(state, me.seat) < me.bombs.into() && !has_bomb(here) && curse != Some("no-bombs"),
        Action::Second => {
            (me.throw && (has_bomb(here) || has_bomb(here.step(me.body.facing.into()))))
                || state.bombs.iter().any(|bomb| bomb.owner == Some(me.seat) && bomb.due.is_none())
        }
        _ => action.intent().walk.is_none_or(can_walk),
    };
    std::array::from_fn(|action| can(ACTIONS[action]).into())
}

struct Canvas<'a> {
    planes: &'a mut [f32],
    corner: Cell,
    size: Size,
}

impl Canvas<'_> {
    /// Where two things share a cell, the greater value stands.
    fn mark(&mut self, plane: usize, cell: Cell, value: f32) {
        let within = Cell::new(cell.row - self.corner.row, cell.col - self.corner.col);
        if self.size.contains(within) {
            let place =
                &mut self.planes[plane * self.size.area() + (within.row * self.size.cols + within.col) as usize];
            *place = place.max(value.min(1.0));
        }
    }

    fn fill(&mut self, plane: Plane, value: f32) {
        self.planes[plane as usize * self.size.area()..][..self.size.area()].fill(value.min(1.0));
    }

    fn draw_ground(&mut self, state: &State) {
        for within in self.size.cells() {
            let cell = Cell::new(self.corner.row + within.row, self.corner.col + within.col);
            let plane = match tile(state, cell) {
                Tile::Floor => continue,
                Tile::Steel => Plane::Steel as usize,
                Tile::Brick => Plane::Brick as usize,
                Tile::Hole => Plane::Hole as usize,
                Tile::Ice => Plane::Ice as usize,
                Tile::Mortar => Plane::Mortar as usize,
                Tile::Arrow(way) => Plane::ArrowUp as usize + way as usize,
            };
            self.mark(plane, cell, 1.0);
        }
        for item in &state.items {
            if let Some(kind) = ItemKind::ORIGINAL.iter().position(|&kind| kind == item.kind) {
                self.mark(Plane::VARIANTS.len() + kind, item.at, 1.0);
            }
        }
        self.fill(Plane::Clock, state.time_left.map_or(1.0, |left| left.0 as f32 / DEFAULT_ROUND_TIME.0 as f32));
    }

    fn draw_bombs(&mut self, state: &State) {
        let nearness = |tick: Tick| 1.0 - (tick - state.tick).0 as f32 / FORESIGHT.0 as f32;
        for bomb in &state.bombs {
            self.mark(Plane::Bombs as usize, bomb.at, 1.0);
            self.mark(Plane::OwnBombs as usize, bomb.at, (bomb.owner == Some(state.you)).into());
            self.mark(Plane::MovingBombs as usize, bomb.at, bomb.motion.is_some().into());
            self.mark(Plane::Fuse as usize, bomb.at, bomb.due.map_or(0.0, nearness));
            self.mark(Plane::Blast as usize, bomb.at, f32::from(bomb.power) / MOST_POWER);
        }
        state.flames.iter().for_each(|&cell| self.mark(Plane::Flames as usize, cell, 1.0));
        state.burns.iter().for_each(|burn| self.mark(Plane::Danger as usize, burn.at, nearness(burn.from)));
    }

    fn draw_bodies(&mut self, state: &State) {
        let me = state.players.iter().find(|player| player.seat == state.you);
        for player in &state.players {
            let plane = match me {
                Some(me) if me.seat == player.seat => Plane::You,
                Some(me) if me.team == player.team => Plane::Teammates,
                _ => Plane::Rivals,
            };
            self.draw_body(plane, player.body.position);
        }
        state.monster_details.iter().for_each(|monster| self.draw_body(Plane::Monsters, monster.body.position));
        let Some(me) = me else { return };
        self.mark(Plane::Facing as usize, me.body.at.step(me.body.facing.into()), 1.0);
        let free = usize::from(me.bombs).saturating_sub(bombs_out(state, me.seat));
        for (plane, value) in [
            (Plane::FreeBombs, free as f32 / MOST_BOMBS),
            (Plane::Power, f32::from(me.power) / MOST_POWER),
            (Plane::Speed, me.body.speed as f32 / MOST_SPEED),
            (Plane::Kick, me.kick.into()),
            (Plane::Throw, me.throw.into()),
            (Plane::Remote, me.remote.into()),
            (Plane::Pierce, me.pierce.into()),
            (Plane::Shield, (me.body.shield > 0 || me.body.safe_until.is_some()).into()),
            (Plane::Cursed, me.curse.is_some().into()),
            (Plane::Reversed, (me.curse.as_deref() == Some("reversed")).into()),
        ] {
            self.fill(plane, value);
        }
    }

    /// A body is a cell wide, and each cell gets the share that it holds, which tells the exact position.
    fn draw_body(&mut self, plane: Plane, [y, x]: [i32; 2]) {
        let shares = |along: i32| {
            let (first, past) = (along.div_euclid(CELL), along.rem_euclid(CELL) as f32 / CELL as f32);
            [(first, 1.0 - past), (first + 1, past)]
        };
        for (row, height) in shares(y) {
            for (col, width) in shares(x) {
                self.mark(plane as usize, Cell::new(row, col), height * width);
            }
        }
    }
}
