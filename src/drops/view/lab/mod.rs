//! Ten Drops' Lab: a board is painted, its par is worked out meanwhile, and clicks on it run wave by wave.

mod appraisal;
mod lessons;
mod overlays;
mod screen;
mod sketch;
mod tools;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
pub use lessons::LESSONS;
pub use sketch::Sketch;

use self::{
    appraisal::{Appraisal, Appraiser},
    lessons::Lesson,
    overlays::Overlay,
    tools::Tool,
};
use super::{Reel, Session};
use crate::{
    drops::{puzzles::Puzzle, sim::Setup},
    shell::{
        FrameSet, UiSet,
        lab::{Easel, History},
        memory::remember,
        screen::Screen,
    },
};

/// It outlasts its screen, and a board that is brought in can be undone, so leaving loses nothing.
#[derive(Resource)]
pub struct Lab {
    history: History<Puzzle>,
    pub appraisal: Appraisal,
    tool: Tool,
    overlay: Overlay,
    /// Since the groups began to be labelled.
    seconds: f32,
    easel: Easel,
    lesson: Option<&'static Lesson>,
    shows_lessons: bool,
    /// The stage does not show the puzzle yet.
    is_stale: bool,
}

impl FromWorld for Lab {
    fn from_world(world: &mut World) -> Self {
        let Sketch { board, rules } = world.resource::<Sketch>().clone();
        Self {
            history: History::new(Puzzle { board, rules }),
            appraisal: default(),
            tool: Tool::Click,
            overlay: Overlay::Waves,
            seconds: 0.0,
            easel: default(),
            lesson: None,
            shows_lessons: false,
            is_stale: true,
        }
    }
}

impl Lab {
    pub fn puzzle(&self) -> &Puzzle {
        self.history.present()
    }

    /// Changes from one that `begins` until the next are undone together.
    fn edit(&mut self, begins: bool, change: impl FnOnce(&mut Puzzle)) {
        self.is_stale |= self.history.change(begins, change);
    }
}

/// A command that opens the Lab on this board.
pub struct Carry(pub Puzzle);

impl Command for Carry {
    type Out = ();

    fn apply(self, world: &mut World) {
        let mut lab = world.resource_mut::<Lab>();
        lab.edit(true, |puzzle| *puzzle = self.0);
        (lab.lesson, lab.tool) = (None, Tool::Click);
        world.resource_mut::<NextState<Screen>>().set(Screen::DropsLab);
    }
}

pub(super) fn plugin(app: &mut App) {
    remember::<Sketch>(app);
    app.init_resource::<Lab>()
        .add_systems(OnEnter(Screen::DropsLab), (|mut lab: ResMut<Lab>| lab.is_stale = true, put_on_stage).chain())
        .add_systems(OnExit(Screen::DropsLab), |mut commands: Commands| commands.remove_resource::<Appraiser>())
        .add_systems(
            Update,
            (put_on_stage, appraisal::listen, sketch::keep)
                .chain()
                .before(FrameSet::Advance)
                .run_if(in_state(Screen::DropsLab)),
        )
        .add_systems(EguiPrimaryContextPass, screen::show.in_set(UiSet::Screen).run_if(in_state(Screen::DropsLab)));
}

fn put_on_stage(world: &mut World) {
    let mut lab = world.resource_mut::<Lab>();
    if std::mem::take(&mut lab.is_stale) {
        let puzzle = lab.puzzle().clone();
        (lab.appraisal, lab.seconds) = (default(), 0.0);
        let setup = Setup::Sandbox { board: puzzle.board.clone(), rules: puzzle.rules };
        Reel::wind(world, &setup, false);
        world.insert_resource(Session::of(setup));
        world.insert_resource(Appraiser::start(puzzle));
    }
}
