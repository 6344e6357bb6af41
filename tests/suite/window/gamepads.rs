//! Gamepads joining, playing, leaving and coming back.

use bevy::{input::gamepad::GamepadButton::*, prelude::*};
use fuseflood::{
    Launch,
    bomber::{
        play::Match,
        sim::bombs::Bomb,
        view::{Lobby, Occupant},
    },
    drops::{solve::Solver, view::SolverPlans},
    play::Device,
    shell::screen::{Screen, TitlePage},
};

use super::{
    desk::Desk,
    drops::{board, free_play},
};

/// A lobby on an open arena that this many gamepads have joined, and nobody else.
fn party(size: usize) -> (Desk, Vec<Entity>) {
    let mut desk = Desk::new(Launch::Menu);
    let mut lobby = desk.app.world_mut().resource_mut::<Lobby>();
    lobby.arena = "brawl".to_owned();
    lobby.seats.iter_mut().for_each(|seat| seat.occupant = Occupant::Empty);
    desk.choose("title-battle");
    let pads: Vec<Entity> = (0..size).map(|_| desk.plug_in(None)).collect();
    pads.iter().for_each(|&pad| _ = desk.pad_tap(pad, &[South]));
    assert_eq!(desk.screen(), Screen::Lobby, "the press that joins does nothing else");
    (desk, pads)
}

#[test]
fn eight_gamepads_join_and_each_moves_only_its_own_seat() {
    let (mut desk, pads) = party(8);
    assert_eq!(desk.resource::<Lobby>().devices(), (0..8).map(Device::Pad).collect::<Vec<_>>());
    desk.click("lobby-start").until_live();
    for (seat, &pad) in pads.iter().enumerate() {
        let before = desk.positions();
        let rightwards = before[seat].cell().col < 7;
        if seat % 2 == 0 {
            desk.pad_hold(pad, if rightwards { DPadRight } else { DPadLeft }, 3);
        } else {
            desk.stick(pad, GamepadAxis::LeftStickX, if rightwards { 0.9 } else { -0.9 })
                .frames(3)
                .stick(pad, GamepadAxis::LeftStickX, 0.2)
                .frames(2);
        }
        let moved: Vec<bool> = desk.positions().iter().zip(before).map(|(&after, before)| after != before).collect();
        assert_eq!(moved, (0..8).map(|other| other == seat).collect::<Vec<_>>());
    }
    assert_eq!(desk.pad_tap(pads[3], &[South, East]).count::<Bomb>(), 1);
    assert!(!desk.is_paused());
}

#[test]
fn unplugging_pauses_and_a_returning_gamepad_gets_its_own_seat_back() {
    let (mut desk, pads) = party(2);
    desk.click("lobby-start").until_live().unplug(pads[0]).unplug(pads[1]);
    assert!(desk.is_paused());
    desk.plug_in(Some(pads[1]));
    let before = desk.positions();
    let after = desk.pad_tap(pads[1], &[Start]).pad_hold(pads[1], DPadUp, 5).positions();
    assert!(after[0] == before[0] && after[1] != before[1]);
}

#[test]
fn a_lobby_with_an_unplugged_seat_does_not_start() {
    let (mut desk, pads) = party(2);
    assert_eq!(desk.unplug(pads[1]).click("lobby-start").screen(), Screen::Lobby);
}

#[test]
fn a_gamepad_can_be_unplugged_on_every_screen() {
    Desk::new(Launch::Menu).tour(|desk| {
        let (screen, pad) = (desk.screen(), desk.plug_in(None));
        desk.stick(pad, GamepadAxis::LeftStickX, 1.0).frames(2).unplug(pad).frames(2);
        assert_eq!((desk.screen(), desk.count::<Device>()), (screen, Device::BUILT_IN.len()));
    });
}

#[test]
fn a_gamepad_alone_reaches_a_board_plays_it_and_leaves() {
    let mut desk = Desk::new(Launch::Menu);
    let pad = desk.plug_in(None);
    desk.pad_tap(pad, &[DPadRight, South, Start, DPadDown, South]);
    assert_eq!(*desk.resource::<TitlePage>(), TitlePage::Drops, "the lesson is skipped");
    let dealt = board(desk.pad_tap(pad, &[South]));
    assert_ne!(board(desk.pad_tap(pad, &[DPadLeft, South])), dealt);
    assert_eq!(
        desk.pad_tap(pad, &[East, DPadDown, DPadDown, DPadDown, DPadDown, DPadDown, DPadDown, DPadDown, South])
            .screen(),
        Screen::Title
    );
}

#[test]
fn someone_with_only_a_gamepad_takes_the_keyboards_seat() {
    let mut desk = Desk::new(Launch::Menu);
    let pad = desk.plug_in(None);
    desk.pad_tap(pad, &[South, Start, DPadDown, South]).pad_tap(pad, &[South, South, South]);
    assert_eq!(
        (desk.screen(), desk.resource::<Match>().seats.iter().filter_map(|seat| seat.hands).count()),
        (Screen::Bomber, 1)
    );
}

#[test]
fn a_gamepad_alone_undoes_asks_for_help_and_works_the_panel() {
    let mut desk = free_play("123/321");
    let pad = desk.plug_in(None);
    assert_ne!(board(desk.pad_tap(pad, &[DPadLeft, South])), "123/321");
    assert_eq!(board(desk.pad_tap(pad, &[LeftTrigger])), "123/321");
    desk.pad_tap(pad, &[Select, LeftTrigger2, LeftTrigger2, RightTrigger2]).until_quiet().pad_tap(pad, &[RightThumb]);
    let advisor = desk.until_quiet().resource::<SolverPlans>();
    assert!(advisor.solver == Solver::Astar && advisor.opinion(Solver::Greedy).is_some());
    assert_ne!(board(desk.pad_tap(pad, &[North]).seconds(2)), "123/321");
}

/// Explores with the arrow keys, which is also what a gamepad sends.
#[test]
fn the_arrows_reach_every_button_that_can_have_the_focus() {
    const ARROWS: [KeyCode; 4] = [KeyCode::ArrowUp, KeyCode::ArrowRight, KeyCode::ArrowDown, KeyCode::ArrowLeft];
    Desk::new(Launch::Menu).tour(|desk| {
        let ctx = desk.frames(4).egui();
        let Some(first) = ctx.memory(|memory| memory.focused()) else { return };
        let layer = ctx.read_response(first).unwrap().layer_id;
        let (mut reached, mut next) = (vec![first], 0);
        while let Some(&from) = reached.get(next) {
            for arrow in ARROWS {
                ctx.memory_mut(|memory| memory.request_focus(from));
                desk.frames(2).tap(&[arrow]);
                reached.extend(ctx.memory(|memory| memory.focused()).filter(|to| !reached.contains(to)));
            }
            next += 1;
        }
        let missed: Vec<_> = ctx.viewport(|viewport| {
            let widgets = viewport.prev_pass.widgets.get_layer(layer);
            let buttons = widgets.filter(|widget| widget.sense.is_focusable() && !widget.sense.senses_drag());
            buttons.filter(|widget| !reached.contains(&widget.id)).map(|widget| widget.rect).collect()
        });
        assert_eq!(missed, [], "{:?}", desk.screen());
        ctx.memory_mut(|memory| memory.request_focus(first));
        desk.seconds(1);
    });
}
