//! The page of replays, and the two viewers.

use std::fs;

use bevy::{prelude::*, window::FileDragAndDrop};
use fuseflood::{
    Launch,
    app::ReplayWriter,
    bomber::{
        self,
        play::{RoundScript, SavedMatch},
        sim::time::Tick,
    },
    drops::{
        self,
        play::{MoveScript, SavedSession},
        sim::Run,
    },
    play::{Playback, Playhead},
    replay::{Recording, Replay, ReplayFolder},
    shell::screen::Screen,
};

use super::desk::Desk;
use crate::replays::MATCH;

pub const CLASSIC: &str = include_str!("../../stored/1/replays/classic.json");

pub fn watching(text: &str) -> Desk {
    Desk::new(Launch::Replay(Box::new(Replay::parse(text).unwrap())))
}

#[test]
fn a_match_pauses_steps_changes_speed_seeks_and_goes_on_to_its_next_round() {
    let mut desk = watching(MATCH);
    let Recording::Bomber(SavedMatch { rounds, .. }) = Replay::parse(MATCH).unwrap().game else {
        panic!("it is Bomber's")
    };
    assert_eq!(desk.until_explored().click("transport-start").seconds(1).now(), Tick::START);
    assert_eq!(desk.click("transport-step").click("transport-step").click("transport-back").now(), Tick(1));
    let bang = desk.resource::<Playback<RoundScript>>().timeline.script.blasts[0].step;
    assert_eq!(desk.click("transport-skip").now(), Tick(bang));
    let middle = desk.click("transport-track").now();
    assert!(middle.0.abs_diff(desk.resource::<Playback<RoundScript>>().timeline.script.length.0 / 2) <= 1);

    let from = desk.click("transport-speed").click("transport-play").now();
    assert!((desk.frames(30).now() - from).0.abs_diff(60) <= 1);

    let head = Playhead::default();
    desk.click("transport-play").app.world_mut().resource_mut::<Playback<RoundScript>>().head = head;
    desk.app.world_mut().resource_mut::<Playback<RoundScript>>().head.sought = Some(rounds[0].ticks.0);
    assert_eq!(desk.frames(2).hash(), rounds[0].hash);
    desk.click("transport-play").until(|desk| desk.resource::<bomber::view::ReplayViewer>().round == 1);
    assert_eq!(desk.click(("replay-round", -1)).resource::<bomber::view::ReplayViewer>().round, 0);
    assert_eq!(desk.click("back").screen(), Screen::Replays);
}

#[test]
fn a_run_of_classic_plays_to_the_state_that_was_recorded() {
    let mut desk = watching(CLASSIC);
    let Recording::Drops(SavedSession { record, .. }) = Replay::parse(CLASSIC).unwrap().game else {
        panic!("it is Ten Drops'")
    };
    let place = |desk: &Desk| desk.resource::<Playback<MoveScript>>().step;
    assert_eq!(place(desk.click("transport-start").click("transport-step").seconds(1)), 1);
    assert!(place(desk.click("transport-track")) > 1);
    desk.click("transport-play").until(|desk| !desk.resource::<Playback<MoveScript>>().head.is_playing);
    assert_eq!(drops::sim::SavedState::capture(desk.app.world_mut()).hash(), record.hash);
    assert_eq!(desk.click("transport-start").resource::<Run>().score, 0);
    assert!(desk.resource::<drops::view::Bests>().score == 0 && desk.files(ReplayFolder::Recent).is_empty());
}

#[test]
fn a_recent_game_is_watched_kept_and_let_go() {
    let mut desk = Desk::new(Launch::Menu);
    desk.choose("title-demo").seconds(9).click("to-title").choose("title-replays");
    assert_eq!(desk.click(("replay", 0_usize)).screen(), Screen::BomberReplay);
    desk.click("back").click(("replay-action", 0_usize));
    assert!(desk.button(("replay", 0_usize)).is_none() && desk.files(ReplayFolder::Kept).len() == 1);
    desk.click("replays-kept").click(("replay-action", 0_usize));
    assert_eq!([ReplayFolder::Kept, ReplayFolder::Recent].map(|folder| desk.files(folder).len()), [0, 1]);
}

#[test]
fn an_unfinished_game_is_kept_and_played_on_from_there_and_the_arrows_reach_the_whole_list() {
    let mut desk = Desk::new(Launch::Menu);
    let folder = desk.app.world_mut().resource_mut::<ReplayWriter>().archive().folder(ReplayFolder::Kept);
    fs::create_dir_all(&folder).unwrap();
    (0..15).for_each(|copy| fs::write(folder.join(format!("{copy}.json")), CLASSIC).unwrap());
    desk.choose("title-replays").click("replays-kept").tap(&[KeyCode::ArrowDown; 15]).seconds(1);
    let last = ["replay-continue", "replay-action"].map(|name| desk.button((name, 14_usize)).unwrap());
    assert!(last.iter().any(|button| button.has_focus() && button.interact_rect == button.rect));
    assert_eq!(desk.click(("replay-continue", 14_usize)).resource::<Run>().level, 3);
    desk.click("menu").click("to-title");
    assert_eq!([ReplayFolder::Kept, ReplayFolder::Unfinished].map(|folder| desk.files(folder).len()), [15, 1]);
}

#[test]
fn a_replay_dropped_on_the_window_opens() {
    let (mut desk, folder) = (Desk::new(Launch::Menu), tempfile::tempdir().unwrap());
    let (window, path_buf) = (desk.window, folder.path().join("run.json"));
    fs::write(&path_buf, CLASSIC).unwrap();
    assert_eq!(desk.send(FileDragAndDrop::DroppedFile { window, path_buf }).frames(4).screen(), Screen::DropsReplay);
}
