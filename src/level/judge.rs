//! The input format of the two judge problems: numbers split by white space. A file may hold
//! several cases, with notes around them.

use std::ops::RangeInclusive;

use super::{
    Archer, Castle, Kind, Level, LevelError, Puzzle, Slot, Targets, Tile, limits,
    scan::is_invisible,
    source::{Source, decode},
};
use crate::words::{Phrase, say};

/// The castle problem always has three archers.
const ARCHERS: usize = 3;

/// Every case in the text. There is at least one.
pub fn read(kind: Kind, origin: &str, bytes: &[u8]) -> Result<Vec<Level>, LevelError> {
    let text = decode(origin, bytes)?;
    cases(kind, Source { origin, text: &text, code: &visible(&text) })
}

/// Otherwise a case that starts with an invisible mark would pass for a note. Every byte keeps its offset.
fn visible(text: &str) -> String {
    text.replace(is_invisible, "   ")
}

/// The cases in a text of either kind.
pub(super) fn read_either(origin: &str, text: &str) -> Result<Vec<Level>, LevelError> {
    let source = Source { origin, text, code: &visible(text) };
    if let Some(only) = lone_case(Kind::Castle, source).or_else(|| lone_case(Kind::Mutalisk, source)) {
        return Ok(vec![only]);
    }
    let (castle, mutalisk) = match (cases(Kind::Castle, source), cases(Kind::Mutalisk, source)) {
        (Ok(levels), _) | (_, Ok(levels)) => return Ok(levels),
        (Err(castle), Err(mutalisk)) => (castle, mutalisk),
    };
    // The error that makes sense is that of the reading which got farther, or else fits the first line.
    let place = |error: &LevelError| error.location.as_ref().map(|at| (at.line, at.column));
    let first = source.code.lines().find(|line| starts_with_digit(line)).unwrap_or_default();
    let starts_as_castle = first.split_whitespace().count() == 3;
    let is_castle = place(&castle) > place(&mutalisk) || place(&castle) == place(&mutalisk) && starts_as_castle;
    Err(if is_castle { castle } else { mutalisk })
}

pub(super) fn starts_with_digit(line: &str) -> bool {
    line.trim_start().starts_with(|mark: char| mark.is_ascii_digit())
}

/// One case and nothing else may be split anywhere, even into a number to a line.
fn lone_case(kind: Kind, source: Source) -> Option<Level> {
    let mut numbers = Numbers { source, rest: source.code };
    numbers.case(kind).ok().filter(|_| numbers.rest.trim().is_empty())
}

fn cases(kind: Kind, source: Source) -> Result<Vec<Level>, LevelError> {
    if let Some(only) = lone_case(kind, source) {
        return Ok(vec![only]);
    }
    let mut numbers = Numbers { source, rest: source.code };
    let mut levels = Vec::new();
    while numbers.skip_notes(kind) {
        let start = first_line(numbers.rest);
        match numbers.case_to_line_end(kind) {
            Ok(level) => levels.push(level),
            Err(mut error) if !levels.is_empty() && is_lone_number(start) => {
                *error.cause = say!("error-or-answer", cause = (*error.cause).clone(), line = source.line_of(start));
                return Err(error);
            }
            Err(error) => return Err(error),
        }
    }
    if levels.is_empty() {
        let start = match kind {
            Kind::Castle => say!("number-sizes"),
            Kind::Mutalisk => say!("number-of-targets"),
        };
        return Err(source.blame(source.code, say!("error-no-case", start)));
    }
    Ok(levels)
}

fn is_lone_number(line: &str) -> bool {
    line.trim_end().bytes().all(|byte| byte.is_ascii_digit())
}

fn first_line(text: &str) -> &str {
    &text[..text.find(['\n', '\r']).unwrap_or(text.len())]
}

struct Numbers<'a> {
    source: Source<'a>,
    rest: &'a str,
}

impl Numbers<'_> {
    /// Goes on to the start of the next case, if there is one.
    fn skip_notes(&mut self, kind: Kind) -> bool {
        loop {
            self.rest = self.rest.trim_start();
            if self.rest.is_empty() {
                return false;
            }
            let line = first_line(self.rest);
            // A lone number is a count of cases, or an answer. A Mutalisk case starts the same way.
            let is_note = !starts_with_digit(line) || kind == Kind::Castle && is_lone_number(line);
            if !is_note {
                return true;
            }
            self.rest = &self.rest[line.len()..];
        }
    }

    fn case_to_line_end(&mut self, kind: Kind) -> Result<Level, LevelError> {
        let level = self.case(kind)?;
        match first_line(self.rest).split_whitespace().next() {
            None => Ok(level),
            Some(extra) if starts_with_digit(extra) => Err(self.source.blame(extra, say!("error-many-numbers"))),
            Some(extra) => Err(self.source.blame(extra, say!("error-note"))),
        }
    }

    fn case(&mut self, kind: Kind) -> Result<Level, LevelError> {
        let puzzle = match kind {
            Kind::Castle => Puzzle::Castle(self.castle()?),
            Kind::Mutalisk => Puzzle::Mutalisk(self.targets()?),
        };
        Ok(Level::new("Imported", puzzle))
    }

    fn castle(&mut self) -> Result<Castle, LevelError> {
        let rows = self.number(say!("number-of-rows"), 1..=limits::ROWS)?;
        let columns = self.number(say!("number-of-columns"), ARCHERS..=limits::COLUMNS)?;
        let range = self.number(say!("number-common-range"), 1..=limits::RANGE)?;
        let mut row = |_| {
            (0..columns)
                .map(|_| self.number(say!("number-cell"), 0..=1).map(|cell| [Tile::Empty, Tile::PLAIN_MONSTER][cell]))
                .collect()
        };
        let field = (0..rows).map(&mut row).collect::<Result<_, _>>()?;
        Castle::new(field, vec![Slot::Open; columns], vec![Archer::with_range(range); ARCHERS])
            .map_err(|fault| LevelError::new(self.source.origin, fault.phrase()))
    }

    fn targets(&mut self) -> Result<Targets, LevelError> {
        let count = self.number(say!("number-of-targets"), 1..=limits::TARGETS)?;
        let health =
            (0..count).map(|_| self.number(say!("number-health"), 1..=limits::HEALTH).map(|health| health as u8));
        Targets::new(health.collect::<Result<_, _>>()?)
            .map_err(|fault| LevelError::new(self.source.origin, fault.phrase()))
    }

    fn number(&mut self, what: Phrase, allowed: RangeInclusive<usize>) -> Result<usize, LevelError> {
        let Some(word) = self.rest.split_whitespace().next() else {
            return Err(self.source.blame(self.rest, say!("error-few-numbers", what)));
        };
        self.rest = &self.source.code[self.source.span(word).end..];
        word.parse().ok().filter(|number| allowed.contains(number)).ok_or_else(|| {
            let (least, most) = (*allowed.start(), *allowed.end());
            self.source.blame(word, say!("error-number", what, least, most, text = word))
        })
    }
}
