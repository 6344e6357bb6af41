//! Writes down the sittings of both games as they are played, without a frame waiting for the disk.

use std::{
    io::{self, Write},
    path::PathBuf,
    thread::{self, JoinHandle},
};

use bevy::prelude::*;

use crate::{
    bomber, drops,
    replay::{Archive, Drawer, Recording, Replay, SittingName},
    shell::memory::{Failed, Files},
    store::{StoreError, printable},
};

/// The first sitting in which anything is played is also written to this file.
#[derive(Resource)]
pub struct RecordTo {
    path: PathBuf,
    sitting: Option<u64>,
}

impl RecordTo {
    pub fn new(path: PathBuf) -> Self {
        Self { path, sitting: None }
    }

    fn path_for(&mut self, sitting: u64) -> Option<PathBuf> {
        (*self.sitting.get_or_insert(sitting) == sitting).then(|| self.path.clone())
    }
}

impl Drop for RecordTo {
    fn drop(&mut self) {
        if self.sitting.is_none() {
            tell_terminal(&format!("nothing was played, so {} was not written", self.path.display()));
        }
    }
}

/// For what comes to light when the window has closed.
fn tell_terminal(trouble: &str) {
    _ = writeln!(io::stderr(), "warning: {}", printable(trouble));
}

#[derive(Resource)]
pub struct Journal {
    archive: Archive,
    current: Option<(u64, SittingName)>,
    /// The file that the next sitting goes on from. It is dropped once that has a file of its own.
    taken_up: Option<PathBuf>,
    /// Each write waits for the one before it, and passes its errors on.
    writing: Option<JoinHandle<Vec<StoreError>>>,
    errors: Vec<StoreError>,
}

impl Journal {
    /// With everything written.
    pub fn archive(&mut self) -> &Archive {
        self.errors.extend(outcome_of(self.writing.take()));
        &self.archive
    }

    /// One that is kept for good stays as it is.
    pub(super) fn take_up(&mut self, path: PathBuf) {
        self.taken_up = Some(path).filter(|path| !path.starts_with(self.archive.folder(Drawer::Kept)));
    }

    fn write(&mut self, id: u64, game: Recording, is_finished: bool, record: Option<ResMut<RecordTo>>) {
        self.current.take_if(|(current, _)| *current != id);
        let name = self.current.get_or_insert_with(|| (id, SittingName::fresh())).1.clone();
        let copy = record.and_then(|mut record| record.path_for(id));
        let (archive, taken_up, earlier) = (self.archive.clone(), self.taken_up.take(), self.writing.take());
        self.writing = Some(thread::spawn(move || {
            let (mut errors, replay) = (outcome_of(earlier), Replay::new(game));
            errors.extend(copy.and_then(|path| replay.save(&path).err().map(|cause| StoreError::Io { path, cause })));
            errors.extend(archive.put(&name, &replay, is_finished, taken_up.as_deref()).err());
            errors
        }));
    }
}

impl Drop for Journal {
    fn drop(&mut self) {
        self.archive();
        self.errors.iter().for_each(|error| tell_terminal(&error.to_string()));
    }
}

fn outcome_of(writing: Option<JoinHandle<Vec<StoreError>>>) -> Vec<StoreError> {
    writing.and_then(|writing| writing.join().ok()).unwrap_or_default()
}

pub(super) fn plugin(app: &mut App) {
    let archive = Archive::of(app.world().resource::<Files>());
    app.insert_resource(Journal { archive, current: None, taken_up: None, writing: None, errors: vec![] })
        .add_observer(write_bomber)
        .add_observer(write_drops)
        .add_systems(First, report_errors);
}

fn write_bomber(event: On<bomber::view::Chronicle>, record: Option<ResMut<RecordTo>>, mut journal: ResMut<Journal>) {
    let bomber::view::Chronicle { id, rounds, sitting } = event.clone();
    let is_finished = sitting.is_finished();
    journal.write(id, Recording::Bomber { rounds, sitting: Some(Box::new(sitting)) }, is_finished, record);
}

fn write_drops(event: On<drops::view::Chronicle>, record: Option<ResMut<RecordTo>>, mut journal: ResMut<Journal>) {
    let drops::view::Chronicle { id, take, sitting } = event.clone();
    journal.write(id, Recording::Drops { take, sitting: Some(sitting) }, sitting.is_finished(), record);
}

fn report_errors(mut journal: ResMut<Journal>, mut failures: MessageWriter<Failed>) {
    if journal.writing.as_ref().is_some_and(JoinHandle::is_finished) {
        journal.archive();
    }
    failures.write_batch(journal.errors.drain(..).map(Failed));
}
