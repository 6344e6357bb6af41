//! Each monster and boss. A slow one crosses a cell in 40 ticks.

use fuseflood::{
    bench::pursuit::mean_ticks,
    bomber::{
        ai::{forecast::Forecast, paths::SafeGround},
        arena::MonsterKind,
        sim::{
            bodies::Monster,
            harm::Cause,
            items::shield::Invulnerable,
            position::Speed,
            time::{Tick, Ticks},
        },
    },
    grid::Cell,
};

use super::scene::{Scene, bomb};

/// Its bombs have burned so long that their cells are dangerous from the first tick.
fn about_to_blow(picture: &str, seed: u64) -> Scene {
    Scene::with(picture, |config| (config.setup.tuning.fuse, config.setup.seed) = (Ticks(60), seed))
}

#[test]
fn a_chaser_takes_the_shortest_path_to_the_nearest_player_and_kills_by_touch() {
    let mut scene = Scene::new("2....C. #####.# ###1..#");
    scene.wait(80).shows("2...... #####.# ###1.C#").wait(80);
    assert_eq!(scene.death(1), Some(Cause::Monster(MonsterKind::Chaser)));
}

#[test]
fn a_chaser_goes_round_danger() {
    about_to_blow("##@## C...1 .###. .....", 1).wait(40).shows("##@## ....1 C###. .....");
}

#[test]
fn a_chaser_in_danger_steps_to_a_random_safe_neighbour() {
    let mut outcomes: Vec<String> =
        (0..12).map(|seed| about_to_blow("#.## .C.@ #.##", seed).wait(40).picture().join(" ")).collect();
    outcomes.sort();
    outcomes.dedup();
    assert_eq!(outcomes, ["#.## ...@ #C##", "#.## C..@ #.##", "#C## ...@ #.##"]);
}

#[test]
fn a_chaser_with_no_safe_neighbour_stays_and_dies() {
    about_to_blow("@C..", 1).until(59).shows("@C..").until(60).shows("***.");
}

#[test]
fn a_chaser_with_no_path_wanders() {
    Scene::new("1+C.").wait(40).shows("1+.C").wait(40).shows("1+C.");
}

#[test]
fn a_chaser_turns_back_from_a_bomb_laid_in_its_way() {
    let mut scene = Scene::with("1...C.", |config| config.setup.arena.bombs.push(bomb(Cell::new(0, 3), 1, 100)));
    scene.wait(55).shows("1..@.C");
}

#[test]
fn a_wanderer_ignores_players_and_bombs_and_turns_only_where_it_must() {
    about_to_blow("W... ###. #1#@", 1).wait(40).shows(".W.. ###. #1#@");
    Scene::new("W... ###. #1#.").wait(200).shows(".... ###. #1#W").wait(40).shows(".... ###W #1#.");
}

#[test]
fn a_drifter_passes_through_bricks_but_not_steel() {
    Scene::new("#D++1").wait(120).shows("#.+D1");
    Scene::new("#D#.1").wait(120).shows("#D#.1");
}

#[test]
fn a_hunter_is_faster_than_a_chaser() {
    Scene::new("H......1......C").wait(120).shows(".....H.1...C...");
}

#[test]
fn a_hunter_with_no_way_through_waits_at_the_brick() {
    Scene::new("..H..+1").wait(300).shows("....H+1");
}

#[test]
fn a_star_finds_paths_as_short_as_breadth_first_search() {
    let survey = about_to_blow("......+. .##.#... .#..#.#. ...@#... +#....#. ...#....", 1).game.survey();
    let ground = SafeGround { survey: &survey, forecast: &Forecast::of(&survey), through_bricks: false };
    let cells = survey.tiles.size().cells();
    for (from, to) in cells.clone().flat_map(|from| cells.clone().map(move |to| (from, to))) {
        assert_eq!(
            ground.astar_path(from, &[to]).map(|path| path.len()),
            ground.shortest_path(from, &[to]).map(|path| path.len())
        );
    }
}

#[test]
fn a_boss_takes_four_hits() {
    let mut scene = Scene::with("1#T.", |config| {
        config.setup.tuning.boss_brood = 0;
        config.setup.tuning.monster_speeds.set(MonsterKind::Toad, Speed(0));
        config.setup.arena.bombs = (0..4).map(|turn| bomb(Cell::new(0, 3), 2, turn * 4000)).collect();
    });
    scene.until(899).shows("1#T@").until(900).shows("1#**");
}

#[test]
fn the_toad_winds_up_and_calls_at_most_two_wanderers() {
    let mut scene = Scene::new("1#T....");
    let brood =
        |scene: &mut Scene| scene.all::<Monster>().iter().filter(|monster| monster.0 == MonsterKind::Wanderer).count();
    let winding_up = scene.until(361).picture();
    assert_eq!(scene.until(413).picture(), winding_up);
    assert_eq!(brood(scene.until(414)), 1);
    assert_eq!(brood(scene.until(3000)), 2);
}

#[test]
fn the_wraith_dashes_through_bricks_at_a_near_player() {
    let mut scene = Scene::with("R+++++1", |config| config.setup.tuning.boss_rest = Ticks(1));
    scene.set(1, Invulnerable { until: Tick::NEVER }).until(55).shows("R+++++1").wait(64).shows(".+++R+1");
}

#[test]
fn the_golem_lobs_a_bomb_at_every_player() {
    Scene::new("G#1.#2.").until(500).shows("G#1@#2@");
}

#[test]
fn hunters_split_up_to_close_both_exits_where_chasers_queue() {
    let ring = "HH....1 .#####. .......";
    Scene::new(&ring.replace('H', "C")).wait(120).shows("...CC.1 .#####. .......");
    let picture = Scene::new(ring).wait(96).picture();
    assert_eq!([&picture[0], &picture[2]].map(|row| row.matches('H').count()), [1, 1], "{picture:?}");
}

#[test]
fn a_hunter_times_its_way_past_a_bomb() {
    let ending = |fuse| {
        Scene::with("###@### H.....1", |config| config.setup.tuning.fuse = Ticks(fuse)).until(fuse).picture()[1].clone()
    };
    assert_eq!(ending(70), "..H*..1", "it waits for a flame that it cannot beat");
    assert_eq!(ending(125), "...*.H1", "it crosses danger when it will be out in time");
}

#[test]
fn a_pack_catches_a_faster_runner_far_sooner_than_chasers_do() {
    let [hunters, chasers] = [MonsterKind::Hunter, MonsterKind::Chaser].map(|kind| mean_ticks(kind, 0..12));
    assert!(hunters <= 0.7 * chasers, "{hunters} against {chasers} ticks");
}
