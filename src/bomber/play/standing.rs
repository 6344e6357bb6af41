//! A match as its host tells it to a guest.

use serde::{Deserialize, Serialize};

use super::{ArenaChoice, Controller, MatchPlan, RoundConfig, RoundRecord, Tally};

/// What lasts from round to round.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Standing {
    pub plan: MatchPlan,
    pub tallies: Vec<Tally>,
    pub finished: Vec<RoundRecord>,
}

/// The part that this machine has in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attendance {
    Offline,
    Seated,
    Watching,
}

impl Standing {
    /// With the one arena that is being played, and no earlier rounds.
    pub(super) fn for_guests(mut plan: MatchPlan, tallies: Vec<Tally>, config: &RoundConfig) -> Self {
        match &mut plan {
            MatchPlan::Battle { arena, players, .. } => {
                *arena = ArenaChoice::Fixed(Box::new(config.setup.arena.clone()));
                players.iter_mut().for_each(|(controller, _)| *controller = controller.without_program());
            }
            MatchPlan::Hunt { players, .. } => players.iter_mut().for_each(|player| *player = player.without_program()),
            _ => {}
        }
        Self { plan, tallies, finished: Vec::new() }
    }

    /// For one from the network.
    pub fn is_sound(&self, seats: usize) -> bool {
        self.plan.goes_on()
            && self.plan.controllers().len() == seats
            && self.plan.is_playable()
            && self.tallies.len() == seats
            && self.tallies.iter().all(Tally::is_plausible)
    }
}

impl Controller {
    /// To a guest, the host's program is one more player who is elsewhere.
    fn without_program(self) -> Self {
        if let Self::Outside(_) = self { Self::Human } else { self }
    }
}

impl RoundConfig {
    pub fn without_programs(self) -> Self {
        Self { controllers: self.controllers.into_iter().map(Controller::without_program).collect(), ..self }
    }
}
