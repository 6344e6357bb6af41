//! The screens of the program, and the fade from one to the next.

use std::path::Path;

use bevy::{prelude::*, state::state::StateTransitionSystems};
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::{UiSet, power::Activity, theme, widgets::Gui};
use crate::store::has_extension;

const FADE_SECONDS: f32 = 0.22;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Screen {
    #[default]
    Title,
    Records,
    Lobby,
    Campaign,
    Bomber,
    Puzzles,
    Versus,
    Drops,
    Replays,
    BomberReplay,
    DropsReplay,
    BomberLab,
    DropsLab,
    Online,
    Room,
    Dailies,
    Packs,
    DropsReview,
    DropsSolver,
}

impl Screen {
    /// Whether leaving it unasked would interrupt nothing.
    pub fn is_menu(self) -> bool {
        !matches!(self, Self::Bomber | Self::Drops | Self::BomberLab | Self::DropsLab | Self::DropsSolver | Self::Room)
    }

    /// Whether its view sets the soundtrack.
    pub fn has_own_music(self) -> bool {
        matches!(self, Self::Bomber | Self::BomberReplay | Self::Drops | Self::DropsReplay | Self::DropsReview)
    }

    /// Whether a file that is dropped here is taken for Ten Drops' boards, and not for an arena or a replay.
    pub fn takes_as_boards(self, file: &Path) -> bool {
        let is_other = ["toml", "xml", "desktop", "json"].iter().any(|extension| has_extension(file, extension));
        matches!(self, Self::Puzzles | Self::Packs | Self::DropsSolver) && !is_other
    }

    pub fn is_lab(self) -> bool {
        matches!(self, Self::BomberLab | Self::DropsLab)
    }
}

/// The steps of the title. As a command, it goes there.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TitlePage {
    #[default]
    Games,
    /// That game's ways to play.
    Bomber,
    Drops,
}

impl Command for TitlePage {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.insert_resource(self);
        world.resource_mut::<NextState<Screen>>().into_inner().set_if_neq(Screen::Title);
    }
}

/// A run condition.
pub fn on_any(screens: &'static [Screen]) -> impl Fn(Res<State<Screen>>) -> bool + Clone {
    move |screen| screens.contains(screen.get())
}

/// A page that opens over any screen, and leaves its game as it is.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Cover {
    #[default]
    None,
    Settings,
    Controls,
    Help,
}

/// What is to be done to the world as a screen is entered.
#[derive(Resource)]
struct Preparation(Screen, Box<dyn FnOnce(&mut World) + Send + Sync>);

/// A command that goes to a screen, even from itself. `prepare` runs when the last screen has been left, and has
/// saved and cleared its game, but before this one begins.
pub fn enter(screen: Screen, prepare: impl FnOnce(&mut World) + Send + Sync + 'static) -> impl Command<Out = ()> {
    move |world: &mut World| {
        world.insert_resource(Preparation(screen, Box::new(prepare)));
        world.resource_mut::<NextState<Screen>>().set(screen);
    }
}

fn prepare(world: &mut World) {
    if let Some(Preparation(screen, prepare)) = world.remove_resource()
        && *world.resource::<State<Screen>>() == screen
    {
        prepare(world);
    }
}

/// How much of the fade is left, from 1 to 0.
#[derive(Resource, Default)]
struct Fade(f32);

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_state::<Cover>()
        .init_resource::<Fade>()
        .init_resource::<TitlePage>()
        .add_systems(OnExit(Screen::Title), |mut page: ResMut<TitlePage>| *page = TitlePage::Games)
        .add_systems(StateTransition, prepare.in_set(StateTransitionSystems::TransitionSchedules))
        .add_systems(Update, start_fade.run_if(on_message::<StateTransitionEvent<Screen>>))
        .add_systems(Update, start_fade.run_if(on_message::<StateTransitionEvent<Cover>>))
        .add_systems(EguiPrimaryContextPass, draw_fade.in_set(UiSet::Top));
}

fn start_fade(mut fade: ResMut<Fade>) {
    fade.0 = 1.0;
}

/// It also hides the first frame of a board, in which the camera has yet to follow the layout.
fn draw_fade(gui: Gui, time: Res<Time>, mut fade: ResMut<Fade>, mut activity: ResMut<Activity>) {
    if fade.0 > 0.0 {
        let veil = gui.ctx().layer_painter(egui::LayerId::new(egui::Order::Debug, "fade".into()));
        veil.rect_filled(gui.ctx().viewport_rect(), 0.0, theme::NIGHT.gamma_multiply(fade.0));
        fade.0 -= time.delta_secs() * gui.settings.animation.share() / FADE_SECONDS;
        activity.keep_drawing();
    }
}
