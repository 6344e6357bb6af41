//! The player's replays and unfinished games: listing them, and the ways into one.

mod page;

use std::path::{Path, PathBuf};

use super::writer::ReplayWriter;
use crate::{
    bomber::{self, play::Match, sim::time::Ticks},
    drops::{self, play::Session},
    replay::{Recording, Replay, ReplayFolder},
    shell::{memory::Failed, prelude::*},
    store::{StoreError, local_time},
};

/// A line of a list.
#[derive(Clone)]
pub struct Listed {
    pub path: PathBuf,
    pub picture: Picture,
    pub name: String,
    details: String,
    pub can_go_on: bool,
}

#[derive(Resource, Default)]
pub struct Listing {
    folder: ReplayFolder,
    entries: Vec<Listed>,
}

#[derive(Clone)]
pub enum ReplayAction {
    Watch(PathBuf),
    Continue(PathBuf),
    Move(PathBuf, ReplayFolder),
    /// As a file of the player's own.
    Save(PathBuf),
}

pub(super) fn plugin(app: &mut App) {
    let is_stale = in_state(Screen::Replays).and_then(state_changed::<Screen>.or_else(resource_changed::<Words>));
    app.init_resource::<Listing>()
        .add_systems(Update, list.run_if(is_stale))
        .add_systems(EguiPrimaryContextPass, page::show.in_set(UiSet::Screen).run_if(in_state(Screen::Replays)));
}

pub fn watch(commands: &mut Commands, game: Recording) {
    match game {
        Recording::Bomber(saved) => commands.queue(bomber::view::ReplayViewer { saved, round: 0 }),
        Recording::Drops(saved) => commands.queue(drops::view::watch(saved)),
    }
}

/// Does it, as a system to be run with the action.
pub fn run_action(
    In(action): In<ReplayAction>,
    mut commands: Commands,
    mut writer: ResMut<ReplayWriter>,
    mut failures: MessageWriter<Failed>,
) {
    let done = match action {
        ReplayAction::Watch(path) => writer.archive().open(&path).map(|replay| watch(&mut commands, replay.game)),
        ReplayAction::Save(path) => writer.archive().open(&path).and_then(|replay| {
            let name = format!("fuseflood-{}", path.file_name().unwrap_or_default().display());
            let text = replay.to_text().map_err(|cause| StoreError::Io { path, cause })?;
            commands.write_message(Transfer::SaveFile { name, text });
            Ok(())
        }),
        ReplayAction::Move(path, folder) => writer.archive().move_to(folder, &path),
        ReplayAction::Continue(path) => writer.archive().open(&path).map(|replay| {
            match replay.game {
                Recording::Bomber(saved) => Match::resume(saved).into_iter().for_each(|game| commands.queue(game)),
                Recording::Drops(saved) => commands.queue(Session::resume(&saved)),
            }
            writer.take_up(path);
        }),
    };
    match done {
        // Another copy of the game has moved it, and the fresh list will show as much.
        Err(StoreError::Io { cause, .. }) if cause.kind() == std::io::ErrorKind::NotFound => {}
        done => _ = failures.write_batch(done.err().map(Failed)),
    }
    commands.run_system_cached(list);
}

impl Listed {
    fn of(path: &Path, replay: &Replay, words: &Words) -> Self {
        let ((picture, name), length, can_go_on) = match &replay.game {
            Recording::Bomber(saved) => {
                let time = Ticks(saved.rounds.iter().map(|round| round.ticks.0).sum()).to_string();
                let length = say!(words, "replay-rounds", rounds = saved.rounds.len(), time = time);
                (bomber::view::describe(saved, words), length, saved.goes_on())
            }
            Recording::Drops(saved) => {
                let clicks = saved.record.moves.iter().filter(|intent| matches!(intent, drops::sim::Intent::Click(_)));
                let length = say!(words, "replay-clicks", clicks = clicks.count());
                (drops::view::describe(saved, words), length, !saved.info().finished)
            }
        };
        let details = format!("{length}  ·  {}", local_time(replay.saved));
        Self { path: path.to_owned(), picture, name, details, can_go_on }
    }
}

/// Newest first, opened only as they are asked for.
pub fn entries<'a>(
    writer: &'a mut ReplayWriter,
    folder: ReplayFolder,
    words: &'a Words,
    mut fail: impl FnMut(StoreError) + 'a,
) -> impl Iterator<Item = Listed> + 'a {
    let archive = writer.archive();
    let open = move |path: PathBuf| {
        archive.open(&path).map(|replay| Listed::of(&path, &replay, words)).map_err(&mut fail).ok()
    };
    archive.list(folder).into_iter().filter_map(open)
}

pub(super) fn list(
    words: Res<Words>,
    mut writer: ResMut<ReplayWriter>,
    mut listing: ResMut<Listing>,
    mut failures: MessageWriter<Failed>,
) {
    listing.entries = entries(&mut writer, listing.folder, &words, |error| _ = failures.write(Failed(error))).collect();
}
