//! Asks each program for its player's intent, and tells it how the round ended.

use std::{cell::LazyCell, sync::Arc, time::Duration};

use bevy::prelude::*;

use super::{
    Forfeit, Program, ProgramId, Programs,
    process::Process,
    protocol::{ending::Ending, line, rules::Rules, state::State},
};
use crate::bomber::{
    ai::{forecast::Forecast, survey::Surveyor},
    sim::prelude::*,
};

/// In a window, a frame waits no longer than this for a reply; a later one counts in a later tick.
const FRAME_WAIT: Duration = Duration::from_millis(2);

/// A player whose intents come from a program.
#[derive(Component)]
pub struct ProgramSeat {
    id: ProgramId,
    running: Option<(Arc<Program>, Process)>,
    last_asked: Option<Tick>,
    knows_rules: bool,
}

impl ProgramSeat {
    pub fn new(id: ProgramId) -> Self {
        Self { id, running: None, last_asked: None, knows_rules: false }
    }

    /// `question` is told whether to include the rules.
    fn exchange(
        &mut self,
        programs: &Programs,
        now: Tick,
        question: impl FnOnce(bool) -> String,
    ) -> Result<Option<Intent>, Forfeit> {
        let program = &programs.list[self.id.0];
        if let Some(forfeit) = program.forfeit.get() {
            return Err(forfeit.clone());
        }
        let (_, process) = match &mut self.running {
            Some(running) => running,
            none => none.insert((program.clone(), program.process_for_a_round()?)),
        };
        let wants = process.wants();
        if self.last_asked.is_none_or(|last| now.0.abs_diff(last.0) >= wants.every.0) {
            process.ask(|| {
                self.last_asked = Some(now);
                question(wants.rules && !std::mem::replace(&mut self.knows_rules, true))
            });
        }
        process.reply((!programs.lockstep).then_some(FRAME_WAIT))
    }
}

/// For a round that is left before its end.
impl Drop for ProgramSeat {
    fn drop(&mut self) {
        if let Some((program, process)) = self.running.take() {
            program.take_back(process, false);
        }
    }
}

pub fn consult(
    programs: Res<Programs>,
    surveyor: Surveyor,
    everyone: Query<&Player>,
    mut seats: Query<(&Id, &Player, &mut ProgramSeat, &mut Intent), Without<Dead>>,
) {
    let survey = LazyCell::new(|| surveyor.survey());
    let forecast = LazyCell::new(|| Forecast::of(&survey));
    let rules = || {
        let players = everyone.iter().sort_by_key::<&Player, _>(|player| player.seat);
        Rules::of(&survey, players.map(|player| player.team).collect(), surveyor.all_closings())
    };
    for (_, player, mut seat, mut intent) in seats.iter_mut().sort::<&Id>() {
        let question = |has_rules: bool| line(&State::of(&survey, &forecast, player.seat, has_rules.then(rules)));
        *intent = match seat.exchange(&programs, surveyor.clock.now, question) {
            Ok(reply) => reply.unwrap_or(Intent::walking(intent.walk)),
            Err(forfeit) => {
                programs.list[seat.id.0].forfeit.get_or_init(|| forfeit);
                seat.running = None;
                Intent { resigns: true, ..default() }
            }
        };
    }
}

pub fn dismiss(
    programs: Res<Programs>,
    round: Res<Round>,
    mut seats: Query<(&Player, &mut ProgramSeat, Option<&Dead>)>,
) {
    let Phase::Over { outcome, since } = round.phase else { return };
    for (&player, mut seat, dead) in &mut seats {
        let Some((program, process)) = seat.running.take() else { continue };
        if process.wants().outcome {
            process.tell(line(&Ending::of(outcome, since, player, dead)));
        }
        program.take_back(process, programs.lockstep);
    }
}
