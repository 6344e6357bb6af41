//! The countdown, sudden death, and the ways in which a round ends.

use fuseflood::{
    bomber::{
        arena::ItemKind,
        sim::{
            bodies::{Intent, Team},
            bombs::Bomb,
            harm::Cause,
            items::{Item, shield::Invulnerable},
            position::Position,
            round::{Goal, Outcome},
            time::{Tick, Ticks},
        },
    },
    ecs::{At, spawn_piece},
    grid::{Cell, Direction::*},
};

use super::scene::Scene;

fn round(picture: &str, goal: Goal) -> Scene {
    Scene::with(picture, |config| config.setup.goal = goal)
}

/// The first steel lands on `tick`.
fn closing(picture: &str, tick: u32) -> Scene {
    Scene::with(picture, |config| config.setup.time = Some(Ticks(tick - config.setup.tuning.closing_warning.0)))
}

#[test]
fn nothing_moves_during_the_countdown() {
    let mut scene = Scene::with("1.@", |config| config.setup.tuning.countdown = Ticks(180));
    scene.hold(1, Intent { bomb: true, ..Intent::walking(Some(Right)) }, 180).shows("1.@");
    assert_eq!(scene.game.now(), Tick::START);
    scene.walk(1, Right, 1).shows(".1@");
}

#[test]
fn the_last_player_alive_wins_and_cannot_then_be_killed() {
    let mut scene = round("1@#2O", Goal::Battle);
    scene.walk(2, Right, 1).until(200).shows("1*#.O");
    assert_eq!(scene.game.outcome(), Some(Outcome::Won(Team(0))));
}

#[test]
fn a_team_wins_together() {
    let mut scene = Scene::with("1#2#3@", |config| {
        config.setup.goal = Goal::Battle;
        config.setup.entrants[1].team = Team(0);
    });
    assert_eq!(scene.until(179).game.outcome(), None);
    assert_eq!(scene.until(180).game.outcome(), Some(Outcome::Won(Team(0))));
}

#[test]
fn last_deaths_on_one_tick_are_a_draw() {
    assert_eq!(round("1@2", Goal::Battle).until(180).game.outcome(), Some(Outcome::Draw));
}

#[test]
fn a_hunt_is_won_when_the_monsters_are_dead_and_lost_when_the_players_are() {
    assert_eq!(round("1#@C", Goal::Hunt).until(180).game.outcome(), Some(Outcome::Cleared));
    assert_eq!(round("1..C", Goal::Hunt).until(180).game.outcome(), Some(Outcome::Lost));
}

#[test]
fn sudden_death_spirals_inwards_and_announces_each_cell() {
    let mut scene = closing(".... .+.. ....", 100);
    scene.until(99).shows(".... .+.. ....");
    assert_eq!(scene.game.survey().closings[0], (Tick(100), Cell::new(0, 0)));
    scene.until(100).shows("#... .+.. ....");
    scene.until(100 + 6 * 60).shows("#### .+.# ..##");
    scene.until(100 + 10 * 60).shows("#### ##.# ####");
}

#[test]
fn steel_lands_cleanly_on_every_mix_of_player_bomb_item_and_flame() {
    for mix in 0..16 {
        let [player, bomb, item, flame] = [1, 2, 4, 8].map(|bit| mix & bit != 0);
        let mut scene = closing(if flame { "1.@ ..# ..#" } else { "1.. ..# ..#" }, 185);
        scene.set(1, Invulnerable { until: Tick::NEVER }).until(100);
        scene.hold(1, Intent { bomb, ..Intent::default() }, 1);
        scene.walk(1, Down, if player { 0 } else { 2 }).until(184);
        if item {
            spawn_piece(&mut scene.game.world, (At(Cell::new(0, 0)), Item(ItemKind::Fire)));
        }
        scene.until(185);
        assert!(scene.picture()[0].starts_with('#'), "mix {mix}");
        assert_eq!((scene.all::<Bomb>().len(), scene.all::<Item>().len()), (0, 0), "mix {mix}");
        assert_eq!(scene.death(1), player.then_some(Cause::Steel), "mix {mix}");
        assert_eq!(scene.bomb(1).all::<Bomb>().len(), usize::from(!player), "the bomb is given back; mix {mix}");
    }
}

#[test]
fn no_bomb_is_laid_in_steel_on_the_tick_that_it_lands() {
    let mut scene = closing("1..", 100);
    scene.until(99).bomb(1).shows("#..");
    assert_eq!((scene.death(1), scene.all::<Bomb>().len()), (Some(Cause::Steel), 0));
}

#[test]
fn steel_shoves_aside_a_player_who_only_leans_into_its_cell() {
    let mut scene = closing(".1.", 100);
    scene.set(1, Position { x: 130, y: 0 }).until(100).shows("#1.");
    assert_eq!(scene.position(1), Position::centre_of(Cell::new(0, 1)));
}

#[test]
fn sudden_death_rushes_in_and_slows_for_the_last_cells() {
    let mut scene = closing(&".".repeat(30), 100);
    assert_eq!(scene.until(100 + 8 * 15 + 59).picture()[0].matches('#').count(), 9);
    assert_eq!(scene.wait(1).picture()[0].matches('#').count(), 10);
}
