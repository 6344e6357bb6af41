//! Says what to do next in the lesson, and in any round names a button when an item first calls for it.

use super::{banners::keys_for, scene::Scene};
use crate::{
    bomber::view::{input::SeatInput, marks::danger, prelude::*, sprites::Effect, stepping::ShowsPanel},
    shell::controls::Scheme,
};

const TIP_SHOWN: Ticks = Ticks::from_seconds(4);
const KEY_WIDTH: f32 = 34.0;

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

pub fn show(
    gui: Gui,
    scene: Scene,
    game: Res<Match>,
    shows_panel: Res<ShowsPanel>,
    field: Res<Playfield>,
    tips: Res<Tips>,
) {
    let painter = gui.ctx().layer_painter(egui::LayerId::background());
    let (seat, line, action) = match tips.given.last() {
        _ if game.ending.is_some() => return,
        _ if matches!(game.plan, MatchPlan::Lesson) => {
            let survey = scene.surveyor.survey();
            let (forecast, Some(here)) = (Forecast::of(&survey), scene.positions.iter().next()) else { return };
            if !shows_panel.0 {
                danger(&gui, &painter, &field, &survey, &forecast);
            }
            let advice = Advice::for_lesson(&survey, &forecast, here.cell());
            (Seat(0), gui.words.of("coach", advice), advice.action())
        }
        Some(&(seat, kind)) if scene.surveyor.clock.now < tips.until => {
            (seat, gui.words.of("coach", kind), Some(Action::Second))
        }
        _ => return,
    };
    let schemes = match game.seats[seat.index()].hands {
        Some(SeatDevices::One(device)) => vec![device.scheme()],
        _ if gui.uses_pad() => vec![Scheme::Pad],
        _ => vec![Scheme::KeysLeft, Scheme::Mouse],
    };
    let keys_of = |action| schemes.iter().flat_map(|&scheme| keys_for(&gui, &scene, scheme, action)).collect();
    let keys: Vec<String> = action.map(keys_of).unwrap_or_default();

    let line = painter.layout_no_wrap(line, egui::FontId::proportional(22.0), theme::CREAM);
    let key_width =
        |key: &String| painter.layout_no_wrap(key.clone(), egui::FontId::proportional(13.0), theme::CREAM).size().x;
    let width = line.size().x + 40.0 + keys.iter().map(|key| (key_width(key) + 22.0).max(KEY_WIDTH) - 6.0).sum::<f32>();
    let board = field.board_rect();
    let below = (board.bottom() + 40.0).min(gui.screen().bottom() - 42.0);
    let card = Rect::from_center_size(
        egui::pos2(board.center().x, below),
        vec2(width + 10.0 * keys.len().min(1) as f32, 50.0),
    );
    painter.rect(card, 25.0, theme::PANEL, (2.5, theme::AMBER), egui::StrokeKind::Inside);
    let start = card.left_center() + vec2(20.0, 0.0);
    let after = start + vec2(line.size().x + 14.0, 0.0);
    painter.galley(start - vec2(0.0, line.size().y / 2.0), line, theme::CREAM);
    keys.iter().fold(after, |at, key| keycap(&painter, at, Align2::LEFT_CENTER, key).right_center() + vec2(4.0, 0.0));
}
