//! Which day it is, for the daily puzzles.

use bevy::prelude::*;
use chrono::{Datelike, NaiveDate};

use crate::store::Achievements;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Calendar(|| chrono::Local::now().date_naive()));
}

/// It is asked each time, since a game can stay open past midnight.
#[derive(Resource)]
pub struct Calendar(pub fn() -> NaiveDate);

impl Calendar {
    pub fn today(&self) -> NaiveDate {
        self.0()
    }

    /// How many days in a row a daily puzzle was solved on its day. Today breaks no streak until it is over.
    pub fn streak(&self, achievements: &Achievements) -> usize {
        let is_kept = |day: &NaiveDate| achievements.days_kept.contains(&date_number(*day));
        let days = std::iter::successors(Some(self.today()), NaiveDate::pred_opt);
        days.skip(usize::from(!is_kept(&self.today()))).take_while(is_kept).count()
    }
}

/// A date as it is written, such as 20270101. That is the day's seed, so `generate` can make any day's puzzle.
pub fn date_number(date: NaiveDate) -> u32 {
    date.year_ce().1 * 10_000 + date.month() * 100 + date.day()
}

pub fn numbered_date(number: u32) -> Option<NaiveDate> {
    NaiveDate::from_ymd_opt((number / 10_000) as i32, number / 100 % 100, number % 100)
}
