//! Bomber's Lab, worked through its interface.

use std::fs;

use bevy::{prelude::*, window::WindowCloseRequested};
use fuseflood::{
    Launch,
    bomber::{
        ai::monsters::MonsterMind,
        arena::{ItemKind, MonsterKind, Symbol, Tile, map_rows, open_arena_file},
        play::{Match, RoundScript},
        sim::{bodies::Monster, bombs::Bomb, harm::Dead, items::Item, time::Tick},
        view::{LESSONS, Lab, ShownRound},
    },
    grid::Cell,
    play::Playback,
    shell::{notices::Notices, screen::Screen, widgets::button_id},
};
use strum::VariantArray;

use super::{desk::Desk, replays::watching};
use crate::replays::MATCH;

const STEEL: (&str, usize) = ("tool", 2);
const SPAWN: (&str, usize) = ("tool", 5);
const BOMB: (&str, usize) = ("tool", 6);
const KICK: (&str, usize) = ("tool", 17);
const WANDERER: (&str, usize) = ("tool", 14 + ItemKind::VARIANTS.len());

impl Desk {
    fn row(&self, row: usize) -> String {
        map_rows(&self.resource::<Lab>().arena().map).swap_remove(row)
    }
}

fn in_the_lab() -> Desk {
    let mut desk = Desk::new(Launch::Menu);
    desk.choose("title-bomber-lab");
    desk
}

#[test]
fn an_arena_is_drawn_saved_opened_and_played() {
    let home = tempfile::tempdir().unwrap();
    let mut desk = Desk::at_home(Launch::Menu, home.path());
    desk.choose("title-bomber-lab").click(("columns", 1)).click("lab-mirror").drag(Cell::new(3, 1), Cell::new(3, 4));
    desk.click("lab-mirror").click("lab-mirror").click("lab-mirror").click(SPAWN).touch(9, 1).click(KICK).touch(5, 5);
    desk.click(WANDERER)
        .touch(5, 9)
        .click(BOMB)
        .click(("lab-power", 1))
        .click(("lab-fuse", -1))
        .touch(7, 7)
        .click("lab-save");
    assert_eq!((desk.row(3), desk.row(9)), ("#++++....++++#".to_owned(), "#3.........2.#".to_owned()));
    let saved = open_arena_file(&home.path().join("arenas/lab-1.toml")).unwrap();
    assert_eq!(&saved.copy_named(&saved.name), desk.resource::<Lab>().arena());
    assert_eq!((saved.bombs[0].power, saved.bombs[0].fuse_ms), (3, Some(2500)));

    let mut again = Desk::at_home(Launch::Menu, home.path());
    let key = home.path().join("arenas").join("lab-1.toml").display().to_string();
    again.choose("title-bomber-lab").click("lab-open").click(("arena", key.as_str()));
    assert_eq!(again.resource::<Lab>().arena(), desk.resource::<Lab>().arena());
    let start = again.click("lab-play").until_live().positions();
    assert_eq!((start.len(), again.count::<Item>(), again.count::<Monster>()), (3, 1, 1));
    assert!(again.count::<Bomb>() > 0 && again.hold(KeyCode::KeyD, 20).positions()[0].x > start[0].x);

    again
        .click("menu")
        .click("to-lab")
        .touch(5, 1)
        .click("lab-open")
        .click(("arena", key.as_str()))
        .click("lab-save-first");
    assert!(again.row(5).starts_with("#+"));
    again.click("back").choose("title-battle");
    assert_eq!(fs::read_dir(home.path().join("arenas")).unwrap().count(), 1);

    let session = again.click("lobby-start").resource::<Match>();
    assert_eq!((session.config.setup.arena.name.as_str(), session.seats.len()), ("New arena", 3));
}

#[test]
fn a_stroke_is_one_step_to_undo_and_the_right_button_erases() {
    let mut desk = in_the_lab();
    desk.drag(Cell::new(3, 1), Cell::new(3, 5)).click_cell(Cell::new(3, 3), Vec2::ZERO, MouseButton::Right);
    let mut seen = vec![desk.row(3)];
    for button in ["lab-undo", "lab-undo", "lab-undo", "lab-redo"] {
        seen.push(desk.click(button).row(3));
    }
    assert_eq!(seen, ["#++.++......#", "#+++++......#", "#...........#", "#...........#", "#+++++......#"]);
}

#[test]
fn typing_a_name_sets_off_nothing_even_when_the_mouse_strays() {
    let mut desk = in_the_lab();
    let (field, window) =
        (desk.touch(3, 3).egui().read_response("arena-name".into()).unwrap().rect.center(), desk.window);
    desk.click_at(Vec2::new(field.x + 80.0, field.y), MouseButton::Left);
    for position in [Vec2::new(100.0, 110.0), Vec2::new(600.0, 300.0)] {
        desk.send(CursorMoved { window, position, delta: None }).frames(2).tap(&[KeyCode::KeyZ]);
    }
    desk.tap(&[KeyCode::Backspace]);
    assert_eq!((desk.row(3).as_str(), desk.resource::<Lab>().arena().name.as_str()), ("#..+........#", ""));
}

#[test]
fn a_doomed_or_sealed_spawn_is_warned_of_as_it_is_drawn() {
    let mut desk = in_the_lab();
    assert!(!desk.says("Spawn 1 is"));
    assert!(desk.touch(1, 2).touch(2, 1).says("Spawn 1 is doomed"));
    desk.click("lab-undo").click("lab-undo").click(STEEL).drag(Cell::new(5, 1), Cell::new(5, 11));
    assert!(desk.says("Spawn 2 is sealed off"));

    desk.click("lab-lessons").click("lab-lesson-pincer").click("lab-discard").frames(2);
    assert!(!desk.says("Spawn 1 is") && desk.touch(5, 6).touch(5, 8).says("Spawn 1 is doomed"));
}

#[test]
fn rewinding_and_running_on_gives_the_same_hash() {
    let mut desk = in_the_lab();
    desk.drag(Cell::new(3, 1), Cell::new(3, 11)).click(WANDERER).touch(5, 5).until_explored();
    let run_out = |desk: &mut Desk| {
        desk.click("transport-play").until(|desk| !desk.resource::<Playback<RoundScript>>().head.is_playing).hash()
    };
    let straight = run_out(desk.click("transport-speed").click("transport-speed"));
    assert!(desk.now() == Tick(1800) && desk.resource::<Playback<RoundScript>>().timeline.script.blasts.len() > 3);
    assert_ne!(desk.click("transport-track").click("transport-back").hash(), straight);
    assert_eq!(run_out(&mut desk), straight);
}

#[test]
fn leaving_or_closing_with_unsaved_work_asks_first() {
    let mut desk = in_the_lab();
    assert_eq!(desk.touch(3, 3).tap(&[KeyCode::Escape]).click("lab-stay").screen(), Screen::BomberLab);
    desk.click("lab-lessons").click("lab-lesson-blast").frames(2).tap(&[KeyCode::Escape]);
    assert_eq!(desk.row(3), "#..+........#");

    let window = desk.click("lab-play").window;
    assert!(desk.send(WindowCloseRequested { window }).frames(8).app.should_exit().is_none());
    assert_eq!(desk.screen(), Screen::BomberLab);
    assert!(desk.click("lab-save-first").app.should_exit().is_some());

    let mut other = in_the_lab();
    assert_eq!(other.touch(3, 3).click("back").click("lab-discard").screen(), Screen::Title);
    assert!(other.choose("title-quit").app.should_exit().is_some());
}

#[test]
fn work_that_cannot_be_saved_is_not_let_go_and_a_file_of_the_players_own_is_not_written_over() {
    let home = tempfile::tempdir().unwrap();
    let (mut desk, folder) = (Desk::at_home(Launch::Menu, home.path()), home.path().join("arenas"));
    fs::write(&folder, "in the way").unwrap();
    assert_eq!(
        desk.choose("title-bomber-lab").touch(3, 3).click("back").click("lab-save-first").screen(),
        Screen::BomberLab
    );
    assert!(desk.resource::<Notices>().shown().any(|notice| notice.contains("could not be saved")));

    let (path, text) = (folder.join("mine.toml"), "# Mine\nname = '../../x'\nmap = '1....2'");
    fs::remove_file(&folder).and_then(|()| fs::create_dir(&folder)).and_then(|()| fs::write(&path, text)).unwrap();
    desk.click("lab-discard").choose("title-bomber-lab").click("lab-open").click(("arena", path.to_str().unwrap()));
    desk.touch(0, 3).click("lab-save");
    assert_eq!(fs::read_to_string(path).unwrap(), text);
    assert_eq!(open_arena_file(&folder.join("lab-1.toml")).unwrap().name, "../../x");
}

#[test]
fn a_paused_game_or_a_replay_comes_into_the_lab_as_it_stands() {
    let mut game = Desk::new(Launch::Menu);
    game.choose("title-battle").click("lobby-start").until_live().seconds(1).tap(&[KeyCode::Space]).click("menu");
    let mut replay = watching(MATCH);
    replay.until_explored().click("transport-track");
    for mut desk in [game, replay] {
        let standing = |desk: &mut Desk| (desk.now(), desk.positions(), desk.count::<Bomb>());
        let before = standing(&mut desk);
        assert_eq!(standing(desk.click("open-in-lab").frames(3)), before);
        assert_eq!((desk.screen(), desk.resource::<Lab>().arena().bombs.len()), (Screen::BomberLab, before.2));
        assert!(desk.until_explored().click("transport-skip").now() > before.0);
        assert_eq!(desk.click(STEEL).touch(5, 5).now(), Tick::START);
        assert_eq!(standing(desk.click("lab-undo")), before);
    }
}

#[test]
fn every_lesson_opens_and_every_tool_and_overlay_has_its_words() {
    let mut desk = in_the_lab();
    for lesson in &LESSONS {
        desk.click("lab-lessons").click(format!("lab-lesson-{}", lesson.key).as_str()).until_explored();
        assert!(desk.says("Try: "), "{}", lesson.key);
        for overlay in ["blasts", "timing", "path", "minds", "pack", "none"] {
            desk.click(("overlay", overlay)).click("transport-step");
        }
    }
    (0..WANDERER.1 + MonsterKind::VARIANTS.len()).for_each(|tool| _ = desk.click(("tool", tool)).touch(1, 6));
    assert_eq!(desk.resource::<Lab>().arena().monsters.len(), 3);
}

#[test]
fn the_lessons_of_the_chain_the_path_and_the_pincer_come_true() {
    let mut desk = in_the_lab();
    desk.click("lab-lessons").click("lab-lesson-chain").until_explored();
    let depths = |desk: &Desk| {
        desk.resource::<Playback<RoundScript>>()
            .timeline
            .script
            .blasts
            .iter()
            .map(|bang| bang.depth)
            .collect::<Vec<_>>()
    };
    assert_eq!(depths(&desk), [0, 1, 2, 3, 4, 4]);
    assert_eq!(depths(desk.touch(3, 5).until_explored()), [0, 1, 0, 0, 0, 0]);

    desk.click("lab-lessons").click("lab-lesson-path").seconds(6);
    assert!(desk.says("The safe path is 14 steps") && desk.touch(1, 1).touch(1, 4).seconds(2).says("is 3 steps"));

    desk.click("lab-lessons").click("lab-lesson-pincer").until_explored();
    assert!(desk.says("from the left") && desk.says("from the right"));
    let world = desk.app.world_mut();
    assert!(world.query::<&MonsterMind>().iter(world).all(|instinct| instinct.path.len() > 5));
    assert_eq!(desk.click("transport-play").seconds(9).count::<Dead>(), 1);
    assert!(desk.click(("overlay", "minds")).click("transport-start").touch(5, 7).says("set to do nothing"));
}

#[test]
fn a_gamepad_alone_paints_and_leaves_the_board_by_its_edge() {
    use GamepadButton::*;
    let mut desk = in_the_lab();
    let pad = desk.plug_in(None);
    let is_on_board = |desk: &mut Desk| desk.egui().memory(|memory| memory.has_focus(button_id("easel")));
    assert!(is_on_board(desk.pad_tap(pad, &[DPadUp, DPadUp])));
    desk.pad_tap(pad, &[DPadDown, DPadDown, DPadDown, DPadRight, South]);
    assert_eq!(desk.resource::<Lab>().arena().map[Cell::new(3, 1)], Symbol::Tile(Tile::Brick));
    assert!(!is_on_board(desk.pad_tap(pad, &[LeftTrigger, DPadLeft, DPadLeft])));
    assert_eq!(desk.resource::<ShownRound>().config.setup.arena.map[Cell::new(3, 1)], Symbol::Tile(Tile::Floor));
}
