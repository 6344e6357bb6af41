//! Which inputs do what. They are remembered, and shared by all gamepads.

use std::collections::BTreeMap;

use bevy::prelude::*;
use leafwing_input_manager::prelude::*;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{
    actions::{Action, Input, Scheme},
    layout::Layout,
};
use crate::{
    shell::words::{Words, say},
    store::{Folder, Record},
};

/// How far a stick is pushed before it counts as a direction.
pub(super) const STICK_THRESHOLD: f32 = 0.5;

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
    const VERSION: u32 = 2;
}

impl Bindings {
    pub fn input(&self, scheme: Scheme, action: Action) -> Option<Input> {
        let default = match scheme.default_input(action, &self.layout) {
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

    /// Another action that the same input sets off on the same screen. The keyboard's halves can clash with each other.
    pub fn conflict(&self, scheme: Scheme, action: Action) -> Option<(Scheme, Action)> {
        let input = self.input(scheme, action)?;
        let mut slots =
            Scheme::VARIANTS.iter().flat_map(|&scheme| Action::VARIANTS.iter().map(move |&action| (scheme, action)));
        slots
            .find(|&slot| slot != (scheme, action) && action.meets(slot.1) && self.input(slot.0, slot.1) == Some(input))
    }

    /// The left stick always moves too, the wheel is always the second action, and a free keypad Enter is Enter.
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
                    (Action::CursorUp, GamepadControlDirection::LEFT_UP),
                    (Action::CursorLeft, GamepadControlDirection::LEFT_LEFT),
                    (Action::CursorDown, GamepadControlDirection::LEFT_DOWN),
                    (Action::CursorRight, GamepadControlDirection::LEFT_RIGHT),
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

    /// As [`Self::label`], but short enough for the corner of a button.
    pub fn short_label(&self, scheme: Scheme, action: Action, words: &Words) -> String {
        let cap = match self.input(scheme, action) {
            Some(Input::Pad(button)) => Some(format!("cap-{button:?}").to_lowercase()),
            _ => None,
        };
        cap.filter(|cap| words.has(cap)).map_or_else(|| self.label(scheme, action, words), |cap| words.get(&cap))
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
