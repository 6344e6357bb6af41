//! A run of Ten Drops' Classic, a click at a step.

use fuseflood::{
    drops::{
        board::{DEFAULT_SIZE, FULL},
        play::{GameRecord, MAX_MOVES, SavedSession},
        sim::{Game, Intent, Run, SavedState, Setup, Status, play_to_rest},
    },
    grid::Cell,
    replay::{Recording, Replay},
};

use crate::episode::{Episode, Report, Saved, Shape};

/// One for each number of drops in a cell, and one for the tank.
const PLANES: usize = FULL as usize + 2;
/// What 1 stands for in the tank's plane.
const FULL_TANK: f32 = 40.0;

pub struct Classic {
    game: Game,
    course: Course,
}

#[derive(Clone, Default)]
struct Course {
    seed: u64,
    moves: Vec<Intent>,
}

impl Default for Classic {
    fn default() -> Self {
        Self { game: Game::new(&Setup::Classic { seed: 0 }), course: Course::default() }
    }
}

impl Classic {
    fn play(&mut self, intent: Intent) {
        play_to_rest(&mut self.game.world, intent);
        self.course.moves.push(intent);
    }

    fn run(&self) -> &Run {
        self.game.world.resource()
    }
}

impl Episode for Classic {
    fn shape(&self) -> Shape {
        let planes = [PLANES, DEFAULT_SIZE.rows as usize, DEFAULT_SIZE.cols as usize];
        Shape { agents: 1, planes, actions: DEFAULT_SIZE.area() }
    }

    fn sibling(&self) -> Box<dyn Episode> {
        Box::new(Self::default())
    }

    fn restart(&mut self, seed: u64) {
        self.game.world.clear_trackers();
        Setup::Classic { seed }.load(&mut self.game.world);
        self.course = Course { seed, moves: Vec::new() };
    }

    fn step(&mut self, actions: &[i64], reports: &mut [Report]) {
        let (score, action) = (self.run().score, actions[0] as i32);
        if !self.is_over() {
            self.play(Intent::Click(Cell::new(action / DEFAULT_SIZE.cols, action % DEFAULT_SIZE.cols)));
        }
        if self.game.status() == Status::Won {
            self.play(Intent::NextBoard);
        }
        reports[0] = Report { reward: (self.run().score - score) as f32, is_done: self.is_over() };
    }

    /// A step can be two moves, and a replay must hold them all.
    fn is_over(&self) -> bool {
        self.game.status() == Status::Spent || self.course.moves.len() + 2 > MAX_MOVES
    }

    fn observe(&mut self, planes: &mut [f32], mask: &mut [i8]) {
        let area = DEFAULT_SIZE.area();
        for (place, &drops) in self.game.board().water.values().iter().enumerate() {
            planes[usize::from(drops) * area + place] = 1.0;
            mask[place] = (drops > 0).into();
        }
        planes[(PLANES - 1) * area..].fill((self.run().tank as f32 / FULL_TANK).min(1.0));
    }

    fn state(&mut self, _: usize) -> serde_json::Value {
        let (water, &Run { tank, level, score, .. }) = (self.game.board().water, self.run());
        let board: Vec<&[u8]> = water.values().chunks(DEFAULT_SIZE.cols as usize).collect();
        serde_json::json!({ "board": board, "tank": tank, "level": level, "score": score })
    }

    fn save(&mut self) -> Box<Saved> {
        Box::new((SavedState::capture(&mut self.game.world), self.course.clone()))
    }

    fn restore(&mut self, saved: &Saved) -> Option<()> {
        let (state, course) = saved.downcast_ref::<(SavedState, Course)>()?;
        self.game.world.clear_trackers();
        state.restore(&mut self.game.world);
        self.course = course.clone();
        Some(())
    }

    fn replay(&mut self) -> Replay {
        let Course { seed, moves } = self.course.clone();
        let hash = SavedState::capture(&mut self.game.world).hash();
        Replay::new(Recording::Drops(SavedSession::of(GameRecord { setup: Setup::Classic { seed }, moves, hash })))
    }
}
