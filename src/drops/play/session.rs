//! A game in progress: its moves, and one cursor among them.

use bevy::prelude::*;

use super::{
    mode::{Mode, NewGame},
    record::{GameRecord, SaveInfo, SavedSession},
};
use crate::{
    drops::sim::{Intent, SavedState, Setup, Status, advance, come_to_rest, play_to_rest},
    ecs::headless_world,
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
    /// Each with the state before it, in the modes that can go back to that.
    moves: Vec<(Intent, Option<SavedState>)>,
    /// Those past this many have been undone. A move counts from its first wave.
    made: usize,
    autosave: Autosave,
}

impl Session {
    pub fn new(NewGame { setup, mode }: NewGame) -> Self {
        Self { setup, mode, helped: false, moves: Vec::new(), made: 0, autosave: Autosave::default() }
    }

    pub fn resume(saved: &SavedSession) -> Self {
        let SaveInfo { mode, helped, .. } = saved.info();
        let game = NewGame { setup: saved.record.setup.clone(), mode };
        Self { helped, autosave: Autosave::open(), ..Self::after(game, &saved.record.moves) }
    }

    pub fn after(game: NewGame, moves: &[Intent]) -> Self {
        Self { moves: moves.iter().map(|&intent| (intent, None)).collect(), made: moves.len(), ..Self::new(game) }
    }

    pub fn moves_made(&self) -> usize {
        self.made
    }

    /// Puts the game into the world, by making again whatever moves it has had.
    pub fn load(&mut self, world: &mut World) {
        let moves = self.intents();
        self.moves.clear();
        self.made = 0;
        self.setup.load(world);
        unwatched(world, |world| {
            for intent in moves {
                self.advance(world, intent);
                come_to_rest(world);
            }
        });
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
            info: Some(SaveInfo { mode, helped: self.helped, finished: !goes_on }),
        }
    }
}
