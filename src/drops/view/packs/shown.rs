//! Which page of packs is on show, and the ways there.

use crate::{
    drops::{
        pack::Pack,
        packs::{MOST_PACKS, Packs},
        view::prelude::*,
    },
    store::now,
};

/// As a command, it goes there.
#[derive(Resource, Default)]
pub enum Shown {
    #[default]
    List,
    One {
        pack: Pack,
        /// The player is being asked.
        is_being_removed: bool,
    },
    Draft,
}

impl Command for Shown {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.insert_resource(self);
        world.resource_mut::<NextState<Screen>>().into_inner().set_if_neq(Screen::Packs);
    }
}

/// A command that keeps the pack and shows it. If it is the Lab's draft, that is then done.
pub struct OpenPack(pub Pack);

impl Command for OpenPack {
    type Out = ();

    fn apply(self, world: &mut World) {
        let mut packs = world.resource_mut::<Packs>();
        if packs.open(&self.0, now()).is_ok() {
            if packs.draft == self.0 {
                packs.draft = Pack::default();
            }
            return Shown::One { pack: self.0, is_being_removed: false }.apply(world);
        }
        let notice = say!(world.resource::<Words>(), "packs-full", most = MOST_PACKS);
        world.resource_mut::<Notices>().post(&notice);
        Shown::List.apply(world);
    }
}
