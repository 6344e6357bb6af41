//! Our own arena file.

use std::{collections::BTreeMap, ops::RangeInclusive};

use serde::Deserialize;
use toml::Spanned;

use super::{
    Arena, ArenaError, Fault, ItemKind, MAX_FUSE_MS, MAX_MONSTERS, MAX_SIDE, MonsterKind, PlacedBomb, PlacedItem,
    PlacedMonster, StageRules, Symbol, Theme, Tile,
};
use crate::{
    grid::{Cell, Grid},
    store::Place,
};

const MAX_BOMBS: usize = MAX_SIDE * MAX_SIDE;

/// Enough for a bomb and an item on every cell.
const MAX_TABLES: usize = 30_000;
const MAX_VALUES: usize = 100_000;
const POWERS: RangeInclusive<i64> = 1..=MAX_SIDE as i64;
/// Ten minutes.
const PLANTING_TIMES: RangeInclusive<i64> = 0..=600_000;
const FUSES: RangeInclusive<i64> = 1..=MAX_FUSE_MS as i64;
/// A cell is certain to be free again this long after a bomb with the usual fuse was planted.
const FUSE_MS: u32 = 3000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    name: Option<String>,
    author: Option<String>,
    #[serde(default)]
    theme: Theme,
    #[serde(default)]
    walk_through_bombs: bool,
    #[serde(default)]
    shuffle_spawns: bool,
    #[serde(default)]
    mortars_stop_fuses: bool,
    map: Spanned<String>,
    #[serde(default)]
    bombs: Vec<BombEntry>,
    #[serde(default)]
    items: Vec<Entry<ItemKind>>,
    #[serde(default)]
    monsters: Vec<Entry<MonsterKind>>,
    stage: Option<StageRules>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BombEntry {
    at: Spanned<Vec<i32>>,
    power: Option<Spanned<i64>>,
    planted_ms: Option<Spanned<i64>>,
    fuse_ms: Option<Spanned<i64>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry<Kind> {
    at: Spanned<Vec<i32>>,
    kind: Kind,
}

impl Arena {
    /// `file` names the text in errors, and names the arena if the text does not.
    pub fn from_toml(file: &str, text: &str) -> Result<Self, ArenaError> {
        let source = Source { file, text };
        source.check_bulk()?;
        let parsed: File = toml::from_str(text).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            source.blame(offset, Fault::Syntax(error.message().to_owned()))
        })?;
        let start = Place::of(text, parsed.map.span().start);
        let bare = Self::from_map_lines(file, start, source.map_lines(&parsed.map))?;
        Ok(Self {
            name: parsed.name.unwrap_or(bare.name),
            author: parsed.author,
            theme: parsed.theme,
            walk_through_bombs: parsed.walk_through_bombs,
            shuffle_spawns: parsed.shuffle_spawns,
            mortars_stop_fuses: parsed.mortars_stop_fuses,
            bombs: source.bombs(&parsed.bombs, &bare.map)?,
            items: source.items(&parsed.items, &bare.map)?,
            monsters: source.monsters(&parsed.monsters, &bare.map)?,
            stage: parsed.stage,
            ..bare
        })
    }
}

/// The text being read, to point into when a value in it is wrong.
struct Source<'a> {
    file: &'a str,
    text: &'a str,
}

impl Source<'_> {
    fn blame(&self, offset: usize, fault: Fault) -> ArenaError {
        fault.at(self.file, Place::of(self.text, offset))
    }

    /// The parser takes a kilobyte for each table, so they are counted by their punctuation before it runs.
    fn check_bulk(&self) -> Result<(), ArenaError> {
        let (mut tables, mut values, mut last) = (0, 0, ' ');
        for (offset, mark) in self.text.char_indices().filter(|(_, mark)| !mark.is_whitespace()) {
            let is_in_key = mark == '.' && (last.is_ascii_alphanumeric() || "\"'_-".contains(last));
            tables += usize::from(is_in_key || matches!(mark, '[' | '{'));
            values += usize::from(matches!(mark, ',' | '='));
            last = mark;
            for (what, found, most) in [("lists and tables", tables, MAX_TABLES), ("values", values, MAX_VALUES)] {
                if found > most {
                    return Err(self.blame(offset, Fault::TooMany { what, most }));
                }
            }
        }
        Ok(())
    }

    fn map_lines<'m>(&self, map: &'m Spanned<String>) -> impl Iterator<Item = (Place, &'m str)> {
        let written = &self.text[map.span()];
        let quotes = if written.starts_with("\"\"\"") || written.starts_with("'''") { 3 } else { 1 };
        let skipped_newline = usize::from(written[quotes..].starts_with('\n'));
        let mut next = Place::of(self.text, map.span().start + quotes + skipped_newline);
        map.get_ref().lines().map(move |line| {
            let place = next;
            next = match quotes {
                3 => Place { line: next.line + 1, column: 1 },
                _ => Place { column: next.column + line.chars().count() + r"\n".len(), ..next },
            };
            (place, line)
        })
    }

    fn bombs(&self, entries: &[BombEntry], map: &Grid<Symbol>) -> Result<Vec<PlacedBomb>, ArenaError> {
        if let Some(extra) = entries.get(MAX_BOMBS) {
            return Err(self.blame(extra.at.span().start, Fault::TooMany { what: "bombs", most: MAX_BOMBS }));
        }
        let mut bombs: Vec<PlacedBomb> = Vec::new();
        // By cell and start, with their ends.
        let mut fuses: BTreeMap<(Cell, u32), u32> = BTreeMap::new();
        for entry in entries {
            let bomb = PlacedBomb {
                at: self.cell("bomb", &entry.at, map, Tile::is_ground)?,
                power: self.number("power", entry.power.as_ref(), POWERS)?.unwrap_or(2) as u8,
                planted_ms: self.number("planted_ms", entry.planted_ms.as_ref(), PLANTING_TIMES)?.unwrap_or(0) as u32,
                fuse_ms: self.number("fuse_ms", entry.fuse_ms.as_ref(), FUSES)?.map(|ms| ms as u32),
            };
            let until = bomb.planted_ms + bomb.fuse_ms.unwrap_or(FUSE_MS);
            let latest = fuses.range((bomb.at, 0)..(bomb.at, until)).next_back();
            if latest.is_some_and(|(_, &theirs)| theirs > bomb.planted_ms) {
                return Err(self.blame(entry.at.span().start, Fault::SharedCell(bomb.at)));
            }
            fuses.insert((bomb.at, bomb.planted_ms), until);
            bombs.push(bomb);
        }
        Ok(bombs)
    }

    fn items(&self, entries: &[Entry<ItemKind>], map: &Grid<Symbol>) -> Result<Vec<PlacedItem>, ArenaError> {
        let mut is_taken = map.map(|_| false);
        let place = |entry: &Entry<ItemKind>| {
            let at = self.cell("item", &entry.at, map, |tile| tile.is_ground() || tile == Tile::Brick)?;
            if std::mem::replace(&mut is_taken[at], true) {
                return Err(self.blame(entry.at.span().start, Fault::SecondItem(at)));
            }
            Ok(PlacedItem { at, kind: entry.kind })
        };
        entries.iter().map(place).collect()
    }

    fn monsters(&self, entries: &[Entry<MonsterKind>], map: &Grid<Symbol>) -> Result<Vec<PlacedMonster>, ArenaError> {
        if let Some(extra) = entries.get(MAX_MONSTERS) {
            return Err(self.blame(extra.at.span().start, Fault::TooMany { what: "monsters", most: MAX_MONSTERS }));
        }
        let place = |entry: &Entry<MonsterKind>| {
            Ok(PlacedMonster { at: self.cell("monster", &entry.at, map, Tile::is_ground)?, kind: entry.kind })
        };
        entries.iter().map(place).collect()
    }

    fn cell(
        &self,
        what: &'static str,
        at: &Spanned<Vec<i32>>,
        map: &Grid<Symbol>,
        suits: fn(Tile) -> bool,
    ) -> Result<Cell, ArenaError> {
        let fault = match at.get_ref()[..] {
            [row, col] => {
                let cell = Cell::new(row, col);
                match map.get(cell) {
                    Some(symbol) if suits(symbol.at_worst()) => return Ok(cell),
                    Some(symbol) => Fault::NotOnGround { what, cell, found: symbol.character() },
                    None => Fault::Outside { what, cell },
                }
            }
            _ => Fault::Syntax("`at` is a row and a column, such as [1, 3]".to_owned()),
        };
        Err(self.blame(at.span().start, fault))
    }

    fn number(
        &self,
        key: &'static str,
        value: Option<&Spanned<i64>>,
        range: RangeInclusive<i64>,
    ) -> Result<Option<i64>, ArenaError> {
        let Some(value) = value else { return Ok(None) };
        let (found, least, most) = (*value.get_ref(), *range.start(), *range.end());
        if range.contains(&found) {
            Ok(Some(found))
        } else {
            Err(self.blame(value.span().start, Fault::OutOfRange { key, found, least, most }))
        }
    }
}
