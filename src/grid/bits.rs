//! Sets of cells as bits, so that moving all of them one step is a shift.

use std::{
    fmt::Debug,
    hash::Hash,
    ops::{BitAnd, BitOr, BitOrAssign, BitXor, Not},
};

use super::{Cell, Direction, Size};

/// Some cells of a square. What moves over its edge is lost.
pub trait CellSet:
    Copy
    + Debug
    + Default
    + Ord
    + Hash
    + Send
    + Sync
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + BitOrAssign
    + 'static
{
    const SIDE: i32;

    /// The cell must be in the square.
    fn only(cell: Cell) -> Self;
    fn shifted(self, heading: Direction) -> Self;
    /// The cells that lie any number of steps that way from one of these.
    fn beyond(self, heading: Direction) -> Self;
    fn count(self) -> u32;
    /// The first in reading order.
    fn first(self) -> Option<Cell>;
    /// How many rows and columns hold a cell or more, and how many hold two or more.
    fn lines(self) -> [u32; 2];

    fn fits(size: Size) -> bool {
        size.rows <= Self::SIDE && size.cols <= Self::SIDE
    }

    fn of(cells: impl IntoIterator<Item = Cell>) -> Self {
        cells.into_iter().fold(Self::default(), |set, cell| set | Self::only(cell))
    }

    /// The sum of their counts.
    #[inline]
    fn total([a, b, c, d]: [Self; 4]) -> u32 {
        let (first, second) = (a ^ b, c ^ d);
        (first ^ second).count() + 2 * ((a & b | first & second).count() + (c & d).count())
    }

    fn is_empty(self) -> bool {
        self == Self::default()
    }

    #[inline]
    fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The cells that touch one of these.
    #[inline]
    fn neighbours(self) -> Self {
        self.shifted(Direction::Up)
            | self.shifted(Direction::Right)
            | self.shifted(Direction::Down)
            | self.shifted(Direction::Left)
    }

    /// Takes out the first in reading order.
    fn pop(&mut self) -> Option<Cell> {
        self.first().inspect(|&cell| *self = *self ^ Self::only(cell))
    }

    fn cells(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || self.pop())
    }
}

/// Eight rows of eight cells, in one word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SmallBits([u64; 1]);

impl SmallBits {
    const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
    const LAST_COLUMN: u64 = Self::FIRST_COLUMN << 7;
}

impl CellSet for SmallBits {
    const SIDE: i32 = 8;

    #[inline]
    fn only(cell: Cell) -> Self {
        Self([1 << (cell.row * 8 + cell.col)])
    }

    #[inline]
    fn shifted(self, heading: Direction) -> Self {
        Self([match heading {
            Direction::Up => self.0[0] >> 8,
            Direction::Right => (self.0[0] & !Self::LAST_COLUMN) << 1,
            Direction::Down => self.0[0] << 8,
            Direction::Left => (self.0[0] & !Self::FIRST_COLUMN) >> 1,
        }])
    }

    #[inline]
    fn beyond(self, heading: Direction) -> Self {
        let further = |word: u64, by: u32| {
            let staying = Self::FIRST_COLUMN * (0xff >> by);
            word | match heading {
                Direction::Up => word >> (8 * by),
                Direction::Right => (word & staying) << by,
                Direction::Down => word << (8 * by),
                Direction::Left => word >> by & staying,
            }
        };
        Self([further(further(further(self.shifted(heading).0[0], 1), 2), 4)])
    }

    #[inline]
    fn count(self) -> u32 {
        self.0[0].count_ones()
    }

    #[inline]
    fn first(self) -> Option<Cell> {
        let index = self.0[0].trailing_zeros() as i32;
        (!self.is_empty()).then_some(Cell::new(index >> 3, index & 7))
    }

    /// The solvers' bound calls this for every board that they meet, so it has no loop over the rows.
    #[inline]
    fn lines(self) -> [u32; 2] {
        let [word] = self.0;
        let occupied_rows = |word: u64| {
            let flags = (((word & !Self::LAST_COLUMN) + !Self::LAST_COLUMN) | word) & Self::LAST_COLUMN;
            ((flags >> 7).wrapping_mul(Self::FIRST_COLUMN) >> 56) as u32
        };
        let less_each_rows_first = word & ((word | Self::LAST_COLUMN) - Self::FIRST_COLUMN);
        let fold = |(once, twice): (u64, u64), by: u32| (once | once >> by, twice | twice >> by | once & once >> by);
        let (once, twice) = [32, 16, 8].into_iter().fold((word, 0), fold);
        [
            occupied_rows(word) + (once as u8).count_ones(),
            occupied_rows(less_each_rows_first) + (twice as u8).count_ones(),
        ]
    }
}

/// Sixteen rows of sixteen cells, eight rows to a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bits([u128; 2]);

impl Bits {
    const FIRST_COLUMN: u128 = 0x0001_0001_0001_0001_0001_0001_0001_0001;
    const LAST_COLUMN: u128 = Self::FIRST_COLUMN << 15;
}

impl CellSet for Bits {
    const SIDE: i32 = 16;

    #[inline]
    fn only(cell: Cell) -> Self {
        let bit = 1 << ((cell.row & 7) * 16 + cell.col);
        Self(if cell.row < 8 { [bit, 0] } else { [0, bit] })
    }

    #[inline]
    fn shifted(self, heading: Direction) -> Self {
        let [top, bottom] = self.0;
        Self(match heading {
            Direction::Up => [top >> 16 | bottom << 112, bottom >> 16],
            Direction::Right => [(top & !Self::LAST_COLUMN) << 1, (bottom & !Self::LAST_COLUMN) << 1],
            Direction::Down => [top << 16, bottom << 16 | top >> 112],
            Direction::Left => [(top & !Self::FIRST_COLUMN) >> 1, (bottom & !Self::FIRST_COLUMN) >> 1],
        })
    }

    #[inline]
    fn beyond(self, heading: Direction) -> Self {
        let further = |[top, bottom]: [u128; 2], by: u32| {
            let staying = Self::FIRST_COLUMN * (0xffff >> by);
            let moved = match heading {
                Direction::Up if by == 8 => [bottom, 0],
                Direction::Down if by == 8 => [0, top],
                Direction::Up => [top >> (16 * by) | bottom << (128 - 16 * by), bottom >> (16 * by)],
                Direction::Down => [top << (16 * by), bottom << (16 * by) | top >> (128 - 16 * by)],
                Direction::Right => [(top & staying) << by, (bottom & staying) << by],
                Direction::Left => [top >> by & staying, bottom >> by & staying],
            };
            [top | moved[0], bottom | moved[1]]
        };
        Self(further(further(further(further(self.shifted(heading).0, 1), 2), 4), 8))
    }

    #[inline]
    fn is_empty(self) -> bool {
        self.0[0] | self.0[1] == 0
    }

    #[inline]
    fn count(self) -> u32 {
        self.0[0].count_ones() + self.0[1].count_ones()
    }

    #[inline]
    fn first(self) -> Option<Cell> {
        let index = if self.0[0] == 0 { 128 + self.0[1].trailing_zeros() } else { self.0[0].trailing_zeros() } as i32;
        (!self.is_empty()).then_some(Cell::new(index >> 4, index & 15))
    }

    fn lines(self) -> [u32; 2] {
        let (mut rows, mut once, mut twice) = ([0, 0], 0_u16, 0_u16);
        for row in (0..16).map(|row| (self.0[row / 8] >> (row % 8 * 16)) as u16) {
            rows = [rows[0] + u32::from(row != 0), rows[1] + u32::from(row & row.wrapping_sub(1) != 0)];
            (once, twice) = (once | row, twice | once & row);
        }
        [rows[0] + once.count_ones(), rows[1] + twice.count_ones()]
    }
}

/// Each word is spelt out, since a loop over them is not inlined in the less optimised builds.
macro_rules! word_by_word {
    ($Set:ident $words:tt) => {
        word_by_word!($Set $words, BitAnd bitand &);
        word_by_word!($Set $words, BitOr bitor |);
        word_by_word!($Set $words, BitXor bitxor ^);
        word_by_word!($Set $words, Not);

        impl BitOrAssign for $Set {
            #[inline]
            fn bitor_assign(&mut self, other: Self) {
                *self = *self | other;
            }
        }
    };
    ($Set:ident [$($word:tt),+], Not) => {
        impl Not for $Set {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                Self([$(!self.0[$word]),+])
            }
        }
    };
    ($Set:ident [$($word:tt),+], $Operator:ident $method:ident $sign:tt) => {
        impl $Operator for $Set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self([$(self.0[$word] $sign other.0[$word]),+])
            }
        }
    };
}

word_by_word!(SmallBits[0]);
word_by_word!(Bits[0, 1]);
