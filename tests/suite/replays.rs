//! Replay files, and the player's archive of them.

use std::fs;

use fuseflood::{
    bomber::{
        ai::bots::Level,
        arena::{ItemKind, built_in},
        play::{Controller, Game, InputLog, RoundConfig, RoundRecord},
        sim::time::{Tick, Ticks},
    },
    replay::{Archive, FileName, RECENT, Recording, Replay, ReplayFolder, UNFINISHED},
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
fn recorded(config: &RoundConfig, until: Tick) -> RoundRecord {
    let mut game = Game::new(config);
    game.world.insert_resource(InputLog::default());
    while game.outcome().is_none() && game.now() < until {
        game.step();
    }
    RoundRecord::capture(config, &mut game.world)
}

fn as_text(takes: Vec<RoundRecord>) -> String {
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
        let mut config =
            RoundConfig::hunt(built_in(name, seed).unwrap(), vec![Controller::Bot(Level::Easy); 2], 2, seed);
        (config.setup.tuning.fuse, config.setup.tuning.item_percent) = (Ticks(100), 80);
        let mut take = recorded(&config, Tick(900));
        take.config.controllers.fill(Controller::Bot(Level::Expert));
        assert_eq!(
            Replay::parse(&as_text(vec![take])).unwrap().verify(|| {}).unwrap().differs_in_round,
            None,
            "{name}"
        );
    }
}

#[test]
fn three_minutes_of_eight_bots_take_under_100_kb() {
    let mut config = RoundConfig::battle(built_in("grand", 0).unwrap(), vec![Controller::Bot(Level::Normal); 8], 1);
    // Shielded for good, all eight play to the last second.
    (config.setup.time, config.setup.tuning.invulnerability) = (None, Ticks::from_seconds(600));
    config.setup.entrants.iter_mut().for_each(|entrant| entrant.kit = vec![ItemKind::Shield]);
    let take = recorded(&config, Tick::from_ms(180_000));
    assert_eq!(take.ticks, Tick::from_ms(180_000));
    let bytes = as_text(vec![take]).len();
    println!("{bytes} bytes");
    assert!(bytes < 100_000);
}

/// The samples in `tests/stored` never change: every later version must play them to the same end.
#[test]
fn every_stored_replay_plays_as_it_was_recorded() {
    let samples =
        ["1", "2", "3"].map(|version| files_under(&in_repository(&format!("tests/stored/{version}/replays")))).concat();
    assert!(samples.len() >= 20);
    for path in samples {
        let verdict = Replay::open(&path).unwrap().verify(|| {}).unwrap();
        assert!(verdict.ticks > 0 && verdict.differs_in_round.is_none(), "{path:?}");
    }
}

#[test]
fn a_bad_replay_is_refused_with_its_cause() {
    let round = |rest: &str| format!("/game/bomber/rounds/0/{rest}");
    for (text, cause) in [
        (MATCH[..900].to_owned(), "EOF while parsing"),
        (altered("/version", json!(4)), "from a newer version"),
        (altered("/rules_version", json!(2)), "from a newer version"),
        (altered("/version", json!(0)), "must be 1 or more"),
        (altered("/rules_version", json!(0)), "must be 1 or more"),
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
        (0..games).for_each(|_| archive.put(&FileName::fresh(), &replay, is_finished, None).unwrap())
    };
    play(2, true);
    let [second, first] = archive.list(ReplayFolder::Recent).try_into().unwrap();
    archive.move_to(ReplayFolder::Kept, &first).unwrap();
    let [newer, torn] = ["0-newer.json", "0-torn.json"].map(|name| archive.folder(ReplayFolder::Recent).join(name));
    fs::write(&newer, altered("/version", json!(4))).unwrap();
    fs::write(&torn, &MATCH[..50]).unwrap();
    play(UNFINISHED + 3, false);
    assert_eq!(
        (archive.list(ReplayFolder::Unfinished).len(), archive.list(ReplayFolder::Recent).len()),
        (UNFINISHED, 6)
    );
    play(RECENT, true);
    assert_eq!((archive.list(ReplayFolder::Recent).len(), archive.list(ReplayFolder::Kept).len()), (RECENT + 2, 1));
    assert!(!second.exists());

    assert!(matches!(archive.open(&newer), Err(StoreError::Newer { .. })) && newer.exists());
    let Err(StoreError::Damaged { kept, .. }) = archive.open(&torn) else { panic!("it is damaged") };
    assert_eq!(
        (fs::read_to_string(kept).unwrap().as_str(), archive.list(ReplayFolder::Recent).len()),
        (&MATCH[..50], RECENT + 1)
    );
}

#[test]
fn an_old_game_in_progress_is_not_lost_to_newer_ones() {
    let home = tempfile::tempdir().unwrap();
    let archive = Archive::of(&Store::in_folder(home.path()));
    let [old, other] =
        [include_str!("../stored/1/replays/campaign.json"), MATCH].map(|text| Replay::parse(text).unwrap());
    let put = |replay, is_finished, replaces| archive.put(&FileName::fresh(), replay, is_finished, replaces).unwrap();
    let holds_it = |folder| archive.list(folder).iter().any(|path| Replay::open(path).unwrap().saved == old.saved);
    put(&old, false, None);
    (0..RECENT + UNFINISHED - 1).for_each(|game| put(&other, game < RECENT, None));
    let continued = archive.list(ReplayFolder::Unfinished).remove(0);
    put(&other, false, Some(&continued));
    assert!(holds_it(ReplayFolder::Unfinished) && !continued.exists());
    put(&other, false, None);
    assert!(holds_it(ReplayFolder::Recent));
}

#[test]
fn a_move_that_nobody_could_have_made_does_not_verify() {
    let mut intents = serde_json::from_str::<Value>(MATCH).unwrap()["game"]["bomber"]["rounds"][0]["intents"].clone();
    intents["9999"] = json!("0r");
    let mut classic: Value = serde_json::from_str(include_str!("../stored/1/replays/classic.json")).unwrap();
    classic["game"]["drops"]["take"]["moves"].as_array_mut().unwrap().insert(0, json!({"click": [40, 40]}));
    let folder = tempfile::tempdir().unwrap();
    for (text, cause) in [
        (altered("/game/bomber/rounds/0/intents", intents), "round 1 has intents for 9999, who is not in it"),
        (classic.to_string(), "the rules do not allow move 1"),
    ] {
        fs::write(folder.path().join("m.json"), text).unwrap();
        let output = program_in(folder.path(), "replay verify m.json").output().unwrap();
        assert!(output.status.code() == Some(2) && String::from_utf8_lossy(&output.stderr).contains(cause), "{cause}");
    }
}
