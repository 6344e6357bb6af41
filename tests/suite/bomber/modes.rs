//! Revenge and paint, and the bots that play them.

use fuseflood::{
    bomber::{
        ai::bots::Level,
        arena::built_in,
        play::{Controller, Game, InputLog, RoundConfig, RoundRecord, SavedGame, Tally},
        sim::{
            modes::{
                paint::{Painted, RESPAWN},
                revenge::{Cart, WAIT},
            },
            prelude::*,
            revival::PastDeaths,
        },
    },
    ecs::Dice,
    replay::{Recording, Replay},
};

use super::scene::{Scene, battlegrounds};
use crate::support::through_json;

const YARD: &str = "######### #1.O....# #.......# #...2...# #.......# #......3# #########";

fn in_mode(picture: &str, mode: BattleMode, seconds: u32) -> Scene {
    Scene::with(picture, |config| {
        config.setup.set_mode(Some(mode));
        config.setup.time = Some(Ticks::from_seconds(seconds));
    })
}

fn scores(scene: &mut Scene) -> [u32; 2] {
    [1, 2].map(|number| scene.get::<Score>(number).unwrap().0)
}

/// Player 1 has walked into the hole, and boarded above it.
fn riding() -> Scene {
    let mut scene = in_mode(YARD, BattleMode::Revenge, 60);
    scene.walk(1, Direction::Right, 2).wait(WAIT.0);
    assert_eq!(scene.get(1), Some(Cart(Position::centre_of(Cell::new(0, 3)))));
    scene
}

#[test]
fn flames_paint_the_ground_that_they_reach_and_a_later_one_paints_over() {
    let mut scene = in_mode("1.+.O.2 .#####. .#####. .#####.", BattleMode::Paint, 60);
    scene.bomb(1).walk(1, Direction::Down, 3).until(220);
    assert_eq!(scores(&mut scene), [5, 0]);
    scene.bomb(2).walk(2, Direction::Down, 3).until(440);
    assert_eq!(scores(&mut scene), [5, 4], "a hole takes no paint");
    scene.set(2, Position::centre_of(Cell::new(0, 3))).bomb(2).set(2, Position::centre_of(Cell::new(3, 6))).until(660);
    assert_eq!((scores(&mut scene), scene.all::<Painted>().len()), ([3, 7], 10));
}

#[test]
fn a_cell_that_two_sides_reach_in_one_tick_stays_as_it_was() {
    let mut scene = in_mode("1...2", BattleMode::Paint, 60);
    scene.set(2, Intent { bomb: true, ..Default::default() }).bomb(1).set(2, Intent::default()).until(190);
    assert_eq!(scores(&mut scene), [2, 2]);
}

#[test]
fn the_dead_come_back_at_their_spawn_without_their_items_and_the_most_floor_wins() {
    let mut scene = in_mode("1bb....#2", BattleMode::Paint, 10);
    scene.walk(1, Direction::Right, 2).bomb(1).until(212);
    assert!(scene.death(1).is_some() && scene.game.outcome().is_none());
    scene.wait(RESPAWN.0);
    assert_eq!(
        (scene.death(1), scene.position(1).cell(), scene.get::<Powers>(1).unwrap().bombs),
        (None, Cell::new(0, 0), 1)
    );
    assert_eq!(scene.until(600).game.outcome(), Some(Outcome::Won(Team(0))));
    let mut tallies = vec![Tally::default(); 2];
    Tally::add_round(&mut tallies, Outcome::Draw, [], &Death::all(&mut scene.game.world));
    assert_eq!((tallies[0].deaths, tallies[0].self_kills), (1, 1));
    assert_eq!(in_mode("1.2", BattleMode::Paint, 1).until(60).game.outcome(), Some(Outcome::Draw));
}

#[test]
fn a_cart_keeps_to_the_edge_and_goes_round_when_it_is_steered_across() {
    let mut scene = riding();
    let place = |scene: &mut Scene| scene.get::<Cart>(1).unwrap().0.cell();
    assert_eq!(place(scene.walk(1, Direction::Up, 2)), Cell::new(0, 3));
    assert_eq!(place(scene.walk(1, Direction::Right, 9)), Cell::new(0, 8));
    assert_eq!(place(scene.walk(1, Direction::Down, 2)), Cell::new(3, 8));
    assert_eq!(place(scene.walk(1, Direction::Left, 12)).col, 0);
}

#[test]
fn a_rider_lobs_one_bomb_at_a_time_near_or_far() {
    let bombs = |scene: &mut Scene| scene.game.survey().bombs.iter().map(|bomb| bomb.at).collect::<Vec<_>>();
    assert_eq!(bombs(riding().bomb(1).second(1).wait(30)), [Cell::new(3, 3)]);
    assert_eq!(bombs(riding().second(1).bomb(1).wait(30)), [Cell::new(5, 3)]);
}

#[test]
fn a_rider_who_kills_takes_the_victims_place_and_the_round_goes_on() {
    let mut scene = riding();
    scene.bomb(1).wait(125);
    assert_eq!((scene.death(1), scene.get::<Cart>(1), scene.position(1).cell()), (None, None, Cell::new(3, 4)));
    assert!(scene.death(2).is_some() && scene.game.outcome().is_none());
    assert!(scene.wait(WAIT.0).get::<Cart>(2).is_some() && scene.death(1).is_none());
}

#[test]
fn the_carts_leave_at_sudden_death_and_a_plain_battle_has_none() {
    assert_eq!(riding().until(3600).all::<Cart>(), []);
    assert_eq!(Scene::new(YARD).walk(1, Direction::Right, 2).wait(200).all::<Cart>(), []);
}

fn bots(arena: &str, levels: &[Level], mode: BattleMode, seconds: u32, seed: u64) -> RoundConfig {
    let controllers = levels.iter().copied().map(Controller::Bot).collect();
    let mut config = RoundConfig::battle(built_in(arena, seed).unwrap(), controllers, seed);
    config.setup = config.setup.without_countdown();
    config.setup.set_mode(Some(mode));
    config.setup.time = Some(Ticks::from_seconds(seconds));
    config
}

#[test]
fn bots_paint_most_of_an_open_floor_and_the_better_bot_paints_more() {
    let mut wins = 0;
    for seed in 0..6 {
        let mut game = Game::new(&bots("brawl", &[Level::Hard, Level::Easy], BattleMode::Paint, 60, seed));
        wins += u32::from(game.play_out() == Outcome::Won(Team(0)));
        let survey = game.survey();
        let painted = survey.paint.unwrap().cells_where(Option::is_some).count();
        assert!(2 * painted > survey.tiles.cells_where(|tile| tile.is_ground()).count(), "{painted}");
    }
    assert!(wins >= 5, "{wins}");
}

#[test]
fn a_riding_bot_finds_a_rival_who_stands_still() {
    for level in [Level::Easy, Level::Expert] {
        let mut scene = Scene::with(YARD, |config| {
            config.setup.set_mode(Some(BattleMode::Revenge));
            config.controllers[0] = Controller::Bot(level);
        });
        scene.set(1, Dead { since: Tick::START, cause: Cause::Hole }).until(360);
        assert_eq!(scene.game.world.resource::<PastDeaths>().0.len(), 1, "{level:?}");
    }
}

/// On every arena, with the invariants checked, through a saved state in the middle, and again from the replay.
#[test]
fn rounds_of_both_modes_end_and_play_again_to_the_same_hash() {
    for (seed, arena) in (0..).zip(battlegrounds()) {
        let mut dice = Dice::new(seed);
        let seats = built_in(arena, seed).unwrap().spawns().len().min(5);
        let levels: Vec<Level> =
            (0..seats).filter_map(|_| dice.pick(&[Level::Random, Level::Easy, Level::Normal, Level::Hard])).collect();
        for mode in [BattleMode::Revenge, BattleMode::Paint] {
            let config = bots(arena, &levels, mode, 25, seed);
            let mut game = Game::new(&config);
            game.world.init_resource::<InputLog>();
            while game.outcome().is_none() {
                game.step();
                assert_eq!(game.check_invariants(), Ok(()), "{arena} {mode:?}");
                if game.now() == Tick(900) {
                    let saved = through_json(&SavedGame::capture(&mut game.world));
                    (0..200).for_each(|_| game.step());
                    saved.restore(&mut game.world);
                }
            }
            let replay =
                through_json(&Replay::new(Recording::of_match(vec![RoundRecord::capture(&config, &mut game.world)])));
            assert_eq!(replay.verify(|| {}).unwrap().differs_in_round, None, "{arena} {mode:?}");
        }
    }
}

#[test]
#[ignore = "takes minutes; see docs/benchmarks.md"]
fn measure_the_bots_in_both_modes() {
    use rayon::prelude::*;
    const ROUNDS: u64 = 52;
    let arenas: Vec<&str> = battlegrounds().collect();
    let play = |levels: &[Level], mode, seconds, round: u64| {
        let arena = arenas[(round / 2) as usize % arenas.len()];
        let mut config = bots(arena, levels, mode, seconds, 4027 + round);
        config.setup.rotate_spawns(round as usize);
        let mut game = Game::new(&config);
        (game.play_out(), game)
    };
    for pair in [
        [Level::Easy, Level::Random],
        [Level::Normal, Level::Easy],
        [Level::Hard, Level::Normal],
        [Level::Expert, Level::Hard],
    ] {
        let paint = |round| {
            let (outcome, mut game) = play(&pair, BattleMode::Paint, 120, round);
            let cells: u32 = game.world.query::<&Score>().iter(&game.world).map(|score| score.0).sum();
            (u64::from(outcome == Outcome::Won(Team(0))), cells)
        };
        let (wins, cells): (Vec<u64>, Vec<u32>) = (0..ROUNDS).into_par_iter().map(paint).unzip();
        let (wins, cells) = (wins.iter().sum::<u64>(), cells.iter().sum::<u32>() / ROUNDS as u32);
        println!("paint, {pair:?}: the first wins {wins} of {ROUNDS}, with {cells} cells painted a round");
        assert!(cells > 0);
    }
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        let returns = |round| {
            play(&[level; 4], BattleMode::Revenge, 120, round)
                .1
                .world
                .get_resource::<PastDeaths>()
                .map_or(0, |past| past.0.len())
        };
        println!(
            "revenge, four {level:?}: {} returns in {ROUNDS} rounds",
            (0..ROUNDS).into_par_iter().map(returns).sum::<usize>()
        );
    }
}
