//! Words across the board: whose turn it is, the combo, and a cleared level.

use bevy_egui::egui::{self, Painter, Rect, vec2};

use crate::{
    drops::{
        sim::{Duel, Side, Status},
        view::{Session, scoreboard, screen::Table},
    },
    shell::{
        theme,
        widgets::{Gui, outlined, pill},
        words::say,
    },
};

const SMALLEST_COMBO: u32 = 3;
const COMBO_SECONDS: f32 = 0.9;

pub fn turn(gui: &Gui, painter: &Painter, board: Rect, (duel, status): (&Duel, Status), session: &Session) {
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

pub fn announcements(gui: &Gui, painter: &Painter, board: Rect, table: &Table, session: &Session) {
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
