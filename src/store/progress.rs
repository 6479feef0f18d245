//! The player's progress: a record for each puzzle, keyed by the puzzle's content, and where the player stopped.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
    sync::LazyLock,
};

use bevy::prelude::Resource;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    Format, Inbox, LevelChange, LevelCollection, LevelRef, Moves, PuzzleRecord, Round, unmerge::restore, version_1,
    version_2,
};
use crate::{
    design::Mode,
    level::{ALL_STARS, Difficulty, Kind, Puzzle},
};

/// How many recent files are listed. The game's own copies of links and pasted text do not count. They always stay in
/// the list, because the player has no other way to open them.
const MAX_RECENT_FILES: usize = 8;

#[derive(Resource, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayerProgress {
    pub(super) puzzles: BTreeMap<String, PuzzleRecord>,
    pub(super) endless: BTreeMap<(Mode, Difficulty), EndlessRun>,
    pub(super) last_played: Option<LastPlayed>,
    /// The page that the list of levels opens on.
    pub tab: Option<Tab>,
    /// The most recent file comes first.
    pub(super) recent: Vec<Recent>,
    /// The web page that links made on a desktop lead to.
    pub link_base: String,
    /// The keys of the daily puzzles that the player has opened, by date. A date is a number such as 20270101.
    pub(super) dailies: BTreeMap<(u32, Mode), String>,
    /// The daily puzzles that were opened on their day, or before it.
    pub opened_in_time: BTreeSet<(u32, Mode)>,
    /// The dates that count for the streak.
    pub days_kept: BTreeSet<u32>,
    /// The puzzles that came with the update of a pack, and have not been opened since.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) updated: BTreeMap<String, LevelChange>,
}

pub struct PuzzleCounts {
    /// The puzzles with at least one attempt, solved or not.
    pub tried: usize,
    pub solved: usize,
}

/// A level or a pack from outside My levels that was opened recently.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recent {
    pub path: String,
    pub name: String,
}

/// The player's progress in one endless mode. Rounds count from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EndlessRun {
    /// The first round that the player has not solved or skipped.
    pub round: u64,
    /// Earlier rounds that were left unsolved.
    pub skipped: BTreeSet<u64>,
}

/// The level that Continue goes back to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LastPlayed {
    pub level: LevelRef,
    /// The key of the level's puzzle. Continue uses the key and not an index, because levels can be reordered.
    pub(super) key: String,
    /// Whether the level is in a pack that has other levels still to solve.
    pub(super) has_more_in_pack: bool,
}

impl LastPlayed {
    fn has_path(&self) -> bool {
        self.level.path().is_some()
    }
}

/// A page of the list of levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Tab {
    Chapter(usize),
    Endless,
    Own,
}

impl PlayerProgress {
    pub fn of(&self, puzzle: &Puzzle) -> &PuzzleRecord {
        static UNTRIED: LazyLock<PuzzleRecord> = LazyLock::new(PuzzleRecord::default);
        self.puzzles.get(&puzzle.key()).unwrap_or(&UNTRIED)
    }

    pub fn of_mut(&mut self, puzzle: &Puzzle) -> &mut PuzzleRecord {
        self.puzzles.entry(puzzle.key()).or_default()
    }

    pub fn is_solved(&self, puzzle: &Puzzle) -> bool {
        self.of(puzzle).solution().is_some()
    }

    /// Whether the player has ever opened this puzzle.
    pub fn has_record(&self, puzzle: &Puzzle) -> bool {
        self.puzzles.contains_key(&puzzle.key())
    }

    /// Whether the player has ever finished a game on another puzzle of the same kind.
    pub fn has_played_same_kind(&self, puzzle: &Puzzle) -> bool {
        let own = puzzle.key();
        let mut others = self.puzzles.iter().filter(|(key, _)| **key != own).flat_map(|(_, record)| record.attempts());
        others.any(|attempt| matches!(attempt.moves, Moves::Attacks(_)) == (puzzle.kind() == Kind::Mutalisk))
    }

    /// The record of a daily puzzle, found without generating the puzzle. `None` until [`Self::note_daily`] is called.
    pub fn daily(&self, date: u32, mode: Mode) -> Option<&PuzzleRecord> {
        self.puzzles.get(self.dailies.get(&(date, mode))?)
    }

    pub fn note_daily(&mut self, date: u32, mode: Mode, puzzle: &Puzzle) {
        if self.has_record(puzzle) {
            self.dailies.insert((date, mode), puzzle.key());
        }
    }

    /// Adds the progress from another copy of the game. That copy's file paths are ignored, because they are not valid
    /// here.
    pub fn merge(&mut self, theirs: &Self) {
        for (key, record) in &theirs.puzzles {
            self.puzzles.entry(key.clone()).or_default().merge(record);
        }
        for (&mode, their_run) in &theirs.endless {
            let run = self.endless.entry(mode).or_default();
            let is_open = |run: &EndlessRun, round: &u64| *round >= run.round || run.skipped.contains(round);
            let skipped = run.skipped.union(&their_run.skipped).filter(|it| is_open(run, it) && is_open(their_run, it));
            *run = EndlessRun { round: run.round.max(their_run.round), skipped: skipped.copied().collect() };
        }
        self.dailies.extend(theirs.dailies.clone());
        self.days_kept.extend(&theirs.days_kept);
        self.opened_in_time.extend(&theirs.opened_in_time);
        self.last_played = self.last_played.take().or(theirs.last_played.clone().filter(|it| !it.has_path()));
        if self.link_base.is_empty() {
            self.link_base.clone_from(&theirs.link_base);
        }
    }

    /// Removes what a merge added between `before` and `after`. What the player has done since the merge is kept.
    pub(super) fn undo_merge(&mut self, before: &Self, after: &Self) {
        let untried = PuzzleRecord::default();
        for (key, merged) in after.puzzles.iter().filter(|&(key, merged)| before.puzzles.get(key) != Some(merged)) {
            let record = self.puzzles.entry(key.clone()).or_default();
            record.undo_merge(before.puzzles.get(key).unwrap_or(&untried), merged);
            if *record == untried && !before.puzzles.contains_key(key) {
                self.puzzles.remove(key);
            }
        }
        for (mode, merged) in &after.endless {
            if self.endless.get(mode) == Some(merged) {
                self.endless.remove(mode);
                self.endless.extend(before.endless.get(mode).map(|run| (*mode, run.clone())));
            }
        }
        self.dailies.retain(|day, key| before.dailies.contains_key(day) || self.puzzles.contains_key(key));
        self.opened_in_time.retain(|day| before.opened_in_time.contains(day) || !after.opened_in_time.contains(day));
        self.days_kept.retain(|day| before.days_kept.contains(day) || !after.days_kept.contains(day));
        restore(&mut self.last_played, &before.last_played, &after.last_played);
        restore(&mut self.link_base, &before.link_base, &after.link_base);
    }

    pub(super) fn without_paths(self) -> Self {
        Self { recent: Vec::new(), last_played: self.last_played.filter(|it| !it.has_path()), ..self }
    }

    pub fn puzzle_counts(&self) -> PuzzleCounts {
        let count = |counts: fn(&PuzzleRecord) -> bool| self.puzzles.values().filter(|record| counts(record)).count();
        PuzzleCounts { tried: count(|it| !it.attempts().is_empty()), solved: count(|it| it.solution().is_some()) }
    }

    /// Records that the player has opened a level. `pack` is the pack that the level is in, if any.
    pub fn begin(&mut self, puzzle: &Puzzle, level: LevelRef, pack: Option<&LevelCollection>) {
        self.of_mut(puzzle);
        self.updated.remove(&puzzle.key());
        let has_more_in_pack = pack.is_some_and(|pack| pack.puzzles().any(|it| it != puzzle && !self.is_solved(it)));
        self.last_played = Some(LastPlayed { level, key: puzzle.key(), has_more_in_pack });
    }

    pub fn note_update(&mut self, puzzle: &Puzzle, change: LevelChange) {
        self.updated.insert(puzzle.key(), change);
    }

    /// How an update of its pack changed a puzzle, until the player opens that puzzle.
    pub fn update_of(&self, puzzle: &Puzzle) -> Option<LevelChange> {
        self.updated.get(&puzzle.key()).copied()
    }

    pub fn is_last_played(&self, puzzle: &Puzzle) -> bool {
        self.last_played.as_ref().is_some_and(|last| last.key == puzzle.key())
    }

    /// The level last played, if it or its pack is still unsolved.
    pub fn unfinished(&self) -> Option<&LevelRef> {
        let last = self.last_played.as_ref()?;
        (self.puzzles.get(&last.key)?.solution().is_none() || last.has_more_in_pack).then_some(&last.level)
    }

    pub fn recent(&self) -> &[Recent] {
        &self.recent
    }

    pub fn remember(&mut self, opened: Recent) {
        self.recent.retain(|listed| listed.path != opened.path);
        self.recent.insert(0, opened);
        let mut files = 0;
        self.recent.retain(|listed| {
            let is_copy = Inbox::holds(Path::new(&listed.path));
            files += usize::from(!is_copy);
            is_copy || files <= MAX_RECENT_FILES
        });
    }

    /// The stars earned on some puzzles, and the most stars that these puzzles can give.
    pub fn stars<'a>(&self, puzzles: impl Iterator<Item = &'a Puzzle>) -> (usize, usize) {
        puzzles.fold((0, 0), |(earned, all), puzzle| (earned + self.of(puzzle).stars(), all + ALL_STARS))
    }

    /// The index of the puzzle to play next: the puzzle after the last solved puzzle in the list. If the list ends
    /// there, this is the first unsolved puzzle.
    pub fn next_of<'a>(&self, puzzles: impl Iterator<Item = &'a Puzzle>) -> Option<usize> {
        let solved = puzzles.map(|puzzle| self.is_solved(puzzle)).collect_vec();
        let next = solved.iter().rposition(|&is_solved| is_solved).map_or(0, |last_solved| last_solved + 1);
        if next < solved.len() { Some(next) } else { solved.iter().position(|&is_solved| !is_solved) }
    }

    /// The index of the level to play next in a collection. The level that was played last is preferred, if it is in
    /// the collection and is unsolved.
    pub fn next_in(&self, collection: &LevelCollection) -> Option<usize> {
        let next = || Some(collection.levels().nth(self.next_of(collection.puzzles())?)?.0);
        let is_unsolved =
            |&index: &usize| collection.entries[index].level().is_some_and(|level| !self.is_solved(&level.puzzle));
        self.last_played_in(collection).filter(is_unsolved).or_else(next)
    }

    pub fn last_played_in(&self, collection: &LevelCollection) -> Option<usize> {
        collection.levels().find(|(_, level)| self.is_last_played(&level.puzzle)).map(|(index, _)| index)
    }

    pub fn endless(&self, mode: Mode, difficulty: Difficulty) -> EndlessRun {
        self.endless.get(&(mode, difficulty)).cloned().unwrap_or_default()
    }

    /// Moves the player past a round. `puzzle` is the puzzle of that round. The player can go back to the round until
    /// it is solved.
    pub fn pass_round(&mut self, Round { mode, difficulty, index: round }: Round, puzzle: &Puzzle) {
        let is_solved = self.is_solved(puzzle);
        let run = self.endless.entry((mode, difficulty)).or_default();
        run.round = run.round.max(round.saturating_add(1));
        if is_solved {
            run.skipped.remove(&round);
        } else {
            run.skipped.insert(round);
        }
    }
}

impl Format for PlayerProgress {
    const VERSION: u32 = 3;

    fn migrate(version: u32, text: &str) -> Option<Self> {
        match version {
            1 => version_1::progress(text),
            2 => version_2::progress(text),
            _ => None,
        }
    }
}
