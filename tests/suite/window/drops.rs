//! Playing Ten Drops with keys and mouse.

use bevy::{ecs::system::RunSystemOnce, prelude::*};
use fuseflood::{
    Launch,
    drops::{
        board::{Board, Rules},
        play::Session,
        sim::{BoardReader, Run, Setup, Status},
        view::Switches,
    },
    grid::{Cell, Grid, Size},
};

use super::desk::Desk;

pub fn free_board(board: &str) -> Launch {
    Launch::Drops(Setup::Free { board: board.parse().unwrap(), rules: Rules::Splash })
}

pub fn free_play(board: &str) -> Desk {
    Desk::new(free_board(board))
}

pub fn board(desk: &mut Desk) -> String {
    desk.app.world_mut().run_system_once(|board: BoardReader| board.read().to_string()).unwrap()
}

#[test]
fn a_click_lands_in_its_cell_at_every_display_scale_and_after_a_resize() {
    let size = Size::new(4, 5);
    let mut expected = Board::unmarked(Grid::filled(size, 0));
    let mut desk = Desk::new(Launch::Drops(Setup::Sandbox { board: expected.clone(), rules: Rules::Splash }));
    // Near a different corner of the cell each time.
    for (width, height, scale, corner) in [
        (1280, 720, 1.0, [1.0, 1.0]),
        (1920, 1080, 1.5, [-1.0, -1.0]),
        (2560, 1440, 2.0, [1.0, -1.0]),
        (801, 903, 1.0, [-1.0, 1.0]),
    ] {
        desk.resize(width, height, scale);
        for cell in size.cells() {
            expected.water[cell] += 1;
            assert_eq!(
                board(desk.click_cell(cell, Vec2::from(corner) * 0.47, MouseButton::Left)),
                expected.to_string(),
                "{width}×{height}"
            );
        }
    }
}

#[test]
fn clicks_on_panels_and_dialogs_leave_the_board_alone() {
    let mut desk = free_play("111/111/111");
    desk.click("analysis").click("drops-hint").click("drops-groups");
    for x in [100.0, 1150.0] {
        desk.click_at(Vec2::new(x, 560.0), MouseButton::Left);
    }
    desk.click("menu").click_cell(Cell::new(0, 0), Vec2::splat(-0.4), MouseButton::Left).click("resume");
    assert_eq!(board(desk.seconds(1)), "111/111/111");
}

#[test]
fn the_keys_play_undo_redo_and_restart() {
    use KeyCode::*;
    let mut desk = free_play("100/040/001");
    assert_eq!(board(desk.tap(&[ArrowUp, Space]).seconds(1)), "100/000/001");
    assert_eq!(board(desk.tap(&[ArrowUp, ArrowLeft, Enter])), "200/000/001");
    assert_eq!(board(desk.tap(&[KeyZ, KeyZ, KeyZ])), "100/040/001");
    assert_eq!(board(desk.tap(&[KeyY, KeyY, KeyY])), "200/000/001");
    assert_eq!(board(desk.tap(&[KeyZ, ArrowRight, Space, KeyY])), "110/000/001");
    assert_eq!(board(desk.tap(&[KeyR])), "100/040/001");
}

#[test]
fn undo_in_mid_cascade_takes_back_the_click() {
    let mut desk = free_play("4000004/1000000");
    desk.click_cell(Cell::new(0, 0), Vec2::ZERO, MouseButton::Left);
    assert_eq!(*desk.resource::<Status>(), Status::Cascading);
    assert_eq!(board(desk.click("drops-undo").seconds(2)), "4000004/1000000");
}

/// Has Step and Auto-solve follow the greedy solver.
fn with_greedy(mut desk: Desk) -> Desk {
    desk.click("analysis").click("drops-plans").click(("solver", "greedy"));
    desk
}

fn step(desk: &mut Desk) -> &mut Desk {
    desk.tap(&[KeyCode::KeyS]).until(|desk| desk.resource::<Switches>().auto_clicks == 0)
}

#[test]
fn step_plays_one_greedy_click_and_auto_solve_the_rest() {
    let mut desk = with_greedy(free_play("400/000/003"));
    assert_eq!(board(step(&mut desk).seconds(3)), "000/000/003");
    desk.click("drops-auto").until(|desk| *desk.resource::<Status>() == Status::Won);
    assert_ne!(board(desk.seconds(2).click("drops-next-board")), "000/000/000");
}

#[test]
fn classic_has_no_undo_and_runs_from_level_to_level_until_the_tank_is_dry() {
    let mut desk = Desk::new(Launch::Drops(Setup::Classic { seed: 3 }));
    let clicked = board(desk.tap(&[KeyCode::Space, KeyCode::Space]).seconds(3));
    assert_eq!(board(desk.tap(&[KeyCode::KeyZ, KeyCode::KeyR])), clicked);
    assert!(!desk.resource::<Session>().helped);
    let mut desk = with_greedy(desk);
    while *desk.resource::<Status>() != Status::Spent {
        step(&mut desk).until(|desk| matches!(desk.resource::<Status>(), Status::Ready | Status::Spent));
    }
    assert!(desk.resource::<Run>().level > 1 && desk.resource::<Run>().tank == 0 && desk.resource::<Session>().helped);
    assert_eq!(desk.seconds(2).click("drops-new-run").resource::<Run>().tank, 10);
    assert!(!desk.resource::<Session>().helped);
}

#[test]
fn free_play_deals_any_size() {
    let mut desk = free_play("11/11");
    desk.tap(&[KeyCode::KeyN]).click(("rows", -1)).click(("rows", -1)).click(("columns", 1)).click("drops-deal");
    assert_eq!(board(&mut desk).parse::<Board>().unwrap().size(), Size::new(1, 3));
}
