//! The actions that both castle levels and raids have. Each game handles these actions in its own way.

use bevy::prelude::*;

use crate::game::input::{AddShortcuts, Chord};

/// Each offered attempt has a digit for its key.
pub(super) const ATTEMPTS_SHOWN: u8 = 9;

pub(super) fn plugin(app: &mut App) {
    app.add_shortcuts([
        (GameAction::Undo, Chord::Command('z')),
        (GameAction::Redo, Chord::Command('y')),
        (GameAction::Retry, Chord::Char('r')),
    ]);
    app.add_shortcuts((1..=ATTEMPTS_SHOWN).map(|number| (GameAction::Attempt(number), Chord::digit(number))));
    app.add_shortcuts([
        (HintAction::Hint, Chord::Char('h')),
        (HintAction::Previous, Chord::Char(',')),
        (HintAction::Rewind, Chord::Char('b')),
        (HintAction::Apply, Chord::Char('a')),
    ]);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) enum GameAction {
    Undo,
    Redo,
    Retry,
    /// Brings back the attempt with this number, counted from 1.
    Attempt(u8),
}

#[derive(Event, Clone, Copy, Debug)]
pub(super) enum HintAction {
    Hint,
    /// Shows the step before the current step again.
    Previous,
    /// Goes back to just before par was lost.
    Rewind,
    /// Sets up the answer, or crosses out the slots that a clue rules out.
    Apply,
}
