//! Opens what a link leads to, whether the page was opened at it or it was pasted.

use super::online::open_room_link;
use crate::{
    bomber::view::open_arena_link,
    drops::view::{open_classic_link, open_daily_link, open_pack_link, open_puzzle_link},
    shell::prelude::*,
    store::{Link, LinkKind},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow);
}

/// A game that a link leaves is saved as unfinished, or asks first. A paste in the middle of a round is a slip.
fn follow(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    words: Res<Words>,
    mut arrivals: MessageReader<Arrival>,
    mut notices: ResMut<Notices>,
) {
    for arrival in arrivals.read() {
        let link = match arrival {
            Arrival::Link(text) => Link::find(text),
            Arrival::Pasted(text) if *screen != Screen::Bomber => Link::find(text),
            _ => continue,
        };
        let Some(Link { kind, value }) = link else {
            if matches!(arrival, Arrival::Link(_)) {
                notices.post(&words.get("link-unknown"));
            }
            continue;
        };
        let open = match kind {
            LinkKind::Puzzle => open_puzzle_link,
            LinkKind::Daily => open_daily_link,
            LinkKind::Pack => open_pack_link,
            LinkKind::Classic => open_classic_link,
            LinkKind::Arena => open_arena_link,
            LinkKind::Room => open_room_link,
        };
        commands.queue(move |world: &mut World| match open(world, &value) {
            Ok(()) => world.resource_mut::<NextState<Cover>>().into_inner().set_if_neq(Cover::None),
            Err(cause) => {
                let notice = say!(world.resource::<Words>(), "link-failed", cause = cause);
                world.resource_mut::<Notices>().post(&notice);
            }
        });
    }
}
