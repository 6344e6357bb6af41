//! What the view's files are written with: the shell, the game's words, and a match's.

pub(crate) use crate::{
    bomber::{
        ai::{
            bots::Level,
            forecast::Forecast,
            survey::{Survey, Surveyor},
        },
        arena::{Symbol, Theme},
        play::{Character, Controller, Match, MatchPlan, RoundConfig, RoundScript, SeatDevices, SeatLook},
        sim::prelude::*,
    },
    play::{Device, Playback},
    shell::prelude::*,
};
