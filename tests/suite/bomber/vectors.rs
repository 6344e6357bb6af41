//! Results from a separate implementation of the rules.

use fuseflood::{
    bomber::{
        analysis::Analysis,
        arena::{Arena, Symbol, built_in, map_rows},
        sim::time::Tick,
    },
    grid::Cell,
};
use serde::Deserialize;

use super::scene::{arena, bomb};
use crate::support::vectors;

#[derive(Deserialize)]
struct Case {
    map: Vec<String>,
    bombs: Vec<CaseBomb>,
    at_ms: u32,
    from: Cell,
    to: Cell,
    explosions: Vec<Explosion>,
    map_after: Vec<String>,
    danger: Vec<Cell>,
    path_steps: Option<usize>,
}

#[derive(Deserialize)]
struct CaseBomb {
    at: Cell,
    power: u8,
    planted_ms: u32,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Explosion {
    ms: u64,
    at: Cell,
    cells: Vec<Cell>,
}

impl Case {
    fn arena(&self) -> Arena {
        let mut arena = arena(&self.map.join("\n"));
        arena.walk_through_bombs = true;
        arena.bombs =
            self.bombs.iter().map(|&CaseBomb { at, power, planted_ms }| bomb(at, power, planted_ms)).collect();
        arena
    }
}

fn cases() -> Vec<(usize, Case)> {
    vectors(include_str!("../../vectors/bomber.jsonl"))
}

#[test]
fn bomber_vectors_match_in_either_order_of_bombs() {
    for (line, case) in cases() {
        let mut reversed = case.arena();
        reversed.bombs.reverse();
        for arena in [case.arena(), reversed] {
            let analysis = Analysis::of(arena, Tick::from_ms(case.at_ms), 0);
            let explosions: Vec<_> = analysis
                .blasts
                .iter()
                .map(|blast| Explosion { ms: blast.tick.ms(), at: blast.at, cells: blast.cells.clone() })
                .collect();
            assert_eq!(explosions, case.explosions, "line {line}");
            assert_eq!(map_rows(&analysis.tiles_after.map(|&tile| Symbol::Tile(tile))), case.map_after, "line {line}");
            assert_eq!(analysis.forecast.danger(), case.danger, "line {line}");
            let path = analysis.safe_path(case.from, case.to);
            assert_eq!(path.as_ref().map(|path| path.len() - 1), case.path_steps, "line {line}");
            for step in path.iter().flat_map(|path| path.windows(2)) {
                assert!(step[0].distance(step[1]) == 1 && !case.danger.contains(&step[1]), "line {line}");
            }
        }
    }
}

#[test]
fn the_demo_arena_is_the_first_vector() {
    let (demo, first) = (built_in("demo", 0).unwrap(), cases()[0].1.arena());
    assert_eq!((demo.map, demo.bombs, demo.walk_through_bombs), (first.map, first.bombs, true));
}
