//! Bomber's Lab: an arena is painted, and then runs on a timeline under overlays that show the algorithms at
//! work. Painting changes a scenario and loads it again; nothing here touches the running game.

mod carrying;
mod document;
mod inspected;
mod kept;
mod lessons;
mod overlays;
mod pages;
mod palette;
mod screen;
mod staging;
mod state;
mod tools;

pub use carrying::carry_position;
pub use kept::KeptDraft;
pub use lessons::LESSONS;
pub use state::Lab;

use self::{
    document::Document,
    state::{Next, lab_of},
};
use super::prelude::*;
use crate::shell::{leaving::QuitRequest, memory::Imported};

pub(super) fn plugin(app: &mut App) {
    remember::<KeptDraft>(app);
    let edit = (pages::go_on, staging::load_draft).chain().before(FrameSet::Advance);
    app.add_observer(|_: On<Imported>, mut commands: Commands| commands.run_system_cached(take_up_kept_draft))
        .add_systems(OnEnter(Screen::BomberLab), (open, staging::load_draft).chain())
        .add_systems(Update, (edit.run_if(in_state(Screen::BomberLab)), guard_work, keep_draft))
        .add_systems(
            EguiPrimaryContextPass,
            (screen::show, pages::show).chain().in_set(UiSet::Screen).run_if(in_state(Screen::BomberLab)),
        );
}

fn open(world: &mut World) {
    lab_of(world).is_stale = true;
}

fn guard_work(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    mut lab: If<ResMut<Lab>>,
    mut leaving: ResMut<QuitRequest>,
) {
    leaving.has_unsaved_work = lab.document.is_unsaved();
    if leaving.has_unsaved_work && std::mem::take(&mut leaving.is_wished) {
        lab.request(Next::Quit);
        if *screen != Screen::BomberLab {
            commands.set_state(Cover::None);
            commands.set_state(Screen::BomberLab);
        }
    }
}

/// A stroke is kept when it ends.
fn keep_draft(lab: If<Res<Lab>>, mut kept: ResMut<KeptDraft>) {
    if lab.is_changed() && !lab.paint_cursor.is_stroking {
        kept.set_if_neq(lab.document.to_kept());
    }
}

fn take_up_kept_draft(kept: Res<KeptDraft>, lab: Option<ResMut<Lab>>) {
    if let (Some(unsaved), Some(mut lab)) = (&kept.unsaved, lab.filter(|lab| !lab.document.is_unsaved())) {
        lab.document = Document::of_kept(unsaved);
        lab.is_stale = true;
    }
}
