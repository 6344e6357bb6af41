//! Puts a board into a world, reads it back out, and plays it without a window.

use bevy::{
    ecs::system::{RunSystemOnce, SystemParam},
    prelude::*,
};

use super::{Cascade, Duel, Goal, Intent, Marked, Run, Status, Water, Wave};
use crate::{
    drops::board::{Board, Rules, classic_deal, versus_deal},
    ecs::{At, CellIndex, Dice, despawn_game, headless_world, spawn_piece},
    grid::Cell,
};

#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// Takes clicks for ever, even on a board that is already dry.
    Sandbox {
        board: Board,
        rules: Rules,
    },
}

impl Setup {
    /// Replaces whatever game the world holds.
    pub fn load(&self, world: &mut World) {
        despawn_game(world);
        world.remove_resource::<Run>();
        world.remove_resource::<Duel>();
        let (board, rules, goal) = match self.clone() {
            Self::Classic { seed } => {
                let mut run = Run::new(seed);
                let board = classic_deal(run.level, &mut run.dice);
                world.insert_resource(run);
                (board, Rules::Splash, Goal::DryAll)
            }
            Self::Free { board, rules } if board.goal_is_impossible(rules) => (board, rules, Goal::DryMost),
            Self::Free { board, rules } => (board, rules, Goal::DryAll),
            Self::Versus { rules, seed } => {
                let board = versus_deal(rules, &mut Dice::new(seed));
                world.insert_resource(Duel::new(board.clone()));
                (board, rules, Goal::None)
            }
            Self::Sandbox { board, rules } => (board, rules, Goal::None),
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
        self.world.insert_resource(intent);
        self.world.run_schedule(Wave);
    }

    /// Clicks, runs the waves until the board rests, and counts the bursts.
    pub fn click(&mut self, cell: Cell) -> u32 {
        self.step(Intent::Click(cell));
        while self.status() == Status::Cascading {
            self.step(Intent::Wait);
        }
        self.world.resource::<Cascade>().bursts
    }

    pub fn status(&self) -> Status {
        *self.world.resource()
    }

    pub fn board(&mut self) -> Board {
        self.world.run_system_once(|board: BoardReader| board.read()).expect("a board is loaded")
    }
}
