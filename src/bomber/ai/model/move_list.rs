//! The moves that a mover can choose from, in one word. Making the list is much of the model's work, so it is looked up in parts.

use super::{Button, Move, Spot, Spots};
use crate::{bomber::sim::prelude::*, ecs::Dice};

/// A move is written as its [`Move::index`], in so many bits.
const BITS: u32 = 4;
/// The four directions, and none.
const HEADINGS: usize = 5;

/// Some of the [`HEADINGS`], a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Headings(u8);

/// First those with no button. For each button, straight on comes first, and back and waiting last.
#[derive(Clone, Copy, Default)]
pub struct MoveList {
    indices: u64,
    count: u32,
}

/// By [`Move::index`].
static MOVES: [Move; 1 << BITS] = {
    let (mut moves, mut index) = ([Move { button: None, heading: None }; 1 << BITS], 0);
    while index < Move::KINDS {
        moves[index] = Move {
            button: [Some(Button::Bomb), Some(Button::Second), None][index / HEADINGS],
            heading: if index % HEADINGS < 4 { Some(Direction::ALL[index % HEADINGS]) } else { None },
        };
        index += 1;
    }
    moves
};

/// By button or none, the way that a mover faces, and the headings: their moves, and how many they are.
static PARTS: [[[(u32, u32); 1 << HEADINGS]; 4]; 3] = {
    let (mut parts, mut entry) = ([[[(0, 0); 1 << HEADINGS]; 4]; 3], 0);
    while entry < (3 * 4) << HEADINGS {
        let (button, ahead, headings) = ((entry >> HEADINGS) / 4, (entry >> HEADINGS) % 4, entry % (1 << HEADINGS));
        let ((indices, count), mut rank) = (&mut parts[button][ahead][headings], 0);
        while rank < HEADINGS {
            let heading = [ahead, (ahead + 1) % 4, (ahead + 3) % 4, (ahead + 2) % 4, 4][rank];
            if headings >> heading & 1 == 1 {
                *indices |= ((button * HEADINGS + heading) as u32) << (BITS * *count);
                *count += 1;
            }
            rank += 1;
        }
        entry += 1;
    }
    parts
};

impl Headings {
    /// Those that lead from the spot into one of these cells. Like the others it has no branch, which would be hard to predict.
    #[inline(always)]
    pub fn among(cells: Spots, spot: Spot) -> Self {
        Self(spot.ways_into(cells))
    }

    #[inline(always)]
    pub fn such_that(is_so: impl Fn(Direction) -> bool) -> Self {
        Self(Direction::ALL.into_iter().fold(0, |bits, way| bits | u8::from(is_so(way)) << way as u8))
    }

    #[inline(always)]
    pub fn has(self, way: Direction) -> bool {
        self.0 >> way as u8 & 1 == 1
    }

    #[inline(always)]
    pub fn and_none(self) -> Self {
        Self(self.0 | 1 << 4)
    }

    #[inline(always)]
    pub fn and(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    #[inline(always)]
    pub fn without_if(self, is_so: bool, way: Direction) -> Self {
        Self(self.0 & !(u8::from(is_so) << way as u8))
    }

    #[inline(always)]
    pub fn only_if(self, is_so: bool) -> Self {
        Self(self.0 * u8::from(is_so))
    }
}

impl MoveList {
    #[inline(always)]
    pub(super) fn add(&mut self, button: Option<Button>, headings: Headings, ahead: Direction) {
        let button = Move { button, heading: None }.index() / HEADINGS;
        let (indices, count) = PARTS[button][ahead as usize][usize::from(headings.0) % (1 << HEADINGS)];
        self.indices |= u64::from(indices) << (BITS * self.count);
        self.count += count;
    }

    #[inline(always)]
    fn get(self, place: u32) -> Move {
        MOVES[(self.indices >> (BITS * place)) as usize % MOVES.len()]
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Move> {
        (0..self.count).map(move |place| self.get(place))
    }

    /// There is always one, since a mover can wait.
    #[inline]
    pub fn any(self, dice: &mut Dice) -> Move {
        self.get(dice.below(self.count))
    }
}
