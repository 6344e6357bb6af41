//! How much each cell draws a bot, for the sake of what lies too far ahead for its search to see.

use super::{
    breaking::Breaking,
    steel::Steel,
    weights::{Weights, worth_of_item},
};
use crate::{
    bomber::{
        ai::{
            bitboard::Window,
            digging::DigDistances,
            model::{Model, Mover, SPOTS, Spot, Spots},
            survey::{SeenBody, Survey},
        },
        sim::{blast::trace_blast, prelude::*},
    },
    grid::{Bits, CellSet},
};

/// An item's lure at its source, in percent of what it is worth. A brick's is its worth.
const ITEM_PERCENT: i32 = 220;
/// What is left of a lure after each step.
const ITEM_FADE_PERCENT: i32 = 89;
const BRICK_FADE_PERCENT: i32 = 96;
/// The same two for the place of a planned bomb, in percent of a brick.
const SITE_PERCENT: i32 = 250;
const SITE_FADE_PERCENT: i32 = 90;
/// A bomb is worth laying only where there is cover within so many steps.
const COVER_STEPS: u32 = 6;
/// Nearer than this to a rival, the search knows better where to be.
const NEAR_ENOUGH: u32 = 2;
const EACH_STEP_TO_THE_LAST_CELL: i32 = -50;

type BySpot = [i32; SPOTS];

fn add(one: BySpot, other: BySpot) -> BySpot {
    std::array::from_fn(|spot| one[spot] + other[spot])
}

pub struct Lures {
    all: BySpot,
    /// The part of that for the cell that sudden death closes last.
    last_cell: BySpot,
    /// The bricks and skulls, and the same without the doomed bricks.
    pub obstacles: Spots,
    pub undoomed: Spots,
    pub skulls: Spots,
    /// Where a bomb for digging may be laid.
    pub sites: Spots,
    /// The items that are of use to the bot.
    pub wanted: Spots,
    /// By spot: for keeping its item from the rivals.
    denials: BySpot,
}

/// Lures are worked out on a window that is wider than the model's patch.
struct Surroundings<'a> {
    model: &'a Model<'a>,
    survey: &'a Survey,
    me: &'a Mover,
    weights: &'a Weights,
    window: Window,
    /// Without skulls, like the next.
    ground: Bits,
    items: Bits,
    obstacles: Bits,
}

impl Lures {
    /// With no `planned` sites, every cell from which a bomb would dig is a lure.
    pub fn of(
        model: &Model,
        me: &Mover,
        weights: &Weights,
        steel: &Steel,
        breaking: &Breaking,
        planned: Spots,
    ) -> Self {
        let (survey, patch) = (model.field.setting.survey, model.field.setting.patch);
        let window = Window::around(patch.cell(me.spot), survey.tiles.size());
        let tiled = |is_so: fn(Tile) -> bool| window.bits(window.cells().filter(|&cell| is_so(survey.tile(cell))));
        let items = |is_skull: bool| {
            survey.items.iter().filter(move |item| (item.1 == ItemKind::Skull) == is_skull).map(|item| item.0)
        };
        let (skulls, doomed) = (window.bits(items(true)), window.bits(breaking.doomed.iter().copied()));
        let bricks = tiled(|tile| tile == Tile::Brick);
        let (ground, obstacles) = (tiled(Tile::is_ground) & !skulls, bricks & !doomed | skulls);
        let items = window.bits(items(false));
        let around = Surroundings { model, survey, me, weights, window, ground, items, obstacles };
        let opened = Surroundings { ground: ground | doomed, ..around };
        let (of_items, of_rivals, of_breaking) = (around.of_items(), around.of_rivals(), opened.of_breaking(breaking));
        let (sites, of_bricks) = match planned {
            Spots::NONE => (!Spots::NONE, around.of_bricks()),
            sites => (sites, opened.of_sites(sites)),
        };
        let last_cell = steel.to_last.map(|steps| EACH_STEP_TO_THE_LAST_CELL * i32::from(steps));
        let wanted = survey.items.iter().filter(|item| around.use_of(item.1) > 0);
        Self {
            all: [of_items, of_breaking, of_bricks, of_rivals].into_iter().fold(last_cell, add),
            last_cell,
            obstacles: patch.spots(window.cells_of(bricks | skulls)),
            undoomed: patch.spots(window.cells_of(obstacles)),
            skulls: model.field.skulls(),
            sites,
            wanted: patch.spots(wanted.map(|item| item.0)),
            denials: around.denials(),
        }
    }

    #[inline(always)]
    pub fn at(&self, spot: Spot) -> i32 {
        self.all[spot.index()]
    }

    /// For taking or burning these items.
    #[inline]
    pub fn denial(&self, items: Spots) -> i32 {
        items.iter().map(|spot| self.denials[spot.index()]).sum()
    }

    #[inline(always)]
    pub fn of_last_cell(&self, spot: Spot) -> i32 {
        self.last_cell[spot.index()]
    }
}

impl Surroundings<'_> {
    /// To the bot.
    fn use_of(&self, kind: ItemKind) -> i32 {
        worth_of_item(kind, self.me.powers, self.me.has_shield, &self.survey.tuning)
    }

    /// For keeping such an item from the rival who needs it most.
    fn denial(&self, kind: ItemKind) -> i32 {
        let worth =
            |rival: &SeenBody| Some(worth_of_item(kind, rival.player?.1, rival.shield.is_some(), &self.survey.tuning));
        let most = self.survey.opponents_of(self.me.player.team).filter_map(worth).max();
        most.unwrap_or(0) * self.weights.envy_percent / 100
    }

    fn denials(&self) -> BySpot {
        let (patch, mut denials) = (self.model.field.setting.patch, [0; SPOTS]);
        self.survey.items.iter().for_each(|&(cell, kind)| denials[patch.spot(cell).index()] = self.denial(kind));
        denials
    }

    fn of_items(&self) -> BySpot {
        let mut lures = [0; SPOTS];
        for &(cell, kind) in &self.survey.items {
            let worth = self.use_of(kind) * self.weights.greed_percent / 100 + self.denial(kind);
            self.radiate(&mut lures, self.window.bit(cell), worth * ITEM_PERCENT / 100, ITEM_FADE_PERCENT);
        }
        lures
    }

    /// An item goes to whoever is nearest when it shows, so with a rival near it pays to be there before it does.
    fn of_breaking(&self, breaking: &Breaking) -> BySpot {
        let is_contested = self.model.movers.iter().any(|mover| mover.player.team != self.me.player.team);
        let lure = |cell: Cell| {
            let mut lures = [0; SPOTS];
            self.radiate(&mut lures, self.window.bit(cell), self.weights.breaking_brick, ITEM_FADE_PERCENT);
            lures
        };
        breaking.cells().filter(|_| is_contested).map(lure).fold([0; SPOTS], add)
    }

    fn of_rivals(&self) -> BySpot {
        let Self { survey, me, weights, .. } = *self;
        let (patch, mut lures) = (self.model.field.setting.patch, [0; SPOTS]);
        let rivals = survey.opponents_of(me.player.team).map(SeenBody::cell);
        let distances = DigDistances::around(patch.cell(me.spot), survey, rivals);
        let has_errands = !(self.obstacles | self.items).is_empty();
        let pursuit =
            if has_errands { weights.pursuit } else { weights.pursuit.abs() } * i32::from(me.powers.bombs.min(4));
        for (spot, cell) in patch.cells() {
            lures[spot.index()] = -pursuit * distances.from(cell).unwrap_or(0).max(NEAR_ENOUGH) as i32;
        }
        lures
    }

    fn of_bricks(&self) -> BySpot {
        let Self { survey, me, weights, window, ground, obstacles, .. } = *self;
        let (bomb, mut by_harvest, mut lures) =
            (Bomb::laid_by(me.player, &me.powers), [Bits::default(); 5], [0; SPOTS]);
        let tile = |cell| survey.tile(cell);
        let in_range = (0..me.powers.power).fold(obstacles, |near, _| near | near.neighbours() & ground) & ground;
        for cell in window.cells_of(in_range).filter(|&cell| matches!(tile(cell), Tile::Floor | Tile::Ice)) {
            let mut blast = Bits::default();
            trace_blast(cell, bomb, tile, |cell, _| blast |= window.bit(cell));
            let harvest = (blast & obstacles).count() as usize;
            let near = || (0..COVER_STEPS).fold(window.bit(cell), |near, _| near | near.neighbours() & ground);
            if harvest > 0 && !blast.meets(self.items) && near().meets(!blast) {
                by_harvest[harvest.min(4)] |= window.bit(cell);
            }
        }
        for (harvest, cells) in (0..).zip(by_harvest) {
            self.radiate(&mut lures, cells, harvest * weights.brick, BRICK_FADE_PERCENT);
        }
        lures
    }

    fn of_sites(&self, sites: Spots) -> BySpot {
        let (patch, mut lures) = (self.model.field.setting.patch, [0; SPOTS]);
        let cells = self.window.bits(sites.iter().map(|spot| patch.cell(spot)));
        self.radiate(&mut lures, cells, self.weights.brick * SITE_PERCENT / 100, SITE_FADE_PERCENT);
        lures
    }

    /// Raises the lure of these cells to `worth`, and of the ground round them to a little less for each step.
    fn radiate(&self, lures: &mut BySpot, mut cells: Bits, mut worth: i32, fade_percent: i32) {
        let mut ground = self.ground;
        while !cells.is_empty() && worth > 0 {
            for spot in self.window.cells_of(cells).map(|cell| self.model.field.setting.patch.spot(cell)) {
                lures[spot.index()] = lures[spot.index()].max(worth);
            }
            ground = ground & !cells;
            cells = cells.neighbours() & ground;
            worth = worth * fade_percent / 100;
        }
    }
}
