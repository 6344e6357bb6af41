//! How long a bot has fought in this round. Two careful players can spar until sudden death, which is near to a toss of a coin,
//! so the longer it has fought, the more it risks for a kill.

use serde::{Deserialize, Serialize};

use crate::bomber::sim::prelude::*;

const GRACE: Ticks = Ticks::from_seconds(15);
/// After the grace, until it dares all that it ever will.
const RISE: Ticks = Ticks::from_seconds(45);

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Daring {
    fought: Ticks,
    /// When it last searched, if that was in a fight.
    fighting_at: Option<Tick>,
}

impl Daring {
    /// At a search that is made now.
    pub fn after(self, is_fight: bool, now: Tick) -> Self {
        let since = self.fighting_at.map_or(Ticks(0), |then| now - then);
        Self { fought: Ticks(self.fought.0 + since.0), fighting_at: is_fight.then_some(now) }
    }

    pub fn percent(self) -> i32 {
        (100 * self.fought.0.saturating_sub(GRACE.0) / RISE.0).min(100) as i32
    }
}
