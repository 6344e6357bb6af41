//! The rules of a battle on values that are quick to copy, for a search to play moves on. It goes from one event to the
//! next, and keeps the game's own ticks and distances for players who walk in the lanes. A test holds it to the ECS.
//!
//! It leaves out what a player cannot foresee: hidden and scattered items, a skull's curse, a mortar's target and
//! monsters. Every flame hurts in it, a teammate's too, and no curse is passed on.

mod bombs;
mod events;
mod invariants;
mod move_list;
mod move_timing;
mod mover;
mod moves;
mod patch;
mod turns;
mod underway;
mod walk;

use std::cell::OnceCell;

use self::move_list::Headings;
pub use self::{
    move_list::MoveList,
    mover::Mover,
    moves::{Button, Move},
    patch::{Patch, SPOTS, Spot, Spots},
    turns::Turns,
    underway::Underway,
    walk::{Lean, Walk},
};
use super::{
    forecast::Forecast,
    survey::{SeenBody, SeenBomb, Survey},
};
use crate::bomber::sim::{blast::trace_blast, prelude::*};

/// Longer than any search looks ahead.
const IDLE_WAIT: Ticks = Ticks::from_seconds(3600);

/// What no move changes.
#[derive(Debug)]
pub struct Setting<'a> {
    pub survey: &'a Survey,
    pub tuning: &'a Tuning,
    pub patch: Patch,
    pub ice: Spots,
    /// Quicker to ask than the set.
    has_ice: bool,
    /// The arrows and mortars.
    pub launchers: Spots,
    /// The ground from which one can walk on out of the patch.
    pub exits: Spots,
    /// The cells of the bodies that are taken to stand still.
    pub bystanders: Spots,
    pub items: [Option<ItemKind>; SPOTS],
    /// Soonest first.
    pub closings: Vec<(Tick, Spot)>,
    /// Made only if a bomb is outside the patch.
    forecast: OnceCell<Forecast>,
}

#[derive(Debug)]
pub struct Model<'a> {
    pub field: Field<'a>,
    /// The players who move, in the order of their seats: four at most. The dead stay.
    pub movers: Vec<Mover>,
    /// How many of those are alive.
    pub living: usize,
    pub turns: Turns,
    /// Oldest first.
    pub bombs: Vec<PackedBomb>,
    pub flames: Vec<Fire>,
}

/// What is in the cells of the patch.
#[derive(Clone, Copy, Debug)]
pub struct Field<'a> {
    pub setting: &'a Setting<'a>,
    pub now: Tick,
    pub ground: Spots,
    pub bricks: Spots,
    pub steel: Spots,
    pub items: Spots,
    /// The cells with a bomb that is not in the air.
    pub bombed: Spots,
    /// Where a player can walk and live.
    pub open: Spots,
    pub burning: Spots,
    /// How many of the setting's closings are past.
    pub closed: usize,
    /// It goes up whenever anything happens to a bomb, a flame or a tile.
    pub changes: u32,
    /// Until this tick none of those does anything by itself.
    next_event: Tick,
    /// Whether a living mover may be in a flame or beside one.
    is_anyone_exposed: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct PackedBomb {
    /// What it would burn now.
    pub blast: Spots,
    pub at: Cell,
    pub spot: Spot,
    pub bomb: Bomb,
    /// [`Tick::NEVER`] while it waits for its owner's button.
    pub due: Tick,
    pub laid: Tick,
    pub motion: Motion,
}

/// The flames that go out together.
#[derive(Clone, Copy, Debug)]
pub struct Fire {
    pub cells: Spots,
    pub out: Tick,
}

impl<'a> Setting<'a> {
    /// The `movers` are players in the patch. They need not be where the survey has them.
    pub fn new(survey: &'a Survey, patch: Patch, movers: &[SeenBody]) -> (Self, Vec<Mover>) {
        let bystanders = survey.bodies.iter().filter(|body| movers.iter().all(|mover| mover.id != body.id));
        let mut items = [None; SPOTS];
        survey.items.iter().for_each(|&(cell, kind)| items[patch.spot(cell).index()] = Some(kind));
        let is_way_out = |cell: Cell| patch.spot(cell) == Spot::OUTSIDE && survey.tile(cell).is_ground();
        let closings = survey.closings.iter().map(|&(lands, cell)| (lands, patch.spot(cell)));
        let ice = tiled(survey, patch, |tile| tile == Tile::Ice);
        let setting = Self {
            survey,
            tuning: &survey.tuning,
            patch,
            ice,
            has_ice: !ice.is_empty(),
            launchers: tiled(survey, patch, |tile| matches!(tile, Tile::Arrow(_) | Tile::Mortar)),
            exits: patch.spots(
                patch.cells().map(|(_, cell)| cell).filter(|cell| cell.neighbours().into_iter().any(is_way_out)),
            ),
            bystanders: patch.spots(bystanders.map(SeenBody::cell)),
            items,
            closings: closings.filter(|&(_, spot)| spot != Spot::OUTSIDE).collect(),
            forecast: OnceCell::new(),
        };
        (setting, movers.iter().filter_map(|body| Mover::of(body, survey, patch)).collect())
    }

    /// For a bomb that is in its cell from `now` on. No flame is followed outside the patch, so there a fuse is cut short
    /// beforehand, by the flames that were to come before anyone moved.
    #[inline]
    pub fn light_from_outside(&self, packed: &mut PackedBomb, now: Tick) {
        if packed.spot == Spot::OUTSIDE && packed.due != Tick::NEVER && packed.motion.is_grounded() {
            let leaves = packed.motion.next().unwrap_or(Tick::NEVER);
            let burns = self.forecast.get_or_init(|| Forecast::of(self.survey)).burns(packed.at);
            if let Some(flame) = burns.iter().find(|span| span.end > now && span.start < leaves) {
                packed.light(flame.start.max(now), self.tuning);
            }
        }
    }
}

fn tiled(survey: &Survey, patch: Patch, is_so: impl Fn(Tile) -> bool) -> Spots {
    patch.spots(patch.cells().map(|(_, cell)| cell).filter(|&cell| is_so(survey.tile(cell))))
}

impl<'a> Model<'a> {
    pub fn new(setting: &'a Setting<'a>, movers: Vec<Mover>) -> Self {
        let Setting { survey, patch, .. } = *setting;
        let field = Field {
            setting,
            now: survey.now,
            ground: tiled(survey, patch, Tile::is_ground),
            bricks: tiled(survey, patch, |tile| tile == Tile::Brick),
            steel: tiled(survey, patch, |tile| tile == Tile::Steel),
            items: patch.spots(survey.items.iter().map(|&(cell, _)| cell)),
            bombed: Spots::NONE,
            open: Spots::NONE,
            burning: Spots::NONE,
            closed: 0,
            changes: 0,
            next_event: survey.now,
            is_anyone_exposed: true,
        };
        let bombs = survey.bombs.iter().map(|&SeenBomb { at, bomb, fuse: Fuse { due, laid, .. }, motion, .. }| {
            field.repack(PackedBomb { blast: Spots::NONE, at, spot: Spot::OUTSIDE, bomb, due, laid, motion })
        });
        let first_turn = |mover: &Mover| survey.now + if mover.is_idle { IDLE_WAIT } else { Ticks(0) };
        let (living, turns) = (movers.len(), Turns::new(movers.iter().map(first_turn), survey.now));
        let mut model = Self { field, movers, living, turns, bombs: bombs.collect(), flames: Vec::new() };
        model.take_in_far_bombs();
        survey.flames.iter().for_each(|&(cell, flame)| model.add_fire(patch.spot(cell).only(), flame.out));
        model.flames.sort_by_key(|fire| fire.out);
        model.release_remotes();
        model
    }

    /// It keeps only those that can matter in the patch.
    fn take_in_far_bombs(&mut self) {
        let is_movers = |bomb: Bomb| self.movers.iter().any(|mover| Some(mover.player) == bomb.owner);
        self.bombs
            .retain(|packed| !packed.blast.is_empty() || is_movers(packed.bomb) || packed.motion != Motion::Resting);
        self.bombs.iter_mut().for_each(|packed| self.field.setting.light_from_outside(packed, self.field.now));
    }

    /// The cells of all living bodies.
    #[inline]
    pub fn bodies(&self) -> Spots {
        let living = self.movers.iter().filter(|mover| mover.is_alive());
        living.fold(self.field.setting.bystanders, |bodies, mover| bodies | mover.spot.only())
    }

    /// After the ground or the bombs on it have changed.
    #[inline(always)]
    fn find_ways(&mut self) {
        let field = &mut self.field;
        let open = field.open_with(field.bombed);
        if std::mem::replace(&mut field.open, open) != open {
            self.movers.iter_mut().for_each(|mover| mover.ways = Headings::among(open, mover.spot));
        }
    }

    fn kill(&mut self, index: usize, at: Tick) {
        (self.movers[index].died, self.movers[index].walk) = (Some(at), None);
        self.living -= 1;
        self.turns.put_off(index, Tick::NEVER);
    }

    fn add_fire(&mut self, cells: Spots, out: Tick) {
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
        Self { movers: self.movers.clone(), bombs: self.bombs.clone(), flames: self.flames.clone(), ..*self }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        (self.field, self.living, self.turns) = (source.field, source.living, source.turns);
        self.movers.clone_from(&source.movers);
        self.bombs.clone_from(&source.bombs);
        self.flames.clone_from(&source.flames);
    }
}

impl Field<'_> {
    /// Outside the patch nothing changes.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        let spot = self.setting.patch.spot(cell);
        match self.setting.survey.tile(cell) {
            _ if self.steel.holds(spot) => Tile::Steel,
            Tile::Brick if self.ground.holds(spot) => Tile::Floor,
            tile => tile,
        }
    }

    /// Where a player could walk and live, with bombs in these cells.
    #[inline(always)]
    pub fn open_with(&self, bombed: Spots) -> Spots {
        if self.setting.survey.rules.walk_through_bombs { self.ground } else { self.ground & !bombed }
    }

    pub fn skulls(&self) -> Spots {
        let skulls = self.items.iter().filter(|spot| self.setting.items[spot.index()] == Some(ItemKind::Skull));
        skulls.fold(Spots::NONE, |skulls, spot| skulls | spot.only())
    }

    /// What a bomb would burn if these bricks were gone.
    #[inline]
    pub fn blast(&self, spot: Spot, bomb: Bomb, gone: Spots) -> Spots {
        let stops = if bomb.pierces { self.steel } else { self.steel | self.bricks & !gone };
        spot.rays(bomb.power, stops) & !self.steel
    }

    #[inline]
    pub fn repack(&self, packed: PackedBomb) -> PackedBomb {
        let PackedBomb { at, bomb, .. } = packed;
        let spot = self.setting.patch.spot(at);
        let blast =
            if spot == Spot::OUTSIDE { self.blast_from_outside(at, bomb) } else { self.blast(spot, bomb, Spots::NONE) };
        PackedBomb { blast, spot, ..packed }
    }

    fn blast_from_outside(&self, at: Cell, bomb: Bomb) -> Spots {
        let mut blast = Spots::NONE;
        trace_blast(at, bomb, |cell| self.tile(cell), |cell, _| blast |= self.setting.patch.spot(cell).only());
        blast
    }
}

impl PackedBomb {
    /// A flame reaches it in this tick.
    #[inline(always)]
    pub fn light(&mut self, tick: Tick, tuning: &Tuning) {
        self.due = self.due.min(tick + tuning.chain_delay);
    }

    /// Whether it waits for this player's button.
    #[inline]
    pub fn awaits(&self, player: Player) -> bool {
        self.due == Tick::NEVER && self.bomb.owner == Some(player)
    }
}
