//! A level inside a URL's fragment: `#level=`, then its RON, compressed, in URL-safe base 64.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{
    deflate::compress_to_vec_zlib,
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};

use super::{Level, LevelError, limits, source::decode};

pub const PREFIX: &str = "#level=";

pub fn to_fragment(level: &Level) -> String {
    // zlib's checksum is what catches a link that was mangled on its way.
    PREFIX.to_owned() + &URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(level.to_ron().as_bytes(), 9))
}

/// The level file in the first link of a text, or `None` if it has no link.
pub(super) fn unpack(origin: &str, text: &str) -> Option<Result<String, LevelError>> {
    let (_, rest) = text.split_once(PREFIX)?;
    // Mail breaks long links into lines, and chat programs put all sorts after them. The
    // compressed stream knows where it ends, so taking too much does no harm.
    let letters = rest.chars().filter(|mark| !mark.is_whitespace());
    let mut packed: String = letters.take_while(|&mark| mark.is_ascii_alphanumeric() || "-_".contains(mark)).collect();
    while !packed.len().is_multiple_of(4) {
        packed.push('A');
    }
    let compressed = URL_SAFE_NO_PAD.decode(packed).ok()?;
    Some(match decompress_to_vec_zlib_with_limit(&compressed, limits::FILE_BYTES) {
        Ok(bytes) => decode(origin, &bytes),
        Err(error) if error.status == TINFLStatus::HasMoreOutput && error.output.len() >= limits::FILE_BYTES => {
            Err(LevelError::new(origin, "the link's level is larger than the limit of 1 MiB"))
        }
        Err(_) => Err(LevelError::new(origin, "the link is damaged or was cut short; ask for the whole link")),
    })
}
