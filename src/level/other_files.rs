//! The game's other `.ron` files. If a player opens such a file as a level, the game says what the file is, and does
//! not report a syntax error.

use crate::words::{Phrase, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OtherFile {
    Export,
    Progress,
    /// Settings, or a draft.
    SavedData,
}

impl OtherFile {
    pub const EXPORT_HEADING: &str = "// Castle Defense: a player's progress, settings, levels and drafts.";
    /// This many bytes from the start of a file are enough to recognize the file.
    pub const START_BYTES: usize = 256;

    /// `None` for anything else, such as a level.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let start = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(Self::START_BYTES)]).0;
        let without_spaces: String = start.split_whitespace().collect();
        if start.trim_start().starts_with(Self::EXPORT_HEADING) {
            Some(Self::Export)
        } else if without_spaces.starts_with("(version:") {
            Some(if without_spaces.contains("data:(puzzles:") { Self::Progress } else { Self::SavedData })
        } else {
            None
        }
    }

    pub fn can_be_imported(self) -> bool {
        self != Self::SavedData
    }

    pub(super) fn why_not_a_level(self) -> Phrase {
        match self {
            Self::Export => say!("error-is-export"),
            Self::Progress => say!("error-is-progress"),
            Self::SavedData => say!("error-is-saved-data"),
        }
    }
}
