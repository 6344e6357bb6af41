//! Who is in a room, as every member sees it.

use serde::{Deserialize, Serialize};

use super::{ChatLine, Entry, Holder, Obstacle, PeerId, Secret, Slot};
use crate::{
    bomber::{arena::MAX_SEATS, play::Character, sim::bodies::Team},
    play::PlayerName,
};

/// The host may always watch, beside these.
pub const MOST_SPECTATORS: usize = 8;
pub(super) const MOST_MEMBERS: usize = MAX_SEATS + MOST_SPECTATORS + 1;
pub(super) const CHAT_LINES: usize = 8;
pub(super) const MOST_KNOCKS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MemberId(pub u32);

impl MemberId {
    pub const HOST: Self = Self(0);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub name: Option<PlayerName>,
    /// If someone in an earlier seat has it, they play as the next that is free.
    pub character: Character,
    pub team: Team,
}

impl Default for Person {
    fn default() -> Self {
        Self { name: None, character: Character::Ember, team: Team(0) }
    }
}

/// The people at one machine.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Party {
    pub first: Person,
    pub others: Vec<Person>,
    pub only_watches: bool,
}

impl Party {
    pub fn people(&self) -> impl Iterator<Item = Person> {
        [self.first].into_iter().chain(self.others.iter().copied())
    }

    pub fn person_mut(&mut self, index: usize) -> Option<&mut Person> {
        [&mut self.first].into_iter().chain(&mut self.others).nth(index)
    }

    pub(super) fn seats_wanted(&self) -> usize {
        if self.only_watches { 0 } else { 1 + self.others.len() }
    }

    pub(super) fn is_sound(&self) -> bool {
        self.others.len() < MAX_SEATS
    }
}

/// One machine.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub party: Party,
    /// So many of its people have a seat in the next match.
    pub seats: usize,
    pub is_ready: bool,
    pub is_away: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomState {
    /// In the order in which they came.
    pub members: Vec<Member>,
    pub slots: Vec<Slot>,
    /// Of the invite that is good now.
    pub secret: Secret,
    pub is_locked: bool,
    pub is_playing: bool,
    /// What keeps the next match from starting.
    pub obstacle: Option<Obstacle>,
    /// The last lines, and how many there have been.
    pub chat: Vec<(Person, ChatLine)>,
    pub lines_said: u32,
    /// Those who ask to be let in. Only the host sees them.
    pub knocks: Vec<(PeerId, Person)>,
}

impl RoomState {
    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn lineup(&self) -> Vec<Option<Entry>> {
        lineup(&self.slots, self.members.iter())
    }

    pub(super) fn is_sound(&self) -> bool {
        self.members.len() <= MOST_MEMBERS
            && self.members.iter().all(|member| member.party.is_sound())
            && self.slots.len() <= MAX_SEATS
            && self.chat.len() <= CHAT_LINES
            && self.knocks.len() <= MOST_KNOCKS
    }
}

/// Who has each slot. People fill the open ones in order, and choose their characters before the bots.
pub(super) fn lineup<'a>(slots: &[Slot], members: impl Iterator<Item = &'a Member>) -> Vec<Option<Entry>> {
    let mut people = members.flat_map(|member| {
        let entry = |(index, person)| Entry { holder: Holder::Member(member.id, index), person };
        member.party.people().take(member.seats).enumerate().map(entry)
    });
    let fill = |(index, &slot): (usize, &Slot)| {
        let machine =
            |holder, team| Entry { holder, person: Person { name: None, character: Character::nth(index), team } };
        match slot {
            Slot::Open => people.next(),
            Slot::Bot(level, team) => Some(machine(Holder::Bot(level), team)),
            Slot::Program => Some(machine(Holder::Program, Team(index as u8))),
        }
    };
    let mut entries: Vec<Option<Entry>> = slots.iter().enumerate().map(fill).collect();
    let mut choosers: Vec<&mut Entry> = entries.iter_mut().flatten().collect();
    choosers.sort_by_key(|entry| entry.member().is_none());
    let mut taken = Vec::new();
    for Entry { person, .. } in choosers {
        person.character = person.character.or_next_free(&taken);
        taken.push(person.character);
    }
    entries
}
