//! Nothing throws progress away without a question or a way back.

use bevy::prelude::{
    KeyCode::{ArrowDown, Enter, Escape, KeyN, KeyY, KeyZ},
    *,
};
use fuseflood::{
    Launch,
    bomber::{
        sim::time::Tick,
        view::{KeptDraft, Lab},
    },
    drops::{
        board::{Board, Rules},
        sim::{Cascade, Setup, Status},
        view::Paste,
    },
    replay::{Replay, ReplayFolder},
};

use super::{
    desk::Desk,
    drops::{board, free_board, free_play},
};

#[test]
fn a_new_game_of_ten_drops_asks_before_it_ends_one_in_progress() {
    let check = |launch, start_another: fn(&mut Desk)| {
        let mut desk = Desk::new(launch);
        let start: Board = board(&mut desk).parse().unwrap();
        let wet = start.water.cells_where(|drops| (1..4).contains(drops)).next().unwrap();
        let played = board(desk.drop_on(wet.row, wet.col));
        start_another(&mut desk);
        // A second slip of the same key keeps the game.
        assert_eq!(board(desk.frames(4).tap(&[Enter])), played);
        assert_eq!((desk.resource::<Cascade>().clicks, desk.files(ReplayFolder::Unfinished).len()), (1, 1));
        start_another(&mut desk);
        assert_eq!(desk.frames(4).click("confirm-yes").resource::<Cascade>().clicks, 0);
        start_another(&mut desk);
        assert!(desk.frames(4).button("confirm-yes").is_none(), "with nothing played there is nothing to ask");
    };
    let versus = Setup::Versus { rules: Rules::Splash, seed: 2 };
    check(Launch::Drops(Setup::Classic { seed: 1 }), |desk| _ = desk.click("menu").click("drops-new-run"));
    check(Launch::Drops(versus), |desk| _ = desk.click("menu").click("versus-rematch"));
    check(free_board("11"), |desk| _ = desk.tap(&[KeyN]).click("drops-deal"));
    check(free_board("11"), |desk| _ = desk.tap(&[KeyN]).click("drops-play-own"));
    check(free_board("11"), |desk| Paste("33".to_owned()).apply(desk.app.world_mut()));
}

#[test]
fn starting_a_match_over_asks_first() {
    let mut desk = Desk::new(Launch::Menu);
    desk.choose("title-battle").click("lobby-start").until_live().seconds(1).click("menu");
    let left = desk.hash();
    desk.tap(&[ArrowDown, Enter]);
    assert!(desk.button("confirm-yes").is_some());
    assert_eq!(desk.tap(&[Enter]).hash(), left);
    assert_eq!(desk.click("start-over").tap(&[Escape]).hash(), left);
    assert!(desk.is_paused());
    assert_eq!(desk.click("start-over").click("confirm-yes").now(), Tick::START);
}

#[test]
fn redo_after_an_undo_in_mid_cascade_makes_that_click_again() {
    let mut desk = free_play("1100000/4000004/1000000");
    desk.drop_on(0, 0).drop_on(0, 1).tap(&[KeyZ, KeyZ]).touch(1, 0);
    assert_eq!(*desk.resource::<Status>(), Status::Cascading);
    assert_eq!(board(desk.tap(&[KeyZ, KeyY, KeyY])), "2100000/0000000/2000000");
    let found = Replay::open(&desk.files(ReplayFolder::Unfinished)[0]).unwrap().verify(|| {}).unwrap();
    assert_eq!((found.ticks, found.differs_in_round), (1, None));
}

#[test]
fn a_win_that_is_undone_keeps_its_replay() {
    let mut desk = free_play("4");
    desk.drop_on(0, 0).tap(&[KeyZ]).drop_on(0, 0);
    assert_eq!(desk.files(ReplayFolder::Recent).len(), 2);
}

#[test]
fn the_labs_draft_outlives_a_program_that_is_ended_without_warning() {
    let home = tempfile::tempdir().unwrap();
    let mut desk = Desk::at_home(Launch::Menu, home.path());
    let drawn = desk.choose("title-bomber-lab").touch(3, 3).touch(3, 5).resource::<Lab>().arena().clone();
    drop(desk);
    let mut again = Desk::at_home(Launch::Menu, home.path());
    assert_eq!(*again.choose("title-bomber-lab").resource::<Lab>().arena(), drawn);
    again.click("back").click("lab-discard");
    assert_eq!(Desk::at_home(Launch::Menu, home.path()).resource::<KeptDraft>().unsaved, None);
}
