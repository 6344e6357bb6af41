//! What the window opens on.

use crate::{
    bomber::{outside::Programs, play::MatchPlan},
    drops::{pack::Pack, sim::Setup},
    net::VisitPlan,
    replay::Replay,
};

#[derive(Clone, Debug)]
pub enum Launch {
    Menu,
    Bomber(Box<MatchPlan>, Programs),
    Drops(Setup),
    Pack(Pack),
    Replay(Box<Replay>),
    Room(Box<VisitPlan>),
}
