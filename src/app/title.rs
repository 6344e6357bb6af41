//! The title screen: a card for each game, with its ways to play, and bots playing between them.

use super::replays::{Latest, ReplayAction, run_action};
use crate::{
    bomber::{
        arena::built_in,
        play::{Controller, Match, MatchPlan},
        view::ShownRound,
    },
    drops::{
        board::{DEFAULT_SIZE, Rules, free_deal},
        play::NewGame,
        sim::Setup,
    },
    shell::{leaving::QuitRequest, prelude::*},
};

const CHASERS: usize = 4;
const MIDDLE: f32 = 440.0;
const ROW: f32 = 46.0;
const GAP: f32 = 8.0;
const CARD: egui::Vec2 = vec2(372.0, 640.0);

#[derive(Clone, Copy)]
enum Choice {
    Go(Screen),
    Open(Cover),
    Continue,
    Hunt,
    Demo,
    Lesson,
    Classic,
    Free(Rules),
    Quit,
}

/// Each entry's message, its icon with the frame, and what it starts.
type Entry = (&'static str, (&'static str, u8), Choice);

const BOMBER: [Entry; 5] = [
    ("title-battle", ("bomber/characters/ember", 0), Choice::Go(Screen::Lobby)),
    ("title-campaign", ("bomber/monsters/toad", 0), Choice::Go(Screen::Campaign)),
    ("title-hunt", ("bomber/monsters/chaser", 0), Choice::Hunt),
    ("title-demo", ("bomber/bomb", 0), Choice::Demo),
    ("title-lesson", ("bomber/monsters/wanderer", 0), Choice::Lesson),
];
const DROPS: [Entry; 5] = [
    ("title-classic", ("drops/drop", 0), Choice::Classic),
    ("title-puzzles", ("shell/star", 0), Choice::Go(Screen::Puzzles)),
    ("title-versus", ("drops/rivals", 1), Choice::Go(Screen::Versus)),
    ("title-splash", ("drops/splash", 0), Choice::Free(Rules::Splash)),
    ("title-spread", ("drops/water", 3), Choice::Free(Rules::Spread)),
];
const PLACES: [(Entry, Color32); 3] = [
    (("title-bomber-lab", ("shell/places", 0), Choice::Go(Screen::BomberLab)), theme::FIRE),
    (("title-replays", ("shell/places", 1), Choice::Go(Screen::Replays)), theme::AMBER),
    (("title-drops-lab", ("shell/places", 0), Choice::Go(Screen::DropsLab)), theme::WATER),
];
const FOOTER: [(&str, Choice); 4] = [
    ("help-title", Choice::Open(Cover::Help)),
    ("settings-title", Choice::Open(Cover::Settings)),
    ("title-controls", Choice::Go(Screen::Controls)),
    ("title-quit", Choice::Quit),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSet::Screen).run_if(in_state(Screen::Title)));
}

fn show(
    mut commands: Commands,
    gui: Gui,
    bots: Res<ShownRound>,
    latest: Res<Latest>,
    mut leaving: ResMut<QuitRequest>,
    mut field: ResMut<Playfield>,
    mut seeds: ResMut<Seeds>,
) {
    let (mut ui, page) = (gui.canvas("title"), gui.centred());
    gui.backdrop(&ui);
    let middle = Rect::from_center_size(page.center(), vec2(MIDDLE, CARD.y));
    let logo = Align2::CENTER_TOP.align_size_within_rect(vec2(MIDDLE, 122.0), middle);
    Picture::named("shell/logo").paint(ui.painter(), logo, Color32::WHITE);
    let row = |from_bottom: f32| {
        Align2::CENTER_BOTTOM
            .align_size_within_rect(vec2(MIDDLE, ROW), middle)
            .translate(vec2(0.0, -from_bottom * (ROW + GAP)))
    };
    let top_row = row(if latest.0.is_some() { 2.0 } else { 1.0 });
    let room = middle.with_min_y(logo.bottom() + 4.0).with_max_y(top_row.top() - GAP - 4.0);
    field.show(&ui, room, bots.config.setup.arena.size());

    let mut choice = None;
    if let Some(game) = &latest.0 {
        let button = Button::new("title-continue", say!(gui.words, "title-continue-game", game = &game.name));
        choice = button.icon(game.picture).primary().at(&ui, top_row).clicked().then_some(Choice::Continue);
    }
    let card_at = |side: Align2| side.align_size_within_rect(CARD, page.shrink(24.0));
    let left = &mut column(&mut ui, card_at(Align2::LEFT_CENTER));
    let bomber = game_card(&gui, left, "bomber", theme::FIRE, &BOMBER, latest.0.is_none());
    let drops =
        game_card(&gui, &mut column(&mut ui, card_at(Align2::RIGHT_CENTER)), "drops", theme::WATER, &DROPS, false);
    choice = choice.or(bomber).or(drops);
    let sides = [(Align2::LEFT_CENTER, 152.0), (Align2::CENTER_CENTER, 120.0), (Align2::RIGHT_CENTER, 152.0)];
    let slots = sides.map(|(side, width)| side.align_size_within_rect(vec2(width, ROW), row(1.0)));
    for (slot, ((message, (sheet, frame), action), accent)) in slots.into_iter().zip(PLACES) {
        let button = gui.button(message).small().icon(Picture::named(sheet).frame(frame)).accent(accent);
        choice = choice.or(button.at(&ui, slot).clicked().then_some(action));
    }
    for (slot, (message, action)) in slots_across(row(0.0), FOOTER.len(), GAP).zip(FOOTER) {
        choice = choice.or(gui.button(message).small().at(&ui, slot).clicked().then_some(action));
    }

    let arena = |name| built_in(name, 0).expect("it is built in");
    match choice {
        Some(Choice::Go(screen)) => commands.set_state(screen),
        Some(Choice::Open(cover)) => commands.set_state(cover),
        Some(Choice::Continue) => latest
            .0
            .iter()
            .for_each(|game| commands.run_system_cached_with(run_action, ReplayAction::Continue(game.path.clone()))),
        Some(Choice::Lesson) => commands.queue(Match::with_default_seats(MatchPlan::Lesson)),
        Some(Choice::Hunt) => {
            let hunt = MatchPlan::Hunt { arena: arena("classic"), players: vec![Controller::Human], chasers: CHASERS };
            commands.queue(Match::with_default_seats(hunt));
        }
        Some(Choice::Demo) => commands.queue(Match::with_default_seats(MatchPlan::Scenario(arena("chain")))),
        Some(Choice::Classic) => commands.queue(NewGame::of(Setup::Classic { seed: seeds.seed() })),
        Some(Choice::Free(rules)) => {
            commands.queue(NewGame::of(Setup::Free { board: free_deal(DEFAULT_SIZE, rules, &mut seeds), rules }))
        }
        Some(Choice::Quit) => leaving.is_wished = true,
        None => {}
    }
}

fn game_card(
    gui: &Gui,
    ui: &mut egui::Ui,
    game: &'static str,
    accent: Color32,
    entries: &[Entry],
    has_focus: bool,
) -> Option<Choice> {
    let [header] = row_of(ui, 152.0);
    let vignette = Align2::CENTER_TOP.align_size_within_rect(vec2(300.0, 97.5), header);
    Picture::named(&format!("shell/{game}-card")).paint(ui.painter(), vignette, Color32::WHITE);
    let name = header.center_bottom() - vec2(0.0, 27.0);
    label_centre(ui.painter(), name, gui.words.of("game", game), 36.0, accent);
    let mut chosen = None;
    for &(message, (sheet, frame), choice) in entries {
        let [slot] = row_of(ui, 84.0);
        let button = gui.button(message).detail(gui.words.get(&format!("{message}-detail")));
        let button = button.icon(Picture::named(sheet).frame(frame)).accent(accent);
        if button.first(has_focus && message == entries[0].0).at(ui, slot).clicked() {
            chosen = Some(choice);
        }
    }
    chosen
}
