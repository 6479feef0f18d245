//! A new version of a pack that the player has kept, and how the two versions differ.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{LevelCollection, Store};
use crate::level::Level;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackUpdate {
    pub kept: Arc<LevelCollection>,
    pub given: Arc<LevelCollection>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LevelChange {
    New,
    Changed,
    Removed,
}

impl Store {
    /// Finds the pack in My levels that `given` is another version of. That pack has the same author. It also has the
    /// same name, or else most of its puzzles are in `given`.
    pub fn update_for(&self, given: &Arc<LevelCollection>) -> Option<PackUpdate> {
        if !given.is_pack() {
            return None;
        }
        let shared =
            |own: &LevelCollection| own.puzzles().filter(|&it| given.puzzles().any(|other| other == it)).count();
        let has_same_name = |own: &LevelCollection| own.about.name == given.about.name;
        let packs = self.own_collections().into_iter().filter(|own| own.is_pack());
        let versions = packs
            .filter(|own| own.about.author == given.about.author)
            .filter(|own| has_same_name(own) || 2 * shared(own) > own.entries.len());
        let kept = versions.max_by_key(|own| (has_same_name(own), shared(own)))?;
        Some(PackUpdate { kept: Arc::new(kept), given: given.clone() })
    }
}

impl PackUpdate {
    /// The levels that differ. Two levels are versions of each other if they have the same name or the same puzzle.
    pub fn changes(&self) -> Vec<(&Level, LevelChange)> {
        let has_version = |pack: &LevelCollection, level: &Level| {
            pack.levels().any(|(_, other)| other.name == level.name || other.puzzle == level.puzzle)
        };
        // A pack that was sent has no answers.
        let without_answer = |level: &Level| Level { answer: None, ..level.clone() };
        let kept: Vec<Level> = self.kept.levels().map(|(_, level)| without_answer(level)).collect();
        let different = self.given.levels().filter(|(_, level)| !kept.contains(&without_answer(level)));
        let removed = self.kept.levels().filter(|(_, level)| !has_version(&self.given, level));
        different
            .map(|(_, level)| {
                (level, if has_version(&self.kept, level) { LevelChange::Changed } else { LevelChange::New })
            })
            .chain(removed.map(|(_, level)| (level, LevelChange::Removed)))
            .collect()
    }
}
