//! The player's replays and unfinished games: listing them, and the ways into one.

mod page;

use std::path::{Path, PathBuf};

use bevy::{prelude::*, window::FileDragAndDrop};
use bevy_egui::EguiPrimaryContextPass;

use super::journal::Journal;
use crate::{
    bomber::{self, sim::time::Ticks},
    drops,
    replay::{Drawer, Recording, Replay},
    shell::{
        UiSet,
        art::Picture,
        memory::Failed,
        notices::Notices,
        screen::Screen,
        words::{Words, say},
    },
    store::{StoreError, is_json, local_time},
};

/// A line of a list.
#[derive(Clone)]
pub struct Listed {
    pub path: PathBuf,
    pub picture: Picture,
    pub name: String,
    details: String,
    can_go_on: bool,
}

#[derive(Resource, Default)]
struct Listing {
    drawer: Drawer,
    entries: Vec<Listed>,
}

/// The unfinished game that was begun, or taken up, last.
#[derive(Resource, Default)]
pub struct Latest(pub Option<Listed>);

#[derive(Clone)]
pub enum Errand {
    Watch(PathBuf),
    Continue(PathBuf),
    Move(PathBuf, Drawer),
}

pub(super) fn plugin(app: &mut App) {
    let is_stale = |screen| in_state(screen).and_then(state_changed::<Screen>.or_else(resource_changed::<Words>));
    app.init_resource::<Listing>()
        .init_resource::<Latest>()
        .add_systems(
            Update,
            (find_latest.run_if(is_stale(Screen::Title)), list.run_if(is_stale(Screen::Replays)), take_dropped_files),
        )
        .add_systems(EguiPrimaryContextPass, page::show.in_set(UiSet::Screen).run_if(in_state(Screen::Replays)));
}

pub fn watch(commands: &mut Commands, game: Recording) {
    match game {
        Recording::Bomber { rounds, sitting } => {
            commands.queue(bomber::view::Screening::new(rounds, sitting.map(|sitting| *sitting)))
        }
        Recording::Drops { take, sitting } => {
            let sitting = sitting.unwrap_or_else(|| drops::view::Sitting::implied_by(&take.setup));
            commands.queue(drops::view::Screening::new(take, sitting));
        }
    }
}

/// Does it, as a system to be run with the errand.
pub fn run_errand(
    In(errand): In<Errand>,
    mut commands: Commands,
    mut journal: ResMut<Journal>,
    mut failures: MessageWriter<Failed>,
) {
    let done = match errand {
        Errand::Watch(path) => journal.archive().open(&path).map(|replay| watch(&mut commands, replay.game)),
        Errand::Move(path, drawer) => journal.archive().move_to(drawer, &path),
        Errand::Continue(path) => journal.archive().open(&path).map(|replay| {
            match replay.game {
                Recording::Bomber { rounds, sitting } => sitting
                    .and_then(|sitting| sitting.resume(rounds))
                    .into_iter()
                    .for_each(|session| commands.queue(session)),
                Recording::Drops { take, sitting } => {
                    sitting.into_iter().for_each(|sitting| commands.queue(sitting.resume(take.clone())))
                }
            }
            journal.take_up(path);
        }),
    };
    match done {
        // Another copy of the game has moved it, and the fresh list will show as much.
        Err(StoreError::Io { cause, .. }) if cause.kind() == std::io::ErrorKind::NotFound => {}
        done => _ = failures.write_batch(done.err().map(Failed)),
    }
    commands.run_system_cached(list);
    commands.run_system_cached(find_latest);
}

impl Listed {
    fn of(path: &Path, replay: &Replay, words: &Words) -> Self {
        let ((picture, name), length, is_finished) = match &replay.game {
            Recording::Bomber { rounds, sitting } => {
                let time = Ticks(rounds.iter().map(|take| take.ticks.0).sum()).to_string();
                (
                    bomber::view::describe(rounds, sitting.as_deref(), words),
                    say!(words, "replay-rounds", rounds = rounds.len(), time = time),
                    sitting.as_ref().is_none_or(|sitting| sitting.is_finished()),
                )
            }
            Recording::Drops { take, sitting } => {
                let sitting = sitting.unwrap_or_else(|| drops::view::Sitting::implied_by(&take.setup));
                let clicks = take.moves.iter().filter(|intent| matches!(intent, drops::sim::Intent::Click(_))).count();
                (
                    sitting.describe(&take.setup, words),
                    say!(words, "replay-clicks", clicks = clicks),
                    sitting.is_finished(),
                )
            }
        };
        let details = format!("{length}  ·  {}", local_time(replay.saved));
        Self { path: path.to_owned(), picture, name, details, can_go_on: !is_finished }
    }
}

/// Newest first, opened only as they are asked for.
fn entries<'a>(
    journal: &'a mut Journal,
    drawer: Drawer,
    words: &'a Words,
    mut fail: impl FnMut(StoreError) + 'a,
) -> impl Iterator<Item = Listed> + 'a {
    let archive = journal.archive();
    let open = move |path: PathBuf| {
        archive.open(&path).map(|replay| Listed::of(&path, &replay, words)).map_err(&mut fail).ok()
    };
    archive.list(drawer).into_iter().filter_map(open)
}

fn list(
    words: Res<Words>,
    mut journal: ResMut<Journal>,
    mut listing: ResMut<Listing>,
    mut failures: MessageWriter<Failed>,
) {
    listing.entries =
        entries(&mut journal, listing.drawer, &words, |error| _ = failures.write(Failed(error))).collect();
}

fn find_latest(
    words: Res<Words>,
    mut journal: ResMut<Journal>,
    mut latest: ResMut<Latest>,
    mut failures: MessageWriter<Failed>,
) {
    let mut unfinished = entries(&mut journal, Drawer::Unfinished, &words, |error| _ = failures.write(Failed(error)));
    latest.0 = unfinished.find(|entry| entry.can_go_on);
}

/// A dropped replay opens, but interrupts no game.
fn take_dropped_files(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut notices: ResMut<Notices>,
) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drop else { continue };
        if is_json(path) && screen.is_menu() {
            match Replay::open(path) {
                Ok(replay) => watch(&mut commands, replay.game),
                Err(error) => notices.post(&format!("{}: {error}", path.display())),
            }
        }
    }
}
