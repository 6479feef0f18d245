//! Progress and drafts as version 1 stored them, and their migrations. `tests/fixtures/version-1` holds a sample of
//! each.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{PlayerProgress, PuzzleRecord, Round, draft::StoredDraft, format::data_in};
use crate::{
    design::{Mode, Recipe, generate},
    level::{Difficulty, Document, Level, Origins},
    solver::finish,
};

/// The migration checks only this many of the latest rounds. It must generate each round again while the game waits.
const MAX_ROUNDS_CHECKED: u64 = 100;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Progress {
    puzzles: BTreeMap<String, PuzzleRecord>,
    /// How many rounds the player had solved or skipped.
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
        for round in rounds.saturating_sub(MAX_ROUNDS_CHECKED)..rounds {
            let level = finish(async |_| generate(Recipe::endless(mode, difficulty, round)).await);
            progress.pass_round(Round { mode, difficulty, index: round }, &level.puzzle);
        }
    }
    Some(progress)
}

/// Version 1 stored no origins for rows, but its editor added and removed rows only at the top.
pub(super) fn draft(text: &str) -> Option<StoredDraft> {
    let Draft { level, path, original } = data_in(text)?;
    let on_disk = original.and_then(|bytes| Document::read("draft", bytes).ok());
    let edited = Level::from_ron("draft", &level).ok()?;
    let source = on_disk.clone().unwrap_or_else(|| Document::of(edited.clone()));
    let mut origins = Origins::by_content(&source.level().puzzle, &edited.puzzle);
    if let Some((was, now)) = source.level().puzzle.as_castle().zip(edited.puzzle.as_castle()) {
        origins.rows = (0..now.rows()).map(|row| (row + was.rows()).checked_sub(now.rows())).collect();
    }
    // A pasted level of the other kind was never saved over the file.
    let path = path.filter(|_| source.level().puzzle.kind() == edited.puzzle.kind());
    Some(StoredDraft {
        level,
        path,
        pack: None,
        original: source.bytes().to_vec(),
        is_on_disk: on_disk.is_some(),
        origins,
    })
}
