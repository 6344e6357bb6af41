//! Arenas: a map with its spawns, and the bombs, items and monsters that a file places on it.

mod built_in;
mod editing;
mod error;
mod file;
mod generator;
mod granatier;
mod inspection;
mod kinds;
mod link;
mod map_text;
mod tile;
mod toml_format;
mod writing;

use std::path::Path;

pub use built_in::{GENERATED, built_in, built_in_names, scene, stage_files};
pub use editing::{Brush, Mirror, SMALLEST_SIDE};
pub use error::{ArenaError, Fault};
pub use file::{open_arena, open_arena_file, read_arena_folder};
pub use generator::generate;
pub use granatier::installed_granatier_folders;
pub use inspection::{Flaw, dig_distances, flaws};
pub(crate) use kinds::with_items;
pub use kinds::{ItemKind, Kind, MonsterKind, Theme};
pub use tile::{Symbol, Tile};

use crate::{
    grid::{Cell, Grid, Size},
    store::Place,
};

/// The most rows, and the most columns, of a map.
pub const MAX_SIDE: usize = 64;
pub const MAX_SEATS: usize = 8;
pub const MAX_MONSTERS: usize = 64;
pub const MAX_FUSE_MS: u32 = 60_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arena {
    pub name: String,
    /// Granatier's arenas have one.
    pub chinese_name: Option<String>,
    pub author: Option<String>,
    pub theme: Theme,
    pub map: Grid<Symbol>,
    pub walk_through_bombs: bool,
    /// Each round of a battle deals the spawns by its seed, instead of by their numbers.
    pub shuffle_spawns: bool,
    pub mortars_stop_fuses: bool,
    pub bombs: Vec<PlacedBomb>,
    pub items: Vec<PlacedItem>,
    pub monsters: Vec<PlacedMonster>,
    pub stage: Option<StageRules>,
    /// The file or built-in name, and where the map starts in it, for later complaints about it.
    origin: (String, Place),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct PlacedBomb {
    pub at: Cell,
    pub power: u8,
    pub planted_ms: u32,
    /// `None` is the usual fuse.
    pub fuse_ms: Option<u32>,
}

/// On a brick, it is hidden under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct PlacedItem {
    pub at: Cell,
    pub kind: ItemKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct PlacedMonster {
    pub at: Cell,
    pub kind: MonsterKind,
}

/// What makes an arena a stage of the campaign.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StageRules {
    pub seconds: u16,
    /// Exactly these are hidden under the bricks.
    #[serde(default)]
    pub items: Vec<ItemKind>,
    /// Every player starts with these.
    #[serde(default)]
    pub kit: Vec<ItemKind>,
}

impl Arena {
    fn new(name: &str, map: Grid<Symbol>, origin: (&str, Place)) -> Self {
        Self {
            name: name.to_owned(),
            chinese_name: None,
            author: None,
            theme: Theme::default(),
            map,
            walk_through_bombs: false,
            shuffle_spawns: false,
            mortars_stop_fuses: false,
            bombs: Vec::new(),
            items: Vec::new(),
            monsters: Vec::new(),
            stage: None,
            origin: (origin.0.to_owned(), origin.1),
        }
    }

    fn named_after_file(file: &str, start: Place, map: Grid<Symbol>) -> Self {
        Self::new(&Path::new(file).file_stem().unwrap_or_default().to_string_lossy(), map, (file, start))
    }

    /// One that is made in the program, and has no file yet.
    pub fn drawn(name: &str, map: Grid<Symbol>) -> Self {
        Self::new(name, map, ("", Place::START))
    }

    /// A copy to change, which no longer answers to its file or its built-in name.
    pub fn copy_named(&self, name: &str) -> Self {
        let Self { name, origin, chinese_name, .. } = Self::drawn(name, self.map.clone());
        Self { name, origin, chinese_name, ..self.clone() }
    }

    /// The built-in name, or the file.
    pub fn source(&self) -> &str {
        &self.origin.0
    }

    pub fn size(&self) -> Size {
        self.map.size()
    }

    /// With every chance brick laid.
    pub fn tiles_at_worst(&self) -> Grid<Tile> {
        self.map.map(|symbol| symbol.at_worst())
    }

    /// In the order of their numbers.
    pub fn spawns(&self) -> Vec<Cell> {
        let mut spawns: Vec<Cell> = self.map.cells_where(|symbol| matches!(symbol, Symbol::Spawn(_))).collect();
        spawns.sort_by_key(|&cell| self.map[cell].character());
        spawns
    }

    pub fn check_seats(&self, seats: usize) -> Result<(), ArenaError> {
        let (file, place) = &self.origin;
        match self.spawns().len() {
            spawns if spawns < seats => Err(Fault::TooFewSpawns { spawns, seats }.at(file, *place)),
            _ => Ok(()),
        }
    }
}

/// A map in the characters of an arena file.
pub fn map_rows(map: &Grid<Symbol>) -> Vec<String> {
    map.rows().map(|row| row.iter().map(|symbol| symbol.character()).collect()).collect()
}
