//! Progress as version 2 stored it. `tests/fixtures/version-2` holds a sample.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::{EndlessRun, LastPlayed, LevelRef, PlayerProgress, PuzzleRecord, Recent, Round, Tab, format::data_in};
use crate::{design::Mode, level::Difficulty};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredProgress {
    puzzles: BTreeMap<String, PuzzleRecord>,
    endless: BTreeMap<(Mode, Difficulty), EndlessRun>,
    last_played: Option<(String, OldLevelRef)>,
    tab: Option<Tab>,
    #[serde(default)]
    recent: Vec<Recent>,
    #[serde(default)]
    link_base: String,
    #[serde(default)]
    dailies: BTreeMap<(u32, Mode), String>,
    #[serde(default)]
    days_kept: BTreeSet<u32>,
}

#[derive(Deserialize)]
enum OldLevelRef {
    Campaign,
    File(String),
    InPack(String),
    Daily(Mode, u32),
    Endless(Mode, Difficulty, u64),
}

pub(super) fn progress(text: &str) -> Option<PlayerProgress> {
    let StoredProgress { puzzles, endless, last_played, tab, recent, link_base, dailies, days_kept } = data_in(text)?;
    let last_played = last_played.map(|(key, old_ref)| {
        let has_more_in_pack = matches!(old_ref, OldLevelRef::InPack(_));
        // Version 2 stored no index. Continue does not need one, because it looks for the key.
        let level = match old_ref {
            OldLevelRef::Campaign => LevelRef::Campaign(0),
            OldLevelRef::File(path) | OldLevelRef::InPack(path) => LevelRef::File { path, index: 0 },
            OldLevelRef::Daily(mode, date) => LevelRef::Daily(mode, date),
            OldLevelRef::Endless(mode, difficulty, index) => LevelRef::Endless(Round { mode, difficulty, index }),
        };
        LastPlayed { level, key, has_more_in_pack }
    });
    let opened_in_time = BTreeSet::new();
    Some(PlayerProgress {
        puzzles,
        endless,
        last_played,
        tab,
        recent,
        link_base,
        dailies,
        opened_in_time,
        days_kept,
        updated: BTreeMap::new(),
    })
}
