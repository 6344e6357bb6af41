//! `room join`

use std::path::Path;

use super::{
    arguments::seat_players,
    output::{Failure, Format},
    room::RoomArguments,
};
use crate::{
    net::{Invite, Role, VisitPlan},
    platform::exists,
    store::{printable, read_text_file},
};

/// Play or watch in someone's room, until it closes
#[derive(clap::Args)]
pub struct Command {
    /// The link, its text, or a file that holds either
    invite: String,
    /// One of human, idle, random, easy, normal, hard, expert, master and exec:COMMAND [default: only watch]
    #[arg(long, value_name = "P")]
    player: Option<String>,
    #[command(flatten)]
    room: RoomArguments,
}

impl Command {
    pub fn run(self, format: Format) -> Result<(), Failure> {
        let named = |refusal: Failure| Failure::BadInput(refusal.to_string().replacen("--players", "--player", 1));
        let (controllers, programs) = seat_players(self.player.as_slice()).map_err(named)?;
        let plan = VisitPlan {
            role: Role::Guest(self.invite()?),
            reach: self.room.reach()?,
            player: controllers.first().copied(),
            programs,
            invite_file: None,
        };
        self.room.run(plan, format)
    }

    fn invite(&self) -> Result<Invite, Failure> {
        let path = Path::new(&self.invite);
        if !exists(path) {
            return self
                .invite
                .parse()
                .map_err(|error| Failure::BadInput(format!("INVITE: no such file, and {error}")));
        }
        let refuse = |cause: String| Failure::BadInput(printable(&format!("{}: {cause}", path.display())));
        let text = read_text_file(path).map_err(|error| refuse(error.to_string()))?;
        text.parse::<Invite>().map_err(|error| refuse(error.to_string()))
    }
}
