//! The ways into a game and back through it, as commands.

use super::{
    controls::{Cursor, Dialog, Switches},
    pace::Pacing,
    prelude::*,
};
use crate::{
    play::{InProgress, abandon, save},
    shell::hosting::host_play,
};

/// Every new game comes through here, so that none ends one in progress without a question.
impl Command for NewGame {
    type Out = ();

    fn apply(self, world: &mut World) {
        if *world.resource::<State<Screen>>() == Screen::Drops {
            let session = world.resource::<Session>();
            let is_confirmed = matches!(world.get_resource(), Some(Dialog::Replace(_)));
            if session.has_begun(world) && !session.is_over(world) && !is_confirmed {
                return world.insert_resource(Dialog::Replace(self));
            }
            abandon::<Session>(world);
        }
        Session::new(self).apply(world);
    }
}

impl Command for Session {
    type Out = ();

    fn apply(mut self, world: &mut World) {
        let load = move |world: &mut World| {
            load_session(world, &mut self);
            world.insert_resource(self);
        };
        enter(Screen::Drops, load).apply(world);
    }
}

/// A command, for a screen that was gone to from the game in progress.
pub fn back_to_game() -> impl Command<Out = ()> {
    enter(Screen::Drops, |world| {
        world.resource_scope(|world, mut session: Mut<Session>| load_session(world, &mut session))
    })
}

/// While the screen is being entered.
pub fn load_session(world: &mut World, session: &mut Session) {
    // Anywhere but in Free play, an open panel would count as help before the first click.
    let panel = world.resource::<Switches>().panel.filter(|_| session.mode == Mode::Free);
    world.insert_resource(Switches { panel, ..default() });
    world.insert_resource(Pacing::default());
    session.load(world);
}

impl Command for Rewind {
    type Out = ();

    fn apply(self, world: &mut World) {
        if world.resource_scope(|world, mut session: Mut<Session>| session.rewind(world, self)) {
            world.resource_mut::<Switches>().auto_clicks = 0;
            world.insert_resource(Pacing::default());
            world.write_message(Play::from(Sound::Rewind));
            save::<Session>(world);
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    host_play::<Session>(app, Screen::Drops);
    app.init_resource::<Cursor>().init_resource::<Switches>().add_systems(OnExit(Screen::Drops), clear_screen);
}

fn clear_screen(mut commands: Commands) {
    commands.remove_resource::<Dialog>();
    commands.insert_resource(Cursor(None));
}
