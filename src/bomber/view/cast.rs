//! How characters, teams, curses and modes look.

use super::prelude::*;
use crate::bomber::sim::items::skull::Curse;

pub const TEAMS: u8 = 4;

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

impl SeatLook {
    /// The name that a person gave it, or else its character's.
    pub fn title(self, words: &Words) -> String {
        self.name.map_or_else(|| words.of("character", self.character), String::from)
    }
}

/// A team's in a round of teams, and otherwise the character's.
pub fn side_colour(character: Character, team: Option<Team>, settings: &Settings) -> Color32 {
    team.map_or(character.colour(), |team| team_colour(team, settings))
}

pub fn curse_picture(curse: Curse) -> Picture {
    Picture::named("bomber/curses").frame(curse as u8)
}

/// The name of a battle's sprite and messages.
pub fn mode_key(mode: Option<BattleMode>) -> &'static str {
    mode.map_or("survival", Into::into)
}
