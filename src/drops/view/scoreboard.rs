//! The two sides of Versus as they are shown: their names, colours and bursts.

use super::prelude::*;
use crate::drops::solve::Opponent;

pub fn colour(side: Side) -> Color32 {
    match side {
        Side::Home => theme::FOAM,
        Side::Away => theme::FIRE,
    }
}

pub fn portrait(opponent: Opponent) -> Picture {
    Picture::named("drops/rivals").frame(opponent as u8)
}

pub fn name(words: &Words, mode: Mode, side: Side) -> String {
    match (mode, side) {
        (Mode::Online(sides), _) => sides[side as usize].name.to_string(),
        (Mode::Versus(Some(opponent)), Side::Away) => words.of("opponent", opponent),
        (Mode::Versus(Some(_)), Side::Home) => words.get("versus-you"),
        _ => say!(words, "versus-player", number = side as usize + 1),
    }
}

/// A message that names a side, and is worded differently for "you".
pub fn about(words: &Words, message: &str, mode: Mode, side: Side) -> String {
    let is_you = mode.own_side() == Some(side);
    say!(words, message, who = if is_you { "you" } else { "other" }, name = name(words, mode, side))
}

/// One side's total, with what it made in each game.
pub fn card(painter: &Painter, slot: Rect, words: &Words, mode: Mode, (duel, side): (&Duel, Side), lit: bool) {
    let rim = if lit { colour(side) } else { theme::PANEL };
    painter.rect(slot, 12.0, theme::NIGHT, (2.5, rim), egui::StrokeKind::Inside);
    let picture = match (side, mode) {
        (Side::Away, Mode::Versus(Some(opponent))) => portrait(opponent),
        _ => Picture::named("drops/drop"),
    };
    icon(painter, picture, slot.left_center() + vec2(26.0, 0.0), 38.0);
    let left = slot.left_center() + vec2(50.0, 0.0);
    label_left(painter, left - vec2(0.0, 10.0), name(words, mode, side), 17.0, colour(side));
    let games: Vec<String> = duel.games.iter().map(|bursts| bursts[side as usize].to_string()).collect();
    let detail = if duel.is_last_game() { games.join(" + ") } else { words.get("versus-bursts") };
    label_left(painter, left + vec2(0.0, 12.0), detail, 14.0, theme::MUTED);
    label_right(painter, slot.right_center() - vec2(10.0, 0.0), duel.total(side), 28.0, theme::CREAM);
}
