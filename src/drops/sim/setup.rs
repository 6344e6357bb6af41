//! Puts a board into a world, reads it back out, and plays it without a window.

use bevy::{
    ecs::system::{RunSystemOnce, SystemParam},
    prelude::*,
};

use super::{
    Wave,
    cascade::{Cascade, Intent, Marked, Water},
    modes::{Goal, Run, Status},
    versus::Duel,
};
use crate::{
    drops::board::{Board, Rules, classic_deal, versus_deal},
    ecs::{At, CellIndex, Dice, despawn_game, headless_world, spawn_piece},
    grid::Cell,
};

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Setup {
    Classic {
        seed: u64,
    },
    Free {
        board: Board,
        rules: Rules,
    },
    Versus {
        rules: Rules,
        seed: u64,
    },
    /// One board under Classic's rules, with so many drops in the tank. No replay holds one.
    #[serde(skip)]
    Tank {
        board: Board,
        drops: u32,
    },
    /// Takes clicks for ever, even on a board that is already dry.
    Sandbox {
        board: Board,
        rules: Rules,
    },
}

impl Setup {
    pub fn rules(&self) -> Rules {
        match *self {
            Self::Classic { .. } | Self::Tank { .. } => Rules::Splash,
            Self::Free { rules, .. } | Self::Versus { rules, .. } | Self::Sandbox { rules, .. } => rules,
        }
    }

    /// Replaces whatever game the world holds.
    pub fn load(&self, world: &mut World) {
        despawn_game(world);
        world.remove_resource::<Run>();
        world.remove_resource::<Duel>();
        let rules = self.rules();
        let (board, goal) = match self.clone() {
            Self::Classic { seed } => {
                let mut run = Run::new(seed);
                let board = classic_deal(run.level, &mut run.dice);
                world.insert_resource(run);
                (board, Goal::DryAll)
            }
            Self::Tank { board, drops } => {
                world.insert_resource(Run { tank: drops, ..Run::new(0) });
                (board, Goal::DryAll)
            }
            Self::Free { board, .. } if board.goal_is_impossible(rules) => (board, Goal::DryMost),
            Self::Free { board, .. } => (board, Goal::DryAll),
            Self::Versus { seed, .. } => {
                let board = versus_deal(rules, &mut Dice::new(seed));
                world.insert_resource(Duel::new(board.clone()));
                (board, Goal::None)
            }
            Self::Sandbox { board, .. } => (board, Goal::None),
        };
        for (cell, &drops) in board.water.iter() {
            let mut entity = spawn_piece(world, (At(cell), Water(drops)));
            if board.marks[cell] {
                entity.insert(Marked {});
            }
        }
        CellIndex::rebuild::<Water>(world);
        let already_won = goal != Goal::None && board.goal_is_met();
        world.insert_resource(if already_won { Status::Won } else { Status::Ready });
        world.insert_resource(Cascade { rules, ..default() });
        world.insert_resource(goal);
        world.insert_resource(Intent::Wait);
    }
}

/// Copies the cell entities into a [`Board`].
#[derive(SystemParam)]
pub struct BoardReader<'w, 's> {
    index: Res<'w, CellIndex>,
    cells: Query<'w, 's, (&'static Water, Has<Marked>)>,
}

impl BoardReader<'_, '_> {
    pub fn read(&self) -> Board {
        let cells = self.index.map(|&entity| self.cells.get(entity).expect("the index holds cells"));
        Board { water: cells.map(|(water, _)| water.0), marks: cells.map(|&(_, marked)| marked) }
    }
}

/// Plays one wave, and says whether the rules took the intent as a move: they ignore some, such as a click on a dry
/// cell in Versus. Nothing else runs the schedule.
pub fn advance(world: &mut World, intent: Intent) -> bool {
    let clicks = world.resource::<Cascade>().clicks;
    world.insert_resource(intent);
    world.run_schedule(Wave);
    world.resource::<Cascade>().clicks != clicks
}

pub fn come_to_rest(world: &mut World) {
    while *world.resource::<Status>() == Status::Cascading {
        advance(world, Intent::Wait);
    }
}

/// As [`advance`], with all the waves that follow.
pub fn play_to_rest(world: &mut World, intent: Intent) -> bool {
    let is_taken = advance(world, intent);
    come_to_rest(world);
    is_taken
}

/// A game in a world of its own, stepped by hand.
pub struct Game {
    pub world: World,
}

impl Game {
    pub fn new(setup: &Setup) -> Self {
        let mut world = headless_world(super::plugin);
        setup.load(&mut world);
        Self { world }
    }

    pub fn step(&mut self, intent: Intent) {
        advance(&mut self.world, intent);
    }

    /// Clicks, runs the waves until the board rests, and counts the bursts.
    pub fn click(&mut self, cell: Cell) -> u32 {
        play_to_rest(&mut self.world, Intent::Click(cell));
        self.world.resource::<Cascade>().bursts
    }

    pub fn status(&self) -> Status {
        *self.world.resource()
    }

    pub fn board(&mut self) -> Board {
        self.world.run_system_once(|board: BoardReader| board.read()).expect("a board is loaded")
    }
}
