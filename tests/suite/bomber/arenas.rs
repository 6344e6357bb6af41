//! The built-in and generated arenas are fair.

use fuseflood::{
    bomber::{
        ai::bots::Level,
        analysis::Analysis,
        arena::{Arena, Flaw, Symbol, Tile, built_in, flaws, generate},
        play::{Controller, Game, RoundConfig},
        sim::{bombs::Bomb, harm::Dead, items::hiding::Loot, round::Goal, time::Tick},
    },
    grid::{Cell, Direction, Size},
};

use super::scene::{arena, battlegrounds};

fn playable() -> Vec<Arena> {
    battlegrounds().map(|name| built_in(name, 0).unwrap()).collect()
}

#[test]
fn there_are_over_twelve_arenas_and_several_for_eight() {
    assert!(playable().len() > 12);
    assert!(playable().iter().filter(|arena| arena.spawns().len() == 8).count() > 3);
    let classic = built_in("classic", 0).unwrap();
    assert_eq!((classic.size(), classic.spawns().len()), (Size::new(13, 15), 4));
}

#[test]
fn flaws_are_found() {
    assert_eq!(flaws(&arena("1.?.2 ####.")), [Flaw::Doomed(Cell::new(0, 0))]);
    assert_eq!(flaws(&arena("1.O.2 ..#..")), [Flaw::Sealed(Cell::new(0, 4), Cell::new(0, 0))]);
}

#[test]
fn a_monster_on_or_beside_a_spawn_is_a_flaw_that_names_its_cell() {
    let text = include_str!("../../inputs/monster-on-spawn.toml");
    let warnings = |at: &str| -> Vec<String> {
        flaws(&Arena::from_toml("", &text.replace("[1, 1]", at)).unwrap()).iter().map(Flaw::to_string).collect()
    };
    assert_eq!(warnings("[1, 1]"), ["the spawn at 1,1 starts within a step of the monster at 1,1"]);
    assert_eq!(warnings("[3, 4]"), ["the spawn at 3,5 starts within a step of the monster at 3,4"]);
    assert!(warnings("[1, 3]").is_empty());
}

#[test]
fn in_the_chain_scenario_one_bomb_sets_off_all_the_others_link_by_link() {
    let chain = built_in("chain", 0).unwrap();
    let Analysis { blasts, forecast, .. } = Analysis::of(chain.clone(), Tick::START, 0);
    let mut ticks: Vec<Tick> = blasts.iter().map(|blast| blast.tick).collect();
    assert!(ticks.iter().eq(forecast.explosions.iter().map(|explosion| &explosion.tick)));
    assert_eq!(
        forecast.explosions.iter().filter(|explosion| explosion.lit_by.is_some()).count(),
        chain.bombs.len() - 1
    );
    ticks.dedup();
    assert_eq!(ticks, [150, 162, 174, 186, 198, 210].map(Tick));
}

/// Played out in the real game, with every chance brick laid.
#[test]
fn every_spawn_can_lay_a_first_bomb_and_survive_and_can_dig_to_every_other() {
    let mut game = Game::default();
    for arena in playable().into_iter().chain((1..12).map(generate)) {
        assert_eq!(flaws(&arena), [], "{}", arena.name);
        for spawn in arena.spawns() {
            let mut config = RoundConfig::battle(arena.clone(), vec![Controller::Bot(Level::Normal)], 0);
            config.setup = config.setup.without_countdown();
            let setup = &mut config.setup;
            (setup.goal, setup.loot, setup.entrants[0].spawn) = (Goal::Endless, Loot::Drawn(Vec::new()), spawn);
            setup.tuning.chance_brick_percent = 100;
            game.load(&config);
            let mut has_bombed = false;
            for _ in 0..330 {
                game.step();
                has_bombed |= game.now().0 < 120 && game.world.query::<&Bomb>().iter(&game.world).count() > 0;
            }
            assert!(
                has_bombed && game.world.query::<&Dead>().iter(&game.world).count() == 0,
                "{} from {spawn}",
                arena.name
            );
        }
    }
}

#[test]
fn generated_arenas_are_symmetric_fair_and_follow_their_seed() {
    let flipped = |symbol: Symbol, axis: [Direction; 2]| match symbol.at_worst() {
        Tile::Arrow(heading) if axis.contains(&heading) => Tile::Arrow(heading.opposite()),
        tile => tile,
    };
    for seed in 0..200 {
        let arena = generate(seed);
        assert_eq!(flaws(&arena), []);
        assert!(arena == generate(seed) && arena != generate(seed + 1));
        let Size { rows, cols } = arena.size();
        for (cell, &symbol) in arena.map.iter() {
            assert_eq!(
                flipped(arena.map[Cell::new(cell.row, cols - 1 - cell.col)], [Direction::Left, Direction::Right]),
                symbol.at_worst()
            );
            assert_eq!(
                flipped(arena.map[Cell::new(rows - 1 - cell.row, cell.col)], [Direction::Up, Direction::Down]),
                symbol.at_worst()
            );
        }
    }
}
