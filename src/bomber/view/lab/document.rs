//! The arena in the Lab: its history, and its file.

use std::{path::PathBuf, sync::Arc};

use super::{KeptDraft, kept::Unsaved};
use crate::{
    bomber::{
        arena::open_arena_file,
        play::SavedGame,
        view::{prelude::*, shown::ShownRound},
    },
    platform::write_file,
    shell::lab::History,
    store::{Store, StoreError, free_name, read_text_file},
};

pub struct Document {
    pub history: History<Draft>,
    /// The key of the lesson that it is.
    pub lesson: Option<&'static str>,
    /// As it was opened or last saved.
    clean: Arena,
    /// A file that holds exactly that, so that saving over it loses nothing.
    file: Option<PathBuf>,
}

#[derive(Clone)]
pub struct Draft {
    pub arena: Arena,
    /// The moment of a game that the arena is a sketch of. Until the first change, that is what runs.
    pub carried: Option<Arc<Carried>>,
}

/// The moment of a game, as it stood.
pub struct Carried {
    pub game: SavedGame,
    pub shown: ShownRound,
}

/// So that a stroke which changes nothing leaves a carried game running.
impl PartialEq for Draft {
    fn eq(&self, other: &Self) -> bool {
        self.arena == other.arena
    }
}

impl Draft {
    pub fn of(arena: Arena) -> Self {
        Self { arena, carried: None }
    }

    pub fn is_carried(&self) -> bool {
        self.carried.is_some()
    }
}

impl Document {
    pub fn new(draft: Draft) -> Self {
        Self { clean: draft.arena.clone(), history: History::new(draft), lesson: None, file: None }
    }

    pub fn of_file(arena: &Arena, path: PathBuf) -> Self {
        Self { file: Some(path), ..Self::new(Draft::of(arena.copy_named(&arena.name))) }
    }

    /// Its file may have been saved to since it was read.
    pub fn reread(self) -> Self {
        let fresh = self.file.clone().and_then(|path| Some(Self::of_file(&open_arena_file(&path).ok()?, path)));
        fresh.unwrap_or(self)
    }

    pub fn of_kept(Unsaved { drawn, clean, file }: &Unsaved) -> Self {
        let mut document = Self { file: file.clone(), ..Self::new(Draft::of(clean.copy_named(&clean.name))) };
        document.history.change(true, |draft| draft.arena = drawn.copy_named(&drawn.name));
        document
    }

    pub fn to_kept(&self) -> KeptDraft {
        let drawn = &self.history.present().arena;
        let unsaved = || Unsaved { drawn: drawn.clone(), clean: self.clean.clone(), file: self.file.clone() };
        KeptDraft { unsaved: self.is_unsaved().then(unsaved) }
    }

    pub fn is_unsaved(&self) -> bool {
        self.history.present().arena != self.clean
    }

    pub fn forget_changes(&mut self) {
        self.history.change(true, |draft| *draft = Draft::of(self.clean.clone()));
    }

    /// A new name, or a file that something else has written, makes a new file. The name never chooses its path.
    pub fn save(&mut self, store: &Store) -> Result<PathBuf, StoreError> {
        let arena = &self.history.present().arena;
        let is_ours = |path: &PathBuf| {
            arena.name == self.clean.name && read_text_file(path).is_ok_and(|text| text == self.clean.to_toml())
        };
        let fresh = || free_name(|number| store.arena_folder().join(format!("lab-{number}.toml")));
        let path = self.file.clone().filter(is_ours).unwrap_or_else(fresh);
        write_file(&path, arena.to_toml().as_bytes()).map_err(|cause| StoreError::Io { path: path.clone(), cause })?;
        self.clean = arena.clone();
        self.file = Some(path.clone());
        self.lesson = None;
        Ok(path)
    }
}
