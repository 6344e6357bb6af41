//! Which inputs do what. They are remembered, and shared by all gamepads.

use std::collections::BTreeMap;

use bevy::prelude::*;
use leafwing_input_manager::prelude::*;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::layout::Layout;
use crate::{
    grid::Direction,
    shell::words::{Words, say},
    store::{Folder, Record},
};

/// How far a stick is pushed before it counts as a direction.
pub(super) const STICK_THRESHOLD: f32 = 0.5;

#[derive(
    Actionlike,
    Reflect,
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Up,
    Left,
    Down,
    Right,
    /// Walk to the cell under the pointer.
    WalkTo,
    Bomb,
    Second,
    Pause,
    Panel,
}

impl Action {
    pub const WALKS: [(Self, Direction); 4] = [
        (Self::Up, Direction::Up),
        (Self::Left, Direction::Left),
        (Self::Down, Direction::Down),
        (Self::Right, Direction::Right),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Scheme {
    KeysLeft,
    KeysRight,
    Mouse,
    Pad,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Input {
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(GamepadButton),
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bindings {
    /// Only what the player has changed, so that an action added later gets its default.
    #[serde(default)]
    changed: BTreeMap<Scheme, BTreeMap<Action, Input>>,
    #[serde(default)]
    pub(super) layout: Layout,
}

impl Record for Bindings {
    const NAME: &'static str = "bindings";
    const FOLDER: Folder = Folder::Settings;
    const VERSION: u32 = 1;
}

impl Scheme {
    /// `None` if the scheme has no such action.
    fn default_input(self, action: Action) -> Option<Input> {
        use Action::*;
        use GamepadButton as Pad;
        use KeyCode as Key;
        let (left, right, mouse, pad) = match action {
            Up => (Some(Key::KeyW), Some(Key::ArrowUp), None, Some(Pad::DPadUp)),
            Left => (Some(Key::KeyA), Some(Key::ArrowLeft), None, Some(Pad::DPadLeft)),
            Down => (Some(Key::KeyS), Some(Key::ArrowDown), None, Some(Pad::DPadDown)),
            Right => (Some(Key::KeyD), Some(Key::ArrowRight), None, Some(Pad::DPadRight)),
            WalkTo => (None, None, Some(MouseButton::Left), None),
            Bomb => (Some(Key::Space), Some(Key::Enter), Some(MouseButton::Right), Some(Pad::South)),
            Second => (Some(Key::KeyE), Some(Key::Backspace), Some(MouseButton::Middle), Some(Pad::East)),
            Pause => (Some(Key::KeyP), None, None, Some(Pad::Start)),
            Panel => (Some(Key::Tab), None, None, Some(Pad::Select)),
        };
        match self {
            Self::KeysLeft => left.map(Input::Key),
            Self::KeysRight => right.map(Input::Key),
            Self::Mouse => mouse.map(Input::Mouse),
            Self::Pad => pad.map(Input::Pad),
        }
    }
}

impl Bindings {
    pub fn input(&self, scheme: Scheme, action: Action) -> Option<Input> {
        let default = match scheme.default_input(action) {
            // Bindings stored while the default was right Shift may have another use for Backspace.
            Some(key @ Input::Key(KeyCode::Backspace)) if self.has_chosen(key) => Some(Input::Key(KeyCode::ShiftRight)),
            default => default,
        };
        self.changed.get(&scheme).and_then(|changed| changed.get(&action)).copied().or(default)
    }

    fn has_chosen(&self, input: Input) -> bool {
        self.changed.values().flat_map(BTreeMap::values).any(|&chosen| chosen == input)
    }

    pub(super) fn reset(&mut self) {
        self.changed.clear();
    }

    pub fn bind(&mut self, scheme: Scheme, action: Action, input: Input) {
        self.changed.entry(scheme).or_default().insert(action, input);
    }

    /// Another action that the same input sets off. The keyboard's halves can clash with each other.
    pub fn conflict(&self, scheme: Scheme, action: Action) -> Option<(Scheme, Action)> {
        let input = self.input(scheme, action)?;
        let mut slots =
            Scheme::VARIANTS.iter().flat_map(|&scheme| Action::VARIANTS.iter().map(move |&action| (scheme, action)));
        slots.find(|&slot| slot != (scheme, action) && self.input(slot.0, slot.1) == Some(input))
    }

    /// The left stick always walks too, the wheel is always the second action, and a free keypad Enter is Enter.
    pub(super) fn input_map(&self, scheme: Scheme) -> InputMap<Action> {
        let mut map = InputMap::default();
        for &action in Action::VARIANTS {
            match self.input(scheme, action) {
                Some(Input::Key(KeyCode::Enter)) if !self.has_chosen(Input::Key(KeyCode::NumpadEnter)) => {
                    map.insert_one_to_many(action, [KeyCode::Enter, KeyCode::NumpadEnter])
                }
                Some(Input::Key(key)) => map.insert(action, key),
                Some(Input::Mouse(button)) => map.insert(action, button),
                Some(Input::Pad(button)) => map.insert(action, button),
                None => continue,
            };
        }
        match scheme {
            Scheme::Mouse => {
                map.with_one_to_many(Action::Second, [MouseScrollDirection::UP, MouseScrollDirection::DOWN])
            }
            Scheme::Pad => map.with_multiple(
                [
                    (Action::Up, GamepadControlDirection::LEFT_UP),
                    (Action::Left, GamepadControlDirection::LEFT_LEFT),
                    (Action::Down, GamepadControlDirection::LEFT_DOWN),
                    (Action::Right, GamepadControlDirection::LEFT_RIGHT),
                ]
                .map(|(action, push)| (action, push.threshold(STICK_THRESHOLD))),
            ),
            _ => map,
        }
    }

    /// What to print on the key cap of an action.
    pub fn label(&self, scheme: Scheme, action: Action, words: &Words) -> String {
        self.input(scheme, action).map(|input| input.label(&self.layout, words)).unwrap_or_default()
    }
}

impl Input {
    fn label(self, layout: &Layout, words: &Words) -> String {
        let (family, name) = match self {
            Self::Key(key) if let Some(sign) = layout.sign(key) => return sign.to_string(),
            Self::Key(key) => ("key", format!("{key:?}")),
            Self::Mouse(MouseButton::Other(number)) => return say!(words, "mouse-other", number = number),
            Self::Mouse(button) => ("mouse", format!("{button:?}")),
            Self::Pad(button) => ("pad", format!("{button:?}")),
        };
        let id = format!("{family}-{}", name.to_lowercase());
        if words.has(&id) {
            words.get(&id)
        } else {
            name.trim_start_matches("Key").trim_start_matches("Digit").to_owned()
        }
    }
}
