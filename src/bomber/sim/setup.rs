//! Everything that decides a round before it starts, and the loading of it into a world.

use bevy::{ecs::system::RunSystemOnce, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    bodies::{body, spawn_monster},
    bombs::{Planned, plant_scenario_bombs},
    bricks::{Exit, Hides},
    items::hiding::Loot,
    prelude::*,
    revival::PastDeaths,
    sudden_death::timetable,
    tuning::Rules,
};
use crate::{
    bomber::arena::{Kind, Symbol},
    ecs::{CellIndex, Dice, despawn_game, spawn_piece},
};

pub const DEFAULT_ROUND_TIME: Ticks = Ticks::from_seconds(120);
/// The minds have stream 0 of a round's seed.
const SPAWN_STREAM: u64 = 1;

/// The dice of the rules. Bots and monsters have their own, and never see these.
#[derive(Resource, Clone, Debug, Deref, DerefMut, Serialize, Deserialize)]
pub struct Chance(Dice);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub arena: Arena,
    /// By seat.
    pub entrants: Vec<Entrant>,
    pub goal: Goal,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mode: Option<BattleMode>,
    pub rules: Rules,
    pub tuning: Tuning,
    pub loot: Loot,
    pub time: Option<Ticks>,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub team: Team,
    pub spawn: Cell,
    /// Items held from the start.
    pub kit: Vec<ItemKind>,
}

impl Setup {
    /// A free-for-all with the default rules and the original items, on as many spawns as there are `seats`.
    pub fn battle(arena: Arena, seats: usize, seed: u64) -> Self {
        let entrant = |(seat, spawn)| Entrant { team: Team(seat), spawn, kit: Vec::new() };
        let Arena { walk_through_bombs, mortars_stop_fuses, .. } = arena;
        let mut spawns = arena.spawns();
        // Monsters are placed away from the first spawns, so with them the order stands.
        if arena.shuffle_spawns && arena.monsters.is_empty() {
            Dice::stream(seed, SPAWN_STREAM).shuffle(&mut spawns);
        }
        Self {
            entrants: (0..).zip(spawns).take(seats).map(entrant).collect(),
            goal: Goal::Battle,
            mode: None,
            rules: Rules { walk_through_bombs, mortars_stop_fuses, friendly_fire: true },
            tuning: Tuning::default(),
            loot: Loot::Drawn(ItemKind::ORIGINAL.to_vec()),
            time: Some(DEFAULT_ROUND_TIME),
            seed,
            arena,
        }
    }

    /// The arena's own bombs going off, with nobody in it.
    pub fn scenario(mut arena: Arena, seed: u64) -> Self {
        arena.monsters.clear();
        Self { goal: Goal::Watch, time: None, ..Self::battle(arena, 0, seed) }.without_countdown()
    }

    /// Has the bricks hide these kinds of item.
    pub fn draw_items(&mut self, kinds: Vec<ItemKind>) {
        kinds.iter().for_each(|&kind| self.tuning.item_weights.set(kind, kind.rules().weight));
        self.loot = Loot::Drawn(kinds);
    }

    /// For a battle.
    pub fn set_mode(&mut self, mode: Option<BattleMode>) {
        self.mode = mode;
        self.goal = if mode.is_some_and(|mode| mode.rules().is_scored) { Goal::Score } else { Goal::Battle };
    }

    pub fn without_countdown(mut self) -> Self {
        self.tuning.countdown = Ticks(0);
        self
    }

    /// Moves every seat on to a later seat's spawn, so that over many rounds none is favoured.
    pub fn rotate_spawns(&mut self, turns: usize) {
        let spawns: Vec<Cell> = self.entrants.iter().map(|entrant| entrant.spawn).collect();
        for (seat, entrant) in self.entrants.iter_mut().enumerate() {
            entrant.spawn = spawns[(seat + turns) % spawns.len()];
        }
    }

    /// Replaces whatever game the world holds.
    pub fn load(&self, world: &mut World) {
        despawn_game(world);
        world.remove_resource::<PastDeaths>();
        let mut dice = Dice::new(self.seed);
        let tiles = self.arena.map.map(|&symbol| match symbol {
            Symbol::MaybeBrick if !dice.percent(self.tuning.chance_brick_percent) => Tile::Floor,
            _ => symbol.at_worst(),
        });
        let deadline = self.time.map(|time| Tick::START + time);
        let phase = if self.tuning.countdown == Ticks(0) {
            Phase::Live
        } else {
            Phase::Countdown { left: self.tuning.countdown }
        };
        self.spawn_tiles(world, &tiles, deadline, &mut dice);
        self.spawn_bodies(world);
        world.insert_resource(Round { goal: self.goal, phase, deadline });
        world.insert_resource(Clock::default());
        world.insert_resource(Chance(dice));
        world.insert_resource(self.rules);
        world.insert_resource(self.tuning);
        self.spawn_bombs(world);
    }

    fn spawn_tiles(&self, world: &mut World, tiles: &Grid<Tile>, deadline: Option<Tick>, dice: &mut Dice) {
        let mut closings = Grid::filled(tiles.size(), None);
        if let Some(start) = deadline.filter(|_| self.goal.has_sudden_death()) {
            timetable(tiles, start, &self.tuning).into_iter().for_each(|(cell, closes)| closings[cell] = Some(closes));
        }
        let entities = Grid::from_fn(tiles.size(), |cell| match closings[cell] {
            Some(closes) => spawn_piece(world, (At(cell), tiles[cell], closes)).id(),
            None => spawn_piece(world, (At(cell), tiles[cell])).id(),
        });
        CellIndex::rebuild::<Tile>(world);

        let mut bricks: Vec<Cell> = tiles.cells_where(|&tile| tile == Tile::Brick).collect();
        let has_boss = self.arena.monsters.iter().any(|monster| monster.kind.is_boss());
        if self.goal == Goal::Stage
            && !has_boss
            && let Some(exit) = dice.pick(&bricks)
        {
            bricks.retain(|&brick| brick != exit);
            world.entity_mut(entities[exit]).insert(Exit {});
        }
        let spawns: Vec<Cell> = self.entrants.iter().map(|entrant| entrant.spawn).collect();
        for (cell, kind) in self.loot.hide(bricks, &spawns, &self.tuning, dice) {
            world.entity_mut(entities[cell]).insert(Hides(kind));
        }
        for item in &self.arena.items {
            if tiles[item.at] == Tile::Brick {
                world.entity_mut(entities[item.at]).insert(Hides(item.kind));
            } else {
                spawn_piece(world, (At(item.at), Item(item.kind)));
            }
        }
    }

    fn spawn_bodies(&self, world: &mut World) {
        for (seat, entrant) in (0..).zip(&self.entrants) {
            let mut powers = Powers::starting(&self.tuning);
            entrant.kit.iter().for_each(|&kind| powers.gain(kind, &self.tuning));
            let legs = Legs { speed: powers.speed, through_bricks: false };
            let mut player = spawn_piece(
                world,
                (Player { seat: Seat(seat), team: entrant.team }, powers, body(entrant.spawn, legs)),
            );
            if entrant.kit.contains(&ItemKind::Shield) {
                player.insert(Shield::ITEM);
            }
            if let Some(mode) = self.mode.map(BattleMode::rules) {
                if mode.is_scored {
                    player.insert(Score(0));
                }
                (mode.equip)(&mut player);
            }
        }
        for monster in &self.arena.monsters {
            let id = world.resource_mut::<Ids>().issue();
            spawn_monster(&mut world.commands(), id, monster.kind, monster.at, &self.tuning);
        }
        world.flush();
    }

    fn spawn_bombs(&self, world: &mut World) {
        for bomb in &self.arena.bombs {
            let fuse = bomb.fuse_ms.map_or(self.tuning.fuse, Ticks::from_ms);
            spawn_piece(world, (At(bomb.at), Planned { at: Tick::from_ms(bomb.planted_ms), power: bomb.power, fuse }));
        }
        if !self.arena.bombs.is_empty() {
            world.run_system_once(plant_scenario_bombs).expect("the round is loaded");
        }
    }
}
