//! The last seconds of sudden death, when steel will reach everyone and whoever dies last wins.
//! Cells close a quarter of a second apart, finer than bitboards can tell, so this uses timed routes.

use super::{
    Aim, Bot,
    belief::{Belief, Deed},
};
use crate::bomber::{
    ai::survey::SeenBody,
    sim::time::{Tick, Ticks},
};

/// Whether every cell that is left will soon be steel.
pub fn has_begun(belief: &Belief) -> bool {
    belief.survey.last_cells().is_some_and(|cells| cells <= belief.survey.closings.len())
}

/// Makes for the cell that lasts longest, and shuts the others out of it if a bomb can.
pub fn think(belief: &Belief, bot: &mut Bot) -> Option<Deed> {
    let lasts = |belief: &Belief, body: &SeenBody| belief.explore(body, Ticks(0), false).last_resort().gap.end;
    let prospects = |belief: &Belief| {
        let (mine, theirs) = (lasts(belief, &belief.me), belief.opponents().map(|rival| lasts(belief, rival)).max());
        (mine.cmp(&theirs.unwrap_or(Tick::START)), mine)
    };
    // Sharing the last cell is a sure draw, so a bomb that starts the race again is worth laying.
    let is_sharing = belief.opponents().any(|rival| rival.cell() == belief.me.cell());
    let mut best = (prospects(belief), None, belief.clone());
    for (deed, after) in
        [Deed::Bomb, Deed::Detonate, Deed::Throw].into_iter().filter_map(|deed| Some((deed, belief.after(deed)?)))
    {
        let outlook = prospects(&after);
        if outlook > best.0 || (is_sharing && deed == Deed::Bomb && outlook.0 == best.0.0) {
            best = (outlook, Some(deed), after);
        }
    }
    let (_, deed, after) = best;
    let reach = after.explore(&after.me, Ticks(0), false);
    bot.aim = Aim::Dodge;
    bot.route = reach.route_to(reach.last_resort());
    bot.thinks = belief.survey.now + Ticks(2);
    deed
}
