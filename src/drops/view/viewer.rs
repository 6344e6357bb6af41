//! The screen of a replay: the board and its standing as in a game, over a timeline.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::vec2};

use super::{
    Reel, Session, Sitting,
    lab::Carry,
    overlays,
    screen::{SIDE, Table},
    sidebar,
};
use crate::{
    drops::{puzzles::Puzzle, recording::Take},
    shell::{
        FrameSet, UiSet,
        art::Picture,
        lab::replay_exits,
        power::Wakefulness,
        screen::Screen,
        stage::Stage,
        theme,
        widgets::{Gui, MARGIN, TRANSPORT_HEIGHT, column, text},
    },
};

/// A long game goes onto the film a little in each frame.
const MOVES_PER_FRAME: usize = 20;

/// As a command, it opens the screen.
#[derive(Resource)]
pub struct Screening {
    take: Take,
    sitting: Sitting,
    filmed: usize,
}

impl Screening {
    pub fn new(take: Take, sitting: Sitting) -> Self {
        Self { take, sitting, filmed: 0 }
    }
}

impl Command for Screening {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.insert_resource(self);
        world.resource_mut::<NextState<Screen>>().set(Screen::DropsReplay);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::DropsReplay), cue)
        .add_systems(Update, film.before(FrameSet::Advance).run_if(in_state(Screen::DropsReplay)))
        .add_systems(EguiPrimaryContextPass, show.in_set(UiSet::Screen).run_if(in_state(Screen::DropsReplay)));
}

fn cue(world: &mut World) {
    let mut screening = world.resource_mut::<Screening>();
    screening.filmed = 0;
    let session = screening.sitting.session(&screening.take.setup);
    Reel::wind(world, &session.setup, true);
    world.insert_resource(session);
}

fn film(mut screening: ResMut<Screening>, mut reel: ResMut<Reel>, mut wakefulness: ResMut<Wakefulness>) {
    let Screening { take, filmed, .. } = &mut *screening;
    for &intent in take.moves.iter().skip(*filmed).take(MOVES_PER_FRAME) {
        reel.film.shoot(intent);
        *filmed += 1;
        wakefulness.stay_awake();
    }
}

fn show(
    mut commands: Commands,
    gui: Gui,
    table: Table,
    session: Res<Session>,
    mut reel: ResMut<Reel>,
    mut stage: ResMut<Stage>,
) {
    let (mut ui, page) = (gui.canvas("replay"), gui.screen().shrink(MARGIN));
    let middle = page.shrink2(vec2(SIDE + MARGIN, 0.0));
    let (above, foot) = middle.split_top_bottom_at_y(middle.bottom() - TRANSPORT_HEIGHT);
    let board = table.board.read();
    stage.show(&ui, above.with_max_y(above.bottom() - MARGIN), board.size());
    sidebar::standing(&gui, &mut column(&mut ui, page.with_max_x(page.left() + SIDE)), &table, &session);
    reel.show(&gui, &ui, foot);
    if let Some(cell) = reel.next_click().filter(|&cell| board.size().contains(cell)) {
        Picture::named("drops/cursor").paint(ui.painter(), stage.cell_rect(cell), theme::AMBER);
    }
    if gui.settings.digits {
        overlays::digits(ui.painter(), &stage, &board);
    }

    let side = &mut column(&mut ui, page.with_min_x(page.right() - SIDE));
    text(side, gui.words.get("replay-title"), 26.0, theme::WATER);
    text(side, gui.words.get("replay-drops-help"), 15.0, theme::MUTED);
    if session.helped {
        text(side, gui.words.get("drops-helped"), 15.0, theme::VIOLET);
    }
    if replay_exits(&mut commands, &gui, side, theme::WATER) {
        commands.queue(Carry(Puzzle { board: reel.board_at_rest(), rules: table.cascade.rules }));
    }
}
