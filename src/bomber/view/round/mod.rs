//! The interface around a round: the layout of its screen, and the keys that are not a player's.

mod banners;
mod cards;
mod coach;
mod guide;
mod overlays;
mod panel;
mod pause;
mod results;
mod viewer;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, vec2},
};
pub use coach::Advice;
use leafwing_input_manager::prelude::ActionState;

use super::{
    input::Grip,
    marks::danger,
    session::{Pace, Session},
};
use crate::{
    bomber::{
        ai::{bots::Bot, forecast::Forecast, monsters::Instinct, survey::Surveyor},
        sim::{
            bodies::{Monster, Player},
            harm::Dead,
            items::{Powers, shield::Shield, skull::Cursed},
            position::Position,
            round::Round,
        },
    },
    shell::{
        UiSet,
        controls::{Action, Bindings},
        screen::Screen,
        stage::Stage,
        theme,
        widgets::{Gui, MARGIN, column, foot_of, row_of},
    },
};

/// The same on both sides, so that the arena is centred under dialogs.
const SIDE: f32 = 250.0;
const TOP: f32 = 46.0;
const GAP: f32 = 12.0;

/// The round as the parts of this screen read it.
#[derive(SystemParam)]
struct Scene<'w, 's> {
    round: Res<'w, Round>,
    bindings: Res<'w, Bindings>,
    surveyor: Surveyor<'w, 's>,
    players: Query<'w, 's, PlayerParts>,
    monsters: Query<'w, 's, MonsterParts>,
    positions: Query<'w, 's, &'static Position, With<Player>>,
}

#[derive(bevy::ecs::query::QueryData)]
struct PlayerParts {
    player: &'static Player,
    powers: &'static Powers,
    transform: &'static Transform,
    dead: Option<&'static Dead>,
    cursed: Option<&'static Cursed>,
    shielded: Has<Shield>,
    bot: Option<&'static Bot>,
    grip: Option<&'static Grip>,
}

#[derive(bevy::ecs::query::QueryData)]
struct MonsterParts {
    monster: &'static Monster,
    transform: &'static Transform,
    dead: Has<Dead>,
    shield: Option<&'static Shield>,
    instinct: Option<&'static Instinct>,
}

impl Scene<'_, '_> {
    fn players_by_seat(&self) -> Vec<PlayerPartsItem<'_, '_>> {
        let mut players: Vec<_> = self.players.iter().collect();
        players.sort_by_key(|parts| parts.player.seat);
        players
    }

    fn monsters_left(&self) -> usize {
        self.monsters.iter().filter(|parts| !parts.dead).count()
    }
}

/// The room around the arena.
struct Layout {
    left: egui::Rect,
    right: egui::Rect,
    bar: egui::Rect,
    foot: egui::Rect,
}

impl Layout {
    /// Gives the stage what is left.
    fn of(gui: &Gui, ui: &egui::Ui, stage: &mut Stage, session: &Session, foot_height: f32) -> Self {
        let page = gui.screen().shrink(MARGIN);
        let middle = page.shrink2(vec2(SIDE + GAP, 0.0));
        let foot = middle.with_min_y(middle.bottom() - foot_height);
        let arena = middle.with_min_y(middle.top() + TOP).with_max_y(foot.top() - foot_height.min(GAP));
        stage.show(ui, arena, session.fixture.setup.arena.size());
        let board = stage.board_rect();
        let bar_size = vec2(board.width().max(520.0), TOP - 6.0);
        Self {
            left: page.with_max_x(page.left() + SIDE),
            right: page.with_min_x(page.right() - SIDE),
            bar: egui::Rect::from_center_size(board.center_top() - vec2(0.0, TOP / 2.0 + 3.0), bar_size),
            foot,
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (show.in_set(UiSet::Screen), (pause::show, results::show).chain().in_set(UiSet::Dialog))
            .run_if(in_state(Screen::Bomber)),
    )
    .add_systems(EguiPrimaryContextPass, viewer::show.in_set(UiSet::Screen).run_if(in_state(Screen::BomberReplay)))
    .add_plugins((pause::plugin, coach::plugin));
}

fn show(
    gui: Gui,
    scene: Scene,
    devices: Query<&ActionState<Action>>,
    mut session: ResMut<Session>,
    mut stage: ResMut<Stage>,
) {
    let mut ui = gui.canvas("bomber");
    let layout = Layout::of(&gui, &ui, &mut stage, &session, 0.0);
    let board = stage.board_rect();
    banners::top_bar(&gui, ui.painter(), layout.bar, &scene, &session);
    cards::show(&gui, &mut ui, layout.left, &scene, &session);

    let mut side = column(&mut ui, layout.right);
    let [toggle] = row_of(&mut side, 40.0);
    let key = scene.bindings.label(gui.scheme(), Action::Panel, &gui.words);
    let has_keys = !session.is_paused() && session.ending.is_none();
    let toggled = has_keys && devices.iter().any(|device| device.just_pressed(&Action::Panel));
    if gui.button("analysis").key(key).lit(session.shows_panel).unfocusable().at(&side, toggle).clicked() || toggled {
        session.shows_panel ^= true;
        if matches!(session.pace, Pace::Frozen(_)) {
            session.pace = Pace::Running;
        }
    }
    let foot = foot_of(side.max_rect());
    if gui
        .button("menu")
        .key(if gui.uses_pad() {
            scene.bindings.label(gui.scheme(), Action::Pause, &gui.words)
        } else {
            gui.key_name(egui::Key::Escape)
        })
        .accent(theme::AMBER)
        .unfocusable()
        .enabled(session.ending.is_none())
        .at(&side, foot)
        .clicked()
    {
        session.pace = Pace::Paused;
    }
    let body = side.available_rect_before_wrap().with_max_y(foot.top() - 8.0);
    let mut body = side.new_child(egui::UiBuilder::new().max_rect(body));
    if session.shows_panel {
        let survey = scene.surveyor.survey();
        let forecast = Forecast::of(&survey);
        danger(&gui, ui.painter(), &stage, &survey, &forecast);
        overlays::analysis(ui.painter(), &stage, &scene, &session, &forecast);
        panel::show(&gui, &mut body, &scene, &mut session, &survey, &forecast);
    } else {
        guide::show(&gui, &mut body, &scene, &session);
    }
    overlays::signs(&gui, ui.painter(), &stage, &scene, &session);
    banners::announce(&gui, ui.painter(), board, &scene, &session);

    let people: Vec<bool> =
        scene.players.iter().filter(|parts| parts.grip.is_some()).map(|parts| parts.dead.is_some()).collect();
    if !people.is_empty()
        && people.iter().all(|&dead| dead)
        && session.pace == Pace::Running
        && session.ending.is_none()
    {
        let slot = egui::Rect::from_center_size(board.center_bottom() - vec2(0.0, 34.0), vec2(300.0, 44.0));
        let key = scene.bindings.label(gui.scheme(), Action::Second, &gui.words);
        if gui.button("skip-round").key(key).lit(true).unfocusable().at(&ui, slot).clicked()
            || devices.iter().any(|device| device.just_pressed(&Action::Second))
        {
            session.pace = Pace::Skipping;
        }
    }
}
