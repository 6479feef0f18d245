//! What is wrong with a level, and where.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::words::{Phrase, printable, say};

/// How many characters are shown on each side of an error's position.
const CONTEXT_CHARACTERS: usize = 50;
/// A cause can quote the input, which can be a mebibyte long.
const LONGEST_QUOTE: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct LevelError {
    /// The file's path, or another name for where the text came from.
    pub origin: String,
    pub location: Option<Box<Location>>,
    pub cause: Box<Phrase>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    pub line: usize,
    pub column: usize,
    /// The line before the error's position, and the line from that position on. Long text is shortened.
    pub before: String,
    pub after: String,
}

impl LevelError {
    pub fn new(origin: &str, cause: impl Into<Phrase>) -> Self {
        Self { origin: printable(origin), location: None, cause: Box::new(with_short_quotes(cause.into())) }
    }

    pub fn of_zip(origin: &str) -> Self {
        Self::new(origin, say!("error-zip"))
    }

    pub fn of_empty_folder(origin: &str) -> Self {
        Self::new(origin, say!("error-empty-folder"))
    }

    /// An error at a byte `offset` of `text`.
    pub(super) fn at(origin: &str, text: &str, offset: usize, cause: impl Into<Phrase>) -> Self {
        let (head, tail) = text.split_at(offset);
        let before = head.rsplit('\n').next().unwrap_or_default();
        let after = tail.lines().next().unwrap_or_default();
        let location = Location {
            line: head.matches('\n').count() + 1,
            column: before.chars().count() + 1,
            before: shorten(before.chars().rev(), CONTEXT_CHARACTERS).chars().rev().collect(),
            after: shorten(after.chars(), CONTEXT_CHARACTERS),
        };
        Self { location: Some(Box::new(location)), ..Self::new(origin, cause) }
    }

    /// `FILE:LINE:COLUMN: cause`, without the quoted line.
    pub fn headline(&self) -> Phrase {
        let place = match &self.location {
            Some(at) => format!("{}:{}:{}", self.origin, at.line, at.column),
            None => self.origin.clone(),
        };
        say!("error-at", place, cause = (*self.cause).clone())
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.headline().fmt(f)?;
        if let Some(Location { line, before, after, .. }) = self.location.as_deref() {
            write!(f, "\n{line:>5} | {before}{after}\n{:>5} | {}^", "", " ".repeat(before.width()))?;
        }
        Ok(())
    }
}

fn with_short_quotes(cause: Phrase) -> Phrase {
    match cause {
        Phrase::Verbatim(quote) => shorten(quote.chars(), LONGEST_QUOTE).into(),
        Phrase::Message(id, arguments) => {
            Phrase::Message(id, arguments.into_iter().map(|(name, value)| (name, with_short_quotes(value))).collect())
        }
        _ => cause,
    }
}

fn shorten(mut characters: impl Iterator<Item = char>, most: usize) -> String {
    let kept: String = characters.by_ref().take(most).collect();
    printable(&kept) + if characters.next().is_some() { "…" } else { "" }
}
