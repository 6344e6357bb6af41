//! Writes down the sittings of both games as they are played, without a frame waiting for the disk.

use std::{
    path::PathBuf,
    thread::{self, JoinHandle},
};

use bevy::prelude::*;

use crate::{
    bomber, drops,
    replay::{Archive, Drawer, Recording, Replay, SittingName},
    shell::memory::{Failed, Files},
    store::StoreError,
};

/// The first sitting is also written to this file.
#[derive(Resource)]
pub struct RecordTo(pub PathBuf);

#[derive(Resource)]
pub struct Journal {
    archive: Archive,
    current: Option<(u64, SittingName)>,
    first: Option<u64>,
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

    fn write(&mut self, id: u64, game: Recording, is_finished: bool, record: Option<&RecordTo>) {
        self.current.take_if(|(current, _)| *current != id);
        let name = self.current.get_or_insert_with(|| (id, SittingName::fresh())).1.clone();
        let copy = record.filter(|_| *self.first.get_or_insert(id) == id).map(|record| record.0.clone());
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
    }
}

fn outcome_of(writing: Option<JoinHandle<Vec<StoreError>>>) -> Vec<StoreError> {
    writing.and_then(|writing| writing.join().ok()).unwrap_or_default()
}

pub(super) fn plugin(app: &mut App) {
    let archive = Archive::of(app.world().resource::<Files>());
    app.insert_resource(Journal { archive, current: None, first: None, taken_up: None, writing: None, errors: vec![] })
        .add_observer(write_bomber)
        .add_observer(write_drops)
        .add_systems(First, report_errors);
}

fn write_bomber(event: On<bomber::view::Chronicle>, record: Option<Res<RecordTo>>, mut journal: ResMut<Journal>) {
    let bomber::view::Chronicle { id, rounds, sitting } = event.clone();
    let is_finished = sitting.is_finished();
    journal.write(id, Recording::Bomber { rounds, sitting: Some(Box::new(sitting)) }, is_finished, record.as_deref());
}

fn write_drops(event: On<drops::view::Chronicle>, record: Option<Res<RecordTo>>, mut journal: ResMut<Journal>) {
    let drops::view::Chronicle { id, take, sitting } = event.clone();
    journal.write(id, Recording::Drops { take, sitting: Some(sitting) }, sitting.is_finished(), record.as_deref());
}

fn report_errors(mut journal: ResMut<Journal>, mut failures: MessageWriter<Failed>) {
    if journal.writing.as_ref().is_some_and(JoinHandle::is_finished) {
        journal.archive();
    }
    failures.write_batch(journal.errors.drain(..).map(Failed));
}
