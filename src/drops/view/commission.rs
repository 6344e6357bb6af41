//! The wait for a puzzle that is being generated.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::challenge::{Challenge, Origin, Par};
use crate::{
    drops::{
        puzzles::{Puzzle, Recipe},
        solve::Proven,
    },
    shell::{
        UiSet,
        art::Picture,
        background::Background,
        power::Wakefulness,
        screen::Screen,
        theme,
        widgets::{Gui, icon, row_of, text},
        words::say,
    },
};

#[derive(Resource)]
pub struct Commission {
    origin: Origin,
    recipe: Recipe,
    making: Background<Proven>,
}

/// Starts to generate a puzzle, and opens it when it is ready.
pub struct Order(pub Origin, pub Recipe);

impl Command for Order {
    type Out = ();

    fn apply(self, world: &mut World) {
        let Self(origin, recipe) = self;
        let mut generator = recipe.generator();
        world.insert_resource(Commission { origin, recipe, making: Background::seeking(move || generator.step()) });
        world.resource_mut::<NextState<Screen>>().into_inner().set_if_neq(Screen::Puzzles);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Puzzles), |mut commands: Commands| commands.remove_resource::<Commission>())
        .add_systems(EguiPrimaryContextPass, wait.in_set(UiSet::Dialog).run_if(in_state(Screen::Puzzles)));
}

fn wait(
    mut commands: Commands,
    gui: Gui,
    time: Res<Time>,
    commission: If<Res<Commission>>,
    mut wakefulness: ResMut<Wakefulness>,
) {
    wakefulness.stay_awake();
    let Recipe { rules, par, .. } = commission.recipe;
    let is_cancelled = gui.dialog("commission", 360.0, |ui| {
        for (index, slot) in (0_u8..).zip(row_of::<4>(ui, 76.0)) {
            let hop = (time.elapsed_secs_wrapped() * 6.0 - f32::from(index) * 0.7).sin().max(0.0);
            icon(
                ui.painter(),
                Picture::named("drops/water").frame(index),
                slot.center() - egui::vec2(0.0, 10.0 * hop),
                64.0,
            );
        }
        text(ui, say!(gui.words, "puzzle-making", par = par), 19.0, theme::CREAM);
        gui.choices(ui, theme::WATER, vec![("puzzle-cancel", ())]).is_some()
    });
    if is_cancelled || gui.wants_back() {
        commands.remove_resource::<Commission>();
    } else if let Some(Proven { board, .. }) = commission.making.result() {
        commands.queue(Challenge { origin: commission.origin, par: Par::Proven(par) }.open(Puzzle { board, rules }));
    }
}
