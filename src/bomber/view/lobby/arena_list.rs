//! The arenas on offer: ours, those in the player's folder, Granatier's if it is installed, and those dropped on the window.

use std::path::{Path, PathBuf};

use super::choices::{ArenaDraw, Lobby, Obstacle};
use crate::{
    bomber::{
        arena::{
            ArenaError, GENERATED, built_in, built_in_names, installed_granatier_folders, open_arena_file,
            read_arena_folder,
        },
        play::ArenaChoice,
        view::prelude::*,
    },
    platform::exists,
    shell::memory::Imported,
    store::{Link, LinkKind, printable},
};

/// Any seed would do for the picture of the generated arena.
pub const SAMPLE_SEED: u64 = 3;

pub struct Entry {
    /// A built-in name, or the path of a file.
    pub key: String,
    pub is_built_in: bool,
    pub arena: Result<Arena, ArenaError>,
}

impl Entry {
    pub fn of_file(path: &Path, arena: Result<Arena, ArenaError>) -> Self {
        let arena = arena.and_then(|arena| arena.check_seats(2).map(|()| arena));
        Self { key: path.display().to_string(), is_built_in: false, arena }
    }

    /// A built-in arena goes by its name.
    pub fn link(&self) -> Option<Link> {
        let value = if self.is_built_in { self.key.clone() } else { self.arena.as_ref().ok()?.to_link_value() };
        Some(Link { kind: LinkKind::Arena, value })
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
pub struct ArenaList {
    pub entries: Vec<Entry>,
    pub folder: PathBuf,
    pub(super) dropped: Vec<PathBuf>,
}

impl ArenaList {
    /// The lobby's arena, or `classic` if that has gone or broken.
    pub fn chosen(&self, lobby: &Lobby) -> (&Entry, &Arena) {
        let usable = || self.entries.iter().filter_map(|entry| Some((entry, entry.arena.as_ref().ok()?)));
        usable()
            .find(|(entry, _)| entry.key == lobby.arena)
            .or(usable().next())
            .expect("the built-in arenas are usable")
    }

    /// Those that the lobby draws from, whatever their size. With none, it plays its one arena.
    pub fn pool(&self, lobby: &Lobby) -> Vec<&Arena> {
        let is_drawn = |entry: &&Entry| match lobby.draw {
            ArenaDraw::One => false,
            ArenaDraw::All => entry.key != GENERATED,
            ArenaDraw::Few => lobby.pool.contains(&entry.key),
        };
        self.entries.iter().filter(is_drawn).filter_map(|entry| entry.arena.as_ref().ok()).collect()
    }

    /// The most players that the lobby's next battle can have.
    pub fn spawns(&self, lobby: &Lobby) -> usize {
        let most = self.pool(lobby).into_iter().map(|arena| arena.spawns().len()).max();
        most.unwrap_or_else(|| self.chosen(lobby).1.spawns().len())
    }

    /// The draw leaves out the arenas that are too small.
    pub fn choice(&self, lobby: &Lobby, seats: usize) -> ArenaChoice {
        let (entry, one) = self.chosen(lobby);
        let pool: Vec<Arena> =
            self.pool(lobby).into_iter().filter(|arena| arena.spawns().len() >= seats).cloned().collect();
        match () {
            () if !pool.is_empty() => ArenaChoice::Among(pool),
            () if entry.key == GENERATED => ArenaChoice::Generated,
            () => ArenaChoice::Fixed(Box::new(one.clone())),
        }
    }

    pub fn battle(&self, lobby: &Lobby, connected: &[Device]) -> Result<Match, Obstacle> {
        lobby.to_match(self.choice(lobby, lobby.seated()), self.spawns(lobby), connected)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ArenaList>()
        .add_systems(Startup, reread)
        .add_systems(OnEnter(Screen::Lobby), reread)
        .add_observer(|_: On<Imported>, mut commands: Commands| {
            commands.run_system_cached(find_moved_arenas);
            commands.run_system_cached(reread);
        });
}

/// Reads the files again, so that an arena can be edited while the game is open.
pub fn reread(files: Res<Files>, lobby: Res<Lobby>, mut arenas: ResMut<ArenaList>) {
    let ours = built_in_names()
        .into_iter()
        .filter_map(|name| Some((name, built_in(name, SAMPLE_SEED)?)))
        .filter(|(_, arena)| arena.check_seats(2).is_ok());
    let mut entries: Vec<Entry> =
        ours.map(|(name, arena)| Entry { key: name.to_owned(), is_built_in: true, arena: Ok(arena) }).collect();
    arenas.folder = files.arena_folder();
    for folder in [arenas.folder.clone()].into_iter().chain(installed_granatier_folders()) {
        entries.extend(read_arena_folder(&folder).into_iter().map(|found| Entry::of_file(&found.path, found.arena)));
    }
    let remembered = lobby.pool.iter().map(Path::new).filter(|path| exists(path)).chain([Path::new(&lobby.arena)]);
    for path in arenas.dropped.iter().map(PathBuf::as_path).chain(remembered) {
        if entries.iter().all(|entry| Path::new(&entry.key) != path) {
            entries.push(Entry::of_file(path, open_arena_file(path)));
        }
    }
    arenas.entries = entries;
}

/// A lobby from another machine names the player's own arenas by their paths there.
fn find_moved_arenas(files: Res<Files>, mut lobby: ResMut<Lobby>) {
    let Lobby { arena, pool, .. } = &mut *lobby;
    for key in pool.iter_mut().chain([arena]).filter(|key| !exists(Path::new(key))) {
        let here = key.rsplit_once(['/', '\\']).map(|(_, name)| files.arena_folder().join(name));
        if let Some(path) = here.filter(|path| exists(path)) {
            *key = path.display().to_string();
        }
    }
}
