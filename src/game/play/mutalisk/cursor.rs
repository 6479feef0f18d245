//! The sapper that the pointer or the keyboard is on.

use bevy::prelude::*;

use crate::{game::input::BoardAction, mutalisk::Health};

#[derive(Resource, PartialEq)]
pub(super) struct Cursor(pub usize);

impl Cursor {
    /// How far a key moves the cursor along the sappers. `None` for a key that does something else.
    pub fn step_of(action: BoardAction) -> Option<i32> {
        match action {
            BoardAction::MoveCursor(direction) => Some(direction.step().x - direction.step().y),
            BoardAction::NextPiece => Some(1),
            BoardAction::PreviousPiece => Some(-1),
            _ => None,
        }
    }

    /// Goes to the next living sapper that is wanted. After the last sapper comes the first.
    pub fn move_by(&mut self, step: i32, health: &Health, is_wanted: impl Fn(usize) -> bool) {
        let count = health.each().len() as i32;
        let mut following = (1..=count).map(|steps| (self.0 as i32 + steps * step).rem_euclid(count) as usize);
        self.0 = following.find(|&sapper| health.each()[sapper] > 0 && is_wanted(sapper)).unwrap_or(self.0);
    }

    /// Goes to the nearest living sapper, if there is any.
    pub fn leave_the_dead(&mut self, health: &Health) {
        self.0 = health.living().min_by_key(|sapper| sapper.abs_diff(self.0)).unwrap_or(self.0);
    }
}
