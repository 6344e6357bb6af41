//! Games in progress, and best scores, across starts of the program.

use std::fs;

use bevy::prelude::*;
use fuseflood::{
    Launch,
    app::RecordTo,
    bomber::{
        play::{Match, MatchPlan},
        sim::time::{Clock, Tick},
    },
    drops::{
        play::{Mode, Origin, Session},
        sim::{Cascade, Duel, Run, Setup, Status},
        view::Bests,
    },
    grid::Cell,
    replay::{Replay, ReplayFolder},
    shell::{notices::Notices, screen::Screen},
};

use super::{desk::Desk, drops::free_board};
use crate::support::in_repository;

fn with_unfinished(sample: &str) -> (tempfile::TempDir, Desk) {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("replays/unfinished");
    fs::create_dir_all(&folder).unwrap();
    fs::copy(in_repository("tests/stored/1/replays").join(sample), folder.join("a.json")).unwrap();
    let desk = Desk::at_home(Launch::Menu, home.path());
    (home, desk)
}

#[test]
fn a_battle_goes_on_from_the_tick_at_which_it_was_left() {
    let home = tempfile::tempdir().unwrap();
    let mut desk = Desk::at_home(Launch::Menu, home.path());
    assert!(desk.button("title-continue").is_none());
    desk.choose("title-battle").click("lobby-start").until_live().hold(KeyCode::KeyD, 20).seconds(5).click("menu");
    let left = desk.hash();
    drop(desk);

    let mut again = Desk::at_home(Launch::Menu, home.path());
    assert_eq!(again.tap(&[KeyCode::Enter]).hash(), left);
    assert!(again.is_paused());
    again.click("resume").hold(KeyCode::KeyA, 20).seconds(2).click("menu").click("to-title");
    let [file] = again.files(ReplayFolder::Unfinished).try_into().unwrap();
    let verdict = Replay::open(&file).unwrap().verify(|| {}).unwrap();
    assert!(verdict.ticks > 7 * 60 && verdict.differs_in_round.is_none(), "{verdict:?}");
}

#[test]
fn a_round_that_is_never_left_is_saved_every_few_seconds_and_on_closing() {
    let home = tempfile::tempdir().unwrap();
    let mut desk = Desk::at_home(Launch::Menu, home.path());
    let saved_ticks =
        |desk: &mut Desk| Replay::open(&desk.files(ReplayFolder::Unfinished)[0]).unwrap().verify(|| {}).unwrap().ticks;
    desk.choose("title-battle").click("lobby-start").until_live().seconds(7);
    assert_eq!(saved_ticks(&mut desk), 6 * 60);
    desk.app.world_mut().write_message(AppExit::Success);
    let now = desk.frames(1).resource::<Clock>().now;
    assert_eq!(saved_ticks(&mut desk), u64::from(now.0));
}

#[test]
fn a_board_goes_on_with_its_history_and_becomes_a_replay_when_it_is_won() {
    let home = tempfile::tempdir().unwrap();
    Desk::at_home(free_board("30/02"), home.path()).drop_on(1, 1).drop_on(0, 1).tap(&[KeyCode::KeyZ]).drop_on(0, 0);
    let mut again = Desk::at_home(Launch::Menu, home.path());
    assert_eq!(again.choose("title-continue").resource::<Cascade>().clicks, 2);
    again.tap(&[KeyCode::KeyZ, KeyCode::KeyY]).drop_on(0, 0).drop_on(1, 1).drop_on(1, 1);
    assert_eq!((*again.resource::<Status>(), again.files(ReplayFolder::Unfinished).len()), (Status::Won, 0));
    let [file] = again.seconds(2).click("to-title").files(ReplayFolder::Recent).try_into().unwrap();
    let verdict = Replay::open(&file).unwrap().verify(|| {}).unwrap();
    assert_eq!((verdict.ticks, verdict.differs_in_round, again.button("title-continue").is_some()), (5, None, false));
}

#[test]
fn a_click_whose_cascade_is_cut_short_is_kept() {
    let home = tempfile::tempdir().unwrap();
    let mut desk = Desk::at_home(free_board("4444/4444/0000/1001"), home.path());
    desk.click_cell(Cell::new(0, 0), Vec2::ZERO, MouseButton::Left).click("menu");
    assert_eq!(*desk.resource::<Status>(), Status::Cascading);
    assert_eq!(desk.click("to-title").choose("title-continue").resource::<Cascade>().bursts, 8);
}

#[test]
fn two_copies_each_keep_their_game_and_starting_over_leaves_none_behind() {
    let home = tempfile::tempdir().unwrap();
    let [mut first, mut second] = ["11", "22"].map(|board| Desk::at_home(free_board(board), home.path()));
    first.drop_on(0, 0).files(ReplayFolder::Unfinished);
    assert_eq!(second.drop_on(0, 1).files(ReplayFolder::Unfinished).len(), 2);
    second.tap(&[KeyCode::KeyN]).click("drops-deal").click("confirm-yes");
    assert_eq!([ReplayFolder::Unfinished, ReplayFolder::Recent].map(|folder| second.files(folder).len()), [1, 1]);
}

#[test]
fn the_best_run_of_classic_is_remembered_unless_it_was_helped() {
    let home = tempfile::tempdir().unwrap();
    let mut desk = Desk::at_home(Launch::Drops(Setup::Classic { seed: 1 }), home.path());
    while desk.resource::<Run>().score == 0 {
        desk.drop_on(2, 2);
    }
    let alone = desk.frames(2).resource::<Run>().score;
    desk.tap(&[KeyCode::KeyA]).until(|desk| desk.resource::<Run>().level > 1);
    assert_eq!(*Desk::at_home(Launch::Menu, home.path()).resource::<Bests>(), Bests { score: alone, level: 1 });

    fs::write(home.path().join("classic.toml"), include_str!("../../stored/1/classic.toml")).unwrap();
    assert_eq!(*Desk::at_home(Launch::Menu, home.path()).resource::<Bests>(), Bests { score: 12340, level: 9 });
}

#[test]
fn a_damaged_game_is_set_aside_and_the_player_is_told() {
    let (home, _) = with_unfinished("classic.json");
    let path = home.path().join("replays/unfinished/b.json");
    fs::write(&path, "{\"version\": 1, \"ga").unwrap();
    let mut desk = Desk::at_home(Launch::Menu, home.path());
    assert!(desk.resource::<Notices>().shown().any(|notice| notice.contains("b.damaged-1.json")));
    assert_eq!(fs::read_to_string(path.with_extension("damaged-1.json")).unwrap(), "{\"version\": 1, \"ga");
    assert_eq!(desk.choose("title-continue").screen(), Screen::Drops);
}

#[test]
fn with_nowhere_to_save_there_is_one_notice_and_the_game_goes_on() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("replays"), "in the way").unwrap();
    let mut desk = Desk::at_home(free_board("11"), home.path());
    desk.drop_on(0, 0)
        .until(|desk| desk.resource::<Notices>().shown().any(|notice| notice.contains("will not be saved")));
    desk.seconds(9).drop_on(0, 1).files(ReplayFolder::Unfinished);
    assert_eq!((desk.frames(3).resource::<Notices>().shown().count(), desk.resource::<Cascade>().clicks), (0, 2));
}

#[test]
fn record_writes_the_first_game_to_its_file() {
    let home = tempfile::tempdir().unwrap();
    let (mut desk, path) = (Desk::at_home(free_board("11"), home.path()), home.path().join("mine.json"));
    desk.app.insert_resource(RecordTo::new(path.clone()));
    desk.drop_on(0, 0)
        .drop_on(0, 1)
        .tap(&[KeyCode::KeyN])
        .click("drops-deal")
        .drop_on(0, 0)
        .files(ReplayFolder::Recent);
    assert_eq!(Replay::open(&path).unwrap().verify(|| {}).unwrap().ticks, 2);
}

/// The samples in `tests/stored` never change: every later version must go on with them.
#[test]
fn unfinished_games_of_format_1_go_on() {
    for sample in ["battle.json", "hunt.json", "campaign.json"] {
        let (_home, mut desk) = with_unfinished(sample);
        let now = desk.choose("title-continue").resource::<Clock>().now;
        let session = desk.resource::<Match>();
        let is_whole = match (sample, &session.plan) {
            ("battle.json", MatchPlan::Battle { players, .. }) => {
                players.len() == 4 && session.round() == 2 && session.tallies.iter().any(|tally| tally.wins == 1)
            }
            ("hunt.json", MatchPlan::Hunt { chasers, .. }) => *chasers == 4,
            ("campaign.json", MatchPlan::Campaign(run)) => run.lives == 2,
            _ => false,
        };
        assert!(is_whole && now > Tick::START, "{sample}");
        assert!(desk.click("resume").frames(5).resource::<Clock>().now > now, "{sample}");
    }
    for sample in ["classic.json", "puzzle.json", "versus.json"] {
        let (_home, mut desk) = with_unfinished(sample);
        let is_whole = match (sample, desk.choose("title-continue").resource::<Session>().mode) {
            ("classic.json", Mode::Classic) => desk.resource::<Run>().level == 3 && desk.resource::<Session>().helped,
            ("puzzle.json", Mode::Puzzle(challenge)) => challenge.origin == Origin::Level(9),
            ("versus.json", Mode::Versus(Some(_))) => desk.resource::<Duel>().turns_left() < 40,
            _ => false,
        };
        assert!(is_whole, "{sample}");
    }
}
