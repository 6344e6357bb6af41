//! The title screen: a card for each game, with its ways to play, and bots playing between them.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Color32, Rect, vec2},
};

use crate::{
    bomber::{
        arena::built_in,
        game::Controller,
        plan::Plan,
        view::{Session, show_attraction},
    },
    drops::{
        board::{DEFAULT_SIZE, Rules, free_deal},
        sim::Setup,
        view::Session as DropsSession,
    },
    shell::{
        Seeds, UiSet,
        art::Picture,
        screen::{Aside, Screen},
        stage::Stage,
        theme,
        widgets::{Gui, column, label, row_of, slots_across},
    },
};

const CHASERS: usize = 4;
const CARD: egui::Vec2 = vec2(372.0, 640.0);

#[derive(Clone, Copy)]
enum Choice {
    Go(Screen),
    Open(Aside),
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
    ("title-versus", ("shell/robot", 0), Choice::Go(Screen::Versus)),
    ("title-splash", ("drops/splash", 0), Choice::Free(Rules::Splash)),
    ("title-spread", ("drops/water", 3), Choice::Free(Rules::Spread)),
];
const FOOTER: [(&str, Choice); 4] = [
    ("help-title", Choice::Open(Aside::Help)),
    ("settings-title", Choice::Open(Aside::Settings)),
    ("title-controls", Choice::Go(Screen::Controls)),
    ("title-quit", Choice::Quit),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSet::Screen).run_if(in_state(Screen::Title)));
}

fn show(mut commands: Commands, gui: Gui, bots: Res<Session>, mut stage: ResMut<Stage>, mut seeds: ResMut<Seeds>) {
    let (mut ui, page) = (gui.canvas("title"), gui.centred());
    gui.backdrop(&ui);
    show_attraction(
        &ui,
        Rect::from_center_size(page.center() + vec2(0.0, 26.0), vec2(440.0, 440.0)),
        &bots,
        &mut stage,
    );
    let logo = Rect::from_center_size(page.center_top() + vec2(0.0, 97.0), vec2(440.0, 122.0));
    Picture::named("shell/logo").paint(ui.painter(), logo, Color32::WHITE);

    let card_at = |side: Align2| side.align_size_within_rect(CARD, page.shrink(24.0));
    let bomber = game_card(&gui, &mut column(&mut ui, card_at(Align2::LEFT_CENTER)), "bomber", theme::FIRE, &BOMBER);
    let drops = game_card(&gui, &mut column(&mut ui, card_at(Align2::RIGHT_CENTER)), "drops", theme::WATER, &DROPS);
    let mut choice = bomber.or(drops);
    let footer = Rect::from_center_size(page.center_bottom() - vec2(0.0, 76.0), vec2(440.0, 44.0));
    for (slot, (message, action)) in slots_across(footer, FOOTER.len(), 10.0).zip(FOOTER) {
        choice = choice.or(gui.button(message).small().at(&ui, slot).clicked().then_some(action));
    }

    let arena = |name| built_in(name, 0).expect("it is built in");
    match choice {
        Some(Choice::Go(screen)) => commands.set_state(screen),
        Some(Choice::Open(aside)) => commands.set_state(aside),
        Some(Choice::Lesson) => commands.queue(Session::with_default_seats(Plan::Lesson)),
        Some(Choice::Hunt) => {
            let hunt = Plan::Hunt { arena: arena("classic"), players: vec![Controller::Human], chasers: CHASERS };
            commands.queue(Session::with_default_seats(hunt));
        }
        Some(Choice::Demo) => commands.queue(Session::with_default_seats(Plan::Scenario(arena("demo")))),
        Some(Choice::Classic) => commands.queue(DropsSession::of(Setup::Classic { seed: seeds.seed() })),
        Some(Choice::Free(rules)) => {
            commands.queue(DropsSession::of(Setup::Free { board: free_deal(DEFAULT_SIZE, rules, &mut seeds), rules }))
        }
        Some(Choice::Quit) => _ = commands.write_message(AppExit::Success),
        None => {}
    }
}

fn game_card(gui: &Gui, ui: &mut egui::Ui, game: &'static str, accent: Color32, entries: &[Entry]) -> Option<Choice> {
    let [header] = row_of(ui, 152.0);
    let vignette = Align2::CENTER_TOP.align_size_within_rect(vec2(300.0, 97.5), header);
    Picture::named(&format!("shell/{game}-card")).paint(ui.painter(), vignette, Color32::WHITE);
    let name = header.center_bottom() - vec2(0.0, 27.0);
    label(ui.painter(), name, Align2::CENTER_CENTER, gui.words.of("game", game), 36.0, accent);
    let mut chosen = None;
    for &(message, (sheet, frame), choice) in entries {
        let [slot] = row_of(ui, 84.0);
        let button = gui.button(message).detail(gui.words.get(&format!("{message}-detail")));
        let button = button.icon(Picture::named(sheet).frame(frame)).accent(accent);
        if button.first(message == BOMBER[0].0).at(ui, slot).clicked() {
            chosen = Some(choice);
        }
    }
    chosen
}
