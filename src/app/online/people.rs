//! The people at this machine: what they are called, and what each plays with.

use crate::{
    bomber::{
        arena::MAX_SEATS,
        play::{Character, SeatDevices, SeatLook},
    },
    net::{Person, Visit},
    play::Device,
    shell::prelude::*,
};

/// Of each person after the first, who has all the rest.
#[derive(Resource, Clone, Default, Deref, DerefMut)]
pub struct ExtraDevices(Vec<Device>);

pub fn title(Person { name, character, .. }: Person, words: &Words) -> String {
    SeatLook { character, name, hands: None }.title(words)
}

impl ExtraDevices {
    pub fn of(&self, person: usize) -> SeatDevices {
        person
            .checked_sub(1)
            .and_then(|index| self.get(index))
            .map_or(SeatDevices::Everything, |&device| SeatDevices::One(device))
    }

    /// The gamepad that was plugged in last comes first, since the first person may hold an earlier one.
    pub fn next_free(&self, after: Option<Device>, connected: &[Device]) -> Option<Device> {
        let pads: Vec<Device> = Device::all().filter(|device| matches!(device, Device::Pad(_))).collect();
        let mut order = pads.into_iter().rev().chain([Device::KeysRight, Device::Mouse]);
        if after.is_some() {
            order.find(|&device| Some(device) == after);
        }
        order.find(|device| connected.contains(device) && !self.contains(device))
    }

    pub fn add_person(&mut self, visit: &mut Visit, device: Device) {
        let mut party = visit.guest.party().clone();
        if party.others.len() + 1 < MAX_SEATS {
            party.others.push(Person { name: None, character: Character::nth(party.others.len() + 1), ..party.first });
            party.only_watches = false;
            visit.guest.set_party(party);
            self.push(device);
        }
    }
}

/// One who comes back is told of the people whom this machine had, but not of their devices.
pub fn fit_devices(visit: Res<Visit>, connected: Query<&Device>, mut devices: ResMut<ExtraDevices>) {
    let (connected, others): (Vec<Device>, _) = (connected.iter().copied().collect(), visit.guest.party().others.len());
    devices.truncate(others);
    while devices.len() < others {
        let unplugged = || devices.next_free(None, &Device::all().collect::<Vec<_>>());
        let Some(device) = devices.next_free(None, &connected).or_else(unplugged) else { return };
        devices.push(device);
    }
}
