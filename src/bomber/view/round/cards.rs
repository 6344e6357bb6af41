//! The left column: a card for each player, and under them the state of the campaign.

use bevy_egui::egui::{self, Align2, Color32, Painter, Rect, Ui, vec2};

use super::{PlayerPartsItem, Scene};
use crate::{
    bomber::{
        arena::ItemKind,
        campaign::bounty,
        game::Controller,
        plan::Plan,
        view::{
            Hands, Session,
            cast::{Pose, team_colour},
        },
    },
    shell::{
        art::Picture,
        theme,
        widgets::{Gui, card, column, icon, icon_row, label, row_of, text},
        words::say,
    },
};

const GAP: f32 = 8.0;
const TALLEST: f32 = 104.0;

pub fn show(gui: &Gui, ui: &mut Ui, area: Rect, scene: &Scene, session: &Session) {
    let players = scene.players_by_seat();
    let pitch = ((area.height() + GAP) / players.len().max(1) as f32).min(TALLEST + GAP);
    let mut rest = area;
    for parts in &players {
        player_card(gui, ui.painter(), rest.with_max_y(rest.top() + pitch - GAP), parts, scene, session);
        rest.min.y += pitch;
    }
    match &session.plan {
        Plan::Campaign(expedition) => {
            let mut inside = column(ui, rest.with_max_y(rest.top() + 128.0));
            let [lives] = row_of(&mut inside, 32.0);
            let hearts = expedition.lives.into();
            icon_row(
                inside.painter(),
                Picture::named("bomber/icons/heart"),
                lives.left_center(),
                30.0,
                hearts,
                hearts.max(3),
            );
            let slain = scene.monsters.iter().filter(|parts| parts.dead && session.ending.is_none());
            let score = expedition.score + slain.map(|parts| bounty(parts.monster.0)).sum::<u32>();
            text(&mut inside, gui.words.get("score"), 14.0, theme::MUTED);
            text(&mut inside, score.to_string(), 28.0, theme::AMBER);
        }
        Plan::Scenario(_) => {
            let mut inside = column(ui, rest);
            text(&mut inside, gui.words.get("scenario-title"), 22.0, theme::AMBER);
            text(&mut inside, gui.words.get("scenario-note"), 15.0, theme::MUTED);
        }
        _ => {}
    }
}

fn player_card(gui: &Gui, painter: &Painter, rect: Rect, parts: &PlayerPartsItem, scene: &Scene, session: &Session) {
    let (seat, tuning) = (parts.player.seat, &*scene.surveyor.tuning);
    let look = session.seat(seat);
    card(painter, rect);
    if session.has_teams() {
        painter.rect_stroke(rect, 14.0, (2.0, team_colour(parts.player.team, &gui.settings)), egui::StrokeKind::Inside);
    }
    let mut painter = painter.clone();
    painter.multiply_opacity(if parts.dead.is_some() { 0.45 } else { 1.0 });
    let pose = if parts.dead.is_some() { Pose::Out } else { Pose::Front };
    icon(&painter, look.character.picture(pose), rect.left_center() + vec2(32.0, -2.0), 60.0);

    let line = |row: f32| rect.left_center() + vec2(62.0, row * (rect.height() - 10.0) / 3.0);
    let right = |row: f32| egui::pos2(rect.right() - 12.0, line(row).y);
    label(
        &painter,
        line(-1.0),
        Align2::LEFT_CENTER,
        gui.words.of("character", look.character),
        17.0,
        look.character.colour(),
    );
    match (look.hands, session.fixture.controllers[seat.index()]) {
        (Some(Hands::One(device)), _) => icon(&painter, device.scheme().icon(), right(-1.0) - vec2(11.0, 0.0), 22.0),
        (_, Controller::Outside(_)) => {
            icon(&painter, Picture::named("shell/robot"), right(-1.0) - vec2(11.0, 0.0), 22.0)
        }
        (_, Controller::Bot(level)) => {
            _ = label(&painter, right(-1.0), Align2::RIGHT_CENTER, gui.words.of("level", level), 13.0, theme::MUTED)
        }
        (Some(Hands::Everything), _) => {
            _ = label(&painter, right(-1.0), Align2::RIGHT_CENTER, gui.words.get("you"), 13.0, theme::CREAM)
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
        label(&painter, line(0.0) + vec2(x + 24.0, 0.0), Align2::LEFT_CENTER, amount, 16.0, theme::CREAM);
    }

    if let Some(cursed) = parts.cursed.filter(|_| parts.dead.is_none()) {
        let seconds = (cursed.until - scene.surveyor.clock.now).whole_seconds();
        let curse = say!(gui.words, "cursed", curse = gui.words.of("curse", cursed.curse), seconds = seconds);
        label(&painter, line(1.0), Align2::LEFT_CENTER, curse, 14.0, theme::VIOLET);
        return;
    }
    let held = [ItemKind::Kick, ItemKind::Throw, ItemKind::Remote, ItemKind::Pierce]
        .into_iter()
        .filter(|&kind| powers.count(kind, tuning) > 0);
    for (slot, kind) in (0_u8..).zip(held.chain(parts.shielded.then_some(ItemKind::Shield))) {
        icon(&painter, Picture::of("bomber/items", kind), line(1.0) + vec2(10.0 + f32::from(slot) * 20.0, 0.0), 22.0);
    }
    if session.wins_needed().is_some_and(|needed| needed > 1) {
        let wins = session.tallies[seat.index()].wins;
        let count = label(
            &painter,
            right(1.0),
            Align2::RIGHT_CENTER,
            wins,
            16.0,
            if wins > 0 { theme::AMBER } else { theme::MUTED },
        );
        let trophy = Rect::from_center_size(count.left_center() - vec2(12.0, 0.0), vec2(20.0, 20.0));
        Picture::named("bomber/icons/trophy").paint(
            &painter,
            trophy,
            if wins > 0 { Color32::WHITE } else { Color32::from_gray(175) },
        );
    }
}
