//! The members of a room as the host keeps them: who is there, who is ready, and who has a seat.

use std::time::Duration;

use bevy::prelude::{Deref, DerefMut};

use super::{
    PeerId,
    link::{Link, Outbox},
};
use crate::net::{Entry, MOST_SPECTATORS, Member, MemberId, Notice, Party, SILENCE, Secret, Slot, room};

/// Outside a match, one who has lost their connection keeps their place for this long.
const PLACE_KEPT: Duration = Duration::from_secs(60);

pub struct Attendee {
    pub member: Member,
    pub pass: Secret,
    pub link: Option<Link>,
    pub heard: Duration,
}

#[derive(Default, Deref, DerefMut)]
pub struct Members {
    #[deref]
    list: Vec<Attendee>,
    guests_admitted: u32,
}

impl Members {
    pub fn get(&mut self, id: MemberId) -> Option<&mut Attendee> {
        self.iter_mut().find(|attendee| attendee.member.id == id)
    }

    pub fn at_peer(&mut self, peer: PeerId) -> Option<&mut Attendee> {
        self.iter_mut().find(|attendee| attendee.link.as_ref().is_some_and(|link| link.peer == peer))
    }

    pub fn link_of(&mut self, id: MemberId) -> Option<&mut Link> {
        self.get(id)?.link.as_mut()
    }

    pub fn links(&mut self) -> impl Iterator<Item = (MemberId, &mut Link)> {
        self.iter_mut().filter_map(|attendee| Some((attendee.member.id, attendee.link.as_mut()?)))
    }

    pub fn tell_all(&mut self, notice: &Notice, outbox: &mut Outbox) {
        let packet = notice.encode();
        self.links().for_each(|(_, link)| outbox.send(link.peer, packet.clone()));
    }

    pub fn has_host(&self) -> bool {
        self.first().is_some_and(|attendee| attendee.member.id == MemberId::HOST)
    }

    pub fn has_room_for(&self, party: &Party, open_slots: usize) -> bool {
        let members = || self.iter().map(|attendee| &attendee.member);
        let has_seat = party.seats_wanted() > 0 && members().map(|member| member.seats).sum::<usize>() < open_slots;
        let spectators = members().filter(|member| member.seats == 0 && member.id != MemberId::HOST).count();
        self.len() < room::MOST_MEMBERS && (has_seat || spectators < MOST_SPECTATORS)
    }

    /// The host's own player comes first, whenever it arrives.
    pub fn add(&mut self, is_host: bool, party: Party, now: Duration) -> MemberId {
        self.guests_admitted += u32::from(!is_host);
        let (id, place) = if is_host { (MemberId::HOST, 0) } else { (MemberId(self.guests_admitted), self.len()) };
        let member = Member { id, party, seats: 0, is_ready: false, is_away: false };
        self.insert(place, Attendee { member, pass: Secret::fresh(), link: None, heard: now });
        id
    }

    pub fn remove(&mut self, id: MemberId) -> Option<Attendee> {
        self.list.extract_if(.., |attendee| attendee.member.id == id).next()
    }

    pub fn is_present(&self, id: MemberId) -> bool {
        self.iter().any(|attendee| attendee.member.id == id && !attendee.member.is_away)
    }

    /// Whether none of these is there and not ready.
    pub fn are_ready(&self, mut ids: impl Iterator<Item = MemberId>) -> bool {
        ids.all(|id| self.iter().all(|Attendee { member, .. }| member.id != id || member.is_ready || member.is_away))
    }

    pub fn unready(&mut self) {
        self.iter_mut().for_each(|attendee| attendee.member.is_ready = false);
    }

    pub fn note_absences(&mut self, now: Duration, is_playing: bool) {
        self.retain(|attendee| is_playing || attendee.link.is_some() || now < attendee.heard + PLACE_KEPT);
        for Attendee { member, link, heard, .. } in self.iter_mut() {
            member.is_away = link.is_none() || now >= *heard + SILENCE;
        }
    }

    /// Those who have seats keep them, and free ones go to those who came first.
    pub fn give_seats(&mut self, open_slots: usize) {
        let mut free = open_slots;
        for Attendee { member, .. } in self.iter_mut() {
            member.seats = member.seats.min(member.party.seats_wanted()).min(free);
            free -= member.seats;
        }
        for Attendee { member, .. } in self.iter_mut() {
            let more = (member.party.seats_wanted() - member.seats).min(free);
            member.seats += more;
            free -= more;
        }
    }

    pub fn lineup(&self, slots: &[Slot]) -> Vec<Option<Entry>> {
        room::lineup(slots, self.iter().map(|attendee| &attendee.member))
    }
}
