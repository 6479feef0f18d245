//! A level together with the very bytes it was read from.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::{
    Level, LevelError, Origins, Revision, judge, link,
    rewrite::rewrite,
    scan::code_of,
    source::{Source, decode},
};

const IS_JUDGE_TEXT: &str =
    "this is judge text, not a level; `castle-defense import castle` or `import mutalisk` turns it into one";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    bytes: Vec<u8>,
    /// The RON that the bytes spell, or that their link holds.
    text: String,
    level: Level,
}

impl Document {
    /// Reads RON or a shared link. `origin` is its path: errors cite it, and its stem is the default name.
    pub fn read(origin: &str, bytes: Vec<u8>) -> Result<Self, LevelError> {
        Self::read_or(origin, bytes, |text| Err(LevelError::at(origin, text, 0, IS_JUDGE_TEXT)))
    }

    /// Reads whatever a clipboard may hold: RON, a link, or one case of judge text.
    pub fn read_pasted(origin: &str, text: &str) -> Result<Self, LevelError> {
        Self::read_or(origin, text.into(), |text| match judge::read_either(origin, text)?.as_slice() {
            [only] => Ok(Self::of(only.clone())),
            cases => Err(LevelError::new(origin, format!("it holds {} cases; copy just one", cases.len()))),
        })
    }

    fn read_or(
        origin: &str,
        bytes: Vec<u8>,
        on_judge_text: impl FnOnce(&str) -> Result<Self, LevelError>,
    ) -> Result<Self, LevelError> {
        let mut text = decode(origin, &bytes)?;
        let level = match Level::from_ron(origin, &text) {
            Ok(level) => level,
            Err(error) if is_meant_as_ron(&text) => return Err(error),
            Err(_) if let Some(linked) = link::unpack(origin, &text) => {
                text = linked?;
                Level::from_ron(origin, &text)?
            }
            Err(_) if is_meant_as_judge_text(&text) => return on_judge_text(&text),
            Err(error) => return Err(error),
        };
        Ok(Self { bytes, text, level })
    }

    /// A level as fresh RON.
    pub fn of(level: Level) -> Self {
        let text = level.to_ron();
        Self { bytes: text.clone().into_bytes(), text, level }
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

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Another text in this one's encoding.
    fn encoded(&self, text: String) -> Vec<u8> {
        let Some((encoding, _)) = Encoding::for_bom(&self.bytes) else { return text.into_bytes() };
        let marked = format!("\u{feff}{text}");
        match encoding {
            _ if encoding == UTF_16LE => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ if encoding == UTF_16BE => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => marked.into_bytes(),
        }
    }
}

/// A broken level must get its own error, even if a comment in it holds a link.
fn is_meant_as_ron(text: &str) -> bool {
    let squeezed: String = text.split_whitespace().collect();
    ["archers:[", "field:[", "targets:["].iter().any(|list| squeezed.contains(list))
}

fn is_meant_as_judge_text(text: &str) -> bool {
    judge::starts_with_digit(text) || judge::read_either("", text).is_ok()
}

/// A document whose rows, archers and targets have ids, so that any later revision can be written into it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrackedDocument {
    document: Document,
    revision: Revision,
}

impl TrackedDocument {
    pub fn new(document: Document) -> Self {
        Self { revision: Revision::new(document.level.clone()), document }
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn revision(&self) -> &Revision {
        &self.revision
    }

    /// What somebody else has made of this file.
    pub fn changed_to(&self, document: Document) -> Self {
        let origins = Origins::by_likeness(&self.revision.level.puzzle, &document.level.puzzle);
        Self { revision: self.revision.followed_by(document.level.clone(), &origins), document }
    }

    /// A file at `origin` that holds `revision`, with this one's comments, layout and encoding.
    pub fn rewritten(&self, origin: &str, revision: &Revision) -> Result<Self, LevelError> {
        let text = &self.document.text;
        let source = Source { origin, text, code: &code_of(origin, text)? };
        // A level that was named after its file needs the name spelled out in another.
        let old = Level::from_ron(origin, text)?;
        let text = rewrite(source, &old, &revision.level, &revision.origins_in(&self.revision))?;
        // Reading it back means that a file which would not open is never written.
        let document = Document::read(origin, self.document.encoded(text))?;
        Ok(Self { document, revision: revision.clone() })
    }
}
