//! Games in progress, with no window: played, undone, saved, continued and sought through.

use std::{
    fs,
    sync::{Arc, Mutex},
};

use bevy::prelude::*;
use fuseflood::{
    bomber::{
        self,
        ai::bots::Level,
        arena::built_in,
        play::{ArenaChoice, Controller, Inputs, Match, MatchPlan, RoundConfig, RoundScript, SavedGame},
        sim::{
            bodies::{Intent as Move, Player},
            round::Round,
            time::{Clock, Tick, Ticks},
        },
    },
    drops::{
        self,
        board::Rules,
        play::{MoveScript, NewGame, Rewind, Session},
        sim::{BoardReader, Intent, Setup, Status},
    },
    ecs::{Dice, Id, StateHash, headless_world},
    grid::{Cell, Direction},
    play::{InProgress, Playback, SaveRequested, Script, Timeline, save},
    replay::{Recording, Replay},
    store::is_json,
};
use proptest::prelude::*;

use crate::support::{files_under, in_repository, seeded};

/// What the writer would be given, after a trip through the file's text. It must verify.
fn saved<G: InProgress>(world: &mut World, wrap: fn(G::Saved) -> Recording) -> Option<Recording> {
    let caught = Arc::new(Mutex::new(None));
    let shared = caught.clone();
    let catch = move |save: On<SaveRequested<G>>| *shared.lock().unwrap() = Some(wrap(save.saved.clone()));
    let observer = world.add_observer(catch).id();
    world.flush();
    save::<G>(world);
    world.despawn(observer);
    let game = caught.lock().unwrap().take()?;
    let replay = Replay::parse(&serde_json::to_string(&Replay::new(game)).unwrap()).unwrap();
    assert_eq!(replay.verify(|| {}).unwrap().differs_in_round, None);
    Some(replay.game)
}

fn bomber_world(mut game: Match) -> World {
    let mut world = headless_world(bomber::play::plugin);
    game.begin_round(&mut world, 3);
    world.insert_resource(game);
    world
}

fn bomber_hash(world: &mut World) -> StateHash {
    bomber::sim::SavedState::capture(world).hash()
}

fn first_seat_does(world: &mut World, intent: Move) {
    let id = *world.query_filtered::<&Id, With<Player>>().iter(world).min().unwrap();
    bomber::play::advance(world, Inputs { intents: vec![(id, intent)], is_recorded: false });
}

/// Each tick is final.
fn walk(world: &mut World, way: Direction, ticks: u32) {
    for _ in 0..ticks {
        first_seat_does(world, Move::walking(Some(way)));
        world.resource_scope(|world, mut game: Mut<Match>| game.settle(world));
    }
}

fn drops_world(mut session: Session) -> World {
    let mut world = headless_world(drops::sim::plugin);
    session.load(&mut world);
    world.insert_resource(session);
    world
}

fn drops_hash(world: &mut World) -> StateHash {
    drops::sim::SavedState::capture(world).hash()
}

fn wave(world: &mut World, intent: Intent) {
    world.resource_scope(|world, mut session: Mut<Session>| session.advance(world, intent));
}

fn click(world: &mut World, row: i32, col: i32) {
    wave(world, Intent::Click(Cell::new(row, col)));
    drops::sim::come_to_rest(world);
}

fn rewind(world: &mut World, rewind: Rewind) -> bool {
    world.resource_scope(|world, mut session: Mut<Session>| session.rewind(world, rewind))
}

fn free_play(board: &str) -> World {
    drops_world(Session::new(NewGame::of(Setup::Free { board: board.parse().unwrap(), rules: Rules::Splash })))
}

fn seek<S: Script>(world: &mut World, step: u32) {
    world.resource_scope(|world, mut playback: Mut<Playback<S>>| {
        while playback.timeline.explore() {}
        playback.head.stop_at(step);
        playback.run(world, 0.0);
    });
}

#[test]
fn a_match_is_played_undone_saved_continued_and_sought_through() {
    let arena = ArenaChoice::Fixed(Box::new(built_in("classic", 0).unwrap()));
    let players = [Controller::Human, Controller::Bot(Level::Hard), Controller::Bot(Level::Easy)];
    let world = &mut bomber_world(Match::with_default_seats(MatchPlan::quick_battle(arena, &players, 2)));
    assert!(saved::<Match>(world, Recording::Bomber).is_none());
    walk(world, Direction::Right, 280);
    let (earlier, at_100) = (SavedGame::capture(world), bomber_hash(world));
    walk(world, Direction::Left, 300);
    earlier.restore(world);
    assert_eq!((bomber_hash(world), world.resource::<Clock>().now), (at_100, Tick(100)));
    walk(world, Direction::Down, 250);

    let Some(Recording::Bomber(file)) = saved::<Match>(world, Recording::Bomber) else { panic!("it is saved") };
    let again = &mut bomber_world(Match::resume(file).unwrap());
    assert_eq!(bomber_hash(again), bomber_hash(world));
    walk(again, Direction::Up, 50);

    let Some(Recording::Bomber(file)) = saved::<Match>(again, Recording::Bomber) else { panic!("it is saved") };
    let (round, viewer) = (&file.rounds[0], &mut headless_world(bomber::play::plugin));
    round.load(viewer);
    Playback::begin(viewer, RoundScript::new(Some(round.intents.clone()), Ticks(400)), false);
    for (step, hash) in [(400, bomber_hash(again)), (100, at_100), (350, bomber_hash(world))] {
        seek::<RoundScript>(viewer, step);
        assert_eq!(bomber_hash(viewer), hash, "tick {step}");
    }
}

#[test]
fn an_ending_counts_only_when_it_is_settled() {
    let plan = MatchPlan::quick_battle(ArenaChoice::Generated, &[Controller::Human; 2], 2);
    let world = &mut bomber_world(Match::with_default_seats(plan));
    walk(world, Direction::Up, 200);
    let (before, resign) = (SavedGame::capture(world), Move { resigns: true, ..default() });
    first_seat_does(world, resign);
    assert!(world.resource::<Round>().outcome().is_some());
    before.restore(world);
    walk(world, Direction::Up, 5);
    assert!(world.resource::<Match>().ending.is_none());
    first_seat_does(world, resign);
    walk(world, Direction::Up, 5);
    assert_eq!(world.resource::<Match>().tallies.iter().map(|tally| tally.wins).collect::<Vec<_>>(), [0, 1]);
}

#[test]
fn a_board_is_played_undone_saved_continued_and_sought_through() {
    let world = &mut free_play("4104/0310/2001");
    let start = drops_hash(world);
    click(world, 0, 0);
    let after_one = drops_hash(world);
    click(world, 2, 3);
    assert!(rewind(world, Rewind::Undo) && drops_hash(world) == after_one);
    click(world, 0, 3);

    let Some(Recording::Drops(file)) = saved::<Session>(world, Recording::Drops) else { panic!("it is saved") };
    let again = &mut drops_world(Session::resume(&file));
    assert_eq!(drops_hash(again), drops_hash(world));
    assert!(rewind(again, Rewind::Restart) && drops_hash(again) == start);
    assert!(rewind(again, Rewind::Redo) && drops_hash(again) == after_one);

    let viewer = &mut drops::sim::Game::new(&file.record.setup).world;
    Playback::begin(viewer, MoveScript::new(&file.record.moves), false);
    seek::<MoveScript>(viewer, u32::MAX);
    assert_eq!(drops_hash(viewer), drops_hash(world));
    let first_rest = viewer.resource::<Playback<MoveScript>>().timeline.script.next_rest(1);
    seek::<MoveScript>(viewer, first_rest);
    assert_eq!(drops_hash(viewer), after_one);
}

proptest! {
    #![proptest_config(seeded(48))]

    /// Clicks, single waves, undo, redo, restart and continuing, against a plain list of the boards at rest.
    #[test]
    fn any_mix_of_actions_keeps_one_history(actions in prop::collection::vec((0..9, 0..3, 0..5), 1..60)) {
        let mut world = free_play("41404/03010/40034");
        let read = |world: &mut World| world.run_system_cached(|cells: BoardReader| cells.read()).unwrap();
        let (mut boards, mut present) = (vec![read(&mut world)], 0_usize);
        for (action, row, col) in actions {
            let (cell, is_ready) = (Cell::new(row, col), *world.resource::<Status>() == Status::Ready);
            match action {
                0..3 => {
                    wave(&mut world, Intent::Click(cell));
                    if is_ready {
                        boards.truncate(present + 1);
                        boards.push(boards[present].after(&[cell], Rules::Splash));
                        present += 1;
                    }
                }
                3 => wave(&mut world, Intent::Wait),
                4 | 5 => present -= usize::from(rewind(&mut world, Rewind::Undo)),
                6 => present += usize::from(rewind(&mut world, Rewind::Redo)),
                7 => present *= usize::from(!rewind(&mut world, Rewind::Restart)),
                _ => if let Some(Recording::Drops(file)) = saved::<Session>(&mut world, Recording::Drops) {
                    world = drops_world(Session::resume(&file));
                    boards.truncate(present + 1);
                },
            }
            prop_assert_eq!(world.resource::<Session>().can(Rewind::Redo), present + 1 < boards.len());
            if *world.resource::<Status>() != Status::Cascading {
                prop_assert_eq!(&read(&mut world), &boards[present]);
            }
            saved::<Session>(&mut world, Recording::Drops);
        }
    }
}

/// The samples in `tests/stored` never change: every later version must go on with those that are unfinished.
#[test]
fn every_stored_game_that_is_unfinished_goes_on_from_its_hash() {
    let mut continued = 0;
    for path in files_under(&in_repository("tests/stored")).iter().filter(|path| is_json(path)) {
        let name = path.file_stem().unwrap().to_string_lossy();
        let is_finished = name.ends_with("finished") || name == "match";
        match Replay::parse(&fs::read_to_string(path).unwrap()).unwrap().game {
            Recording::Bomber(file) if is_finished => assert!(Match::resume(file).is_none(), "{name}"),
            Recording::Drops(file) if is_finished => assert!(file.info().finished, "{name}"),
            Recording::Bomber(file) => {
                let hash = file.rounds.last().unwrap().hash;
                let world = &mut bomber_world(Match::resume(file).unwrap());
                assert_eq!(bomber_hash(world), hash, "{name}");
                walk(world, Direction::Left, 30);
                assert!(saved::<Match>(world, Recording::Bomber).is_some());
            }
            Recording::Drops(file) => {
                let world = &mut drops_world(Session::resume(&file));
                assert_eq!(drops_hash(world), file.record.hash, "{name}");
                click(world, 0, 0);
                assert!(saved::<Session>(world, Recording::Drops).is_some());
            }
        }
        continued += usize::from(!is_finished);
    }
    assert!(continued >= 9, "{continued}");
}

#[test]
fn winding_a_round_anywhere_gives_the_state_that_playing_to_there_gave() {
    const LENGTH: u32 = 4500;
    let mut config = RoundConfig::hunt(built_in("classic", 0).unwrap(), vec![Controller::Bot(Level::Hard); 2], 3, 5);
    config.setup = config.setup.without_countdown();
    let mut straight = bomber::play::Game::new(&config);
    let checksum = |world: &mut World| bomber::sim::SavedState::capture(world).checksum();
    let checksums: Vec<_> = (0..=LENGTH).map(|_| (checksum(&mut straight.world), straight.step()).0).collect();

    let (world, mut dice) = (&mut bomber::play::Game::new(&config).world, Dice::new(1));
    Playback::begin(world, RoundScript::new(None, Ticks(LENGTH)), false);
    for tick in (0..60).map(|turn| dice.below(if turn < 40 { 700 } else { LENGTH })).chain([0, LENGTH]) {
        seek::<RoundScript>(world, tick);
        assert_eq!(checksum(world), checksums[tick as usize], "tick {tick}");
    }
    assert!(!world.resource::<Playback<RoundScript>>().timeline.script.blasts.is_empty());
    assert!(checksums.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn winding_through_waves_gives_the_state_that_playing_to_there_gave() {
    let setup = Setup::Sandbox { board: "4434/3444/4443/2444".parse().unwrap(), rules: Rules::Spread };
    let (world, mut dice) = (&mut drops::sim::Game::new(&setup).world, Dice::new(1));
    let mut timeline = Timeline::new(MoveScript::default(), world);
    for turn in 0..400 {
        let from = timeline.explored() / if turn == 300 { 2 } else { 1 };
        timeline.branch(from, Intent::Click(Cell::new(dice.below(4) as i32, dice.below(4) as i32)));
    }
    let mut straight = drops::sim::Game::new(&setup);
    let mut hashes = vec![drops_hash(&mut straight.world)];
    for wave in &timeline.script.waves {
        straight.step(wave.intent);
        hashes.push(drops_hash(&mut straight.world));
    }
    assert!(hashes.len() > 256);
    let mut from = 0;
    for to in (0..100).map(|_| dice.below(hashes.len() as u32)) {
        timeline.seek(world, std::mem::replace(&mut from, to), to);
        assert_eq!(drops_hash(world), hashes[to as usize], "step {to}");
    }
}
