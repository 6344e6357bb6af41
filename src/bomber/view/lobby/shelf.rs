//! The arenas on offer: ours, those in the player's folder, and those dropped on the window.

use std::path::{Path, PathBuf};

use bevy::{prelude::*, window::FileDragAndDrop};

use super::Lobby;
use crate::{
    bomber::arena::{Arena, ArenaError, built_in, built_in_names, open_arena_file, read_arena_folder},
    shell::{
        memory::Files,
        notices::Notices,
        screen::Screen,
        words::{Words, say},
    },
    store::{is_json, printable},
};

/// Any seed would do for the picture of the generated arena.
const SAMPLE_SEED: u64 = 3;

pub struct Entry {
    /// A built-in name, or the path of a file.
    pub key: String,
    pub is_built_in: bool,
    pub arena: Result<Arena, ArenaError>,
}

impl Entry {
    fn of_file(path: &Path, arena: Result<Arena, ArenaError>) -> Self {
        let arena = arena.and_then(|arena| arena.check_seats(2).map(|()| arena));
        Self { key: path.display().to_string(), is_built_in: false, arena }
    }

    pub fn blurb(&self, words: &Words) -> String {
        match self.arena.as_ref().map(|arena| &arena.author) {
            _ if self.is_built_in => words.get(&format!("arena-{}", self.key)),
            Ok(Some(author)) => say!(words, "arena-by", author = printable(author)),
            Ok(None) => words.get("arena-own"),
            Err(error) => error.to_string(),
        }
    }
}

#[derive(Resource, Default)]
pub struct Shelf {
    pub entries: Vec<Entry>,
    pub folder: PathBuf,
    dropped: Vec<PathBuf>,
}

impl Shelf {
    /// The lobby's arena, or `classic` if that has gone or broken.
    pub fn chosen(&self, lobby: &Lobby) -> (&Entry, &Arena) {
        let usable = || self.entries.iter().filter_map(|entry| Some((entry, entry.arena.as_ref().ok()?)));
        usable()
            .find(|(entry, _)| entry.key == lobby.arena)
            .or(usable().next())
            .expect("the built-in arenas are usable")
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shelf>().add_systems(OnEnter(Screen::Lobby), restock).add_systems(Update, take_dropped_files);
}

/// Reads the files again, so that an arena can be edited while the game is open.
pub fn restock(files: Res<Files>, lobby: Res<Lobby>, mut shelf: ResMut<Shelf>) {
    let ours = built_in_names()
        .into_iter()
        .filter_map(|name| Some((name, built_in(name, SAMPLE_SEED)?)))
        .filter(|(_, arena)| arena.check_seats(2).is_ok());
    let mut entries: Vec<Entry> =
        ours.map(|(name, arena)| Entry { key: name.to_owned(), is_built_in: true, arena: Ok(arena) }).collect();
    shelf.folder = files.arena_folder();
    entries.extend(read_arena_folder(&shelf.folder).into_iter().map(|found| Entry::of_file(&found.path, found.arena)));
    for path in shelf.dropped.iter().map(PathBuf::as_path).chain([Path::new(&lobby.arena)]) {
        if entries.iter().all(|entry| Path::new(&entry.key) != path) {
            entries.push(Entry::of_file(path, open_arena_file(path)));
        }
    }
    shelf.entries = entries;
}

/// A dropped arena becomes the lobby's, but interrupts no game.
fn take_dropped_files(
    mut commands: Commands,
    words: Res<Words>,
    screen: Res<State<Screen>>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut shelf: ResMut<Shelf>,
    mut lobby: ResMut<Lobby>,
    mut notices: ResMut<Notices>,
) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drop else { continue };
        if is_json(path) {
            continue;
        }
        let entry = Entry::of_file(path, open_arena_file(path));
        match entry.arena {
            Err(error) => notices.post(&error.to_string()),
            Ok(arena) => {
                notices.post(&say!(words, "arena-dropped", name = arena.name));
                shelf.dropped.push(path.clone());
                lobby.arena = entry.key;
                if screen.is_menu() {
                    commands.set_state(Screen::Lobby);
                }
            }
        }
    }
}
