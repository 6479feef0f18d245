//! The RON structure of a level file. Values stay slices of the source, so that an error can point at a value, and a
//! rewrite can replace one value without changing the others.

use ron::{Error, extensions::Extensions, value::RawValue};
use serde::Deserialize;

use super::{LevelError, source::Source};
use crate::words::{Phrase, say};

/// A value that is not parsed yet, with any white space around it.
pub(super) type Raw<'a> = &'a RawValue;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
pub(super) enum LevelSyntax<'a> {
    #[serde(alias = "castle")]
    Castle {
        name: Option<Raw<'a>>,
        brief: Option<Raw<'a>>,
        archers: Raw<'a>,
        field: Raw<'a>,
        wall: Option<Raw<'a>>,
        dashes: Option<Raw<'a>>,
        scenery: Option<Raw<'a>>,
        lesson: Option<Raw<'a>>,
        difficulty: Option<Raw<'a>>,
        answer: Option<Raw<'a>>,
    },
    #[serde(alias = "mutalisk")]
    Mutalisk {
        name: Option<Raw<'a>>,
        brief: Option<Raw<'a>>,
        targets: Raw<'a>,
        tunnel: Option<Raw<'a>>,
        lesson: Option<Raw<'a>>,
        difficulty: Option<Raw<'a>>,
        answer: Option<Raw<'a>>,
    },
}

#[derive(Deserialize)]
#[serde(rename = "Archer", deny_unknown_fields, bound(deserialize = "'de: 'a"))]
pub(super) struct GroupSyntax<'a> {
    pub count: Option<Raw<'a>>,
    pub range: Raw<'a>,
    pub ties: Option<Raw<'a>>,
}

/// A pack with spaces in place of its levels, because each level is read separately.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) enum PackSyntax {
    #[serde(alias = "pack")]
    Pack {
        name: Option<String>,
        author: Option<String>,
        #[serde(rename = "levels")]
        _levels: Vec<()>,
    },
}

/// The value alone, without the space around it.
pub(super) fn trimmed(raw: Raw<'_>) -> &str {
    raw.get_ron().trim()
}

impl<'a> Source<'a> {
    /// Reads `part`, a slice of the code, as RON.
    pub fn parse<T: Deserialize<'a>>(self, part: &'a str) -> Result<T, LevelError> {
        let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        options.from_str(part).map_err(|error| {
            // RON's span is the last thing that RON read. If the error is about a name, the span is that name.
            // Otherwise the mistake comes just after the span.
            let at = if is_about_a_name(&error.code) { error.span.start } else { error.span.end };
            let line: usize = part.split_inclusive('\n').take(at.line - 1).map(str::len).sum();
            let column: usize = part[line..].chars().take(at.col - 1).map(char::len_utf8).sum();
            self.error_at(&part[line + column..], explain(error.code))
        })
    }
}

fn is_about_a_name(error: &Error) -> bool {
    matches!(
        error,
        Error::NoSuchStructField { .. } | Error::NoSuchEnumVariant { .. } | Error::DuplicateStructField { .. }
    )
}

/// The known word that is most similar to the mistyped word `found`.
pub(super) fn nearest<'a>(found: &str, known: impl Iterator<Item = &'a str>) -> &'a str {
    let start: String = found.chars().take(40).collect();
    known.min_by_key(|name| strsim::damerau_levenshtein(&start, name)).unwrap_or_default()
}

/// Joins words as "a or b".
pub(super) fn either<'a>(words: impl IntoIterator<Item = &'a str>) -> Phrase {
    Phrase::joined(words.into_iter().map(Phrase::from), |start, next| say!("list-either", start, next))
}

fn explain(error: Error) -> Phrase {
    match error {
        Error::NoSuchStructField { found, expected, .. } => {
            let likely = nearest(&found, expected.iter().copied());
            say!("error-field", found, likely, all = expected.join(", "))
        }
        Error::NoSuchEnumVariant { found, expected, .. } => {
            let names = expected.iter().copied().filter(|name| name.starts_with(char::is_uppercase));
            say!("error-word", word = found, known = either(names))
        }
        Error::MissingStructField { field, .. } => say!("error-field-missing", field),
        Error::DuplicateStructField { field, .. } => say!("error-field-twice", field),
        Error::ExpectedComma => say!("error-comma"),
        Error::ExpectedString => say!("error-text"),
        Error::InvalidEscape(_) => say!("error-backslash"),
        Error::ExpectedArray => say!("error-list"),
        Error::ExpectedArrayEnd => say!("error-list-end"),
        Error::ExpectedMapColon => say!("error-colon"),
        Error::ExpectedStructLikeEnd => say!("error-fields-end"),
        Error::ExpectedIdentifier => say!("error-name"),
        Error::ExpectedNamedStructLike("Archer") => say!("error-archers"),
        Error::ExpectedStructLike | Error::ExpectedNamedStructLike(_) => say!("error-fields"),
        Error::UnexpectedChar(character) => say!("error-value", mark = format!("{character:?}")),
        Error::Eof => say!("error-end"),
        Error::TrailingCharacters => say!("error-trailing"),
        other => other.to_string().into(),
    }
}
