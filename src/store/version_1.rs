//! Progress and drafts as version 1 stored them, and what they become. `tests/fixtures/version-1` holds a sample of each.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{PlayerProgress, PuzzleRecord, Round, draft::StoredDraft, format::data_in};
use crate::{
    design::{Difficulty, Mode, Recipe, generate},
    level::{Document, Level, Origins},
    solver::finish,
};

/// Each round that is looked at has to be generated again, and the game waits for that once.
const ROUNDS_LOOKED_BACK: u64 = 100;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Progress {
    puzzles: BTreeMap<String, PuzzleRecord>,
    /// How many rounds were behind the player, solved or not.
    endless: BTreeMap<(Mode, Difficulty), u64>,
}

#[derive(Deserialize)]
struct Draft {
    level: String,
    path: Option<String>,
    original: Option<Vec<u8>>,
}

/// The records tell which rounds of endless mode were left unsolved.
pub(super) fn progress(text: &str) -> Option<PlayerProgress> {
    let Progress { puzzles, endless } = data_in(text)?;
    let mut progress = PlayerProgress { puzzles, ..PlayerProgress::default() };
    for ((mode, difficulty), rounds) in endless {
        for round in rounds.saturating_sub(ROUNDS_LOOKED_BACK)..rounds {
            let level = finish(async |_| generate(Recipe::endless(mode, difficulty, round)).await);
            progress.pass_round(Round { mode, difficulty, index: round }, &level.puzzle);
        }
    }
    Some(progress)
}

/// It did not record which row was which, but its editor added and removed rows only at the top.
pub(super) fn draft(text: &str) -> Option<StoredDraft> {
    let Draft { level, path, original } = data_in(text)?;
    let on_disk = original.and_then(|bytes| Document::read("draft", bytes).ok());
    let edited = Level::from_ron("draft", &level).ok()?;
    let original = on_disk.clone().unwrap_or_else(|| Document::of(edited.clone()));
    let mut origins = Origins::by_likeness(&original.level().puzzle, &edited.puzzle);
    if let Some((was, now)) = original.level().puzzle.as_castle().zip(edited.puzzle.as_castle()) {
        origins.rows = (0..now.rows()).map(|row| (row + was.rows()).checked_sub(now.rows())).collect();
    }
    // A pasted level of the other kind was never saved over the file.
    let path = path.filter(|_| original.level().puzzle.kind() == edited.puzzle.kind());
    Some(StoredDraft {
        level,
        path,
        pack: None,
        original: original.bytes().to_vec(),
        is_on_disk: on_disk.is_some(),
        origins,
    })
}
