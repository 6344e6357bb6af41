//! Playing online in the window: the way in, the room's page, and a room's matches on the games' own screens.

mod chat;
mod entering;
mod matches;
mod overlay;
mod people;
mod room;
mod start;

pub use entering::{Enter, open_room_link};

use crate::{
    net::{OnlineProfile, Visit, transport::Reach},
    platform::is_kept_local,
    play::RoomWish,
    shell::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    remember::<OnlineProfile>(app);
    if !app.world().contains_resource::<Reach>() {
        app.insert_resource(Reach::new(is_kept_local()));
    }
    let is_visiting = resource_exists::<Visit>;
    app.add_message::<RoomWish>()
        .add_plugins((entering::plugin, start::plugin, room::plugin, overlay::plugin))
        .add_systems(
            Update,
            (matches::grant_wishes, matches::play.run_if(is_visiting))
                .chain()
                .in_set(FrameSet::Advance)
                .run_if(is_visiting),
        );
}
