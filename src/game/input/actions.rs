//! What the player can ask for, and with which key.

use bevy::prelude::*;

use super::chord::{Chord, Direction};
use crate::mutalisk::Piece;

/// On a button, what it does. It is triggered by the button or by its key, but only while that button is on
/// screen and enabled. So no key is hidden, and actions that are never offered together can share one.
#[derive(Component, Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    // Getting around.
    Back,
    CloseMenu,
    Continue,
    Ending,
    Levels,
    Rules,
    Settings,
    Edit,
    NewCastle,
    NewMutalisk,
    Quit,
    Stay,
    QuitAnyway,
    Dismiss,
    // On any board.
    Undo,
    Redo,
    ZoomIn,
    ZoomOut,
    // Playing.
    Retry,
    Hint,
    Apply,
    Watch,
    Rewind,
    /// From 1.
    Attempt(u8),
    Fight,
    PlayOrPause,
    Replay,
    Step,
    Skip,
    NextTick,
    RunOn,
    TickBack,
    TakeOver,
    Speed,
    Earlier,
    Later,
    Compare,
    CompareWithOptimum,
    LookBack,
    LookAhead,
    ErasePencil,
    /// Takes up a piece to lay, or with none goes back to attacking by hand.
    Hold(Option<Piece>),
    PlayPieces,
    NextLevel,
    Raid,
    BackToEditor,
    // Editing.
    PlayDraft,
    Save,
    Discard,
    Copy,
    Paste,
    ShareLink,
    Download,
    SaveAsCopy,
    LoadFile,
    OverwriteFile,
    AddArcher,
    AddSapper,
    WeakerBrush,
    StrongerBrush,
    StartCastle,
    StartMutalisk,
    Trickier,
    /// From 1.
    Suggestion(u8),
}

impl Action {
    pub fn key(self) -> Chord {
        use Chord::{Arrow, Char, Command};
        match self {
            Self::Back | Self::CloseMenu => Chord::Escape,
            Self::Fight | Self::PlayOrPause | Self::Replay | Self::NextTick | Self::PlayPieces => Chord::Space,
            Self::Skip => Chord::Enter,
            Self::TickBack => Arrow(Direction::Up),
            Self::Earlier => Arrow(Direction::Left),
            Self::Later => Arrow(Direction::Right),
            Self::Attempt(digit) | Self::Suggestion(digit) => Char(char::from(b'0' + digit)),
            Self::Hold(Some(piece)) => Char(char::from(b'0' + piece.damage() as u8)),
            Self::CompareWithOptimum => Char('0'),
            Self::LookBack => Char('j'),
            Self::LookAhead => Char('k'),
            Self::ZoomIn => Char('+'),
            Self::ZoomOut => Char('-'),
            Self::Apply | Self::AddArcher | Self::AddSapper => Char('a'),
            Self::Rewind | Self::SaveAsCopy => Char('b'),
            Self::Continue | Self::Ending | Self::Compare | Self::StartCastle => Char('c'),
            Self::Discard | Self::ErasePencil => Char('d'),
            Self::Edit => Char('e'),
            Self::Speed | Self::LoadFile => Char('f'),
            Self::Download | Self::RunOn => Char('g'),
            Self::Hint => Char('h'),
            Self::Rules => Char('i'),
            Self::Levels | Self::ShareLink => Char('l'),
            Self::NewMutalisk | Self::OverwriteFile | Self::Raid => Char('m'),
            Self::NewCastle | Self::NextLevel => Char('n'),
            Self::Settings => Char('o'),
            Self::PlayDraft | Self::BackToEditor => Char('p'),
            Self::Quit | Self::WeakerBrush => Char('q'),
            Self::Retry => Char('r'),
            Self::Stay | Self::Step => Char('s'),
            Self::Trickier | Self::TakeOver | Self::Hold(None) => Char('t'),
            Self::StartMutalisk => Char('u'),
            Self::Watch | Self::StrongerBrush => Char('w'),
            Self::Dismiss => Char('x'),
            Self::QuitAnyway => Char('y'),
            Self::Copy => Command('c'),
            Self::Save => Command('s'),
            Self::Paste => Command('v'),
            Self::Redo => Command('y'),
            Self::Undo => Command('z'),
        }
    }
}

/// What the keyboard does on a board, with the keys that no button and no focused widget wants.
#[derive(Message, Clone, Copy, PartialEq)]
pub enum BoardAction {
    MoveCursor(Direction),
    Pan(Direction),
    /// Uses what the cursor is on.
    Confirm,
    /// The same, where that can also take it back.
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
            Chord::Char(_) | Chord::Command(_) | Chord::Escape => return None,
        })
    }
}
