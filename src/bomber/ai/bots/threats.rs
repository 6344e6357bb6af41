//! The worst that the others might do next: each threat is the outlook after one of them has done it.

use super::belief::Belief;
use crate::bomber::{
    ai::{
        freedom::Outlook,
        survey::{SeenBody, SeenBomb},
    },
    sim::prelude::*,
};

/// The time in which the owner of a remote bomb can get clear of it and press the button.
const REMOTE_FUSE: Ticks = Ticks(32);

/// A rival whose bomb goes off within this time is as good as armed.
const SOON: Ticks = Ticks(55);

/// How soon a bomb of this player's can go off.
pub fn quickest_fuse(powers: &Powers, cursed: Option<&Cursed>, tuning: &Tuning) -> Ticks {
    let fuse = Fuse::of_player(Tick::START, powers, cursed, tuning);
    if fuse.awaits_remote() { REMOTE_FUSE } else { fuse.due - Tick::START }
}

/// For every walk of up to `steps` cells by the rival, a trail of as many bombs as it has.
pub fn bomb_trails<'a>(
    belief: &Belief,
    outlook: &Outlook<'a>,
    rival: &SeenBody,
    steps: usize,
    threats: &mut Vec<Outlook<'a>>,
) {
    let (survey, Some((player, powers))) = (&belief.survey, rival.player) else { return };
    let (bombs, fuse) =
        (belief.bombs_in_hand(rival, survey.now + SOON), quickest_fuse(&powers, rival.cursed.as_ref(), &survey.tuning));
    let mut walks: Vec<Vec<(Cell, Tick)>> =
        if bombs > 0 { vec![vec![(rival.cell(), survey.now + Ticks(1))]] } else { Vec::new() };
    while let Some(walk) = walks.pop() {
        let mut threat = outlook.clone();
        for &(cell, laid) in walk.iter().rev().filter(|&&(cell, _)| survey.bomb_at(cell).is_none()).take(bombs) {
            threat.imagine(cell, Bomb::laid_by(player, &powers), laid, fuse);
        }
        threats.push(threat);
        let (cell, entered) = walk[walk.len() - 1];
        for heading in Direction::ALL.into_iter().filter(|_| walk.len() <= steps) {
            let next = cell.step(heading);
            let distance = if walk.len() == 1 { CELL / 2 - rival.position.past_centre(heading) } else { CELL };
            if survey.is_walkable(next, false) && walk.iter().all(|&(been, _)| been != next) {
                walks.push([&walk[..], &[(next, entered + rival.legs.speed.time_for(distance))]].concat());
            }
        }
    }
}

/// What follows if the rival kicks a bomb, or sets off its remote ones.
pub fn tricks(belief: &Belief, rival: &SeenBody) -> Vec<Belief> {
    let mut changes: Vec<Vec<SeenBomb>> =
        Direction::ALL.into_iter().filter_map(|heading| Some(vec![belief.kicked(rival, heading)?])).collect();
    let theirs = belief.remotes.iter().filter(|seen| seen.bomb.owner == rival.player.map(|(player, _)| player));
    // Late enough that stepping into the blast counts as well as staying in it.
    let due = belief.survey.now + belief.me.legs.speed.time_for(CELL);
    changes.push(theirs.map(|&seen| SeenBomb { fuse: Fuse { due, ..seen.fuse }, ..seen }).collect());
    changes.into_iter().filter(|changed| !changed.is_empty()).map(|changed| belief.with_bombs(changed)).collect()
}
