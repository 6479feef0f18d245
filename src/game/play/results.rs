//! Keeping what the player does on a level, as soon as it is known.

use std::collections::BTreeMap;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Session, is_playing};
use crate::{
    game::{
        assets::Sound,
        flow::{GameSystems, Origin, Round},
        saves::Saver,
        ui::celebrate,
    },
    level::MonsterId,
    mutalisk::Layout,
    store::{Achievements, Moves, Pencil, Position, PuzzleRecord},
    words::Phrase,
};

pub(super) fn plugin(app: &mut App) {
    let refresh = refresh_record.run_if(is_playing.and_then(resource_changed::<Achievements>));
    app.add_systems(Update, refresh.after(GameSystems::React).before(GameSystems::Describe));
}

fn refresh_record(mut session: ResMut<Session>, achievements: Res<Achievements>) {
    session.record = achievements.of(&session.level.puzzle).clone();
}

/// Writes to the present level's record. A draft has none.
#[derive(SystemParam)]
pub(super) struct RecordWriter<'w, 's> {
    session: Res<'w, Session>,
    saver: Saver<'w, 's, Achievements>,
}

impl RecordWriter<'_, '_> {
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

    pub fn pencil(&mut self, marks: BTreeMap<MonsterId, Pencil>) {
        self.write(move |record| record.pencil = marks.clone());
    }

    pub fn laid(&mut self, layout: Layout) {
        self.write(move |record| record.laid = Some(layout.clone()).filter(|layout| !layout.is_empty()));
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
        let daily = self.session.daily;
        self.saver.update(move |achievements| {
            change(achievements.of_mut(&puzzle));
            if let Origin::Endless(Round { mode, difficulty, index }) = origin
                && achievements.is_solved(&puzzle)
            {
                achievements.pass_round(mode, difficulty, index, &puzzle);
            }
            if let Some(daily) = daily {
                daily.note(achievements, &puzzle);
            }
        });
    }
}

/// The fanfare, or the lack of one. `prize` says what a win has won.
pub(super) fn announce(commands: &mut Commands, score: usize, par: usize, prize: Phrase) {
    commands.trigger(if score == par { Sound::Victory } else { Sound::Finish });
    if score == par {
        commands.run_system_cached_with(celebrate, prize);
    }
}
