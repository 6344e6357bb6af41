//! Finds an arena by name or path, whichever format it is in.

use std::{
    io::ErrorKind,
    path::{Path, PathBuf},
};

use super::{Arena, ArenaError, Fault, built_in, granatier::Descriptor};
use crate::{
    platform::files_in,
    store::{Place, ReadError, has_extension, read_text_file},
};

/// A built-in name, or else a file. `seed` shapes the generated arena.
pub fn open_arena(name: &Path, seed: u64) -> Result<Arena, ArenaError> {
    if let Some(arena) = name.to_str().and_then(|name| built_in(name, seed)) {
        return Ok(arena);
    }
    open_arena_file(name).map_err(|error| match &error.fault {
        Fault::Unreadable(ReadError::Io(cause))
            if cause.kind() == ErrorKind::NotFound && Path::new(&error.file) == name =>
        {
            ArenaError { fault: Fault::NotFound, ..error }
        }
        _ => error,
    })
}

pub fn open_arena_file(path: &Path) -> Result<Arena, ArenaError> {
    let (file, text) = read(path)?;
    if has_extension(path, "desktop") {
        let descriptor = Descriptor::parse(&file, &text)?;
        let (xml_file, xml) = read(&path.with_file_name(&descriptor.xml_name))?;
        Ok(descriptor.describe(Arena::from_granatier_xml(&xml_file, &xml)?))
    } else if !has_extension(path, "xml") && !text.contains('=') {
        // Every other format has a key or an attribute, so this is a map by itself.
        let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.starts_with("```"));
        Arena::from_map_lines(&file, Place::START, lines.map(|(line, text)| (Place { line, column: 1 }, text)))
    } else if has_extension(path, "xml") || text.trim_start().starts_with('<') {
        let arena = Arena::from_granatier_xml(&file, &text)?;
        let beside = files_in(path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new(".")));
        let mut descriptors =
            beside.iter().filter(|other| has_extension(other, "desktop")).filter_map(|other| descriptor_at(other));
        Ok(match descriptors.find(|descriptor| path.ends_with(&descriptor.xml_name)) {
            Some(descriptor) => descriptor.describe(arena),
            None => arena,
        })
    } else {
        Arena::from_toml(&file, &text)
    }
}

#[derive(Debug)]
pub struct FolderEntry {
    pub path: PathBuf,
    pub arena: Result<Arena, ArenaError>,
}

/// Every arena of a folder by file name, each with its own error if it has one. An XML file that
/// a `.desktop` file names is listed once, under that file, and a `.txt` file only if it is an arena.
pub fn read_arena_folder(folder: &Path) -> Vec<FolderEntry> {
    let mut paths = files_in(folder);
    let descriptors = paths.iter().filter(|path| has_extension(path, "desktop"));
    let described: Vec<PathBuf> =
        descriptors.filter_map(|path| Some(folder.join(descriptor_at(path)?.xml_name))).collect();
    paths.retain(|path| ["toml", "xml", "desktop", "txt"].iter().any(|known| has_extension(path, known)));
    paths.retain(|path| has_extension(path, "desktop") || !described.contains(path));
    let entries = paths.into_iter().map(|path| FolderEntry { arena: open_arena_file(&path), path });
    entries.filter(|entry| entry.arena.is_ok() || !has_extension(&entry.path, "txt")).collect()
}

fn read(path: &Path) -> Result<(String, String), ArenaError> {
    let file = path.display().to_string();
    let text = read_text_file(path).map_err(|error| Fault::from(error).in_file(&file))?;
    Ok((file, text))
}

fn descriptor_at(path: &Path) -> Option<Descriptor> {
    read(path).and_then(|(file, text)| Descriptor::parse(&file, &text)).ok()
}
