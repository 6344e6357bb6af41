//! A game in progress: its moves, and one cursor among them.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    mode::{Mode, NewGame},
    record::{GameRecord, SaveInfo, SavedSession},
};
use crate::{
    drops::{
        board::Position,
        puzzles::Puzzle,
        review::PlayedBoard,
        sim::{Game, Intent, Run, SavedState, Setup, Status, advance, come_to_rest, play_to_rest},
    },
    ecs::headless_world,
    grid::Cell,
    play::{Autosave, InProgress, unwatched},
};

/// A way through the moves of Free play or of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rewind {
    Undo,
    Redo,
    Restart,
}

#[derive(Resource)]
pub struct Session {
    pub setup: Setup,
    pub mode: Mode,
    /// A hint, a solver or the analysis has been used.
    pub helped: bool,
    /// The time that the board has been on show, while there was a click to make.
    pub time: Duration,
    /// Each with the state before it, in the modes that can go back to that.
    moves: Vec<(Intent, Option<SavedState>)>,
    /// Those past this many have been undone. A move counts from its first wave.
    made: usize,
    autosave: Autosave,
}

impl Session {
    pub fn new(NewGame { setup, mode }: NewGame) -> Self {
        Self {
            setup,
            mode,
            helped: false,
            time: Duration::ZERO,
            moves: Vec::new(),
            made: 0,
            autosave: Autosave::default(),
        }
    }

    pub fn resume(saved: &SavedSession) -> Self {
        let SaveInfo { mode, helped, seconds, .. } = saved.info();
        let game = NewGame { setup: saved.record.setup.clone(), mode };
        Self {
            helped,
            time: Duration::from_secs(seconds.into()),
            autosave: Autosave::open(),
            ..Self::after(game, &saved.record.moves)
        }
    }

    pub fn after(game: NewGame, moves: &[Intent]) -> Self {
        Self { moves: moves.iter().map(|&intent| (intent, None)).collect(), made: moves.len(), ..Self::new(game) }
    }

    pub fn moves_made(&self) -> usize {
        self.made
    }

    pub fn seconds(&self) -> u32 {
        self.time.as_secs().try_into().unwrap_or(u32::MAX)
    }

    /// What a puzzle or Free play began with.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let (Setup::Free { board, rules } | Setup::Sandbox { board, rules }) = self.setup.clone() else { return None };
        Some(Puzzle { board, rules })
    }

    /// Whether a board lies behind it, besides the one that it is on.
    pub fn has_earlier_board(&self) -> bool {
        self.moves[..self.made].iter().any(|&(intent, _)| intent == Intent::NextBoard)
    }

    /// The boards that it has played to their end, in order.
    pub fn finished_boards(&self) -> Vec<PlayedBoard> {
        let (mut game, mut boards) = (Game::new(&self.setup), Vec::new());
        for moves in self.intents().split(|&intent| intent == Intent::NextBoard) {
            let tank = game.world.get_resource::<Run>().map(|run| run.tank);
            let start = Position { board: game.board(), rules: self.setup.rules(), tank };
            let cell = |intent: &Intent| if let Intent::Click(cell) = *intent { Some(cell) } else { None };
            let clicks: Vec<Cell> = moves.iter().filter_map(cell).collect();
            clicks.iter().for_each(|&cell| _ = game.click(cell));
            boards.extend((game.status().is_over() && !clicks.is_empty()).then_some(PlayedBoard { start, clicks }));
            game.step(Intent::NextBoard);
        }
        boards
    }

    /// Puts the game into the world, by making again whatever moves it has had. That is no new play to be saved.
    pub fn load(&mut self, world: &mut World) {
        let (moves, autosave) = (self.intents(), self.autosave);
        self.moves.clear();
        self.made = 0;
        self.setup.load(world);
        unwatched(world, |world| {
            for intent in moves {
                self.advance(world, intent);
                come_to_rest(world);
            }
        });
        self.autosave = autosave;
    }

    /// Plays one wave. A move that the rules take replaces those that were undone.
    pub fn advance(&mut self, world: &mut World, intent: Intent) {
        let before = (intent != Intent::Wait && self.mode.has_undo()).then(|| SavedState::capture(world));
        if advance(world, intent) {
            self.moves.truncate(self.made);
            self.moves.push((intent, before));
            self.made += 1;
            self.autosave.reopen();
        }
    }

    pub fn can(&self, rewind: Rewind) -> bool {
        self.mode.has_undo() && if rewind == Rewind::Redo { self.made < self.moves.len() } else { self.made > 0 }
    }

    /// Leaves the board at rest, and says whether there was anywhere to go. Undoing in mid-cascade takes back the
    /// click that began it.
    pub fn rewind(&mut self, world: &mut World, rewind: Rewind) -> bool {
        if !self.can(rewind) {
            return false;
        }
        if rewind == Rewind::Redo {
            unwatched(world, |world| _ = play_to_rest(world, self.moves[self.made].0));
            self.made += 1;
        } else {
            self.made = if rewind == Rewind::Undo { self.made - 1 } else { 0 };
            self.moves[self.made].1.as_ref().expect("this mode keeps its states").restore(world);
        }
        self.autosave.reopen();
        true
    }

    fn intents(&self) -> Vec<Intent> {
        self.moves[..self.made].iter().map(|&(intent, _)| intent).collect()
    }
}

impl InProgress for Session {
    type Saved = SavedSession;

    fn autosave(&mut self) -> &mut Autosave {
        &mut self.autosave
    }

    fn has_begun(&self, _: &World) -> bool {
        self.made > 0 && !matches!(self.mode, Mode::Lesson(_))
    }

    fn is_over(&self, world: &World) -> bool {
        self.mode.has_ended(*world.resource(), world.get_resource())
    }

    fn can_be_resumed(&self) -> bool {
        !matches!(self.mode, Mode::Online(_))
    }

    fn to_saved(&self, world: &mut World, goes_on: bool) -> SavedSession {
        let mut state = SavedState::capture(world);
        // A record ends at rest, so a cascade is finished out of sight.
        if *world.resource::<Status>() == Status::Cascading {
            let mut rested = headless_world(crate::drops::sim::plugin);
            state.restore(&mut rested);
            come_to_rest(&mut rested);
            state = SavedState::capture(&mut rested);
        }
        let mode = if let Mode::Online(_) = self.mode { Mode::Versus(None) } else { self.mode };
        SavedSession {
            record: GameRecord { setup: self.setup.clone(), moves: self.intents(), hash: state.hash() },
            info: Some(SaveInfo { mode, helped: self.helped, seconds: self.seconds(), finished: !goes_on }),
        }
    }
}
