//! The RON shape of a level file. Values stay slices of the source, so that errors can point at
//! them and a rewrite can replace one without touching its neighbours.

use itertools::Itertools;
use ron::{Error, extensions::Extensions, value::RawValue};
use serde::Deserialize;

use super::{LevelError, source::Source};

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
    },
    #[serde(alias = "mutalisk")]
    Mutalisk { name: Option<Raw<'a>>, brief: Option<Raw<'a>>, targets: Raw<'a> },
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

fn explain(error: Error) -> String {
    match error {
        Error::NoSuchStructField { found, expected, .. } => format!(
            "unknown field `{found}`; did you mean `{}`? The fields here are {}",
            nearest(&found, expected.iter().copied()),
            expected.join(", ")
        ),
        Error::NoSuchEnumVariant { found, expected, .. } => {
            let mut names = expected.iter().filter(|name| name.starts_with(char::is_uppercase));
            format!("unknown word `{found}`; write {}", names.join(" or "))
        }
        Error::MissingStructField { field, .. } => format!("the field `{field}` is missing"),
        Error::DuplicateStructField { field, .. } => format!("the field `{field}` is given twice"),
        Error::ExpectedComma => "expected a comma before this".into(),
        Error::ExpectedString => "expected text in straight double quotes".into(),
        Error::InvalidEscape(_) => "inside text, write a backslash twice".into(),
        Error::ExpectedArray => "expected a list in square brackets".into(),
        Error::ExpectedArrayEnd => "expected a comma, or ] to end the list".into(),
        Error::ExpectedMapColon => "expected a colon after the field's name".into(),
        Error::ExpectedStructLikeEnd => "expected a comma, or ) to end the fields".into(),
        Error::ExpectedIdentifier => "expected a name here, such as Castle, Mutalisk or a field's name".into(),
        Error::ExpectedNamedStructLike("Archer") => "expected archers such as (count: 3, range: 2)".into(),
        Error::ExpectedStructLike | Error::ExpectedNamedStructLike(_) => "expected fields in round brackets".into(),
        Error::UnexpectedChar(mark) => format!("expected a number, a list or text in double quotes, not {mark:?}"),
        Error::Eof => "the text ends before the level does".into(),
        Error::TrailingCharacters => {
            "there is more text after the end; a file holds one level, or one Pack of them".into()
        }
        other => other.to_string(),
    }
}
