//! What the keyboard does on a board. A board gets only the keys that no button and no focused widget uses.

use bevy::prelude::*;

use super::chord::{Chord, Direction};

/// Marks the node of a board. [`BoardAction`]s are sent only while such a node is shown.
#[derive(Component)]
pub struct TakesBoardActions {
    /// Whether Tab goes through the pieces on the board. Otherwise Tab moves the focus.
    pub has_pieces: bool,
}

#[derive(Message, Clone, Copy, PartialEq)]
pub enum BoardAction {
    MoveCursor(Direction),
    Pan(Direction),
    /// Acts on whatever is under the cursor.
    Confirm,
    /// Like `Confirm`, for a board where a second press undoes the first press.
    Toggle,
    Clear,
    NextPiece,
    PreviousPiece,
}

impl BoardAction {
    pub(super) fn of(chord: Chord) -> Option<Self> {
        Some(match chord {
            Chord::Arrow(direction) => Self::MoveCursor(direction),
            Chord::ShiftArrow(direction) => Self::Pan(direction),
            Chord::Enter => Self::Confirm,
            Chord::Space => Self::Toggle,
            Chord::Delete => Self::Clear,
            Chord::Tab => Self::NextPiece,
            Chord::BackTab => Self::PreviousPiece,
            Chord::Char(_) | Chord::Command(_) | Chord::CommandShift(_) | Chord::Escape => return None,
        })
    }
}
