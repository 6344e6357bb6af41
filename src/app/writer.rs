//! Writes down the games as they are played, without a frame waiting for the disk.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use bevy::prelude::*;

use crate::{
    bomber::play::Match,
    drops::play::Session,
    platform::Writing,
    play::{InProgress, SaveId, SaveRequested},
    replay::{Archive, FileName, Recording, Replay, ReplayFolder},
    shell::memory::{Failed, Files},
    store::{StoreError, printable},
};

/// The first game in which anything is played is also written to this file.
#[derive(Resource)]
pub struct RecordTo {
    path: PathBuf,
    game: Option<SaveId>,
}

impl RecordTo {
    pub fn new(path: PathBuf) -> Self {
        Self { path, game: None }
    }

    fn path_for(&mut self, game: SaveId) -> Option<PathBuf> {
        (*self.game.get_or_insert(game) == game).then(|| self.path.clone())
    }
}

impl Drop for RecordTo {
    fn drop(&mut self) {
        if self.game.is_none() {
            tell_terminal(&format!("nothing was played, so {} was not written", self.path.display()));
        }
    }
}

/// For what comes to light when the window has closed.
fn tell_terminal(trouble: &str) {
    _ = writeln!(io::stderr(), "warning: {}", printable(trouble));
}

#[derive(Resource)]
pub struct ReplayWriter {
    archive: Archive,
    current: Option<(SaveId, FileName)>,
    /// The file that the next game goes on from. It is dropped once that has a file of its own.
    taken_up: Option<PathBuf>,
    /// Each write waits for the one before it, and passes its errors on.
    writing: Option<Writing<Vec<StoreError>>>,
    errors: Vec<StoreError>,
}

impl ReplayWriter {
    /// With everything written.
    pub fn archive(&mut self) -> &Archive {
        self.errors.extend(outcome_of(self.writing.take()));
        &self.archive
    }

    /// One that is kept for good stays as it is.
    pub(super) fn take_up(&mut self, path: PathBuf) {
        self.taken_up = Some(path).filter(|path| !path.starts_with(self.archive.folder(ReplayFolder::Kept)));
    }

    fn write(&mut self, id: SaveId, game: Recording, is_finished: bool, record: Option<ResMut<RecordTo>>) {
        self.current.take_if(|(current, _)| *current != id);
        let name = self.current.get_or_insert_with(|| (id, FileName::fresh())).1.clone();
        let copy = record.and_then(|mut record| record.path_for(id));
        let (archive, taken_up, earlier) = (self.archive.clone(), self.taken_up.take(), self.writing.take());
        self.writing = Some(Writing::start(move || {
            let (mut errors, replay) = (outcome_of(earlier), Replay::new(game));
            errors.extend(copy.and_then(|path| replay.save(&path).err().map(|cause| StoreError::Io { path, cause })));
            errors.extend(archive.put(&name, &replay, is_finished, taken_up.as_deref()).err());
            errors
        }));
    }
}

impl Drop for ReplayWriter {
    fn drop(&mut self) {
        self.archive();
        self.errors.iter().for_each(|error| tell_terminal(&error.to_string()));
    }
}

fn outcome_of(writing: Option<Writing<Vec<StoreError>>>) -> Vec<StoreError> {
    writing.and_then(Writing::finish).unwrap_or_default()
}

pub(super) fn plugin(app: &mut App) {
    let archive = Archive::of(app.world().resource::<Files>());
    app.insert_resource(ReplayWriter { archive, current: None, taken_up: None, writing: None, errors: vec![] })
        .add_observer(write::<Match>(Recording::Bomber))
        .add_observer(write::<Session>(Recording::Drops))
        .add_systems(First, report_errors);
}

/// `wrap` makes a replay's content of that game's save.
fn write<G: InProgress>(
    wrap: fn(G::Saved) -> Recording,
) -> impl Fn(On<SaveRequested<G>>, Option<ResMut<RecordTo>>, ResMut<ReplayWriter>) {
    move |save, record, mut writer| writer.write(save.id, wrap(save.saved.clone()), !save.goes_on, record)
}

fn report_errors(mut writer: ResMut<ReplayWriter>, mut failures: MessageWriter<Failed>) {
    if writer.writing.as_ref().is_some_and(Writing::is_finished) {
        writer.archive();
    }
    failures.write_batch(writer.errors.drain(..).map(Failed));
}
