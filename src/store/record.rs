//! What the player has done on one puzzle. The marks of a solution are decided here, and nowhere else.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Moves, Pencil, Position, unmerge::restore};
use crate::{
    level::{ALL_STARS, MonsterId, stars},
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
    /// Whether an attack or a tick was taken back, which uses up the first try.
    restarted: bool,
    /// Different ones, oldest first.
    attempts: Vec<Attempt>,
    /// How many there were, up to the first solution.
    #[serde(default)]
    tries: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    position: Option<Position>,
    /// The player's notes, on a castle and in a Mutalisk game. They are no moves, and cost no mark.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub pencil: BTreeMap<MonsterId, Pencil>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub laid: Option<Layout>,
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

/// The part of a record that a level's screen shows, and replaces with each move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameInProgress(Option<Position>, BTreeMap<MonsterId, Pencil>, Option<Layout>);

impl PuzzleRecord {
    pub fn game_in_progress(&self) -> GameInProgress {
        GameInProgress(self.position.clone(), self.pencil.clone(), self.laid.clone())
    }

    pub fn take_hint(&mut self) {
        self.hinted = true;
    }

    pub fn reveal(&mut self) {
        self.revealed = true;
    }

    /// Notes where the game stands. However a move came to be taken back, that uses up the first try.
    pub fn move_to(&mut self, position: Position) {
        self.restarted |= self.position.as_ref().is_some_and(|before| before.is_taken_back_in(&position));
        self.position = Some(position);
    }

    pub fn add_attempt(&mut self, moves: Moves, score: usize) {
        let fresh = Attempt {
            moves,
            score,
            hinted: self.hinted || self.revealed,
            first_try: self.attempts.is_empty() && !self.revealed && !self.restarted,
        };
        // Playing a solution again makes it the latest, but it keeps the marks that it earned.
        let earlier = self.attempts.iter().position(|attempt| attempt.moves == fresh.moves);
        if earlier.is_none() && self.solution().is_none() {
            self.tries = self.tries.max(self.attempts.len()) + 1;
        }
        let attempt = earlier.map_or(fresh, |index| self.attempts.remove(index));
        self.attempts.push(attempt);
        self.trim();
    }

    /// The different attempts up to the first solution. Only a game that was played to its end is an attempt.
    pub fn tries(&self) -> usize {
        // Version 1 kept no count.
        let listed = self.attempts.iter().position(|attempt| Some(attempt.score) == self.par);
        if self.tries > 0 { self.tries } else { listed.map_or(self.attempts.len(), |index| index + 1) }
    }

    /// Whether the only attempt is no first try because a move in it was taken back, and not because of the answer.
    pub fn has_one_try_with_undo(&self) -> bool {
        let is_undone = |best: &Attempt| !(best.first_try || best.hinted && self.revealed);
        self.tries() == 1 && self.restarted && self.best().is_some_and(is_undone)
    }

    /// Takes in what was done on the same puzzle in another copy. Of an attempt that both have, the better stays.
    pub(super) fn merge(&mut self, theirs: &Self) {
        self.par = self.par.or(theirs.par);
        let marks = |attempt: &Attempt| (!attempt.hinted, attempt.first_try);
        // The count belongs to the solution that is kept.
        let standing = |record: &Self| (record.stars(), record.best().map(marks));
        if standing(theirs) > standing(self) {
            self.tries = theirs.tries;
        }
        self.hinted |= theirs.hinted;
        self.revealed |= theirs.revealed;
        self.restarted |= theirs.restarted;
        let mut attempts = Vec::new();
        for attempt in &theirs.attempts {
            match self.attempts.iter_mut().find(|ours| ours.moves == attempt.moves) {
                Some(ours) if marks(attempt) > marks(ours) => *ours = attempt.clone(),
                Some(_) => {}
                None => attempts.push(attempt.clone()),
            }
        }
        // Ours count as the later, so that none of them makes way for theirs.
        self.attempts.splice(..0, attempts);
        self.trim();
        // A level that has been opened here may be on screen, and its next move would take theirs back.
        self.position = self.position.take().or(theirs.position.clone());
        if self.pencil.is_empty() {
            self.pencil.clone_from(&theirs.pencil);
        }
        self.laid = self.laid.take().or(theirs.laid.clone());
    }

    /// Attempts that were made since the merge stay, and then so does whatever they may have seen.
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
            let merit = match attempt.moves {
                Moves::Slots(_) | Moves::Plan { .. } => attempt.score,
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
