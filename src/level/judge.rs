//! The input format of the two judge problems: numbers split by white space.

use std::ops::RangeInclusive;

use super::{
    Archer, Castle, Kind, Level, LevelError, Puzzle, Slot, Targets, limits,
    source::{Source, decode},
};

/// The castle problem always has three archers.
const ARCHERS: usize = 3;

pub fn read(kind: Kind, origin: &str, bytes: &[u8]) -> Result<Level, LevelError> {
    let text = decode(origin, bytes)?;
    let mut numbers = Numbers { source: Source { origin, text: &text }, words: text.split_whitespace() };
    let puzzle = match kind {
        Kind::Castle => Puzzle::Castle(castle(&mut numbers)?),
        Kind::Mutalisk => Puzzle::Mutalisk(targets(&mut numbers)?),
    };
    match numbers.words.next() {
        Some(extra) => Err(numbers.source.blame(extra, "too many numbers: the level ends before this")),
        None => Ok(Level::new("Imported", puzzle)),
    }
}

/// Reads text that may be RON or either kind of judge text, as a clipboard may hold.
pub fn read_any(origin: &str, text: &str) -> Result<Level, LevelError> {
    let text = decode(origin, text.as_bytes())?;
    let words: Vec<&str> = text.split_whitespace().collect();
    let Some(Ok(first)) = words.first().map(|word| word.parse::<usize>()) else {
        return Level::from_ron(origin, &text);
    };
    // A castle has at least 3 + 3N numbers, so N + 1 of them can only be targets. Where the count
    // fits neither, the first line tells whose error will make sense.
    let is_mutalisk = words.len() - 1 == first || text.trim_start().lines().next().map(str::trim) == Some(words[0]);
    let as_kind = |kind| read(kind, origin, text.as_bytes());
    as_kind(Kind::Castle).or_else(|error| if is_mutalisk { as_kind(Kind::Mutalisk) } else { Err(error) })
}

fn castle(numbers: &mut Numbers) -> Result<Castle, LevelError> {
    let rows = numbers.next("the number of rows", 1..=limits::ROWS)?;
    let columns = numbers.next("the number of columns for three archers", ARCHERS..=limits::COLUMNS)?;
    let range = numbers.next("the range", 1..=limits::RANGE)?;
    let mut row = |_| (0..columns).map(|_| numbers.next("a cell", 0..=1).map(|cell| cell as u8)).collect();
    let field = (0..rows).map(&mut row).collect::<Result<_, _>>()?;
    Castle::new(field, vec![Slot::Open; columns], vec![Archer::with_range(range); ARCHERS])
        .map_err(|fault| LevelError::new(numbers.source.origin, fault))
}

fn targets(numbers: &mut Numbers) -> Result<Targets, LevelError> {
    let count = numbers.next("the number of targets", 1..=limits::TARGETS)?;
    let health = (0..count).map(|_| numbers.next("a target's health", 1..=limits::HEALTH).map(|health| health as u8));
    Targets::new(health.collect::<Result<_, _>>()?).map_err(|fault| LevelError::new(numbers.source.origin, fault))
}

struct Numbers<'a> {
    source: Source<'a>,
    words: std::str::SplitWhitespace<'a>,
}

impl Numbers<'_> {
    fn next(&mut self, what: &str, allowed: RangeInclusive<usize>) -> Result<usize, LevelError> {
        let Some(word) = self.words.next() else {
            let end = &self.source.text[self.source.text.trim_end().len()..];
            return Err(self.source.blame(end, format!("too few numbers: {what} is missing")));
        };
        word.parse().ok().filter(|number| allowed.contains(number)).ok_or_else(|| {
            let (least, most) = (allowed.start(), allowed.end());
            self.source.blame(word, format!("{what} is a whole number from {least} to {most}, not {word}"))
        })
    }
}
