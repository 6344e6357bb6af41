//! `room host`

use std::path::PathBuf;

use super::{
    arguments::{check_output, check_seats, seat_players},
    output::{Failure, Format},
    room::RoomArguments,
};
use crate::{
    bomber::{
        arena::{GENERATED, open_arena},
        play::{ArenaChoice, BattleOptions, Controller},
        sim::bodies::Team,
    },
    net::{GameChoice, Invite, LONGEST_MATCH, Offer, Role, Slot, VisitPlan},
    store::read_text_file,
};

/// The lobby shows no more.
const MOST_WINS_SHOWN: u16 = 9;

/// Open a room, and play one match in it as soon as its seats are taken
#[derive(clap::Args)]
pub struct Command {
    /// Two to eight of guest, human, idle, random, easy, normal, hard, expert, master and exec:COMMAND
    #[arg(long, required = true, value_delimiter = ',', value_name = "A,B,…")]
    players: Vec<String>,
    /// A built-in name or a file; random is a new arena every round
    #[arg(long, default_value = "classic")]
    arena: PathBuf,
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u16).range(1..=i64::from(LONGEST_MATCH)))]
    rounds: u16,
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Write the invite to this file, once the room is open
    #[arg(long, value_name = "FILE")]
    invite_file: PathBuf,
    #[command(flatten)]
    room: RoomArguments,
}

impl Command {
    pub fn run(self, format: Format) -> Result<(), Failure> {
        let is_guest = |name: &&String| name.trim().eq_ignore_ascii_case("guest");
        let here: Vec<String> = self.players.iter().filter(|name| !is_guest(name)).cloned().collect();
        let (controllers, programs) =
            seat_players(&here).map_err(|refusal| Failure::BadInput(format!("{refusal}, or guest")))?;
        let people = controllers.iter().filter(|&&controller| controller == Controller::Human).count();
        if people > 1 {
            return Err(Failure::BadInput(
                "--players: one human at most; more can sit down in the room's page".to_owned(),
            ));
        }
        let arena = open_arena(&self.arena, self.seed)?;
        check_seats(self.players.len(), 2, &arena)?;
        let is_invite = |_| read_text_file(&self.invite_file).is_ok_and(|text| text.parse::<Invite>().is_ok());
        check_output(&self.invite_file, "an invite", is_invite)?;

        let mut controllers = controllers.into_iter();
        let slot = |(seat, name)| match (!is_guest(&name)).then(|| controllers.next()).flatten() {
            None | Some(Controller::Human) => Slot::Open,
            Some(Controller::Bot(level)) => Slot::Bot(level, Team(seat)),
            Some(Controller::Outside(_)) => Slot::Program,
        };
        let slots = (0..).zip(&self.players).map(slot).collect();
        let arena = if self.arena.as_os_str() == GENERATED {
            ArenaChoice::Generated
        } else {
            ArenaChoice::Fixed(Box::new(arena))
        };
        let options = BattleOptions {
            rounds: Some(self.rounds),
            wins: self.rounds.min(MOST_WINS_SHOWN) as u8,
            ..Default::default()
        };
        let offer =
            Offer { game: GameChoice::Battle { arena, options, has_teams: false }, slots, starts_when_full: true };
        let plan = VisitPlan {
            role: Role::Host { offer, seed: self.seed },
            reach: self.room.reach()?,
            player: (people > 0).then_some(Controller::Human),
            programs,
            invite_file: Some(self.invite_file),
        };
        self.room.run(plan, format)
    }
}
