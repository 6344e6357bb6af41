//! The screen of a round that is being played, and the keys that are not a player's.

use super::{banners, goal::goal, overlays, panel, rewatching::rewatch_moment, scene::Scene, status};
use crate::bomber::{
    play::{Attendance, Rewatch, bounty},
    sim::{modes::revenge, round::Goal},
    view::{
        marks::danger,
        pace::Pace,
        prelude::*,
        stepping::ShowsPanel,
        touch::{Fingers, TouchControls},
    },
};

const COACH_HEIGHT: f32 = 76.0;

pub fn show(
    mut commands: Commands,
    gui: Gui,
    scene: Scene,
    fingers: Fingers,
    game: Res<Match>,
    rewatch: Option<Res<Rewatch>>,
    mut pace: ResMut<Pace>,
    mut shows_panel: ResMut<ShowsPanel>,
    mut field: ResMut<Playfield>,
) {
    let mut ui = gui.canvas("bomber");
    let run = if let MatchPlan::Campaign(run) = &game.plan { Some(run) } else { None };
    let has_result = game.ending.is_some() && scene.is_result_due();
    let seats: Vec<SeatDevices> = game.seats.iter().filter_map(|seat| seat.hands).collect();
    let holder = Some(SeatDevices::holder_of(Device::Mouse, &seats));
    let touched = scene.players.iter().find(|parts| parts.seated.look.hands == holder).filter(|_| gui.uses_touch());
    let halves = status::half_chips(&gui, &scene);
    let needs = HudNeeds {
        chips: 1 + game.seats.len() - halves + usize::from(run.is_some()),
        half_chips: halves,
        has_panel: shows_panel.0 || has_result,
        has_thumbs: touched.is_some() && !has_result,
        foot: if matches!(game.plan, MatchPlan::Lesson) && !has_result { COACH_HEIGHT } else { 0.0 },
        ..default()
    };
    let hud = Hud::of(&gui, &ui, &mut field, scene.surveyor.terrain.size(), needs);
    match hud.thumbs.zip(touched) {
        Some((thumbs, parts)) => {
            let controls = TouchControls::under(thumbs, ui.pixels_per_point());
            let item = parts.powers.items(&scene.surveyor.tuning).into_iter().find(|kind| kind.rules().has_button);
            controls.paint(ui.painter(), &fingers, item);
            commands.insert_resource(controls);
        }
        None => commands.remove_resource::<TouchControls>(),
    }
    let standing = match game.plan {
        MatchPlan::Battle { .. } => say!(gui.words, "round-number", number = game.round()),
        MatchPlan::Scenario(_) => String::new(),
        _ => say!(gui.words, "monsters-left", monsters = scene.monsters_left()),
    };
    status::clock(&gui, ui.painter(), hud.chips[0], &scene, standing);
    status::players(&gui, ui.painter(), &hud, &scene, &game.tallies);
    if let Some(run) = run {
        let slain = scene.monsters.iter().filter(|parts| parts.dead && game.ending.is_none());
        status::campaign(
            ui.painter(),
            hud.chips[needs.chips - 1],
            run,
            slain.map(|parts| bounty(parts.monster.0)).sum(),
        );
    }
    if hud.analysis_button(&gui, &ui, shows_panel.0, *pace != Pace::Paused && !has_result, theme::AMBER) {
        shows_panel.0 ^= true;
        if matches!(*pace, Pace::Frozen(_)) {
            *pace = Pace::Running;
        }
    }
    if let Some(side) = hud.panel.filter(|_| !has_result) {
        let survey = scene.surveyor.survey();
        let forecast = Forecast::of(&survey);
        danger(&gui, ui.painter(), &field, &survey, &forecast);
        overlays::analysis(ui.painter(), &field, &scene, &forecast);
        side_panel(&gui, &mut ui, side, 0.0, |ui| panel::show(&gui, ui, &scene, &mut pace, &survey, &forecast));
    }
    overlays::signs(&gui, ui.painter(), &field, &scene);
    if rewatch.is_none() {
        banners::announce(&gui, ui.painter(), hud.board, &scene, goal(&gui.words, &scene, &game));
        if *pace == Pace::Running
            && game.attendance == Attendance::Offline
            && game.ending.is_none()
            && game.config.setup.goal != Goal::Score
        {
            offer_ways_on(
                &mut commands,
                &gui,
                &ui,
                hud.board,
                &scene,
                game.config.setup.mode == Some(BattleMode::Revenge),
                &mut pace,
            );
        }
    }
    commands.insert_resource(hud);
}

/// Once every person is out of the round, they can see how it happened, or skip the rest.
fn offer_ways_on(
    commands: &mut Commands,
    gui: &Gui,
    ui: &Ui,
    board: Rect,
    scene: &Scene,
    has_carts: bool,
    pace: &mut Pace,
) {
    let people = || scene.players.iter().filter(|parts| parts.input.is_some());
    let last_death = people().filter_map(|parts| parts.dead).map(|dead| dead.since).max();
    // By then the fall has been seen, and in revenge the cart has come.
    let now = scene.surveyor.clock.now;
    // Nor may a rider's last lob, as the carts leave, be taken for a wish to skip.
    let have_carts_just_left =
        scene.round.deadline.is_some_and(|deadline| (deadline..deadline + revenge::WAIT).contains(&now));
    let is_due = |since: &Tick| now > *since + revenge::WAIT && !(has_carts && have_carts_just_left);
    let Some(since) =
        last_death.filter(is_due).filter(|_| people().all(|parts| parts.dead.is_some() && parts.cart.is_none()))
    else {
        return;
    };
    let row =
        Rect::from_center_size(board.center_bottom() - vec2(0.0, 30.0), vec2(board.width().clamp(300.0, 500.0), 44.0));
    let offers =
        parts_of::<2>(row, GAP).into_iter().zip([("rewatch", Action::Rewatch), ("skip-round", Action::Second)]);
    for (slot, (message, action)) in offers {
        if gui.button(message).key(gui.key_of(action)).lit(true).unfocusable().at(ui, slot).clicked() || gui.did(action)
        {
            if action == Action::Rewatch { commands.queue(rewatch_moment(since)) } else { *pace = Pace::Skipping }
        }
    }
}
