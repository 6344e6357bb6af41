//! Hints, previews, the review, and Solve my board.

use bevy::prelude::*;
use fuseflood::{
    Launch,
    drops::{
        play::Session,
        review::Verdict,
        sim::{Run, Setup, Status},
        solve::{Request, Solver},
        view::{HintStep, OwnBoard, Reviewing, SolverPlans, Switches},
    },
    platform::Transfer,
    shell::{notices::Notices, screen::Screen},
};

use super::{
    desk::Desk,
    drops::{board, free_play},
    puzzles::{paste, status},
};
use crate::drops::tank::with_tank;

pub fn until_reviewed(desk: &mut Desk) -> &mut Desk {
    desk.frames(3).until(|desk| !desk.resource::<Reviewing>().is_thinking()).frames(2)
}

pub fn until_answered(desk: &mut Desk) -> &mut Desk {
    desk.until(|desk| desk.resource::<OwnBoard>().plan.as_ref().unwrap().progress().is_none()).frames(2)
}

#[test]
fn a_hint_gives_the_area_then_the_cell_then_the_plan() {
    let mut desk = free_play("2404/2434/0003");
    desk.click("drops-hint").until(|desk| desk.resource::<SolverPlans>().settled_plan().is_some());
    assert!(desk.says("Somewhere here") && !desk.says("Here"));
    assert!(desk.click("drops-hint").says("Here"));
    let steps = [(); 2].map(|()| desk.click("drops-hint").resource::<Switches>().hint);
    assert_eq!(steps, [Some(HintStep::Plan), None]);
}

#[test]
fn a_preview_shows_the_cascade_and_counts_as_help() {
    let mut desk = free_play("000/444/001");
    assert!(!desk.tap(&[KeyCode::ArrowUp]).resource::<Session>().helped);
    desk.click("menu").click("preview-on").frames(2).tap(&[KeyCode::ArrowLeft]);
    assert!(desk.says("bursts") && desk.resource::<Session>().helped);
    assert_eq!(board(&mut desk), "000/444/001");
}

#[test]
fn a_hint_in_classic_plays_for_the_tank() {
    let mut desk = Desk::new(Launch::Drops(Setup::Classic { seed: 3 }));
    desk.click("drops-hint").until(|desk| desk.resource::<SolverPlans>().settled_plan().is_some());
    let best = Request::of(with_tank(board(&mut desk).parse().unwrap(), 10), Solver::Astar).solve().tank;
    assert_eq!(desk.resource::<SolverPlans>().plan().unwrap().tank().unwrap().left, best.unwrap().left);
}

#[test]
fn a_review_plays_out_what_was_better_and_leads_back_to_the_result() {
    let mut desk = free_play("404");
    desk.drop_on(0, 1).drop_on(0, 0).drop_on(0, 1).drop_on(0, 1).drop_on(0, 1).seconds(2).click("review-title");
    assert_eq!(until_reviewed(&mut desk).resource::<Reviewing>().review.verdict(0), Some(Verdict::Lost(4)));
    assert_eq!(board(&mut desk), "404");
    assert_eq!(board(desk.click("review-play-better").seconds(3)), "000");
    assert_eq!(board(desk.click("step-on")), "414");
    assert_eq!(board(desk.click("review-play-yours").seconds(3)), "024");
    desk.click("back").seconds(2);
    assert_eq!((desk.screen(), status(&desk), board(&mut desk).as_str()), (Screen::Drops, Status::Won, "000"));
}

#[test]
fn a_classic_run_goes_on_as_it_was_after_a_review_and_without_the_mark_of_help() {
    let mut desk = Desk::new(Launch::Drops(Setup::Classic { seed: 3 }));
    let first = board(&mut desk);
    for cell in Request::of(with_tank(first.parse().unwrap(), 10), Solver::Astar).solve().clicks {
        desk.drop_on(cell.row, cell.col);
    }
    desk.until(|desk| desk.resource::<Run>().level == 2 && status(desk) == Status::Ready).seconds(2);
    let before = (board(&mut desk), desk.resource::<Run>().tank);
    assert!(until_reviewed(desk.click("review-last")).says("Best") && board(&mut desk) == first);
    desk.click("back").seconds(1);
    assert_eq!((board(&mut desk), desk.resource::<Run>().tank), before);
    assert!(!desk.resource::<Session>().helped);
}

#[test]
fn a_seeds_link_gives_a_friend_the_same_run() {
    let mut desk = Desk::new(Launch::Menu);
    desk.choose("title-classic").frames(3).click("menu").click("seed-menu");
    let transfers = desk.transfers(|desk| _ = desk.click("seed-copy"));
    let [Transfer::Copy(text)] = &transfers[..] else { panic!("{transfers:?}") };
    let mut friend = Desk::new(Launch::Menu);
    friend.app.world_mut().write_message(fuseflood::platform::Arrival::Pasted(text.clone()));
    assert_eq!(board(friend.frames(6)), board(&mut desk));
    assert_eq!(friend.resource::<Session>().setup, desk.resource::<Session>().setup);
}

#[test]
fn digits_fill_cell_after_cell_and_the_answer_is_stepped_through_both_ways() {
    let mut desk = Desk::new(Launch::Menu);
    desk.choose("title-drops-solver").frames(2);
    desk.tap(&[KeyCode::Digit3, KeyCode::Digit1, KeyCode::Backspace, KeyCode::Digit4]).click(("digit", 3_u8));
    let typed = board(&mut desk);
    assert_eq!(typed, "343000/000000/000000/000000/000000/000000");
    assert!(until_answered(desk.click(("solver-tank", -1)).click("solver-solve")).says("9 drops left, the most"));
    assert_ne!(board(desk.click("step-on").seconds(2)), typed);
    assert_eq!(board(desk.click("step-back")), typed);
    assert!(board(desk.click("step-on").click("step-on").seconds(3)).chars().all(|sign| "0/".contains(sign)));
}

#[test]
fn a_board_is_pasted_as_text_or_as_one_run_of_digits() {
    let mut desk = Desk::new(Launch::Menu);
    desk.choose("title-drops-solver").frames(2);
    assert_eq!(board(paste(&mut desk, &"012340".repeat(6))), ["012340"; 6].join("/"));
    assert_eq!(board(paste(&mut desk, "4,4\r\n0,1\r\n")), "44/01");
    assert_eq!(board(paste(&mut desk, "45/01")), "44/01");
    assert!(desk.resource::<Notices>().shown().any(|notice| notice.contains("column 2")));
}

#[test]
fn the_picture_has_the_overlay_that_is_on_show() {
    let mut desk = free_play("401");
    let transfers = desk.click("analysis").click("menu").transfers(|desk| _ = desk.click("picture-save"));
    assert!(matches!(&transfers[..], [Transfer::SaveFile { text, .. }] if text.contains(">+15.5<")), "{transfers:?}");
}
