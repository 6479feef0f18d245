//! A level inside a URL's fragment: `level=`, then its RON, compressed, in URL-safe base 64.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{
    deflate::compress_to_vec_zlib,
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};

use super::{Document, Level, LevelError, limits};

const PREFIX: &str = "level=";
const ORIGIN: &str = "link";

pub fn to_fragment(level: &Level) -> String {
    // zlib's checksum is what catches a link that was mangled on its way.
    PREFIX.to_owned() + &URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(level.to_ron().as_bytes(), 9))
}

/// The level in a fragment, with or without its `#`. `None` if it is about something else.
pub fn from_fragment(fragment: &str) -> Option<Result<Level, LevelError>> {
    fragment.trim_start_matches('#').strip_prefix(PREFIX).map(unpack)
}

fn unpack(packed: &str) -> Result<Level, LevelError> {
    let damaged = || LevelError::new(ORIGIN, "it is damaged or was cut short; ask for the whole link");
    let oversized = || LevelError::new(ORIGIN, "its level is larger than the limit of 1 MiB");
    if packed.len() > limits::FILE_BYTES {
        return Err(oversized());
    }
    let compressed = URL_SAFE_NO_PAD.decode(packed).map_err(|_| damaged())?;
    let bytes = decompress_to_vec_zlib_with_limit(&compressed, limits::FILE_BYTES)
        .map_err(|error| if error.status == TINFLStatus::HasMoreOutput { oversized() } else { damaged() })?;
    Document::read(ORIGIN, bytes).map(Document::into_level)
}
