//! Keeping what the player does on a level, as soon as it is known.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Origin, Session};
use crate::{
    game::{
        saves::{Saved, Saver},
        sound::Sound,
        theme::celebrate,
    },
    store::{Achievements, Moves, Position, PuzzleRecord},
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

    /// Where the level opens: as it was before its file changed, or else as it was left.
    pub fn opening_position(&self) -> Option<&Position> {
        self.session.carried.as_ref().or(self.record().position().filter(|_| self.session.origin != Origin::Draft))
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
        self.write(move |record| {
            record.add_attempt(moves.clone(), score);
            record.par = record.par.or(par);
        });
    }

    /// Par can arrive after the first battle.
    pub fn par(&mut self, par: usize) {
        self.write(move |record| record.par = Some(par).filter(|_| !record.attempts().is_empty()));
    }

    pub fn position(&mut self, position: Position) {
        self.write(move |record| record.move_to(position.clone()));
    }

    pub fn hint(&mut self, reveals_answer: bool) {
        self.write(move |record| {
            record.take_hint();
            if reveals_answer {
                record.reveal();
            }
        });
    }

    fn write(&mut self, change: impl Fn(&mut PuzzleRecord) + Send + Sync + 'static) {
        let (puzzle, origin) = (self.session.level.puzzle.clone(), self.session.origin.clone());
        if origin == Origin::Draft {
            return;
        }
        self.saver.update(move |achievements| {
            change(achievements.of_mut(&puzzle));
            if let Origin::Endless { kind, difficulty, round } = origin
                && achievements.of(&puzzle).solution().is_some()
            {
                achievements.pass_round(kind, difficulty, round, &puzzle);
            }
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
