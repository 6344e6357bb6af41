//! The app with make-believe devices and a clock that the test turns.

mod fingers;
mod hands;
mod looks;
mod tour;

use std::{
    fmt::Debug,
    hash::Hash,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use bevy::{prelude::*, time::TimeUpdateStrategy, window::PrimaryWindow};
use bevy_egui::{EguiContext, egui};
use fuseflood::{
    Launch,
    app::{FuseFloodPlugin, ReplayWriter, without_devices},
    bomber::{
        play::{ArenaChoice, Controller, MatchPlan, RoundScript},
        sim::{
            SavedState,
            bodies::Player,
            position::Position,
            round::{Phase, Round},
            time::{Clock, Tick},
        },
        view::Pace,
    },
    drops::view::{Lab, SolverPlans},
    ecs::StateHash,
    platform::Transfer,
    play::Playback,
    replay::ReplayFolder,
    shell::{
        screen::Screen,
        widgets::button_id,
        words::{Language, Locale},
    },
    store::Store,
};

pub use self::looks::Text;
use crate::bomber::scene::arena;

pub const TICK: Duration = Duration::from_nanos(16_666_667);

/// Only so that a broken test ends.
const PATIENCE: Duration = Duration::from_secs(300);

pub struct Desk {
    pub app: App,
    pub window: Entity,
    _home: Option<tempfile::TempDir>,
}

impl Desk {
    pub fn new(launch: Launch) -> Self {
        let home = tempfile::tempdir().unwrap();
        let desk = Self::at_home(launch, home.path());
        Self { _home: Some(home), ..desk }
    }

    pub fn at_home(launch: Launch, home: &Path) -> Self {
        Self::in_locale(launch, home, Locale { language: Language::English, find_chinese_font: || None })
    }

    pub fn in_locale(launch: Launch, home: &Path, locale: Locale) -> Self {
        let game = FuseFloodPlugin { launch, seed: 7, store: Store::in_folder(home) };
        let mut app = without_devices(|app| _ = app.insert_resource(locale).add_plugins(game));
        let window = app.world_mut().query_filtered::<Entity, With<PrimaryWindow>>().single(app.world()).unwrap();
        let mut desk = Self { app, window, _home: None };
        desk.frames(4);
        desk
    }

    /// A battle of one round on this map, in its countdown.
    pub fn battle(map: &str, players: &[Controller]) -> Self {
        Self::new(Launch::Bomber(
            Box::new(MatchPlan::quick_battle(ArenaChoice::Fixed(Box::new(arena(map))), players, 1)),
            default(),
        ))
    }

    pub fn frames(&mut self, count: u32) -> &mut Self {
        (0..count).for_each(|_| self.app.update());
        self
    }

    pub fn set_frame_time(&mut self, time: Duration) -> &mut Self {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(time));
        self
    }

    /// Passes whole seconds in long frames.
    pub fn seconds(&mut self, seconds: u32) -> &mut Self {
        self.set_frame_time(TICK * 12).frames(5 * seconds).set_frame_time(TICK)
    }

    /// Draws frames until work in the background has had this effect.
    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Self) -> bool) -> &mut Self {
        self.wait(TICK * 6, holds)
    }

    #[track_caller]
    fn wait(&mut self, frame_time: Duration, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let started = Instant::now();
        while !holds(self) {
            assert!(started.elapsed() < PATIENCE, "it never happened");
            self.set_frame_time(frame_time).frames(1).set_frame_time(TICK);
        }
        self
    }

    /// Until no solver is at work, and no timeline is being explored.
    pub fn until_quiet(&mut self) -> &mut Self {
        let is_busy = |desk: &Self| {
            desk.resource::<SolverPlans>().is_thinking()
                || desk
                    .app
                    .world()
                    .get_resource::<Playback<RoundScript>>()
                    .is_some_and(|playback| !playback.timeline.is_complete())
                || (desk.screen() == Screen::DropsLab && !desk.resource::<Lab>().estimate.is_final)
        };
        // The game's clock stands still meanwhile, so that a slow machine sees the same game.
        self.wait(Duration::ZERO, |desk| !is_busy(desk))
    }

    pub fn until_live(&mut self) -> &mut Self {
        self.seconds(2);
        while matches!(self.resource::<Round>().phase, Phase::Countdown { .. }) {
            self.frames(1);
        }
        self
    }

    pub fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn screen(&self) -> Screen {
        *self.resource::<State<Screen>>().get()
    }

    pub fn count<C: Component>(&mut self) -> usize {
        self.app.world_mut().query::<&C>().iter(self.app.world()).count()
    }

    /// By seat.
    pub fn positions(&mut self) -> Vec<Position> {
        let mut players = self.app.world_mut().query::<(&Player, &Position)>();
        players
            .iter(self.app.world())
            .sort_by_key::<&Player, _>(|player| player.seat)
            .map(|(_, &position)| position)
            .collect()
    }

    pub fn hash(&mut self) -> StateHash {
        SavedState::capture(self.app.world_mut()).hash()
    }

    pub fn until_explored(&mut self) -> &mut Self {
        self.until(|desk| desk.resource::<Playback<RoundScript>>().timeline.is_complete()).frames(1)
    }

    pub fn is_paused(&self) -> bool {
        *self.resource::<Pace>() == Pace::Paused
    }

    pub fn now(&self) -> Tick {
        self.resource::<Clock>().now
    }

    /// Once all that was begun is written.
    pub fn files(&mut self, folder: ReplayFolder) -> Vec<PathBuf> {
        self.app.world_mut().resource_mut::<ReplayWriter>().archive().list(folder)
    }

    /// What the game hands to the system while this is done.
    pub fn transfers(&mut self, act: impl FnOnce(&mut Self)) -> Vec<Transfer> {
        #[derive(Resource, Default)]
        struct Handed(Vec<Transfer>);
        self.app.init_resource::<Handed>().add_systems(
            Last,
            |mut sent: MessageReader<Transfer>, handed: Option<ResMut<Handed>>| {
                handed.into_iter().for_each(|mut handed| handed.0.extend(sent.read().cloned()));
            },
        );
        act(self);
        self.app.world_mut().remove_resource::<Handed>().unwrap().0
    }

    pub fn drop_file(&mut self, path: &Path) -> &mut Self {
        self.send(FileDragAndDrop::DroppedFile { window: self.window, path_buf: path.to_owned() }).frames(6)
    }

    pub fn egui(&mut self) -> egui::Context {
        self.app.world_mut().query::<&EguiContext>().single(self.app.world()).unwrap().get().clone()
    }

    pub fn button(&mut self, name: impl Hash + Debug) -> Option<egui::Response> {
        self.egui().read_response(button_id(name))
    }
}
