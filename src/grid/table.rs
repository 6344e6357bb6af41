//! A value for every cell of a rectangle.

use std::ops::{Index, IndexMut};

use super::{Cell, Size};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    pub fn from_fn(size: Size, value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(size.area());
        values.extend(size.cells().map(value));
        Self { size, values }
    }

    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, values: vec![value; size.area()] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.slot(cell).map(|slot| &self.values[slot])
    }

    pub fn get_mut(&mut self, cell: Cell) -> Option<&mut T> {
        self.slot(cell).map(|slot| &mut self.values[slot])
    }

    /// Every cell with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.size.cells().zip(&self.values)
    }

    /// The cells whose value passes the test, in reading order.
    pub fn cells_where(&self, test: impl Fn(&T) -> bool) -> impl Iterator<Item = Cell> {
        self.iter().filter_map(move |(cell, value)| test(value).then_some(cell))
    }

    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.size.cols as usize)
    }

    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, values: self.values.iter().map(convert).collect() }
    }

    /// From the top left, with the default in any new cells.
    pub fn resized(&self, size: Size) -> Self
    where
        T: Copy + Default,
    {
        Self::from_fn(size, |cell| self.get(cell).copied().unwrap_or_default())
    }

    fn slot(&self, cell: Cell) -> Option<usize> {
        self.size.contains(cell).then(|| (cell.row * self.size.cols + cell.col) as usize)
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        self.get(cell).expect("the cell is on the grid")
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        self.get_mut(cell).expect("the cell is on the grid")
    }
}
