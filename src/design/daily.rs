//! Which puzzle each day has.

use chrono::{Datelike, NaiveDate, Weekday};

use super::{Mode, Recipe};
use crate::level::Difficulty;

/// The daily castle is deducible from this day on. Earlier days keep the puzzles that players have already had.
const FIRST_DEDUCIBLE_DAY: u32 = 20270201;

impl Recipe {
    /// `mode` is one of [`Mode::DAILY`], and `date` is a [`date_number`].
    pub fn daily(mode: Mode, date: u32) -> Self {
        let (mode, difficulty) = match (mode, numbered_date(date)) {
            (Mode::Castle, Some(day)) if date >= FIRST_DEDUCIBLE_DAY => (Mode::Deducible, difficulty_on(day.weekday())),
            _ => (mode, Difficulty::Hard),
        };
        Self { mode, difficulty, seed: date.into(), classic: false }
    }
}

fn difficulty_on(day: Weekday) -> Difficulty {
    match day {
        Weekday::Mon | Weekday::Tue => Difficulty::Easy,
        Weekday::Wed | Weekday::Thu | Weekday::Fri => Difficulty::Medium,
        Weekday::Sat | Weekday::Sun => Difficulty::Hard,
    }
}

/// A date as a number, such as 20270101. The number is the day's seed, so `generate` can make any day's puzzle.
pub fn date_number(date: NaiveDate) -> u32 {
    date.year_ce().1 * 10_000 + date.month() * 100 + date.day()
}

pub fn numbered_date(number: u32) -> Option<NaiveDate> {
    NaiveDate::from_ymd_opt((number / 10_000) as i32, number / 100 % 100, number % 100)
}
