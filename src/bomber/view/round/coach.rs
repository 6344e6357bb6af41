//! Says what to do next in the lesson, and in any round names a button when an item first calls for it.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Rect, vec2},
};

use super::{Scene, banners::keys_for};
use crate::{
    bomber::{
        ai::{forecast::Forecast, survey::Survey},
        arena::{ItemKind, Tile},
        plan::Plan,
        sim::{
            GameTick, Happened, Happening, TickSet,
            bodies::{Player, Seat},
            position::Position,
            time::{Clock, Tick, Ticks},
        },
        view::{Hands, Session, marks::danger},
    },
    grid::Cell,
    shell::{
        UiSet,
        controls::{Action, Scheme},
        screen::Screen,
        stage::Stage,
        theme,
        widgets::{Gui, keycap},
    },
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
    Throw,
    Remote,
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
            Self::Throw | Self::Remote => Some(Action::Second),
            Self::Hide | Self::Wait | Self::Item | Self::Monster => None,
        }
    }
}

#[derive(Resource, Default)]
struct Tips {
    /// Each person gets each once, while the program runs.
    given: Vec<(Seat, Advice)>,
    until: Tick,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tips>()
        .add_systems(OnEnter(Screen::Bomber), |mut tips: ResMut<Tips>| tips.until = Tick::START)
        .add_systems(GameTick, notice_new_powers.in_set(TickSet::Watch))
        .add_systems(
            EguiPrimaryContextPass,
            show.in_set(UiSet::Screen).after(super::show).run_if(in_state(Screen::Bomber)),
        );
}

fn notice_new_powers(
    clock: Res<Clock>,
    session: Res<Session>,
    players: Query<(&Player, &Position)>,
    mut happenings: MessageReader<Happened>,
    mut tips: ResMut<Tips>,
) {
    for &Happened(cell, happening) in happenings.read() {
        let advice = match happening {
            Happening::ItemTaken(ItemKind::Throw) => Advice::Throw,
            Happening::ItemTaken(ItemKind::Remote) => Advice::Remote,
            _ => continue,
        };
        for (&Player { seat, .. }, _) in players.iter().filter(|(_, position)| position.cell() == cell) {
            if session.seat(seat).hands.is_some() && !tips.given.contains(&(seat, advice)) {
                tips.given.push((seat, advice));
                tips.until = clock.now + TIP_SHOWN;
            }
        }
    }
}

fn show(gui: Gui, scene: Scene, session: Res<Session>, stage: Res<Stage>, tips: Res<Tips>) {
    let painter = gui.ctx().layer_painter(egui::LayerId::background());
    let (seat, advice) = match tips.given.last() {
        _ if session.ending.is_some() => return,
        _ if matches!(session.plan, Plan::Lesson) => {
            let survey = scene.surveyor.survey();
            let (forecast, Some(here)) = (Forecast::of(&survey), scene.positions.iter().next()) else { return };
            if !session.shows_panel {
                danger(&gui, &painter, &stage, &survey, &forecast);
            }
            (Seat(0), Advice::for_lesson(&survey, &forecast, here.cell()))
        }
        Some(&tip) if scene.surveyor.clock.now < tips.until => tip,
        _ => return,
    };
    let schemes = match session.seat(seat).hands {
        Some(Hands::One(device)) => vec![device.scheme()],
        _ if gui.uses_pad() => vec![Scheme::Pad],
        _ => vec![Scheme::KeysLeft, Scheme::Mouse],
    };
    let keys_of = |action| schemes.iter().flat_map(|&scheme| keys_for(&gui, &scene, scheme, action)).collect();
    let keys: Vec<String> = advice.action().map(keys_of).unwrap_or_default();

    let line = painter.layout_no_wrap(gui.words.of("coach", advice), egui::FontId::proportional(22.0), theme::CREAM);
    let key_width =
        |key: &String| painter.layout_no_wrap(key.clone(), egui::FontId::proportional(13.0), theme::CREAM).size().x;
    let width = line.size().x + 40.0 + keys.iter().map(|key| (key_width(key) + 22.0).max(KEY_WIDTH) - 6.0).sum::<f32>();
    let board = stage.board_rect();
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
