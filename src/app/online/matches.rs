//! Plays a room's matches on the games' own screens, and does what those ask of the room.

use super::{
    entering::{HasClosed, go, leave},
    people::{ExtraDevices, title},
};
use crate::{
    app::writer::ReplayWriter,
    bomber::{
        play::{Match, Rewatch, SeatLook},
        view::{online_inputs, show_ending},
    },
    drops::{
        play::{Mode, NewGame, OnlineSide, Session},
        sim::{Intent, Status},
        view::Pacing,
    },
    net::{Entry, GuestEvent, Holder, OnlineProfile, Order, Request, Visit},
    play::{InRoom, RoomWish},
    replay::Replay,
    shell::{hosting::StepProgress, memory::Failed, prelude::*},
};

pub fn play(world: &mut World) {
    world.resource_mut::<Activity>().keep_drawing();
    world.resource_mut::<Visit>().receive();
    // An event may change the screen, and with it the world that the next is about.
    if let Some(event) = world.resource_scope(|world, mut visit: Mut<Visit>| visit.guest.next_event(world)) {
        heed(world, event);
    }
    let screen = *world.resource::<State<Screen>>().get();
    world.try_resource_scope(|world, mut visit: Mut<Visit>| {
        let is_shown = screen == Screen::Bomber && !world.contains_resource::<Rewatch>();
        visit.update(is_shown.then_some(&mut *world), online_inputs);
        if is_shown {
            world.insert_resource(StepProgress { share: visit.guest.progress(), is_moving: true });
        }
        if screen == Screen::Drops {
            queue_hosts_move(world, &mut visit);
        }
        let me = visit.guest.room().zip(visit.guest.id()).and_then(|(room, id)| room.member(id));
        world.resource_mut::<InRoom>().is_ready = me.is_some_and(|me| me.is_ready);
    });
}

fn heed(world: &mut World, event: GuestEvent) {
    let post = |world: &mut World, notice: String| world.resource_mut::<Notices>().post(&notice);
    match event {
        GuestEvent::Admitted(pass) => {
            let visit = world.resource::<Visit>();
            if let Some(invite) = visit.invite().filter(|_| !visit.is_host()) {
                world.resource_mut::<OnlineProfile>().enter(&invite, pass);
            }
            world.run_system_cached(super::people::fit_devices).expect("the room is there");
        }
        GuestEvent::RoundBegins => go(world, Screen::Bomber, load_round),
        GuestEvent::RoundEnded => show_ending(world),
        GuestEvent::VersusBegins => go(world, Screen::Drops, load_versus),
        GuestEvent::MatchStopped => {
            post(world, world.resource::<Words>().get("room-stopped"));
            go(world, Screen::Room, |_| {});
        }
        GuestEvent::Differed(recording) => {
            match world.resource_mut::<ReplayWriter>().archive().keep(&Replay::new(*recording)) {
                Ok(_) => post(world, world.resource::<Words>().get("room-differed")),
                Err(error) => _ = world.write_message(Failed(error)),
            }
        }
        GuestEvent::NewerGuest => post(world, world.resource::<Words>().get("room-newer-guest")),
        GuestEvent::Closed(_) if world.contains_resource::<HasClosed>() => {}
        GuestEvent::Closed(closure) => {
            post(world, world.resource::<Words>().of("closed", closure));
            if shows_result(world) { world.insert_resource(HasClosed) } else { leave(world, Some(closure)) }
        }
    }
}

fn shows_result(world: &mut World) -> bool {
    match world.resource::<State<Screen>>().get() {
        Screen::Bomber => world.resource::<Match>().is_decided(),
        Screen::Drops => world.resource_mut::<Visit>().guest.versus().is_some_and(|versus| versus.is_over()),
        _ => false,
    }
}

fn load_round(world: &mut World) {
    let devices = world.resource::<ExtraDevices>().clone();
    world.resource_scope(|world, mut visit: Mut<Visit>| {
        let (id, has_hands) = (visit.guest.id(), visit.has_hands());
        visit.guest.load_round(world, |&Entry { holder, person }| {
            let hands = match holder {
                Holder::Member(member, index) if Some(member) == id && has_hands => Some(devices.of(index)),
                _ => None,
            };
            SeatLook { character: person.character, name: person.name, hands }
        });
    });
}

fn load_versus(world: &mut World) {
    let mut session = world.resource_scope(|world, mut visit: Mut<Visit>| {
        let side = |entry: Entry| OnlineSide {
            name: title(entry.person, world.resource()).try_into().expect("a title is a name"),
            is_mine: entry.member() == visit.guest.id(),
        };
        let mode = Mode::Online([0, 1].map(|seat| side(visit.guest.lineup()[seat])));
        let versus = visit.guest.versus().expect("it has just begun");
        Session::after(NewGame { setup: versus.setup.clone(), mode }, &versus.moves)
    });
    crate::drops::view::load_session(world, &mut session);
    world.insert_resource(session);
}

fn queue_hosts_move(world: &mut World, visit: &mut Visit) {
    let made = world.resource::<Session>().moves_made();
    if let Some(&Intent::Click(cell)) = visit.guest.versus().and_then(|versus| versus.moves.get(made))
        && *world.resource::<Status>() == Status::Ready
    {
        world.resource_mut::<Pacing>().queued = Some((cell, true));
    }
}

pub fn grant_wishes(world: &mut World) {
    let wishes: Vec<RoomWish> = world.resource_mut::<Messages<RoomWish>>().drain().collect();
    for wish in wishes {
        let (is_over, has_closed) =
            (world.contains_resource::<Visit>() && shows_result(world), world.contains_resource::<HasClosed>());
        let moves = world.get_resource().map_or(0, Session::moves_made);
        let Some(mut visit) = world.get_resource_mut::<Visit>() else { return };
        match wish {
            RoomWish::Ready => visit.guest.request(&Request::Ready(true)),
            RoomWish::Click(cell) => visit.guest.request(&Request::Click(moves, cell)),
            RoomWish::Back if !is_over => visit.order(Order::Stop),
            RoomWish::Back if !has_closed => {
                visit.guest.forget_match();
                go(world, Screen::Room, |_| {});
            }
            RoomWish::Back | RoomWish::Leave => leave(world, None),
        }
    }
}
