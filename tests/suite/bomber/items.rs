//! Each item, and how items come and go.

use fuseflood::{
    bomber::{
        arena::{ItemKind, Tile, built_in},
        play::{Controller, Game, RoundConfig},
        sim::{
            bodies::Intent,
            bombs::Bomb,
            bricks::Hides,
            items::{Item, Powers, hiding::Loot, shield::Invulnerable},
            position::Speed,
        },
    },
    ecs::At,
    grid::Direction::*,
};

use super::scene::Scene;

#[test]
fn bomb_gives_one_more_bomb() {
    let mut scene = Scene::new("1b...");
    scene
        .walk(1, Right, 1)
        .bomb(1)
        .walk(1, Right, 1)
        .bomb(1)
        .walk(1, Right, 1)
        .bomb(1)
        .walk(1, Right, 1)
        .shows(".@@.1");
}

#[test]
fn fire_gives_one_more_cell_of_flame() {
    Scene::new("1f.....").walk(1, Right, 1).bomb(1).walk(1, Right, 5).until(196).shows("*****.1");
}

#[test]
fn speed_gives_half_a_cell_a_second() {
    Scene::new("1s...........").walk(1, Right, 1).hold(1, Intent::walking(Some(Right)), 120).shows("..........1..");
}

#[test]
fn boosts_stop_at_their_caps() {
    let powers: Powers =
        Scene::with_kit("1", &[ItemKind::Bomb, ItemKind::Fire, ItemKind::Speed].repeat(20)).get(1).unwrap();
    assert_eq!((powers.bombs, powers.power, powers.speed), (8, 10, Speed::quarter_cells(8 * 4)));
}

#[test]
fn kick_slides_a_bomb_until_it_is_blocked() {
    Scene::new("1.@...+").walk(1, Right, 2).wait(40).shows(".1@...+");
    Scene::new("1k@...+").walk(1, Right, 2).wait(40).shows("..1..@+");
    Scene::new("1k@..2.").walk(1, Right, 2).wait(40).shows("..1.@2.");
    Scene::new("1k@@...").walk(1, Right, 2).wait(40).shows(".1@@...");
}

#[test]
fn throw_sends_a_bomb_over_walls_to_the_next_free_cell() {
    Scene::new("1t@##..").walk(1, Right, 1).second(1).shows(".1.##..").wait(24).shows(".1.##@.");
    Scene::new("1t.+#+..").walk(1, Right, 1).bomb(1).second(1).wait(48).shows(".1.+#+@.");
    Scene::new(".1t@##").walk(1, Right, 1).second(1).wait(24).shows("@.1.##");
    Scene::new("1.@##..").walk(1, Right, 1).second(1).wait(24).shows(".1@##..");
}

#[test]
fn a_bomb_in_the_air_goes_off_only_when_it_lands() {
    let mut scene = Scene::new("1t@#....");
    scene.walk(1, Right, 1).until(170).second(1).until(194).shows(".1.#....").wait(1).shows(".1.#****");
}

#[test]
fn remote_bombs_wait_for_the_button() {
    let mut scene = Scene::new("1r....");
    scene.walk(1, Right, 1).bomb(1).walk(1, Right, 4).wait(600).shows(".@...1");
    scene.second(1).wait(1).shows("****.1");
}

#[test]
fn remote_bombs_still_chain_and_outlive_their_owner_by_one_fuse() {
    Scene::new("@.r1..").walk(1, Left, 1).bomb(1).walk(1, Right, 3).until(192).shows("*****1");
    let mut scene = Scene::with_kit("1..O", &[ItemKind::Remote]);
    scene.bomb(1).walk(1, Right, 3).wait(150);
    assert_eq!(scene.all::<Bomb>().len(), 1);
    assert_eq!(scene.wait(30).all::<Bomb>().len(), 0);
}

#[test]
fn pierce_burns_through_bricks() {
    Scene::new("...1p+++")
        .walk(1, Right, 1)
        .bomb(1)
        .walk(1, Left, 4)
        .until(196)
        .shows("1.*****+")
        .wait(30)
        .shows("1......+");
}

#[test]
fn shield_survives_one_hit_and_is_then_invulnerable_for_a_moment() {
    let mut scene = Scene::new("1h.@");
    scene.walk(1, Right, 1).until(209).shows(".1**");
    assert!(scene.get::<Invulnerable>(1).is_some());
    scene.bomb(1).until(400);
    assert!(scene.death(1).is_some());
}

#[test]
fn an_item_appears_when_the_flame_is_out_and_a_later_blast_destroys_it() {
    let mut scene = Scene::with("@+1... ##....", |config| config.setup.loot = Loot::Exactly(vec![ItemKind::Fire]));
    scene.until(209);
    assert_eq!(scene.all::<Item>(), []);
    scene.until(210).shows(".f1... ##....").bomb(1).walk(1, Right, 3).until(430).shows(".....1 ##....");
}

#[test]
fn a_dead_players_items_scatter() {
    let mut scene = Scene::new("1bfkO.....");
    let mut scattered: Vec<ItemKind> = scene.walk(1, Right, 4).all::<Item>().iter().map(|item| item.0).collect();
    scattered.sort_unstable();
    assert_eq!(scattered, [ItemKind::Bomb, ItemKind::Fire, ItemKind::Kick]);
}

#[test]
fn a_third_of_the_bricks_hide_an_item_and_every_spawn_gets_the_same_ones() {
    let mut per_corner = [0_i32; 4];
    for seed in 0..40 {
        let config = RoundConfig::battle(built_in("classic", 0).unwrap(), vec![Controller::Human; 4], seed);
        let mut world = Game::new(&config).world;
        let bricks = world.query::<&Tile>().iter(&world).filter(|&&tile| tile == Tile::Brick).count();
        let hidden: Vec<_> = world.query::<(&At, &Hides)>().iter(&world).map(|(at, hides)| (at.0, hides.0)).collect();
        assert!((30..=40).contains(&(100 * hidden.len() / bricks)), "{} of {bricks}", hidden.len());
        for &(cell, kind) in &hidden {
            assert_eq!(hidden.iter().filter(|other| other.1 == kind).count() % 4, 0);
            for (count, entrant) in per_corner.iter_mut().zip(&config.setup.entrants) {
                *count += i32::from(entrant.spawn.distance(cell) <= 8);
            }
        }
    }
    assert!(per_corner.iter().all(|count| (count - per_corner[0]).abs() * 5 < per_corner[0]), "{per_corner:?}");
}

#[test]
fn a_thrown_bomb_with_nowhere_to_land_is_given_back() {
    let mut scene = Scene::with_kit("#.1# ####", &[ItemKind::Throw]);
    assert_eq!(scene.bomb(1).second(1).wait(60).all::<Bomb>().len(), 0);
    scene.bomb(1).walk(1, Left, 1).shows("#1@# ####");
}
