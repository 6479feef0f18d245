//! The steps of a change to My levels, written down before each is taken. If the game is killed half-way, the next
//! game finds them, and takes the change back.

use std::path::{Path, PathBuf};

use super::{Store, transaction::Step};

/// It has a file for each step, numbered from 0.
const FOLDER: &str = "unfinished-change";

fn file(index: usize) -> PathBuf {
    Path::new(FOLDER).join(index.to_string())
}

impl Store {
    /// A step is taken even if it cannot be written down, since a player with a full disk must be able to delete.
    pub(super) fn write_in_journal(&self, index: usize, step: &Step) {
        if let Ok(text) = ron::to_string(step) {
            _ = self.0.write(&file(index), text.as_bytes());
        }
    }

    pub(super) fn read_journal(&self) -> Vec<Step> {
        (0..).map_while(|index| ron::de::from_bytes(&self.0.read(&file(index), usize::MAX).ok()??).ok()).collect()
    }

    /// Without its first file the journal reads as empty, so a change is finished in that one moment.
    pub(super) fn clear_journal(&self) {
        _ = self.0.remove(&file(0));
        _ = self.0.remove_all(Path::new(FOLDER));
    }
}
