//! The screen of a replay: the board and its standing as in a game, over a timeline.

use super::{lab::OpenInLab, overlays, prelude::*, shown::ShownGame, status, transport::transport};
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
    let (ui, board) = (gui.canvas("replay"), game.board.read());
    let needs = HudNeeds { chips: status::chips_of(&game), foot: Transport::height(&gui), ..default() };
    let hud = Hud::of(&gui, &ui, &mut field, board.size(), needs);
    status::standing(&gui, &ui, &hud.chips, hud.spare, &game, &session);
    transport(&gui, &ui, hud.foot, &mut playback);
    if let Some(&WaveRecord { intent: Intent::Click(cell), .. }) =
        playback.timeline.script.waves.get(playback.step as usize)
        && board.size().contains(cell)
    {
        Picture::named("drops/cursor").paint(ui.painter(), field.cell_rect(cell), theme::AMBER);
    }
    if gui.settings.digits {
        overlays::digits(ui.painter(), &field, &board);
    }

    if replay_exits(&mut commands, &gui, &ui, &hud, theme::WATER) {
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
