//! Replay files, and the player's archive of them.

use std::fs;

use fuseflood::{
    bomber::{
        ai::bots::Level,
        arena::{ItemKind, built_in},
        game::{Controller, Fixture, Game},
        recording::Take,
        sim::time::{Tick, Ticks},
        tape::Tape,
        timeline::Scout,
    },
    drops::{
        board::Rules,
        film::Film,
        sim::{self, Intent, SavedState, Setup},
    },
    ecs::Dice,
    grid::Cell,
    replay::{Archive, Drawer, RECENT, Recording, Replay, SittingName, UNFINISHED},
    store::{Store, StoreError},
};
use serde_json::{Value, json};

use crate::{
    bomber::scene::battlegrounds,
    commands::{printed, program_in},
    support::{files_under, in_repository},
};

pub const MATCH: &str = include_str!("../stored/1/replays/match.json");

/// Plays on until the round ends or the tick comes.
fn recorded(fixture: &Fixture, until: Tick) -> Take {
    let mut game = Game::new(fixture);
    game.world.insert_resource(Tape::default());
    while game.outcome().is_none() && game.now() < until {
        game.step();
    }
    Take::capture(fixture, &mut game.world)
}

fn as_text(takes: Vec<Take>) -> String {
    serde_json::to_string(&Replay::new(Recording::of_match(takes))).unwrap()
}

/// The sample match with the value at a JSON pointer replaced.
fn altered(pointer: &str, value: Value) -> String {
    let mut replay: Value = serde_json::from_str(MATCH).unwrap();
    *replay.pointer_mut(pointer).unwrap() = value;
    replay.to_string()
}

#[test]
fn verify_gives_the_ticks_and_the_hash_that_the_match_gave() {
    let folder = tempfile::tempdir().unwrap();
    let json = |arguments: &str| -> Value {
        serde_json::from_str(&printed(program_in(folder.path(), arguments).output().unwrap())).unwrap()
    };
    let played = json("bomber match --players hard,random,easy --arena random --rounds 4 --record m.json --json");
    let verified = json("replay verify m.json --json");
    assert_eq!((&verified["ticks"], &verified["hash"]), (&played["ticks"], &played["hash"]));
    assert_eq!(
        json("bomber match --players hard,random,easy --arena random --rounds 4 --json")["hash"],
        played["hash"]
    );
}

#[test]
fn a_replay_that_ends_otherwise_exits_with_1_and_names_the_round() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("m.json"), altered("/game/bomber/rounds/1/fixture/setup/tuning/fuse", json!(170)))
        .unwrap();
    let output = program_in(folder.path(), "replay verify m.json --json").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("m.json: round 2 differs"));
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["differs_in_round"], 2);
}

#[test]
fn neither_other_numbers_nor_other_bots_change_a_replay() {
    for (seed, name) in (0..).zip(battlegrounds()) {
        let mut fixture = Fixture::hunt(built_in(name, seed).unwrap(), vec![Controller::Bot(Level::Easy); 2], 2, seed);
        (fixture.setup.tuning.fuse, fixture.setup.tuning.item_percent) = (Ticks(100), 80);
        let mut take = recorded(&fixture, Tick(900));
        take.fixture.controllers.fill(Controller::Bot(Level::Expert));
        assert_eq!(Replay::parse(&as_text(vec![take])).unwrap().verify(|| {}).differs_in_round, None, "{name}");
    }
}

#[test]
fn three_minutes_of_eight_bots_take_under_100_kb() {
    let mut fixture = Fixture::battle(built_in("grand", 0).unwrap(), vec![Controller::Bot(Level::Normal); 8], 1);
    // Shielded for good, all eight play to the last second.
    (fixture.setup.time, fixture.setup.tuning.invulnerability) = (None, Ticks::from_seconds(600));
    fixture.setup.entrants.iter_mut().for_each(|entrant| entrant.kit = vec![ItemKind::Shield]);
    let take = recorded(&fixture, Tick::from_ms(180_000));
    assert_eq!(take.ticks, Tick::from_ms(180_000));
    let bytes = as_text(vec![take]).len();
    println!("{bytes} bytes");
    assert!(bytes < 100_000);
}

/// The samples in `tests/stored` never change: every later version must play them to the same end.
#[test]
fn every_stored_replay_plays_as_it_was_recorded() {
    let samples = files_under(&in_repository("tests/stored/1/replays"));
    assert!(samples.len() >= 7);
    for path in samples {
        let verdict = Replay::open(&path).unwrap().verify(|| {});
        assert!(verdict.ticks > 0 && verdict.differs_in_round.is_none(), "{path:?}");
    }
}

#[test]
fn a_bad_replay_is_refused_with_its_cause() {
    let round = |rest: &str| format!("/game/bomber/rounds/0/{rest}");
    for (text, cause) in [
        (MATCH[..900].to_owned(), "EOF while parsing"),
        (altered("/version", json!(2)), "from a newer version"),
        (altered("/rules_version", json!(2)), "from a newer version"),
        (altered("/game/bomber/rounds", json!([])), "0 rounds"),
        (altered(&round("ticks"), json!(4_000_000_000_u32)), "round 1: the round's length in ticks is 4000000000"),
        (altered(&round("intents"), json!({"1": "0r5q"})), "from their character 3"),
        (altered(&round("fixture/controllers"), json!([])), "the number of controllers is 0"),
        (altered(&round("fixture/setup/tuning/speed_step"), json!(0)), "a speed of the tuning is 0"),
        (altered(&round("fixture/setup/tuning/boss_rest"), json!(1)), "boss_rest is 1"),
        (altered(&round("fixture/setup/entrants/0/spawn"), json!([-4, 99])), "no spawn of the arena"),
        (altered(&round("fixture/setup/arena/toml"), json!("map = '1Z'")), "unknown character 'Z'"),
        ("[".repeat(100_000), "not a replay"),
    ] {
        let error = Replay::parse(&text).unwrap_err().to_string();
        assert!(error.contains(cause), "{cause}: {error}");
    }
}

#[test]
fn the_archive_keeps_the_last_twenty_and_all_that_are_kept_or_not_its_own() {
    let home = tempfile::tempdir().unwrap();
    let (archive, replay) = (Archive::of(&Store::in_folder(home.path())), Replay::parse(MATCH).unwrap());
    let play = |games, is_finished| {
        (0..games).for_each(|_| archive.put(&SittingName::fresh(), &replay, is_finished, None).unwrap())
    };
    play(2, true);
    let [second, first] = archive.list(Drawer::Recent).try_into().unwrap();
    archive.move_to(Drawer::Kept, &first).unwrap();
    let [newer, torn] = ["0-newer.json", "0-torn.json"].map(|name| archive.folder(Drawer::Recent).join(name));
    fs::write(&newer, altered("/version", json!(2))).unwrap();
    fs::write(&torn, &MATCH[..50]).unwrap();
    play(UNFINISHED + 3, false);
    assert_eq!((archive.list(Drawer::Unfinished).len(), archive.list(Drawer::Recent).len()), (UNFINISHED, 6));
    play(RECENT, true);
    assert_eq!((archive.list(Drawer::Recent).len(), archive.list(Drawer::Kept).len()), (RECENT + 2, 1));
    assert!(!second.exists());

    assert!(matches!(archive.open(&newer), Err(StoreError::Newer { .. })) && newer.exists());
    let Err(StoreError::Damaged { kept, .. }) = archive.open(&torn) else { panic!("it is damaged") };
    assert_eq!(
        (fs::read_to_string(kept).unwrap().as_str(), archive.list(Drawer::Recent).len()),
        (&MATCH[..50], RECENT + 1)
    );
}

#[test]
fn an_old_game_in_progress_is_not_lost_to_newer_ones() {
    let home = tempfile::tempdir().unwrap();
    let archive = Archive::of(&Store::in_folder(home.path()));
    let [old, other] =
        [include_str!("../stored/1/replays/campaign.json"), MATCH].map(|text| Replay::parse(text).unwrap());
    let put =
        |replay, is_finished, replaces| archive.put(&SittingName::fresh(), replay, is_finished, replaces).unwrap();
    let holds_it = |drawer| archive.list(drawer).iter().any(|path| Replay::open(path).unwrap().saved == old.saved);
    put(&old, false, None);
    (0..RECENT + UNFINISHED - 1).for_each(|game| put(&other, game < RECENT, None));
    let continued = archive.list(Drawer::Unfinished).remove(0);
    put(&other, false, Some(&continued));
    assert!(holds_it(Drawer::Unfinished) && !continued.exists());
    put(&other, false, None);
    assert!(holds_it(Drawer::Recent));
}

#[test]
fn winding_a_round_anywhere_gives_the_state_that_playing_to_there_gave() {
    let mut fixture = Fixture::hunt(built_in("classic", 0).unwrap(), vec![Controller::Bot(Level::Hard); 2], 3, 5);
    fixture.setup = fixture.setup.without_countdown();
    let mut straight = Game::new(&fixture);
    let hashes: Vec<_> = (0..=700).map(|_| (straight.hash(), straight.step()).0).collect();

    let (mut game, mut dice) = (Game::new(&fixture), Dice::new(1));
    let mut scout = Scout::new(&mut game.world, Ticks(700));
    while scout.advance() {}
    assert!(!scout.timeline.bangs.is_empty());
    for tick in (0..40).map(|_| dice.below(701)).chain([0, 700]) {
        scout.timeline.seek(&mut game.world, Tick(tick));
        assert_eq!(game.hash(), hashes[tick as usize], "tick {tick}");
    }
}

#[test]
fn winding_a_film_anywhere_gives_the_state_that_playing_to_there_gave() {
    let setup = Setup::Sandbox { board: "4434/3444/4443/2444".parse().unwrap(), rules: Rules::Spread };
    let (mut film, mut dice) = (Film::new(&setup), Dice::new(1));
    for turn in 0..400 {
        if turn == 300 {
            film.cut(film.shots.len() / 2);
        }
        film.shoot(Intent::Click(Cell::new(dice.below(4) as i32, dice.below(4) as i32)));
    }
    let mut straight = sim::Game::new(&setup);
    let mut hashes = vec![SavedState::capture(&mut straight.world).hash()];
    for shot in &film.shots {
        straight.step(shot.intent);
        hashes.push(SavedState::capture(&mut straight.world).hash());
    }
    assert!(hashes.len() > 256);
    for place in (0..100).map(|_| dice.below(hashes.len() as u32) as usize) {
        assert_eq!(film.state_at(place).hash(), hashes[place], "place {place}");
    }
}
