//! The room's page, between matches: its seats, its game, its invite and its chat.

mod game;
mod invite;
mod questions;
mod seats;

pub use game::GameKind;

use self::questions::Question;
use super::{
    chat::{self, TypedLine},
    people::ExtraDevices,
};
use crate::{
    bomber::view::name_player,
    net::{GameChoice, MemberId, Obstacle, OnlineProfile, Order, Request, RoomState, Slot, Visit},
    play::{Device, RoomWish},
    shell::prelude::*,
};

const ROW: f32 = 44.0;
const CARD_HEIGHT: f32 = 250.0;

/// What lies over the page.
#[derive(Resource, Default)]
enum Opened {
    #[default]
    Nothing,
    /// Which of this machine's people, and what has been typed.
    Naming(usize, String),
    Question(Question),
}

/// The room as one frame draws it.
struct Shown {
    room: RoomState,
    game: GameChoice,
    me: MemberId,
    connected: Vec<Device>,
}

pub(super) fn plugin(app: &mut App) {
    let is_shown = || in_state(Screen::Room).and_then(resource_exists::<Visit>);
    app.init_resource::<Opened>()
        .add_systems(OnExit(Screen::Room), |mut opened: ResMut<Opened>| *opened = Opened::Nothing)
        .add_systems(OnExit(Screen::Lobby), game::take_lobbys_choices.run_if(resource_exists::<Visit>))
        .add_systems(Update, seats::seat_gamepads.run_if(is_shown()))
        .add_systems(EguiPrimaryContextPass, show.in_set(UiSet::Screen).run_if(is_shown()));
}

fn show(
    mut commands: Commands,
    gui: Gui,
    connected: Query<&Device>,
    mut visit: ResMut<Visit>,
    mut devices: ResMut<ExtraDevices>,
    mut profile: ResMut<OnlineProfile>,
    mut typed: ResMut<TypedLine>,
    mut opened: ResMut<Opened>,
    mut code: Local<invite::QrPicture>,
) {
    let guest = &visit.guest;
    let (Some(room), Some(game), Some(me)) = (guest.room().cloned(), guest.game().cloned(), guest.id()) else {
        return waiting(&mut commands, &gui, &visit);
    };
    let shown = Shown { room, game, me, connected: connected.iter().copied().collect() };
    if visit.has_hands() && profile.person != guest.party().first {
        profile.person = guest.party().first;
    }
    if let Opened::Naming(index, typed) = &mut *opened {
        let mut party = guest.party().clone();
        let stays =
            party.person_mut(*index).is_some_and(|person| name_player(&gui, person.character, &mut person.name, typed));
        visit.guest.set_party(party);
        return if !stays {
            *opened = Opened::Nothing
        };
    }
    code.follow(&gui, &visit);
    let was_covered =
        !matches!(*opened, Opened::Nothing) || !shown.room.knocks.is_empty() || gui.ctx().text_edit_focused();

    let (mut page, body) = gui.page("room-title");
    let (body, main) =
        gui.footer(&page, body, note(&gui, &shown, &visit), if gui.is_upright() { 160.0 } else { 240.0 });
    let seats_height = seats::height(&gui, &shown, body.width());
    let cards_height = height_of_rows(if gui.is_upright() { 3 } else { 1 }, CARD_HEIGHT);
    scrolled(&mut page, body, seats_height + GAP + cards_height, |ui, room| {
        // The invite comes first where not everything shows at once.
        let (seats, cards) = if gui.is_upright() {
            let (invite, rest) = split_top(room, CARD_HEIGHT);
            let (seats, rest) = split_top(rest, seats_height);
            (seats, [vec![invite], grid_slots(rest, 2, 1)].concat())
        } else if gui.is_low() {
            let (cards, seats) = split_top(room, CARD_HEIGHT);
            (seats, grid_slots(cards, 3, 3))
        } else {
            let (seats, cards) = split_top(room, seats_height);
            (seats, grid_slots(cards, 3, 3))
        };
        let wanted = seats::show(&gui, ui, seats, &shown, &mut visit, &mut devices);
        let enlarged =
            invite::card(&mut commands, &gui, ui, cards[0], &code).then_some(Opened::Question(Question::QrCode));
        game::card(&mut commands, &gui, ui, cards[1], &shown.game, visit.is_host());
        chat::card(&gui, ui, cards[2], &shown.room.chat, &mut typed, &mut visit);
        wanted.or(enlarged).into_iter().for_each(|wanted| *opened = wanted);
    });
    main_button(&gui, &page, main, &shown, &mut visit);
    if gui.back_button(&page) && !was_covered {
        *opened = Opened::Question(Question::Leave);
    } else if let Some(&(peer, person)) = shown.room.knocks.first() {
        questions::ask(&mut commands, &gui, Question::Knock(peer, person), &visit, &code);
    } else if let Opened::Question(question) = *opened
        && was_covered
        && questions::ask(&mut commands, &gui, question, &visit, &code)
    {
        *opened = Opened::Nothing;
    }
}

fn waiting(commands: &mut Commands, gui: &Gui, visit: &Visit) {
    let (page, body) = gui.page("room-title");
    let message = match () {
        () if visit.is_host() => "room-opening",
        () if visit.guest.has_knocked() => "room-knocked",
        () => "room-joining",
    };
    icon(page.painter(), Glyph::Globe.picture(), body.center() - vec2(0.0, 50.0), 64.0);
    paragraph(
        page.painter(),
        body.with_min_y(body.center().y),
        Align2::CENTER_TOP,
        gui.words.get(message),
        22.0,
        theme::CREAM,
    );
    if gui.back_button(&page) {
        commands.write_message(RoomWish::Leave);
    }
}

fn note(gui: &Gui, shown: &Shown, visit: &Visit) -> (String, Color32) {
    let is_alone = shown.room.members.len() == 1 && shown.room.slots.iter().all(|&slot| slot == Slot::Open);
    let (message, colour) = match shown.room.obstacle {
        _ if visit.is_cut_off() => ("room-reconnecting", theme::BAD),
        Some(Obstacle::TooFewPlayers) if is_alone => ("room-alone", theme::MUTED),
        Some(Obstacle::TooFewPlayers) => ("room-too-few", theme::MUTED),
        Some(Obstacle::OneSide) => ("lobby-one-side", theme::BAD),
        Some(Obstacle::TooFewSpawns { spawns, seats }) => {
            return (say!(gui.words, "lobby-too-many", spawns = spawns, seats = seats), theme::BAD);
        }
        Some(Obstacle::NotReady) => ("room-not-ready", theme::MUTED),
        None if visit.is_host() => ("room-all-ready", theme::GOOD),
        None => ("room-host-starts", theme::GOOD),
    };
    (gui.words.get(message), colour)
}

/// It keeps the focus while it can do nothing, so that the keys always have somewhere to begin.
fn main_button(gui: &Gui, ui: &Ui, slot: Rect, shown: &Shown, visit: &mut Visit) {
    if visit.is_host() {
        let button = gui.button("room-start").first(true);
        if if shown.room.obstacle.is_none() { button.primary() } else { button }.at(ui, slot).clicked() {
            visit.order(Order::Start);
        }
        return;
    }
    let is_ready = shown.room.member(shown.me).is_some_and(|me| me.is_ready);
    let button = gui.button("room-ready").first(true);
    let button =
        if is_ready { button.icon(Glyph::Tick.picture()).accent(theme::GOOD).lit(true) } else { button.primary() };
    if button.at(ui, slot).clicked() {
        visit.guest.request(&Request::Ready(!is_ready));
    }
}
