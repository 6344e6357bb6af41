//! What is drawn over the board: the cursor, the hint, the analysis, the combo and whose turn it is.

use std::collections::BTreeMap;

use bevy_egui::egui::{self, Align2, Color32, Painter, Rect, StrokeKind, vec2};

use super::{
    Session,
    advice::{Advisor, Opinion},
    challenge::{Challenge, Origin},
    heat::Heat,
    insight::Insight,
    rival::Rival,
    scoreboard,
    screen::Table,
    session::{Mode, Tab},
};
use crate::{
    drops::{
        board::{Board, FULL},
        sim::{Duel, Side, Status},
    },
    grid::Cell,
    shell::{
        art::Picture,
        settings::Settings,
        stage::Stage,
        theme,
        widgets::{Gui, label, outlined, pill},
        words::say,
    },
};

const SMALLEST_COMBO: u32 = 3;
const COMBO_SECONDS: f32 = 0.9;

pub fn draw(
    gui: &Gui,
    painter: &Painter,
    stage: &Stage,
    table: &Table,
    session: &Session,
    advisor: &Advisor,
    heat: &Heat,
) {
    let insight = &*table.insight;
    let cursor = match (&*table.rival, &table.duel) {
        (Rival::Pointing(cell, _), _) => Some((*cell, scoreboard::colour(Side::Away))),
        (_, Some(duel)) if session.computer_to_play(duel).is_some() => None,
        (_, Some(duel)) => session.cursor.map(|cell| (cell, scoreboard::colour(duel.side()))),
        (_, None) => session.cursor.map(|cell| (cell, theme::CREAM.gamma_multiply(0.85))),
    };
    if let Some((cell, colour)) = cursor {
        Picture::named("drops/cursor").paint(painter, stage.cell_rect(cell), colour);
    }
    if gui.settings.digits {
        digits(painter, stage, &table.board.read());
    }
    if session.panel.is_some() {
        axes(painter, stage, &insight.board);
    }
    if *table.status == Status::Ready {
        match session.panel {
            Some(Tab::Heat) => {
                session.cursor.into_iter().for_each(|cell| preview(painter, stage, insight, cell));
                heat_map(painter, stage, heat);
            }
            Some(Tab::Groups) => groups(painter, stage, insight),
            Some(Tab::Plans) => advisor.plan().into_iter().for_each(|plan| numbered_clicks(painter, stage, plan)),
            None => {}
        }
        if let Some(plan) = advisor.settled_plan().filter(|_| session.shows_hint) {
            hint(gui, painter, stage, plan);
        }
    }

    let is_first_click = table.cascade.clicks == 0 && session.panel.is_none() && !session.shows_hint;
    let is_first_board = table.run.as_ref().is_some_and(|run| run.level == 1)
        || matches!(session.mode, Mode::Puzzle(Challenge { origin: Origin::Level(0), .. }));
    if is_first_click && is_first_board {
        coach(gui, painter, stage, &insight.board);
    }
    if let Some(duel) = &table.duel {
        turn(gui, painter, stage.board_rect(), (duel, *table.status), session);
    }
    announcements(gui, painter, stage.board_rect(), table, session);
}

/// The panel names cells by row and column.
fn axes(painter: &Painter, stage: &Stage, board: &Board) {
    for row in 0..board.size().rows {
        let at = stage.cell_rect(Cell::new(row, 0)).left_center() - vec2(6.0, 0.0);
        label(painter, at, Align2::CENTER_CENTER, row, 13.0, theme::MUTED);
    }
    for col in 0..board.size().cols {
        let at = stage.cell_rect(Cell::new(0, col)).center_top() - vec2(0.0, 7.0);
        label(painter, at, Align2::CENTER_CENTER, col, 13.0, theme::MUTED);
    }
}

pub fn digits(painter: &Painter, stage: &Stage, board: &Board) {
    for (cell, drops) in board.water.iter().filter(|&(_, &drops)| drops > 0) {
        let rect = stage.cell_rect(cell);
        outlined(painter, rect.center(), drops.min(&FULL), (rect.width() * 0.3).round().max(14.0), theme::CREAM);
    }
}

/// Rings a full blob, and says what to do with it. It is no hint: the blob is simply the most central.
fn coach(gui: &Gui, painter: &Painter, stage: &Stage, board: &Board) {
    let middle = Cell::new(board.size().rows / 2, board.size().cols / 2);
    let Some(full) = board.water.cells_where(|&drops| drops == FULL).min_by_key(|cell| cell.distance(middle)) else {
        return;
    };
    let rect = stage.cell_rect(full);
    painter.circle_stroke(rect.center(), rect.width() * 0.5, (4.0, theme::AMBER));
    pill(
        painter,
        stage.board_rect().center_top() - vec2(0.0, 20.0),
        gui.words.get("coach-drop"),
        18.0,
        (theme::AMBER, theme::NIGHT),
    );
}

fn hint(gui: &Gui, painter: &Painter, stage: &Stage, plan: &[Cell]) {
    let Some(&next) = plan.first() else {
        return pill(
            painter,
            stage.board_rect().center(),
            gui.words.get("drops-no-hint"),
            20.0,
            (theme::GOOD, theme::NIGHT),
        );
    };
    let rect = stage.cell_rect(next);
    painter.rect_stroke(rect, rect.width() / 6.0, (rect.width() / 14.0, theme::GOOD), StrokeKind::Inside);
    pill(painter, rect.center_top(), gui.words.get("drops-hint"), 16.0, (theme::GOOD, theme::NIGHT));
}

/// On each cell, the numbers of the plan's next clicks there: a run such as 2–4, and a plus if more follow.
fn numbered_clicks(painter: &Painter, stage: &Stage, plan: &Opinion) {
    let mut numbers: BTreeMap<Cell, Vec<usize>> = BTreeMap::new();
    (plan.played + 1..).zip(plan.remaining()).for_each(|(number, &cell)| numbers.entry(cell).or_default().push(number));
    for (cell, numbers) in numbers {
        let (rect, first) = (stage.cell_rect(cell), numbers[0]);
        let run = (first..).zip(&numbers).take_while(|&(next, &number)| next == number).count();
        let text = match (run, rect.width() > 70.0) {
            (2.., true) => format!("{first}–{}", first + run - 1),
            _ => first.to_string(),
        };
        let more = if numbers.len() > if rect.width() > 70.0 { run } else { 1 } { "+" } else { "" };
        let fill = if first == plan.played + 1 { theme::GOOD } else { theme::CREAM };
        let size = (rect.width() * 0.2).max(13.0).round();
        pill(painter, rect.center_bottom() - vec2(0.0, size * 0.75), text + more, size, (fill, theme::NIGHT));
    }
}

fn turn(gui: &Gui, painter: &Painter, board: Rect, (duel, status): (&Duel, Status), session: &Session) {
    if status != Status::Won {
        let text = scoreboard::about(&gui.words, "versus-turn", session, duel.side());
        pill(
            painter,
            board.center_top() - vec2(0.0, 30.0),
            text,
            24.0,
            (scoreboard::colour(duel.side()), theme::NIGHT),
        );
    } else if !duel.is_last_game() {
        let [home, away] = duel.games[0];
        outlined(
            painter,
            board.center(),
            say!(gui.words, "versus-half-time", home = home, away = away),
            48.0,
            theme::FOAM,
        );
        let next = scoreboard::about(&gui.words, "versus-return", session, Side::Away);
        outlined(painter, board.center() + vec2(0.0, 52.0), next, 24.0, theme::CREAM);
    }
}

fn announcements(gui: &Gui, painter: &Painter, board: Rect, table: &Table, session: &Session) {
    let bursts = table.cascade.bursts;
    let fade = 1.0 - (session.seconds_at_rest / COMBO_SECONDS).powi(3);
    if bursts >= SMALLEST_COMBO && fade > 0.0 {
        let at = egui::pos2(
            board.center().x,
            (board.top() + if table.duel.is_some() || session.panel.is_some() { 28.0 } else { 4.0 }).max(44.0),
        );
        outlined(
            painter,
            at,
            say!(gui.words, "drops-combo", bursts = bursts),
            30.0 + 2.0 * (bursts.min(24) / 3) as f32,
            theme::AMBER.gamma_multiply(fade),
        );
    }
    if let Some(run) = table.run.as_ref().filter(|_| *table.status == Status::Won) {
        outlined(painter, board.center(), say!(gui.words, "drops-level-cleared", level = run.level), 52.0, theme::FOAM);
        outlined(painter, board.center() + vec2(0.0, 52.0), gui.words.get("drops-level-reward"), 24.0, theme::CREAM);
    }
}

/// From cold violet through red to hot yellow, brightening all the way so that it needs no colour vision.
pub fn heat_colour(heat: f32) -> Color32 {
    const COLD: Color32 = Color32::from_rgb(0x4a, 0x3a, 0x9c);
    if heat < 0.5 {
        COLD.lerp_to_gamma(theme::BAD, heat * 2.0)
    } else {
        theme::BAD.lerp_to_gamma(theme::AMBER, heat * 2.0 - 1.0)
    }
}

pub fn group_colour(group: usize, settings: &Settings) -> Color32 {
    let series = settings.palette().series;
    series[group % series.len()]
}

/// The colour that the analysis gives a cell's basin.
pub fn basin_colour(tab: Tab, insight: &Insight, heat: &Heat, settings: &Settings, cell: Cell) -> Option<Color32> {
    match tab {
        Tab::Heat => {
            heat.ranked.iter().find(|(ranked, _)| *ranked == cell).map(|&(_, value)| heat_colour(heat.warmth(value)))
        }
        Tab::Groups => insight.components.labels.get(cell)?.map(|group| group_colour(group, settings)),
        Tab::Plans => None,
    }
}

/// A number on a dark pill, at the foot of a cell.
fn tag(painter: &Painter, cell: Rect, text: String, colour: Color32) {
    let size = (cell.width() * 0.17).max(11.0).round();
    let centre = cell.center_bottom() - vec2(0.0, size * 0.95);
    pill(painter, centre, text, size, (theme::NIGHT, colour));
}

fn heat_map(painter: &Painter, stage: &Stage, heat: &Heat) {
    for &(cell, value) in &heat.ranked {
        let (rect, colour) =
            (stage.cell_rect(cell), if Some(cell) == heat.best() { theme::AMBER } else { theme::CREAM });
        tag(painter, rect, heat.caption(value, rect.width() <= 70.0), colour);
    }
}

/// A ring round each cell that the click would burst.
fn preview(painter: &Painter, stage: &Stage, insight: &Insight, cell: Cell) {
    let mut cells: Vec<Cell> = insight.preview(cell).into_iter().map(|burst| burst.cell).collect();
    cells.sort_unstable();
    cells.dedup();
    for rect in cells.into_iter().map(|cell| stage.cell_rect(cell)) {
        let side = rect.width();
        painter.circle_stroke(
            rect.center(),
            side * 0.42,
            ((side * 0.025).max(1.5), Color32::WHITE.gamma_multiply(0.7)),
        );
    }
}

fn groups(painter: &Painter, stage: &Stage, insight: &Insight) {
    for (cell, &group) in insight.components.labels.iter() {
        if let Some(group) = group {
            tag(painter, stage.cell_rect(cell), group.to_string(), theme::CREAM);
        }
    }
}
