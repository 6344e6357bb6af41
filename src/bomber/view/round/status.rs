//! The strip beside the arena: the clock, a chip for each player, and the state of the campaign.

use super::scene::{PlayerPartsItem, Scene};
use crate::bomber::{
    play::{CampaignRun, Tally},
    sim::{items::Grant, round::Goal},
    view::{
        cast::{Pose, curse_picture, side_colour, team_colour},
        marks::seconds,
        prelude::*,
        shown::Seated,
    },
};

const NARROWEST_WHOLE_CHIP: f32 = 150.0;
const HURRY: Ticks = Ticks::from_seconds(15);

/// `standing` goes under the time.
pub fn clock(gui: &Gui, painter: &Painter, chip: Rect, scene: &Scene, standing: String) {
    let now = scene.surveyor.clock.now;
    card(painter, chip);
    let (time, colour) = match scene.round.time_left(now) {
        Some(left) => (left.to_string(), if left <= HURRY { theme::BAD } else { theme::CREAM }),
        // Only the lesson is a hunt with no clock.
        None if scene.round.goal == Goal::Hunt => {
            return paragraph(painter, chip, Align2::CENTER_CENTER, gui.words.get("title-lesson"), 19.0, theme::AMBER);
        }
        None => (say!(gui.words, "seconds", seconds = seconds(now - Tick::START, 2)), theme::CREAM),
    };
    icon(painter, Picture::named("bomber/icons/clock"), chip.left_center() + vec2(26.0, 0.0), 32.0);
    label_left(
        painter,
        chip.left_center() + vec2(50.0, if standing.is_empty() { 0.0 } else { -8.0 }),
        time,
        26.0,
        colour,
    );
    label_left(painter, chip.left_center() + vec2(50.0, 15.0), standing, 14.0, theme::MUTED);
    shares(gui, painter, chip.shrink(8.0).with_min_x(chip.right() - 32.0), scene);
}

/// In a round with scores, each side's share of them, stacked in its colour.
fn shares(gui: &Gui, painter: &Painter, room: Rect, scene: &Scene) {
    let mut players = scene.players_by_seat();
    players.sort_by_key(|parts| parts.player.team);
    let total: u32 = players.iter().filter_map(|parts| parts.score).map(|score| score.0).sum();
    let mut top = room.top();
    for (parts, score) in players.iter().filter_map(|parts| Some((parts, parts.score.filter(|score| score.0 > 0)?))) {
        let height = room.height() * score.0 as f32 / total as f32;
        let colour = side_colour(parts.seated.look.character, parts.seated.team, &gui.settings);
        painter.rect_filled(room.with_min_y(top).with_max_y(top + height), 0.0, colour);
        top += height;
    }
}

/// On a phone, when there are many players, how many have only half a chip. People are the last to.
pub fn half_chips(gui: &Gui, scene: &Scene) -> usize {
    let (players, people) =
        (scene.players.iter(), scene.players.iter().filter(|parts| parts.seated.look.hands.is_some()));
    match (players.count(), people.count()) {
        (players @ 5.., people) if gui.is_compact() => players - people.min(2),
        _ => 0,
    }
}

/// In the chips after the clock's. A replay has no tallies.
pub fn players(gui: &Gui, painter: &Painter, hud: &Hud, scene: &Scene, tallies: &[Tally]) {
    let mut players = scene.players_by_seat();
    players.sort_by_key(|parts| !hud.half_chips.is_empty() && parts.seated.look.hands.is_none());
    let chips = hud.chips[1..].iter().take(players.len() - hud.half_chips.len()).chain(&hud.half_chips);
    for (parts, &chip) in players.iter().zip(chips) {
        player(gui, painter, chip, parts, scene);
        if let Some(tally) = tallies.get(parts.player.seat.index()).filter(|tally| tally.wins > 0) {
            let at = chip.left_bottom() + vec2(12.0, -13.0);
            icon(painter, Picture::named("bomber/icons/trophy"), at, 22.0);
            outlined(painter, at + vec2(14.0, 2.0), tally.wins, 16.0, theme::AMBER);
        }
    }
}

/// `slain` are the bounties that are not in the run's score yet.
pub fn campaign(painter: &Painter, chip: Rect, run: &CampaignRun, slain: u32) {
    card(painter, chip);
    icon(painter, Picture::named("bomber/icons/heart"), chip.left_center() + vec2(26.0, 0.0), 30.0);
    label_left(painter, chip.left_center() + vec2(46.0, 0.0), run.lives, 22.0, theme::CREAM);
    let score = label_right(painter, chip.right_center() - vec2(12.0, 0.0), run.score + slain, 19.0, theme::AMBER);
    icon(painter, Picture::named("shell/star"), score.left_center() - vec2(14.0, 0.0), 22.0);
}

fn player(gui: &Gui, painter: &Painter, chip: Rect, parts: &PlayerPartsItem, scene: &Scene) {
    let Seated { look, controller, team } = *parts.seated;
    card(painter, chip);
    if let Some(team) = team {
        painter.rect_stroke(chip, 14.0, (2.0, team_colour(team, &gui.settings)), StrokeKind::Inside);
    }
    let mut faded = painter.clone();
    faded.multiply_opacity(if parts.dead.is_some() { 0.45 } else { 1.0 });
    let pose = if parts.dead.is_some() { Pose::Out } else { Pose::Front };
    icon(&faded, look.character.picture(pose), chip.left_center() + vec2(25.0, -1.0), 48.0);
    let (top, bottom) = chip.shrink2(vec2(9.0, 4.0)).with_min_x(chip.left() + 48.0).split_top_bottom_at_fraction(0.5);
    if chip.width() < NARROWEST_WHOLE_CHIP {
        let centre = top.union(bottom).center() + vec2(2.0, 0.0);
        return match (parts.score, parts.cursed.filter(|_| parts.dead.is_none())) {
            (Some(score), _) => _ = label_centre(painter, centre, score.0, 17.0, theme::CREAM),
            (_, Some(cursed)) => icon(painter, curse_picture(cursed.curse), centre, 28.0),
            _ => {
                for (line, kind, amount) in
                    [(top, ItemKind::Bomb, parts.powers.bombs), (bottom, ItemKind::Fire, parts.powers.power)]
                {
                    icon(&faded, Picture::of("bomber/items", kind), line.left_center() + vec2(10.0, 0.0), 22.0);
                    outlined(&faded, line.left_center() + vec2(26.0, 1.0), amount, 14.0, theme::CREAM);
                }
            }
        };
    }
    let end = top.right_center();
    let mark = |picture| {
        icon(&faded, picture, end - vec2(10.0, 0.0), 20.0);
        end.x - 20.0
    };
    let taken = match (parts.score, look.hands, controller) {
        (Some(score), ..) => label_right(painter, end, score.0, 19.0, theme::CREAM).left(),
        (_, Some(SeatDevices::One(device)), _) => mark(device.scheme().icon()),
        (_, _, Controller::Outside(_)) => mark(Picture::named("shell/robot")),
        (_, _, Controller::Bot(level)) => {
            label_right(&faded, end, gui.words.of("level", level), 14.0, theme::MUTED).left()
        }
        (_, Some(_), _) if look.name.is_none() => {
            label_right(&faded, end, gui.words.get("you"), 14.0, theme::CREAM).left()
        }
        _ => end.x,
    };
    paragraph(
        &faded,
        top.with_max_x(taken - 2.0),
        Align2::LEFT_CENTER,
        look.title(&gui.words),
        16.0,
        look.character.colour(),
    );
    match parts.cursed.filter(|_| parts.dead.is_none()) {
        Some(cursed) => {
            icon(painter, curse_picture(cursed.curse), bottom.left_center() + vec2(10.0, 0.0), 22.0);
            let name = gui.words.of("curse", cursed.curse);
            paragraph(painter, bottom.with_min_x(bottom.left() + 24.0), Align2::LEFT_CENTER, name, 14.0, theme::VIOLET);
            let left = (cursed.until - scene.surveyor.clock.now).0 as f32 / scene.surveyor.tuning.curse.0 as f32;
            meter(
                painter,
                bottom.with_min_y(bottom.bottom() - 1.0).with_max_y(bottom.bottom() + 2.0),
                left,
                theme::VIOLET,
            );
        }
        None => items(&faded, bottom, parts, &scene.surveyor.tuning),
    }
}

/// Those that add up have their number on them. Many are fanned out like cards.
fn items(painter: &Painter, line: Rect, parts: &PlayerPartsItem, tuning: &Tuning) {
    let powers = parts.powers;
    let amount = |kind: ItemKind| match kind {
        ItemKind::Bomb => powers.bombs.into(),
        ItemKind::Fire => powers.power.into(),
        ItemKind::Shield => parts.shielded.into(),
        _ => powers.count(kind, tuning),
    };
    let held: Vec<ItemKind> = ItemKind::VARIANTS.iter().copied().filter(|&kind| amount(kind) > 0).collect();
    let pitch = ((line.width() - 22.0) / (held.len() - 1).max(1) as f32).min(29.0);
    let centre = |slot: usize| line.left_center() + vec2(11.0 + slot as f32 * pitch, 0.0);
    held.iter()
        .enumerate()
        .for_each(|(slot, &kind)| icon(painter, Picture::of("bomber/items", kind), centre(slot), 24.0));
    for (slot, &kind) in held.iter().enumerate().filter(|(_, kind)| matches!(kind.rules().grant, Grant::Step { .. })) {
        outlined(painter, centre(slot) + vec2(pitch * 0.38, 5.0), amount(kind), 14.0, theme::CREAM);
    }
}
