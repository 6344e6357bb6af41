//! The ways back to what was played last: on with a game that was left, or another of the same kind.

use super::modes::Way;
use crate::{
    app::{
        replays::{Listed, Listing, ReplayAction, entries, run_action},
        writer::ReplayWriter,
    },
    bomber::{
        play::{Controller, Progress},
        sim::round::Goal,
        view::{start_campaign, start_last_battle},
    },
    drops::{
        play::{Challenge, Mode, NewGame, Origin},
        puzzles::Recipe,
        sim::Setup,
        solved::Solved,
        view::GeneratePuzzle,
    },
    replay::{Recording, Replay, ReplayFolder},
    shell::{memory::Failed, prelude::*},
};

#[derive(Resource, Default)]
pub struct LastPlayed {
    /// The one that was begun, or taken up, last.
    pub unfinished: Option<Listed>,
    /// Only if the very last game is over.
    pub again: Option<Again>,
}

pub struct Again {
    pub picture: Picture,
    pub name: String,
    game: Recording,
}

impl LastPlayed {
    pub fn take_up(&self, commands: &mut Commands, starts_anew: bool) {
        if let Some(game) = self.again.as_ref().filter(|_| starts_anew).map(|again| again.game.clone()) {
            commands.queue(move |world: &mut World| start_another(&game, world));
        } else if let Some(game) = &self.unfinished {
            commands.run_system_cached_with(run_action, ReplayAction::Continue(game.path.clone()));
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    let is_stale = state_changed::<Screen>.or_else(resource_changed::<Words>).or_else(resource_changed::<Listing>);
    app.init_resource::<LastPlayed>().add_systems(Update, find.run_if(in_state(Screen::Title).and_then(is_stale)));
}

fn find(
    words: Res<Words>,
    mut writer: ResMut<ReplayWriter>,
    mut last: ResMut<LastPlayed>,
    mut failures: MessageWriter<Failed>,
) {
    let unfinished = entries(&mut writer, ReplayFolder::Unfinished, &words, |error| _ = failures.write(Failed(error)))
        .find(|entry| entry.can_go_on);
    let since = unfinished.as_ref().and_then(|entry| entry.path.file_name());
    let newer = writer.archive().list(ReplayFolder::Recent).into_iter().take_while(|path| path.file_name() > since);
    let again = newer.filter_map(|path| Replay::open(&path).ok()).find_map(|Replay { game, .. }| {
        let way = way_of(&game)?;
        Some(Again { picture: way.picture(), name: words.get(way.message()), game })
    });
    *last = LastPlayed { unfinished, again };
}

/// A lesson, a demo, a trial or a match of bots is nothing to come back to.
fn way_of(game: &Recording) -> Option<Way> {
    match game {
        Recording::Bomber(saved) => {
            let config = &saved.rounds.last()?.config;
            match config.setup.goal {
                _ if !config.controllers.contains(&Controller::Human) || saved.is_trial() => None,
                Goal::Battle | Goal::Score => Some(Way::Battle),
                Goal::Hunt => config.setup.time.map(|_| Way::Hunt),
                Goal::Stage => Some(Way::Campaign),
                Goal::Watch | Goal::Endless => None,
            }
        }
        Recording::Drops(saved) => match saved.info().mode {
            Mode::Classic => Some(Way::Classic),
            Mode::Free => Some(Way::Free(saved.record.setup.rules())),
            Mode::Puzzle(_) => Some(Way::Puzzles),
            Mode::Versus(_) | Mode::Online(_) => Some(Way::Versus),
            Mode::Lesson(_) => None,
        },
    }
}

/// It goes past the screens on which there would be nothing to change.
fn start_another(game: &Recording, world: &mut World) {
    match (way_of(game), game) {
        (Some(Way::Battle), _) => start_last_battle(world),
        (Some(Way::Campaign), _) => start_campaign(world.resource::<Progress>().frontier()).apply(world),
        (Some(Way::Puzzles), Recording::Drops(saved))
            if matches!(saved.info().mode, Mode::Puzzle(Challenge { origin: Origin::Level(_), .. })) =>
        {
            NewGame::level(world.resource::<Solved>().frontier()).apply(world)
        }
        (Some(Way::Puzzles), Recording::Drops(saved))
            if let Mode::Puzzle(Challenge { origin: Origin::Endless(last), .. }) = saved.info().mode =>
        {
            let recipe = Recipe { seed: world.resource_mut::<Seeds>().seed(), ..last };
            GeneratePuzzle(Origin::Endless(recipe), recipe).apply(world)
        }
        (Some(Way::Versus), Recording::Drops(saved)) => {
            let setup = Setup::Versus { rules: saved.record.setup.rules(), seed: world.resource_mut::<Seeds>().seed() };
            NewGame { setup, mode: saved.info().mode }.apply(world)
        }
        (way, _) => way.into_iter().for_each(|way| way.apply(world)),
    }
}
