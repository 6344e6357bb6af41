//! The app with make-believe devices and a clock that the test turns.

use std::{
    fmt::Debug,
    hash::Hash,
    path::Path,
    time::{Duration, Instant},
};

use bevy::{
    input::{
        ButtonState,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent,
            RawGamepadEvent,
        },
        keyboard::{Key, KeyboardFocusLost, KeyboardInput, NativeKey},
        mouse::MouseButtonInput,
    },
    prelude::*,
    time::TimeUpdateStrategy,
    window::{PrimaryWindow, WindowEvent, WindowFocused, WindowResized},
};
use bevy_egui::{EguiContext, egui};
use fuseflood::{
    Launch,
    app::{FuseFloodPlugin, without_devices},
    bomber::{
        game::Controller,
        plan::{ArenaChoice, Plan},
        sim::{
            SavedState,
            bodies::Player,
            position::Position,
            round::{Phase, Round},
        },
        view::Reel,
    },
    drops::view::{Advisor, Lab},
    ecs::StateHash,
    grid::Cell,
    shell::{
        screen::Screen,
        sound::Music,
        stage::{Stage, place},
        widgets::button_id,
        words::{Language, Locale},
    },
    store::Store,
};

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
            Box::new(Plan::quick_battle(ArenaChoice::Fixed(Box::new(arena(map))), players, 1)),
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

    /// Until no solver or scout is at work and no tune is being made.
    pub fn until_quiet(&mut self) -> &mut Self {
        let has_music = |desk: &Self| {
            desk.app
                .world()
                .try_query::<(&Music, &AudioPlayer)>()
                .is_some_and(|mut tunes| tunes.iter(desk.app.world()).count() == 1)
        };
        let is_busy = |desk: &Self| {
            desk.resource::<Advisor>().is_thinking()
                || desk.app.world().get_resource::<Reel>().is_some_and(|reel| !reel.is_scouted())
                || (desk.screen() == Screen::DropsLab && !desk.resource::<Lab>().appraisal.is_final)
        };
        // The game's clock stands still meanwhile, so that a slow machine sees the same game.
        self.wait(Duration::ZERO, |desk| has_music(desk) && !is_busy(desk))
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

    /// As the windowing backend sends it: alone, and in the stream of all window events.
    pub fn send<M: Message + Clone + Into<WindowEvent>>(&mut self, message: M) -> &mut Self {
        self.app.world_mut().write_message::<WindowEvent>(message.clone().into());
        self.app.world_mut().write_message(message);
        self
    }

    pub fn key(&mut self, key_code: KeyCode, state: ButtonState) -> &mut Self {
        let repeat = state.is_pressed() && self.resource::<ButtonInput<KeyCode>>().pressed(key_code);
        self.send(KeyboardInput {
            key_code,
            logical_key: Key::Unidentified(NativeKey::Unidentified),
            state,
            text: None,
            repeat,
            window: self.window,
        })
    }

    /// Down and up within one frame, for each key in turn.
    pub fn tap(&mut self, keys: &[KeyCode]) -> &mut Self {
        for &key in keys {
            self.key(key, ButtonState::Pressed).key(key, ButtonState::Released).frames(4);
        }
        self
    }

    pub fn hold(&mut self, key: KeyCode, frames: u32) -> &mut Self {
        self.key(key, ButtonState::Pressed).frames(frames).key(key, ButtonState::Released).frames(1)
    }

    pub fn lose_focus(&mut self) -> &mut Self {
        self.send(WindowFocused { window: self.window, focused: false }).send(KeyboardFocusLost).frames(3)
    }

    /// In logical pixels.
    pub fn click_at(&mut self, position: Vec2, button: MouseButton) -> &mut Self {
        let window = self.window;
        self.send(CursorMoved { window, position, delta: None }).frames(2);
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.send(MouseButtonInput { button, state, window }).frames(1);
        }
        self.frames(3)
    }

    /// Finds the cell as the camera shows it, and not by the mapping that the game reads clicks with.
    pub fn click_cell(&mut self, cell: Cell, within: Vec2, button: MouseButton) -> &mut Self {
        let (camera, transform) =
            self.app.world_mut().query::<(&Camera, &GlobalTransform)>().single(self.app.world()).unwrap();
        let position = camera.world_to_viewport(transform, (place(cell) + within).extend(0.0)).unwrap();
        assert!(self.resource::<Stage>().cell_pixels() > 4);
        self.click_at(position, button)
    }

    pub fn egui(&mut self) -> egui::Context {
        self.app.world_mut().query::<&EguiContext>().single(self.app.world()).unwrap().get().clone()
    }

    pub fn button(&mut self, name: impl Hash + Debug) -> Option<egui::Response> {
        self.egui().read_response(button_id(name))
    }

    #[track_caller]
    pub fn click(&mut self, name: impl Hash + Debug + Copy) -> &mut Self {
        let Some(button) = self.button(name) else { panic!("there is no button {name:?} on {:?}", self.screen()) };
        let centre = button.rect.center() * self.egui().zoom_factor();
        self.click_at(Vec2::new(centre.x, centre.y), MouseButton::Left)
    }

    /// In physical pixels.
    pub fn resize(&mut self, width: u32, height: u32, scale: f32) -> &mut Self {
        let window = self.window;
        let resolution = &mut self.app.world_mut().get_mut::<Window>(window).unwrap().into_inner().resolution;
        resolution.set_scale_factor(scale);
        resolution.set_physical_resolution(width, height);
        self.send(WindowResized { window, width: width as f32 / scale, height: height as f32 / scale }).frames(6)
    }

    pub fn plug_in(&mut self, returning: Option<Entity>) -> Entity {
        let pad = returning.unwrap_or_else(|| self.app.world_mut().spawn_empty().id());
        self.connect(pad, GamepadConnection::Connected { name: "pad".into(), vendor_id: None, product_id: None });
        pad
    }

    pub fn unplug(&mut self, pad: Entity) -> &mut Self {
        self.connect(pad, GamepadConnection::Disconnected)
    }

    fn connect(&mut self, pad: Entity, connection: GamepadConnection) -> &mut Self {
        self.app.world_mut().write_message(GamepadConnectionEvent::new(pad, connection));
        self.frames(3)
    }

    pub fn pad_hold(&mut self, pad: Entity, button: GamepadButton, frames: u32) -> &mut Self {
        for (value, frames) in [(1.0, frames), (0.0, 4)] {
            self.app
                .world_mut()
                .write_message(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(pad, button, value)));
            self.frames(frames);
        }
        self
    }

    pub fn pad_tap(&mut self, pad: Entity, buttons: &[GamepadButton]) -> &mut Self {
        buttons.iter().for_each(|&button| _ = self.pad_hold(pad, button, 1));
        self
    }

    pub fn stick(&mut self, pad: Entity, axis: GamepadAxis, value: f32) -> &mut Self {
        self.app.world_mut().write_message(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(pad, axis, value)));
        self
    }

    /// Clicks from the title to each other screen and dialog in turn, calls `visit` there, and
    /// goes back to the title by the buttons on screen.
    pub fn tour(&mut self, mut visit: impl FnMut(&mut Self)) {
        let back_from_a_game: &[&str] = &["menu", "to-title"];
        let stops: [(&[&str], &[&str]); 24] = [
            (&[], &[]),
            (&["title-controls"], &["back"]),
            (&["settings-title"], &["back"]),
            (&["help-title", "help-tiles"], &["back"]),
            (&["title-lesson"], back_from_a_game),
            (&["title-campaign"], &["back"]),
            (&["title-battle"], &["back"]),
            (&["title-battle", "lobby-arena"], &["back", "back"]),
            (&["title-battle", "lobby-start"], back_from_a_game),
            (&["title-hunt", "analysis", "menu"], &["to-title"]),
            (&["title-demo"], back_from_a_game),
            (&["title-classic", "analysis"], back_from_a_game),
            (&["title-spread", "drops-groups", "menu"], &["to-title"]),
            (&["title-puzzles"], &["back"]),
            (&["title-versus"], &["back"]),
            (&["title-splash", "drops-plans"], back_from_a_game),
            (&["title-splash", "drops-new-board"], &["back", "menu", "to-title"]),
            (&["title-replays"], &["back"]),
            (&["title-bomber-lab"], &["back"]),
            (&["title-bomber-lab", "lab-open"], &["back", "back"]),
            (&["title-bomber-lab", "lab-lessons"], &["back", "back"]),
            (&["title-bomber-lab", "lab-lessons", "lab-lesson-danger"], &["back"]),
            (&["title-drops-lab"], &["back"]),
            (&["title-drops-lab", "lab-lessons", "lab-lesson-greedy"], &["back"]),
        ];
        for (way_in, way_out) in stops {
            way_in.iter().for_each(|&button| _ = self.click(button).frames(2));
            visit(self);
            for &button in way_out {
                // A visit may have paused the game, which opens its menu.
                if button != "menu" || self.button("to-title").is_none() {
                    self.click(button).frames(2);
                }
            }
            assert_eq!(self.screen(), Screen::Title, "after {way_in:?}");
        }
    }
}
