//! Lays out the Lab, and paints or clicks where the board is touched.

use super::{
    lessons::LESSONS,
    overlays,
    state::{Lab, Tool},
    tools,
};
use crate::{
    drops::packs::Packs,
    drops::view::{
        overlays::digits,
        packs::Shown,
        prelude::*,
        sharing::{copy, link_to},
        transport::transport,
    },
    shell::lab::{LabPanel, Layout, Pick, Touch, lessons_page},
};

pub(super) fn show(
    mut commands: Commands,
    gui: Gui,
    time: Res<Time>,
    cells: BoardReader,
    mut lab: ResMut<Lab>,
    mut playback: ResMut<Playback<MoveScript>>,
    mut field: ResMut<Playfield>,
    mut seeds: ResMut<Seeds>,
    mut packs: ResMut<Packs>,
    mut activity: ResMut<Activity>,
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
    field.show(&ui, layout.board, board.size());
    let painter = ui.painter().clone();
    if gui.settings.digits {
        digits(&painter, &field, &board);
    }
    lab.seconds += time.delta_secs();
    let cascade = playback.timeline.script.cascade(playback.step);
    if layout.panel(&gui, &mut ui, LabPanel::Overlays, |ui| {
        overlays::show(&gui, ui, (&painter, &field), lab, cascade, &board)
    }) {
        activity.keep_drawing();
    }
    transport(&gui, &ui, layout.foot, &mut playback);

    if let Some(touch) = lab.paint_cursor.show(&gui, &ui, &field, board.size()) {
        apply(touch, lab, &mut playback);
    }
    if let Some(cell) = lab.paint_cursor.cursor {
        Picture::named("drops/cursor").paint(&painter, field.cell_rect(cell), theme::CREAM);
    }
    let how = match lab.tool {
        Tool::Click => "lab-drops-click",
        _ if gui.uses_touch() => "lab-drops-paint-touch",
        _ => "lab-drops-paint",
    };
    match lab.lesson {
        Some(lesson) => lab.lesson = lab.lesson.filter(|_| !layout.lesson(&gui, &ui, lesson, theme::FOAM, None)),
        None => layout.status(&ui, gui.words.get(how), theme::MUTED),
    }
    if layout.panel(&gui, &mut ui, LabPanel::Tools, |ui| tools::show(&gui, ui, lab, &mut packs.draft, &mut seeds)) {
        commands.queue(Shown::Draft);
    }
    bar(&mut commands, &gui, &ui, &layout, lab);
    if gui.back_button(&ui) {
        commands.queue(TitlePage::Drops);
    }
}

fn apply(Touch { cells, begins, erases }: Touch, lab: &mut Lab, playback: &mut Playback<MoveScript>) {
    match if erases { Tool::Drops(0) } else { lab.tool } {
        Tool::Click if begins => {
            playback.head.sought = Some(playback.timeline.branch(playback.step, Intent::Click(cells[0])) + 1);
            playback.head.is_playing = true;
        }
        Tool::Mark if begins => lab.edit(true, |puzzle| puzzle.board.marks[cells[0]] ^= true),
        Tool::Drops(drops) => {
            lab.edit(begins, |puzzle| cells.iter().for_each(|&cell| puzzle.board.water[cell] = drops))
        }
        Tool::Click | Tool::Mark => {}
    }
}

fn bar(commands: &mut Commands, gui: &Gui, ui: &Ui, layout: &Layout, lab: &mut Lab) {
    let ([lessons, share, play], has_moved) = layout.bar(gui, ui, &mut lab.history);
    lab.is_stale |= has_moved;
    lab.shows_lessons = gui.button("lab-lessons").accent(theme::WATER).at(ui, lessons).clicked();
    if gui.button("lab-copy").accent(theme::WATER).at(ui, share).clicked() {
        copy(commands, gui, lab.puzzle(), &link_to(lab.puzzle()));
    }
    let button = gui.button("lab-play").accent(theme::WATER).primary().first(false);
    if button.enabled(!lab.puzzle().board.goal_is_met()).at(ui, play).clicked() {
        commands.queue(NewGame::unrated(lab.puzzle().clone(), Origin::Lab));
    }
}
