//! What the player has done on one puzzle. The badges of a solution are decided here, and nowhere else.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Moves, Pencil, Position, unmerge::restore};
use crate::{
    level::{ALL_STARS, ArcherId, MonsterId, stars},
    mutalisk::Layout,
};

/// How many of a level's latest attempts are kept, besides its best.
const RECENT_ATTEMPTS: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PuzzleRecord {
    /// Unknown while the solver is still at work on a large level.
    pub par: Option<usize>,
    hinted: bool,
    /// Whether the answer was shown, by the last hint or by the editor.
    revealed: bool,
    /// Whether an attack or a tick was undone. An undo uses up the first try.
    restarted: bool,
    /// The attempts, oldest first. No two attempts have the same moves.
    attempts: Vec<Attempt>,
    /// How many attempts there were, up to the first solution.
    #[serde(default)]
    tries: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    position: Option<Position>,
    /// `pencil` and `crossed_out` are the player's notes on a castle, and `laid` is the notes in a Mutalisk game. Notes
    /// are not moves, and do not cost a badge.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub pencil: BTreeMap<MonsterId, Pencil>,
    /// Each archer with each slot that is crossed out for that archer.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub crossed_out: BTreeSet<(ArcherId, usize)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub laid: Option<Layout>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    pub moves: Moves,
    pub score: usize,
    /// Whether the player had used a hint or seen the answer before this attempt.
    pub hinted: bool,
    pub first_try: bool,
}

/// The part of a record that a level's screen shows, and replaces with each move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameInProgress(Option<Position>, BTreeMap<MonsterId, Pencil>, BTreeSet<(ArcherId, usize)>, Option<Layout>);

impl PuzzleRecord {
    pub fn game_in_progress(&self) -> GameInProgress {
        GameInProgress(self.position.clone(), self.pencil.clone(), self.crossed_out.clone(), self.laid.clone())
    }

    pub fn take_hint(&mut self) {
        self.hinted = true;
    }

    pub fn reveal(&mut self) {
        self.revealed = true;
    }

    /// Stores the state of the game. If the new state undoes a move, in any way, the first try is used up.
    pub fn move_to(&mut self, position: Position) {
        self.restarted |= self.position.as_ref().is_some_and(|before| before.is_undone_in(&position));
        self.position = Some(position);
    }

    pub fn add_attempt(&mut self, moves: Moves, score: usize) {
        let new_attempt = Attempt {
            moves,
            score,
            hinted: self.hinted || self.revealed,
            first_try: self.attempts.is_empty() && !self.revealed && !self.restarted,
        };
        // An attempt that is played again becomes the latest attempt, but it keeps the badges that it earned.
        let earlier = self.attempts.iter().position(|attempt| attempt.moves == new_attempt.moves);
        if earlier.is_none() && self.solution().is_none() {
            self.tries = self.tries.max(self.attempts.len()) + 1;
        }
        let attempt = earlier.map_or(new_attempt, |index| self.attempts.remove(index));
        self.attempts.push(attempt);
        self.trim();
    }

    /// The number of different attempts up to the first solution. Only a game that was played to its end is an attempt.
    pub fn tries(&self) -> usize {
        // Version 1 kept no count.
        let listed = self.attempts.iter().position(|attempt| Some(attempt.score) == self.par);
        if self.tries > 0 { self.tries } else { listed.map_or(self.attempts.len(), |index| index + 1) }
    }

    /// Whether the only attempt lost the First try badge because a move was undone, and not because the answer was
    /// shown.
    pub fn has_one_try_with_undo(&self) -> bool {
        let is_undone = |best: &Attempt| !(best.first_try || best.hinted && self.revealed);
        self.tries() == 1 && self.restarted && self.best().is_some_and(is_undone)
    }

    /// Adds the record of the same puzzle from another copy of the game. If both records have the same attempt, the
    /// attempt with the better badges is kept.
    pub(super) fn merge(&mut self, theirs: &Self) {
        self.par = self.par.or(theirs.par);
        let badges = |attempt: &Attempt| (!attempt.hinted, attempt.first_try);
        // `tries` comes from the record that has the better result.
        let rank = |record: &Self| (record.stars(), record.best().map(badges));
        if rank(theirs) > rank(self) {
            self.tries = theirs.tries;
        }
        self.hinted |= theirs.hinted;
        self.revealed |= theirs.revealed;
        self.restarted |= theirs.restarted;
        let mut attempts = Vec::new();
        for attempt in &theirs.attempts {
            match self.attempts.iter_mut().find(|ours| ours.moves == attempt.moves) {
                Some(ours) if badges(attempt) > badges(ours) => *ours = attempt.clone(),
                Some(_) => {}
                None => attempts.push(attempt.clone()),
            }
        }
        // Our attempts count as the later attempts, so that `trim` removes their attempts first.
        self.attempts.splice(..0, attempts);
        self.trim();
        // Our position is kept, because the level may be on screen. Its next move would then count as an undo of their
        // position.
        self.position = self.position.take().or(theirs.position.clone());
        if self.pencil.is_empty() {
            self.pencil.clone_from(&theirs.pencil);
        }
        if self.crossed_out.is_empty() {
            self.crossed_out.clone_from(&theirs.crossed_out);
        }
        self.laid = self.laid.take().or(theirs.laid.clone());
    }

    /// Attempts that were made since the merge are kept. If there are any, `hinted`, `revealed` and `restarted` are
    /// kept too, because these attempts may have used the merged hints or answer.
    pub(super) fn undo_merge(&mut self, before: &Self, after: &Self) {
        let is_merged_in = |attempt: &Attempt| after.attempts.contains(attempt) && !before.attempts.contains(attempt);
        if self.attempts == after.attempts {
            restore(&mut self.hinted, &before.hinted, &after.hinted);
            restore(&mut self.revealed, &before.revealed, &after.revealed);
            restore(&mut self.restarted, &before.restarted, &after.restarted);
        }
        let own_later = self.attempts.iter().filter(|&it| !is_merged_in(it) && !before.attempts.contains(it));
        self.attempts = before.attempts.iter().chain(own_later).cloned().collect();
        self.par = self.par.filter(|_| !self.attempts.is_empty());
        restore(&mut self.tries, &before.tries, &after.tries);
        restore(&mut self.position, &before.position, &after.position);
        restore(&mut self.pencil, &before.pencil, &after.pencil);
        restore(&mut self.crossed_out, &before.crossed_out, &after.crossed_out);
        restore(&mut self.laid, &before.laid, &after.laid);
    }

    pub fn is_hinted(&self) -> bool {
        self.hinted
    }

    pub fn is_revealed(&self) -> bool {
        self.revealed
    }

    pub fn position(&self) -> Option<&Position> {
        self.position.as_ref()
    }

    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    pub fn best(&self) -> Option<&Attempt> {
        self.attempts.iter().max_by_key(|attempt| {
            let quality = match attempt.moves {
                Moves::Slots(_) | Moves::Plan { .. } => attempt.score,
                Moves::Attacks(_) => usize::MAX - attempt.score,
            };
            (quality, !attempt.hinted, attempt.first_try)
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
    pub fn is_answer_known(&self) -> bool {
        self.revealed || self.solution().is_some()
    }

    fn trim(&mut self) {
        let best = self.best().cloned();
        let recent = self.attempts.split_off(self.attempts.len().saturating_sub(RECENT_ATTEMPTS));
        self.attempts = best.filter(|best| !recent.contains(best)).into_iter().chain(recent).collect();
    }
}
