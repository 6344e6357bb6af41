//! Gamepads taking a seat: in the lobby, from any other menu, or in the middle of a battle.

use bevy::{ecs::system::SystemParam, input::InputSystems};
use bevy_egui::EguiPreUpdateSet;

use super::{
    input::SeatInput,
    lobby::{ArenaList, Lobby, Occupant},
    pace::Pace,
    shown::{Seated, ShownRound},
};
use crate::{
    bomber::{
        play::{Attendance, Rewatch},
        view::prelude::*,
    },
    play::InRoom,
    shell::controls::{Bindings, Input, LastUsed, MutedPads, Scheme},
};

/// Whether anyone has pressed a key or a mouse button since the program started.
#[derive(Resource, Default)]
struct DeskIsTaken(bool);

/// The devices of the campaign's two players, if there are two.
#[derive(Resource, Default)]
pub struct Party(pub Option<[Device; 2]>);

#[derive(SystemParam)]
pub struct SparePads<'w, 's> {
    pads: Query<'w, 's, &'static Device, With<Gamepad>>,
    people: Query<'w, 's, (&'static Seated, &'static SeatInput)>,
}

impl SparePads<'_, '_> {
    /// Those that could take a bot's seat now. Until a lone player has moved, any pad may be theirs.
    pub fn for_match(&self, game: &Match) -> Vec<Device> {
        let has_bot = game.config.controllers.iter().any(|controller| matches!(controller, Controller::Bot(_)));
        let is_free = |pad: &Device| {
            self.people.iter().all(|(seated, input)| match seated.look.hands {
                Some(SeatDevices::One(device)) => device != *pad,
                _ => input.device.is_some_and(|device| device != *pad),
            })
        };
        let is_open =
            has_bot && game.attendance == Attendance::Offline && game.wins_needed().is_some() && !game.is_decided();
        self.pads.iter().copied().filter(|pad| is_open && is_free(pad)).collect()
    }
}

pub(super) fn plugin(app: &mut App) {
    let in_menu = |screen: Res<State<Screen>>, cover: Res<State<Cover>>| screen.is_menu() && *cover != Cover::Controls;
    let in_play = in_state(Screen::Bomber).and_then(in_state(Cover::None)).and_then(not(resource_exists::<Rewatch>));
    app.init_resource::<DeskIsTaken>()
        .init_resource::<Party>()
        .add_systems(
            PreUpdate,
            join_lobby
                .after(InputSystems)
                .before(EguiPreUpdateSet::ProcessInput)
                .run_if(in_menu)
                .run_if(not(resource_exists::<InRoom>)),
        )
        .add_systems(Update, (watch_desk, join_battle.run_if(in_play)));
}

fn watch_desk(keys: Res<ButtonInput<KeyCode>>, mouse: Res<ButtonInput<MouseButton>>, mut taken: ResMut<DeskIsTaken>) {
    taken.0 |= keys.get_just_pressed().len() + mouse.get_just_pressed().len() > 0;
}

/// In the lobby itself nearly any button will do. East is left alone, so that a pad can leave without sitting down.
fn join_lobby(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    bindings: Res<Bindings>,
    pads: Query<(Entity, &Gamepad, &Device)>,
    arenas: Res<ArenaList>,
    desk: Res<DeskIsTaken>,
    last: Res<LastUsed>,
    mut lobby: ResMut<Lobby>,
    mut party: ResMut<Party>,
    mut muted: ResMut<MutedPads>,
) {
    use GamepadButton::{North, South, Start, West};
    for (entity, pad, &device) in &pads {
        let asks =
            matches!(bindings.input(Scheme::Pad, Action::Join), Some(Input::Pad(button)) if pad.just_pressed(button));
        let is_new = !lobby.devices().contains(&device);
        if !(asks || (is_new && *screen == Screen::Lobby && pad.any_just_pressed([South, West, North, Start]))) {
            continue;
        }
        if is_new {
            let spawns = arenas.spawns(&lobby);
            lobby.join(device, spawns, desk.0);
            muted.0.push(entity);
        }
        // The first player is whoever has been working the menus.
        let last_pad = pads.iter().find(|&(other, ..)| *last == LastUsed::Pad(other)).map(|(.., &device)| device);
        let first = last_pad.filter(|&other| other != device).or(desk.0.then_some(Device::KeysLeft));
        if let Some(first) = first.filter(|_| party.0.is_none() && *screen != Screen::Lobby) {
            party.0 = Some([first, device]);
        }
        if let Some(seat) = lobby.seats.iter().find(|seat| seat.occupant == Occupant::Person(device)) {
            let look = SeatLook { character: seat.character, hands: None, name: seat.name };
            commands.run_system_cached_with(welcome, (device, look));
        }
    }
}

fn join_battle(
    mut commands: Commands,
    game: Res<Match>,
    bindings: Res<Bindings>,
    spare: SparePads,
    devices: Query<(&Device, &ActionState<Action>)>,
) {
    let asking = devices.iter().filter(|(_, actions)| actions.just_pressed(&Action::Join)).map(|(&device, _)| device);
    let is_unambiguous = || bindings.conflict(Scheme::Pad, Action::Join).is_none();
    for device in asking.filter(|device| spare.for_match(&game).contains(device) && is_unambiguous()) {
        commands.queue(move |world: &mut World| {
            world.resource_scope(|world, mut game: Mut<Match>| {
                if let Some(seat) = game.take_over(world, device) {
                    ShownRound::of(&game).install(world);
                    if *world.resource::<Pace>() == Pace::Skipping {
                        world.insert_resource(Pace::Running);
                    }
                    _ = world.run_system_cached_with(welcome, (device, game.seats[seat.index()]));
                }
            })
        });
    }
}

fn welcome(
    In((device, look)): In<(Device, SeatLook)>,
    screen: Res<State<Screen>>,
    words: Res<Words>,
    mut notices: ResMut<Notices>,
    mut sounds: MessageWriter<Play>,
    mut rumbles: MessageWriter<Rumble>,
) {
    if *screen != Screen::Lobby {
        notices.post(&say!(words, "pad-joined", device = device.name(&words), name = look.title(&words)));
    }
    sounds.write(Sound::Pickup.into());
    rumbles.write(Rumble { device: Some(device), strength: 0.5 });
}
