//! The left column: a card for each player, and under them the state of the campaign.

use super::scene::{PlayerPartsItem, Scene};
use crate::bomber::{
    play::bounty,
    sim::items::Grant,
    view::{
        cast::{Pose, team_colour},
        prelude::*,
        shown::Seated,
    },
};

const GAP: f32 = 8.0;
const TALLEST: f32 = 104.0;

/// A replay has no match.
pub fn show(gui: &Gui, ui: &mut Ui, area: Rect, scene: &Scene, game: Option<&Match>) {
    let players = scene.players_by_seat();
    let pitch = ((area.height() + GAP) / players.len().max(1) as f32).min(TALLEST + GAP);
    let mut rest = area;
    for parts in &players {
        player_card(gui, ui.painter(), rest.with_max_y(rest.top() + pitch - GAP), parts, scene, game);
        rest.min.y += pitch;
    }
    let Some(game) = game else { return };
    match &game.plan {
        MatchPlan::Campaign(run) => {
            let mut inside = column(ui, rest.with_max_y(rest.top() + 128.0));
            let [lives] = row_of(&mut inside, 32.0);
            let hearts = run.lives.into();
            let picture = Picture::named("bomber/icons/heart");
            icon_row(inside.painter(), picture, lives.left_center(), 30.0, hearts, hearts.max(3));
            let slain = scene.monsters.iter().filter(|parts| parts.dead && game.ending.is_none());
            let score = run.score + slain.map(|parts| bounty(parts.monster.0)).sum::<u32>();
            text(&mut inside, gui.words.get("score"), 14.0, theme::MUTED);
            text(&mut inside, score.to_string(), 28.0, theme::AMBER);
        }
        MatchPlan::Scenario(_) => {
            let mut inside = column(ui, rest);
            text(&mut inside, gui.words.get("scenario-title"), 22.0, theme::AMBER);
            text(&mut inside, gui.words.get("scenario-note"), 15.0, theme::MUTED);
        }
        _ => {}
    }
}

fn player_card(gui: &Gui, painter: &Painter, rect: Rect, parts: &PlayerPartsItem, scene: &Scene, game: Option<&Match>) {
    let (seat, tuning) = (parts.player.seat, &*scene.surveyor.tuning);
    let Seated { look, controller, team } = *parts.seated;
    card(painter, rect);
    if let Some(team) = team {
        painter.rect_stroke(rect, 14.0, (2.0, team_colour(team, &gui.settings)), egui::StrokeKind::Inside);
    }
    let mut painter = painter.clone();
    painter.multiply_opacity(if parts.dead.is_some() { 0.45 } else { 1.0 });
    let pose = if parts.dead.is_some() { Pose::Out } else { Pose::Front };
    icon(&painter, look.character.picture(pose), rect.left_center() + vec2(32.0, -2.0), 60.0);

    let line = |row: f32| rect.left_center() + vec2(62.0, row * (rect.height() - 10.0) / 3.0);
    let right = |row: f32| egui::pos2(rect.right() - 12.0, line(row).y);
    label_left(&painter, line(-1.0), gui.words.of("character", look.character), 17.0, look.character.colour());
    match (look.hands, controller) {
        (Some(SeatDevices::One(device)), _) => {
            icon(&painter, device.scheme().icon(), right(-1.0) - vec2(11.0, 0.0), 22.0)
        }
        (_, Controller::Outside(_)) => {
            icon(&painter, Picture::named("shell/robot"), right(-1.0) - vec2(11.0, 0.0), 22.0)
        }
        (_, Controller::Bot(level)) => {
            _ = label_right(&painter, right(-1.0), gui.words.of("level", level), 13.0, theme::MUTED)
        }
        (Some(SeatDevices::Everything), _) => {
            _ = label_right(&painter, right(-1.0), gui.words.get("you"), 13.0, theme::CREAM)
        }
        (None, Controller::Human) => {}
    }

    let powers = parts.powers;
    let boosts = [
        (ItemKind::Bomb, powers.bombs.into()),
        (ItemKind::Fire, powers.power.into()),
        (ItemKind::Speed, powers.count(ItemKind::Speed, tuning) + 1),
    ];
    for (x, (kind, amount)) in [0.0, 48.0, 96.0].into_iter().zip(boosts) {
        icon(&painter, Picture::of("bomber/items", kind), line(0.0) + vec2(x + 10.0, 0.0), 24.0);
        label_left(&painter, line(0.0) + vec2(x + 24.0, 0.0), amount, 16.0, theme::CREAM);
    }

    if let Some(cursed) = parts.cursed.filter(|_| parts.dead.is_none()) {
        let seconds = (cursed.until - scene.surveyor.clock.now).whole_seconds();
        let curse = say!(gui.words, "cursed", curse = gui.words.of("curse", cursed.curse), seconds = seconds);
        label_left(&painter, line(1.0), curse, 14.0, theme::VIOLET);
        return;
    }
    let held = ItemKind::VARIANTS
        .iter()
        .copied()
        .filter(|&kind| !matches!(kind.rules().grant, Grant::Step { .. }) && powers.count(kind, tuning) > 0);
    for (slot, kind) in (0_u8..).zip(held.chain(parts.shielded.then_some(ItemKind::Shield))) {
        icon(&painter, Picture::of("bomber/items", kind), line(1.0) + vec2(10.0 + f32::from(slot) * 20.0, 0.0), 22.0);
    }
    if let Some(game) = game.filter(|game| game.wins_needed() > Some(1)) {
        let wins = game.tallies[seat.index()].wins;
        let count = label_right(&painter, right(1.0), wins, 16.0, if wins > 0 { theme::AMBER } else { theme::MUTED });
        let trophy = Rect::from_center_size(count.left_center() - vec2(12.0, 0.0), vec2(20.0, 20.0));
        let tint = if wins > 0 { Color32::WHITE } else { Color32::from_gray(175) };
        Picture::named("bomber/icons/trophy").paint(&painter, trophy, tint);
    }
}
