//! Keeps a resource in the store: loaded at the start, and saved whenever it has really changed.

use bevy::prelude::*;

use super::{
    notices::Notices,
    words::{Words, say},
};
use crate::store::{Record, Store, StoreError};

#[derive(Resource, Deref)]
pub struct Files(pub Store);

/// What the file holds, as far as this program knows.
#[derive(Resource)]
struct Stored<R> {
    record: R,
    /// One notice is enough: play goes on without saving.
    has_complained: bool,
}

pub fn remember<R: Record + Resource + Clone + PartialEq>(app: &mut App) {
    let loaded = app.world().resource::<Files>().load::<R>();
    let has_complained = matches!(loaded, Err(StoreError::Newer { .. } | StoreError::Io { .. }));
    let record = loaded.unwrap_or_else(|error| {
        let notice = describe(&error, app.world().resource());
        app.world_mut().resource_mut::<Notices>().post(&notice);
        R::default()
    });
    app.insert_resource(Stored { record: record.clone(), has_complained })
        .insert_resource(record)
        .add_systems(Last, save::<R>);
}

fn save<R: Record + Resource + Clone + PartialEq>(
    record: Res<R>,
    files: Res<Files>,
    words: Res<Words>,
    mut stored: ResMut<Stored<R>>,
    mut notices: ResMut<Notices>,
) {
    if !record.is_changed() || *record == stored.record {
        return;
    }
    stored.record = record.clone();
    if let Err(error) = files.save(&*record)
        && !std::mem::replace(&mut stored.has_complained, true)
    {
        notices.post(&describe(&error, &words));
    }
}

fn describe(error: &StoreError, words: &Words) -> String {
    let shown = |path: &std::path::Path| path.display().to_string();
    match error {
        StoreError::Damaged { path, kept, cause } => {
            say!(words, "store-damaged", file = shown(path), kept = shown(kept), cause = cause)
        }
        StoreError::Newer { path } => say!(words, "store-newer", file = shown(path)),
        StoreError::Io { path, cause } => say!(words, "store-failed", file = shown(path), cause = cause.to_string()),
    }
}
