//! A text with the name of where it came from, so that an error can point at any slice of the text.

use std::ops::Range;

use super::{LevelError, limits};
use crate::words::{Phrase, say};

#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub origin: &'a str,
    /// The text as it was written.
    pub text: &'a str,
    /// The text that is parsed. It has spaces in place of comments, so its byte offsets are the same as in `text`.
    pub code: &'a str,
}

impl<'a> Source<'a> {
    /// A source whose `code` is the same as its `text`.
    pub fn plain(origin: &'a str, text: &'a str) -> Self {
        Self { origin, text, code: text }
    }

    /// The byte range of `part`, which must be a slice of `code`.
    pub fn span(self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr() - self.code.as_ptr().addr();
        start..start + part.len()
    }

    /// The text of `part` with its comments. `part` must be a slice of `code`.
    pub fn written(self, part: &str) -> &'a str {
        &self.text[self.span(part)]
    }

    pub fn line_of(self, part: &str) -> usize {
        self.text.as_bytes()[..self.span(part).start].iter().filter(|&&byte| byte == b'\n').count() + 1
    }

    /// An error at the start of `part`, which must be a slice of `code`.
    pub fn error_at(self, part: &str, cause: impl Into<Phrase>) -> LevelError {
        LevelError::at(self.origin, self.text, self.text.floor_char_boundary(self.span(part).start), cause)
    }
}

/// Decodes bytes as UTF-8, or in the encoding that their byte-order mark gives.
pub(crate) fn decode(origin: &str, bytes: &[u8]) -> Result<String, LevelError> {
    if origin.to_lowercase().ends_with(".zip") {
        return Err(LevelError::of_zip(origin));
    }
    if bytes.len() > limits::FILE_BYTES {
        return Err(LevelError::new(origin, say!("error-too-large")));
    }
    let (text, encoding, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed {
        let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        let cause = say!("error-encoding", encoding = encoding.name());
        return Err(LevelError::at(origin, &text, offset, cause));
    }
    if let Some(offset) = text.find('\0') {
        let cause = say!("error-zero-byte");
        return Err(LevelError::at(origin, &text, offset, cause));
    }
    Ok(text.into_owned())
}
