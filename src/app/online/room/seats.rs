//! The room's seats, and under them those who watch.

use super::{Opened, ROW, Shown, questions::Question};
use crate::{
    app::online::people::{ExtraDevices, title},
    bomber::{
        ai::bots::Level,
        arena::MAX_SEATS,
        play::{Character, SeatDevices},
        sim::bodies::Team,
        view::{Pose, TEAMS, team_colour, team_name},
    },
    net::{Entry, Holder, Member, MemberId, Order, Person, Slot, Visit},
    play::Device,
    shell::prelude::*,
};

const NARROWEST_BUTTON: f32 = 170.0;

fn columns(gui: &Gui) -> usize {
    if gui.is_upright() { 2 } else { 4 }
}

fn seat_height(gui: &Gui, shown: &Shown) -> f32 {
    (gui.target(if shown.game.has_teams() { 30.0 } else { 38.0 }) + 4.0)
        * if shown.game.has_teams() { 3.0 } else { 2.0 }
        + 8.0
}

fn spectators(shown: &Shown) -> impl Iterator<Item = &Member> {
    shown.room.members.iter().filter(|member| member.seats == 0)
}

/// How many go under the seats, and how many of them side by side.
fn buttons(shown: &Shown, width: f32) -> (usize, usize) {
    let count = 2 + usize::from(shown.me == MemberId::HOST) + spectators(shown).count();
    (count, columns_in(width, NARROWEST_BUTTON).min(count.max(4)))
}

pub fn height(gui: &Gui, shown: &Shown, width: f32) -> f32 {
    let (count, across) = buttons(shown, width - GAP);
    height_of_rows(MAX_SEATS / columns(gui), seat_height(gui, shown))
        + GAP
        + height_of_rows(count.div_ceil(across), ROW)
}

pub fn show(
    gui: &Gui,
    ui: &Ui,
    room: Rect,
    shown: &Shown,
    visit: &mut Visit,
    devices: &mut ExtraDevices,
) -> Option<Opened> {
    let (seats, under) = split_top(room, height_of_rows(MAX_SEATS / columns(gui), seat_height(gui, shown)));
    let (lineup, mut opened) = (shown.room.lineup(), None);
    let players = shown.game.players(lineup.clone());
    for (index, (rect, entry)) in grid_slots(seats, MAX_SEATS, columns(gui)).into_iter().zip(lineup).enumerate() {
        let card = SeatCard { gui, ui, shown, index, rect, plays: entry.is_some_and(|entry| players.contains(&entry)) };
        opened = opened.or(card.show(entry, visit, devices));
    }
    let count = buttons(shown, under.width()).0;
    let rows = ((under.height() + GAP) / (ROW + GAP)).round() as usize;
    let mut slots =
        table_slots(under, rows, count.div_ceil(rows).max(buttons(shown, under.width() - GAP).1), GAP).into_iter();
    let mut press = |button: Button| slots.next().is_some_and(|slot| button.small().at(ui, slot).clicked());

    let (mut party, has_free_seat) = (visit.guest.party().clone(), shown.room.lineup().contains(&None));
    let spare = devices.next_free(None, &shown.connected).filter(|_| has_free_seat && visit.has_hands());
    if press(gui.button("room-add-player").icon(Glyph::Gamepad.picture()).enabled(spare.is_some())) {
        spare.into_iter().for_each(|device| devices.add_person(visit, device));
    }
    if press(Button::new("room-watch", gui.words.get(if party.only_watches { "room-play" } else { "room-watch" }))) {
        party.only_watches ^= true;
        visit.guest.set_party(party);
    }
    let lock = gui.words.get(if shown.room.is_locked { "room-locked" } else { "room-lock" });
    if visit.is_host() && press(Button::new("room-lock", lock).lit(shown.room.is_locked)) {
        visit.order(Order::Lock(!shown.room.is_locked));
    }
    for (index, member) in spectators(shown).enumerate() {
        let (person, ping) = (member.party.first, visit.guest.ping(member.id).unwrap_or(0));
        let caption = say!(gui.words, "room-spectator", name = title(person, &gui.words), ping = ping);
        let may_remove = visit.is_host() && member.id != shown.me;
        if press(Button::new(("spectator", index), caption).enabled(may_remove)) {
            opened = Some(Opened::Question(Question::Remove(member.id, person)));
        }
    }
    opened
}

/// A gamepad that asks to join is one more person at this machine.
pub fn seat_gamepads(
    pads: Query<(&Device, &ActionState<Action>)>,
    mut visit: ResMut<Visit>,
    mut devices: ResMut<ExtraDevices>,
) {
    for (&device, _) in pads.iter().filter(|(_, actions)| actions.just_pressed(&Action::Join)) {
        if !devices.contains(&device) && visit.has_hands() && visit.guest.room().is_some() {
            devices.add_person(&mut visit, device);
        }
    }
}

#[derive(Clone, Copy)]
struct SeatCard<'a, 'w, 's> {
    gui: &'a Gui<'w, 's>,
    ui: &'a Ui,
    shown: &'a Shown,
    index: usize,
    rect: Rect,
    /// Whether the game has room for it.
    plays: bool,
}

impl SeatCard<'_, '_, '_> {
    fn show(&self, entry: Option<Entry>, visit: &mut Visit, devices: &mut ExtraDevices) -> Option<Opened> {
        let (Self { gui, ui, shown, index, .. }, painter) = (*self, self.ui.painter());
        card(painter, self.rect);
        let inside = self.rect.shrink(6.0);
        let (portrait, rest) =
            inside.split_left_right_at_x(inside.left() + inside.height().min(inside.width() * 0.32).round());
        let lines = table_slots(rest.with_min_x(rest.left() + 5.0), 2 + usize::from(shown.game.has_teams()), 1, 4.0);
        let figure = Rect::from_center_size(portrait.center(), egui::Vec2::splat(portrait.width()));
        let Some(Entry { holder, person }) = entry else {
            Character::nth(index).picture(Pose::Front).paint(painter, figure, Color32::from_black_alpha(150));
            self.caption(lines[0], gui.words.get("room-open-seat"), 15.0, theme::FADED);
            self.bot_button(lines[1], None, visit);
            return None;
        };
        let own = if let Holder::Member(id, index) = holder { (id == shown.me).then_some(index) } else { None };
        let (colour, mut opened) = (person.character.colour(), None);
        if let Some(own) = own {
            painter.rect_stroke(self.rect, 14.0, (2.0, colour), StrokeKind::Inside);
            if Button::new(("character", index), "").accent(colour).at(ui, portrait).clicked() {
                let people = shown.room.lineup().into_iter().flatten().filter(|entry| entry.member().is_some());
                let taken: Vec<Character> = people.map(|entry| entry.person.character).collect();
                change_person(visit, own, |mine| mine.character = person.character.or_next_free(&taken));
            }
            if Button::new(("name", index), "").accent(colour).at(ui, lines[0]).clicked() {
                opened = Some(Opened::Naming(own, person.name.map(String::from).unwrap_or_default()));
            }
        }
        person.character.picture(Pose::Front).paint(
            painter,
            figure,
            Color32::WHITE.gamma_multiply(if self.plays { 1.0 } else { 0.4 }),
        );
        self.caption(lines[0], title(person, &gui.words), 17.0, colour);
        match (holder, own.map(|own| (own, devices.of(own)))) {
            (_, Some((own, SeatDevices::One(device)))) => self.device_button(lines[1], own, device, visit, devices),
            (Holder::Member(id, _), _) => opened = opened.or(self.status(lines[1], id, person, visit)),
            (Holder::Bot(level), _) => self.bot_button(lines[1], Some((level, person.team)), visit),
            (Holder::Program, _) => self.caption(lines[1], gui.words.get("room-program"), 15.0, theme::MUTED),
        }
        if let Some(&line) = lines.get(2) {
            self.team_button(line, holder, own, person.team, visit);
        }
        opened
    }

    fn caption(&self, line: Rect, caption: String, size: f32, colour: Color32) {
        paragraph(self.ui.painter(), line.shrink2(vec2(8.0, 0.0)), Align2::LEFT_CENTER, caption, size, colour);
    }

    /// For the host it is also the way to remove them.
    fn status(&self, line: Rect, id: MemberId, person: Person, visit: &Visit) -> Option<Opened> {
        let (member, words) = (self.shown.room.member(id)?, &self.gui.words);
        let may_remove = visit.is_host() && id != self.shown.me;
        let is_clicked =
            may_remove && Button::new(("remove", self.index), "").accent(theme::BAD).at(self.ui, line).clicked();
        let (message, colour) = match () {
            () if member.is_away => ("room-status-away", theme::BAD),
            () if !self.plays => ("room-status-watches", theme::MUTED),
            () if id == MemberId::HOST => ("room-status-host", theme::AMBER),
            () if member.is_ready => ("room-status-ready", theme::GOOD),
            () => ("room-status-waiting", theme::MUTED),
        };
        self.caption(line, say!(words, message, ping = visit.guest.ping(id).unwrap_or(0)), 15.0, colour);
        is_clicked.then_some(Opened::Question(Question::Remove(id, person)))
    }

    /// Each level in turn, and then the seat is open again.
    fn bot_button(&self, line: Rect, bot: Option<(Level, Team)>, visit: &mut Visit) {
        let level = bot.map(|(level, _)| self.gui.words.of("level", level));
        if !visit.is_host() {
            return level.into_iter().for_each(|level| self.caption(line, level, 15.0, theme::MUTED));
        }
        let button =
            Button::new(("occupant", self.index), level.unwrap_or_else(|| self.gui.words.get("room-add-bot"))).small();
        if button.at(self.ui, line).clicked() {
            let next = match bot {
                None => Some((Level::OPPONENTS[0], Team(self.index as u8 % 2))),
                Some((level, team)) => {
                    Level::OPPONENTS.iter().find(|&&other| other > level).map(|&level| (level, team))
                }
            };
            visit.change_offer(|offer| {
                offer.slots[self.index] = next.map_or(Slot::Open, |(level, team)| Slot::Bot(level, team))
            });
        }
    }

    /// Each free device in turn, and then the person leaves.
    fn device_button(&self, line: Rect, own: usize, device: Device, visit: &mut Visit, devices: &mut ExtraDevices) {
        let is_unplugged = !self.shown.connected.contains(&device);
        let button = Button::new(("occupant", self.index), device.name(&self.gui.words)).small().lit(is_unplugged);
        if !button.accent(if is_unplugged { theme::BAD } else { theme::AMBER }).at(self.ui, line).clicked() {
            return;
        }
        if let Some(next) = devices.next_free(Some(device), &self.shown.connected) {
            return devices[own - 1] = next;
        }
        let mut party = visit.guest.party().clone();
        if own <= party.others.len() {
            party.others.remove(own - 1);
            devices.remove(own - 1);
            visit.guest.set_party(party);
        }
    }

    fn team_button(&self, line: Rect, holder: Holder, own: Option<usize>, team: Team, visit: &mut Visit) {
        let (name, colour) = (team_name(team, self.gui), team_colour(team, &self.gui.settings));
        if own.is_none() && !(visit.is_host() && matches!(holder, Holder::Bot(_))) {
            return self.caption(line, name, 15.0, colour);
        }
        if Button::new(("team", self.index), name).small().lit(true).accent(colour).at(self.ui, line).clicked() {
            let next = Team((team.0 % TEAMS + 1) % TEAMS);
            match (own, holder) {
                (Some(own), _) => change_person(visit, own, |mine| mine.team = next),
                (_, Holder::Bot(level)) => visit.change_offer(|offer| offer.slots[self.index] = Slot::Bot(level, next)),
                _ => {}
            }
        }
    }
}

fn change_person(visit: &mut Visit, index: usize, change: impl FnOnce(&mut Person)) {
    let mut party = visit.guest.party().clone();
    if let Some(person) = party.person_mut(index) {
        change(person);
    }
    visit.guest.set_party(party);
}
