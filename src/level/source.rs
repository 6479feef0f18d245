//! A text with the name of where it came from, so that any slice of it can be blamed.

use std::ops::Range;

use super::{LevelError, limits};
use crate::words::{Phrase, say};

#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub origin: &'a str,
    /// As it was written.
    pub text: &'a str,
    /// What is read: the text, byte for byte, but with its comments blanked.
    pub code: &'a str,
}

impl<'a> Source<'a> {
    /// A text that is read just as it was written.
    pub fn plain(origin: &'a str, text: &'a str) -> Self {
        Self { origin, text, code: text }
    }

    /// Where `part`, a slice of the code, lies in it.
    pub fn span(self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr() - self.code.as_ptr().addr();
        start..start + part.len()
    }

    /// `part`, a slice of the code, as it was written.
    pub fn written(self, part: &str) -> &'a str {
        &self.text[self.span(part)]
    }

    pub fn line_of(self, part: &str) -> usize {
        self.text.as_bytes()[..self.span(part).start].iter().filter(|&&byte| byte == b'\n').count() + 1
    }

    /// An error at the start of `part`, a slice of the code.
    pub fn blame(self, part: &str, cause: impl Into<Phrase>) -> LevelError {
        LevelError::at(self.origin, self.text, self.text.floor_char_boundary(self.span(part).start), cause)
    }
}

/// Bytes as text: UTF-8, or whatever a byte-order mark says.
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
