//! Records the moves of a session as they are made, and takes a recorded session up again.

use bevy::{prelude::*, window::ExitSystems};
use serde::{Deserialize, Serialize};

use super::{Challenge, Mode, Origin, Par, Session, sidebar};
use crate::{
    drops::{
        board::CLICK_LIMIT,
        puzzles::LEVELS,
        recording::Take,
        sim::{Duel, Game, Intent, SavedState, Setup, Status, play_to_rest},
        solve::MOST_PAR,
    },
    shell::{art::Picture, screen::Screen, words::Words},
};

/// What is stored beside the moves.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Sitting {
    mode: Mode,
    helped: bool,
    finished: bool,
}

/// A sitting as it stands, for whoever keeps files.
#[derive(Event, Clone)]
pub struct Chronicle {
    pub id: u64,
    pub take: Take,
    pub sitting: Sitting,
}

#[derive(Default)]
pub(super) struct Log {
    /// From the first save until the game is over. Undoing after that starts another record.
    id: Option<u64>,
    moves: Vec<Intent>,
    /// Those past this many have been undone.
    made: usize,
    is_closed: bool,
}

impl Log {
    pub fn moves(&self) -> &[Intent] {
        &self.moves[..self.made]
    }

    pub fn rewind(&mut self, made: usize) {
        (self.made, self.is_closed) = (made, false);
    }

    pub fn add(&mut self, intent: Intent) {
        self.moves.truncate(self.made);
        self.moves.push(intent);
        self.rewind(self.moves.len());
    }
}

impl Sitting {
    /// For a replay that names none.
    pub fn implied_by(setup: &Setup) -> Self {
        Self { mode: Session::of(setup.clone()).mode, helped: false, finished: true }
    }

    pub fn is_finished(self) -> bool {
        self.finished
    }

    /// For one that comes from a file.
    pub fn fits(self, setup: &Setup) -> bool {
        let Mode::Puzzle(Challenge { origin, par }) = self.mode else {
            return std::mem::discriminant(&self.mode) == std::mem::discriminant(&Self::implied_by(setup).mode);
        };
        matches!(setup, Setup::Free { .. })
            && !matches!(par, Par::Proven(par) if par > CLICK_LIMIT)
            && !matches!(origin, Origin::Endless(recipe) if !(1..=MOST_PAR).contains(&recipe.par))
    }

    /// At the start of the game.
    pub(super) fn session(self, setup: &Setup) -> Session {
        let mut mode = self.mode;
        // The levels may have been put in another order since.
        if let (Mode::Puzzle(Challenge { origin: origin @ Origin::Level(_), .. }), Setup::Free { board, rules }) =
            (&mut mode, setup)
        {
            let found = LEVELS.iter().position(|level| (&level.puzzle.board, &level.puzzle.rules) == (board, rules));
            *origin = found.map_or(Origin::Pasted, Origin::Level);
        }
        let mut session = Session::new(setup.clone(), mode);
        session.helped = self.helped;
        session
    }

    pub fn resume(self, take: Take) -> Session {
        let mut session = self.session(&take.setup);
        session.log = Log { id: Some(rand::random()), made: take.moves.len(), moves: take.moves, is_closed: false };
        session
    }

    /// A picture and a name for a list.
    pub fn describe(self, setup: &Setup, words: &Words) -> (Picture, String) {
        let picture = match self.mode {
            Mode::Classic => Picture::named("drops/drop"),
            Mode::Free => Picture::named("drops/water").frame(3),
            Mode::Puzzle(_) => Picture::named("shell/star"),
            Mode::Versus(_) => Picture::named("drops/rivals").frame(1),
        };
        (picture, sidebar::title(words, &self.session(setup)))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, save.after(ExitSystems).run_if(in_state(Screen::Drops).and_then(on_message::<AppExit>)));
}

pub(super) fn save(world: &mut World) {
    let has_ended = world.resource::<Session>().has_ended(*world.resource(), world.get_resource::<Duel>());
    announce(world, has_ended);
}

/// Saves it as a game that nobody will go on with.
pub(super) fn conclude(world: &mut World) {
    announce(world, true);
}

fn announce(world: &mut World, finished: bool) {
    world.resource_scope(|world, mut session: Mut<Session>| {
        let Session { setup, mode, helped, log, .. } = &mut *session;
        if log.is_closed || (log.made == 0 && log.id.is_none()) {
            return;
        }
        let take = if *world.resource::<Status>() == Status::Cascading {
            // A take ends at rest, so the cascade is finished out of sight.
            let mut rested = Game::new(setup).world;
            SavedState::capture(world).restore(&mut rested);
            play_to_rest(&mut rested, Intent::Wait);
            Take::capture(setup, log.moves(), &mut rested)
        } else {
            Take::capture(setup, log.moves(), world)
        };
        let id = log.id.take().unwrap_or_else(rand::random);
        (log.id, log.is_closed) = ((!finished).then_some(id), finished);
        world.trigger(Chronicle { id, take, sitting: Sitting { mode: *mode, helped: *helped, finished } });
    });
}
