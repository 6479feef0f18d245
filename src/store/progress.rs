//! What the player has achieved, keyed by each puzzle's content.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Keep;
use crate::{
    design::Difficulty,
    level::{ALL_STARS, Kind, Puzzle, Slot, stars},
    mutalisk::Attack,
};

/// How many of a level's latest attempts are kept, besides its best.
const RECENT_ATTEMPTS: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Achievements {
    puzzles: BTreeMap<String, PuzzleRecord>,
    /// The rounds of endless mode that are behind the player.
    endless: BTreeMap<(Kind, Difficulty), u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PuzzleRecord {
    /// Unknown while the solver is still at work on a large level.
    pub par: Option<usize>,
    pub hinted: bool,
    /// Whether the answer was shown, by the last hint or by the editor.
    pub revealed: bool,
    /// Whether a game was given up part of the way through, which uses up the first try.
    pub restarted: bool,
    /// Different ones, oldest first.
    attempts: Vec<Attempt>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    pub moves: Moves,
    pub score: usize,
    /// Whether any hint had been taken on this level by then.
    pub hinted: bool,
    pub first_try: bool,
}

/// A whole solution. Slots and targets count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Moves {
    Slots(Vec<usize>),
    Attacks(Vec<Attack>),
}

impl Achievements {
    pub fn of(&self, puzzle: &Puzzle) -> &PuzzleRecord {
        static UNTRIED: PuzzleRecord =
            PuzzleRecord { par: None, hinted: false, revealed: false, restarted: false, attempts: Vec::new() };
        self.puzzles.get(&key(puzzle)).unwrap_or(&UNTRIED)
    }

    pub fn of_mut(&mut self, puzzle: &Puzzle) -> &mut PuzzleRecord {
        self.puzzles.entry(key(puzzle)).or_default()
    }

    pub fn endless_rounds(&self, kind: Kind, difficulty: Difficulty) -> u64 {
        self.endless.get(&(kind, difficulty)).copied().unwrap_or(0)
    }

    pub fn pass_endless_rounds(&mut self, kind: Kind, difficulty: Difficulty, rounds: u64) {
        self.endless.insert((kind, difficulty), rounds.max(self.endless_rounds(kind, difficulty)));
    }
}

impl Keep for Achievements {
    const NAME: &str = "progress";
    const VERSION: u32 = 1;

    fn merge(&mut self, on_disk: Self) {
        for (key, theirs) in on_disk.puzzles {
            let ours = self.puzzles.entry(key).or_default();
            ours.par = ours.par.or(theirs.par);
            ours.hinted |= theirs.hinted;
            ours.revealed |= theirs.revealed;
            ours.restarted |= theirs.restarted;
            let only_theirs =
                theirs.attempts.into_iter().filter(|attempt| !ours.attempts.contains(attempt)).collect_vec();
            ours.attempts.splice(..0, only_theirs);
            ours.trim();
        }
        for ((kind, difficulty), rounds) in on_disk.endless {
            self.pass_endless_rounds(kind, difficulty, rounds);
        }
    }
}

impl PuzzleRecord {
    pub fn add_attempt(&mut self, moves: Moves, score: usize) {
        let fresh = Attempt {
            moves,
            score,
            hinted: self.hinted || self.revealed,
            first_try: self.attempts.is_empty() && !self.revealed && !self.restarted,
        };
        // Playing a solution again makes it the latest, but it keeps the marks that it earned.
        let earlier = self.attempts.iter().position(|attempt| attempt.moves == fresh.moves);
        let attempt = earlier.map_or(fresh, |index| self.attempts.remove(index));
        self.attempts.push(attempt);
        self.trim();
    }

    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    pub fn best(&self) -> Option<&Attempt> {
        self.attempts.iter().max_by_key(|attempt| {
            let merit = match attempt.moves {
                Moves::Slots(_) => attempt.score,
                Moves::Attacks(_) => usize::MAX - attempt.score,
            };
            (merit, !attempt.hinted, attempt.first_try)
        })
    }

    pub fn stars(&self) -> usize {
        self.best().zip(self.par).map_or(0, |(best, par)| stars(best.score, par))
    }

    /// The best attempt, if it reaches par.
    pub fn solution(&self) -> Option<&Attempt> {
        self.best().filter(|_| self.stars() == ALL_STARS)
    }

    /// Whether optimal play can be shown without spoiling anything.
    pub fn is_open(&self) -> bool {
        self.revealed || self.solution().is_some()
    }

    fn trim(&mut self) {
        let best = self.best().cloned();
        let recent = self.attempts.split_off(self.attempts.len().saturating_sub(RECENT_ATTEMPTS));
        self.attempts = best.filter(|best| !recent.contains(best)).into_iter().chain(recent).collect();
    }
}

/// Names a puzzle by what it is, not by its name or place. Stored progress depends on this
/// spelling, so it must never change.
fn key(puzzle: &Puzzle) -> String {
    let spelled = match puzzle {
        Puzzle::Castle(castle) => format!(
            "castle {} {} {}",
            castle.roster().iter().map(|archer| format!("{}{}", archer.range, archer.ties.side())).join(","),
            castle.field().iter().map(|row| row.iter().join("")).join(","),
            castle.wall().iter().map(|&slot| u8::from(slot == Slot::Broken)).join("")
        ),
        Puzzle::Mutalisk(targets) => format!("mutalisk {}", targets.health().iter().join(",")),
    };
    blake3::hash(spelled.as_bytes()).to_hex()[..32].to_owned()
}
