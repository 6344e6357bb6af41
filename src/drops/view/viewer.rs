//! The screen of a replay: the board and its standing as in a game, over a timeline.

use super::{lab::OpenInLab, overlays, prelude::*, screen::SIDE, shown::ShownGame, sidebar, transport::transport};
use crate::{
    drops::{
        play::{SavedSession, WaveRecord},
        sim::Game,
    },
    shell::lab::replay_exits,
};

/// A command that opens the screen.
pub fn watch(saved: SavedSession) -> impl Command<Out = ()> {
    enter(Screen::DropsReplay, move |world| {
        world.insert_resource(Session::resume(&saved));
        saved.record.setup.load(world);
        Playback::begin(world, MoveScript::new(&saved.record.moves), true);
    })
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSet::Screen).run_if(in_state(Screen::DropsReplay)));
}

fn show(
    mut commands: Commands,
    gui: Gui,
    game: ShownGame,
    session: Res<Session>,
    mut playback: ResMut<Playback<MoveScript>>,
    mut field: ResMut<Playfield>,
) {
    let (mut ui, page) = (gui.canvas("replay"), gui.screen().shrink(MARGIN));
    let middle = page.shrink2(vec2(SIDE + MARGIN, 0.0));
    let (above, foot) = middle.split_top_bottom_at_y(middle.bottom() - TRANSPORT_HEIGHT);
    let board = game.board.read();
    field.show(&ui, above.with_max_y(above.bottom() - MARGIN), board.size());
    sidebar::standing(&gui, &mut column(&mut ui, page.with_max_x(page.left() + SIDE)), &game, session.mode);
    transport(&gui, &ui, foot, &mut playback);
    if let Some(&WaveRecord { intent: Intent::Click(cell), .. }) =
        playback.timeline.script.waves.get(playback.step as usize)
        && board.size().contains(cell)
    {
        Picture::named("drops/cursor").paint(ui.painter(), field.cell_rect(cell), theme::AMBER);
    }
    if gui.settings.digits {
        overlays::digits(ui.painter(), &field, &board);
    }

    let side = &mut column(&mut ui, page.with_min_x(page.right() - SIDE));
    text(side, gui.words.get("replay-title"), 26.0, theme::WATER);
    text(side, gui.words.get("replay-drops-help"), 15.0, theme::MUTED);
    if session.helped {
        text(side, gui.words.get("drops-helped"), 15.0, theme::VIOLET);
    }
    if replay_exits(&mut commands, &gui, side, theme::WATER) {
        commands.queue(carry_board_at_rest);
    }
}

/// From before the cascade that is under way, if one is.
fn carry_board_at_rest(world: &mut World) {
    let Playback { timeline, step, .. } = world.resource::<Playback<MoveScript>>();
    let is_at_rest = timeline.script.next_rest(*step) == *step;
    let rest = if is_at_rest { *step } else { step - timeline.script.cascade(*step).len() as u32 };
    let setup = &world.resource::<Session>().setup;
    let mut game = Game::new(setup);
    timeline.seek(&mut game.world, 0, rest);
    OpenInLab(Puzzle { board: game.board(), rules: setup.rules() }).apply(world);
}
