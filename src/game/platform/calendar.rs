//! Which day it is, for the daily puzzles.

use bevy::prelude::*;
use chrono::{Datelike, NaiveDate};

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
}

/// A date as it is written, such as 20270101. That is the day's seed, so `generate` can make any day's puzzle.
pub fn date_number(date: NaiveDate) -> u32 {
    date.year_ce().1 * 10_000 + date.month() * 100 + date.day()
}

pub fn numbered_date(number: u32) -> Option<NaiveDate> {
    NaiveDate::from_ymd_opt((number / 10_000) as i32, number / 100 % 100, number % 100)
}
