//! Small screens, and fingers.

use std::collections::BTreeSet;

use bevy::{input::touch::TouchPhase, prelude::*};
use bevy_egui::egui::{self, Rect};
use fuseflood::{
    Launch,
    bomber::{ai::bots::Level, play::Controller, sim::prelude::Bomb, view::TouchControls},
    drops::{play::Session, sim::Status},
    grid::Cell,
    shell::{
        playfield::Playfield,
        screen::Screen,
        settings::{Percent, Settings},
        widgets::button_id,
    },
};

use super::{
    coach::{until_answered, until_reviewed},
    desk::Desk,
    online::Pair,
    packs::PACK,
    puzzles::paste,
};

const PHONES: [[u32; 2]; 2] = [[390, 844], [844, 390]];

fn text_faults(desk: &mut Desk) -> Vec<String> {
    let (zoom, screen) = (desk.egui().zoom_factor(), desk.egui().viewport_rect());
    let mut texts = desk.texts();
    texts.retain(|text| !text.galley.is_empty() && text.rect.intersects(screen.expand2(egui::vec2(0.0, 9999.0))));
    // A map that scrolls sideways is cut on purpose.
    let may_be_cut = desk.screen() == Screen::Campaign;
    let mut faults = Vec::new();
    for text in &texts {
        let (words, sizes) = (text.galley.text(), text.galley.job.sections.iter().map(|part| part.format.font_id.size));
        let room = text.clip.intersect(screen).expand(1.0);
        let is_cut = text.rect.left() < room.left() || text.rect.right() > room.right();
        let is_lost = text.clip.bottom() >= screen.bottom() && text.rect.bottom() > screen.bottom();
        let is_under = |other: &&super::desk::Text| {
            let common = other.rect.intersect(other.clip).intersect(text.rect.intersect(text.clip));
            other.layer == text.layer && other.galley.text() > words && common.size().min_elem() > 3.0
        };
        faults.extend(sizes.filter(|size| size * zoom < 14.0).map(|size| format!("{words:?} is of size {size}")));
        faults.extend(text.galley.elided.then(|| format!("{words:?} is cut short")));
        faults.extend((is_lost || (is_cut && !may_be_cut)).then(|| format!("{words:?} runs over the edge")));
        let is_on_board =
            desk.resource::<Playfield>().board_rect().contains(text.rect.center()) && !desk.screen().is_menu();
        faults.extend(
            texts
                .iter()
                .filter(|_| !is_on_board)
                .find(is_under)
                .map(|other| format!("{words:?} meets {:?}", other.galley.text())),
        );
    }
    faults
}

fn target_faults(desk: &mut Desk) -> Vec<String> {
    let (zoom, screen) = (desk.egui().zoom_factor(), desk.egui().viewport_rect());
    let is_scroll_bar = |widget: &egui::WidgetRect| widget.sense.senses_drag() && widget.rect.size().min_elem() < 20.0;
    let is_board = |widget: &egui::WidgetRect| [egui::Id::new("playfield"), button_id("easel")].contains(&widget.id);
    let mut targets = desk.widgets();
    targets.retain(|widget| widget.sense.senses_click() && !is_scroll_bar(widget) && !is_board(widget));
    targets.retain(|widget| widget.rect.right() > 0.0 && !widget.rect.contains_rect(screen));
    let mut faults = Vec::new();
    for (index, target) in targets.iter().enumerate() {
        let Rect { min, max } = target.rect;
        faults
            .extend(((max - min).min_elem() * zoom < 43.9).then(|| format!("a target of {:?} at {min:?}", max - min)));
        let seen = target.interact_rect;
        faults.extend(
            (seen.is_positive() && !screen.expand(0.5).contains_rect(seen))
                .then(|| format!("a target runs over at {min:?}")),
        );
        let meets = |other: &egui::WidgetRect| {
            !other.sense.senses_drag() && other.interact_rect.intersect(seen).size().min_elem() > 1.0
        };
        faults.extend(
            (!target.sense.senses_drag() && targets[..index].iter().any(meets))
                .then(|| format!("targets meet at {min:?}")),
        );
    }
    faults
}

/// Beyond the tour: what only shows further in.
const FURTHER: &str = "game-bomber skip-lesson back help-title help-items help-tiles help-monsters help-water back \
    settings-title controls-title controls-drops back back";

#[test]
fn every_screen_fits_a_phone_and_is_reached_by_a_finger() {
    let mut faults = BTreeSet::new();
    for size in PHONES {
        let mut desk = Desk::new(Launch::Menu);
        let mut look = |desk: &mut Desk| {
            desk.frames(20);
            let found = [text_faults(desk), target_faults(desk)].concat();
            faults.extend(found.into_iter().map(|fault| format!("{size:?} {:?}: {fault}", desk.screen())));
        };
        desk.become_phone(size);
        FURTHER.split(' ').for_each(|button| look(desk.click(button)));
        look(desk.choose("title-battle").click("lobby-teams"));
        look(desk.click("lobby-teams").click(("name", 0_usize)));
        desk.click("done").click("back");
        for stage in 0..4_usize {
            look(desk.choose("title-puzzles").click(("chapter", stage)));
            look(desk.click(("level", 12 * stage)));
            look(
                desk.click("menu")
                    .click("drops-menu-auto")
                    .until(|desk| *desk.resource::<Status>() == Status::Won)
                    .seconds(2),
            );
            look(until_reviewed(desk.click("review-title")));
            desk.click("back").seconds(2).click("to-title");
        }
        look(paste(desk.choose("title-puzzles"), PACK));
        look(desk.click("back"));
        desk.click("back").click("back");
        look(until_answered(paste(desk.choose("title-drops-solver"), "2404/2434/0003")));
        desk.click("back");
        look(desk.choose("title-versus").click(("opponent", "friend")));
        look(desk.click("menu").click("to-title").choose("title-replays").click(("replay", 0_usize)));
        desk.click("back").click("back");
        look(desk.choose("title-classic").click("menu"));
        look(desk.click("seed-menu"));
        desk.click("cancel").click("menu").click("to-title");
        desk.tour(&mut look);
    }
    assert!(faults.is_empty(), "{}", faults.into_iter().collect::<Vec<_>>().join("\n"));
}

#[test]
fn every_screen_of_a_room_fits_a_phone() {
    let mut faults = BTreeSet::new();
    let mut look = |desk: &mut Desk| {
        desk.frames(20);
        let (found, size) = ([text_faults(desk), target_faults(desk)].concat(), desk.egui().viewport_rect().size());
        faults.extend(found.into_iter().map(|fault| format!("{size:?} {:?}: {fault}", desk.screen())));
    };
    for size in PHONES {
        look(Desk::new(Launch::Menu).become_phone(size).click("title-online"));
        let mut pair = Pair::in_room();
        pair.0.iter_mut().for_each(|desk| look(desk.become_phone(size)));
        look(pair.0[0].click("room-qr"));
        look(pair.0[0].click("done").click("room-change"));
        pair.0[0].click("done");
        pair.start(Screen::Bomber);
        pair.until_live()[1].tap(&[KeyCode::Space]);
        pair.until(|desks| desks.iter_mut().all(|desk| desk.button("rewatch").is_some()))
            .iter_mut()
            .for_each(&mut look);
    }
    assert!(faults.is_empty(), "{}", faults.into_iter().collect::<Vec<_>>().join("\n"));
}

#[test]
fn the_stick_and_the_bomb_work_together_and_lie_clear_of_the_arena() {
    for size in PHONES {
        let mut desk = Desk::battle(
            "1......\n.......\n.......\n.......\n......2",
            &[Controller::Human, Controller::Bot(Level::Idle)],
        );
        let controls = *desk.become_phone(size).until_live().resource::<TouchControls>();
        let board = desk.resource::<Playfield>().board_rect();
        for zone in [controls.stick, controls.bomb, controls.second] {
            assert!(zone.size().min_elem() >= 44.0 && !zone.intersects(board), "{zone:?} and {board:?}");
        }
        let (stick, bomb) = (desk.logical(controls.stick.center()), desk.logical(controls.bomb.center()));
        let start = desk.positions()[0];
        desk.finger(1, TouchPhase::Started, stick + Vec2::new(4.0, 3.0)).frames(10);
        assert_eq!(desk.positions()[0], start, "a resting thumb does not walk");

        desk.finger(1, TouchPhase::Moved, stick + Vec2::new(40.0, 25.0)).frames(20).tap_at(bomb).frames(20);
        let cell = desk.positions()[0].cell();
        assert!(cell.row == start.cell().row && cell.col >= start.cell().col + 2, "{cell:?}");
        assert_eq!(desk.count::<Bomb>(), 1);

        // It still steers after sliding off the stick.
        desk.finger(1, TouchPhase::Moved, stick + Vec2::new(0.0, 150.0)).frames(30);
        assert!(desk.positions()[0].cell().row > cell.row);
        let stopped = desk.finger(1, TouchPhase::Ended, stick).frames(2).positions()[0];
        assert_eq!(desk.frames(10).positions()[0], stopped);
        assert!(desk.tap(&[KeyCode::KeyW]).app.world().get_resource::<TouchControls>().is_none());
    }
}

#[test]
fn an_upright_board_is_as_wide_as_the_screen_and_among_the_values_a_first_tap_only_points() {
    let mut desk = Desk::new(Launch::Menu);
    desk.become_phone(PHONES[0]).choose("title-splash").frames(20);
    assert!(desk.resource::<Playfield>().board_rect().width() > 370.0);
    let tap = |desk: &mut Desk| {
        let centre = desk.resource::<Playfield>().cell_rect(Cell::new(2, 2)).center();
        let centre = desk.logical(centre);
        desk.tap_at(centre).seconds(1).until(|desk| *desk.resource::<Status>() != Status::Cascading);
        desk.resource::<Session>().can(fuseflood::drops::play::Rewind::Undo)
    };
    desk.click("analysis");
    assert!(desk.resource::<Playfield>().board_rect().width() > 350.0);
    assert_eq!([tap(&mut desk), tap(&mut desk)], [false, true]);
}

#[test]
fn the_interface_grows_until_the_window_holds_no_more_than_a_phone() {
    let mut desk = Desk::new(Launch::Menu);
    desk.app.insert_resource(Settings { interface: Percent(200), ..default() });
    assert_eq!(desk.resize(1280, 720, 1.0).egui().zoom_factor(), 1.7);
    assert_eq!(desk.resize(3840, 2160, 1.0).egui().zoom_factor(), 5.15);
}
