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

/// The most characters that chat programs can be trusted with. Discord's messages end here.
pub const SAFE_LENGTH: usize = 2000;

/// The two signs in the link's alphabet. Markdown takes them off the end of a link.
const SIGNS: [char; 2] = ['-', '_'];
/// Each redirector that a link passes through percent-encodes it again.
const MOST_ENCODINGS: usize = 3;
/// A message may show a shortened copy of a link before the whole one.
const MOST_LINKS_TRIED: usize = 8;

/// `base` is the address of the game's page, or nothing.
pub fn to_link(base: &str, ron: &str) -> String {
    let page = base.split('#').next().unwrap_or_default().trim();
    let data = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(ron.as_bytes(), 9));
    // Every release ignores what follows the data, so one more letter can protect a last sign.
    format!("{page}{PREFIX}{data}{}", if data.ends_with(SIGNS) { "A" } else { "" })
}

/// Whether a text holds a link, whole or not.
pub fn is_in(text: &str) -> bool {
    without_mail_marks(text).contains(PREFIX)
}

/// The RON in the first whole link of a text, or `None` if the text has no link.
pub(super) fn unpack(origin: &str, text: &str) -> Option<Result<String, LevelError>> {
    let text = without_mail_marks(text);
    let links = text.split(PREFIX).skip(1).take(MOST_LINKS_TRIED).map(unpack_data);
    let first_whole = links.reduce(|first, next| first.or_else(|cause| next.map_err(|_| cause)))?;
    Some(first_whole.map_err(|cause| LevelError::new(origin, cause)).and_then(|bytes| decode(origin, &bytes)))
}

/// Takes out what mail and chat programs put into a link: line breaks, quote marks, escapes and unseen characters.
fn without_mail_marks(text: &str) -> String {
    let is_added = |mark: char| {
        mark.is_whitespace()
            || matches!(mark, '>' | '\\' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
    };
    let clean = |text: &str| text.replace("&gt;", "").replace(is_added, "");
    (0..MOST_ENCODINGS).fold(clean(text), |text, _| clean(&percent_decode_str(&text).decode_utf8_lossy()))
}

/// The compressed stream knows where it ends, so any words after the link do no harm.
fn unpack_data(text: &str) -> Result<Vec<u8>, Phrase> {
    const HEADER_BYTES: usize = 2;
    // The source of a mail has `=3D` for `=`, and ends its wrapped lines with `=`.
    let letters = text.trim_start_matches("3D").chars().filter(|&mark| mark != '=');
    let data: String = letters.take_while(|mark| mark.is_ascii_alphanumeric() || SIGNS.contains(mark)).collect();
    let padded = data.clone() + &"A".repeat(4 - data.len() % 4);
    let compressed = URL_SAFE_NO_PAD.decode(padded).map_err(|_| say!("error-link-damaged"))?;

    let mut bytes = vec![0; limits::FILE_BYTES + 1];
    let mut state = InflateState::new_boxed(DataFormat::Raw);
    let read = inflate(&mut state, &compressed[HEADER_BYTES..], &mut bytes, MZFlush::Finish);
    bytes.truncate(read.bytes_written);
    if bytes.len() > limits::FILE_BYTES {
        return Err(say!("error-link-too-large"));
    }
    // zlib's checksum is what catches a link that was changed on its way. Only its last signs may be missing.
    let checksum = mz_adler32_oxide(MZ_ADLER32_INIT, &bytes).to_be_bytes();
    let whole = URL_SAFE_NO_PAD.encode([&compressed[..HEADER_BYTES + read.bytes_consumed], &checksum].concat());
    let is_whole = read.status == Ok(MZStatus::StreamEnd) && data.starts_with(whole.trim_end_matches(SIGNS));
    if is_whole { Ok(bytes) } else { Err(say!("error-link-damaged")) }
}
