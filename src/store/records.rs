//! What the game remembers: one versioned TOML file for each kind of record, written atomically.
//! A file that cannot be understood is never overwritten.

use std::{
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{ReadError, free_name, merging::apply_changes, read_text_file};
use crate::platform::{exists, move_file, take_turn, user_folders, write_file};

pub trait Record: Default + Serialize + DeserializeOwned {
    /// The file's name, less `.toml`.
    const NAME: &'static str;
    const FOLDER: Folder;
    /// Raise it when an older program would misread the file, or lose part of it by saving.
    const VERSION: u32;

    /// Takes in whatever is better in another copy's record. Without this, the later change wins.
    fn keep_best(&mut self, _other: &Self) {}
}

#[derive(Clone, Copy, Debug)]
pub enum Folder {
    Settings,
    Saves,
}

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{} was damaged ({cause}), and is kept as {}", path.display(), kept.display())]
    Damaged { path: PathBuf, kept: PathBuf, cause: String },
    #[error("{} is from a newer version of the game, and is left as it is", path.display())]
    Newer { path: PathBuf },
    #[error("{}: {cause}", path.display())]
    Io { path: PathBuf, cause: io::Error },
}

#[derive(Serialize)]
struct Versioned<'a, R> {
    version: u32,
    #[serde(flatten)]
    record: &'a R,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Clone, Debug)]
pub struct Store {
    pub(super) settings: PathBuf,
    pub(super) saves: PathBuf,
}

impl Store {
    pub fn of_user() -> Self {
        let [settings, saves] = user_folders();
        Self { settings, saves }
    }

    pub fn in_folder(home: &Path) -> Self {
        Self { settings: home.to_owned(), saves: home.to_owned() }
    }

    /// Where players put arenas of their own.
    pub fn arena_folder(&self) -> PathBuf {
        self.saves.join("arenas")
    }

    pub fn replay_folder(&self) -> PathBuf {
        self.saves.join("replays")
    }

    /// A missing file is the default record. A damaged one is moved aside.
    pub fn load<R: Record>(&self) -> Result<R, StoreError> {
        let path = self.path::<R>();
        let text = match read_text_file(&path) {
            Ok(text) => text,
            Err(ReadError::Io(cause)) if cause.kind() == io::ErrorKind::NotFound => return Ok(R::default()),
            Err(ReadError::Io(cause)) => return Err(StoreError::Io { path, cause }),
            Err(damage) => return Err(set_aside(path, &damage.to_string())),
        };
        parse(&text).map_err(|damage| set_aside(path.clone(), damage.message()))?.ok_or(StoreError::Newer { path })
    }

    /// Saves what has changed since `before`, and keeps what another copy has saved meanwhile. Refuses to
    /// replace a file that [`Self::load`] could neither read nor move aside.
    pub fn save<R: Record>(&self, before: &R, record: &R) -> Result<(), StoreError> {
        let path = self.path::<R>();
        let _turn = path.parent().and_then(take_turn);
        let (theirs, damage) = match self.load::<R>() {
            Ok(theirs) => (exists(&path).then_some(theirs), Ok(())),
            Err(damage @ StoreError::Damaged { .. }) => (None, Err(damage)),
            Err(refusal) => return Err(refusal),
        };
        let merged = theirs.and_then(|theirs| merge(before, record, &theirs));
        write_atomically(&path, &Versioned { version: R::VERSION, record: merged.as_ref().unwrap_or(record) })
            .map_err(|cause| StoreError::Io { path, cause })?;
        damage
    }

    fn path<R: Record>(&self) -> PathBuf {
        let folder = match R::FOLDER {
            Folder::Settings => &self.settings,
            Folder::Saves => &self.saves,
        };
        folder.join(R::NAME).with_extension("toml")
    }
}

/// `None` if it is from a newer version.
pub(super) fn parse<R: Record>(text: &str) -> Result<Option<R>, toml::de::Error> {
    let header: Header = toml::from_str(text)?;
    (header.version <= R::VERSION).then(|| toml::from_str(text)).transpose()
}

/// `None` if the two copies' changes make no record together.
fn merge<R: Record>(before: &R, ours: &R, theirs: &R) -> Option<R> {
    let [before, after, table] = [before, ours, theirs].map(|record| toml::Table::try_from(record).ok());
    let mut table = table?;
    apply_changes(&before?, after?, &mut table);
    let mut merged: R = toml::from_str(&toml::to_string(&table).ok()?).ok()?;
    merged.keep_best(theirs);
    merged.keep_best(ours);
    Some(merged)
}

fn write_atomically(path: &Path, value: &impl Serialize) -> io::Result<()> {
    let text = toml::to_string(value).map_err(io::Error::other)?;
    write_file(path, text.as_bytes())
}

/// Gives a damaged file a name that nothing else has.
pub fn set_aside(path: PathBuf, cause: &str) -> StoreError {
    let extension = path.extension().unwrap_or_default().display();
    let kept = free_name(|number| path.with_extension(format!("damaged-{number}.{extension}")));
    match move_file(&path, &kept) {
        Ok(()) => StoreError::Damaged { path, kept, cause: cause.to_owned() },
        Err(cause) => StoreError::Io { path, cause },
    }
}
