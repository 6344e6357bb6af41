//! `bomber analyze`

use std::{collections::BTreeMap, path::PathBuf};

use serde::Serialize;

use super::{
    arguments::check_cell,
    output::{Failure, Format, counted, draw_grid, list_cells},
};
use crate::bomber::{
    analysis::{Analysis, Blast},
    arena::{Symbol, map_rows, open_arena},
    sim::prelude::*,
};

/// Play an arena's bombs out, and show the danger and a safe path at one moment
#[derive(clap::Args)]
pub struct Command {
    /// A built-in name such as demo, or a file
    #[arg(default_value = "classic")]
    arena: PathBuf,
    /// The moment for the danger and the path, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = 0)]
    at: u32,
    /// Where the path starts, as ROW,COLUMN
    #[arg(long, value_name = "CELL", requires = "to")]
    from: Option<Cell>,
    /// Where the path ends
    #[arg(long, value_name = "CELL", requires = "from")]
    to: Option<Cell>,
    /// Settles chance bricks and mortars
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

#[derive(Serialize)]
struct Report {
    explosions: Vec<Explosion>,
    map_after: Vec<String>,
    danger: Vec<Cell>,
    path: Option<Vec<Cell>>,
}

#[derive(Serialize)]
struct Explosion {
    ms: u64,
    at: Cell,
    cells: Vec<Cell>,
    /// Where the explosion was that cut its fuse short.
    set_off_by: Option<Cell>,
}

impl Command {
    pub fn run(self, format: Format) -> Result<(), Failure> {
        let arena = open_arena(&self.arena, self.seed)?;
        let ends = self.from.zip(self.to);
        if let Some((from, to)) = ends {
            check_cell("--from", from, arena.size())?;
            check_cell("--to", to, arena.size())?;
        }
        let analysis = Analysis::of(arena.clone(), Tick::from_ms(self.at), self.seed);
        let map_after = Grid::from_fn(arena.size(), |cell| match arena.map[cell] {
            spawn @ Symbol::Spawn(_) => spawn,
            _ => Symbol::Tile(analysis.tiles_after[cell]),
        });
        let places: BTreeMap<Id, Cell> = analysis.blasts.iter().map(|blast| (blast.id, blast.at)).collect();
        let explosion = |blast: &Blast| Explosion {
            ms: blast.tick.ms(),
            at: blast.at,
            cells: blast.cells.clone(),
            set_off_by: blast.lit_by.and_then(|id| places.get(&id).copied()),
        };
        let report = Report {
            explosions: analysis.blasts.iter().map(explosion).collect(),
            map_after: map_rows(&map_after),
            danger: analysis.forecast.danger(),
            path: ends.and_then(|(from, to)| analysis.safe_path(from, to)),
        };
        format.print(&report, || {
            let mut lines = vec![counted(report.explosions.len(), "explosion")];
            let describe = |blast: &Explosion| {
                let cause = blast.set_off_by.map_or("its fuse".to_owned(), |cell| cell.to_string());
                format!(
                    "{:>7} ms  at {:<5}  set off by {cause:<8}  burns {}",
                    blast.ms,
                    blast.at,
                    list_cells(&blast.cells)
                )
            };
            lines.extend(report.explosions.iter().map(describe));
            let picture = draw_moment(&analysis, report.path.as_deref());
            lines.push(format!("\nAt {} ms (@ bomb, ! danger, * path)\n{picture}", self.at));
            lines.push(format!("Danger: {}", list_cells(&report.danger)));
            lines.extend(ends.map(|(from, to)| match &report.path {
                Some(path) => format!("Safe path of {}: {}", counted(path.len() - 1, "step"), list_cells(path)),
                None => format!("No safe path from {from} to {to}"),
            }));
            lines.push(format!(
                "\nAfter the last explosion\n{}",
                draw_grid(&map_after.map(|symbol| symbol.character()))
            ));
            lines
        })
    }
}

fn draw_moment(analysis: &Analysis, path: Option<&[Cell]>) -> String {
    let mut picture = analysis.moment.tiles.map(|&tile| Symbol::Tile(tile).character());
    analysis.forecast.danger().into_iter().for_each(|cell| picture[cell] = '!');
    path.into_iter().flatten().for_each(|&cell| picture[cell] = '*');
    analysis.moment.bombs.iter().filter(|bomb| bomb.motion.is_grounded()).for_each(|bomb| picture[bomb.at] = '@');
    draw_grid(&picture)
}
