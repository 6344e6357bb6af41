//! Announcements across the arena: the countdown with the goal and the controls, and sudden death.

use super::scene::Scene;
use crate::{
    bomber::{sim::round::Goal, view::prelude::*},
    shell::controls::Scheme,
};

const GO_SHOWN: Ticks = Ticks(36);
const ALARM_SHOWN: Ticks = Ticks(90);
const WIDTH: f32 = 494.0;
const GOAL: f32 = 70.0;
const LEGEND_ROW: f32 = 32.0;

pub fn announce(gui: &Gui, painter: &Painter, board: Rect, scene: &Scene, goal: String) {
    let now = scene.surveyor.clock.now;
    let fading = |since: Tick, shown: Ticks| {
        Some(1.0 - ((now - since).0 as f32 / shown.0 as f32).powi(3)).filter(|&alpha| now >= since && alpha > 0.0)
    };
    let centre = board.center() - vec2(0.0, (board.height() / 2.0 - 70.0).clamp(0.0, 110.0));
    match scene.round.phase {
        Phase::Countdown { left } => {
            let beat = f32::from(!gui.settings.less_motion) * ((left.0 - 1) % TICKS_PER_SECOND) as f32
                / TICKS_PER_SECOND as f32;
            outlined(painter, centre - vec2(0.0, 20.0 * beat.powi(6)), left.whole_seconds(), 130.0, theme::AMBER);
            briefing(gui, painter, board.center() - vec2(0.0, 30.0), scene, goal);
        }
        Phase::Live if scene.round.goal != Goal::Watch => {
            if let Some(alpha) = fading(Tick::START, GO_SHOWN) {
                outlined(painter, centre, gui.words.get("go"), 110.0, theme::AMBER.gamma_multiply(alpha));
            }
            if let Some(alpha) = scene.round.deadline.and_then(|deadline| fading(deadline, ALARM_SHOWN)) {
                outlined(painter, centre, gui.words.get("sudden-death"), 64.0, theme::BAD.gamma_multiply(alpha));
            }
        }
        _ => {}
    }
}

/// The inputs for an action. Walking has one for each way, on the devices that have them.
pub fn keys_for(gui: &Gui, scheme: Scheme, action: Action) -> Vec<String> {
    let key = |action| gui.bindings.label(scheme, action, &gui.words);
    match (action, scheme) {
        (Action::WalkTo, Scheme::Pad) => vec![gui.words.get("pad-stick")],
        (Action::WalkTo, Scheme::KeysLeft | Scheme::KeysRight) => Action::WALKS.map(|(action, _)| key(action)).into(),
        _ => vec![key(action)],
    }
}

/// The goal, and a line for each kind of device that someone at the table holds.
fn briefing(gui: &Gui, painter: &Painter, top_centre: Pos2, scene: &Scene, goal: String) {
    let is_held = |scheme: &&Scheme| {
        scene.players.iter().filter_map(|parts| parts.seated.look.hands).any(|hands| match hands {
            SeatDevices::Everything => (**scheme == Scheme::Pad) == gui.uses_pad(),
            SeatDevices::One(device) => device.scheme() == **scheme,
        })
    };
    let schemes: Vec<Scheme> = <Scheme as strum::VariantArray>::VARIANTS.iter().filter(is_held).copied().collect();
    if schemes.is_empty() {
        return;
    }
    // What a finger presses is there to see.
    let schemes = if gui.uses_touch() { Vec::new() } else { schemes };
    let legend = if schemes.is_empty() { 0.0 } else { (schemes.len() + 1) as f32 * LEGEND_ROW };
    let width = WIDTH.min(2.0 * top_centre.x.min(gui.screen().right() - top_centre.x) - 16.0).max(340.0);
    let card = Align2::CENTER_TOP.anchor_size(top_centre, vec2(width, GOAL + legend + 16.0));
    painter.rect(card, 16.0, theme::PANEL, (2.0, theme::LINE), StrokeKind::Inside);
    paragraph(
        painter,
        card.with_max_y(card.top() + GOAL + 8.0).shrink2(vec2(18.0, 6.0)),
        Align2::CENTER_CENTER,
        goal,
        17.0,
        theme::AMBER,
    );
    if schemes.is_empty() {
        return;
    }
    let at =
        |row: usize, x: f32| card.left_top() + vec2(x * width / WIDTH, GOAL + 6.0 + (row as f32 + 0.5) * LEGEND_ROW);
    let buttons = [(Action::Bomb, 215.0, "action-bomb"), (Action::Second, 335.0, "action-second")];
    for (x, message) in [(64.0, "legend-move")].into_iter().chain(buttons.map(|(_, x, message)| (x, message))) {
        label_left(painter, at(0, x), gui.words.get(message), 15.0, theme::MUTED);
    }
    for (row, &scheme) in (1..).zip(&schemes) {
        let key = |action| gui.bindings.label(scheme, action, &gui.words);
        icon(painter, scheme.icon(), at(row, 32.0), 28.0);
        keycaps(painter, at(row, 64.0), &keys_for(gui, scheme, Action::WalkTo));
        for (action, x, _) in buttons {
            keycap(painter, at(row, x), Align2::LEFT_CENTER, &key(action));
        }
    }
}
