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
    /// These three are on a small screen only.
    OpenMenuPocket,
    ClosePocket,
    ToggleDrawer,
    Continue,
    Ending,
    Levels,
    Dailies,
    Calendar,
    EarlierMonth,
    LaterMonth,
    Rules,
    Settings,
    Edit,
    NewCastle,
    NewMutalisk,
    Quit,
    Stay,
    QuitAnyway,
    Dismiss,
    /// Goes ahead with what a page's fields say.
    Confirm,
    // Levels in and out.
    Open,
    Paste,
    Keep,
    Send,
    CopyLink,
    SaveFile,
    Share,
    Export,
    Import,
    ImportEverything,
    ImportLevels,
    UndoImport,
    OpenInOwnTab,
    // My levels.
    ContinuePack,
    NewPack,
    ShowFolder,
    Manage,
    Rename,
    Duplicate,
    Delete,
    Unpack,
    ShowReceived,
    ShowTrash,
    EmptyTrash,
    DeleteForGood,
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
    OtherBoard,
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
    SaveAs,
    SaveElsewhere,
    Discard,
    Copy,
    Cut,
    SaveAsCopy,
    LoadFile,
    OverwriteFile,
    AddArcher,
    AddSapper,
    Brush(crate::level::Tile),
    Select,
    Deselect,
    /// On this side of the selection.
    Insert(Direction),
    RemoveRows,
    RemoveColumns,
    Shift(Direction),
    Mirror,
    BetterPlacement,
    WorsePlacement,
    ObviousPlay,
    StartCastle,
    StartMutalisk,
    Trickier,
    /// From 1.
    Suggestion(u8),
}

impl Action {
    /// These two work on every screen, whether or not it has room for their buttons.
    pub(super) const EVERYWHERE: [Self; 2] = [Self::Open, Self::Paste];

    pub fn key(self) -> Chord {
        use Chord::{Arrow, Char, Command};
        match self {
            Self::Back | Self::CloseMenu | Self::ClosePocket | Self::Deselect => Chord::Escape,
            Self::OpenMenuPocket => Command('k'),
            Self::ToggleDrawer => Command('d'),
            Self::Fight | Self::PlayOrPause | Self::Replay | Self::NextTick | Self::PlayPieces => Chord::Space,
            Self::Skip | Self::Confirm => Chord::Enter,
            Self::Delete => Chord::Delete,
            Self::TickBack => Arrow(Direction::Up),
            Self::Earlier => Arrow(Direction::Left),
            Self::Later => Arrow(Direction::Right),
            Self::Brush(tile) => Char(char::from(b'0' + tile.toughness().unwrap_or(0))),
            Self::Attempt(digit) => Char(char::from(b'0' + digit)),
            Self::Suggestion(number) => Char(['q', 'w', 'e', 'r'][usize::from(number) - 1]),
            Self::Hold(Some(piece)) => Char(char::from(b'0' + piece.damage() as u8)),
            Self::CompareWithOptimum => Char('0'),
            Self::ZoomIn => Char('+'),
            Self::ZoomOut => Char('-'),
            Self::BetterPlacement | Self::EarlierMonth => Char(','),
            Self::WorsePlacement | Self::LaterMonth => Char('.'),
            Self::ObviousPlay => Char('/'),
            Self::Apply | Self::AddArcher | Self::AddSapper | Self::ImportEverything => Char('a'),
            Self::Rewind | Self::SaveAsCopy => Char('b'),
            Self::Continue | Self::Ending | Self::Compare | Self::StartCastle => Char('c'),
            Self::Discard | Self::ErasePencil | Self::Duplicate | Self::Dailies | Self::Calendar => Char('d'),
            Self::Edit | Self::Manage | Self::Export | Self::EmptyTrash => Char('e'),
            Self::Speed | Self::LoadFile | Self::ShowFolder | Self::SaveFile => Char('f'),
            Self::Send | Self::RunOn => Char('g'),
            Self::Hint | Self::Shift(Direction::Left) => Char('h'),
            Self::Rules | Self::Import | Self::Insert(Direction::Up) => Char('i'),
            Self::LookBack | Self::Shift(Direction::Down) => Char('j'),
            Self::LookAhead | Self::NewPack | Self::Shift(Direction::Up) => Char('k'),
            Self::Levels | Self::CopyLink | Self::ImportLevels | Self::Shift(Direction::Right) => Char('l'),
            Self::NewMutalisk | Self::Raid | Self::Mirror => Char('m'),
            Self::NewCastle | Self::NextLevel | Self::Insert(Direction::Right) => Char('n'),
            Self::Settings | Self::Insert(Direction::Down) => Char('o'),
            Self::PlayDraft | Self::BackToEditor | Self::ContinuePack => Char('p'),
            Self::Quit => Char('q'),
            Self::Retry | Self::Rename | Self::ShowReceived => Char('r'),
            Self::Stay | Self::Step | Self::Select => Char('s'),
            Self::Trickier | Self::TakeOver | Self::Hold(None) | Self::ShowTrash | Self::OpenInOwnTab => Char('t'),
            Self::StartMutalisk | Self::Unpack | Self::Share => Char('u'),
            Self::RemoveColumns | Self::OtherBoard => Char('v'),
            Self::Watch => Char('w'),
            Self::Dismiss => Char('x'),
            Self::QuitAnyway | Self::DeleteForGood | Self::Insert(Direction::Left) => Char('y'),
            Self::RemoveRows => Char('z'),
            Self::Copy => Command('c'),
            Self::OverwriteFile => Command('e'),
            Self::Open => Command('o'),
            Self::Save | Self::Keep => Command('s'),
            Self::SaveAs | Self::SaveElsewhere => Chord::CommandShift('s'),
            Self::Paste => Command('v'),
            Self::Cut => Command('x'),
            Self::Redo => Command('y'),
            Self::Undo | Self::UndoImport => Command('z'),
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
            Chord::Char(_) | Chord::Command(_) | Chord::CommandShift(_) | Chord::Escape => return None,
        })
    }
}
