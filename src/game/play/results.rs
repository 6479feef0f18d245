//! Keeping what the player does on a level, as soon as it is known.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Origin, Session};
use crate::{
    game::{
        saves::{Saved, Saver},
        sound::Sound,
        theme::celebrate,
    },
    store::{Achievements, Moves, PuzzleRecord},
};

/// The present level's record, to read.
#[derive(SystemParam)]
pub(super) struct Standing<'w> {
    pub session: Res<'w, Session>,
    achievements: Res<'w, Saved<Achievements>>,
}

impl Standing<'_> {
    pub fn record(&self) -> &PuzzleRecord {
        self.achievements.of(&self.session.level.puzzle)
    }

    /// Whether optimal play may be shown outside the hints.
    pub fn is_open(&self) -> bool {
        self.session.origin == Origin::Draft || self.record().is_open()
    }
}

/// The present level's record, to write.
#[derive(SystemParam)]
pub(super) struct Scribe<'w, 's> {
    session: Res<'w, Session>,
    saver: Saver<'w, 's, Achievements>,
}

impl Scribe<'_, '_> {
    pub fn attempt(&mut self, moves: Moves, score: usize, par: Option<usize>) {
        self.write(|record| {
            record.add_attempt(moves, score);
            record.par = record.par.or(par);
        });
    }

    /// Par can arrive after the first battle.
    pub fn par(&mut self, par: usize) {
        self.write(|record| record.par = Some(par).filter(|_| !record.attempts().is_empty()));
    }

    pub fn restart(&mut self) {
        self.write(|record| record.restarted = true);
    }

    pub fn hint(&mut self, reveals_answer: bool) {
        self.write(|record| {
            record.hinted = true;
            record.revealed |= reveals_answer;
        });
    }

    fn write(&mut self, change: impl FnOnce(&mut PuzzleRecord)) {
        let Session { level, origin, .. } = &*self.session;
        let mut record = self.saver.saved.of(&level.puzzle).clone();
        change(&mut record);
        if *origin == Origin::Draft || record == *self.saver.saved.of(&level.puzzle) {
            return;
        }
        self.saver.update(|achievements| {
            if let Origin::Endless { kind, difficulty, round } = *origin
                && record.solution().is_some()
            {
                achievements.pass_endless_rounds(kind, difficulty, round.saturating_add(1));
            }
            *achievements.of_mut(&level.puzzle) = record;
        });
    }
}

/// The fanfare, or the lack of one.
pub(super) fn announce(commands: &mut Commands, score: usize, par: usize) {
    commands.trigger(if score == par { Sound::Victory } else { Sound::Finish });
    if score == par {
        commands.run_system_cached(celebrate);
    }
}
