//! Which puzzle each day has.

use chrono::{Datelike, NaiveDate, Weekday};

use super::{Extras, Mode, Recipe};
use crate::level::Difficulty;

/// From this day on, the daily castle is deducible, the daily raid is a tunnel, and the daily with dashes can have sheep
/// or kegs. Earlier days keep the puzzles that players have already had.
const FIRST_DAY_OF_NEW_RULES: u32 = 20270201;

impl Recipe {
    /// `mode` is one of [`Mode::DAILY`], and `date` is a [`date_number`].
    pub fn daily(mode: Mode, date: u32) -> Self {
        let (usual, seed) = (Self::new(mode, Difficulty::Hard, date.into()), date.into());
        let Some(day) = numbered_date(date).filter(|_| date >= FIRST_DAY_OF_NEW_RULES).map(|date| date.weekday())
        else {
            return usual;
        };
        match mode {
            Mode::Castle => Self::new(Mode::Deducible, difficulty_on(day), seed),
            Mode::Mutalisk => Self::new(Mode::Tunnel, difficulty_on(day).max(Difficulty::Medium), seed),
            _ => Self { extras: extras_on(day), ..usual },
        }
    }
}

fn extras_on(day: Weekday) -> Extras {
    Extras { sheep: matches!(day, Weekday::Tue | Weekday::Sat), kegs: matches!(day, Weekday::Thu | Weekday::Sun) }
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
