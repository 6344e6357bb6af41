//! Going into a room and out of it, and keeping to its screens in between.

use std::path::PathBuf;

use bevy::{input::InputSystems, window::ExitSystems};

use super::people::ExtraDevices;
use crate::{
    bomber::play::Controller,
    net::{Closure, Invite, OnlineProfile, Request, Role, Visit, VisitPlan, transport::Reach},
    platform::write_file,
    play::InRoom,
    shell::{memory::Failed, prelude::*},
    store::StoreError,
};

/// A command.
pub struct Enter(pub VisitPlan);

/// The room's own next screen. No other may be entered.
#[derive(Resource, Default)]
struct Expected(Option<Screen>);

#[derive(Resource)]
struct InviteFile(PathBuf);

/// The room has closed behind a result that is still being looked at.
#[derive(Resource)]
pub struct HasClosed;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Expected>()
        .add_systems(PreUpdate, keep_to_room.after(InputSystems).run_if(resource_exists::<Visit>))
        .add_systems(Update, publish_invite.run_if(resource_exists::<Visit>))
        .add_systems(Last, say_goodbye.after(ExitSystems).run_if(on_message::<AppExit>));
}

impl Command for Enter {
    type Out = ();

    fn apply(self, world: &mut World) {
        let Self(plan) = self;
        if let Some(path) = plan.invite_file.clone() {
            world.insert_resource(InviteFile(path));
        }
        // The room begins only once the last screen has saved its game and gone.
        let begin = move |world: &mut World| {
            if matches!(plan.role, Role::Guest(_)) {
                world.insert_resource(plan.programs.clone());
            }
            let visit = Visit::begin(plan, world.resource());
            world.insert_resource(InRoom { is_host: visit.is_host(), is_ready: false });
            world.insert_resource(ExtraDevices::default());
            world.insert_resource(visit);
        };
        enter(Screen::Room, begin).apply(world);
    }
}

pub fn join(world: &mut World, invite: Invite) {
    let reach = Reach::new(world.resource::<Reach>().is_local);
    let plan = VisitPlan {
        role: Role::Guest(invite),
        reach,
        player: Some(Controller::Human),
        programs: default(),
        invite_file: None,
    };
    Enter(plan).apply(world);
}

pub fn open_room_link(world: &mut World, code: &str) -> Result<(), String> {
    let invite = code.parse().map_err(|error: crate::net::BadInvite| world.resource::<Words>().of("invite", error))?;
    join(world, invite);
    Ok(())
}

/// Goes to one of the room's screens, even from itself.
pub fn go(world: &mut World, screen: Screen, prepare: impl FnOnce(&mut World) + Send + Sync + 'static) {
    world.insert_resource(Expected(Some(screen)));
    world.resource_mut::<NextState<Cover>>().into_inner().set_if_neq(Cover::None);
    enter(screen, prepare).apply(world);
}

/// Without a closure it is on purpose, and gives up the seats.
pub fn leave(world: &mut World, closure: Option<Closure>) {
    let Some(mut visit) = world.remove_resource::<Visit>() else { return };
    if !matches!(closure, Some(Closure::HostLost | Closure::NoRelay | Closure::NoNetwork | Closure::Replaced)) {
        visit.guest.request(&Request::Leave);
        world.resource_mut::<OnlineProfile>().leave(visit.guest.pass());
    }
    visit.close();
    world.remove_resource::<InviteFile>();
    world.remove_resource::<HasClosed>();
    world.write_message(Transfer::ShowLink(String::new()));
    // Until then the game's screen is the room's, and must not play on by itself.
    go(world, Screen::Online, |world| _ = world.remove_resource::<InRoom>());
}

/// A dropped file or a link would take the world away from under the room's match.
fn keep_to_room(
    screen: Res<State<Screen>>,
    room: Res<InRoom>,
    words: Res<Words>,
    mut expected: ResMut<Expected>,
    mut next: ResMut<NextState<Screen>>,
    mut notices: ResMut<Notices>,
) {
    let (NextState::Pending(wanted) | NextState::PendingIfNeq(wanted)) = *next else { return };
    let is_setting_up =
        room.is_host && [**screen, wanted].iter().all(|screen| matches!(screen, Screen::Room | Screen::Lobby));
    let is_another_room = **screen == wanted && matches!(*next, NextState::Pending(Screen::Room));
    if expected.0.take() != Some(wanted) && (!is_setting_up || is_another_room) {
        next.reset();
        notices.post(&words.get("room-leave-first"));
    }
}

/// A page that is reloaded at a guest's link comes back into the room.
fn publish_invite(
    file: Option<Res<InviteFile>>,
    host: Res<Host>,
    mut visit: ResMut<Visit>,
    mut transfers: MessageWriter<Transfer>,
    mut failures: MessageWriter<Failed>,
) {
    let Some(invite) = visit.changed_invite() else { return };
    if !visit.is_host() {
        transfers.write(Transfer::ShowLink(invite.link().at("")));
    }
    if let Some(InviteFile(path)) = file.as_deref()
        && let Err(cause) = write_file(path, (invite.text(host.address.as_deref()) + "\n").as_bytes())
    {
        failures.write(Failed(StoreError::Io { path: path.clone(), cause }));
    }
}

fn say_goodbye(world: &mut World) {
    world.remove_resource::<Visit>().into_iter().for_each(|visit| visit.close().wait());
}
