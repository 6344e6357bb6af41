//! The arena files of KDE's Granatier: a map in XML, and a `.desktop` file that names it.

use std::path::Path;

use roxmltree::{Document, Node, ParsingOptions};

use super::{Arena, ArenaError, Fault, MAX_SEATS, MAX_SIDE, MapRow, Symbol, Tile, read_map};
use crate::{grid::Direction, store::Place};

/// Ample for the largest map with a comment on every row. The parser recurses into nested tags,
/// so this is checked before it runs.
const MAX_TAGS: usize = 500;

impl Arena {
    pub fn from_granatier_xml(file: &str, text: &str) -> Result<Self, ArenaError> {
        if let Some((offset, _)) = text.match_indices('<').nth(MAX_TAGS) {
            return Err(Fault::TooMany { what: "XML tags", most: MAX_TAGS }.at(file, Place::of(text, offset)));
        }
        // XML allows nothing before its declaration, but editors leave blank lines there.
        let xml = text.trim_start();
        let place = |offset: usize| Place::of(text, text.len() - xml.len() + offset);
        // Entities can make a small file enormous, and an arena has no use for them.
        let options = ParsingOptions { allow_dtd: !xml.contains("<!ENTITY"), ..ParsingOptions::default() };
        let document = Document::parse_with_options(xml, options).map_err(|error| {
            let line = place(0).line + error.pos().row as usize - 1;
            Fault::Syntax(format!("not valid XML: {error}")).at(file, Place { line, column: error.pos().col as usize })
        })?;
        let root = document.root_element();
        let start = place(root.range().start);
        if !root.has_tag_name("Arena") {
            return Err(Fault::Syntax("the outermost tag must be <Arena>".to_owned()).at(file, start));
        }
        if let Some(version) = root.attribute("arenaFileVersion").filter(|version| version.trim() != "1") {
            return Err(Fault::Syntax(format!("arenaFileVersion is {version:?}, but only 1 is known")).at(file, start));
        }
        let declared = |key| declared_count(root, key).map_err(|fault| fault.at(file, start));
        let (row_count, col_count) = (declared("rowCount")?, declared("colCount")?);

        let mut rows = Vec::new();
        for row in root.children().filter(|node| node.has_tag_name("Row")) {
            let text = row.text().unwrap_or_default();
            let place = place(row.first_child().unwrap_or(row).range().start);
            let found = text.chars().count();
            if found != col_count {
                let place = Place { column: place.column + found.min(col_count), ..place };
                return Err(Fault::RowNotAsDeclared { row: rows.len(), declared: col_count, found }.at(file, place));
            }
            rows.push(MapRow { text, place });
        }
        if rows.len() != row_count {
            return Err(Fault::RowsNotAsDeclared { declared: row_count, found: rows.len() }.at(file, start));
        }
        let mut spawns = 0;
        let map = read_map(file, start, &rows, |character| symbol(character, &mut spawns))?;
        let stem = Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
        Ok(Self::new(&stem, map, (file, start)))
    }
}

fn declared_count(root: Node, key: &str) -> Result<usize, Fault> {
    match root.attribute(key).and_then(|count| count.trim().parse().ok()) {
        Some(count) if count > MAX_SIDE => Err(Fault::Oversized),
        Some(count) => Ok(count),
        None => Err(Fault::Syntax(format!("<Arena> needs a whole number as its {key}"))),
    }
}

/// Spawns are numbered in reading order. Any past the eighth are plain floor.
fn symbol(character: char, spawns: &mut u8) -> Option<Symbol> {
    Some(Symbol::Tile(match character {
        'x' => return Some(Symbol::MaybeBrick),
        'p' if usize::from(*spawns) < MAX_SEATS => {
            *spawns += 1;
            return Some(Symbol::Spawn(*spawns));
        }
        '_' | 'p' => Tile::Floor,
        '=' => Tile::Steel,
        '+' => Tile::Brick,
        ' ' => Tile::Hole,
        '-' => Tile::Ice,
        'o' => Tile::Mortar,
        'u' => Tile::Arrow(Direction::Up),
        'r' => Tile::Arrow(Direction::Right),
        'd' => Tile::Arrow(Direction::Down),
        'l' => Tile::Arrow(Direction::Left),
        _ => return None,
    }))
}

/// The `[Arena]` group of a `.desktop` file.
pub(super) struct Descriptor {
    pub xml_name: String,
    name: Option<String>,
    chinese_name: Option<String>,
    author: Option<String>,
}

impl Descriptor {
    pub fn parse(file: &str, text: &str) -> Result<Self, ArenaError> {
        let group = (1..)
            .zip(text.lines().map(str::trim))
            .skip_while(|&(_, line)| line != "[Arena]")
            .skip(1)
            .take_while(|(_, line)| !line.starts_with('['));
        let entry = |wanted: &str| {
            group.clone().find_map(|(line, content)| {
                let (key, value) = content.split_once('=')?;
                let place = Place { line, column: key.chars().count() + 2 };
                (key.trim() == wanted && !value.trim().is_empty()).then(|| (place, value.trim().to_owned()))
            })
        };
        let missing = || Fault::Syntax("there is no FileName under [Arena]".to_owned()).in_file(file);
        let (place, xml_name) = entry("FileName").ok_or_else(missing)?;
        if xml_name.contains(['/', '\\', ':']) || matches!(xml_name.as_str(), "." | "..") {
            return Err(Fault::NotAPlainName(xml_name).at(file, place));
        }
        let value = |key| entry(key).map(|(_, value)| value);
        Ok(Self { xml_name, name: value("Name"), chinese_name: value("Name[zh_CN]"), author: value("Author") })
    }

    pub fn describe(self, arena: Arena) -> Arena {
        Arena { name: self.name.unwrap_or(arena.name), chinese_name: self.chinese_name, author: self.author, ..arena }
    }
}
