//! Undo, as a list of states with a cursor.

const DEEPEST: usize = 500;

pub struct History<T> {
    states: Vec<T>,
    present: usize,
    /// The stroke under way has its state already.
    is_amending: bool,
}

impl<T: Clone + PartialEq> History<T> {
    pub fn new(first: T) -> Self {
        Self { states: vec![first], present: 0, is_amending: false }
    }

    pub fn present(&self) -> &T {
        &self.states[self.present]
    }

    /// Changes from one that `begins` until the next are undone together. Says whether anything changed.
    pub fn change(&mut self, begins: bool, change: impl FnOnce(&mut T)) -> bool {
        self.is_amending &= !begins;
        let mut next = self.present().clone();
        change(&mut next);
        if next == *self.present() {
            return false;
        }
        self.states.truncate(self.present + usize::from(!self.is_amending));
        self.states.push(next);
        self.states.drain(..self.states.len().saturating_sub(DEEPEST));
        self.present = self.states.len() - 1;
        self.is_amending = true;
        true
    }

    pub fn can_step(&self, step: isize) -> bool {
        self.present.checked_add_signed(step).is_some_and(|goal| goal < self.states.len())
    }

    pub fn step(&mut self, step: isize) -> bool {
        let can = self.can_step(step);
        if can {
            self.present = self.present.saturating_add_signed(step);
            self.is_amending = false;
        }
        can
    }
}
