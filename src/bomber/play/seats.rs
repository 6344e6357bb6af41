//! Who sits in each seat, beyond what the rules know: a character, and for a person their device.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::config::Controller;
use crate::play::{Device, PlayerName};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Character {
    Ember,
    Tide,
    Moss,
    Sunny,
    Plum,
    Blossom,
    Frost,
    Soot,
}

impl Character {
    /// Round and round.
    pub fn nth(index: usize) -> Self {
        Self::VARIANTS[index % Self::VARIANTS.len()]
    }

    pub fn or_next_free(self, taken: &[Self]) -> Self {
        (0..Self::VARIANTS.len())
            .map(|later| Self::nth(self as usize + later))
            .find(|other| !taken.contains(other))
            .unwrap_or(self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SeatDevices {
    /// A player who began alone has every device that no other seat has.
    Everything,
    One(Device),
}

impl SeatDevices {
    /// Which of the seats' devices a device counts for.
    pub fn holder_of(device: Device, seats: &[Self]) -> Self {
        if seats.contains(&Self::One(device)) { Self::One(device) } else { Self::Everything }
    }

    pub fn hold(self, device: Device) -> bool {
        self == Self::Everything || self == Self::One(device)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatLook {
    pub character: Character,
    /// A bot has none.
    #[serde(rename = "hands")]
    pub hands: Option<SeatDevices>,
    /// Without one, the seat goes by its character.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<PlayerName>,
}

impl SeatLook {
    /// Characters in order; people get the keyboard's halves, the mouse, and then the gamepads.
    pub fn defaults(controllers: &[Controller]) -> Vec<Self> {
        let seats: Vec<_> = controllers.iter().copied().zip(Character::VARIANTS.iter().copied()).collect();
        Self::seat_all(&seats, Device::all())
    }

    /// Gives the people the devices in order, unless there is only one person.
    pub fn seat_all(seats: &[(Controller, Character)], devices: impl IntoIterator<Item = Device>) -> Vec<Self> {
        let is_lone = seats.iter().filter(|&&(controller, _)| controller == Controller::Human).count() == 1;
        let mut devices = devices.into_iter();
        let seat = |&(controller, character): &(Controller, Character)| {
            let hands = match controller {
                Controller::Human if is_lone => Some(SeatDevices::Everything),
                Controller::Human => devices.next().map(SeatDevices::One),
                Controller::Bot(_) | Controller::Outside(_) => None,
            };
            Self { character, hands, name: None }
        };
        seats.iter().map(seat).collect()
    }
}
