//! What bots do in a given picture, and how they fare over many rounds.

use fuseflood::{
    bomber::{
        ai::bots::Level,
        arena::{ItemKind, Tile, built_in},
        play::{Controller, Game, RoundConfig},
        sim::{
            bodies::Team,
            bombs::Bomb,
            bricks::Hides,
            items::skull::{Curse, Cursed},
            position::Position,
            setup::Chance,
            time::Tick,
        },
        tournament::{self, Standings},
    },
    grid::Cell,
};
use strum::VariantArray;

use super::scene::{Scene, bomb};

fn standings(levels: &[Level], rounds: u32, teams: bool) -> Standings {
    let config = |seed| {
        let mut config = RoundConfig::battle(
            built_in("classic", 0).unwrap(),
            levels.iter().copied().map(Controller::Bot).collect(),
            seed,
        );
        config.setup.entrants.iter_mut().filter(|_| teams).for_each(|entrant| entrant.team.0 %= 2);
        config
    };
    tournament::play(rounds, 77, false, &Default::default(), config, || {})
}

#[test]
fn bots_dig_and_survive_it() {
    for level in [Level::Easy, Level::Normal] {
        let mut scene = Scene::with_bot("1.+.+ .####", level);
        assert!(!scene.wait(1200).game.survey().tiles.values().contains(&Tile::Brick), "{level:?}");
        assert_eq!(scene.death(1), None);
    }
}

#[test]
fn a_bot_collects_items_and_blasts_skulls() {
    let mut scene = Scene::with_bot("x1..b ####f", Level::Normal);
    scene.wait(66).shows("x.... ####1").wait(400);
    assert_eq!((scene.game.survey().items, scene.get::<Cursed>(1), scene.death(1)), (vec![], None, None));
}

#[test]
fn a_bot_attacks() {
    let mut scene = Scene::with_bot("1.... .#.#. ....2", Level::Normal);
    assert_eq!((scene.wait(400).death(1).is_some(), scene.death(2).is_some()), (false, true));
}

#[test]
fn a_bot_refuses_to_bomb_in_a_dead_end() {
    let mut scene = Scene::with_bot("#1.+", Level::Normal);
    for _ in 0..600 {
        assert_eq!(scene.wait(1).all::<Bomb>(), []);
    }
}

#[test]
fn a_bot_escapes_danger_that_only_a_chain_reveals() {
    let mut scene = Scene::with("@.... ##.## ##.## ##.## ##1.#", |config| {
        config.controllers[0] = Controller::Bot(Level::Normal);
        config.setup.arena.bombs.push(bomb(Cell::new(0, 2), 6, 2400));
    });
    scene.until(192).shows("***** ##*## ##*## ##*## ##*1#");
}

#[test]
fn a_bot_spares_a_teammate_who_could_not_get_away() {
    let bombs_laid = |team: Team| {
        let mut scene = Scene::with("2#### 1+### .#### ...##", |config| {
            config.controllers[0] = Controller::Bot(Level::Normal);
            config.setup.entrants[1].team = team;
        });
        (0..300).any(|_| !scene.wait(1).all::<Bomb>().is_empty())
    };
    assert_eq!([Team(0), Team(1)].map(bombs_laid), [false, true]);
}

const SHARP: [Level; 4] = [Level::Normal, Level::Hard, Level::Expert, Level::Master];
const YARD: &str = "1....+. .#.#.#+ ....+.. .#.#+#. ..+....";

#[test]
fn a_bot_digs_with_every_item_and_lives() {
    for (&kind, level) in ItemKind::VARIANTS.iter().flat_map(|kind| SHARP.map(|level| (kind, level))) {
        let mut scene = Scene::with(YARD, |config| {
            config.controllers[0] = Controller::Bot(level);
            config.setup.entrants[0].kit = vec![kind];
        });
        assert!(!scene.wait(1800).game.survey().tiles.values().contains(&Tile::Brick), "{kind:?}");
        assert_eq!(scene.death(1), None, "{kind:?}");
    }
}

#[test]
fn a_bot_lives_through_every_curse() {
    for (&curse, level) in Curse::VARIANTS.iter().flat_map(|curse| SHARP.map(|level| (curse, level))) {
        let mut scene = Scene::with_bot(YARD, level);
        scene.set(1, Cursed { curse, until: Tick(600) });
        assert_eq!(scene.wait(900).death(1), None, "{curse:?}");
    }
}

#[test]
fn a_bot_digs_among_every_tile_and_lives() {
    for picture in ["1~~~~O ~#~#~# ~~~~~+", "1.O... .O..O+ ....O.", "1.>..+ .#.#.# ..<.v.", "1.m..+ .#.#.# ....m."] {
        let mut scene = Scene::with_bot(picture, Level::Normal);
        assert!(!scene.wait(1800).game.survey().tiles.values().contains(&Tile::Brick), "{picture}");
        assert_eq!(scene.death(1), None, "{picture}");
    }
}

#[test]
fn a_bot_cannot_see_under_bricks_or_into_the_dice() {
    let config = RoundConfig::battle(
        built_in("classic", 0).unwrap(),
        Level::VARIANTS[2..].iter().copied().map(Controller::Bot).collect(),
        9,
    );
    let (mut honest, mut stripped) = (Game::new(&config), Game::new(&config));
    let hiding: Vec<_> = stripped
        .world
        .query_filtered::<bevy::prelude::Entity, bevy::prelude::With<Hides>>()
        .iter(&stripped.world)
        .collect();
    hiding.into_iter().for_each(|tile| _ = stripped.world.entity_mut(tile).remove::<Hides>());
    stripped.world.resource_mut::<Chance>().seed();
    let places = |game: &mut Game| game.survey().bodies.iter().map(|body| body.position).collect::<Vec<Position>>();
    while honest.survey().items.is_empty() {
        assert_eq!(places(&mut honest), places(&mut stripped));
        honest.step();
        stripped.step();
    }
    assert!(honest.now() > Tick(180));
}

#[test]
fn each_level_beats_the_one_below() {
    for pair in [[Level::Easy, Level::Random], [Level::Normal, Level::Easy]] {
        let tallies = standings(&pair, 30, false).tallies;
        assert!(tallies[0].wins >= 21, "{pair:?}: {tallies:?}");
    }
    // The upper levels draw some rounds, so they are held to 70% of the decided ones.
    for pair in [[Level::Hard, Level::Normal], [Level::Expert, Level::Hard]] {
        let tallies = standings(&pair, 60, false).tallies;
        assert!(3 * tallies[0].wins >= 7 * tallies[1].wins && tallies[0].wins > 30, "{pair:?}: {tallies:?}");
    }
}

#[test]
fn normal_makes_steady_progress_against_idle_and_does_not_kill_itself() {
    let standings = standings(&[Level::Normal, Level::Idle], 30, false);
    assert_eq!((standings.tallies[0].kills, standings.tallies[0].self_kills), (30, 0));
    assert!(standings.ticks / 30 < 60 * 60, "{} ticks a round", standings.ticks / 30);
}

#[test]
fn teams_of_normal_kill_far_more_opponents_than_friends() {
    let tallies = standings(&[Level::Normal; 4], 30, true).tallies;
    let (kills, team_kills) = tallies.iter().fold((0, 0), |sum, tally| (sum.0 + tally.kills, sum.1 + tally.team_kills));
    assert!(team_kills * 4 < kills, "{tallies:?}");
}

#[test]
fn the_upper_levels_beat_idle_and_never_kill_themselves() {
    for level in [Level::Hard, Level::Expert] {
        let tallies = standings(&[level, Level::Idle], 12, false).tallies;
        assert_eq!((tallies[0].wins, tallies[0].self_kills), (12, 0), "{level:?}");
    }
}
