//! Seats played by a user's own program; `docs/bots.md` has the protocol. This is the one part of a
//! game that depends on the clock. Only the command line makes [`Programs`], so no file can start one.

mod process;
mod protocol;

use std::{
    sync::{Arc, OnceLock},
    time::Duration,
};

use bevy::prelude::*;
pub use process::Forfeit;
pub use protocol::read_intent;

use self::{process::Process, protocol::State};
use super::{
    ai::{forecast::Forecast, survey::Surveyor},
    sim::prelude::*,
};

/// In a window, a frame waits no longer than this for a reply; a later one counts in a later tick.
const FRAME_WAIT: Duration = Duration::from_millis(2);

/// A command, and why it is out of the match if it is.
#[derive(Debug)]
pub struct Program {
    pub command: String,
    pub forfeit: OnceLock<Forfeit>,
}

/// The programs of a match, shared by all its rounds.
#[derive(Resource, Clone, Debug, Default)]
pub struct Programs {
    pub list: Vec<Arc<Program>>,
    /// Whether the game waits for every reply, as it does without a window.
    pub lockstep: bool,
}

/// An index into [`Programs`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct ProgramId(pub usize);

impl Programs {
    pub fn add(&mut self, command: &str) -> ProgramId {
        self.list.push(Arc::new(Program { command: command.to_owned(), forfeit: OnceLock::new() }));
        ProgramId(self.list.len() - 1)
    }
}

/// A player whose intents come from a program. Its process ends when this is dropped.
#[derive(Component)]
pub struct ProgramSeat {
    program: ProgramId,
    process: Option<Process>,
}

impl ProgramSeat {
    pub fn new(program: ProgramId) -> Self {
        Self { program, process: None }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Programs>().add_systems(GameTick, consult.in_set(TickSet::Decide));
}

fn consult(
    programs: Res<Programs>,
    surveyor: Surveyor,
    mut seats: Query<(&Id, &Player, &mut ProgramSeat, &mut Intent), Without<Dead>>,
) {
    if seats.is_empty() {
        return;
    }
    let survey = surveyor.survey();
    let forecast = Forecast::of(&survey);
    for (_, player, mut outsider, mut intent) in seats.iter_mut().sort::<&Id>() {
        let program = &programs.list[outsider.program.0];
        let held = Intent::walking(intent.walk);
        let mut exchange = || {
            let process = match &mut outsider.process {
                Some(process) => process,
                none => none.insert(Process::start(&program.command)?),
            };
            process.ask(|| State::of(&survey, &forecast, player.seat).to_line());
            process
                .reply((!programs.lockstep).then_some(FRAME_WAIT))?
                .map_or(Ok(held), |line| protocol::read_intent(&line))
        };
        let answer = program.forfeit.get().cloned().map_or_else(&mut exchange, Err);
        *intent = answer.unwrap_or_else(|forfeit| {
            program.forfeit.get_or_init(|| forfeit);
            outsider.process = None;
            Intent { resigns: true, ..default() }
        });
    }
}
