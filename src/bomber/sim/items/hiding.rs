//! Shares the hidden items between the spawns: each finds the same ones in the bricks nearest to it.

use crate::{bomber::sim::prelude::*, ecs::Dice};

/// What a round hides under its bricks.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Loot {
    /// Drawn from these kinds, for about a third of the bricks.
    Drawn(Vec<ItemKind>),
    Exactly(Vec<ItemKind>),
}

impl Loot {
    pub fn hide(
        &self,
        mut bricks: Vec<Cell>,
        spawns: &[Cell],
        tuning: &Tuning,
        dice: &mut Dice,
    ) -> Vec<(Cell, ItemKind)> {
        dice.shuffle(&mut bricks);
        let kinds = match self {
            Self::Exactly(items) => return bricks.into_iter().zip(items.iter().copied()).collect(),
            Self::Drawn(kinds) if kinds.is_empty() || spawns.is_empty() => return Vec::new(),
            Self::Drawn(kinds) => kinds,
        };
        let share =
            (bricks.len() * tuning.item_percent as usize / 100).div_ceil(spawns.len()).min(bricks.len() / spawns.len());
        let hand = draw_hand(kinds, share, tuning, dice);
        let territories = divide(bricks, spawns);
        let hide_hand = |mut territory: Vec<Cell>| {
            dice.shuffle(&mut territory);
            territory.into_iter().zip(hand.clone())
        };
        territories.into_iter().flat_map(hide_hand).collect()
    }
}

/// Takes evenly spaced samples of the weights, so that no hand is all skulls or has no bombs.
fn draw_hand(kinds: &[ItemKind], size: usize, tuning: &Tuning, dice: &mut Dice) -> Vec<ItemKind> {
    let mut kinds = kinds.to_vec();
    dice.shuffle(&mut kinds);
    let deck: Vec<ItemKind> =
        kinds.iter().flat_map(|&kind| std::iter::repeat_n(kind, tuning.item_weight(kind) as usize)).collect();
    let offset = dice.below(deck.len() as u32) as usize;
    (0..size).map(|card| deck[(offset + card * deck.len()) / size]).collect()
}

/// The spawns take turns to claim their nearest brick, so the territories are of one size.
fn divide(bricks: Vec<Cell>, spawns: &[Cell]) -> Vec<Vec<Cell>> {
    let mut claimed = vec![false; bricks.len()];
    let by_distance = |spawn: &Cell| {
        let mut order: Vec<usize> = (0..bricks.len()).collect();
        order.sort_by_key(|&brick| bricks[brick].distance(*spawn));
        order.into_iter()
    };
    let mut wishes: Vec<_> = spawns.iter().map(by_distance).collect();
    let mut territories = vec![Vec::new(); spawns.len()];
    for turn in (0..spawns.len()).cycle().take(bricks.len()) {
        if let Some(brick) = wishes[turn].find(|&brick| !claimed[brick]) {
            claimed[brick] = true;
            territories[turn].push(bricks[brick]);
        }
    }
    territories
}
