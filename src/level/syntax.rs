//! The RON shape of a level file. Values stay slices of the source, so that errors can point at
//! them and a rewrite can replace one without touching its neighbours.

use ron::{Error, extensions::Extensions, value::RawValue};
use serde::Deserialize;

use super::{LevelError, source::Source};
use crate::words::{Phrase, say};

/// A value not yet read, with any space around it.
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
    },
    #[serde(alias = "mutalisk")]
    Mutalisk { name: Option<Raw<'a>>, brief: Option<Raw<'a>>, targets: Raw<'a>, lesson: Option<Raw<'a>> },
}

#[derive(Deserialize)]
#[serde(rename = "Archer", deny_unknown_fields, bound(deserialize = "'de: 'a"))]
pub(super) struct GroupSyntax<'a> {
    pub count: Option<Raw<'a>>,
    pub range: Raw<'a>,
    pub ties: Option<Raw<'a>>,
}

/// A pack with its levels blanked out, since each of those is read by itself.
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
pub(super) fn bare(raw: Raw<'_>) -> &str {
    raw.get_ron().trim()
}

impl<'a> Source<'a> {
    /// Reads `part`, a slice of the code, as RON.
    pub fn parse<T: Deserialize<'a>>(self, part: &'a str) -> Result<T, LevelError> {
        let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        options.from_str(part).map_err(|error| {
            // RON's span is the last thing that it read: the culprit if that is a name, and
            // otherwise what stands just before the culprit.
            let at = if names_a_word(&error.code) { error.span.start } else { error.span.end };
            let line: usize = part.split_inclusive('\n').take(at.line - 1).map(str::len).sum();
            let column: usize = part[line..].chars().take(at.col - 1).map(char::len_utf8).sum();
            self.blame(&part[line + column..], explain(error.code))
        })
    }
}

fn names_a_word(error: &Error) -> bool {
    matches!(
        error,
        Error::NoSuchStructField { .. } | Error::NoSuchEnumVariant { .. } | Error::DuplicateStructField { .. }
    )
}

/// The known word that is most like a mistyped one.
pub(super) fn nearest<'a>(found: &str, known: impl Iterator<Item = &'a str>) -> &'a str {
    let start: String = found.chars().take(40).collect();
    known.min_by_key(|name| strsim::damerau_levenshtein(&start, name)).unwrap_or_default()
}

/// "a or b".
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
        Error::UnexpectedChar(mark) => say!("error-value", mark = format!("{mark:?}")),
        Error::Eof => say!("error-end"),
        Error::TrailingCharacters => say!("error-trailing"),
        other => other.to_string().into(),
    }
}
