//! The end of a match: the first three on their steps, and everyone's figures.

use super::{
    exit::{Exit, Podium},
    results::headline,
    scene::Scene,
};
use crate::{
    bomber::{
        play::Tally,
        sim::round::Goal,
        view::{cast::Pose, prelude::*},
    },
    ecs::Dice,
};

const CONFETTI_SECONDS: f32 = 5.0;
/// Under the steps.
const NAMES_HEIGHT: f32 = 28.0;
const LINE: f32 = 54.0;
const COLUMN: f32 = 62.0;
const NARROW_COLUMN: f32 = 50.0;

pub(super) fn show(
    mut commands: Commands,
    gui: Gui,
    time: Res<Time>,
    scene: Scene,
    game: Res<Match>,

    mut podium: ResMut<Podium>,
    mut activity: ResMut<Activity>,
) {
    let Some(outcome) = game.final_outcome() else { return };
    let mut ui = gui.canvas("podium");
    ui.painter().rect_filled(gui.screen(), 0.0, theme::NIGHT);
    gui.backdrop(&ui);
    let (title, colour) = headline(&gui, outcome, &scene, Some(&game));
    let (body, footer) = split_footer(gui.heading(&ui, title, colour));
    let (stand, list) = if gui.is_upright() {
        split_top(body, body.height() * 0.45)
    } else {
        split_right(body, (body.width() * 0.45).max(450.0))
    };
    let mut order: Vec<usize> = (0..game.seats.len()).collect();
    order.sort_by_key(|&seat| std::cmp::Reverse(game.tallies[seat].rank()));
    // Teammates have the same wins, and share their side's step.
    let team = |seat: usize| game.config.setup.entrants[seat].team;
    let mut sides: Vec<Vec<SeatLook>> = Vec::new();
    for (place, &seat) in order.iter().enumerate() {
        if order[..place].iter().all(|&other| team(other) != team(seat)) {
            sides.push(order.iter().filter(|&&mate| team(mate) == team(seat)).map(|&mate| game.seats[mate]).collect());
        }
    }
    steps(&gui, ui.painter(), stand, &sides, podium.seconds);
    scrolled(&mut ui, list, (order.len() + 1) as f32 * LINE, |ui, room| {
        scroll_by_keys(&gui, ui);
        figures(&gui, ui.painter(), room, &game, &order)
    });
    if podium.seconds < CONFETTI_SECONDS && !gui.settings.less_motion {
        confetti(&gui, ui.painter(), stand, podium.seconds);
        podium.seconds += time.delta_secs();
        activity.keep_drawing();
    }
    let ways = Exit::ways_back(&game, scene.room.as_deref());
    let entries =
        scene.room.is_none().then_some(("rematch", Exit::Rematch)).into_iter().chain(ways.iter().copied()).collect();
    let chosen = gui.choices_across(&ui, narrowed(footer, 720.0), theme::AMBER, entries);
    if let Some(exit) = chosen.or(gui.back_button(&ui).then_some(ways[0].1)) {
        commands.insert_resource(exit);
    }
}

/// Second, first and third, from the left.
fn steps(gui: &Gui, painter: &Painter, room: Rect, sides: &[Vec<SeatLook>], seconds: f32) {
    let room = room.with_max_y(room.bottom() - NAMES_HEIGHT);
    let width = (room.width() / 3.0).min(room.height() / 2.2).min(200.0).floor();
    let ground = room.center().y + width * 1.05;
    glow(painter, egui::pos2(room.center().x, ground - width * 1.3), width * 1.4, theme::AMBER.gamma_multiply(0.25));
    let shapes = [(0.0, 0.95, theme::AMBER), (-1.0, 0.68, theme::MUTED), (1.0, 0.5, theme::FIRE)];
    for (place, (looks, (across, height, metal))) in (0_u8..).zip(sides.iter().zip(shapes)) {
        let foot = egui::pos2(room.center().x + width * (across + if sides.len() == 2 { 0.5 } else { 0.0 }), ground);
        let block = Align2::CENTER_BOTTOM.anchor_size(foot, vec2(width - 6.0, width * height));
        painter.rect_filled(block, 10.0, theme::RAISED.lerp_to_gamma(metal, 0.18));
        painter.rect_filled(block.with_max_y(block.top() + 12.0), 6.0, metal);
        let medal = block.center_top() + vec2(0.0, 10.0 + width * 0.21);
        icon(painter, Picture::named("bomber/icons/medals").frame(place), medal, width * 0.42);
        let side = (width * if looks.len() > 1 { 0.62 } else { 0.9 }).round();
        let hop = if place == 0 && seconds < CONFETTI_SECONDS {
            (seconds * std::f32::consts::TAU).sin().abs() * 14.0
        } else {
            0.0
        };
        for (slot, look) in slots_across(block, looks.len(), 0.0).zip(looks) {
            let centre = slot.center_top() - vec2(0.0, side * 0.44 + hop);
            icon(painter, look.character.picture(if place == 0 { Pose::Victory } else { Pose::Front }), centre, side);
            if place == 0 {
                icon(painter, Picture::named("bomber/icons/crown"), centre - vec2(0.0, side * 0.62), side * 0.4);
            }
        }
        let names: Vec<String> = looks.iter().map(|look| look.title(&gui.words)).collect();
        let caption = Align2::CENTER_TOP.anchor_size(foot + vec2(0.0, 6.0), vec2(width, 48.0));
        paragraph(painter, caption, Align2::CENTER_TOP, names.join(" · "), 19.0, looks[0].character.colour());
    }
}

fn figures(gui: &Gui, painter: &Painter, room: Rect, game: &Match, order: &[usize]) {
    let frame = Rect::from_center_size(room.center(), vec2(room.width(), (order.len() + 1) as f32 * LINE));
    card(painter, frame);
    let mut columns: Vec<(&str, fn(&Tally) -> u32)> = vec![
        ("podium-wins", |tally| tally.wins),
        ("podium-kills", |tally| tally.kills),
        ("podium-deaths", |tally| tally.deaths),
        ("podium-own", |tally| tally.self_kills),
    ];
    if game.config.setup.goal == Goal::Score {
        columns.insert(1, ("podium-floor", |tally| tally.score));
    }
    let lines = table_slots(frame.shrink(8.0), order.len() + 1, 1, 4.0);
    let width = if gui.is_narrow() { NARROW_COLUMN } else { COLUMN };
    let cell = |line: Rect, column: usize| {
        Rect::from_min_size(
            line.right_top() - vec2((columns.len() - column) as f32 * width, 0.0),
            vec2(width, line.height()),
        )
    };
    for (column, (message, _)) in columns.iter().enumerate() {
        paragraph(painter, cell(lines[0], column), Align2::CENTER_CENTER, gui.words.get(message), 14.0, theme::MUTED);
    }
    for (&line, &seat) in lines[1..].iter().zip(order) {
        let look = game.seats[seat];
        painter.rect_filled(line, 10.0, theme::NIGHT);
        icon(painter, look.character.picture(Pose::Front), line.left_center() + vec2(26.0, 0.0), 42.0);
        let name = line.with_min_x(line.left() + 52.0).with_max_x(cell(line, 0).left());
        if name.width() > NARROW_COLUMN {
            paragraph(painter, name, Align2::LEFT_CENTER, look.title(&gui.words), 17.0, look.character.colour());
        }
        for (column, (_, figure)) in columns.iter().enumerate() {
            let colour = if column == 0 { theme::AMBER } else { theme::CREAM };
            label_centre(painter, cell(line, column).center(), figure(&game.tallies[seat]), 19.0, colour);
        }
    }
}

fn confetti(gui: &Gui, painter: &Painter, room: Rect, seconds: f32) {
    let mut dice = Dice::new(1);
    let mut share = || dice.below(1000) as f32 / 1000.0;
    for piece in 0..90 {
        let (across, fallen) = (share(), seconds * (0.3 + 0.25 * share()) - share() * 0.5);
        if (0.0..1.0).contains(&fallen) {
            let turn = egui::Vec2::angled(seconds * 6.0 + across * 40.0);
            let at = room.lerp_inside(vec2(across, fallen)) + vec2(turn.x * 10.0, 0.0);
            let colour = gui.settings.palette().in_turn(piece).gamma_multiply((4.0 - 4.0 * fallen).min(1.0));
            painter.line_segment([at - turn * 5.0, at + turn * 5.0], (5.0, colour));
        }
    }
}
