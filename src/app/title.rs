//! The title screen: a card for each game, with its ways to play.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Color32, Rect, vec2},
};

use crate::{
    bomber::{arena::built_in, game::Controller, plan::Plan, view::Session},
    drops::{
        board::{DEFAULT_SIZE, Rules, free_deal},
        sim::Setup,
        view::Play,
    },
    shell::{
        Seeds, UiSet,
        art::Picture,
        screen::Screen,
        theme,
        widgets::{Gui, column, label, row_of},
    },
};

const CHASERS: usize = 4;
const CARD: egui::Vec2 = vec2(540.0, 430.0);

#[derive(Clone, Copy)]
enum Choice {
    Go(Screen),
    Hunt,
    Demo,
    Classic,
    Free(Rules),
    Quit,
}

/// Each entry's message, its icon with the frame, and what it starts.
type Entry = (&'static str, (&'static str, u8), Choice);

const BOMBER: [Entry; 3] = [
    ("title-battle", ("bomber/characters/ember", 0), Choice::Go(Screen::Lobby)),
    ("title-campaign", ("bomber/monsters/toad", 0), Choice::Go(Screen::Campaign)),
    ("title-hunt", ("bomber/monsters/chaser", 0), Choice::Hunt),
];
const DROPS: [Entry; 3] = [
    ("title-classic", ("drops/drop", 0), Choice::Classic),
    ("title-splash", ("drops/splash", 0), Choice::Free(Rules::Splash)),
    ("title-spread", ("drops/water", 3), Choice::Free(Rules::Spread)),
];
const FOOTER: [(&str, Choice); 3] =
    [("title-demo", Choice::Demo), ("title-controls", Choice::Go(Screen::Controls)), ("title-quit", Choice::Quit)];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSet::Screen).run_if(in_state(Screen::Title)));
}

fn show(mut commands: Commands, gui: Gui, mut seeds: ResMut<Seeds>) {
    let (mut ui, page) = (gui.canvas("title"), gui.centred());
    gui.backdrop(&ui);
    let logo = Rect::from_center_size(page.center_top() + vec2(0.0, 100.0), vec2(612.0, 170.0));
    Picture::named("shell/logo").paint(ui.painter(), logo, Color32::WHITE);

    let card_at = |side: f32| Rect::from_center_size(page.center() + vec2(side * (CARD.x / 2.0 + 12.0), 55.0), CARD);
    let bomber = game_card(&gui, &mut column(&mut ui, card_at(-1.0)), "bomber", theme::FIRE, &BOMBER);
    let drops = game_card(&gui, &mut column(&mut ui, card_at(1.0)), "drops", theme::WATER, &DROPS);
    let mut choice = bomber.or(drops);
    for (offset, (message, action)) in [-1.0, 0.0, 1.0].into_iter().zip(FOOTER) {
        let slot = Rect::from_center_size(page.center_bottom() + vec2(offset * 216.0, -46.0), vec2(200.0, 44.0));
        choice = choice.or(gui.button(message).at(&ui, slot).clicked().then_some(action));
    }

    let arena = |name| built_in(name, 0).expect("it is built in");
    match choice {
        Some(Choice::Go(screen)) => commands.set_state(screen),
        Some(Choice::Hunt) => {
            let hunt = Plan::Hunt { arena: arena("classic"), players: vec![Controller::Human], chasers: CHASERS };
            commands.queue(Session::with_default_seats(hunt));
        }
        Some(Choice::Demo) => commands.queue(Session::with_default_seats(Plan::Scenario(arena("demo")))),
        Some(Choice::Classic) => commands.queue(Play(Setup::Classic { seed: seeds.seed() })),
        Some(Choice::Free(rules)) => {
            commands.queue(Play(Setup::Free { board: free_deal(DEFAULT_SIZE, rules, &mut seeds), rules }))
        }
        Some(Choice::Quit) => _ = commands.write_message(AppExit::Success),
        None => {}
    }
}

fn game_card(gui: &Gui, ui: &mut egui::Ui, game: &'static str, accent: Color32, entries: &[Entry]) -> Option<Choice> {
    let [header] = row_of(ui, 142.0);
    let vignette = egui::Align2::RIGHT_CENTER.align_size_within_rect(vec2(300.0, 97.5), header);
    Picture::named(&format!("shell/{game}-card")).paint(ui.painter(), vignette, Color32::WHITE);
    label(
        ui.painter(),
        header.left_center() + vec2(10.0, 0.0),
        egui::Align2::LEFT_CENTER,
        gui.words.of("game", game),
        36.0,
        accent,
    );
    let mut chosen = None;
    for &(message, (sheet, frame), choice) in entries {
        let [slot] = row_of(ui, 78.0);
        let button = gui
            .button(message)
            .detail(gui.words.get(&format!("{message}-detail")))
            .icon(Picture::named(sheet).frame(frame));
        if button.accent(accent).first(message == BOMBER[0].0).at(ui, slot).clicked() {
            chosen = Some(choice);
        }
    }
    chosen
}
