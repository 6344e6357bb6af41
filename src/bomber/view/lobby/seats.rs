//! The eight seats of the lobby, and gamepads joining them.

use bevy::input::InputSystems;
use bevy_egui::EguiPreUpdateSet;

use super::{ArenaList, Lobby, Occupant};
use crate::{
    bomber::{
        arena::MAX_SEATS,
        view::{
            cast::{Pose, TEAMS, team_colour, team_name},
            prelude::*,
        },
    },
    shell::controls::MutedPads,
};

/// Whether anyone has pressed a key or a mouse button since the program started.
#[derive(Resource, Default)]
struct DeskIsTaken(bool);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DeskIsTaken>().add_systems(Update, watch_desk).add_systems(
        PreUpdate,
        join.after(InputSystems).before(EguiPreUpdateSet::ProcessInput).run_if(in_state(Screen::Lobby)),
    );
}

fn watch_desk(keys: Res<ButtonInput<KeyCode>>, mouse: Res<ButtonInput<MouseButton>>, mut taken: ResMut<DeskIsTaken>) {
    taken.0 |= keys.get_just_pressed().len() + mouse.get_just_pressed().len() > 0;
}

/// East is left alone, so that a gamepad can leave the lobby without first sitting down.
fn join(
    pads: Query<(Entity, &Gamepad, &Device)>,
    arenas: Res<ArenaList>,
    desk: Res<DeskIsTaken>,
    mut lobby: ResMut<Lobby>,
    mut muted: ResMut<MutedPads>,
    mut sounds: MessageWriter<Play>,
) {
    use GamepadButton::{North, South, Start, West};
    for (entity, pad, &device) in &pads {
        if pad.any_just_pressed([South, West, North, Start]) && !lobby.devices().contains(&device) {
            let spawns = arenas.chosen(&lobby).1.spawns().len();
            lobby.join(device, spawns, desk.0);
            muted.0.push(entity);
            sounds.write(Sound::Pickup.into());
        }
    }
}

pub fn show(gui: &Gui, ui: &Ui, area: Rect, lobby: &mut Lobby, connected: &[Device]) {
    let pitch = (area.width() + 10.0) / MAX_SEATS as f32;
    for seat in 0..MAX_SEATS {
        let rect = Rect::from_min_size(area.min + vec2(seat as f32 * pitch, 0.0), vec2(pitch - 10.0, area.height()));
        seat_card(gui, ui, rect, seat, lobby, connected);
    }
}

fn seat_card(gui: &Gui, ui: &Ui, rect: Rect, seat: usize, lobby: &mut Lobby, connected: &[Device]) {
    let (choice, words, painter) = (lobby.seats[seat], &gui.words, ui.painter());
    let inside = rect.shrink(8.0);
    card(painter, rect);
    let team = inside.with_min_y(inside.bottom() - 38.0);
    let who_bottom = if lobby.teams { team.top() - 6.0 } else { inside.bottom() };
    let who = Rect::from_x_y_ranges(inside.x_range(), who_bottom - 44.0..=who_bottom);
    let portrait = inside.with_max_y(who.top() - 6.0);

    let (name, picture) = match choice.occupant {
        Occupant::Empty => (words.get("lobby-add"), None),
        Occupant::Person(device) if lobby.devices().len() == 1 => (words.get("you"), Some(device.scheme().icon())),
        Occupant::Person(device) => (device.name(words), Some(device.scheme().icon())),
        Occupant::Bot(level) => (words.of("level", level), Some(Picture::named("shell/robot"))),
    };
    let is_unplugged = matches!(choice.occupant, Occupant::Person(device) if !connected.contains(&device));
    let button = Button::new(("occupant", seat), name)
        .small()
        .accent(if is_unplugged { theme::BAD } else { theme::AMBER })
        .lit(is_unplugged);
    let response = picture.into_iter().fold(button, Button::icon).at(ui, who);
    if response.clicked() {
        lobby.cycle_occupant(seat, connected);
    } else if response.secondary_clicked() {
        lobby.seats[seat].occupant = Occupant::Empty;
    }

    let figure = Rect::from_center_size(portrait.center() - vec2(0.0, 14.0), vec2(112.0, 112.0));
    if choice.occupant == Occupant::Empty {
        return choice.character.picture(Pose::Front).paint(painter, figure, egui::Color32::from_black_alpha(150));
    }
    if Button::new(("character", seat), "").accent(choice.character.colour()).at(ui, portrait).clicked() {
        lobby.cycle_character(seat);
    }
    icon(painter, choice.character.picture(Pose::Front), figure.center(), figure.width());
    let at = portrait.center_bottom() - vec2(0.0, 20.0);
    label_centre(painter, at, words.of("character", choice.character), 19.0, choice.character.colour());
    if lobby.teams
        && Button::new(("team", seat), team_name(choice.team, gui))
            .small()
            .accent(team_colour(choice.team, &gui.settings))
            .lit(true)
            .at(ui, team)
            .clicked()
    {
        lobby.seats[seat].team.0 = (choice.team.0 % TEAMS + 1) % TEAMS;
    }
}
