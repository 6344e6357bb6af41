//! Ten Drops' Lab, worked through its interface.

use std::fs;

use bevy::prelude::*;
use fuseflood::{
    Launch,
    drops::{
        board::Rules,
        play::{MoveScript, Session},
        sim::Status,
        solve::{Request, Solver},
        view::{LESSONS, Lab},
    },
    grid::Cell,
    play::Playback,
    shell::screen::Screen,
};

use super::{
    desk::Desk,
    drops::{board, free_play},
    replays::{CLASSIC, watching},
};

fn par(desk: &mut Desk) -> Option<usize> {
    let estimate = &desk.until(|desk| desk.resource::<Lab>().estimate.is_final).resource::<Lab>().estimate;
    estimate.best.as_ref().filter(|best| best.is_optimal()).map(|best| best.clicks.len())
}

fn in_a_lesson(key: &str) -> Desk {
    let mut desk = Desk::new(Launch::Menu);
    desk.choose("title-drops-lab").click("lab-lessons").click(format!("lab-lesson-{key}").as_str());
    desk
}

#[test]
fn a_puzzle_is_painted_rated_and_played() {
    let mut desk = Desk::new(Launch::Menu);
    desk.choose("title-drops-lab").click("lab-clear");
    (0..4).for_each(|_| _ = desk.click(("rows", -1)));
    desk.click(("tool", 6_usize)).drag(Cell::new(0, 0), Cell::new(0, 3)).click(("tool", 3_usize)).touch(1, 5);
    assert_eq!((board(&mut desk).as_str(), par(&mut desk)), ("444400/000001", Some(5)));
    assert_eq!(par(desk.click(("tool", 1_usize)).touch(0, 3)), Some(1));
    assert_eq!(desk.click("drops-rules").resource::<Lab>().puzzle().to_string(), "Ten Drops: Spread\n4444*00/000001");

    assert_eq!(*desk.click("lab-undo").click("lab-play").drop_on(0, 0).resource::<Status>(), Status::Won);
    assert_eq!(board(desk.seconds(2).click("to-lab")), "4444*00/000001");
}

#[test]
fn a_cascade_is_stepped_forwards_and_back_with_the_wave_of_each_burst() {
    let mut desk = in_a_lesson("cascade");
    let start = board(&mut desk);
    desk.touch(0, 0).until(|desk| !desk.resource::<Playback<MoveScript>>().head.is_playing);
    assert_eq!(board(&mut desk), "00000/00000/00000/00000/00000");
    assert!(desk.says("8 bursts") && desk.says("Wave 2: 2 bursts"));
    let waves = desk.resource::<Playback<MoveScript>>().timeline.script.waves.len();
    let mut back: Vec<String> = (0..waves).map(|_| board(desk.click("transport-back"))).collect();
    back.reverse();
    let forth: Vec<String> = (0..waves).map(|_| (board(&mut desk), desk.click("transport-step")).0).collect();
    assert_eq!((&back[0], &back), (&start, &forth));
    assert_eq!(desk.resource::<Lab>().puzzle().board.to_string(), start);
}

#[test]
fn groups_are_labelled_a_cell_at_a_time() {
    let mut desk = in_a_lesson("greedy");
    assert!(desk.click(("overlay", "groups")).says("0 of 7 cells"));
    assert!(desk.seconds(2).says("7 of 7 cells, 2 groups"));
}

#[test]
fn the_lessons_of_greedy_and_of_spread_come_true() {
    let puzzle = LESSONS[1].puzzle();
    let [greedy, best] =
        [Solver::Greedy, Solver::Astar].map(|solver| Request::new(puzzle.board.clone(), puzzle.rules, solver).solve());
    let first_bursts = |clicks: &[Cell]| puzzle.board.clone().click(clicks[0], puzzle.rules);
    assert!(
        greedy.clicks.len() > best.clicks.len() && first_bursts(&greedy.clicks) > 0 && first_bursts(&best.clicks) == 0
    );

    let mut desk = in_a_lesson("spread");
    assert!(par(&mut desk).is_none() && desk.says("It cannot be won"));
    assert_eq!(par(desk.click(("tool", 1_usize)).touch(1, 1)), Some(1));
}

#[test]
fn a_paused_game_or_a_replay_comes_into_the_lab_and_the_game_counts_as_helped() {
    let mut desk = free_play("123/321");
    assert_eq!(desk.drop_on(0, 0).click("menu").click("open-in-lab").screen(), Screen::DropsLab);
    assert_eq!(board(&mut desk), "223/321");
    assert!(desk.click("back").choose("title-continue").resource::<Session>().helped);

    let mut desk = watching(CLASSIC);
    let left = board(desk.click("transport-start").click("transport-skip"));
    assert_eq!((board(desk.click("open-in-lab")), desk.resource::<Lab>().puzzle().rules), (left, Rules::Splash));
}

#[test]
fn the_board_is_there_at_the_next_start_and_no_lesson_replaces_it() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("drops-lab.toml"), include_str!("../../stored/1/drops-lab.toml")).unwrap();
    let mut desk = Desk::at_home(Launch::Menu, home.path());
    assert_eq!(board(desk.choose("title-drops-lab")), "4*40/001");
    desk.click(("tool", 4_usize)).drag(Cell::new(1, 0), Cell::new(1, 1)).frames(2);
    desk.click("lab-lessons").click("lab-lesson-greedy").click("lab-close-lesson");

    let mut again = Desk::at_home(Launch::Menu, home.path());
    assert_eq!(again.choose("title-drops-lab").resource::<Lab>().puzzle().to_string(), "Ten Drops: Spread\n4*40/221");
}
