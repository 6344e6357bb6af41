//! The title's second page: one game's ways to play.

use crate::{
    bomber::{
        arena::built_in,
        play::{Controller, HUNT_CHASERS, Match, MatchPlan},
    },
    drops::{
        board::{DEFAULT_SIZE, Rules, free_deal},
        play::NewGame,
        sim::Setup,
    },
    shell::prelude::*,
};

const MAIN_HEIGHT: egui::Rangef = egui::Rangef { min: 76.0, max: 104.0 };

/// As a command, it starts.
#[derive(Clone, Copy)]
pub enum Way {
    Battle,
    Campaign,
    Hunt,
    BomberLesson,
    Demo,
    BomberLab,
    Classic,
    Puzzles,
    Versus,
    Free(Rules),
    DropsLesson,
    DropsSolver,
    DropsLab,
}

/// The main ways, and the quieter ones.
const BOMBER: [&[Way]; 2] = [&[Way::Battle, Way::Campaign, Way::Hunt], &[Way::BomberLesson, Way::Demo, Way::BomberLab]];
const DROPS: [&[Way]; 2] = [
    &[Way::Classic, Way::Puzzles, Way::Versus, Way::Free(Rules::Splash), Way::Free(Rules::Spread)],
    &[Way::DropsLesson, Way::DropsSolver, Way::DropsLab],
];

impl Way {
    fn look(self) -> (&'static str, &'static str, u8) {
        match self {
            Self::Battle => ("title-battle", "bomber/characters/ember", 0),
            Self::Campaign => ("title-campaign", "bomber/monsters/toad", 0),
            Self::Hunt => ("title-hunt", "bomber/monsters/chaser", 0),
            Self::BomberLesson => ("title-lesson", "bomber/monsters/wanderer", 0),
            Self::Demo => ("title-demo", "bomber/bomb", 0),
            Self::BomberLab => ("title-bomber-lab", "shell/places", 0),
            Self::Classic => ("title-classic", "drops/drop", 0),
            Self::Puzzles => ("title-puzzles", "shell/star", 0),
            Self::Versus => ("title-versus", "drops/rivals", 1),
            Self::Free(Rules::Splash) => ("title-splash", "drops/splash", 0),
            Self::Free(Rules::Spread) => ("title-spread", "drops/water", 3),
            Self::DropsLesson => ("title-drops-lesson", "drops/water", 2),
            Self::DropsSolver => ("title-drops-solver", "shell/robot", 0),
            Self::DropsLab => ("title-drops-lab", "shell/places", 0),
        }
    }

    /// Of its name.
    pub fn message(self) -> &'static str {
        self.look().0
    }

    pub fn picture(self) -> Picture {
        Picture::named(self.look().1).frame(self.look().2)
    }
}

impl Command for Way {
    type Out = ();

    fn apply(self, world: &mut World) {
        let arena = |name| built_in(name, 0).expect("it is built in");
        let play = |plan: MatchPlan, world: &mut World| Match::with_default_seats(plan).apply(world);
        let go = |screen: Screen, world: &mut World| world.resource_mut::<NextState<Screen>>().set(screen);
        match self {
            Self::Battle => go(Screen::Lobby, world),
            Self::Campaign => go(Screen::Campaign, world),
            Self::Hunt => play(
                MatchPlan::Hunt { arena: arena("classic"), players: vec![Controller::Human], chasers: HUNT_CHASERS },
                world,
            ),
            Self::BomberLesson => play(MatchPlan::Lesson, world),
            Self::Demo => play(MatchPlan::Scenario(arena("chain")), world),
            Self::BomberLab => go(Screen::BomberLab, world),
            Self::Classic => NewGame::classic(&mut world.resource_mut::<Seeds>()).apply(world),
            Self::Puzzles => go(Screen::Puzzles, world),
            Self::Versus => go(Screen::Versus, world),
            Self::Free(rules) => {
                let board = free_deal(DEFAULT_SIZE, rules, &mut world.resource_mut::<Seeds>());
                NewGame::of(Setup::Free { board, rules }).apply(world)
            }
            Self::DropsLesson => NewGame::lesson(0).apply(world),
            Self::DropsSolver => go(Screen::DropsSolver, world),
            Self::DropsLab => go(Screen::DropsLab, world),
        }
    }
}

/// The key of a game's picture and messages, and its colour.
pub fn look_of(game: TitlePage) -> (&'static str, Color32) {
    if game == TitlePage::Bomber { ("bomber", theme::FIRE) } else { ("drops", theme::WATER) }
}

pub fn show(mut commands: Commands, gui: Gui, game: Res<TitlePage>) {
    let ((key, accent), mut ui) = (look_of(*game), gui.canvas("modes"));
    let [main, quiet] = if *game == TitlePage::Bomber { BOMBER } else { DROPS };
    let (body, footer) = split_footer(narrowed(gui.heading(&ui, gui.words.of("game", key), accent), 1100.0));
    let columns = if gui.is_low() && main.len() > 3 { 2 } else { 1 };
    let rows = main.len().div_ceil(columns);
    let height = height_of_rows(rows, MAIN_HEIGHT.max).min(body.height());
    let (hero, list) = match () {
        () if gui.is_upright() => split_bottom(body, height),
        () if columns > 1 => (Rect::ZERO, body),
        () => split_right(body, (body.width() / 2.0).max(460.0)),
    };
    if hero.height() > 120.0 {
        Picture::named(&format!("shell/{key}-hero"))
            .paint_banner(ui.painter(), fitted(hero.shrink(8.0), vec2(8.0, 5.0)));
    }
    let list = Rect::from_center_size(list.center(), vec2(list.width(), height));
    let mut chosen = None;
    scrolled(&mut ui, list, height_of_rows(rows, MAIN_HEIGHT.min), |ui, list| {
        for (index, (slot, &way)) in grid_slots(list, main.len(), columns).into_iter().zip(main).enumerate() {
            let button = gui.button(way.message()).detail(gui.words.get(&format!("{}-detail", way.message())));
            let button = button.icon(way.picture()).accent(accent).first(index == 0);
            chosen = chosen.or(button.at(ui, slot).clicked().then_some(way));
        }
    });
    for (slot, &way) in slots_across(narrowed(footer, 210.0 * quiet.len() as f32), quiet.len(), GAP).zip(quiet) {
        let button = gui.button(way.message()).small().icon(way.picture()).accent(accent);
        chosen = chosen.or(button.at(&ui, slot.shrink2(vec2(0.0, 2.0))).clicked().then_some(way));
    }
    let leaves = gui.back_button(&ui);
    if let Some(way) = chosen {
        commands.queue(way);
    } else if leaves {
        commands.queue(TitlePage::Games);
    }
}
