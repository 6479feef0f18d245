//! A level together with the very bytes it was read from.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::{
    Level, LevelError,
    rewrite::rewrite,
    source::{Source, decode},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    origin: String,
    bytes: Vec<u8>,
    level: Level,
}

impl Document {
    /// Reads a level file. `origin` is its path: errors cite it, and its stem is the default name.
    pub fn read(origin: &str, bytes: Vec<u8>) -> Result<Self, LevelError> {
        let level = Level::from_ron(origin, &decode(origin, &bytes)?)?;
        Ok(Self { origin: origin.into(), bytes, level })
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn into_level(self) -> Level {
        self.level
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The same file holding `level`, with its comments, layout and encoding kept.
    pub fn rewritten(&self, level: &Level) -> Result<Self, LevelError> {
        let source = Source { origin: &self.origin, text: &decode(&self.origin, &self.bytes)? };
        let text = rewrite(source, &self.level, level)?;
        let bytes = match Encoding::for_bom(&self.bytes) {
            None => text.into_bytes(),
            Some((encoding, _)) => {
                let marked = format!("\u{feff}{text}");
                match encoding {
                    _ if encoding == UTF_16LE => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                    _ if encoding == UTF_16BE => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
                    _ => marked.into_bytes(),
                }
            }
        };
        // Reading it back means that a file which would not open is never written.
        Self::read(&self.origin, bytes)
    }
}
