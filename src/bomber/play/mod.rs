//! Bomber being played, with no window: rounds with their players, matches, the campaign, and their records.

mod campaign;
mod config;
mod game;
mod input_log;
mod matches;
mod plan;
mod prediction;
mod record;
mod records;
mod rewatch;
mod script;
mod seats;
mod standing;
mod tally;
mod track;

pub use campaign::{CampaignRun, CampaignStep, Progress, STAGES, Stage, StageReport, bounty};
pub use config::{Controller, RoundConfig, UnknownPlayer};
pub use game::{Game, Inputs, SavedGame, advance, player_bodies, plugin};
pub use input_log::InputLog;
pub use matches::{Ending, Match};
pub use plan::{ArenaChoice, BattleOptions, HUNT_CHASERS, MatchPlan};
pub use prediction::Prediction;
pub use record::{MAX_ROUNDS, RoundRecord, SaveInfo, SavedMatch};
pub use records::BomberRecords;
pub use rewatch::Rewatch;
pub use script::{BlastMark, RoundScript};
pub use seats::{Character, SeatDevices, SeatLook};
pub use standing::{Attendance, Standing};
pub use tally::Tally;
