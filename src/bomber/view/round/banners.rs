//! The bar over the arena, and the announcements across it: the countdown with its controls, and
//! sudden death.

use super::scene::Scene;
use crate::{
    bomber::{
        sim::setup::Setup,
        view::{marks::seconds, prelude::*, preview::arena_name},
    },
    shell::controls::Scheme,
};

const HURRY: Ticks = Ticks::from_seconds(15);
const GO_SHOWN: Ticks = Ticks(36);
const ALARM_SHOWN: Ticks = Ticks(90);
const LEGEND_ROW: f32 = 32.0;

pub fn top_bar(gui: &Gui, painter: &Painter, bar: Rect, scene: &Scene, setup: &Setup, standing: String) {
    let room = bar.with_max_x(bar.center().x - 90.0).shrink2(vec2(0.0, 6.0));
    paragraph(painter, room, Align2::LEFT_CENTER, arena_name(&setup.arena, &gui.words), 20.0, theme::CREAM);
    label_right(painter, bar.right_center(), standing, 18.0, theme::MUTED);

    let now = scene.surveyor.clock.now;
    let (time, colour) = match scene.round.time_left(now) {
        Some(left) => (left.to_string(), if left <= HURRY { theme::BAD } else { theme::CREAM }),
        // Only the lesson is a hunt with no clock.
        None if setup.goal == Goal::Hunt => return,
        None => (say!(gui.words, "seconds", seconds = seconds(now - Tick::START, 2)), theme::CREAM),
    };
    let pill = Rect::from_center_size(bar.center(), vec2(138.0, bar.height()));
    painter.rect_filled(pill, pill.height() / 2.0, theme::PANEL);
    icon(painter, Picture::named("bomber/icons/clock"), pill.left_center() + vec2(26.0, 0.0), 28.0);
    label_centre(painter, pill.center() + vec2(15.0, 0.0), time, 25.0, colour);
}

pub fn announce(gui: &Gui, painter: &Painter, board: Rect, scene: &Scene) {
    let now = scene.surveyor.clock.now;
    let fading = |since: Tick, shown: Ticks| {
        Some(1.0 - ((now - since).0 as f32 / shown.0 as f32).powi(3)).filter(|&alpha| now >= since && alpha > 0.0)
    };
    let centre = board.center() - vec2(0.0, 70.0);
    match scene.round.phase {
        Phase::Countdown { left } => {
            let beat = f32::from(!gui.settings.less_motion) * ((left.0 - 1) % TICKS_PER_SECOND) as f32
                / TICKS_PER_SECOND as f32;
            outlined(painter, centre - vec2(0.0, 20.0 * beat.powi(6)), left.whole_seconds(), 130.0, theme::AMBER);
            controls_card(gui, painter, board.center() + vec2(0.0, 10.0), scene);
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
pub fn keys_for(gui: &Gui, scene: &Scene, scheme: Scheme, action: Action) -> Vec<String> {
    let key = |action| scene.bindings.label(scheme, action, &gui.words);
    match (action, scheme) {
        (Action::WalkTo, Scheme::Pad) => vec![gui.words.get("pad-stick")],
        (Action::WalkTo, Scheme::KeysLeft | Scheme::KeysRight) => Action::WALKS.map(|(action, _)| key(action)).into(),
        _ => vec![key(action)],
    }
}

/// A line for each kind of device that someone at the table holds.
fn controls_card(gui: &Gui, painter: &Painter, top_centre: Pos2, scene: &Scene) {
    let is_held = |scheme: &&Scheme| {
        scene.players.iter().filter_map(|parts| parts.seated.look.hands).any(|hands| match hands {
            SeatDevices::Everything => true,
            SeatDevices::One(device) => device.scheme() == **scheme,
        })
    };
    let schemes: Vec<Scheme> = <Scheme as strum::VariantArray>::VARIANTS.iter().filter(is_held).copied().collect();
    if schemes.is_empty() {
        return;
    }
    let card = Align2::CENTER_TOP.anchor_size(top_centre, vec2(494.0, (schemes.len() + 1) as f32 * LEGEND_ROW + 16.0));
    painter.rect(card, 16.0, theme::PANEL, (2.0, theme::LINE), StrokeKind::Inside);
    let at = |row: usize, x: f32| card.left_top() + vec2(x, 6.0 + (row as f32 + 0.5) * LEGEND_ROW);
    let buttons = [(Action::Bomb, 215.0, "action-bomb"), (Action::Second, 335.0, "action-second")];
    for (x, message) in [(64.0, "legend-move")].into_iter().chain(buttons.map(|(_, x, message)| (x, message))) {
        label_left(painter, at(0, x), gui.words.get(message), 15.0, theme::MUTED);
    }
    for (row, &scheme) in (1..).zip(&schemes) {
        let key = |action| scene.bindings.label(scheme, action, &gui.words);
        icon(painter, scheme.icon(), at(row, 32.0), 28.0);
        let moves = keys_for(gui, scene, scheme, Action::WalkTo);
        moves.iter().fold(at(row, 64.0), |at, key| {
            keycap(painter, at, Align2::LEFT_CENTER, key).right_center() + vec2(3.0, 0.0)
        });
        for (action, x, _) in buttons {
            keycap(painter, at(row, x), Align2::LEFT_CENTER, &key(action));
        }
    }
}
