//! What differs from one desktop to the next: keyboards, input methods, and whom a gamepad is for.

use bevy::{
    input::{
        ButtonState::{Pressed, Released},
        keyboard::{Key, KeyboardInput},
    },
    prelude::{KeyCode::*, *},
};
use fuseflood::{
    Launch,
    bomber::sim::bombs::Bomb,
    shell::{
        controls::{Action, Bindings, Input, Scheme},
        power::Activity,
        screen::Screen,
    },
};

use super::{desk::Desk, drops::free_play};

/// A tap of the key in that place, which the system reads as `meaning`.
fn tap_as(desk: &mut Desk, key_code: KeyCode, meaning: Key) -> &mut Desk {
    for state in [Pressed, Released] {
        let (logical_key, window) = (meaning.clone(), desk.window);
        desk.send(KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window });
    }
    desk.frames(1)
}

fn walking_labels(desk: &Desk) -> String {
    let label = |action| desk.resource::<Bindings>().label(Scheme::KeysLeft, action, desk.resource());
    [Action::Up, Action::Left, Action::Down, Action::Right, Action::Second].map(label).concat()
}

#[test]
fn keys_are_labelled_as_the_keyboard_is_and_that_is_remembered() {
    for (presses, labels) in [
        (&[(KeyW, "w"), (KeyY, "z"), (Semicolon, "ö")][..], "WASDE"),
        (&[(KeyZ, "w")], "ZQSDE"),
        (&[(KeyS, "o")], ",AOE."),
        (&[(KeyD, "s")], "WARSF"),
        (&[(KeyW, "é"), (KeyS, "u"), (KeyD, "i"), (KeyE, "p")], "éAUIP"),
        (&[(KeyW, "ц"), (KeyA, "ф")], "WASDE"),
        (&[(KeyA, "q"), (KeyA, "a")], "WASDE"),
    ] {
        let home = tempfile::tempdir().unwrap();
        let mut desk = Desk::at_home(Launch::Menu, home.path());
        presses.iter().for_each(|&(key, sign)| _ = tap_as(&mut desk, key, Key::Character(sign.into())));
        desk.choose("settings-title").click("controls-title").click("reset");
        assert_eq!(walking_labels(&Desk::at_home(Launch::Menu, home.path())), labels, "{presses:?}");
    }
}

#[test]
fn a_shifted_sign_is_not_taken_for_a_label() {
    let mut desk = Desk::new(Launch::Menu);
    tap_as(desk.key(ShiftLeft, Pressed), Slash, Key::Character("?".into()));
    assert_eq!(desk.resource::<Bindings>(), &Bindings::default());
}

#[test]
fn the_digits_of_azerty_need_no_shift() {
    let mut desk = free_play("11");
    tap_as(desk.click("analysis"), Digit3, Key::Character("\"".into()));
    assert!(desk.frames(2).button("plans-next").is_some());
}

#[test]
fn a_shortcut_is_on_the_key_that_has_its_letter() {
    let mut desk = free_play("11");
    tap_as(&mut desk, Semicolon, Key::Character("m".into()));
    assert_eq!(desk.resource::<Bindings>().input(Scheme::KeysLeft, Action::Undo), Some(Input::Key(KeyW)));
    assert_eq!(desk.resource::<Bindings>().label(Scheme::KeysLeft, Action::Undo, desk.resource()), "Z");
}

#[test]
fn a_key_that_an_input_method_takes_does_not_reach_the_menu() {
    let mut desk = Desk::new(Launch::Menu);
    assert_eq!(tap_as(desk.frames(4), Enter, Key::Process).frames(4).screen(), Screen::Title);
    assert_eq!(tap_as(&mut desk, Enter, Key::Enter).frames(4).screen(), Screen::Bomber);
}

#[test]
fn the_keypads_enter_lays_a_bomb_unless_it_has_another_use() {
    for (other_use, bombs) in [(None, 1), (Some(Action::Panel), 0)] {
        let mut desk = Desk::new(Launch::Menu);
        if let Some(action) = other_use {
            desk.app.world_mut().resource_mut::<Bindings>().bind(Scheme::KeysLeft, action, Input::Key(NumpadEnter));
        }
        assert_eq!(desk.choose("title-hunt").until_live().tap(&[NumpadEnter]).count::<Bomb>(), bombs);
    }
}

#[test]
fn the_second_players_button_is_no_shift_and_clashes_with_no_stored_binding() {
    assert_eq!(Bindings::default().input(Scheme::KeysRight, Action::Second), Some(Input::Key(Backspace)));
    let stored: Bindings = toml::from_str("[changed.keys-left.pause]\nkey = 'Backspace'").unwrap();
    assert_eq!(stored.input(Scheme::KeysRight, Action::Second), Some(Input::Key(ShiftRight)));
    assert_eq!(stored.conflict(Scheme::KeysLeft, Action::Pause), None);
}

fn focus(desk: &mut Desk, focused: bool) -> &mut Desk {
    desk.app.world_mut().get_mut::<Window>(desk.window).unwrap().focused = focused;
    desk
}

#[test]
fn a_gamepad_does_nothing_while_another_window_has_the_focus() {
    let mut desk = Desk::new(Launch::Menu);
    let pad = desk.plug_in(None);
    assert_eq!(focus(&mut desk, false).pad_tap(pad, &[GamepadButton::South]).screen(), Screen::Title);
    assert!(desk.resource::<Activity>().screen_on_for.is_zero());

    let before = focus(&mut desk, true).choose("title-hunt").until_live().positions();
    focus(&mut desk, false).stick(pad, GamepadAxis::LeftStickX, 1.0).pad_tap(pad, &[GamepadButton::South]);
    assert_eq!((desk.positions(), desk.count::<Bomb>()), (before, 0));
    assert_eq!(focus(&mut desk, true).pad_tap(pad, &[GamepadButton::South]).count::<Bomb>(), 1);
}

#[test]
fn a_gamepad_keeps_the_screen_on_until_it_is_put_down() {
    let mut desk = Desk::new(Launch::Menu);
    let pad = desk.plug_in(None);
    let is_kept_on = |desk: &mut Desk| !desk.resource::<Activity>().screen_on_for.is_zero();
    assert!(!is_kept_on(desk.choose("title-replays")));
    assert!(is_kept_on(desk.pad_tap(pad, &[GamepadButton::DPadRight]).seconds(240)));
    assert!(!is_kept_on(desk.seconds(61)));
}
