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

/// Reads every case in the text. An `Ok` result has at least one case.
pub fn read(kind: Kind, origin: &str, bytes: &[u8]) -> Result<Vec<Level>, LevelError> {
    let text = decode(origin, bytes)?;
    cases(kind, Source { origin, text: &text, code: &blank_invisible(&text) })
}

/// Replaces invisible characters with spaces, so that a case that starts with such a character is not taken for a note.
/// Byte offsets stay the same.
fn blank_invisible(text: &str) -> String {
    text.replace(is_invisible, "   ")
}

/// Reads the cases in a text whose kind is not known.
pub(super) fn read_either(origin: &str, text: &str) -> Result<Vec<Level>, LevelError> {
    let source = Source { origin, text, code: &blank_invisible(text) };
    if let Some(only) = single_case(Kind::Castle, source).or_else(|| single_case(Kind::Mutalisk, source)) {
        return Ok(vec![only]);
    }
    let (castle, mutalisk) = match (cases(Kind::Castle, source), cases(Kind::Mutalisk, source)) {
        (Ok(levels), _) | (_, Ok(levels)) => return Ok(levels),
        (Err(castle), Err(mutalisk)) => (castle, mutalisk),
    };
    // Report the error of the kind that was read farther. If both kinds failed at the same position, the first line of
    // numbers decides.
    let position = |error: &LevelError| error.location.as_ref().map(|at| (at.line, at.column));
    let first = source.code.lines().find(|line| starts_with_digit(line)).unwrap_or_default();
    let starts_as_castle = first.split_whitespace().count() == 3;
    let is_castle =
        position(&castle) > position(&mutalisk) || position(&castle) == position(&mutalisk) && starts_as_castle;
    Err(if is_castle { castle } else { mutalisk })
}

pub(super) fn starts_with_digit(line: &str) -> bool {
    line.trim_start().starts_with(|character: char| character.is_ascii_digit())
}

/// Reads a text that holds one case and nothing else. Such a text may have line breaks anywhere, even after every
/// number.
fn single_case(kind: Kind, source: Source) -> Option<Level> {
    let mut numbers = Numbers { source, rest: source.code };
    numbers.case(kind).ok().filter(|_| numbers.rest.trim().is_empty())
}

fn cases(kind: Kind, source: Source) -> Result<Vec<Level>, LevelError> {
    if let Some(only) = single_case(kind, source) {
        return Ok(vec![only]);
    }
    let mut numbers = Numbers { source, rest: source.code };
    let mut levels = Vec::new();
    while numbers.skip_notes(kind) {
        let start = first_line(numbers.rest);
        match numbers.case_to_line_end(kind) {
            Ok(level) => levels.push(level),
            Err(mut error) if !levels.is_empty() && is_single_number(start) => {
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
        return Err(source.error_at(source.code, say!("error-no-case", start)));
    }
    Ok(levels)
}

fn is_single_number(line: &str) -> bool {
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
    /// Moves to the start of the next case. Returns `false` if there are no more cases.
    fn skip_notes(&mut self, kind: Kind) -> bool {
        loop {
            self.rest = self.rest.trim_start();
            if self.rest.is_empty() {
                return false;
            }
            let line = first_line(self.rest);
            // A number alone on a line is a count of cases, or an answer. But a Mutalisk case also starts with such a
            // line.
            let is_note = !starts_with_digit(line) || kind == Kind::Castle && is_single_number(line);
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
            Some(extra) if starts_with_digit(extra) => Err(self.source.error_at(extra, say!("error-many-numbers"))),
            Some(extra) => Err(self.source.error_at(extra, say!("error-note"))),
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
            return Err(self.source.error_at(self.rest, say!("error-few-numbers", what)));
        };
        self.rest = &self.source.code[self.source.span(word).end..];
        word.parse().ok().filter(|number| allowed.contains(number)).ok_or_else(|| {
            let (least, most) = (*allowed.start(), *allowed.end());
            self.source.error_at(word, say!("error-number", what, least, most, text = word))
        })
    }
}
