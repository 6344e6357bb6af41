//! From an empty home to a won round and a solved puzzle, and the way back in for someone who has played.

use bevy::prelude::{KeyCode::*, *};
use fuseflood::{
    Launch,
    bomber::{
        ai::bots::Level,
        play::{BomberRecords, Controller, Match, MatchPlan},
        sim::prelude::*,
    },
    drops::{
        play::{Mode, Session, VersusRecords},
        sim::Status,
        solve::Opponent,
        solved::Solved,
    },
    shell::{
        learned::Learned,
        screen::{Screen, TitlePage},
        widgets::CORNER_BUTTON,
    },
};

use super::desk::Desk;
use crate::support::{files_under, in_repository};

#[derive(Clone, Copy, Debug)]
enum Hands {
    Keys,
    Mouse,
    Pad(Entity),
}

impl Hands {
    fn arrow(self, desk: &mut Desk, way: Direction, frames: u32) {
        use GamepadButton::*;
        match self {
            Self::Pad(pad) => desk.pad_hold(pad, [DPadUp, DPadRight, DPadDown, DPadLeft][way as usize], frames),
            _ => desk.hold([ArrowUp, ArrowRight, ArrowDown, ArrowLeft][way as usize], frames).frames(3),
        };
    }

    fn confirm(self, desk: &mut Desk) {
        match self {
            Self::Pad(pad) => desk.pad_tap(pad, &[GamepadButton::South]),
            _ => desk.tap(&[Enter]),
        };
    }

    /// Without a mouse, it steers the focus towards the button as a person would.
    fn press(self, desk: &mut Desk, name: impl std::hash::Hash + std::fmt::Debug + std::marker::Copy) {
        if let Self::Mouse = self {
            desk.click(name);
            return;
        }
        for turn in 0..20 {
            let (goal, ctx) = (desk.frames(3).button(name).unwrap_or_else(|| panic!("no {name:?}")), desk.egui());
            let from = ctx.read_response(ctx.memory(|memory| memory.focused()).unwrap()).unwrap();
            if from.id == goal.id {
                return self.confirm(desk);
            }
            let (off, is_level) =
                (goal.rect.center() - from.rect.center(), goal.rect.y_range().intersects(from.rect.y_range()));
            let way = match (is_level || turn % 5 == 4, off.x > 0.0, off.y > 0.0) {
                (true, true, _) => Direction::Right,
                (true, false, _) => Direction::Left,
                (false, _, true) => Direction::Down,
                (false, _, false) => Direction::Up,
            };
            self.arrow(desk, way, 1);
        }
        panic!("{self:?} cannot reach {name:?}");
    }

    /// In a straight line.
    fn walk(self, desk: &mut Desk, row: i32, col: i32) {
        let (here, goal) = (desk.positions()[0].cell(), Cell::new(row, col));
        match self {
            Self::Mouse => _ = desk.touch(row, col).frames(15 * here.distance(goal)),
            _ => self.arrow(desk, here.direction_to(goal).unwrap(), 15 * here.distance(goal)),
        }
    }

    fn bomb(self, desk: &mut Desk) {
        match self {
            Self::Mouse => _ = desk.click_cell(Cell::new(1, 1), Vec2::ZERO, MouseButton::Right),
            _ => self.confirm(desk),
        }
    }

    /// Until the board is won. With no cursor showing, a press first puts it on the cell.
    fn drop_on(self, desk: &mut Desk, row: i32, col: i32) {
        match self {
            Self::Mouse => _ = desk.touch(row, col),
            _ => self.confirm(desk),
        }
        desk.until(|desk| *desk.resource::<Status>() != Status::Cascading);
    }
}

#[test]
fn a_newcomer_wins_a_round_and_solves_a_puzzle_by_keys_alone_by_mouse_alone_and_by_pad_alone() {
    for device in 0..3 {
        let desk = &mut Desk::new(Launch::Menu);
        let hands = if device == 2 { Hands::Pad(desk.plug_in(None)) } else { [Hands::Keys, Hands::Mouse][device] };
        hands.press(desk, "game-bomber");
        assert!(matches!(desk.resource::<Match>().plan, MatchPlan::Lesson), "one press starts the lesson");
        [(1, 1), (1, 4)].into_iter().for_each(|(row, col)| hands.walk(desk, row, col));
        hands.bomb(desk);
        [(1, 3), (2, 3)].into_iter().for_each(|(row, col)| hands.walk(desk, row, col));
        hands.walk(desk.seconds(4), 1, 3);
        while desk.resource::<Match>().ending.is_none() {
            hands.walk(desk, 1, 7);
            hands.bomb(desk);
            hands.walk(desk, 1, 3);
            desk.seconds(3);
        }
        assert_eq!(desk.resource::<Match>().ending.as_ref().unwrap().outcome, Outcome::Cleared, "{hands:?}");
        hands.press(desk.seconds(3), "to-title");

        hands.press(desk, "game-drops");
        let clicks: [&[(i32, i32)]; 4] = [&[(1, 1), (1, 1)], &[(0, 0)], &[(0, 0)], &[(0, 0), (2, 3)]];
        for (lesson, cells) in clicks.into_iter().enumerate() {
            desk.until(|desk| desk.resource::<Session>().mode == Mode::Lesson(lesson)).frames(3);
            if device != 1 {
                hands.confirm(desk);
            }
            for &(row, col) in cells {
                if device != 1 && row == 2 {
                    [Direction::Up, Direction::Left].into_iter().for_each(|way| hands.arrow(desk, way, 1));
                }
                hands.drop_on(desk, row, col);
            }
            assert_eq!(*desk.resource::<Status>(), Status::Won, "{hands:?} in lesson {lesson}");
        }
        hands.press(desk.seconds(2), "title-puzzles");
        hands.press(desk, ("level", 0_usize));
        (0..2).for_each(|_| hands.drop_on(desk.frames(3), 1, 1));
        assert_eq!(desk.frames(3).resource::<Solved>().stars(), 3, "{hands:?}");
    }
}

#[test]
fn a_lesson_is_offered_once_and_can_be_skipped() {
    let home = tempfile::tempdir().unwrap();
    let mut desk = Desk::at_home(Launch::Menu, home.path());
    for (game, page) in [("game-bomber", TitlePage::Bomber), ("game-drops", TitlePage::Drops)] {
        assert_eq!(*desk.click(game).click("skip-lesson").resource::<TitlePage>(), page);
        let mut again = Desk::at_home(Launch::Menu, home.path());
        assert_eq!((again.click(game).screen(), *again.resource::<TitlePage>()), (Screen::Title, page));
        desk.click("back");
    }
}

#[test]
fn the_lesson_of_the_tank_comes_again_when_it_is_lost_and_sets_no_record() {
    let mut desk = Desk::new(Launch::Menu);
    fuseflood::drops::play::NewGame::lesson(3).apply(desk.app.world_mut());
    assert_eq!(*desk.frames(4).drop_on(2, 3).resource::<Status>(), Status::Spent);
    assert!(desk.says("The tank is dry") && *desk.seconds(3).resource::<Status>() == Status::Ready);
    assert_eq!(desk.resource::<fuseflood::drops::view::Bests>().score, 0);
}

#[test]
fn one_press_starts_another_of_whatever_was_played_last() {
    let home = tempfile::tempdir().unwrap();
    let mut desk = Desk::at_home(Launch::Menu, home.path());
    desk.choose("title-classic").drop_on(0, 0).click("menu").click("to-title");
    desk.choose("title-puzzles").tap(&[Enter]).drop_on(1, 1).seconds(2).click("to-title");
    drop(desk);
    let mut again = Desk::at_home(Launch::Menu, home.path());
    assert!(again.button("title-continue").is_some(), "the run can still be taken up");
    assert_eq!(again.tap(&[Enter]).resource::<Session>().mode, fuseflood::drops::play::NewGame::level(1).mode);
}

#[test]
fn each_thing_is_explained_once_when_it_is_first_met() {
    let home = tempfile::tempdir().unwrap();
    let open = || {
        let mut arena = crate::bomber::scene::arena("1..~.2");
        arena.items.push(fuseflood::bomber::arena::PlacedItem { at: Cell::new(0, 1), kind: ItemKind::Skull });
        let choice = fuseflood::bomber::play::ArenaChoice::Fixed(Box::new(arena));
        let plan = MatchPlan::quick_battle(choice, &[Controller::Human, Controller::Bot(Level::Idle)], 1);
        Desk::at_home(Launch::Bomber(Box::new(plan), default()), home.path())
    };
    let mut desk = open();
    assert!(desk.until_live().frames(2).says("A curse for ten seconds"));
    assert!(desk.seconds(6).says("you slide on"));
    assert!(desk.seconds(3).hold(KeyD, 12).says("ten seconds"), "a curse does not wait for its turn");
    assert!(desk.resource::<Learned>().has("tile-ice"));
    let mut again = open();
    assert!(!again.until_live().frames(2).says("A curse for ten seconds") && !again.says("you slide on"));
}

#[test]
fn an_old_home_starts_with_what_its_replays_show_and_has_no_lessons() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("replays/kept");
    std::fs::create_dir_all(&folder).unwrap();
    for sample in files_under(&in_repository("tests/stored/1/replays")) {
        std::fs::copy(&sample, folder.join(sample.file_name().unwrap())).unwrap();
    }
    let mut player = Desk::at_home(Launch::Menu, home.path());
    super::puzzles::lose_to_careful(&mut player);
    assert_eq!(player.frames(2).resource::<VersusRecords>().against(Opponent::Careful).played, 1);
    drop(player);
    ["versus", "bomber-records", "learned"]
        .iter()
        .for_each(|name| std::fs::remove_file(home.path().join(name).with_extension("toml")).unwrap());
    let counts = |desk: &mut Desk| {
        desk.until(|desk| desk.resource::<BomberRecords>().has_old_replays).frames(2);
        let (bomber, versus) = (desk.resource::<BomberRecords>(), desk.resource::<VersusRecords>());
        let rounds = [Level::Easy, Level::Normal, Level::Hard, Level::Expert].map(|level| bomber.against(level).played);
        let matches =
            [Opponent::Greedy, Opponent::Careful, Opponent::Master].map(|opponent| versus.against(opponent).played);
        (rounds.iter().sum::<u32>(), matches.iter().sum::<u32>())
    };
    let mut desk = Desk::at_home(Launch::Menu, home.path());
    let found = counts(&mut desk);
    assert!(found.0 >= 2 && found.1 == 1, "{found:?}");
    assert_eq!(counts(&mut Desk::at_home(Launch::Menu, home.path())), found, "they are counted once");
    assert_eq!(desk.click("game-drops").screen(), Screen::Title);
    assert!(desk.choose("title-records").says("won of"));
}

#[test]
fn back_or_menu_is_in_the_corner_of_every_screen_and_nothing_leaves_the_window() {
    for (width, height) in [(1280, 720), (800, 600), (600, 900)] {
        let mut desk = Desk::new(Launch::Menu);
        desk.resize(width, height, 1.0).tour(|desk| {
            let corner = desk.button("back").or_else(|| desk.button("menu")).map(|button| button.rect);
            let is_first_page = desk.button("game-bomber").is_some();
            assert!(is_first_page || corner == Some(CORNER_BUTTON), "{:?}", desk.screen());
            let (ctx, screen) = (desk.egui(), desk.screen());
            let window = ctx.viewport_rect().expand(0.5);
            ctx.viewport(|viewport| {
                let widgets = viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
                for button in
                    widgets.filter(|widget| widget.sense.is_focusable() && widget.interact_rect == widget.rect)
                {
                    assert!(window.contains_rect(button.rect), "{screen:?} at {width}: {:?}", button.rect);
                }
            });
        });
    }
}
