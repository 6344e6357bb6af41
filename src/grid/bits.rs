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
    /// The first in reading order alone, or none.
    fn only_first(self) -> Self;
    fn words(&self) -> &[u64];
    /// It asks for each of its own by its index.
    fn from_words(word: impl Fn(usize) -> u64) -> Self;
    /// With each and its index.
    fn for_words(self, act: impl FnMut(usize, u64));
    /// How many rows and columns hold a cell or more, and how many hold two or more.
    fn lines(self) -> [u32; 2];

    fn fits(size: Size) -> bool {
        size.rows <= Self::SIDE && size.cols <= Self::SIDE
    }

    fn of(cells: impl IntoIterator<Item = Cell>) -> Self {
        cells.into_iter().fold(Self::default(), |set, cell| set | Self::only(cell))
    }

    /// The sum of their counts.
    #[inline(always)]
    fn total([a, b, c, d]: [Self; 4]) -> u32 {
        let (first, second) = (a ^ b, c ^ d);
        (first ^ second).count() + 2 * ((a & b | first & second).count() + (c & d).count())
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self == Self::default()
    }

    #[inline(always)]
    fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// These, or else none.
    #[inline(always)]
    fn only_if(self, is_so: bool) -> Self {
        self & Self::from_words(|_| u64::from(is_so).wrapping_neg())
    }

    /// The cells that touch one of these.
    #[inline(always)]
    fn neighbours(self) -> Self {
        self.shifted(Direction::Up)
            | self.shifted(Direction::Right)
            | self.shifted(Direction::Down)
            | self.shifted(Direction::Left)
    }

    /// In reading order.
    #[inline(always)]
    fn cells(self) -> impl Iterator<Item = Cell> {
        let (mut index, mut word) = (0, self.words()[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.words().get(index)?;
            }
            let place = 64 * index as u32 + word.trailing_zeros();
            word &= word - 1;
            Some(Cell::new((place / Self::SIDE as u32) as i32, (place % Self::SIDE as u32) as i32))
        })
    }

    /// The cell must be in the square.
    #[inline(always)]
    fn holds(self, cell: Cell) -> bool {
        let (place, words) = ((cell.row * Self::SIDE + cell.col) as usize, self.words());
        words[place / 64 % words.len()] >> (place % 64) & 1 == 1
    }
}

/// Each word is spelt out, since a loop over them is not inlined in the less optimised builds.
macro_rules! word_by_word {
    ([$($word:tt),+]) => {
        #[inline(always)]
        fn words(&self) -> &[u64] {
            &self.0
        }

        #[inline(always)]
        fn from_words(word: impl Fn(usize) -> u64) -> Self {
            Self([$(word($word)),+])
        }

        #[inline(always)]
        fn for_words(self, mut act: impl FnMut(usize, u64)) {
            $(act($word, self.0[$word]);)+
        }
    };
    ($Set:ident $words:tt) => {
        word_by_word!($Set $words, BitAnd bitand &);
        word_by_word!($Set $words, BitOr bitor |);
        word_by_word!($Set $words, BitXor bitxor ^);
        word_by_word!($Set $words, Not);

        impl BitOrAssign for $Set {
            #[inline(always)]
            fn bitor_assign(&mut self, other: Self) {
                *self = *self | other;
            }
        }
    };
    ($Set:ident [$($word:tt),+], Not) => {
        impl Not for $Set {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                Self([$(!self.0[$word]),+])
            }
        }
    };
    ($Set:ident [$($word:tt),+], $Operator:ident $method:ident $sign:tt) => {
        impl $Operator for $Set {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self([$(self.0[$word] $sign other.0[$word]),+])
            }
        }
    };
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

    #[inline(always)]
    fn only(cell: Cell) -> Self {
        Self([1 << (cell.row * 8 + cell.col)])
    }

    #[inline(always)]
    fn shifted(self, heading: Direction) -> Self {
        Self([match heading {
            Direction::Up => self.0[0] >> 8,
            Direction::Right => (self.0[0] & !Self::LAST_COLUMN) << 1,
            Direction::Down => self.0[0] << 8,
            Direction::Left => (self.0[0] & !Self::FIRST_COLUMN) >> 1,
        }])
    }

    #[inline(always)]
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

    #[inline(always)]
    fn count(self) -> u32 {
        self.0[0].count_ones()
    }

    #[inline(always)]
    fn only_first(self) -> Self {
        Self([self.0[0] & self.0[0].wrapping_neg()])
    }

    word_by_word!([0]);

    /// The solvers' bound calls this for every board that they meet, so it has no loop over the rows.
    #[inline(always)]
    fn lines(self) -> [u32; 2] {
        let [word] = self.0;
        let occupied_rows = |word: u64| {
            let flags = (((word & !Self::LAST_COLUMN) + !Self::LAST_COLUMN) | word) & Self::LAST_COLUMN;
            ((flags >> 7).wrapping_mul(Self::FIRST_COLUMN) >> 56) as u32
        };
        let less_each_rows_first = word & ((word | Self::LAST_COLUMN) - Self::FIRST_COLUMN);
        let (once, twice) = fold_rows(fold_rows(fold_rows((word, 0), 32), 16), 8);
        [
            occupied_rows(word) + (once as u8).count_ones(),
            occupied_rows(less_each_rows_first) + (twice as u8).count_ones(),
        ]
    }
}

/// Sixteen rows of sixteen cells, four rows to a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bits([u64; 4]);

impl Bits {
    const FIRST_COLUMN: u64 = 0x0001_0001_0001_0001;

    /// By one, two, four or eight cells.
    #[inline(always)]
    fn moved(self, heading: Direction, by: u32) -> Self {
        let ([a, b, c, d], rows, staying) = (self.0, 16 * by, Self::FIRST_COLUMN * (0xffff >> by));
        Self(match (heading, by) {
            (Direction::Right, _) => {
                [(a & staying) << by, (b & staying) << by, (c & staying) << by, (d & staying) << by]
            }
            (Direction::Left, _) => [a >> by & staying, b >> by & staying, c >> by & staying, d >> by & staying],
            (Direction::Up, 8) => [c, d, 0, 0],
            (Direction::Down, 8) => [0, 0, a, b],
            (Direction::Up, 4) => [b, c, d, 0],
            (Direction::Down, 4) => [0, a, b, c],
            (Direction::Up, _) => {
                [a >> rows | b << (64 - rows), b >> rows | c << (64 - rows), c >> rows | d << (64 - rows), d >> rows]
            }
            (Direction::Down, _) => {
                [a << rows, b << rows | a >> (64 - rows), c << rows | b >> (64 - rows), d << rows | c >> (64 - rows)]
            }
        })
    }
}

impl CellSet for Bits {
    const SIDE: i32 = 16;

    #[inline(always)]
    fn only(cell: Cell) -> Self {
        let word = |index: i32| u64::from(cell.row >> 2 == index) << ((cell.row & 3) * 16 + cell.col);
        Self([word(0), word(1), word(2), word(3)])
    }

    #[inline(always)]
    fn shifted(self, heading: Direction) -> Self {
        self.moved(heading, 1)
    }

    #[inline(always)]
    fn beyond(self, heading: Direction) -> Self {
        let mut cells = self.shifted(heading);
        cells |= cells.moved(heading, 1);
        cells |= cells.moved(heading, 2);
        cells |= cells.moved(heading, 4);
        cells | cells.moved(heading, 8)
    }

    /// Not by `==`, which compares memory and keeps a loop from being vectorised.
    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.0[0].count_ones() + self.0[1].count_ones() + self.0[2].count_ones() + self.0[3].count_ones()
    }

    #[inline(always)]
    fn only_first(self) -> Self {
        let [a, b, c, d] = self.0;
        let first = |word: u64, before: u64| word & word.wrapping_neg() & u64::from(before == 0).wrapping_neg();
        Self([first(a, 0), first(b, a), first(c, a | b), first(d, a | b | c)])
    }

    word_by_word!([0, 1, 2, 3]);

    #[inline(always)]
    fn lines(self) -> [u32; 2] {
        let ([a, b, c, d], last_column) = (self.0, Self::FIRST_COLUMN << 15);
        let occupied = |word: u64| (((word & !last_column) + !last_column) | word) & last_column;
        let rows = |a, b, c, d| (occupied(a) | occupied(b) >> 1 | occupied(c) >> 2 | occupied(d) >> 3).count_ones();
        let less_first = |word: u64| word & ((word | last_column) - Self::FIRST_COLUMN);
        let (once, twice) = fold_rows(fold_rows((a | b | c | d, a & b | c & d | (a | b) & (c | d)), 32), 16);
        [
            rows(a, b, c, d) + (once as u16).count_ones(),
            rows(less_first(a), less_first(b), less_first(c), less_first(d)) + (twice as u16).count_ones(),
        ]
    }
}

/// Of the cells that are there once or more, and twice or more, lays those so many bits up on the others.
#[inline(always)]
fn fold_rows((once, twice): (u64, u64), by: u32) -> (u64, u64) {
    (once | once >> by, twice | twice >> by | once & once >> by)
}

word_by_word!(SmallBits[0]);
word_by_word!(Bits[0, 1, 2, 3]);
