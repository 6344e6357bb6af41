//! The wait for a puzzle that is being generated.

use super::prelude::*;

#[derive(Resource)]
pub struct PendingPuzzle {
    origin: Origin,
    recipe: Recipe,
    making: Background<Board>,
}

impl Task for Recipe {
    type Output = Board;

    fn steps(self) -> impl FnMut() -> Option<Report<Board>> {
        let mut generator = self.generator();
        move || Some(Report::last(generator.step()?.board))
    }
}

/// Starts to generate a puzzle, and opens it when it is ready.
pub struct GeneratePuzzle(pub Origin, pub Recipe);

impl Command for GeneratePuzzle {
    type Out = ();

    fn apply(self, world: &mut World) {
        let Self(origin, recipe) = self;

        world.insert_resource(PendingPuzzle { origin, recipe, making: Background::start(recipe) });
        world.resource_mut::<NextState<Screen>>().into_inner().set_if_neq(Screen::Puzzles);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Puzzles), |mut commands: Commands| commands.remove_resource::<PendingPuzzle>())
        .add_systems(EguiPrimaryContextPass, wait.in_set(UiSet::Dialog).run_if(in_state(Screen::Puzzles)));
}

fn wait(
    mut commands: Commands,
    gui: Gui,
    time: Res<Time>,
    pending: If<Res<PendingPuzzle>>,
    mut activity: ResMut<Activity>,
) {
    activity.keep_drawing();
    let Recipe { rules, par, .. } = pending.recipe;
    let is_cancelled = gui.dialog("commission", 360.0, |ui| {
        for (index, slot) in (0_u8..).zip(row_of::<4>(ui, 76.0)) {
            let hop = (time.elapsed_secs_wrapped() * 6.0 - f32::from(index) * 0.7).sin().max(0.0);
            let at = slot.center() - egui::vec2(0.0, 10.0 * hop);
            icon(ui.painter(), Picture::named("drops/water").frame(index), at, 64.0);
        }
        text(ui, say!(gui.words, "puzzle-making", par = par), 19.0, theme::CREAM);
        gui.choices(ui, theme::WATER, vec![("cancel", ())]).is_some()
    });
    if is_cancelled || gui.wants_back() {
        commands.remove_resource::<PendingPuzzle>();
    } else if let Some(board) = pending.making.result() {
        commands.queue(NewGame::puzzle(Puzzle { board, rules }, pending.origin, Par::Proven(par)));
    }
}
