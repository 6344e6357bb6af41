//! Says what to do next in the lesson, and in any round names a button when an item first calls for it.

use super::{banners::keys_for, scene::Scene};
use crate::{
    bomber::view::{input::SeatInput, marks::danger, prelude::*, sprites::Effect},
    shell::controls::Scheme,
};

const TIP_SHOWN: Ticks = Ticks::from_seconds(4);

/// The lesson has no memory: what to say follows from the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Advice {
    Walk,
    Bomb,
    Hide,
    Wait,
    Item,
    Monster,
}

impl Advice {
    pub fn for_lesson(survey: &Survey, forecast: &Forecast, here: Cell) -> Self {
        match () {
            () if forecast.first_burn(here).is_some() => Self::Hide,
            () if survey.tiles.size().cells().any(|cell| forecast.first_burn(cell).is_some()) => Self::Wait,
            () if here.neighbours().into_iter().any(|cell| survey.tile(cell) == Tile::Brick) => Self::Bomb,
            () if survey.tiles.values().contains(&Tile::Brick) => Self::Walk,
            () if !survey.items.is_empty() => Self::Item,
            () => Self::Monster,
        }
    }

    fn action(self) -> Option<Action> {
        match self {
            Self::Walk => Some(Action::WalkTo),
            Self::Bomb => Some(Action::Bomb),
            Self::Hide | Self::Wait | Self::Item | Self::Monster => None,
        }
    }
}

#[derive(Resource, Default)]
pub struct Tips {
    /// Each person gets each once, while the program runs.
    given: Vec<(Seat, ItemKind)>,
    until: Tick,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tips>()
        .add_systems(OnEnter(Screen::Bomber), |mut tips: ResMut<Tips>| tips.until = Tick::START)
        .add_systems(Update, notice_new_powers.run_if(in_state(Screen::Bomber)));
}

fn notice_new_powers(
    clock: Res<Clock>,
    players: Query<(&Player, &Position), With<SeatInput>>,
    mut effects: MessageReader<Effect>,
    mut tips: ResMut<Tips>,
) {
    for &effect in effects.read() {
        let Effect::Happened(cell, Happening::ItemTaken(kind)) = effect else { continue };
        for (&Player { seat, .. }, _) in players.iter().filter(|(_, position)| position.touches(CELL / 2, cell)) {
            if kind.rules().has_button && !tips.given.contains(&(seat, kind)) {
                tips.given.push((seat, kind));
                tips.until = clock.now + TIP_SHOWN;
            }
        }
    }
}

/// The inputs that a seat has for an action.
fn keys_of(gui: &Gui, look: SeatLook, action: Option<Action>) -> Vec<String> {
    let schemes = match look.hands {
        _ if gui.uses_touch() => Vec::new(),
        Some(SeatDevices::One(device)) => vec![device.scheme()],
        _ if gui.uses_pad() => vec![Scheme::Pad],
        _ => vec![Scheme::KeysLeft, Scheme::Mouse],
    };
    action
        .into_iter()
        .flat_map(|action| schemes.iter().flat_map(move |&scheme| keys_for(gui, scheme, action)))
        .collect()
}

pub fn show(
    mut commands: Commands,
    gui: Gui,
    scene: Scene,
    game: Res<Match>,
    hud: Res<Hud>,
    field: Res<Playfield>,
    tips: Res<Tips>,
) {
    let ui = gui.canvas("coach");
    let painter = ui.painter();
    match tips.given.last() {
        _ if game.ending.is_some() => {}
        _ if matches!(game.plan, MatchPlan::Lesson) => {
            let survey = scene.surveyor.survey();
            let (forecast, Some(here)) = (Forecast::of(&survey), scene.positions.iter().next()) else { return };
            if hud.panel.is_none() {
                danger(&gui, painter, &field, &survey, &forecast);
            }
            let advice = Advice::for_lesson(&survey, &forecast, here.cell());
            let keys = keys_of(&gui, game.seats[0], advice.action());
            if hud.coach(&gui, &ui, gui.words.of("coach", advice), &keys, theme::AMBER) {
                commands.queue(TitlePage::Bomber);
            }
        }
        Some(&(seat, kind)) if scene.surveyor.clock.now < tips.until => {
            let keys = keys_of(&gui, game.seats[seat.index()], Some(Action::Second)).join(" / ");
            let keys = if gui.uses_touch() { gui.words.get("coach-touch-second") } else { keys };
            let line = say!(gui.words, "coach-keys", keys = keys, action = gui.words.of("coach", kind));
            pill(painter, hud.board.center_top() + vec2(0.0, 24.0), line, 19.0, (theme::AMBER, theme::NIGHT));
        }
        _ => {}
    }
}
