//! The way online: who you are, and hosting or joining a room.

use super::{
    entering::{Enter, join},
    people::title,
    room::GameKind,
};
use crate::{
    bomber::{
        arena::MAX_SEATS,
        play::{Character, Controller},
        view::{Pose, name_player},
    },
    net::{
        Offer, OnlineProfile, Role, Slot, VisitPlan,
        transport::{BadRelay, NearbyRooms, Reach},
    },
    shell::prelude::*,
};

const ROW: f32 = 48.0;
const MAIN: f32 = 84.0;

#[derive(Resource)]
struct Nearby(NearbyRooms);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Online), |mut commands: Commands, reach: Res<Reach>| {
        commands.insert_resource(Nearby(NearbyRooms::watch(&reach)));
    })
    .add_systems(OnExit(Screen::Online), |mut commands: Commands| commands.remove_resource::<Nearby>())
    .add_systems(Update, refuse_other_pastes.run_if(in_state(Screen::Online)))
    .add_systems(EguiPrimaryContextPass, show.in_set(UiSet::Screen).run_if(in_state(Screen::Online)));
}

/// A link is followed on any screen. Here a bare code is one too, and anything else gets an answer.
fn refuse_other_pastes(
    mut commands: Commands,
    words: Res<Words>,
    mut arrivals: MessageReader<Arrival>,
    mut notices: ResMut<Notices>,
) {
    for arrival in arrivals.read() {
        match arrival {
            Arrival::Pasted(text) if crate::store::Link::find(text).is_none() => match text.parse() {
                Ok(invite) => commands.queue(move |world: &mut World| join(world, invite)),
                Err(_) => notices.post(&words.get("online-no-invite")),
            },
            _ => {}
        }
    }
}

fn show(
    mut commands: Commands,
    gui: Gui,
    reach: Res<Reach>,
    nearby: Res<Nearby>,
    mut profile: ResMut<OnlineProfile>,
    mut typed_name: Local<Option<String>>,
) {
    if let Some(typed) = &mut *typed_name {
        if !name_player(&gui, profile.person.character, &mut profile.person.name, typed) {
            *typed_name = None;
        }
        return;
    }
    let (mut page, body) = gui.page("title-online");
    let is_typing = gui.ctx().text_edit_focused();
    let columns = if gui.is_upright() { 1 } else { 2 };
    let card_height = 400.0;
    let height = height_of_rows(2 / columns, card_height);
    scrolled(&mut page, narrowed(body, 1000.0), height, |ui, room| {
        let cards = grid_slots(Rect::from_center_size(room.center(), vec2(room.width(), height)), 2, columns);
        if host_card(&mut commands, &gui, &mut column(ui, cards[0]), &reach, &mut profile) {
            *typed_name = Some(profile.person.name.map(String::from).unwrap_or_default());
        }
        join_card(&mut commands, &gui, &mut column(ui, cards[1]), &profile, &nearby.0);
    });
    gui.ctx().request_repaint_after_secs(1.0);
    if gui.back_button(&page) && !is_typing {
        commands.queue(TitlePage::Games);
    }
}

/// Says whether the name is to be changed.
fn host_card(commands: &mut Commands, gui: &Gui, ui: &mut Ui, reach: &Reach, profile: &mut OnlineProfile) -> bool {
    let ([main], through) = (row_of(ui, MAIN), reach.through(&profile.relay));
    let button = gui.button("online-host").detail(gui.words.get("online-host-detail")).icon(Glyph::Globe.picture());
    if button.first(true).lit(true).at(ui, main).clicked()
        && let Ok(reach) = through.clone()
    {
        commands.queue(move |world: &mut World| host(world, reach));
    }

    text(ui, gui.words.get("online-you"), 17.0, theme::MUTED);
    let (portrait, name) = split_left(row_of::<1>(ui, MAIN)[0], MAIN);
    let character = profile.person.character;
    if Button::new("online-character", "").accent(character.colour()).at(ui, portrait).clicked() {
        profile.person.character = Character::nth(character as usize + 1);
    }
    icon(ui.painter(), character.picture(Pose::Front), portrait.center(), MAIN);
    let button = Button::new("online-name", title(profile.person, &gui.words)).icon(Glyph::Pencil.picture());
    let is_naming = button.accent(character.colour()).at(ui, name.shrink2(vec2(0.0, (MAIN - ROW) / 2.0))).clicked();

    text(ui, gui.words.get("online-relay"), 17.0, theme::MUTED);
    let [field] = row_of(ui, ROW);
    line_field(ui, field, "online-relay", &mut profile.relay, gui.words.get("online-relay-public"), 200);
    let (note, colour) = match through {
        Ok(_) => ("online-relay-about", theme::MUTED),
        Err(BadRelay::NoAddress) => ("online-relay-bad", theme::BAD),
        Err(BadRelay::NotLocal) => ("online-relay-not-local", theme::BAD),
    };
    paragraph(ui.painter(), ui.available_rect_before_wrap(), Align2::CENTER_TOP, gui.words.get(note), 14.0, colour);
    is_naming
}

fn host(world: &mut World, reach: Reach) {
    let offer =
        Offer { game: GameKind::Battle.choice(world), slots: vec![Slot::Open; MAX_SEATS], starts_when_full: false };
    let role = Role::Host { offer, seed: world.resource_mut::<Seeds>().seed() };
    Enter(VisitPlan { role, reach, player: Some(Controller::Human), programs: default(), invite_file: None })
        .apply(world);
}

fn join_card(commands: &mut Commands, gui: &Gui, ui: &mut Ui, profile: &OnlineProfile, nearby: &NearbyRooms) {
    let [main] = row_of(ui, MAIN);
    let button =
        gui.button("online-paste").detail(gui.words.get("online-paste-detail")).icon(Glyph::Download.picture());
    if button.at(ui, main).clicked() {
        commands.write_message(Transfer::Paste);
    }
    let mut chosen = profile.last_invite().filter(|_| {
        let [slot] = row_of(ui, ROW);
        gui.button("online-rejoin").icon(Glyph::Rewatch.picture()).at(ui, slot).clicked()
    });
    let rooms = nearby.list();
    text(ui, gui.words.get("online-nearby"), 17.0, theme::MUTED);
    if rooms.is_empty() {
        text(
            ui,
            gui.words.get(if gui.host.is_page { "online-nearby-page" } else { "online-nearby-none" }),
            15.0,
            theme::FADED,
        );
    }
    egui::ScrollArea::vertical().id_salt("nearby").show(ui, |ui| {
        for (index, (host, invite)) in rooms.into_iter().enumerate() {
            let ([slot], name) = (row_of(ui, ROW), say!(gui.words, "online-room-of", name = title(host, &gui.words)));
            if Button::new(("nearby", index), name).icon(host.character.picture(Pose::Front)).at(ui, slot).clicked() {
                chosen = Some(invite);
            }
        }
    });
    if let Some(invite) = chosen {
        commands.queue(move |world: &mut World| join(world, invite));
    }
}
