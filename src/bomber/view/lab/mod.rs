//! Bomber's Lab: an arena is painted, and then runs on a timeline under overlays that show the algorithms at
//! work. Painting changes a scenario and loads it again; nothing here touches the running game.

mod carrying;
mod document;
mod lessons;
mod overlays;
mod screen;
mod sheets;
mod staging;
mod tools;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
pub use carrying::carry_position;
pub use lessons::LESSONS;

use self::{
    document::{Document, Draft},
    overlays::Lens,
    sheets::{Next, Sheet},
    tools::Tools,
};
use crate::{
    bomber::arena::Arena,
    shell::{
        FrameSet, UiSet,
        lab::Easel,
        leaving::Leaving,
        screen::{Aside, Screen},
        words::Words,
    },
};

/// It outlasts its screen, so that an arena can be played and come back to.
#[derive(Resource)]
pub struct Lab {
    document: Document,
    tools: Tools,
    lens: Lens,
    easel: Easel,
    /// What covers the screen.
    sheet: Option<Sheet>,
    /// The stage does not show the draft yet.
    is_stale: bool,
}

impl FromWorld for Lab {
    fn from_world(world: &mut World) -> Self {
        let document = Document::new(Draft::of(Arena::starter(&world.resource::<Words>().get("lab-new-name"))));
        Self { document, tools: default(), lens: default(), easel: default(), sheet: None, is_stale: true }
    }
}

impl Lab {
    pub fn arena(&self) -> &Arena {
        &self.document.history.present().arena
    }

    /// Changes from one that `begins` until the next are undone together.
    fn edit(&mut self, begins: bool, change: impl FnOnce(&mut Arena)) {
        self.is_stale |= self.document.history.change(begins, |draft| {
            change(&mut draft.arena);
            draft.carried = None;
        });
    }

    /// Asks first, if that would lose work. What was tried in one lesson is none to the next.
    fn request(&mut self, next: Next) {
        let is_lessons = self.document.lesson.is_some() && matches!(next, Next::Lesson(_));
        self.sheet =
            Some(if self.document.is_unsaved() && !is_lessons { Sheet::Unsaved(next) } else { Sheet::Decided(next) });
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::BomberLab), (open, staging::put_on_stage).chain())
        .add_systems(
            Update,
            (
                (sheets::go_on, staging::put_on_stage)
                    .chain()
                    .before(FrameSet::Advance)
                    .run_if(in_state(Screen::BomberLab)),
                guard_work,
            ),
        )
        .add_systems(
            EguiPrimaryContextPass,
            (screen::show, sheets::show).chain().in_set(UiSet::Screen).run_if(in_state(Screen::BomberLab)),
        );
}

fn open(world: &mut World) {
    lab_of(world).is_stale = true;
}

/// It is made when first needed, by when the player's language is known.
fn lab_of(world: &mut World) -> Mut<'_, Lab> {
    world.init_resource::<Lab>();
    world.resource_mut()
}

fn guard_work(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    mut lab: If<ResMut<Lab>>,
    mut leaving: ResMut<Leaving>,
) {
    leaving.has_unsaved_work = lab.document.is_unsaved();
    if leaving.has_unsaved_work && std::mem::take(&mut leaving.is_wished) {
        lab.request(Next::Quit);
        if *screen != Screen::BomberLab {
            commands.set_state(Aside::None);
            commands.set_state(Screen::BomberLab);
        }
    }
}
