//! A reference to a level. All parts of the game use this type to say which level they mean.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::LevelCollection;
use crate::{design::Mode, level::Difficulty};

/// Says where a level can be found. The game uses it to open a level, to go back to one after a reload, and to store
/// which level was played last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LevelRef {
    /// The index among all levels of the campaign.
    Campaign(usize),
    /// A level in a file or a folder. If `path` holds several levels, `index` says which one.
    File {
        path: String,
        index: usize,
    },
    /// The date is a number such as 20270101.
    Daily(Mode, u32),
    Endless(Round),
    /// The level that is open in the editor. Its answer is known, and its results are not saved.
    Draft,
}

/// One round of an endless mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub mode: Mode,
    pub difficulty: Difficulty,
    /// Rounds count from 0.
    pub index: u64,
}

impl LevelRef {
    /// For a level in My levels, the reference holds the path of the level's own file. So the level is still found
    /// after the levels around it have changed.
    pub fn in_collection(collection: &LevelCollection, index: usize) -> Self {
        let path = if collection.is_own { &collection.entries[index].path } else { &collection.path };
        Self::File { path: path.to_string_lossy().into_owned(), index }
    }

    pub fn path(&self) -> Option<&Path> {
        if let Self::File { path, .. } = self { Some(Path::new(path)) } else { None }
    }
}
