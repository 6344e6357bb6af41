//! The rules of a battle on values that are quick to copy, for a search to play moves on. It keeps the
//! game's own positions and ticks, and a test holds it to the ECS.
//!
//! It leaves out what a player cannot foresee: hidden and scattered items, a skull's curse, a mortar's target and
//! monsters. Every flame hurts in it, a teammate's too.

mod bombs;
mod moves;
mod tick;

pub use self::moves::{Button, Move, Underway};
use super::{
    bitboard::Window,
    survey::{SeenBody, Survey},
};
use crate::{
    bomber::sim::{blast::trace_blast, items::skull, prelude::*},
    grid::{Bits, CellSet},
};

#[derive(Debug)]
pub struct Model<'a> {
    pub field: Field<'a>,
    /// The players who move, in the order of their seats. The dead stay.
    pub movers: Vec<Mover>,
    /// Oldest first.
    pub bombs: Vec<PackedBomb>,
    pub flames: Vec<Fire>,
}

/// The cells of a [`Window`], and what is in them.
#[derive(Clone, Copy, Debug)]
pub struct Field<'a> {
    pub survey: &'a Survey,
    pub window: Window,
    pub now: Tick,
    tiles: [Tile; Window::AREA],
    pub ground: Bits,
    pub bricks: Bits,
    pub items: Bits,
    /// The cells with a bomb that is not in the air.
    pub bombed: Bits,
    pub burning: Bits,
    /// The cells of the bodies that are taken to stand still.
    pub bystanders: Bits,
    /// What is left of the survey's closings.
    pub closings: &'a [(Tick, Cell)],
    /// Until this tick no bomb, flame or steel does anything by itself.
    next_event: Tick,
}

#[derive(Clone, Copy, Debug)]
pub struct Mover {
    pub player: Player,
    pub powers: Powers,
    pub position: Position,
    pub gait: Gait,
    pub cursed: Option<Cursed>,
    pub has_shield: bool,
    pub safe_until: Tick,
    pub died: Option<Tick>,
    /// `None` while it has to choose a move.
    pub underway: Option<Underway>,
    /// Of this tick, with the way that it really walks, whatever its curse.
    intent: Intent,
}

#[derive(Clone, Copy, Debug)]
pub struct PackedBomb {
    pub at: Cell,
    pub bomb: Bomb,
    pub fuse: Fuse,
    pub motion: Motion,
    /// What it would burn now.
    pub blast: Bits,
}

/// The flames that go out together.
#[derive(Clone, Copy, Debug)]
pub struct Fire {
    pub cells: Bits,
    pub out: Tick,
}

impl<'a> Model<'a> {
    /// The players that `moves` picks are its movers.
    pub fn of(survey: &'a Survey, window: Window, moves: impl Fn(&SeenBody) -> bool) -> Self {
        let mut tiles = [Tile::Steel; Window::AREA];
        tiles.iter_mut().zip(window.cells()).for_each(|(tile, cell)| *tile = survey.tile(cell));
        let cells_where =
            |is_so: fn(Tile) -> bool| window.bits(window.cells().filter(|&cell| is_so(survey.tile(cell))));
        let (movers, bystanders): (Vec<&SeenBody>, Vec<_>) =
            survey.bodies.iter().partition(|body| body.player.is_some() && moves(body));
        let field = Field {
            survey,
            window,
            now: survey.now,
            tiles,
            ground: cells_where(Tile::is_ground),
            bricks: cells_where(|tile| tile == Tile::Brick),
            items: window.bits(survey.items.iter().map(|&(cell, _)| cell)),
            bombed: Bits::default(),
            burning: Bits::default(),
            bystanders: window.bits(bystanders.into_iter().map(SeenBody::cell)),
            closings: &survey.closings,
            next_event: survey.now,
        };
        let bombs = survey.bombs.iter().map(|seen| field.pack(seen.at, seen.bomb, seen.fuse, seen.motion));
        let bombs = bombs.filter(|bomb| !bomb.blast.is_empty() || bomb.bomb.owner.is_some()).collect();
        let mut model =
            Self { field, movers: movers.into_iter().filter_map(Mover::of).collect(), bombs, flames: Vec::new() };
        survey.flames.iter().for_each(|&(cell, flame)| model.add_fire(window.bit(cell), flame.out));
        model.release_remotes();
        model
    }

    pub fn free_bombs(&self, mover: &Mover) -> i32 {
        let out = self.bombs.iter().filter(|packed| packed.bomb.owner == Some(mover.player)).count();
        if skull::lays_bomb(mover.cursed.as_ref(), true) { i32::from(mover.powers.bombs) - out as i32 } else { 0 }
    }

    /// The cells of all living bodies.
    pub fn bodies(&self) -> Bits {
        let living = self.movers.iter().filter(|mover| mover.is_alive());
        self.field.bystanders | self.field.window.bits(living.map(Mover::cell))
    }

    fn add_fire(&mut self, cells: Bits, out: Tick) {
        self.field.burning |= cells;
        match self.flames.iter_mut().find(|fire| fire.out == out) {
            Some(fire) => fire.cells |= cells,
            None => self.flames.push(Fire { cells, out }),
        }
    }
}

/// By hand, because a derived `clone_from` would not keep the vectors' memory.
impl Clone for Model<'_> {
    fn clone(&self) -> Self {
        Self { field: self.field, movers: self.movers.clone(), bombs: self.bombs.clone(), flames: self.flames.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.field = source.field;
        self.movers.clone_from(&source.movers);
        self.bombs.clone_from(&source.bombs);
        self.flames.clone_from(&source.flames);
    }
}

impl Field<'_> {
    /// Outside the window nothing changes.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.window.index(cell).map_or_else(|| self.survey.tile(cell), |index| self.tiles[index])
    }

    #[inline]
    pub fn has_bomb(&self, cell: Cell) -> bool {
        self.window.holds(self.bombed, cell)
    }

    /// Whether a player can walk into the cell, even if it is a hole.
    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        !self.tile(cell).is_wall() && (self.survey.rules.walk_through_bombs || !self.has_bomb(cell))
    }

    /// What a bomb would burn if these bricks were gone.
    pub fn blast(&self, at: Cell, bomb: Bomb, gone: Bits) -> Bits {
        let mut cells = Bits::default();
        let tile = |cell| match self.tile(cell) {
            Tile::Brick if self.window.holds(gone, cell) => Tile::Floor,
            tile => tile,
        };
        trace_blast(at, bomb, tile, |cell, _| cells |= self.window.bit(cell));
        cells
    }

    fn pack(&self, at: Cell, bomb: Bomb, fuse: Fuse, motion: Motion) -> PackedBomb {
        PackedBomb { at, bomb, fuse, motion, blast: self.blast(at, bomb, Bits::default()) }
    }

    fn set_tile(&mut self, cell: Cell, tile: Tile) {
        let Some(index) = self.window.index(cell) else { return };
        let bit = self.window.bit(cell);
        self.tiles[index] = tile;
        self.bricks = self.bricks & !bit;
        self.ground = if tile.is_ground() { self.ground | bit } else { self.ground & !bit };
    }
}

impl PackedBomb {
    /// Whether it waits for this player's button.
    fn awaits(&self, player: Player) -> bool {
        self.fuse.awaits_remote() && self.bomb.owner == Some(player)
    }
}

impl Mover {
    fn of(body: &SeenBody) -> Option<Self> {
        let (player, powers) = body.player?;
        Some(Self {
            player,
            powers,
            position: body.position,
            gait: Gait { facing: body.facing, moving: body.is_moving },
            cursed: body.cursed,
            has_shield: body.shield.is_some(),
            safe_until: body.invulnerable.map_or(Tick::START, |safe| safe.until),
            died: None,
            underway: None,
            intent: Intent::default(),
        })
    }

    #[inline]
    pub fn cell(&self) -> Cell {
        self.position.cell()
    }

    #[inline]
    pub fn is_alive(&self) -> bool {
        self.died.is_none()
    }

    #[inline]
    pub fn speed(&self, tuning: &Tuning) -> Speed {
        skull::forced_speed(self.cursed.as_ref(), tuning).unwrap_or(self.powers.speed)
    }
}
