//! A level or a pack inside a URL's fragment: `#level=`, then its RON, compressed, in URL-safe base 64.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{
    deflate::compress_to_vec_zlib,
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};

use super::{LevelError, limits, source::decode};
use crate::words::say;

pub const PREFIX: &str = "#level=";

/// The most characters that chat programs can be trusted with. Discord's messages end here.
pub const SAFE_LENGTH: usize = 2000;

/// `base` is the address of the game's page, or nothing.
pub fn to_link(base: &str, ron: &str) -> String {
    let page = base.split('#').next().unwrap_or_default().trim();
    // zlib's checksum is what catches a link that was mangled on its way.
    format!("{page}{PREFIX}{}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(ron.as_bytes(), 9)))
}

/// The RON in the first link of a text, or `None` if it has no link.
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
            Err(LevelError::new(origin, say!("error-link-too-large")))
        }
        Err(_) => Err(LevelError::new(origin, say!("error-link-damaged"))),
    })
}
