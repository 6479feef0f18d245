//! A level or a pack inside a URL's fragment: `#level=`, then its RON, compressed, in URL-safe base 64.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{
    DataFormat, MZ_ADLER32_INIT, MZFlush, MZStatus,
    deflate::compress_to_vec_zlib,
    inflate::stream::{InflateState, inflate},
    mz_adler32_oxide,
};
use percent_encoding::percent_decode_str;

use super::{LevelError, limits, source::decode};
use crate::words::{Phrase, say};

pub const PREFIX: &str = "#level=";

/// The longest link that is safe to send in a chat program. This is Discord's limit for a message.
pub const SAFE_LENGTH: usize = 2000;

/// The two punctuation characters that a link's data can have. Markdown removes them from the end of a link.
const PUNCTUATION: [char; 2] = ['-', '_'];
/// Each redirect that a link passes through percent-encodes the link again.
const MAX_ENCODINGS: usize = 3;
/// A message may show a shortened copy of a link before the complete link.
const MAX_LINKS_TRIED: usize = 8;

/// `base` is the address of the game's page, or an empty string.
pub fn to_link(base: &str, ron: &str) -> String {
    let page = base.split('#').next().unwrap_or_default().trim();
    let data = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(ron.as_bytes(), 9));
    // Every release ignores what follows the data. So one more letter can protect punctuation at the end.
    format!("{page}{PREFIX}{data}{}", if data.ends_with(PUNCTUATION) { "A" } else { "" })
}

/// Whether a text holds a link, complete or not.
pub fn is_in(text: &str) -> bool {
    without_added_characters(text).contains(PREFIX)
}

/// The RON in the first complete link of a text, or `None` if the text has no link.
pub(super) fn unpack(origin: &str, text: &str) -> Option<Result<String, LevelError>> {
    let text = without_added_characters(text);
    let links = text.split(PREFIX).skip(1).take(MAX_LINKS_TRIED).map(unpack_data);
    let first_complete = links.reduce(|first, next| first.or_else(|cause| next.map_err(|_| cause)))?;
    Some(first_complete.map_err(|cause| LevelError::new(origin, cause)).and_then(|bytes| decode(origin, &bytes)))
}

/// Removes what mail and chat programs put into a link: line breaks, the `>` of quoted lines, escapes and invisible
/// characters.
fn without_added_characters(text: &str) -> String {
    let is_added = |character: char| {
        character.is_whitespace()
            || matches!(character, '>' | '\\' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
    };
    let clean = |text: &str| text.replace("&gt;", "").replace(is_added, "");
    (0..MAX_ENCODINGS).fold(clean(text), |text, _| clean(&percent_decode_str(&text).decode_utf8_lossy()))
}

/// The compressed data shows where it ends, so text after the link is ignored.
fn unpack_data(text: &str) -> Result<Vec<u8>, Phrase> {
    const HEADER_BYTES: usize = 2;
    // The source of a mail has `=3D` for `=`, and ends its wrapped lines with `=`.
    let letters = text.trim_start_matches("3D").chars().filter(|&character| character != '=');
    let data: String =
        letters.take_while(|character| character.is_ascii_alphanumeric() || PUNCTUATION.contains(character)).collect();
    let padded = data.clone() + &"A".repeat(4 - data.len() % 4);
    let compressed = URL_SAFE_NO_PAD.decode(padded).map_err(|_| say!("error-link-damaged"))?;

    let mut bytes = vec![0; limits::FILE_BYTES + 1];
    let mut state = InflateState::new_boxed(DataFormat::Raw);
    let read = inflate(&mut state, &compressed[HEADER_BYTES..], &mut bytes, MZFlush::Finish);
    bytes.truncate(read.bytes_written);
    if bytes.len() > limits::FILE_BYTES {
        return Err(say!("error-link-too-large"));
    }
    // zlib's checksum detects a link that was changed after it was made. Only punctuation at the end may be missing.
    let checksum = mz_adler32_oxide(MZ_ADLER32_INIT, &bytes).to_be_bytes();
    let expected = URL_SAFE_NO_PAD.encode([&compressed[..HEADER_BYTES + read.bytes_consumed], &checksum].concat());
    let is_complete =
        read.status == Ok(MZStatus::StreamEnd) && data.starts_with(expected.trim_end_matches(PUNCTUATION));
    if is_complete { Ok(bytes) } else { Err(say!("error-link-damaged")) }
}
