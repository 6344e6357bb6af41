//! What is printed on the keys. Bindings go by a key's place, and winit tells its sign only when it is pressed.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::{KeyCode::*, *},
};
use serde::{Deserialize, Serialize};

use super::bindings::Bindings;

const PLACES: [KeyCode; 35] = {
    use KeyCode::*;
    [
        KeyQ,
        KeyW,
        KeyE,
        KeyR,
        KeyT,
        KeyY,
        KeyU,
        KeyI,
        KeyO,
        KeyP,
        BracketLeft,
        BracketRight,
        KeyA,
        KeyS,
        KeyD,
        KeyF,
        KeyG,
        KeyH,
        KeyJ,
        KeyK,
        KeyL,
        Semicolon,
        Quote,
        KeyZ,
        KeyX,
        KeyC,
        KeyV,
        KeyB,
        KeyN,
        KeyM,
        Comma,
        Period,
        Slash,
        Minus,
        Equal,
    ]
};
/// QWERTY, AZERTY, Dvorak and Colemak, which one telling key is enough to know.
const COMMON: [&str; 4] = [
    "QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,./-=",
    "AZERTYUIOP^$QSDFGHJKLMùWXCVBN,;:!)=",
    "',.PYFGCRL/=AOEUIDHTNS-;QJKXBMWVZ[]",
    "QWFPGJLUY;[]ARSTDHNEIO'ZXCVBKM,./-=",
];

/// A sign for each of the places.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout(String);

impl Default for Layout {
    fn default() -> Self {
        Self(COMMON[0].to_owned())
    }
}

fn place_of(key: KeyCode) -> Option<usize> {
    PLACES.iter().position(|&place| place == key)
}

impl Layout {
    pub fn sign(&self, key: KeyCode) -> Option<char> {
        self.0.chars().nth(place_of(key)?)
    }

    /// While no key is known to have the sign, it is where QWERTY has it.
    pub fn key_of(&self, sign: char) -> Option<KeyCode> {
        let usual = COMMON[0].chars().position(|other| other == sign)?;
        let mut places = self.0.chars().zip(PLACES).filter(|&(other, _)| other == sign);
        Some(places.next().map_or(PLACES[usual], |(_, place)| place))
    }

    /// `None` if the press is no news. Keyboards for other scripts have Latin letters on them too.
    fn after(&self, press: &KeyboardInput) -> Option<Self> {
        let Key::Character(typed) = &press.logical_key else { return None };
        let sign = typed.chars().next().filter(|&sign| sign < 'ɐ')?.to_ascii_uppercase();
        let place = place_of(press.key_code).filter(|_| self.sign(press.key_code) != Some(sign))?;
        let common = COMMON.into_iter().find(|signs| signs.chars().nth(place) == Some(sign));
        let amended = self.0.chars().enumerate().map(|(at, known)| if at == place { sign } else { known }).collect();
        Some(Self(common.filter(|_| COMMON.contains(&self.0.as_str())).map_or(amended, str::to_owned)))
    }
}

pub(super) fn learn(
    keys: Res<ButtonInput<KeyCode>>,
    mut presses: MessageReader<KeyboardInput>,
    mut bindings: ResMut<Bindings>,
) {
    let modifiers = [ShiftLeft, ShiftRight, AltLeft, AltRight, ControlLeft, ControlRight, SuperLeft, SuperRight];
    let is_plain = !keys.any_pressed(modifiers) && !keys.any_just_released(modifiers);
    for press in presses.read().filter(|press| is_plain && press.state.is_pressed()) {
        if let Some(layout) = bindings.layout.after(press) {
            bindings.layout = layout;
        }
    }
}
