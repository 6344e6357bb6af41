//! Words across the board: whose turn it is, the combo, and a cleared level.

use crate::drops::view::{prelude::*, scoreboard, shown::ShownGame};

const SMALLEST_COMBO: u32 = 3;
const COMBO_SECONDS: f32 = 0.9;

pub fn turn(gui: &Gui, painter: &Painter, hud: &Hud, (duel, status): (&Duel, Status), mode: Mode) {
    let board = hud.board;
    if status != Status::Won {
        let text = scoreboard::about(&gui.words, "versus-turn", mode, duel.side());
        let colours = (scoreboard::colour(duel.side()), theme::NIGHT);
        pill(painter, egui::pos2(board.center().x, hud.foot.center().y), text, 24.0, colours);
    } else if !duel.is_last_game() {
        let [home, away] = duel.games[0];
        let caption = say!(gui.words, "versus-half-time", home = home, away = away);
        outlined(painter, board.center(), caption, 48.0, theme::FOAM);
        let next = scoreboard::about(&gui.words, "versus-return", mode, Side::Away);
        outlined(painter, board.center() + vec2(0.0, 52.0), next, 24.0, theme::CREAM);
    }
}

pub fn announcements(gui: &Gui, painter: &Painter, board: Rect, game: &ShownGame, mode: Mode, seconds_at_rest: f32) {
    let bursts = game.cascade.bursts;
    let fade = 1.0 - (seconds_at_rest / COMBO_SECONDS).powi(3);
    if bursts >= SMALLEST_COMBO && fade > 0.0 {
        let at = board.center_top() + vec2(0.0, 30.0);
        let caption = say!(gui.words, "drops-combo", bursts = bursts);
        outlined(painter, at, caption, 30.0 + 2.0 * (bursts.min(24) / 3) as f32, theme::AMBER.gamma_multiply(fade));
    }
    if let Some(run) = game.run.as_ref().filter(|_| *game.status == Status::Won && mode == Mode::Classic) {
        outlined(painter, board.center(), say!(gui.words, "drops-level-cleared", level = run.level), 52.0, theme::FOAM);
        outlined(painter, board.center() + vec2(0.0, 52.0), gui.words.get("drops-level-reward"), 24.0, theme::CREAM);
    }
}
