//! The journal: each step of a change to My levels is written here before the step is done. If the game is killed
//! during a change, the next game finds the steps and rolls the change back.

use std::path::{Path, PathBuf};

use super::{Store, transaction::Step};

/// This folder has a file for each step, numbered from 0.
const FOLDER: &str = "unfinished-change";

fn file(index: usize) -> PathBuf {
    Path::new(FOLDER).join(index.to_string())
}

impl Store {
    /// Errors are ignored, because a player with a full disk must still be able to delete files.
    pub(super) fn write_in_journal(&self, index: usize, step: &Step) {
        if let Ok(text) = ron::to_string(step) {
            _ = self.0.write(&file(index), text.as_bytes());
        }
    }

    pub(super) fn read_journal(&self) -> Vec<Step> {
        (0..).map_while(|index| ron::de::from_bytes(&self.0.read(&file(index), usize::MAX).ok()??).ok()).collect()
    }

    /// Without its first file, the journal counts as empty. So removing that file finishes the change atomically.
    pub(super) fn clear_journal(&self) {
        _ = self.0.remove(&file(0));
        _ = self.0.remove_all(Path::new(FOLDER));
    }
}
