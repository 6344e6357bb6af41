//! How a round and a match end: the cause of a death, the slow replay, the podium and the records.

use bevy::prelude::{KeyCode::*, *};
use fuseflood::{
    bomber::{
        ai::bots::Level,
        play::{
            BomberRecords,
            Controller::{Bot, Human},
            Match, Rewatch, RoundScript,
        },
        sim::prelude::*,
    },
    play::{Playback, WinCount},
    replay::{Replay, ReplayFolder},
    shell::playfield::Playfield,
};

use super::{desk::Desk, drops::free_play, replays::watching};

fn is_rewatching(desk: &Desk) -> bool {
    desk.app.world().contains_resource::<Rewatch>()
}

/// The person has blown up a bot that was walled in, and stands clear.
fn won() -> Desk {
    let mut desk = Desk::battle("..1O2 ..###", &[Human, Bot(Level::Easy)]);
    desk.until_live().tap(&[Space]).hold(KeyA, 15).hold(KeyS, 15).seconds(5).frames(3);
    desk
}

fn covers_board(desk: &mut Desk, button: &str) -> bool {
    desk.button(button).unwrap().rect.intersects(desk.resource::<Playfield>().board_rect())
}

#[test]
fn a_result_leaves_the_board_in_view_and_says_who_killed_whom() {
    let mut desk = won();
    assert!(desk.says("Blown up by Ember") && !covers_board(&mut desk, "to-podium"));
    assert!(desk.egui().memory(|memory| memory.top_modal_layer().is_none()));
    assert!(!covers_board(
        free_play("40/01").drop_on(0, 0).drop_on(1, 1).drop_on(1, 1).drop_on(1, 1).drop_on(1, 1).seconds(2),
        "drops-next-board"
    ));
}

#[test]
fn a_match_ends_on_a_podium_and_counts_for_the_records_once() {
    let mut desk = won();
    assert!(desk.tap(&[KeyR]).until(|desk| !is_rewatching(desk)).frames(4).tap(&[Enter]).says("Own fault"));
    assert_eq!(desk.resource::<BomberRecords>().against(Level::Easy), WinCount { won: 1, played: 1 });
    assert_eq!(desk.resource::<Match>().tallies.iter().map(|tally| tally.deaths).collect::<Vec<_>>(), [0, 1]);
    assert!(desk.tap(&[Enter]).resource::<Match>().ending.is_none(), "Rematch has the focus");
}

#[test]
fn a_death_is_seen_again_slowly_and_the_round_goes_on_as_if_it_had_not_been() {
    let play = |rewatches: bool| {
        let mut desk = Desk::battle("1..#2..+.#3.+..", &[Human, Bot(Level::Normal), Bot(Level::Normal)]);
        desk.until_live().seconds(1).tap(&[Space]).seconds(5).frames(3);
        assert!(desk.says("Own bomb"));
        if rewatches {
            let left = desk.now();
            let from = desk.tap(&[KeyR]).now();
            assert!(from < left - Ticks(200) && desk.count::<Dead>() == 0 && desk.count::<Bomb>() > 0);
            assert!((desk.frames(60).now() - from).0.abs_diff(24) <= 1);
            assert!(desk.tap(&[Escape]).now() >= left && !desk.is_paused() && !is_rewatching(&desk));
        }
        while desk.now() < Tick(600) {
            desk.frames(1);
        }
        desk.hash()
    };
    assert_eq!(play(true), play(false));
}

#[test]
fn closing_the_window_in_a_slow_replay_saves_the_present() {
    let mut desk = Desk::battle("1..#2#3", &[Human, Bot(Level::Idle), Bot(Level::Idle)]);
    let left = desk.until_live().tap(&[Space]).seconds(5).frames(3).now();
    assert!(is_rewatching(desk.tap(&[KeyR])));
    desk.app.world_mut().write_message(AppExit::Success);
    let found = Replay::open(&desk.frames(1).files(ReplayFolder::Unfinished)[0]).unwrap().verify(|| {}).unwrap();
    assert!(found.ticks >= left.0.into() && found.differs_in_round.is_none());
}

#[test]
fn a_replay_marks_each_death_on_its_timeline() {
    let mut desk = watching(crate::replays::MATCH);
    let deaths = desk.until_explored().resource::<Playback<RoundScript>>().timeline.script.deaths.clone();
    for (step, dead) in [(deaths[0].0 - 1, false), (deaths[0].0, true)] {
        desk.app.world_mut().resource_mut::<Playback<RoundScript>>().head.stop_at(step);
        assert_eq!(desk.frames(2).count::<Dead>() > 0, dead);
    }
}
