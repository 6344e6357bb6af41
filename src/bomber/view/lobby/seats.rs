//! The eight seats of the lobby.

use super::choices::{Lobby, Occupant};
use crate::bomber::{
    arena::MAX_SEATS,
    view::{
        cast::{Pose, TEAMS, team_colour, team_name},
        prelude::*,
    },
};

/// Says which seat is to be named.
pub fn show(gui: &Gui, ui: &Ui, slots: &[Rect], lobby: &mut Lobby, connected: &[Device]) -> Option<usize> {
    (0..MAX_SEATS).filter(|&seat| seat_card(gui, ui, slots[seat], seat, lobby, connected)).last()
}

/// Of a seat whose buttons can all be hit.
pub fn least_height(gui: &Gui, lobby: &Lobby) -> f32 {
    (gui.target(26.0) + 4.0) * lines(lobby) as f32 + 8.0
}

/// The name, who plays, the team if there are any, and a bot's temper.
fn lines(lobby: &Lobby) -> usize {
    3 + usize::from(lobby.teams)
}

fn seat_card(gui: &Gui, ui: &Ui, rect: Rect, seat: usize, lobby: &mut Lobby, connected: &[Device]) -> bool {
    let (choice, words, painter) = (lobby.seats[seat], &gui.words, ui.painter());
    card(painter, rect);
    let inside = rect.shrink(6.0);
    let (portrait, rest) =
        inside.split_left_right_at_x(inside.left() + inside.height().min(inside.width() * 0.34).round());
    let rest = rest.with_min_x(rest.left() + 5.0);
    let lines = table_slots(rest, lines(lobby), 1, 4.0);
    let is_empty = choice.occupant == Occupant::Empty;
    let (name, picture) = match choice.occupant {
        Occupant::Empty => (words.get("lobby-add"), None),
        Occupant::Person(device) if lobby.devices().len() == 1 => (words.get("you"), Some(device.scheme().icon())),
        Occupant::Person(device) => (device.name(words), Some(device.scheme().icon())),
        Occupant::Bot(level) => (words.of("level", level), Some(Picture::named("shell/robot"))),
        Occupant::Matching => (words.get("level-matching"), Some(Picture::named("shell/robot"))),
    };
    let is_unplugged = matches!(choice.occupant, Occupant::Person(device) if !connected.contains(&device));
    let button = Button::new(("occupant", seat), name)
        .small()
        .accent(if is_unplugged { theme::BAD } else { theme::AMBER })
        .lit(is_unplugged);
    let response = picture.into_iter().filter(|_| rest.width() > 140.0).fold(button, Button::icon).at(ui, lines[1]);
    if response.clicked() {
        lobby.cycle_occupant(seat, connected);
    } else if response.secondary_clicked() {
        lobby.seats[seat].occupant = Occupant::Empty;
    }
    let figure = Rect::from_center_size(portrait.center(), egui::Vec2::splat(portrait.width()));
    if is_empty {
        choice.character.picture(Pose::Front).paint(painter, figure, Color32::from_black_alpha(150));
        return false;
    }
    let colour = choice.character.colour();
    if Button::new(("character", seat), "").accent(colour).at(ui, portrait).clicked() {
        lobby.cycle_character(seat);
    }
    choice.character.picture(Pose::Front).paint(painter, figure, Color32::WHITE);
    if choice.occupant.is_bot() {
        temper_button(gui, ui, lines[lines.len() - 1], seat, lobby);
    }
    if lobby.teams {
        let button = Button::new(("team", seat), team_name(choice.team, gui)).small().lit(true);
        if button.accent(team_colour(choice.team, &gui.settings)).at(ui, lines[2]).clicked() {
            lobby.seats[seat].team.0 = (choice.team.0 % TEAMS + 1) % TEAMS;
        }
    }
    let is_named = Button::new(("name", seat), "").accent(colour).at(ui, lines[0]).clicked();
    let (caption, pencil) = lines[0].shrink2(vec2(8.0, 0.0)).split_left_right_at_x(lines[0].right() - 26.0);
    let title = SeatLook { character: choice.character, hands: None, name: choice.name }.title(words);
    paragraph(
        painter,
        caption.shrink2(vec2(0.0, caption.height() / 2.0 - 12.0)),
        Align2::LEFT_CENTER,
        title,
        17.0,
        colour,
    );
    Glyph::Pencil.picture().paint(painter, Rect::from_center_size(pencil.center(), vec2(16.0, 16.0)), theme::MUTED);
    is_named
}

fn temper_button(gui: &Gui, ui: &Ui, rect: Rect, seat: usize, lobby: &mut Lobby) {
    let temper = lobby.seats[seat].temper;
    let button = Button::new(("temper", seat), gui.words.of("temper", temper)).small();
    if button.at(ui, rect).on_hover_text(gui.words.of("temper-about", temper)).clicked() {
        lobby.cycle_temper(seat);
    }
}
