//! The pages of packs: the player's list, one pack's puzzles, and the one that the Lab is making.

mod cards;
mod draft;
mod list;
mod one;
mod shown;

pub use self::shown::{OpenPack, Shown};
use super::prelude::*;
use crate::drops::{packs::Packs, solved::Solved};

pub(super) fn plugin(app: &mut App) {
    remember::<Packs>(app);
    app.init_resource::<Shown>()
        .add_systems(EguiPrimaryContextPass, show.in_set(UiSet::Screen).run_if(in_state(Screen::Packs)));
}

fn show(mut commands: Commands, gui: Gui, solved: Res<Solved>, mut packs: ResMut<Packs>, mut shown: ResMut<Shown>) {
    match &mut *shown {
        Shown::List => list::show(&mut commands, &gui, &packs, &solved),
        Shown::One { pack, is_being_removed } => {
            one::show(&mut commands, &gui, pack, is_being_removed, &mut packs, &solved)
        }
        Shown::Draft => draft::show(&mut commands, &gui, &mut packs.draft),
    }
}
