//! Which day it is, for the daily puzzles.

use bevy::prelude::*;
use chrono::{Datelike, NaiveDate};

use crate::{design::Mode, game::flow::GameSystems, level::Puzzle, store::PlayerProgress};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Calendar(|| chrono::Local::now().date_naive()));
    app.add_systems(Update, notice_midnight.in_set(GameSystems::Receive));
}

/// Even a still screen has a frame in every minute.
fn notice_midnight(mut calendar: ResMut<Calendar>, mut last_seen: Local<NaiveDate>) {
    if std::mem::replace(&mut *last_seen, calendar.today()) != *last_seen {
        calendar.set_changed();
    }
}

/// It counts as changed when a new day begins.
#[derive(Resource)]
pub struct Calendar(pub fn() -> NaiveDate);

impl Calendar {
    pub fn today(&self) -> NaiveDate {
        self.0()
    }

    /// How many days in a row a daily puzzle was solved on its day. Today breaks no streak until it is over.
    pub fn streak(&self, progress: &PlayerProgress) -> usize {
        let is_kept = |day: &NaiveDate| progress.days_kept.contains(&date_number(*day));
        let days = std::iter::successors(Some(self.today()), NaiveDate::pred_opt);
        days.skip(usize::from(!is_kept(&self.today()))).take_while(is_kept).count()
    }
}

/// The daily puzzle of one date and one mode.
#[derive(Clone, Copy)]
pub struct Daily {
    pub mode: Mode,
    pub date: NaiveDate,
}

impl Daily {
    /// Notes that the player has it open today. It keeps the streak if it was opened on its day or earlier, and is
    /// solved by the end of the next day. So midnight, a restart and a friend's time zone cost nothing.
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

/// A date as it is written, such as 20270101. That is the day's seed, so `generate` can make any day's puzzle.
pub fn date_number(date: NaiveDate) -> u32 {
    date.year_ce().1 * 10_000 + date.month() * 100 + date.day()
}

pub fn numbered_date(number: u32) -> Option<NaiveDate> {
    NaiveDate::from_ymd_opt((number / 10_000) as i32, number / 100 % 100, number % 100)
}
