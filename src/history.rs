//! Unlimited undo and redo of any value.

use std::mem;

#[derive(Clone, Debug)]
pub struct History<T> {
    past: Vec<T>,
    present: T,
    future: Vec<T>,
}

impl<T: PartialEq> History<T> {
    pub fn new(present: T) -> Self {
        Self { past: Vec::new(), present, future: Vec::new() }
    }

    pub fn present(&self) -> &T {
        &self.present
    }

    /// Adds a step that can be undone, unless the step changes nothing.
    pub fn push(&mut self, next: T) {
        if next != self.present {
            self.past.push(mem::replace(&mut self.present, next));
            self.future.clear();
        }
    }

    /// Changes the latest step, so that a whole stroke or word is undone at once.
    pub fn amend(&mut self, next: T) {
        self.present = next;
    }

    /// Undoes the latest step, and does not let it be redone.
    pub fn discard_last(&mut self) {
        self.undo();
        self.future.clear();
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.past.pop() {
            self.future.push(mem::replace(&mut self.present, earlier));
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push(mem::replace(&mut self.present, later));
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}
