//! What a room adds to a game's screen: the ping, the chat between rounds, and who has come and gone.

use super::{
    chat::{self, TypedLine},
    entering::HasClosed,
    people::title,
};
use crate::{
    bomber::{play::Match, view::shows_results},
    net::{MemberId, RoomState, Visit},
    shell::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    let in_match = resource_exists::<Visit>.and_then(not(resource_exists::<HasClosed>));
    let in_match = in_match.and_then(on_any(&[Screen::Bomber, Screen::Drops]));
    app.init_resource::<TypedLine>().add_systems(Update, announce_changes).add_systems(
        EguiPrimaryContextPass,
        (show_link, show_chat.run_if(in_state(Screen::Bomber).and_then(shows_results)))
            .after(UiSet::Screen)
            .before(UiSet::Dialog)
            .run_if(in_match.and_then(in_state(Cover::None))),
    );
}

fn show_link(gui: Gui, hud: Res<Hud>, screen: Res<State<Screen>>, game: Option<Res<Match>>, visit: Res<Visit>) {
    let ui = gui.canvas("room-link");
    let is_decided = *screen == Screen::Bomber && game.is_some_and(|game| game.is_decided());
    if visit.is_cut_off() {
        pill(ui.painter(), hud.board.center(), gui.words.get("room-reconnecting"), 22.0, (theme::BAD, theme::NIGHT));
    } else if let Some(ping) =
        visit.guest.id().filter(|_| !visit.is_host() && !is_decided).and_then(|id| visit.guest.ping(id))
    {
        let caption = say!(gui.words, "room-ping", ping = ping);
        pill(
            ui.painter(),
            hud.board.center_top() + vec2(0.0, 14.0),
            caption,
            14.0,
            (theme::NIGHT.gamma_multiply(0.7), theme::MUTED),
        );
    }
}

fn show_chat(gui: Gui, hud: Res<Hud>, mut typed: ResMut<TypedLine>, mut visit: ResMut<Visit>) {
    let room = narrowed(split_bottom(hud.board.shrink(4.0), chat::FIELD_HEIGHT).1, 460.0);
    chat::field(&gui, &mut gui.canvas("room-chat"), room, &mut typed, &mut visit);
}

fn announce_changes(
    visit: Option<Res<Visit>>,
    screen: Res<State<Screen>>,
    words: Res<Words>,
    mut notices: ResMut<Notices>,
    mut sounds: MessageWriter<Play>,
    mut known: Local<Option<RoomState>>,
) {
    let now = visit.as_ref().and_then(|visit| visit.guest.room());
    if now == known.as_ref() {
        return;
    }
    let (Some(before), Some(now), Some(visit)) = (std::mem::replace(&mut *known, now.cloned()), now, &visit) else {
        return;
    };
    let new_lines = now.chat.iter().rev().take(now.lines_said.saturating_sub(before.lines_said) as usize).rev();
    if now.members.len() > before.members.len() || now.knocks.len() > before.knocks.len() || new_lines.len() > 0 {
        sounds.write(Sound::Pickup.into());
    }
    if *screen == Screen::Room {
        return;
    }
    for (person, line) in new_lines {
        notices.post(&say!(words, "room-said", name = title(*person, &words), line = line.as_str()));
    }
    let is_there = |room: &RoomState, id: MemberId| room.member(id).is_some_and(|member| !member.is_away);
    for entry in visit.guest.lineup().iter().filter(|entry| now.is_playing && entry.member() != visit.guest.id()) {
        if let Some(id) = entry.member().filter(|&id| is_there(&before, id) != is_there(now, id)) {
            let message = if is_there(now, id) { "room-is-back" } else { "room-is-away" };
            notices.post(&say!(words, message, name = title(entry.person, &words)));
        }
    }
}
