//! Which day it is, for the daily puzzles.

use bevy::prelude::*;
use chrono::NaiveDate;

use crate::{
    design::{Mode, date_number},
    game::flow::GameSystems,
    level::Puzzle,
    store::PlayerProgress,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Calendar(|| chrono::Local::now().date_naive()));
    app.add_systems(Update, detect_new_day.in_set(GameSystems::Receive));
}

/// This needs no timer, because even an idle game runs a frame every minute.
fn detect_new_day(mut calendar: ResMut<Calendar>, mut last_seen: Local<NaiveDate>) {
    if std::mem::replace(&mut *last_seen, calendar.today()) != *last_seen {
        calendar.set_changed();
    }
}

/// Gives today's date. The resource is marked as changed when a new day begins.
#[derive(Resource)]
pub struct Calendar(pub fn() -> NaiveDate);

impl Calendar {
    pub fn today(&self) -> NaiveDate {
        self.0()
    }

    /// The number of days in a row on which a daily puzzle was solved in time. Today does not break the streak until
    /// the day is over.
    pub fn streak(&self, progress: &PlayerProgress) -> usize {
        let counts_for_streak = |day: &NaiveDate| progress.days_kept.contains(&date_number(*day));
        let days = std::iter::successors(Some(self.today()), NaiveDate::pred_opt);
        days.skip(usize::from(!counts_for_streak(&self.today()))).take_while(counts_for_streak).count()
    }
}

/// The daily puzzle of one date and one mode.
#[derive(Clone, Copy)]
pub struct Daily {
    pub mode: Mode,
    pub date: NaiveDate,
}

impl Daily {
    /// Records that the player has this puzzle open today. The puzzle counts for the streak if it was opened on its day
    /// or earlier, and is solved by the end of the next day. So the streak survives playing past midnight, a restart,
    /// and a link from a friend in another time zone.
    pub fn note(self, progress: &mut PlayerProgress, puzzle: &Puzzle, today: NaiveDate) {
        let (date, days_late) = (date_number(self.date), (today - self.date).num_days());
        progress.note_daily(date, self.mode, puzzle);
        if days_late <= 0 {
            progress.opened_in_time.insert((date, self.mode));
        }
        if days_late <= 1 && progress.opened_in_time.contains(&(date, self.mode)) && progress.is_solved(puzzle) {
            progress.days_kept.insert(date);
        }
    }
}
