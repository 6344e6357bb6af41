//! Make-believe keys, mouse, gamepads and window.

use std::{fmt::Debug, hash::Hash};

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
    window::{WindowEvent, WindowFocused, WindowResized},
};
use fuseflood::{
    drops::sim::Status,
    grid::Cell,
    platform::Host,
    shell::{
        playfield::{Playfield, place},
        screen::{Screen, TitlePage},
    },
};

use super::Desk;

impl Desk {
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
        assert!(self.resource::<Playfield>().cell_pixels() > 4);
        self.click_at(position, button)
    }

    #[track_caller]
    pub fn click(&mut self, name: impl Hash + Debug + Copy) -> &mut Self {
        if self.resource::<Host>().has_touch {
            return self.tap_button(name);
        }
        let Some(button) = self.button(name) else { panic!("there is no button {name:?} on {:?}", self.screen()) };
        let centre = button.rect.center() * self.egui().zoom_factor();
        self.click_at(Vec2::new(centre.x, centre.y), MouseButton::Left)
    }

    /// A button of the title, on whichever of its pages that is.
    #[track_caller]
    pub fn choose(&mut self, name: &str) -> &mut Self {
        assert_eq!(self.screen(), Screen::Title, "looking for {name}");
        for page in [TitlePage::Games, TitlePage::Bomber, TitlePage::Drops] {
            self.app.insert_resource(page);
            if self.frames(3).button(name).is_some() {
                break;
            }
        }
        self.click(name)
    }

    pub fn touch(&mut self, row: i32, col: i32) -> &mut Self {
        self.click_cell(Cell::new(row, col), Vec2::ZERO, MouseButton::Left)
    }

    /// In one jump, as a quick hand would.
    pub fn drag(&mut self, from: Cell, to: Cell) -> &mut Self {
        let window = self.window;
        for (cell, state) in [(from, ButtonState::Pressed), (to, ButtonState::Released)] {
            let at = self.resource::<Playfield>().pixel(place(cell));
            self.send(CursorMoved { window, position: Vec2::new(at.x, at.y), delta: None }).frames(2);
            self.send(MouseButtonInput { button: MouseButton::Left, state, window }).frames(2);
        }
        self
    }

    /// Clicks a cell of Ten Drops, and waits for the board to rest.
    pub fn drop_on(&mut self, row: i32, col: i32) -> &mut Self {
        self.touch(row, col).until(|desk| *desk.resource::<Status>() != Status::Cascading)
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
}
