//! Lays out the Lab, and paints or clicks where the board is touched.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{
    LESSONS, Lab, overlays,
    tools::{self, Tool},
};
use crate::{
    drops::{
        sim::{BoardReader, Intent},
        view::{Challenge, Origin, Reel, overlays::digits},
    },
    shell::{
        Seeds,
        art::Picture,
        lab::{Layout, Pick, Touch, lessons_page},
        notices::Notices,
        power::Wakefulness,
        screen::Screen,
        stage::Stage,
        theme,
        widgets::{Gui, column},
    },
};

pub(super) fn show(
    mut commands: Commands,
    gui: Gui,
    time: Res<Time>,
    cells: BoardReader,
    mut lab: ResMut<Lab>,
    mut reel: ResMut<Reel>,
    mut stage: ResMut<Stage>,
    mut seeds: ResMut<Seeds>,
    mut notices: ResMut<Notices>,
    mut wakefulness: ResMut<Wakefulness>,
) {
    let (lab, board) = (&mut *lab, cells.read());
    if lab.shows_lessons {
        let pick = lessons_page(&gui, &LESSONS.each_ref().map(|lesson| (lesson.key, lesson.picture)), theme::WATER);
        lab.shows_lessons = matches!(pick, Pick::Pending);
        if let Pick::Chosen(index) = pick {
            LESSONS[index].open(lab);
        }
        return;
    }
    let (mut ui, layout) = (gui.canvas("lab"), Layout::of(&gui, lab.lesson.is_some()));
    stage.show(&ui, layout.board, board.size());
    let painter = ui.painter().clone();
    if gui.settings.digits {
        digits(&painter, &stage, &board);
    }
    lab.seconds += time.delta_secs();
    if overlays::show(&gui, &mut column(&mut ui, layout.right), (&painter, &stage), lab, &reel, &board) {
        wakefulness.stay_awake();
    }
    reel.show(&gui, &ui, layout.foot);

    if let Some(touch) = lab.easel.show(&gui, &ui, &stage, board.size()) {
        apply(touch, lab, &mut reel);
    }
    if let Some(cell) = lab.easel.cursor {
        Picture::named("drops/cursor").paint(&painter, stage.cell_rect(cell), theme::CREAM);
    }
    match lab.lesson {
        Some(lesson) => lab.lesson = lab.lesson.filter(|_| !layout.lesson(&gui, &ui, lesson.key, theme::FOAM, None)),
        None => layout.status(
            &ui,
            gui.words.get(if lab.tool == Tool::Click { "lab-drops-click" } else { "lab-drops-paint" }),
            theme::MUTED,
        ),
    }
    tools::show(&gui, &mut column(&mut ui, layout.left), lab, &mut seeds);
    bar(&mut commands, &gui, &ui, &layout, lab, &mut notices);
    if layout.back(&gui, &ui) {
        commands.set_state(Screen::Title);
    }
}

fn apply(Touch { cells, begins, erases }: Touch, lab: &mut Lab, reel: &mut Reel) {
    match if erases { Tool::Drops(0) } else { lab.tool } {
        Tool::Click if begins => {
            reel.film.cut(reel.place);
            let before = reel.film.shots.len() as u32;
            reel.film.shoot(Intent::Click(cells[0]));
            (reel.head.sought, reel.head.is_playing) = (Some(before + 1), true);
        }
        Tool::Mark if begins => lab.edit(true, |puzzle| puzzle.board.marks[cells[0]] ^= true),
        Tool::Drops(drops) => {
            lab.edit(begins, |puzzle| cells.iter().for_each(|&cell| puzzle.board.water[cell] = drops))
        }
        Tool::Click | Tool::Mark => {}
    }
}

fn bar(commands: &mut Commands, gui: &Gui, ui: &Ui, layout: &Layout, lab: &mut Lab, notices: &mut Notices) {
    let ([lessons, copy, play], has_moved) = layout.bar(gui, ui, &mut lab.history, true);
    lab.is_stale |= has_moved;
    lab.shows_lessons = gui.button("lab-lessons").accent(theme::WATER).at(ui, lessons).clicked();
    if gui.button("lab-copy").accent(theme::WATER).at(ui, copy).clicked() {
        gui.ctx().copy_text(lab.puzzle().to_string());
        notices.post(&gui.words.get("lab-copied"));
    }
    let button = gui.button("lab-play").accent(theme::WATER).primary().first(false);
    if button.enabled(!lab.puzzle().board.goal_is_met()).at(ui, play).clicked() {
        commands.queue(Challenge::unrated(Origin::Lab, lab.puzzle().clone()));
    }
}
