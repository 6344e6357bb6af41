//! The player's replays. Each game has a file of its own, so two copies of the game never share one.

use std::path::{Path, PathBuf};

use strum::{IntoStaticStr, VariantArray};

use super::{Replay, ReplayError};
use crate::{
    platform::{discard, exists, files_in, move_file},
    store::{ReadError, Store, StoreError, is_json, now, set_aside},
};

/// How many finished games are kept by themselves.
pub const RECENT: usize = 20;
/// Older games in progress count as finished.
pub const UNFINISHED: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum ReplayFolder {
    #[default]
    Recent,
    Unfinished,
    /// For good.
    Kept,
}

/// The name of a game's file. Names sort by age.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileName(String);

impl FileName {
    pub fn fresh() -> Self {
        Self(format!("{}-{:04x}.json", now().strftime("%Y%m%d-%H%M%S-%6f"), rand::random::<u16>()))
    }
}

#[derive(Clone, Debug)]
pub struct Archive(PathBuf);

impl Archive {
    pub fn of(store: &Store) -> Self {
        Self(store.replay_folder())
    }

    pub fn folder(&self, folder: ReplayFolder) -> PathBuf {
        self.0.join(<&str>::from(folder))
    }

    /// Newest first.
    pub fn list(&self, folder: ReplayFolder) -> Vec<PathBuf> {
        let mut paths = files_in(&self.folder(folder));
        paths.retain(|path| is_json(path));
        paths.retain(|path| !path.file_name().unwrap_or_default().to_string_lossy().contains(".damaged-"));
        paths.reverse();
        paths
    }

    /// A damaged file is moved aside.
    pub fn open(&self, path: &Path) -> Result<Replay, StoreError> {
        let path = path.to_owned();
        Replay::open(&path).map_err(|error| match error {
            ReplayError::Unreadable(ReadError::Io(cause)) => StoreError::Io { path, cause },
            ReplayError::Newer => StoreError::Newer { path },
            damage => set_aside(path, &damage.to_string()),
        })
    }

    /// The new file is whole before any other goes, such as the one that it `replaces`.
    pub fn put(
        &self,
        name: &FileName,
        replay: &Replay,
        is_finished: bool,
        replaces: Option<&Path>,
    ) -> Result<(), StoreError> {
        let [unfinished, recent] =
            [ReplayFolder::Unfinished, ReplayFolder::Recent].map(|folder| self.folder(folder).join(&name.0));
        let path = if is_finished { &recent } else { &unfinished };
        let is_new = !exists(path);
        replay.save(path).map_err(|cause| StoreError::Io { path: path.clone(), cause })?;
        for outdated in replaces.into_iter().chain(is_finished.then_some(&*unfinished)) {
            discard(outdated);
        }
        if is_new {
            self.make_room();
        }
        Ok(())
    }

    /// Writes a new file among those that are kept for good.
    pub fn keep(&self, replay: &Replay) -> Result<PathBuf, StoreError> {
        let path = self.folder(ReplayFolder::Kept).join(FileName::fresh().0);
        replay.save(&path).map(|()| path.clone()).map_err(|cause| StoreError::Io { path, cause })
    }

    pub fn move_to(&self, folder: ReplayFolder, path: &Path) -> Result<(), StoreError> {
        let mut target = self.folder(folder).join(path.file_name().unwrap_or_default());
        // Under its old name it would be the first to be dropped from the recent ones.
        if folder == ReplayFolder::Recent || exists(&target) {
            target.set_file_name(FileName::fresh().0);
        }
        move_file(path, &target).map_err(|cause| StoreError::Io { path: path.to_owned(), cause })
    }

    /// What this version cannot read is not for it to throw away.
    fn make_room(&self) {
        let surplus = |folder, room| {
            let crowded = Some(self.list(folder)).filter(|paths| paths.len() > room);
            crowded.into_iter().flatten().filter(|path| Replay::open(path).is_ok()).skip(room)
        };
        surplus(ReplayFolder::Unfinished, UNFINISHED).for_each(|path| _ = self.move_to(ReplayFolder::Recent, &path));
        surplus(ReplayFolder::Recent, RECENT).for_each(|path| discard(&path));
    }
}
