//! Who sits in each seat, as far as the window cares: a character, and for a person their device.

use bevy_egui::egui::Color32;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::{
    bomber::{game::Controller, sim::bodies::Team},
    shell::{art::Picture, controls::Device, settings::Settings, widgets::Gui, words::say},
};

pub const TEAMS: u8 = 4;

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

/// The frames of a character's sheet. Each standing pose is followed by its two steps.
#[derive(Clone, Copy, Debug)]
pub enum Pose {
    Front = 0,
    Back = 3,
    Side = 6,
    Out = 9,
    Victory = 10,
}

impl Character {
    pub fn picture(self, pose: Pose) -> Picture {
        Picture::of("bomber/characters", self).frame(pose as u8)
    }

    /// Light enough to be read as text on a panel.
    pub fn colour(self) -> Color32 {
        let [red, green, blue] = match self {
            Self::Ember => [0xff, 0x70, 0x58],
            Self::Tide => [0x62, 0xa6, 0xff],
            Self::Moss => [0x62, 0xd4, 0x70],
            Self::Sunny => [0xff, 0xd2, 0x3e],
            Self::Plum => [0xbb, 0x8a, 0xfa],
            Self::Blossom => [0xff, 0x9c, 0xcc],
            Self::Frost => [0xe6, 0xf6, 0xff],
            Self::Soot => [0xa9, 0xaf, 0xc4],
        };
        Color32::from_rgb(red, green, blue)
    }
}

pub fn team_colour(team: Team, settings: &Settings) -> Color32 {
    settings.palette().teams[usize::from(team.0 % TEAMS)]
}

pub fn team_name(team: Team, gui: &Gui) -> String {
    say!(gui.words, gui.settings.palette().team_names, team = team.0 % TEAMS)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Hands {
    /// A lone player has every device at once.
    Everything,
    One(Device),
}

impl Hands {
    pub fn hold(self, device: Device) -> bool {
        self == Self::Everything || self == Self::One(device)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatLook {
    pub character: Character,
    /// A bot has none.
    pub hands: Option<Hands>,
}

impl SeatLook {
    /// Gives the people the devices in order, unless there is only one person.
    pub fn seat_all(seats: &[(Controller, Character)], devices: impl IntoIterator<Item = Device>) -> Vec<Self> {
        let is_lone = seats.iter().filter(|&&(controller, _)| controller == Controller::Human).count() == 1;
        let mut devices = devices.into_iter();
        let seat = |&(controller, character): &(Controller, Character)| {
            let hands = match controller {
                Controller::Human if is_lone => Some(Hands::Everything),
                Controller::Human => devices.next().map(Hands::One),
                Controller::Bot(_) | Controller::Outside(_) => None,
            };
            Self { character, hands }
        };
        seats.iter().map(seat).collect()
    }
}
