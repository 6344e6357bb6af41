//! A map in our own characters, inside an arena's TOML or as a file by itself.

use super::{Arena, ArenaError, Fault, MAX_SIDE, Symbol};
use crate::{
    grid::{Cell, Grid, Size},
    store::{Place, narrow},
};

impl Arena {
    /// Reads lines, each with its place. Indents, trailing spaces and blank lines are not part of the map.
    pub(super) fn from_map_lines<'t>(
        file: &str,
        start: Place,
        lines: impl Iterator<Item = (Place, &'t str)>,
    ) -> Result<Self, ArenaError> {
        let (mut symbols, mut size) = (Vec::new(), Size::new(0, 0));
        for (row, (first, line)) in lines.filter(|(_, line)| !line.trim().is_empty()).enumerate() {
            let indent = line.chars().take_while(|character| character.is_whitespace()).count();
            let place = |col: usize| Place { column: first.column + indent + col, ..first };
            for (col, found) in line.trim().chars().enumerate() {
                let fault = match Symbol::from_character(narrow(found)) {
                    _ if row.max(col) >= MAX_SIDE => Fault::Oversized,
                    None => Fault::UnknownCharacter { found, cell: Cell::new(row as i32, col as i32) },
                    Some(spawn @ Symbol::Spawn(number)) if symbols.contains(&spawn) => Fault::RepeatedSpawn(number),
                    Some(symbol) => {
                        symbols.push(symbol);
                        continue;
                    }
                };
                return Err(fault.at(file, place(col)));
            }
            let (found, expected) = (line.trim().chars().count(), size.cols as usize);
            if row > 0 && found != expected {
                return Err(Fault::Ragged { row, found, expected }.at(file, place(found.min(expected))));
            }
            size = Size::new(size.rows + 1, found as i32);
        }
        if symbols.is_empty() {
            return Err(Fault::EmptyMap.at(file, start));
        }
        let map = Grid::from_fn(size, |cell| symbols[(cell.row * size.cols + cell.col) as usize]);
        Ok(Self::named_after_file(file, start, map))
    }
}
