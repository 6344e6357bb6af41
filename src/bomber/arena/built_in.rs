//! The arenas and stages in `assets/`, embedded in the program.

use include_dir::{Dir, File, include_dir};

use super::{Arena, generate};

static ARENAS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/arenas");
static STAGES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/stages");
static SCENES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/scenes");

/// The name of the arena that is generated from the seed.
pub const GENERATED: &str = "random";

/// `classic` first, then the rest by name.
pub fn built_in_names() -> Vec<&'static str> {
    let mut names: Vec<&str> = ARENAS.files().map(stem).collect();
    names.sort_by_key(|&name| (name != "classic", name));
    names.push(GENERATED);
    names
}

pub fn built_in(name: &str, seed: u64) -> Option<Arena> {
    if name == GENERATED {
        return Some(generate(seed));
    }
    ARENAS.files().find(|file| stem(file) == name).map(parse)
}

/// An arena that belongs to a screen, and is not offered for battles.
pub fn scene(name: &str) -> Arena {
    SCENES.files().find(|file| stem(file) == name).map(parse).expect("the scene is built in")
}

/// The stages of the campaign in playing order, each with the stem of its file name.
pub fn stage_files() -> Vec<(&'static str, Arena)> {
    let mut stages: Vec<_> = STAGES.files().map(|file| (stem(file), parse(file))).collect();
    stages.sort_by_key(|&(name, _)| name);
    stages
}

fn stem(file: &'static File) -> &'static str {
    file.path().file_stem().and_then(|stem| stem.to_str()).expect("assets have plain names")
}

fn parse(file: &'static File) -> Arena {
    let text = file.contents_utf8().expect("assets are UTF-8");
    Arena::from_toml(stem(file), text).unwrap_or_else(|error| panic!("built-in arena {error}"))
}
