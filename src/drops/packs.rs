//! The packs that a player has opened or made. Progress in them is that of their puzzles, in [`Solved`].

use std::{cmp::Reverse, collections::BTreeMap};

use bevy::prelude::Resource;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{pack::Pack, puzzles::Puzzle, solved::Solved};
use crate::{
    ecs::StateHash,
    store::{Folder, Record},
};

/// So many of the largest still make a file that can be read again.
pub const MOST_PACKS: usize = 25;

#[derive(Resource, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Packs {
    /// By a hash of the pack.
    packs: BTreeMap<String, Entry>,
    /// The one that the Lab is making.
    pub draft: Pack,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Entry {
    /// When it was last opened, or removed.
    changed: Timestamp,
    /// One that is removed leaves its entry, so that another copy of the game does not bring it back.
    pack: Option<Pack>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooManyPacks;

impl Record for Packs {
    const NAME: &'static str = "packs";
    const FOLDER: Folder = Folder::Saves;
    const VERSION: u32 = 1;

    fn keep_best(&mut self, other: &Self) {
        for (key, theirs) in &other.packs {
            if self.packs.get(key).is_none_or(|ours| ours.changed < theirs.changed) {
                self.packs.insert(key.clone(), theirs.clone());
            }
        }
    }
}

impl Packs {
    /// The one that was opened last comes first.
    pub fn all(&self) -> Vec<&Pack> {
        let mut entries: Vec<&Entry> = self.packs.values().collect();
        entries.sort_by_key(|entry| Reverse(entry.changed));
        entries.into_iter().filter_map(|entry| entry.pack.as_ref()).collect()
    }

    /// Adds it if it is new.
    pub fn open(&mut self, pack: &Pack, now: Timestamp) -> Result<(), TooManyPacks> {
        if self.all().len() >= MOST_PACKS && !self.all().contains(&pack) {
            return Err(TooManyPacks);
        }
        self.packs.insert(StateHash::of(pack).to_string(), Entry { changed: now, pack: Some(pack.clone()) });
        Ok(())
    }

    pub fn remove(&mut self, pack: &Pack, now: Timestamp) {
        self.packs.insert(StateHash::of(pack).to_string(), Entry { changed: now, pack: None });
    }

    /// The latest pack that has the puzzle, and its place there.
    pub fn place_of(&self, puzzle: &Puzzle) -> Option<(&Pack, usize)> {
        self.all().into_iter().find_map(|pack| Some((pack, pack.puzzles.iter().position(|other| other == puzzle)?)))
    }
}

impl Pack {
    pub fn solved_count(&self, solved: &Solved) -> usize {
        self.puzzles.iter().filter(|puzzle| solved.other(puzzle).is_solved()).count()
    }

    /// The first puzzle that is unsolved, or else the first.
    pub fn frontier(&self, solved: &Solved) -> usize {
        self.puzzles.iter().position(|puzzle| !solved.other(puzzle).is_solved()).unwrap_or(0)
    }
}
