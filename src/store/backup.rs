//! Everything that a player has, as one file.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{
    Folder, ReadError, Record, Store, StoreError, add_file, has_extension, read_long_text_file, records::parse,
};
use crate::platform::files_in;

const VERSION: u32 = 1;
const MAX_BYTES: u64 = 64 << 20;
const MOST_FILES: usize = 10_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Backup {
    backup_version: u32,
    /// Texts by the names of their files, as in each of the folders.
    records: BTreeMap<String, String>,
    folders: BTreeMap<BackupFolder, BTreeMap<String, String>>,
}

/// A backup can name no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "lowercase")]
enum BackupFolder {
    Arenas,
    Recent,
    Unfinished,
    Kept,
}

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error("is from a newer version of the game")]
    Newer,
    #[error("has more than the limit of {MOST_FILES} files")]
    TooMany,
    #[error("is damaged: {0}")]
    Invalid(String),
}

#[derive(Deserialize)]
struct Header {
    backup_version: u32,
}

impl BackupFolder {
    fn path(self, store: &Store) -> PathBuf {
        match self {
            Self::Arenas => store.arena_folder(),
            Self::Recent => store.replay_folder().join("recent"),
            Self::Unfinished => store.replay_folder().join("unfinished"),
            Self::Kept => store.replay_folder().join("kept"),
        }
    }
}

impl Backup {
    /// With the files that are left out, because they cannot be read as text.
    pub fn of(store: &Store) -> (Self, Vec<PathBuf>) {
        let mut left_out = Vec::new();
        let mut texts = |paths: Vec<PathBuf>| -> BTreeMap<String, String> {
            let read = |path: PathBuf| {
                let name = path.file_name()?.to_string_lossy().into_owned();
                Some((name, read_long_text_file(&path, MAX_BYTES).map_err(|_| left_out.push(path)).ok()?))
            };
            paths.into_iter().filter_map(read).collect()
        };
        let loose = [&store.settings, &store.saves].into_iter().flat_map(|folder| files_in(folder));
        let records = texts(loose.filter(|path| has_extension(path, "toml")).collect());
        let folders = <BackupFolder as strum::VariantArray>::VARIANTS.iter();
        let folders = folders.map(|&folder| (folder, texts(files_in(&folder.path(store))))).collect();
        (Self { backup_version: VERSION, records, folders }, left_out)
    }

    /// Refuses to make what could not be opened again.
    pub fn to_text(&self) -> Result<String, BackupError> {
        let text = serde_json::to_string(self.within_limit()?).expect("a backup is plain data") + "\n";
        if text.len() as u64 > MAX_BYTES { Err(ReadError::TooLarge(MAX_BYTES).into()) } else { Ok(text) }
    }

    /// `None` if the file is something else.
    pub fn open(path: &Path) -> Result<Option<Self>, BackupError> {
        let text = read_long_text_file(path, MAX_BYTES)?;
        let Ok(header) = serde_json::from_str::<Header>(&text) else { return Ok(None) };
        if header.backup_version > VERSION {
            return Err(BackupError::Newer);
        }
        let backup: Self = serde_json::from_str(&text).map_err(|error| BackupError::Invalid(error.to_string()))?;
        backup.within_limit()?;
        Ok(Some(backup))
    }

    fn within_limit(&self) -> Result<&Self, BackupError> {
        let files: usize = self.folders.values().map(BTreeMap::len).sum();
        if files > MOST_FILES { Err(BackupError::TooMany) } else { Ok(self) }
    }

    /// Adds its arenas and replays to those that are there.
    pub fn add_files_to(&self, store: &Store) -> Result<(), StoreError> {
        for (folder, files) in &self.folders {
            let folder = folder.path(store);
            for (name, text) in files {
                add_file(&folder, name, text).map_err(|cause| StoreError::Io { path: folder.clone(), cause })?;
            }
        }
        Ok(())
    }

    /// Settings become the backup's. Of progress the best of both is kept, and a draft only fills an empty Lab.
    pub fn merged<R: Record + Clone + PartialEq>(&self, ours: &R) -> Result<R, BackupError> {
        let Some(text) = self.records.get(&format!("{}.toml", R::NAME)) else { return Ok(ours.clone()) };
        let theirs = parse::<R>(text).map_err(|damage| BackupError::Invalid(damage.message().to_owned()))?;
        let theirs = theirs.ok_or(BackupError::Newer)?;
        if matches!(R::FOLDER, Folder::Settings) || *ours == R::default() {
            return Ok(theirs);
        }
        let mut merged = ours.clone();
        merged.keep_best(&theirs);
        Ok(merged)
    }
}
