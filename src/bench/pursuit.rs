//! How long three monsters take to catch a faster runner, on `classic` without bricks.

use rayon::prelude::*;

use super::Figure;
use crate::{
    bomber::{
        ai::{
            route::Route,
            survey::{SeenBody, Survey},
        },
        arena::{PlacedMonster, Symbol, built_in},
        play::{Controller, Game, RoundConfig},
        sim::prelude::*,
    },
    ecs::Dice,
    grid::distances,
};

const GIVE_UP: Ticks = Ticks::from_seconds(60);
/// No monster starts nearer to the runner than this.
const HEAD_START: u32 = 5;

pub fn figures() -> Vec<Figure> {
    let [value, baseline] = [MonsterKind::Hunter, MonsterKind::Chaser].map(|kind| mean_ticks(kind, 1000..1400));
    vec![Figure {
        name: "three hunters catching a runner, mean".to_owned(),
        unit: "ticks",
        value,
        baseline_name: "three chasers as fast",
        baseline,
    }]
}

/// Each seed is a different set of starting cells.
pub fn mean_ticks(kind: MonsterKind, seeds: std::ops::Range<u64>) -> f64 {
    let rounds = (seeds.end - seeds.start) as f64;
    let total: u32 = seeds.into_par_iter().map_init(Game::default, |game, seed| chase(game, kind, seed).0).sum();
    f64::from(total) / rounds
}

fn chase(game: &mut Game, kind: MonsterKind, seed: u64) -> Tick {
    let mut arena = built_in("classic", 0).expect("it is built in");
    arena.map = arena.map.map(|&symbol| if symbol == Symbol::MaybeBrick { Symbol::FLOOR } else { symbol });
    let mut cells: Vec<Cell> = arena.map.cells_where(|symbol| symbol.at_worst() == Tile::Floor).collect();
    Dice::new(seed).shuffle(&mut cells);
    arena.monsters = cells
        .iter()
        .filter(|cell| cell.distance(cells[0]) >= HEAD_START)
        .take(3)
        .map(|&at| PlacedMonster { at, kind })
        .collect();

    let mut config = RoundConfig::battle(arena, vec![Controller::Human], seed);
    let setup = &mut config.setup;
    setup.goal = Goal::Hunt;
    setup.time = None;
    setup.entrants[0].spawn = cells[0];
    setup.tuning.countdown = Ticks(0);
    setup.tuning.monster_speeds.set(kind, setup.tuning.monster_speed(MonsterKind::Hunter));
    game.load(&config);
    while game.outcome().is_none() && game.now() < Tick::START + GIVE_UP {
        let walk = flee(&game.survey());
        for (_, mut intent) in game.world.query::<(&Player, &mut Intent)>().iter_mut(&mut game.world) {
            *intent = Intent::walking(walk);
        }
        game.step();
    }
    game.now()
}

/// Of the cells that it can get to before any monster, the runner heads for the one furthest from
/// them all. It thinks again on every tick.
fn flee(survey: &Survey) -> Option<Direction> {
    let (runners, monsters): (Vec<&SeenBody>, Vec<&SeenBody>) =
        survey.bodies.iter().partition(|body| body.player.is_some());
    let (me, size) = (runners[0], survey.tiles.size());
    let is_open = |cell| survey.is_walkable(cell, false);
    let from_monsters = distances(size, monsters.iter().map(|monster| monster.cell()), |cell, _| is_open(cell));
    let bitten_after = |cell: Cell| {
        monsters[0].legs.speed.time_for(from_monsters[cell].unwrap_or(0) as i32 * CELL - survey.tuning.monster_reach)
    };
    let mine = distances(size, [me.cell()], |cell, steps| {
        is_open(cell) && me.legs.speed.time_for(steps as i32 * CELL) < bitten_after(cell)
    });
    let refuge =
        mine.cells_where(Option::is_some).max_by_key(|&cell| (from_monsters[cell], std::cmp::Reverse(mine[cell])))?;
    let nearer = |cell: &Cell| {
        cell.neighbours()
            .into_iter()
            .filter(|&next| mine.get(next).is_some_and(|steps| steps.is_some() && *steps < mine[*cell]))
            .max_by_key(|&next| from_monsters[next])
    };
    let first = std::iter::successors(Some(refuge), nearer).find(|&cell| mine[cell] == Some(1));
    let mut step = Route::step(me.cell(), first.and_then(|first| me.cell().direction_to(first)));
    step.steer(me.position, me.legs.speed, Tile::Floor, survey.now, &survey.tuning)
}
