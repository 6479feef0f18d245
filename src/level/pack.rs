//! A pack: several levels in one text. Each level keeps its own text, and an invalid level does not hide the others.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    Document, Level, LevelError,
    file_names::default_name,
    limits,
    scan::code_of,
    source::{Source, decode},
    split::{LevelSpan, split},
    syntax::PackSyntax,
    write::quoted,
};
use crate::words::{Phrase, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    pub about: About,
    pub levels: Vec<Result<Document, InvalidLevel>>,
}

/// Everything in a pack except its levels.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct About {
    pub name: String,
    pub author: String,
    /// The comments that belong to the pack and not to a level, as they were written. Each comment ends with a line
    /// break.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub comments: String,
}

impl About {
    pub fn read(origin: &str, bytes: &[u8]) -> Result<Self, LevelError> {
        let text = decode(origin, bytes)?;
        let code = code_of(origin, &text)?;
        Source { origin, text: &text, code: &code }.parse(&code)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InvalidLevel {
    /// The level's text is kept, so that the player can fix it.
    pub bytes: Vec<u8>,
    pub error: LevelError,
}

impl Pack {
    pub(super) fn from_ron(origin: &str, text: &str) -> Result<Self, LevelError> {
        let parts = split(text);
        let without_levels =
            [&text[..parts.list.start], &blanked(&text[parts.list.clone()]), &text[parts.list.end..]].concat();
        let code = code_of(origin, &without_levels)?;
        let PackSyntax::Pack { name, author, .. } = Source { origin, text, code: &code }.parse(&code)?;
        check_count(parts.levels.len()).map_err(|cause| LevelError::at(origin, text, parts.list.start, cause))?;
        let comments = parts.comments.into_iter().map(|comment| format!("{}\n", &text[comment])).collect();
        Ok(Self {
            about: About {
                name: name.unwrap_or_else(|| default_name(origin)),
                author: author.unwrap_or_default(),
                comments,
            },
            levels: parts.levels.iter().zip(1..).map(|(span, number)| read_level(origin, text, span, number)).collect(),
        })
    }

    /// The pack as RON that does not depend on any file name, and has no answers. Fails if a level is invalid, or if the
    /// pack is over a limit.
    pub fn to_ron(&self) -> Result<String, LevelError> {
        let About { name, author, comments } = &self.about;
        check_count(self.levels.len()).map_err(|cause| LevelError::new(name, cause))?;
        let author = if author.is_empty() { String::new() } else { format!("author: {}, ", quoted(author)) };
        let mut text = format!("{comments}Pack(name: {}, {author}levels: [\n\n", quoted(name));
        for level in &self.levels {
            let document = level.as_ref().map_err(|bad| bad.error.clone())?.for_others()?;
            // Levels are not indented, because that would change a string that has several lines.
            let level = document.text().trim();
            text += &format!("{level}{},\n\n", if ends_in_comment(level) { "\n" } else { "" });
        }
        text += "])\n";
        if text.len() > limits::FILE_BYTES {
            return Err(LevelError::new(name, say!("error-pack-too-large")));
        }
        // Read the new text back, so that the game never sends a pack that it cannot open.
        match Self::from_ron(name, &text)?.levels.into_iter().find_map(Result::err) {
            Some(bad) => Err(bad.error),
            None => Ok(text),
        }
    }
}

fn check_count(levels: usize) -> Result<(), Phrase> {
    match levels {
        1..=limits::LEVELS_IN_PACK => Ok(()),
        _ => Err(say!("error-pack-levels", most = limits::LEVELS_IN_PACK, levels)),
    }
}

fn ends_in_comment(level: &str) -> bool {
    level.lines().next_back().is_some_and(|last| last.contains("//"))
}

fn read_level(origin: &str, text: &str, span: &LevelSpan, number: usize) -> Result<Document, InvalidLevel> {
    let level_text = format!("{}\n", [&text[span.body.clone()], &text[span.rest_of_line.clone()]].concat().trim());
    let error = match Document::from_ron(&format!("Level {number}"), level_text.clone()) {
        Ok(document) if !span.lacks_comma => return Ok(document),
        Ok(_) => LevelError::at(origin, text, span.body.end, say!("error-comma-after-level")),
        Err(_) if level_text.trim().is_empty() => {
            LevelError::at(origin, text, span.body.end, say!("error-level-before-comma"))
        }
        Err(error) => error_in_pack(origin, text, span).unwrap_or(error),
    };
    Err(InvalidLevel { bytes: level_text.into_bytes(), error })
}

/// Reads an invalid level again at its position in the pack, so that the error has the pack's line numbers.
fn error_in_pack(origin: &str, text: &str, span: &LevelSpan) -> Option<LevelError> {
    let before = &text[..span.body.start];
    let lines = before.bytes().filter(|&byte| byte == b'\n').count();
    let column = before.rsplit('\n').next()?.chars().count();
    Level::from_ron(origin, &("\n".repeat(lines) + &" ".repeat(column) + &text[span.body.clone()])).err()
}

/// Replaces all text with spaces. Byte offsets and line numbers stay the same.
fn blanked(text: &str) -> String {
    text.split('\n').map(|line| " ".repeat(line.len())).join("\n")
}
