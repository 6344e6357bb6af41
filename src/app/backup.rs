//! Exports everything that a player has, and opens the JSON files that arrive: backups and replays.

use std::path::Path;

use bevy::window::FileDragAndDrop;

use super::{replays, writer::ReplayWriter};
use crate::{
    replay::Replay,
    shell::{
        memory::{ExportWanted, Failed, Imported},
        prelude::*,
    },
    store::{Backup, is_json, today},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(export).add_systems(Update, take_dropped_files);
}

fn export(
    _: On<ExportWanted>,
    files: Res<Files>,
    words: Res<Words>,
    mut writer: ResMut<ReplayWriter>,
    mut notices: ResMut<Notices>,
    mut transfers: MessageWriter<Transfer>,
) {
    writer.archive();
    let (backup, left_out) = Backup::of(&files);
    for path in left_out {
        notices.post(&say!(words, "backup-left-out", file = path.display().to_string()));
    }
    match backup.to_text() {
        Ok(text) => {
            _ = transfers.write(Transfer::SaveFile { name: format!("fuseflood-backup-{}.json", today()), text })
        }
        Err(error) => notices.post(&say!(words, "backup-not-made", cause = error.to_string())),
    }
}

/// A replay opens, but interrupts no game.
fn take_dropped_files(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    files: Res<Files>,
    words: Res<Words>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut notices: ResMut<Notices>,
) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drop else { continue };
        let refusal = |error: &dyn std::error::Error| format!("{}: {error}", path.display());
        match is_json(path).then(|| Backup::open(path)) {
            Some(Ok(Some(backup))) => {
                match backup.add_files_to(&files) {
                    Ok(()) => notices.post(&say!(words, "backup-imported", file = name_of(path))),
                    Err(error) => _ = commands.write_message(Failed(error)),
                }
                commands.trigger(Imported(backup));
                commands.run_system_cached(replays::list);
            }
            Some(Ok(None)) => match Replay::open(path) {
                Ok(replay) if screen.is_menu() => {
                    commands.set_state(Cover::None);
                    replays::watch(&mut commands, replay.game);
                }
                Ok(_) => notices.post(&words.get("replay-not-now")),
                Err(error) => notices.post(&refusal(&error)),
            },
            Some(Err(error)) => notices.post(&refusal(&error)),
            None => {}
        }
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
