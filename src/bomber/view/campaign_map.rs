//! The campaign's map: a road through three worlds, and who travels it.

use super::{
    cast::Pose,
    joining::Party,
    lobby::{Lobby, Occupant, next_device},
    prelude::*,
    preview::{arena_name, paint_preview},
};
use crate::{
    bomber::play::{BomberRecords, CampaignRun, Progress, STAGES},
    shell::controls::Scheme,
};

/// The size of `journey.svg`, and where on it the stages and the worlds' names are.
const MAP: egui::Vec2 = vec2(1280.0, 600.0);
const STOPS: [[f32; 2]; 12] = [
    [110.0, 470.0],
    [250.0, 380.0],
    [130.0, 240.0],
    [330.0, 150.0],
    [490.0, 270.0],
    [540.0, 460.0],
    [700.0, 400.0],
    [720.0, 170.0],
    [880.0, 280.0],
    [930.0, 470.0],
    [1120.0, 430.0],
    [1130.0, 170.0],
];
const WORLD_NAMES: [f32; 3] = [210.0, 640.0, 1060.0];
const DETAILS: f32 = 98.0;

pub(super) fn plugin(app: &mut App) {
    remember::<Progress>(app);
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSet::Screen).run_if(in_state(Screen::Campaign)));
}

/// A command that starts a run from a stage, for the party as it is.
pub fn start_campaign(stage: usize) -> impl Command<Out = ()> {
    move |world: &mut World| {
        let party = world.resource::<Party>().0;
        let seats = [(Controller::Human, Character::Ember), (Controller::Human, Character::Tide)];
        let mut seats = SeatLook::seat_all(&seats[..if party.is_some() { 2 } else { 1 }], party.into_iter().flatten());
        // People keep the names that they have in the lobby.
        for look in &mut seats {
            let is_theirs = |device| look.hands.is_some_and(|hands| hands.hold(device));
            let mut named = world.resource::<Lobby>().seats.iter();
            look.name = named
                .find(|seat| matches!(seat.occupant, Occupant::Person(device) if is_theirs(device)))
                .and_then(|seat| seat.name);
        }
        Match::new(MatchPlan::Campaign(CampaignRun::new(stage, seats.len())), seats).apply(world);
    }
}

fn show(
    mut commands: Commands,
    gui: Gui,
    progress: Res<Progress>,
    records: Res<BomberRecords>,
    devices: Query<&Device>,
    mut party: ResMut<Party>,
    mut pointed: Local<usize>,
) {
    let (mut page, body) = gui.page("title-campaign");
    let (map, details, players) = lay_out(&gui, body);
    let mut travel = |ui: &Ui, map: Rect| road(&gui, ui, map, &progress, party.0.is_some(), &mut pointed);
    let mut starts = if gui.is_narrow() {
        let mut inside = page.new_child(egui::UiBuilder::new().max_rect(map));
        let whole = MAP * map.height() / MAP.y;
        let area = egui::ScrollArea::horizontal().auto_shrink(false);
        area.show(&mut inside, |ui| {
            let (_, map) = ui.allocate_space(whole);
            travel(ui, map)
        })
        .inner
    } else {
        travel(&page, map)
    };
    let best = progress.best(*pointed).map(|score| (score, records.quickest(*pointed)));
    describe_stage(&gui, page.painter(), details, *pointed, best);
    choose_party(&gui, &page, players, &mut party, &devices.iter().copied().collect::<Vec<_>>());
    if gui.uses_touch() && party.0.is_none() {
        let (_, slot) = split_top(players, (players.height() - GAP) / 2.0);
        starts |= gui.button("lobby-start").primary().first(false).at(&page, slot).clicked();
    }
    if starts {
        commands.queue(start_campaign(*pointed));
    }
    if gui.back_button(&page) {
        commands.queue(TitlePage::Bomber);
    }
}

/// The rooms of the map, the stage's details and the party. On a narrow screen the map scrolls sideways in its own.
fn lay_out(gui: &Gui, body: Rect) -> (Rect, Rect, Rect) {
    if gui.is_low() {
        let (left, right) = split_right(body, 250.0);
        let (details, players) = split_bottom(right, DETAILS);
        (fitted(left, MAP), details, players)
    } else if gui.is_narrow() {
        let (above, players) = split_bottom(body, DETAILS);
        let (map, details) = split_top(above, (above.height() - 160.0).min(MAP.y * 0.7).floor());
        (map, details, players)
    } else {
        let below = if gui.is_upright() { height_of_rows(2, DETAILS) } else { DETAILS };
        let map = fitted(split_bottom(body, below).0, MAP);
        let under = Rect::from_min_size(map.left_bottom() + vec2(0.0, GAP), vec2(map.width(), below));
        let (details, players) = if gui.is_upright() { split_top(under, DETAILS) } else { split_right(under, 270.0) };
        (map, details, players)
    }
}

/// Says whether the stage that is pointed at is to start. A finger points with its first tap.
fn road(gui: &Gui, ui: &Ui, map: Rect, progress: &Progress, is_party: bool, pointed: &mut usize) -> bool {
    let (was_pointed, mut starts) = (*pointed, false);
    let scale = map.width() / MAP.x;
    Picture::named("bomber/journey").paint_banner(ui.painter(), map);
    for (&world, x) in Theme::VARIANTS.iter().zip(WORLD_NAMES) {
        outlined(
            ui.painter(),
            map.min + vec2(x, 26.0) * scale,
            gui.words.of("world", world),
            if scale > 0.7 { 22.0 } else { 16.0 },
            theme::CREAM,
        );
    }
    follow_road(gui, progress);
    let centre = |index: usize| map.min + egui::Vec2::from(STOPS[index]) * scale;
    for index in 0..STAGES.len() {
        let slot = Rect::from_center_size(centre(index), egui::Vec2::splat((84.0 * scale).max(44.0)));
        let button = Button::new(("stage", index), "").invisible().enabled(progress.is_open(index));
        let response = button.first(index == progress.frontier()).at(ui, slot);
        if response.has_focus() {
            *pointed = index;
        }
        starts |= response.clicked() && (index == was_pointed || !gui.uses_touch());
        stop(ui.painter(), centre(index), scale, index, progress, response.has_focus());
    }
    let travellers = [(Character::Ember, -52.0)].into_iter().chain(is_party.then_some((Character::Tide, 52.0)));
    for (character, aside) in travellers {
        icon(
            ui.painter(),
            character.picture(Pose::Front),
            centre(*pointed) + vec2(aside, -14.0) * scale,
            (76.0 * scale).round(),
        );
    }
    starts
}

/// Left and right go along the road, however it winds.
fn follow_road(gui: &Gui, progress: &Progress) {
    let has_focus = |&index: &usize| gui.ctx().memory(|memory| memory.has_focus(button_id(("stage", index))));
    let step = isize::from(gui.pressed(Key::ArrowRight)) - isize::from(gui.pressed(Key::ArrowLeft));
    let next = (0..STAGES.len()).find(has_focus).and_then(|at| at.checked_add_signed(step));
    if let Some(next) = next.filter(|&next| step != 0 && next < STAGES.len() && progress.is_open(next)) {
        send_focus(gui, button_id(("stage", next)));
    }
}

fn stop(painter: &Painter, centre: Pos2, scale: f32, index: usize, progress: &Progress, has_focus: bool) {
    let (stage, is_cleared, is_open) = (&STAGES[index], progress.best(index).is_some(), progress.is_open(index));
    let radius = (scale * if stage.boss().is_some() { 40.0 } else { 31.0 }).max(17.0);
    let (fill, ink) = match (is_cleared, is_open) {
        (true, _) => (theme::AMBER, theme::NIGHT),
        (_, true) => (theme::FIRE, theme::NIGHT),
        _ => (theme::RAISED, theme::MUTED),
    };
    if has_focus {
        painter.circle(centre, radius + 7.0, theme::CREAM, (2.0, theme::NIGHT));
    }
    painter.circle(centre, radius, fill, (3.0, theme::NIGHT));
    match stage.boss() {
        Some(boss) => icon(
            painter,
            Picture::of("bomber/monsters", boss),
            centre - vec2(0.0, radius * 0.15),
            (radius * 2.2).round(),
        ),
        None => _ = label_centre(painter, centre, stage.key, if scale > 0.7 { 22.0 } else { 15.0 }, ink),
    }
    let badge = [(is_cleared, "shell/star"), (!is_open, "bomber/icons/lock")].into_iter().find(|&(holds, _)| holds);
    if let Some((_, name)) = badge {
        icon(painter, Picture::named(name), centre + vec2(0.0, radius), (30.0 * scale).max(18.0).round());
    }
}

/// `best` is the score and the time, if it has been cleared.
fn describe_stage(gui: &Gui, painter: &Painter, rect: Rect, index: usize, best: Option<(u32, Option<Ticks>)>) {
    let stage = &STAGES[index];
    card(painter, rect);
    let (picture, words) = split_left(rect.shrink(8.0), 104.0);
    let words = if gui.is_low() { rect.shrink(10.0) } else { words };
    if !gui.is_low() {
        paint_preview(painter, picture, &stage.arena);
    }
    let (title, about) = words.split_top_bottom_at_y(words.top() + 26.0);
    // On a phone the best result has a line of its own.
    let (about, result) =
        if gui.is_compact() { about.split_top_bottom_at_y(about.bottom() - 22.0) } else { (about, title) };
    let name = format!("{}  {}", stage.key, arena_name(&stage.arena, &gui.words));
    paragraph(painter, title, Align2::LEFT_CENTER, name, 19.0, theme::CREAM);
    paragraph(painter, about, Align2::LEFT_CENTER, gui.words.of("stage", stage.key), 15.0, theme::MUTED);
    if let Some((score, time)) = best {
        let best = time.map_or_else(|| score.to_string(), |time| format!("{score} · {time}"));
        let written = label_right(painter, result.right_center() - vec2(6.0, 0.0), best, 17.0, theme::AMBER);
        icon(painter, Picture::named("shell/star"), written.left_center() - vec2(14.0, 0.0), 22.0);
    }
}

fn choose_party(gui: &Gui, ui: &Ui, room: Rect, party: &mut Party, connected: &[Device]) {
    let (slot, below) = split_top(room, (room.height() - GAP) / 2.0);
    let count = if party.0.is_some() { 2 } else { 1 };
    if Button::new("party", say!(gui.words, "campaign-players", players = count)).at(ui, slot).clicked() {
        party.0 = party.0.xor(Some([Device::KeysLeft, Device::KeysRight]));
    }
    let Some(devices) = &mut party.0 else {
        if !gui.uses_touch() {
            let key = gui.bindings.short_label(Scheme::Pad, Action::Join, &gui.words);
            paragraph(
                ui.painter(),
                below,
                Align2::CENTER_CENTER,
                say!(gui.words, "campaign-join", key = key),
                14.0,
                theme::MUTED,
            );
        }
        return;
    };
    for (seat, (slot, character)) in
        parts_of::<2>(below, GAP).into_iter().zip([Character::Ember, Character::Tide]).enumerate()
    {
        let is_unplugged = !connected.contains(&devices[seat]);
        let button = Button::new(("party-device", seat), devices[seat].name(&gui.words)).small();
        if button.icon(character.picture(Pose::Front)).at(ui, slot).clicked() || is_unplugged {
            let free = |after| next_device(after, connected, &[devices[1 - seat]]);
            devices[seat] = free(Some(devices[seat])).or(free(None)).unwrap_or(devices[seat]);
        }
    }
}
