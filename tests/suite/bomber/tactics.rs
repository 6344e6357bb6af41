//! What the upper levels do at close quarters. Player 1 is the bot.

use fuseflood::{
    bomber::{
        ai::{
            bitboard::Window,
            bots::{Bot, Level},
            forecast::Forecast,
            freedom::{Outlook, Start},
            route::Reach,
        },
        arena::ItemKind,
        play::Controller,
        sim::{
            bodies::Team,
            bombs::Bomb,
            harm::Cause,
            items::Powers,
            time::{Tick, Ticks},
        },
    },
    ecs::Dice,
    grid::{Cell, CellSet, Size},
};

use super::scene::{Scene, bomb};

const UPPER: [Level; 2] = [Level::Hard, Level::Expert];

fn duel(picture: &str, level: Level, kit: &[ItemKind], rival: Controller) -> Scene {
    Scene::with(picture, |config| {
        config.controllers[..2].copy_from_slice(&[Controller::Bot(level), rival]);
        config.setup.entrants[0].kit = kit.to_vec();
    })
}

fn disarm(scene: &mut Scene, number: u8) {
    let powers = scene.get(number).unwrap();
    scene.set(number, Powers { bombs: 0, ..powers });
}

fn killed_by_the_bot(scene: &mut Scene) -> bool {
    scene.death(1).is_none() && scene.death(2) == Some(Cause::Flame(scene.get(1)))
}

#[test]
fn it_escapes_a_chain() {
    for level in UPPER {
        let mut scene = Scene::with("@.... ##.## ##.#2 ##.## ##1.#", |config| {
            config.controllers[0] = Controller::Bot(level);
            config.setup.tuning.bombs.start = 0;
            config.setup.arena.bombs.push(bomb(Cell::new(0, 2), 6, 2400));
        });
        scene.until(192).shows("***** ##*## ##*#2 ##*## ##*1#");
    }
}

#[test]
fn it_refuses_a_dead_end_that_a_rival_could_seal_and_enters_one_that_nobody_can() {
    let takes_the_item = |level, is_armed: bool| {
        let mut scene = duel("##f## ##.## ..1.. .#2#. .....", level, &[], Controller::Human);
        disarm(&mut scene, 1);
        if !is_armed {
            disarm(&mut scene, 2);
        }
        scene.wait(240).get::<Powers>(1).unwrap().power == 3
    };
    for level in UPPER {
        assert_eq!([takes_the_item(level, true), takes_the_item(level, false)], [false, true], "{level:?}");
    }
    assert!(takes_the_item(Level::Normal, true));
}

#[test]
fn it_seals_an_opponent_in() {
    for level in UPPER {
        let mut scene = duel("##2## ##.## ...1. .#.#. .....", level, &[], Controller::Human);
        assert!(
            ["##2## ##.## ..@", "##2## ##@## "].iter().any(|sealed| scene
                .until(60)
                .picture()
                .join(" ")
                .starts_with(sealed)),
            "{level:?}"
        );
        assert!(killed_by_the_bot(scene.wait(200)), "{level:?}");
    }
}

#[test]
fn it_spares_a_teammate_who_is_in_the_same_trap() {
    for level in UPPER {
        let mut scene = Scene::with("##2## ##3## ...1. .#.#. .....", |config| {
            config.controllers[0] = Controller::Bot(level);
            config.setup.entrants[2].team = Team(0);
        });
        for _ in 0..400 {
            let survey = scene.wait(1).game.survey();
            let reach =
                Reach::explore(&survey, &Forecast::of(&survey), survey.bodies.last().unwrap(), Ticks(0), |_| false);
            assert!(reach.refuges().next().is_some(), "{level:?}");
            if !scene.all::<Bomb>().is_empty() {
                break;
            }
        }
    }
}

#[test]
fn it_kicks_a_bomb_down_a_corridor_at_a_rival() {
    for level in UPPER {
        let mut scene = duel("#1@....2 ..###### ..######", level, &[ItemKind::Kick], Controller::Human);
        disarm(&mut scene, 1);
        assert_eq!((scene.until(200).death(1), scene.death(2).is_some()), (None, true), "{level:?}");
    }
}

#[test]
fn it_kicks_its_way_out_of_a_trap() {
    for level in UPPER {
        let mut scene = duel("1@.... ###.## 2#####", level, &[ItemKind::Kick], Controller::Human);
        assert_eq!(scene.until(230).death(1), None, "{level:?}");
    }
}

#[test]
fn it_throws_a_bomb_over_a_wall_at_a_rival() {
    for level in UPPER {
        let mut scene = duel("...... .#1#.# ##@### ###### ###### ##.2##", level, &[ItemKind::Throw], Controller::Human);
        assert_eq!((scene.until(200).death(1), scene.death(2).is_some()), (None, true), "{level:?}");
    }
}

#[test]
fn it_sets_off_a_remote_bomb_long_before_a_fuse_would() {
    for level in UPPER {
        assert!(
            killed_by_the_bot(
                duel("##2## ##.## ...1. .#.#. .....", level, &[ItemKind::Remote], Controller::Human).until(150)
            ),
            "{level:?}"
        );
    }
}

#[test]
fn it_sets_up_a_chain_that_gives_the_rival_no_time() {
    for level in UPPER {
        // On its own fuse, the bot's bomb would go off only after tick 300.
        let mut scene =
            Scene::with("#@##### .1....2 .######", |config| config.setup.entrants[0].kit = vec![ItemKind::Fire; 4]);
        let id = scene.get(1).unwrap();
        scene.until(125).set(1, Bot::new(level, 0, id));
        assert!(killed_by_the_bot(scene.until(200)), "{level:?}");
    }
}

#[test]
fn bitboard_neighbours_are_the_cells_that_touch() {
    let window = Window::around(Cell::new(30, 30), Size::new(64, 64));
    for cell in window.cells() {
        assert_eq!(window.bit(cell).neighbours(), window.bits(cell.neighbours()), "{cell}");
    }
}

/// The bitboards round against the player, so they may miss an escape but must never invent one.
#[test]
fn whoever_survives_on_the_bitboards_has_a_timed_route() {
    let (mut dice, mut survivors) = (Dice::new(8), 0);
    for _ in 0..600 {
        let mut tiles: Vec<char> = (0..49).map(|_| dice.pick(b".......##+").unwrap().into()).collect();
        tiles[24] = '1';
        let mut scene = Scene::with(&tiles.chunks(7).map(String::from_iter).collect::<Vec<_>>().join(" "), |config| {
            let arena = &mut config.setup.arena;
            let floor: Vec<Cell> = arena.map.cells_where(|symbol| symbol.at_worst().is_ground()).collect();
            arena.bombs =
                floor.into_iter().flat_map(|at| dice.percent(20).then(|| bomb(at, 3, dice.below(2000)))).collect();
        });
        let survey = scene.until(125).game.survey();
        let (forecast, me) = (Forecast::of(&survey), survey.bodies[0]);
        let outlook = Outlook::of(&survey, &forecast, Window::around(me.cell(), survey.tiles.size()));
        if outlook.freedom(Start { cell: me.cell(), from: Tick(126), speed: me.legs.speed }).dies.is_none() {
            survivors += 1;
            assert!(
                Reach::explore(&survey, &forecast, &me, Ticks(0), |_| false).refuges().next().is_some(),
                "{:?}",
                scene.picture()
            );
        }
    }
    assert!((100..580).contains(&survivors), "{survivors}");
}
