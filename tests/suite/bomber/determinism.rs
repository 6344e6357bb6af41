//! The forecast against the systems, and saved games against unsaved ones.

use fuseflood::{
    bomber::{
        ai::{bots::Level, forecast::Forecast},
        analysis::{Analysis, Blast},
        arena::{ItemKind, MonsterKind, PlacedMonster, Symbol, Tile, generate},
        play::{Controller, Game, RoundConfig, SavedGame},
        sim::{
            bodies::Intent,
            fuse::Fuse,
            items::shield::Invulnerable,
            round::Goal,
            setup::Chance,
            time::{Tick, Ticks},
        },
    },
    ecs::Dice,
    grid::{Cell, Direction},
};
use proptest::prelude::*;
use strum::VariantArray;

use super::scene::{Scene, bomb};
use crate::support::{seeded, through_json};

/// Two players with every way of moving a bomb, on a small map of random tiles, flailing for a while.
fn turmoil(seed: u64) -> Scene {
    let mut dice = Dice::new(seed);
    let mut tiles: Vec<char> = (0..49).map(|_| dice.pick(b"...............#+++O^>v<m").unwrap().into()).collect();
    (tiles[16], tiles[32]) = ('1', '2');
    let picture: Vec<String> = tiles.chunks(7).map(String::from_iter).collect();
    let mut scene = Scene::with(&picture.join(" "), |config| {
        for entrant in &mut config.setup.entrants {
            entrant.kit = [ItemKind::Bomb; 4].into();
            entrant.kit.extend(ItemKind::VARIANTS.iter().filter(|_| dice.percent(50)));
        }
        config.setup.time = dice.percent(30).then_some(Ticks(100));
        config.setup.rules.mortars_stop_fuses = seed.is_multiple_of(3);
    });
    for _ in 0..5 + dice.below(25) {
        for number in [1, 2] {
            let intent = Intent {
                walk: dice.pick(&Direction::ALL),
                bomb: dice.percent(40),
                second: dice.percent(15),
                ..Intent::default()
            };
            scene.set(number, intent).set(number, Invulnerable { until: Tick::NEVER });
        }
        scene.wait(9);
    }
    scene.set(1, Intent::default()).set(2, Intent::default()).wait(1);
    scene
}

/// Bots, monsters and a row of bombs that chain at the three-second mark, on a generated arena.
fn melee(seed: u64) -> RoundConfig {
    let mut arena = generate(seed);
    for col in 5..12 {
        arena.map[Cell::new(6, col)] = Symbol::Tile(Tile::Floor);
        arena.bombs.push(bomb(Cell::new(6, col), 1, (col as u32 - 5) * 400));
    }
    let mut dice = Dice::new(seed);
    arena.monsters = arena.spawns()[6..]
        .iter()
        .map(|&at| PlacedMonster { at, kind: dice.pick(MonsterKind::VARIANTS).unwrap() })
        .collect();
    let mut config = RoundConfig::battle(arena, Level::VARIANTS.iter().copied().map(Controller::Bot).collect(), seed);
    config.setup = config.setup.without_countdown();
    (config.setup.goal, config.setup.time) = (Goal::Endless, Some(Ticks(700)));
    config
}

proptest! {
    #![proptest_config(seeded(400))]

    /// The forecast supposes that nobody acts, and cannot know where a mortar will aim a bomb that
    /// is not yet in it. It must be exact until the first of those two things happens.
    #[test]
    fn the_forecast_equals_what_the_systems_then_do(seed: u64) {
        let mut scene = turmoil(seed);
        let start = scene.game.survey();
        let forecast = Forecast::of(&start);
        let dice_before = through_json(scene.game.world.resource::<Chance>());
        for _ in 0..235 {
            let now = scene.wait(1).game.now();
            let survey = scene.game.survey();
            let stood_still = survey.bodies.iter().map(|body| body.cell()).eq(start.bodies.iter().map(|body| body.cell()));
            if !stood_still || **scene.game.world.resource::<Chance>() != *dice_before {
                break;
            }
            let foreseen = forecast.explosions.iter().filter(|explosion| explosion.tick == now);
            let foreseen = foreseen.map(|explosion| (now, explosion.at, explosion.cells.clone()));
            let blasts = scene.game.last_blasts().into_iter().map(|Blast { tick, at, cells, .. }| (tick, at, cells));
            prop_assert_eq!(Vec::from_iter(blasts), Vec::from_iter(foreseen));
            for cell in start.tiles.cells_where(|&tile| tile != Tile::Steel) {
                let is_deadly = survey.tile(cell) == Tile::Steel || survey.flames.iter().any(|&(burning, _)| burning == cell);
                prop_assert_eq!(forecast.burns(cell).iter().any(|span| span.contains(&now)), is_deadly, "{} at {:?}", cell, now);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_game_saved_in_mid_chain_goes_on_the_same_in_a_fresh_world(seed: u64, saved_at in 181..215_u32) {
        let mut straight = Game::new(&melee(seed));
        (0..saved_at).for_each(|_| straight.step());
        prop_assert!(straight.world.query::<&Fuse>().iter(&straight.world).any(|fuse| fuse.lit_by.is_some()));
        let mut hopping = Game::default();
        through_json(&SavedGame::capture(&mut straight.world)).restore(&mut hopping.world);
        // Hopping on again and again tries the later states too: items, bosses and sudden death.
        for _ in 0..8 {
            for game in [&mut straight, &mut hopping] {
                (0..131).for_each(|_| game.step());
            }
            prop_assert_eq!(hopping.hash(), straight.hash());
            let saved = SavedGame::capture(&mut hopping.world);
            hopping = Game::default();
            saved.restore(&mut hopping.world);
        }
    }

    #[test]
    fn shuffling_the_bombs_changes_no_blast(seed: u64) {
        let mut arena = generate(seed);
        arena.map = arena.map.map(|&symbol| if symbol.at_worst().is_wall() { symbol } else { Symbol::Tile(Tile::Floor) });
        let mut dice = Dice::new(seed);
        let floor: Vec<Cell> = arena.map.cells_where(|symbol| symbol.at_worst() == Tile::Floor).collect();
        arena.bombs = floor.into_iter().map(|at| bomb(at, 1 + dice.below(5) as u8, 200 * dice.below(9))).collect();
        let mut blasts = || {
            dice.shuffle(&mut arena.bombs);
            let blasts = Analysis::of(arena.clone(), Tick::START, seed).blasts;
            Vec::from_iter(blasts.into_iter().map(|Blast { tick, at, cells, .. }| (tick, at, cells)))
        };
        prop_assert_eq!(blasts(), blasts());
    }
}

#[test]
fn a_world_that_has_held_other_rounds_plays_the_same_as_a_new_one() {
    let mut used = Game::new(&melee(1));
    (0..900).for_each(|_| used.step());
    used.load(&melee(2));
    let mut fresh = Game::new(&melee(2));
    for _ in 0..900 {
        used.step();
        fresh.step();
    }
    assert_eq!(used.hash(), fresh.hash());
}

#[test]
fn the_checksum_tells_two_components_of_one_shape_apart() {
    use fuseflood::bomber::sim::{SavedState, items::shield::Invulnerable, prelude::*};
    let checksum = |scene: &mut super::scene::Scene| SavedState::capture(&mut scene.game.world).checksum();
    let [mut first, mut second] = ["1.2"; 2].map(super::scene::Scene::new);
    assert_ne!(checksum(first.set(1, Shield { hits: 1 })), checksum(second.set(1, Invulnerable { until: Tick(1) })));
}
