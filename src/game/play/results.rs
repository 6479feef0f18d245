//! Saving what the player does in a level, as soon as it is known.

use std::collections::{BTreeMap, BTreeSet};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Session, is_playing};
use crate::{
    game::{
        assets::Sound,
        flow::{GameFinished, GameSystems},
        platform::Calendar,
        saves::Saver,
        ui::celebrate,
    },
    level::{ArcherId, MonsterId},
    mutalisk::Layout,
    store::{LevelRef, Moves, Pencil, PlayerProgress, Position, PuzzleRecord},
    words::Phrase,
};

pub(super) fn plugin(app: &mut App) {
    let refresh = refresh_record.run_if(is_playing.and_then(resource_changed::<PlayerProgress>));
    app.add_systems(Update, refresh.after(GameSystems::React).before(GameSystems::Describe));
}

fn refresh_record(mut session: ResMut<Session>, progress: Res<PlayerProgress>) {
    session.record = progress.of(&session.level.puzzle).clone();
}

/// The level's record, with only the moves that this copy of the game has made since the level opened. So this record
/// has the game that is on screen. In the stored record, another copy may have replaced that game.
#[derive(Resource)]
pub(super) struct OwnRecord(pub PuzzleRecord);

/// Writes to the current level's record. A draft has no record.
#[derive(SystemParam)]
pub(super) struct RecordWriter<'w, 's> {
    session: Res<'w, Session>,
    own: ResMut<'w, OwnRecord>,
    calendar: Res<'w, Calendar>,
    saver: Saver<'w, 's, PlayerProgress>,
}

impl RecordWriter<'_, '_> {
    pub fn attempt(&mut self, moves: Moves, score: usize, par: Option<usize>) {
        self.write_result(move |record| {
            record.add_attempt(moves.clone(), score);
            record.par = record.par.or(par);
        });
    }

    /// Par can arrive after the first battle.
    pub fn par(&mut self, par: usize) {
        let change = move |record: &mut PuzzleRecord| record.par = (!record.attempts().is_empty()).then_some(par);
        if self.saver.of(&self.session.level.puzzle).attempts().is_empty() {
            self.write(change);
        } else {
            self.write_result(change);
        }
    }

    pub fn position(&mut self, position: Position) {
        self.write_move(move |record| record.move_to(position.clone()));
    }

    pub fn pencil(&mut self, marks: BTreeMap<MonsterId, Pencil>, crossed_out: BTreeSet<(ArcherId, usize)>) {
        self.write_move(move |record| (record.pencil, record.crossed_out) = (marks.clone(), crossed_out.clone()));
    }

    pub fn laid(&mut self, layout: Layout) {
        self.write_move(move |record| record.laid = Some(layout.clone()).filter(|layout| !layout.is_empty()));
    }

    pub fn hint(&mut self, reveals_answer: bool) {
        self.write(move |record| {
            record.take_hint();
            if reveals_answer {
                record.reveal();
            }
        });
    }

    /// A move is saved only if the stored game is the game that the move was made in. So the move never replaces later
    /// moves from another copy.
    fn write_move(&mut self, change: impl Fn(&mut PuzzleRecord) + Send + Sync + 'static) {
        let before = self.own.0.game_in_progress();
        change(&mut self.own.0);
        self.write(move |record| {
            if record.game_in_progress() == before {
                change(record);
            }
        });
    }

    fn write(&mut self, change: impl Fn(&mut PuzzleRecord) + Send + Sync + 'static) {
        if !self.session.is_draft() {
            self.saver.update_record(self.session.level.puzzle.clone(), change);
        }
    }

    /// A result can solve the level, which also counts for the daily streak or the endless run. So a result makes a
    /// full save, which also writes a backup.
    fn write_result(&mut self, change: impl Fn(&mut PuzzleRecord) + Send + Sync + 'static) {
        if self.session.is_draft() {
            return;
        }
        let (puzzle, count_result) = (self.session.level.puzzle.clone(), self.session.result_counter(&self.calendar));
        self.saver.update(move |progress| {
            change(progress.of_mut(&puzzle));
            count_result(progress);
        });
    }
}

impl Session {
    /// A change to the progress that counts this level for its endless run or for the daily streak.
    pub(super) fn result_counter(&self, calendar: &Calendar) -> impl Fn(&mut PlayerProgress) + use<> {
        let (puzzle, reference) = (self.level.puzzle.clone(), self.reference.clone());
        let (daily, today) = (self.daily, calendar.today());
        move |progress| {
            if let LevelRef::Endless(round) = reference
                && progress.is_solved(&puzzle)
            {
                progress.pass_round(round, &puzzle);
            }
            if let Some(daily) = daily {
                daily.note(progress, &puzzle, today);
            }
        }
    }
}

/// Plays the sound for a finished game, and celebrates if the game reached par. `prize` is the text of the
/// celebration.
pub(super) fn announce(commands: &mut Commands, score: usize, par: usize, prize: Phrase) {
    commands.trigger(GameFinished);
    commands.trigger(if score == par { Sound::Victory } else { Sound::Finish });
    if score == par {
        commands.run_system_cached_with(celebrate, prize);
    }
}
