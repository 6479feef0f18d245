//! Saving a move without writing all of the player's progress.
//!
//! A move writes the record of its puzzle to `progress.moves.ron`. A record in that small file takes the place of the
//! same record in `progress.ron`. The next full save moves those records into `progress.ron`, and empties the small file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Format, Notice, PlayerProgress, PuzzleRecord, SaveData, SaveFile,
    format::{Contents, format},
};
use crate::level::Puzzle;

const SUFFIX: &str = ".moves";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct MovesFile {
    /// A hash of `progress.ron`. With it, the small file changes whenever any copy of the game saves anything.
    progress_hash: String,
    /// The changed records, by the key of each puzzle.
    records: BTreeMap<String, PuzzleRecord>,
}

impl Format for MovesFile {
    const VERSION: u32 = 1;
}

/// How a change was saved.
pub enum SaveKind {
    /// Nothing else in the data has changed.
    OneRecord,
    /// The data may now also hold changes from another copy of the game.
    Full(Option<Notice>),
}

impl SaveFile<PlayerProgress> {
    /// Changes the record of one puzzle, and saves it. The cost does not depend on how many records there are, unless
    /// another copy of the game has saved since this one, or saving has failed.
    pub fn update_record(
        &mut self,
        puzzle: &Puzzle,
        change: impl Fn(&mut PuzzleRecord) + Send + Sync + 'static,
    ) -> SaveKind {
        if self.save_one_record(puzzle, &change).is_some() {
            return SaveKind::OneRecord;
        }
        let puzzle = puzzle.clone();
        SaveKind::Full(self.update(move |progress| change(progress.of_mut(&puzzle))))
    }

    /// Returns `None`, and changes nothing, if a full save is needed.
    fn save_one_record(&mut self, puzzle: &Puzzle, change: impl Fn(&mut PuzzleRecord)) -> Option<()> {
        let _lock = self.store.0.lock();
        let is_up_to_date = !self.is_failing() && !self.is_newer() && self.read(SUFFIX).ok()? == self.moves_file;
        let mut moves = Contents::<MovesFile>::parse(self.moves_file.as_ref().filter(|_| is_up_to_date)?).data()?;
        let mut record = self.get().of(puzzle).clone();
        change(&mut record);
        if record != *self.get().of(puzzle) {
            moves.records.insert(puzzle.key(), record.clone());
            self.write_moves(&moves)?;
            *self.value.of_mut(puzzle) = record;
        }
        Some(())
    }

    fn progress_hash(&self) -> Option<String> {
        self.bytes.as_ref().map(|bytes| blake3::hash(bytes).to_string())
    }

    fn write_moves(&mut self, moves: &MovesFile) -> Option<()> {
        let bytes = format(moves).ok()?.into_bytes();
        if self.moves_file.as_ref() != Some(&bytes) {
            self.store.0.write(&Self::path(SUFFIX), &bytes).ok()?;
        }
        self.moves_file = Some(bytes);
        Some(())
    }
}

impl SaveData for PlayerProgress {
    const NAME: &str = "progress";

    fn add_moves(&mut self, file: &mut SaveFile<Self>) -> Result<Option<Notice>, Notice> {
        file.moves_file = file.read(SUFFIX).map_err(SaveFile::<Self>::failed)?;
        let Some(bytes) = &file.moves_file else { return Ok(None) };
        match Contents::<MovesFile>::parse(bytes) {
            Contents::Current(moves) | Contents::Migrated { data: moves, .. } => {
                // If `progress.ron` has another hash and is not damaged, it is newer than these moves.
                if file.progress_hash() == Some(moves.progress_hash) || file.repair.is_some() {
                    self.puzzles.extend(moves.records);
                }
            }
            Contents::Newer => return Err(Notice::Newer(Self::NAME)),
            Contents::Damaged => {
                let kept_as = file.keep_copy("moves.damaged", bytes).map_err(SaveFile::<Self>::failed)?;
                return Ok(Some(Notice::Damaged { name: "progress.moves", kept_as, restored: true }));
            }
        }
        Ok(None)
    }

    fn clear_moves(file: &mut SaveFile<Self>) {
        let empty = file.progress_hash().map(|progress_hash| MovesFile { progress_hash, records: BTreeMap::new() });
        // The old records must be removed even if the drive is full. Without the small file, the next move makes a full
        // save.
        if empty.and_then(|empty| file.write_moves(&empty)).is_none() && file.moves_file.take().is_some() {
            _ = file.store.0.remove(&SaveFile::<Self>::path(SUFFIX));
        }
    }
}
