//! What the game remembers: one versioned TOML file for each kind of record, written atomically.
//! A file that cannot be understood is never overwritten.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    ReadError, free_name,
    merging::{apply_changes, take_turn},
    read_text_file, write_file,
};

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
    settings: PathBuf,
    saves: PathBuf,
}

impl Store {
    /// `FUSEFLOOD_HOME` if it is set, or else the platform's usual folders.
    pub fn of_user() -> Self {
        let home = std::env::var_os("FUSEFLOOD_HOME").filter(|home| !home.is_empty());
        match (home, directories::ProjectDirs::from("", "", "fuseflood")) {
            (Some(home), _) => Self::in_folder(Path::new(&home)),
            (None, Some(folders)) => {
                Self { settings: folders.config_dir().to_owned(), saves: folders.data_dir().to_owned() }
            }
            (None, None) => Self::in_folder(Path::new(".fuseflood")),
        }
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
        match toml::from_str::<Header>(&text) {
            Ok(header) if header.version > R::VERSION => Err(StoreError::Newer { path }),
            header => header.and_then(|_| toml::from_str(&text)).map_err(|damage| set_aside(path, damage.message())),
        }
    }

    /// Saves what has changed since `before`, and keeps what another copy has saved meanwhile. Refuses to
    /// replace a file that [`Self::load`] could neither read nor move aside.
    pub fn save<R: Record>(&self, before: &R, record: &R) -> Result<(), StoreError> {
        let path = self.path::<R>();
        let _turn = path.parent().and_then(take_turn);
        let (theirs, damage) = match self.load::<R>() {
            Ok(theirs) => (path.exists().then_some(theirs), Ok(())),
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
    match fs::rename(&path, &kept) {
        Ok(()) => StoreError::Damaged { path, kept, cause: cause.to_owned() },
        Err(cause) => StoreError::Io { path, cause },
    }
}
