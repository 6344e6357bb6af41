//! Keeps a resource in the store: loaded at the start, and saved whenever it has really changed.

use std::{collections::HashSet, path::PathBuf};

use bevy::{ecs::component::Mutable, prelude::*};

use super::{
    notices::Notices,
    words::{Words, say},
};
use crate::{
    platform::Arrival,
    store::{Backup, Record, Store, StoreError},
};

#[derive(Resource, Deref)]
pub struct Files(pub Store);

/// The record as this program last read or wrote it, and as it last tried to.
#[derive(Resource)]
struct Stored<R> {
    saved: R,
    tried: R,
}

/// One notice is enough for each newer file, and for a folder that cannot be used: play goes on without saving.
#[derive(Resource, Default)]
struct Complaints(HashSet<Option<PathBuf>>);

impl Complaints {
    fn is_news(&mut self, error: &StoreError) -> bool {
        match error {
            StoreError::Damaged { .. } => true,
            StoreError::Newer { path } => self.0.insert(Some(path.clone())),
            StoreError::Io { .. } => self.0.insert(None),
        }
    }
}

/// Errors wait for a frame, by when the player's language is known.
#[derive(Message)]
pub struct Failed(pub StoreError);

#[derive(Event)]
pub struct ExportWanted;

/// Each remembered resource takes in its part.
#[derive(Event)]
pub struct Imported(pub Backup);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Failed>().init_resource::<Complaints>().add_systems(Update, complain);
}

pub fn remember<R: Record + Resource<Mutability = Mutable> + Clone + PartialEq>(app: &mut App) {
    let record = app.world().resource::<Files>().load::<R>().unwrap_or_else(|error| {
        app.world_mut().write_message(Failed(error));
        R::default()
    });
    app.insert_resource(Stored { saved: record.clone(), tried: record.clone() })
        .insert_resource(record)
        .add_observer(import::<R>)
        .add_systems(Last, save::<R>);
}

fn import<R: Record + Resource<Mutability = Mutable> + Clone + PartialEq>(
    imported: On<Imported>,
    words: Res<Words>,
    mut record: ResMut<R>,
    mut notices: ResMut<Notices>,
) {
    match imported.0.merged(&*record) {
        Ok(merged) => _ = record.set_if_neq(merged),
        Err(error) => notices.post(&say!(words, "backup-part-left", part = R::NAME, cause = error.to_string())),
    }
}

fn save<R: Record + Resource + Clone + PartialEq>(
    record: Res<R>,
    files: Res<Files>,
    mut stored: ResMut<Stored<R>>,
    mut failures: MessageWriter<Failed>,
) {
    if record.is_changed() && *record != stored.tried {
        stored.tried = record.clone();
        match files.save(&stored.saved, &*record) {
            Ok(()) => stored.saved = record.clone(),
            Err(error) => _ = failures.write(Failed(error)),
        }
    }
}

fn complain(
    words: Res<Words>,
    mut failures: MessageReader<Failed>,
    mut arrivals: MessageReader<Arrival>,
    mut complaints: ResMut<Complaints>,
    mut notices: ResMut<Notices>,
) {
    for arrival in arrivals.read() {
        notices.post(&match arrival {
            Arrival::StorageFailed(cause) if complaints.0.insert(None) => say!(words, "storage-failed", cause = cause),
            Arrival::FileNotSaved(cause) => say!(words, "file-not-saved", cause = cause),
            Arrival::NoFileDialog => words.get("no-file-dialog"),
            Arrival::NoClipboard => words.get("no-clipboard"),
            Arrival::StorageFailed(_) | Arrival::Pasted(_) | Arrival::Link(_) => continue,
        });
    }
    for Failed(error) in failures.read().filter(|failure| complaints.is_news(&failure.0)) {
        notices.post(&describe(error, &words));
    }
}

fn describe(error: &StoreError, words: &Words) -> String {
    let shown = |path: &std::path::Path| path.display().to_string();
    match error {
        StoreError::Damaged { path, kept, cause } => {
            let kept = kept.file_name().unwrap_or_default().to_string_lossy();
            say!(words, "store-damaged", file = shown(path), kept = kept, cause = cause)
        }
        StoreError::Newer { path } => say!(words, "store-newer", file = shown(path)),
        StoreError::Io { path, cause } => say!(words, "store-failed", file = shown(path), cause = cause.to_string()),
    }
}
