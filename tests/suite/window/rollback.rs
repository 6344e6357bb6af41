//! A round in the window that is taken back and played again, as play over a network needs.

use std::collections::{HashMap, HashSet, VecDeque};

use bevy::{input::ButtonState, prelude::*};
use fuseflood::{
    Launch,
    bomber::{
        ai::bots::Level,
        arena::built_in,
        play::{ArenaChoice, Controller, InputLog, Inputs, Match, MatchPlan, RoundRecord, SavedGame, advance},
        sim::{bodies::Player, bombs::Bomb, time::Clock},
    },
    ecs::{Id, StateHash},
    replay::{Recording, Replay},
    shell::sound::{Play, Sound},
};

use super::desk::Desk;

const DEPTH: usize = 8;

/// The states before the last ticks, oldest first.
#[derive(Resource, Default)]
struct Past(VecDeque<SavedGame>);

#[derive(Resource, Default)]
struct Heard(Vec<Sound>);

/// After every tick. The bots decide again, and the person's inputs are handed in again.
fn roll_back(world: &mut World) {
    let (now, log) = (SavedGame::capture(world), world.resource::<InputLog>().clone());
    let person = *world.query_filtered::<&Id, With<Player>>().iter(world).min().unwrap();
    let past = &mut world.resource_mut::<Past>().into_inner().0;
    past.push_back(now);
    let Some(oldest) = (past.len() > DEPTH).then(|| past.pop_front().unwrap()) else { return };
    oldest.restore(world);
    for _ in 0..DEPTH {
        let mut intents = log.inputs(world.resource::<Clock>().now).intents;
        intents.retain(|&(id, _)| id == person);
        advance(world, Inputs { intents, is_recorded: false });
    }
}

fn listen(mut sounds: MessageReader<Play>, mut heard: ResMut<Heard>) {
    heard.0.extend(sounds.read().map(|play| play.sound));
}

/// The hash and the sounds. It also holds that what has an id keeps its entity, and the sprites under that.
fn play(rolls_back: bool) -> (StateHash, Vec<Sound>) {
    let mut players = [Controller::Bot(Level::Normal); 8];
    players[0] = Controller::Human;
    let plan = MatchPlan::quick_battle(ArenaChoice::Fixed(Box::new(built_in("grand", 0).unwrap())), &players, 1);
    let mut desk = Desk::new(Launch::Bomber(Box::new(plan), default()));
    desk.app.init_resource::<Past>().init_resource::<Heard>().add_systems(Last, listen);
    if rolls_back {
        desk.app.add_systems(FixedPostUpdate, roll_back);
    }
    let (mut sprites, mut bombs) = (HashMap::new(), HashSet::new());
    for frame in 0..1200 {
        if frame % 40 == 0 {
            let keys = [KeyCode::KeyD, KeyCode::KeyA, KeyCode::KeyS, KeyCode::KeyW];
            desk.key(keys[frame / 40 % 4], ButtonState::Pressed).key(keys[(frame / 40 + 3) % 4], ButtonState::Released);
        }
        let world = desk.frames(1).app.world_mut();
        let mut pieces = world.query_filtered::<(Entity, &Id, Option<&Children>, Has<Bomb>), With<Transform>>();
        for (entity, &id, children, is_bomb) in pieces.iter(world) {
            let shown = (entity, children.map(|children| children.to_vec()));
            assert_eq!(sprites.entry(id).or_insert(shown.clone()), &shown, "{id:?} in frame {frame}");
            bombs.extend(is_bomb.then_some(id));
        }
        assert_eq!(pieces.iter(world).count(), desk.count::<Id>());
    }
    assert!(bombs.len() > 15, "{}", bombs.len());
    let record = RoundRecord::capture(&desk.resource::<Match>().config.clone(), desk.app.world_mut());
    assert_eq!(Replay::new(Recording::of_match(vec![record])).verify(|| {}).unwrap().differs_in_round, None);
    (desk.hash(), desk.resource::<Heard>().0.clone())
}

#[test]
fn rolling_back_on_every_tick_changes_no_state_no_sprite_and_no_sound() {
    let (straight, rolled) = (play(false), play(true));
    assert!([Sound::Count, Sound::Go, Sound::Lay, Sound::Blast].iter().all(|sound| straight.1.contains(sound)));
    assert_eq!(rolled, straight);
}

#[test]
fn a_bomb_that_is_taken_back_leaves_no_sprite() {
    let mut desk = Desk::battle("1...2\n.....", &[Controller::Human, Controller::Human]);
    let before = SavedGame::capture(desk.until_live().frames(2).app.world_mut());
    let sprites = desk.count::<Sprite>();
    assert!(desk.tap(&[KeyCode::Space]).count::<Sprite>() > sprites);
    before.restore(desk.app.world_mut());
    assert_eq!((desk.frames(1).count::<Bomb>(), desk.count::<Sprite>()), (0, sprites));
}
