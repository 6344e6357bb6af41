//! `bomber arena`

use std::path::PathBuf;

use serde::Serialize;

use super::output::{Failure, Format, counted, draw_grid, list_cells};
use crate::{
    bomber::arena::{flaws, map_rows, open_arena},
    grid::Cell,
    store::printable,
};

/// Check an arena and draw it
#[derive(clap::Args)]
pub struct Command {
    /// A built-in name, a TOML file, a bare map, or Granatier's XML or .desktop file
    #[arg(default_value = "classic")]
    arena: PathBuf,
    /// Shapes the arena named random
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

#[derive(Serialize)]
struct Report<'a> {
    name: &'a str,
    author: Option<&'a str>,
    map: Vec<String>,
    spawns: Vec<Cell>,
    warnings: Vec<String>,
}

impl Command {
    pub fn run(self, format: Format) -> Result<(), Failure> {
        let arena = open_arena(&self.arena, self.seed)?;
        // The map has the spawns' numbers; like every list of cells, this one is in reading order.
        let mut spawns = arena.spawns();
        spawns.sort_unstable();
        let warnings = flaws(&arena).iter().map(ToString::to_string).collect();
        let report =
            Report { name: &arena.name, author: arena.author.as_deref(), map: map_rows(&arena.map), spawns, warnings };
        format.print(&report, || {
            let credit = report.author.map(|author| format!(", by {author}")).unwrap_or_default();
            let mut lines = vec![
                printable(&format!("{}{credit} ({})", arena.name, arena.size())),
                draw_grid(&arena.map.map(|symbol| symbol.character())),
                format!("{}: {}", counted(report.spawns.len(), "spawn"), list_cells(&arena.spawns())),
            ];
            lines.extend(report.warnings.iter().map(|warning| format!("Warning: {warning}")));
            lines
        })
    }
}
