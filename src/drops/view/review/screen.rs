//! Lays out a review: the board before a click, its verdict under it, and all the clicks beside it.

use super::state::{Line, Reviewing};
use crate::drops::{
    review::{Ending, Verdict},
    view::{
        overlays::{frame, numbered_clicks},
        playout::{self, AXES, FOOT},
        prelude::*,
        start::back_to_game,
    },
};

pub(super) fn show(
    mut commands: Commands,
    gui: Gui,
    cells: BoardReader,
    playback: Res<Playback<MoveScript>>,
    mut reviewing: ResMut<Reviewing>,
    mut field: ResMut<Playfield>,
    mut activity: ResMut<Activity>,
) {
    reviewing.listen();
    if reviewing.is_thinking() {
        activity.keep_drawing();
    }
    let (mut ui, board) = (gui.canvas("review"), cells.read());
    let needs = HudNeeds { chips: 1, has_panel: true, foot: FOOT, inset: AXES, ..default() };
    let hud = Hud::of(&gui, &ui, &mut field, board.size(), needs);
    let made = playback.timeline.script.clicks_before(playback.step);
    standing(&gui, ui.painter(), hud.chips[0], &reviewing, made);
    playout::label_board(&gui, ui.painter(), &field, &board);
    mark_clicks(&gui, ui.painter(), &field, &reviewing, made);

    let shown = (reviewing.board, reviewing.click);
    let line = foot(&gui, &ui, hud.foot, &mut reviewing);
    let has_stepped = shown.1 != reviewing.click;
    hud.panel
        .into_iter()
        .for_each(|side| scrolling_column(&mut ui, side, |ui| panel(&gui, ui, &mut reviewing, has_stepped)));
    if line.is_some() || shown != (reviewing.board, reviewing.click) {
        reviewing.line = line;
        commands.queue(reviewing.play_out());
    }
    if gui.back_button(&ui) {
        commands.queue(back_to_game());
    }
}

/// `made` clicks have been played out, here and in the next.
fn standing(gui: &Gui, painter: &Painter, chip: Rect, reviewing: &Reviewing, made: usize) {
    let playout::PlayOut { from, clicks } = reviewing.play_out();
    match from.after(&clicks[..made.min(clicks.len())]).tank {
        Some(drops) => figure(painter, chip, gui.words.get("solver-tank"), drops),
        None => figure(painter, chip, gui.words.get("drops-clicks"), reviewing.click + made),
    }
}

fn mark_clicks(gui: &Gui, painter: &Painter, field: &Playfield, reviewing: &Reviewing, made: usize) {
    let (yours, better) = (reviewing.played().clicks[reviewing.click], reviewing.better().unwrap_or_default());
    match reviewing.line {
        None => {
            let colour = colour(reviewing.review.verdict(reviewing.click));
            frame(painter, field, field.cell_rect(yours), gui.words.get("review-yours"), colour);
            if let Some(&cell) = better.first() {
                frame(painter, field, field.cell_rect(cell), gui.words.get("review-better"), theme::GOOD);
            }
        }
        Some(Line::Better) => numbered_clicks(painter, field, better, made.min(better.len())),
        Some(Line::Yours) => {}
    }
}

fn colour(verdict: Option<Verdict>) -> Color32 {
    match verdict {
        None => theme::MUTED,
        Some(Verdict::Best) => theme::GOOD,
        Some(Verdict::Lost(1) | Verdict::LeftWet(1)) => theme::AMBER,
        Some(_) => theme::BAD,
    }
}

/// In a word or two. A click is the best only as far as is known, unless that is proven.
fn verdict(words: &Words, reviewing: &Reviewing, click: usize) -> String {
    let prospect = || &reviewing.review.prospects[click];
    match reviewing.review.verdict(click) {
        None => "…".to_owned(),
        Some(Verdict::Best)
            if reviewing.played().start.tank.is_some() && matches!(prospect().ending, Ending::Unsolved(_)) =>
        {
            words.get("review-too-late")
        }
        Some(Verdict::Best) if prospect().is_proven => words.get("review-best"),
        Some(Verdict::Best) => words.get("review-best-known"),
        Some(Verdict::Lost(drops)) if reviewing.played().start.tank.is_some() => {
            say!(words, "review-lost-drops", drops = drops)
        }
        Some(Verdict::Lost(clicks)) => say!(words, "review-lost-clicks", clicks = clicks),
        Some(Verdict::LeftWet(cells)) => say!(words, "review-left-wet", cells = cells),
        Some(Verdict::Fatal) => words.get("review-fatal"),
    }
}

fn ending(words: &Words, reviewing: &Reviewing, ending: Ending) -> String {
    match (ending, reviewing.played().start.tank) {
        (Ending::Solved(drops), Some(_)) => say!(words, "review-drops-left", drops = drops),
        (Ending::Solved(clicks), None) => say!(words, "puzzle-clicks", clicks = -clicks),
        (Ending::Unsolved(_), Some(_)) => words.get("review-tank-dry"),
        (Ending::Unsolved(cells), None) => say!(words, "review-dry-cells", cells = cells),
    }
}

/// Says which line is to be played out now.
fn foot(gui: &Gui, ui: &Ui, foot: Rect, reviewing: &mut Reviewing) -> Option<Line> {
    let (words, click, clicks) = (&gui.words, reviewing.click, reviewing.played().clicks.len());
    let mut said =
        say!(words, "review-click", number = click + 1, count = clicks, verdict = verdict(words, reviewing, click));
    if let Some(better) = reviewing.better() {
        let ending = ending(words, reviewing, reviewing.review.prospects[click].ending);
        said = format!("{said}\n{}", say!(words, "review-instead", cell = better[0].to_string(), ending = ending));
    }
    let row = playout::foot(ui, foot, said, colour(reviewing.review.verdict(click)));
    let (step, between) = playout::arrows(gui, ui, row, [click > 0, click + 1 < clicks]);
    let lines =
        [("review-play-yours", Line::Yours, true), ("review-play-better", Line::Better, reviewing.better().is_some())];
    let mut chosen = None;
    for (slot, (message, line, is_offered)) in parts_of::<2>(between, GAP).into_iter().zip(lines) {
        let button = gui.button(message).small().accent(theme::WATER).lit(reviewing.line == Some(line));
        chosen = chosen.or(button.enabled(is_offered).at(ui, slot).clicked().then_some(line));
    }
    reviewing.click = click.saturating_add_signed(step);
    chosen
}

fn panel(gui: &Gui, ui: &mut Ui, reviewing: &mut Reviewing, has_stepped: bool) {
    let words = &gui.words;
    ui.spacing_mut().item_spacing.y = 4.0;
    if reviewing.played().start.tank.is_some() {
        let ([row], level) = (row_of(ui, theme::FINGER), reviewing.board as i32 + 1);
        let name = say!(words, "puzzle-level", number = level);
        let chosen = bare_stepper(ui, row, "review-level", name, level, 1..=reviewing.boards.len() as i32);
        if chosen != level {
            reviewing.turn_to(chosen as usize - 1);
        }
    } else {
        text(ui, words.get("review-title"), 24.0, theme::WATER);
    }
    let ([summary], prospects, count) =
        (row_of(ui, 44.0), &reviewing.review.prospects, reviewing.played().clicks.len());
    if let [first, .., last] = &prospects[..]
        && !reviewing.is_thinking()
    {
        let [yours, best] = [last, first].map(|prospect| ending(words, reviewing, prospect.ending));
        let message = if first.is_proven { "review-summary" } else { "review-summary-unproven" };
        let colour = if first.ending == last.ending { theme::GOOD } else { theme::CREAM };
        paragraph(
            ui.painter(),
            summary,
            Align2::LEFT_CENTER,
            say!(words, message, yours = yours, best = best),
            16.0,
            colour,
        );
    } else {
        meter(
            ui.painter(),
            summary.shrink2(vec2(0.0, 19.0)),
            prospects.len() as f32 / (count + 1) as f32,
            theme::WATER,
        );
    }
    for (click, cell) in reviewing.played().clicks.clone().into_iter().enumerate() {
        let ([row], painter) = (row_of(ui, gui.target(34.0)), ui.painter().clone());
        if Button::new(("review-click", click), "")
            .accent(theme::WATER)
            .lit(click == reviewing.click)
            .at(ui, row)
            .clicked()
        {
            reviewing.click = click;
        }
        if has_stepped && click == reviewing.click {
            ui.scroll_to_rect(row, None);
        }
        label_left(&painter, row.left_center() + vec2(10.0, 0.0), click + 1, 14.0, theme::MUTED);
        label_left(&painter, row.left_center() + vec2(42.0, 0.0), cell, 15.0, theme::CREAM);
        let colour = colour(reviewing.review.verdict(click));
        label_right(&painter, row.right_center() - vec2(10.0, 0.0), verdict(words, reviewing, click), 15.0, colour);
    }
}
