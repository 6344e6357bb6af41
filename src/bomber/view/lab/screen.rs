//! Lays out the Lab, paints where the board is touched, and marks what only an editor shows.

use super::{
    overlays::{self, LabRound},
    pages, palette,
    staging::{can_be_played, trial},
    state::{Lab, LabPage, Next},
    tools::Tool,
};
use crate::{
    bomber::{
        arena::{Brush, Flaw, flaws},
        view::{prelude::*, shown::ShownRound, transport::transport},
    },
    shell::lab::{LabPanel, Layout, Touch},
};

pub(super) fn show(
    mut commands: Commands,
    gui: Gui,
    time: Res<Time>,
    round: LabRound,
    shown: Res<ShownRound>,
    mut lab: ResMut<Lab>,
    mut playback: ResMut<Playback<RoundScript>>,
    mut field: ResMut<Playfield>,
    mut activity: ResMut<Activity>,
) {
    let (lab, mut ui) = (&mut *lab, gui.canvas("lab"));
    let layout = Layout::of(&gui, lab.document.lesson.is_some());
    let size = round.surveyor.terrain.size();
    field.show(&ui, layout.board, size);
    if lab.page.is_some() {
        playback.head.is_playing = false;
        // With no buttons under it, the arrows stay among the page's own.
        return;
    }
    let survey = round.surveyor.survey();
    let is_at_start = playback.step == 0;
    let flaws = if lab.document.history.present().is_carried() { Vec::new() } else { flaws(lab.arena()) };

    let scene = overlays::Scene { gui: &gui, field: &field, round: &round, survey: &survey };
    lab.inspected.seconds += time.delta_secs();
    let painter = ui.painter().clone();
    if layout.panel(&gui, &mut ui, LabPanel::Overlays, |ui| overlays::show(&scene, ui, &painter, lab)) {
        activity.keep_drawing();
    }
    if is_at_start {
        blueprint(ui.painter(), &field, lab.arena(), &flaws);
    }
    transport(&gui, &ui, layout.foot, &mut playback, &shown.seats);

    let touch = lab.paint_cursor.show(&gui, &ui, &field, size);
    cursor(ui.painter(), &field, lab);
    match (touch, lab.tools.tool) {
        (Some(Touch { cells, begins: true, erases: false }), Tool::Pick) => lab.inspected.pick(cells[0], &survey),
        (Some(Touch { cells, begins, erases }), Tool::Paint(brush)) => {
            let (brush, mirror) = (if erases { Brush::Tile(Tile::Floor) } else { brush }, lab.tools.mirror);
            lab.edit(begins, |arena| cells.into_iter().for_each(|cell| arena.paint(brush, cell, mirror)));
        }
        _ => {}
    }
    let warning = flaws.first().map(|&flaw| explain(flaw, lab.arena(), &gui.words));
    match lab.document.lesson {
        Some(lesson) => {
            lab.document.lesson =
                lab.document.lesson.filter(|_| !layout.lesson(&gui, &ui, lesson, theme::AMBER, warning))
        }
        None => status(&gui, &ui, &layout, lab, warning, is_at_start),
    }
    let has_keys = !layout.panel(&gui, &mut ui, LabPanel::Tools, |ui| palette::show(&gui, ui, lab));
    bar(&mut commands, &gui, &ui, &layout, lab);
    if gui.back_button(&ui) && (has_keys || !gui.wants_back()) {
        lab.request(Next::Leave);
    }
}

fn bar(commands: &mut Commands, gui: &Gui, ui: &Ui, layout: &Layout, lab: &mut Lab) {
    let ([lessons, open, save, play], has_moved) = layout.bar(gui, ui, &mut lab.document.history);
    lab.is_stale |= has_moved;
    if gui.button("lab-lessons").at(ui, lessons).clicked() {
        lab.page = Some(LabPage::Lessons);
    }
    if gui.button("lab-open").at(ui, open).clicked() {
        lab.page = Some(LabPage::Open(None));
    }
    if gui.button("lab-save").lit(lab.document.is_unsaved()).at(ui, save).clicked() || gui.did(Action::Save) {
        commands.run_system_cached(pages::save);
    }
    if gui.button("lab-play").primary().first(false).enabled(can_be_played(lab.arena())).at(ui, play).clicked() {
        commands.queue(trial(lab.arena(), lab.tools.level));
    }
}

fn explain(flaw: Flaw, arena: &Arena, words: &Words) -> String {
    let number = |spawn| arena.map[spawn].character().to_string();
    match flaw {
        Flaw::Doomed(spawn) => say!(words, "lab-doomed", spawn = number(spawn)),
        Flaw::Sealed(spawn, other) => say!(words, "lab-sealed", spawn = number(spawn), other = number(other)),
        Flaw::Ambushed(spawn, at) => say!(words, "lab-ambushed", spawn = number(spawn), cell = at.to_string()),
    }
}

fn status(gui: &Gui, ui: &Ui, layout: &Layout, lab: &Lab, warning: Option<String>, is_at_start: bool) {
    let words = &gui.words;
    let (line, colour) = match warning {
        Some(warning) => (warning, theme::BAD),
        None if lab.document.history.present().is_carried() => (words.get("lab-carried"), theme::MUTED),
        None if !is_at_start => (words.get("lab-running"), theme::MUTED),
        None if !can_be_played(lab.arena()) => (words.get("lab-too-few"), theme::AMBER),
        None if gui.uses_touch() => (words.get("lab-how-touch"), theme::MUTED),
        None => (words.get(if gui.uses_pad() { "lab-how-pad" } else { "lab-how" }), theme::MUTED),
    };
    layout.status(ui, line, colour);
}

/// What is in the arena's file but not to be seen in a round.
fn blueprint(painter: &Painter, field: &Playfield, arena: &Arena, flaws: &[Flaw]) {
    let side = field.cell_points();
    for (cell, &symbol) in arena.map.iter() {
        let rect = field.cell_rect(cell);
        match symbol {
            Symbol::MaybeBrick if side > 14.0 => {
                outlined(painter, rect.center(), "?", (side * 0.5).round(), theme::CREAM)
            }
            Symbol::MaybeBrick => _ = painter.circle_filled(rect.center(), side * 0.18, theme::CREAM),
            Symbol::Spawn(number) => {
                let is_flawed = flaws
                    .iter()
                    .any(|&(Flaw::Doomed(spawn) | Flaw::Sealed(spawn, _) | Flaw::Ambushed(spawn, _))| spawn == cell);
                if is_flawed {
                    painter.rect_stroke(rect, side / 6.0, (4.0, theme::BAD), StrokeKind::Outside);
                }
                let fill = if is_flawed { theme::BAD } else { theme::CREAM };
                pill(painter, rect.right_top() + vec2(-2.0, 2.0), number.to_string(), 14.0, (fill, theme::NIGHT));
            }
            Symbol::Tile(_) => {}
        }
    }
    for item in arena.items.iter().filter(|item| arena.map[item.at].at_worst() == Tile::Brick) {
        icon(painter, Picture::of("bomber/items", item.kind), field.cell_rect(item.at).center(), (side * 0.68).round());
    }
}

/// With a fainter one wherever the mirror will paint too.
fn cursor(painter: &Painter, field: &Playfield, lab: &Lab) {
    let Some(cell) = lab.paint_cursor.cursor else { return };
    let mirror = if lab.tools.tool == Tool::Pick { default() } else { lab.tools.mirror };
    for image in mirror.images(cell, lab.arena().size()) {
        let rect: Rect = field.cell_rect(image);
        let colour = theme::CREAM.gamma_multiply(if image == cell { 1.0 } else { 0.55 });
        painter.rect_stroke(rect, rect.width() / 8.0, egui::Stroke::new(2.5, colour), StrokeKind::Inside);
    }
}
