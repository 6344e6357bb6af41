//! The level that searches, the tempers, and bots that match the people.

use fuseflood::{
    bench::tempers::Habits,
    bomber::{
        ai::{
            bots::{Bot, Level, Temper},
            search::{Conclusion, Fate},
        },
        arena::built_in,
        play::{
            ArenaChoice, BomberRecords, Controller, Game, Inputs, Match, MatchPlan, RoundConfig, advance, player_bodies,
        },
        sim::prelude::*,
    },
    play::InProgress,
};

use super::scene::{Scene, bomb};
use crate::support::through_json;

/// Player 1 is `master`, and player 2 stands still.
fn duel(picture: &str, kit: &[ItemKind]) -> Scene {
    Scene::with(picture, |config| {
        config.controllers[0] = Controller::Bot(Level::Master);
        config.setup.entrants[0].kit = kit.to_vec();
    })
}

fn conclusion(scene: &mut Scene) -> Conclusion {
    scene.player(1).get::<Bot>().unwrap().conclusion().unwrap().clone()
}

#[test]
fn it_shuts_a_rival_in_a_dead_end_and_knows_it() {
    let mut scene = duel("2.1.. ###.# ###..", &[]);
    assert!((0..30).any(|_| conclusion(scene.wait(9)).moves[0].1.fate == Fate::Lethal));
    assert_eq!((scene.wait(300).death(1), scene.death(2).is_some()), (None, true));
}

#[test]
fn it_tells_which_moves_are_fatal() {
    let found = conclusion(duel("1.+", &[]).wait(9));
    assert_eq!(found.moves.len(), 4);
    assert!(
        found.moves.iter().all(|(chosen, worth)| (worth.fate == Fate::Fatal) == chosen.button.is_some()),
        "{found:?}"
    );
}

#[test]
fn it_kicks_or_throws_its_way_out() {
    for (kit, lives) in [(&[][..], false), (&[ItemKind::Kick], true), (&[ItemKind::Throw], true)] {
        let mut scene = Scene::with("1....... ##.#####", |config| {
            config.controllers[0] = Controller::Bot(Level::Master);
            config.setup.entrants[0].kit = kit.to_vec();
            config.setup.arena.bombs.push(bomb(Cell::new(0, 1), 2, 0));
        });
        assert_eq!(scene.wait(260).death(1).is_none(), lives, "{kit:?}");
    }
}

#[test]
fn it_throws_over_a_wall_at_a_rival() {
    let mut scene = duel("...1... .#####. ###.### ###.### ###2### ###.###", &[ItemKind::Throw]);
    assert_eq!((scene.wait(600).death(1), scene.death(2).is_some()), (None, true));
}

/// The rival is out of a throw's reach, or the bot would leave the bricks to attack it.
#[test]
fn it_digs_as_well_with_a_throw_as_without() {
    let bricks_left = |kit| {
        let mut scene =
            duel("1..+.+..#######2 .#.#+#+######### ..++++++######## .#+#+#+######### +++++++#########", kit);
        scene.wait(1200).picture().concat().matches('+').count()
    };
    let [without, with] = [&[][..], &[ItemKind::Throw]].map(bricks_left);
    assert!(without <= 14 && with <= without + 1, "{without} and {with} of 20");
}

#[test]
fn it_digs_a_sixth_more_than_expert_in_half_a_minute() {
    let dug = |level: Level, seed: u64| {
        let players = [level, Level::Idle].map(Controller::Bot).to_vec();
        let mut config = RoundConfig::battle(built_in("classic", 0).unwrap(), players, seed);
        config.setup = config.setup.without_countdown();
        let mut game = Game::new(&config);
        let bricks = |game: &mut Game| game.survey().tiles.cells_where(|&tile| tile == Tile::Brick).count();
        let before = bricks(&mut game);
        (0..1800).for_each(|_| game.step());
        before - bricks(&mut game)
    };
    let [master, expert] =
        [Level::Master, Level::Expert].map(|level| (0..64).map(|seed| dug(level, seed)).sum::<usize>());
    assert!(6 * master >= 7 * expert, "{master} and {expert}");
}

#[test]
fn it_keeps_from_a_rival_an_item_that_it_has_already() {
    let item_is_left = |rivals_kit: &[ItemKind]| {
        let mut scene = Scene::with("t....1.....+++2 .#.#.#.#.#.#### ...........####", |config| {
            config.controllers[0] = Controller::Bot(Level::Master);
            config.setup.entrants[0].kit = vec![ItemKind::Throw];
            config.setup.entrants[1].kit = rivals_kit.to_vec();
        });
        scene.wait(200).picture().concat().contains('t')
    };
    assert_eq!([&[][..], &[ItemKind::Throw]].map(item_is_left), [false, true]);
}

/// Behind the wall, the rival counts as near only if it can throw.
#[test]
fn with_a_rival_near_it_waits_beside_a_brick_that_is_about_to_break() {
    let ticks_beside = |rivals_kit: &[ItemKind]| {
        let mut scene = Scene::with("2######1... #######.#.# #######.@+#", |config| {
            config.controllers[0] = Controller::Bot(Level::Master);
            config.setup.entrants[1].kit = rivals_kit.to_vec();
        });
        (0..200).filter(|_| scene.wait(1).position(1).cell() == Cell::new(1, 9)).count()
    };
    let [near, far] = [&[ItemKind::Throw][..], &[]].map(ticks_beside);
    assert!(near > 150 && far < 50, "{near} and {far}");
}

#[test]
fn late_in_a_round_two_who_can_throw_keep_out_of_each_others_cell() {
    let percent_together = |kit: &[ItemKind]| {
        let mut together = Vec::new();
        for bombs in 0..4 {
            let mut scene = Scene::with("1.... .#.#. ..... .#.#. ....2", |config| {
                config.controllers.fill(Controller::Bot(Level::Master));
                let kit = [kit, &vec![ItemKind::Bomb; bombs]].concat();
                config.setup.entrants.iter_mut().for_each(|entrant| entrant.kit = kit.clone());
            });
            scene.game.world.resource_mut::<Clock>().now = Tick::from_ms(90_000);
            let look = |_| match scene.wait(5).game.survey().bodies[..] {
                [one, other] => Some(one.cell() == other.cell()),
                _ => None,
            };
            together.extend((0..180).map_while(look));
        }
        100 * together.iter().filter(|&&is_so| is_so).count() / together.len()
    };
    let [with, without] = [&[ItemKind::Throw][..], &[]].map(percent_together);
    assert!(2 * with < without, "{with}% and {without}%");
}

#[test]
fn it_shuns_a_dead_end_that_a_rival_could_shut() {
    let item_is_left = |picture| duel(picture, &[]).wait(60).picture().concat().contains('f');
    assert!(item_is_left("..1.2.. .#.#.#. .#f#.#. .###.#. ......."));
    assert!(!item_is_left("..1..#2 .#.#.## .#f#.#. .###.#. ......."));
}

#[test]
fn it_does_not_stand_beside_a_rival_doing_nothing() {
    for (arena, seed) in ["duel", "brawl"].into_iter().flat_map(|arena| (3..6).map(move |seed| (arena, seed))) {
        let players = [Level::Master, Level::Expert].map(Controller::Bot).to_vec();
        let mut game = Game::new(&RoundConfig::battle(built_in(arena, 0).unwrap(), players, seed));
        let mut last_bomb = Tick::START;
        while game.outcome().is_none() && game.now() < Tick::START + Ticks::from_seconds(80) {
            (0..20).for_each(|_| game.step());
            let survey = game.survey();
            if survey.bombs.iter().any(|seen| seen.bomb.owner.is_some_and(|owner| owner.seat == Seat(0))) {
                last_bomb = survey.now;
            }
            assert!(survey.now - last_bomb < Ticks::from_seconds(15), "{arena}, seed {seed}, {:?}", survey.now);
        }
    }
}

#[test]
fn it_thinks_again_when_a_moving_bomb_shuts_its_way() {
    let mut shut_ways = 0;
    for seed in 0..6 {
        let players = [Level::Master, Level::Expert].map(Controller::Bot).to_vec();
        let mut config = RoundConfig::battle(built_in("conveyor", 0).unwrap(), players, seed);
        config.setup.entrants.iter_mut().for_each(|entrant| entrant.kit = vec![ItemKind::Throw, ItemKind::Bomb]);
        let mut game = Game::new(&config);
        let (bot, _) = player_bodies(&mut game.world)[0];
        let next_cell = |game: &Game| game.world.get::<Bot>(bot).unwrap().conclusion()?.underway.next_cell();
        while game.outcome().is_none() && game.now() < Tick(2400) && game.world.get::<Dead>(bot).is_none() {
            let survey = game.survey();
            let shut =
                next_cell(&game).filter(|&cell| survey.bomb_at(cell).is_some_and(|seen| seen.fuse.laid < survey.now));
            let is_there = shut == Some(game.world.get::<Position>(bot).unwrap().cell());
            game.step();
            if shut.is_some() && !is_there {
                shut_ways += 1;
                assert_ne!(next_cell(&game), shut, "seed {seed}, {:?}", survey.now);
            }
        }
    }
    assert!(shut_ways > 0);
}

#[test]
fn four_masters_do_not_wait_for_sudden_death() {
    let deaths = |seed: u64| {
        let players = vec![Controller::Bot(Level::Master); 4];
        let mut game = Game::new(&RoundConfig::battle(built_in("classic", 0).unwrap(), players, seed));
        while game.outcome().is_none() && game.survey().closings.is_empty() {
            (0..60).for_each(|_| game.step());
        }
        4 - game.survey().bodies.len()
    };
    let deaths = (0..3).map(deaths).sum::<usize>();
    assert!(deaths >= 7, "{deaths} of the 9 that end three rounds");
}

/// Now and then it is shut in where its own blast would burn it.
#[test]
fn two_players_with_remotes_seldom_stand_for_long() {
    let stands = |&seed: &u64| {
        let players = [Level::Master, Level::Expert].map(Controller::Bot).to_vec();
        let mut config = RoundConfig::battle(built_in("duel", 0).unwrap(), players, seed);
        config.setup.entrants.iter_mut().for_each(|entrant| entrant.kit = vec![ItemKind::Remote, ItemKind::Bomb]);
        let mut game = Game::new(&config);
        (0..60).any(|_| {
            (0..60).for_each(|_| game.step());
            let survey = game.survey();
            let mut own = survey.bombs.iter().filter(|seen| seen.bomb.owner.is_some_and(|owner| owner.seat == Seat(0)));
            game.outcome().is_none() && own.any(|seen| survey.now - seen.fuse.laid > Ticks::from_seconds(15))
        })
    };
    assert!((0..6).filter(stands).count() <= 1);
}

#[test]
fn beside_a_monster_it_plays_without_the_search() {
    let mut scene = duel("1.... .#.#. ....W", &[]);
    assert!(scene.wait(30).player(1).get::<Bot>().unwrap().conclusion().is_none());
}

#[test]
fn each_temper_shows_in_its_own_habit() {
    let [brawler, collector, trapper] =
        [Temper::Brawler, Temper::Collector, Temper::Trapper].map(|temper| Habits::of(Level::Hard, temper, 10));
    assert!(brawler.attacks_a_minute() > 1.3 * collector.attacks_a_minute().max(trapper.attacks_a_minute()));
    assert!(collector.items_a_minute() > brawler.items_a_minute());
    assert!(trapper.harm_of_an_attack() > 1.3 * brawler.harm_of_an_attack());
}

#[test]
fn a_matching_bot_goes_up_a_level_for_each_win_and_down_for_each_loss() {
    let arena = ArenaChoice::Fixed(Box::new(built_in("duel", 0).unwrap()));
    let mut plan = MatchPlan::quick_battle(arena, &[Controller::Human, Controller::Bot(Level::Normal)], 9);
    let MatchPlan::Battle { options, .. } = &mut plan else { unreachable!() };
    options.matching = vec![Seat(1)];
    options.tempers = vec![Temper::Balanced, Temper::Trapper];
    let (mut battle, mut game, mut levels) = (Match::with_default_seats(plan), Game::default(), Vec::new());
    for losers in [&[0][..], &[1], &[1], &[0, 1], &[1], &[1], &[1], &[0], &[0]] {
        battle.begin_round(&mut game.world, 7);
        let bodies = player_bodies(&mut game.world);
        let bot = game.world.get::<Bot>(bodies[1].0).unwrap();
        assert_eq!(bot.temper, Temper::Trapper);
        levels.push(<&str>::from(bot.level));
        while !battle.settle(&mut game.world) {
            let intents = losers.iter().map(|&seat| (bodies[seat].1, Intent { resigns: true, ..Intent::default() }));
            advance(&mut game.world, Inputs { intents: intents.collect(), is_recorded: false });
        }
        // It is left and taken up again between any two rounds.
        let saved = through_json(&battle.to_saved(&mut game.world, true));
        saved.check().unwrap();
        battle = Match::resume(saved).unwrap();
    }
    assert_eq!(levels.join(" "), "easy easy normal hard hard expert master master expert");
    assert_eq!(through_json(game.world.resource::<BomberRecords>()).matched_level(), Level::Hard);
}
