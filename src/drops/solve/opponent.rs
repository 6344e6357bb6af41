//! The computer's side in Versus: the greedy score, or an alpha-beta search for the lead in bursts.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use strum::{IntoStaticStr, VariantArray};

use super::{Scores, search::Work};
use crate::{
    drops::{
        board::{Board, Outline, Packed, Rules},
        sim::{Cascade, Duel, Game},
    },
    ecs::Dice,
    grid::{Bits, Cell, CellSet, SmallBits},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, IntoStaticStr, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Opponent {
    /// Takes the highest greedy score.
    Greedy,
    /// Weighs each click against your best reply.
    Careful,
    /// Looks as many turns ahead as it can.
    Master,
}

/// For one of the master's turns: about a tenth of a second.
const MASTERS_WORK: Work = Work(12_000_000);
const BEYOND_ANY_LEAD: i32 = 1_000_000;

/// One turn to think about.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct VersusTurn {
    pub board: Board,
    pub rules: Rules,
    /// For both sides together, this one included.
    pub turns_left: u32,
    /// Chooses among clicks that seem equally good.
    pub seed: u64,
}

impl VersusTurn {
    /// The game must be a match of Versus.
    pub fn of(game: &mut Game, seed: u64) -> Self {
        let (rules, turns_left) = (game.world.resource::<Cascade>().rules, game.world.resource::<Duel>().turns_left());
        Self { board: game.board(), rules, turns_left, seed }
    }
}

impl Opponent {
    /// There is no click on a dry board.
    pub fn choose(self, turn: &VersusTurn) -> Option<Cell> {
        let depth = match self {
            Self::Greedy => return Scores::of(&turn.board, turn.rules).best(),
            Self::Careful => 2,
            Self::Master => u32::MAX,
        };
        if SmallBits::fits(turn.board.size()) { deepen::<SmallBits>(turn, depth) } else { deepen::<Bits>(turn, depth) }
    }
}

/// Searches ever deeper, and keeps the choice of the last search that the budget let it finish.
fn deepen<S: CellSet>(turn: &VersusTurn, deepest: u32) -> Option<Cell> {
    let water = Packed::<S>::new(&turn.board);
    let basin = Outline::new(turn.board.size(), turn.rules);
    let mut search = AlphaBeta { basin, table: FxHashMap::default(), work: Work::default() };
    let mut cells: Vec<Cell> = water.wet.cells().collect();
    Dice::new(turn.seed).shuffle(&mut cells);
    let last = deepest.min(turn.turns_left);
    // Even depths only, short of the end: an odd one would count a burst and overlook the reply.
    'deeper: for depth in (1..=last).filter(|&depth| depth % 2 == 0 || depth == last) {
        let (mut lead, mut choice) = (-BEYOND_ANY_LEAD, 0);
        for (index, &cell) in cells.iter().enumerate() {
            let Some(value) = search.after_click(water, cell, depth, (lead, BEYOND_ANY_LEAD)) else { break 'deeper };
            if value > lead {
                (lead, choice) = (value, index);
            }
        }
        cells.get_mut(..=choice)?.rotate_right(1);
    }
    cells.first().copied()
}

/// What an earlier search of a board found: its lead lies in a range, and this click was the best.
#[derive(Clone, Copy)]
struct Known {
    depth: u32,
    range: (i32, i32),
    cell: Cell,
}

struct AlphaBeta<S> {
    basin: Outline<S>,
    table: FxHashMap<Packed<S>, Known>,
    work: Work,
}

impl<S: CellSet> AlphaBeta<S> {
    fn after_click(
        &mut self,
        mut water: Packed<S>,
        cell: Cell,
        depth: u32,
        (floor, ceiling): (i32, i32),
    ) -> Option<i32> {
        let bursts = self.basin.click(&mut water, cell) as i32;
        self.work += Work::of_waves::<S>(bursts as u64);
        Some(bursts - self.lead(water, depth - 1, (bursts - ceiling, bursts - floor))?)
    }

    /// The bursts that the side to click can gain on the other in so many turns; exact only inside the
    /// window. `None` when the budget is spent.
    fn lead(&mut self, water: Packed<S>, depth: u32, (floor, ceiling): (i32, i32)) -> Option<i32> {
        let full = water.within(1);
        // On the last turn that is looked at, only a burst counts.
        let quiet = if depth > 1 { water.wet ^ full } else { S::default() };
        let Some(first) = full.cells().chain(quiet.cells()).next().filter(|_| depth > 0) else { return Some(0) };
        let known = if depth > 1 { self.table.get(&water).copied() } else { None };
        match known.filter(|known| known.depth == depth).map(|known| known.range) {
            Some((least, most)) if least >= ceiling || least == most => return Some(least),
            Some((_, most)) if most <= floor => return Some(most),
            _ if self.work > MASTERS_WORK => return None,
            _ => {}
        }
        // Filling a three hands the other side a burst, so those come last.
        let first = known.map_or(first, |known| known.cell);
        let others = [full, quiet & !water.within(2), quiet & water.within(2)].map(|cells| cells & !S::only(first));
        let order: SmallVec<[Cell; 64]> = [first].into_iter().chain(others.into_iter().flat_map(S::cells)).collect();
        let (mut lead, mut best) = (-BEYOND_ANY_LEAD, first);
        for cell in order {
            let value = self.after_click(water, cell, depth, (floor.max(lead), ceiling))?;
            if value > lead {
                (lead, best) = (value, cell);
            }
            if lead >= ceiling {
                break;
            }
        }
        if depth > 1 {
            let least = if lead > floor { lead } else { -BEYOND_ANY_LEAD };
            let most = if lead < ceiling { lead } else { BEYOND_ANY_LEAD };
            self.table.insert(water, Known { depth, range: (least, most), cell: best });
        }
        Some(lead)
    }
}
