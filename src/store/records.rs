//! What the game remembers: one versioned TOML file for each kind of record, written atomically.
//! A file that cannot be understood is never overwritten.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{ReadError, read_text_file};

pub trait Record: Default + Serialize + DeserializeOwned {
    /// The file's name, less `.toml`.
    const NAME: &'static str;
    const FOLDER: Folder;
    /// Raise it when an older program would misread the file, or lose part of it by saving.
    const VERSION: u32;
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

    /// Refuses to replace a file that [`Self::load`] could neither read nor move aside.
    pub fn save<R: Record>(&self, record: &R) -> Result<(), StoreError> {
        let damage = match self.load::<R>() {
            Ok(_) => Ok(()),
            Err(damage @ StoreError::Damaged { .. }) => Err(damage),
            Err(refusal) => return Err(refusal),
        };
        let path = self.path::<R>();
        write_atomically(&path, &Versioned { version: R::VERSION, record })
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

fn write_atomically(path: &Path, value: &impl Serialize) -> io::Result<()> {
    let text = toml::to_string(value).map_err(io::Error::other)?;
    write_file(path, text.as_bytes())
}

/// All of it or none, making the folder if need be.
pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

fn set_aside(path: PathBuf, cause: &str) -> StoreError {
    let mut names = (1_u32..).map(|number| path.with_extension(format!("damaged-{number}.toml")));
    let kept = names.find(|name| !name.exists()).expect("some number is free");
    match fs::rename(&path, &kept) {
        Ok(()) => StoreError::Damaged { path, kept, cause: cause.to_owned() },
        Err(cause) => StoreError::Io { path, cause },
    }
}
